/* The panel that shows the high scores, and takes a name for a new one. */
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/input/key_names.h"
#include "core/shell/field.h"
#include "core/shell/scores.h"
#include "core/shell/shell.h"
#include "dosbake/game.h"
#include "platform/events.h"

static int32_t shown_mode;
static int32_t new_rank;
static bool naming;
static struct score entry; /* its name stays for the next */
static int32_t entry_mode;
static struct field name;
static bool lacks_name; /* and has been clicked on */
static bool is_kept;    /* the entry is saved, and its game has yet to submit it */
static uint32_t kept_frame;

/* The next mode that has a score, or this one. */
static int32_t next_table(int32_t step)
{
    for (int32_t i = 1; i < SCORE_MODES; i++) {
        int32_t other = (shown_mode + SCORE_MODES + i * step) % SCORE_MODES;
        if (scores_table(other)->points)
            return other;
    }
    return shown_mode;
}

static char name_character(char typed)
{
    return (char)(score_name_allows(upper_case(typed)) ? upper_case(typed) : 0);
}

/* For a joystick, which turns the last letter like a wheel. */
static void turn_letter(int32_t step)
{
    if (!name.length) {
        field_take(&name, &(struct panel_input){.character = step > 0 ? 'A' : 'Z'});
        return;
    }
    char *letter = &entry.name[name.length - 1];
    do
        *letter = (char)((*letter + step) & 0x7F);
    while (!score_name_allows(*letter));
}

static int32_t save_entry(bool amends)
{
    struct score named = entry;
    if (!*entry.name)
        format_text(named.name, sizeof named.name, "PLAYER");
    return scores_add(entry_mode, &named, amends);
}

static void finish_name(void)
{
    naming = false;
    platform_typing(false);
    new_rank = save_entry(true);
}

/* Right adds a letter, and left takes one away. */
static void take_stick(enum panel_command way)
{
    field_take(&name, &(struct panel_input){.key = KEY_CODE_END});
    if (way == PANEL_UP || way == PANEL_DOWN)
        turn_letter(way == PANEL_DOWN ? 1 : -1);
    else
        field_take(&name, way == PANEL_RIGHT ? &(struct panel_input){.character = 'A'}
                                             : &(struct panel_input){.key = KEY_CODE_BACKSPACE});
}

/* A click or a button is also how a player fires, so it takes no empty name. */
static void take_name(const struct panel_input *input)
{
    if (input->command == PANEL_BACK ||
        (input->command == PANEL_CHOOSE && (input->key || name.length)))
        finish_name();
    else if (input->command == PANEL_CHOOSE)
        lacks_name = true;
    else if (!input->key && input->command >= PANEL_UP && input->command <= PANEL_RIGHT)
        take_stick(input->command);
    else
        field_take(&name, input);
}

static void take(const struct panel_input *input)
{
    if (naming) {
        take_name(input);
    } else if (input->command == PANEL_LEFT || input->command == PANEL_RIGHT) {
        shown_mode = next_table(input->command == PANEL_LEFT ? -1 : 1);
        new_rank = NO_RANK;
    } else if (panel_chooses(input) || input->command == PANEL_BACK) {
        panel_close();
    }
}

static void describe(void)
{
    char title[40];
    format_text(title, sizeof title, "%s: %s", naming ? "A new high score" : "High scores",
                game.modes[shown_mode]);
    make_upper_case(title);
    panel_title(title);
    for (int32_t rank = 0; rank < SCORES_A_MODE; rank++) {
        const struct score *score = &scores_table(shown_mode)[rank];
        char place[sizeof "10  "];
        char points[sizeof "2147483647"];
        format_text(place, sizeof place, "%02d  ", rank + 1);
        format_text(points, sizeof points, "%d", score->points);
        if (naming && rank == new_rank)
            field_row(&name, rank, place, points);
        else if (score->points)
            panel_row(rank, rank == new_rank ? ROW_CHOSEN : ROW_PLAIN, "%s%s\t%s", place,
                      score->name, points);
        else
            panel_row(rank, ROW_DIM, "%s\t-", place);
    }
    if (naming)
        panel_hint(lacks_name && !name.length ? seldom("Type a name first, or Esc")
                                              : seldom("Type your name, then Enter"));
    else
        panel_hint_between_arrows("Enter: back", next_table(1) != shown_mode);
}

static const struct panel panel = {.take = take, .describe = describe};

static void require_modes(void)
{
    if (!game.modes || !game.modes[0])
        fatal("high scores need `game.modes`, such as {\"arcade\", 0}");
}

void shell_show_scores(void)
{
    require_modes();
    if (!shell_may_open_panel())
        return;
    scores_load();
    naming = false;
    new_rank = NO_RANK;
    if (!scores_table(shown_mode)->points)
        shown_mode = next_table(1);
    panel_open(&panel, SCORES_A_MODE);
}

static bool may_keep(int32_t mode)
{
    require_modes();
    for (int32_t i = 0; i < SCORE_MODES && game.modes[i]; i++)
        if (i == mode)
            return shell_may_open_panel() && !shell_drops_scores;
    fatal("mode %d has no high scores: it must be among the first %d of `game.modes`", mode,
          SCORE_MODES);
}

static int32_t keep(int32_t mode, int32_t points, bool amends)
{
    entry_mode = mode;
    entry.points = points;
    return save_entry(amends);
}

void shell_keep_score(int32_t mode, int32_t score)
{
    if (!may_keep(mode) || naming) /* A new game may start under the panel. */
        return;
    bool amends = is_kept && mode == entry_mode && shell_frame - kept_frame <= 1;
    if (!amends || score != entry.points)
        keep(mode, score, amends);
    is_kept = true;
    kept_frame = shell_frame;
}

void shell_submit_score(int32_t mode, int32_t score)
{
    if (!may_keep(mode))
        return;
    bool amends =
        is_kept && mode == entry_mode && (score == entry.points || shell_frame - kept_frame <= 1);
    is_kept = false;
    new_rank = keep(mode, score, amends);
    shown_mode = mode;
    naming = new_rank != NO_RANK;
    if (naming) {
        lacks_name = false;
        field_start(&name, entry.name, sizeof entry.name, name_character);
        panel_open_as(&panel, SCORES_A_MODE, PANEL_UNASKED);
        platform_typing(true);
    }
}
