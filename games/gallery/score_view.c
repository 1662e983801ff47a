#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/shell.h"
#include "dosbake/sprite.h"
#include "dosbake/video.h"

enum line {
    LINE_HITS,
    LINE_MISSES,
    LINE_ESCAPES,
    LINE_BULLSEYES,
    LINE_ACCURACY,
    LINE_SCORE,
    LINE_MEDAL,
};

enum {
    LINES_LEFT = PANEL_LEFT + 16,
    LINES_RIGHT = PANEL_LEFT + 124,
    LINES_Y = PANEL_TOP + 34,
    LINE_PITCH = 12,
    MEDAL_X = PANEL_LEFT + 162,
    MEDAL_Y = PANEL_TOP + 62,
    SCORE_Y = PANEL_TOP + 102,
    VERDICT_Y = PANEL_TOP + 127,
    WIDE_SCORE = 10000000, /* leaves no room for its label */
};

static void enter(void)
{
    bool is_sweep = gallery->mode == GAME_MODE_ARCADE && gallery->tally.hits == ROUND_COUNT;
    paint_booth(is_sweep ? "CLEAN SWEEP!" : "GAME OVER");
    PAK_LOAD_ALL(PAK_ART_MEDALS, PAK_SOUNDS_MOVE, PAK_SOUNDS_FANFARE);
}

static void paint_figure(const struct tally *tally, enum line line)
{
    int32_t shots = tally->hits + tally->misses;
    struct {
        const char *label;
        int32_t value;
    } figures[] = {{"Hits", tally->hits},
                   {"Misses", tally->misses},
                   {"Got away", tally->escapes},
                   {"Bullseyes", tally->bullseyes},
                   {"Accuracy", shots ? tally->hits * PERCENT / shots : 0}};
    if (gallery->mode == GAME_MODE_ENDLESS) {
        figures[0].label = "Wave";
        figures[0].value = gallery->endless.wave + 1;
        figures[1].label = "Best streak";
        figures[1].value = gallery->endless.best_run;
        figures[2].label = "Hits";
        figures[2].value = tally->hits;
    }
    int32_t y = LINES_Y + (int32_t)line * LINE_PITCH;
    struct pen pen = text_pen(LINES_LEFT, y, ALIGN_LEFT, COLOUR_WHITE);
    text_print(&pen, figures[line].label);
    pen = text_pen(LINES_RIGHT, y, ALIGN_RIGHT, COLOUR_GOLD);
    text_format(&pen, "%d%s", figures[line].value, line == LINE_ACCURACY ? "%" : "");
}

static void paint_medal(void)
{
    static const char *const verdicts[MEDAL_RULES_COUNT] = {
        "Have a wooden spoon.", "Bronze: a fair shot.", "Silver: a sharpshooter!",
        "Gold: a true crackshot!"};
    int32_t medal = medal_for(gallery);
    const struct medal_rule *next = &medals_of(gallery)[medal + 1];
    sprite_draw(PAK_ART_MEDALS, medal, MEDAL_X, MEDAL_Y);
    struct pen pen = text_pen(SCREEN_WIDTH / 2, VERDICT_Y, ALIGN_CENTRE, COLOUR_WHITE);
    text_format(&pen, "%s\n", verdicts[medal]);
    pen.colour = COLOUR_DIM;
    if (medal + 1 < MEDAL_RULES_COUNT && next->least_bullseyes)
        text_format(&pen, "Gold: %u and %d bullseyes", next->least_score, next->least_bullseyes);
    else if (medal + 1 < MEDAL_RULES_COUNT)
        text_format(&pen, "Next medal at %u", next->least_score);
    paint_footer("Fire to go on");
}

/* The figures come one at a time, and the medal last. The name waits until the player goes on. */
static void update(const struct seat seats[SEAT_LIMIT])
{
    (void)seats;
    uint32_t line = gallery->scene_frames / FRAMES_A_SCORE_LINE - 1;
    if (gallery->leaving == LEAVE_FRAMES)
        shell_submit_score(gallery->mode, gallery->tally.score);
    if (gallery->leaving || gallery->scene_frames % FRAMES_A_SCORE_LINE || line > LINE_MEDAL)
        return;
    struct pen pen = headline_pen(SCREEN_WIDTH / 2, SCORE_Y);
    if (line == LINE_MEDAL)
        paint_medal();
    else if (line == LINE_SCORE)
        text_format(&pen, "%s%d", gallery->tally.score < WIDE_SCORE ? "SCORE " : "",
                    gallery->tally.score);
    else
        paint_figure(&gallery->tally, line);
    play(line == LINE_MEDAL ? PAK_SOUNDS_FANFARE : PAK_SOUNDS_MOVE);
}

const struct scene score_view = {.enter = enter, .update = update, .fade_frames = FADE_FRAMES};
