#include "stage.h"

#include "dosbake/network.h"
#include "dosbake/shell.h"

enum {
    HEADINGS_TOP = 36,
    ROWS_TOP = 45,
    ROW_PITCH = 33,
    REMATCH_TOP = 122, /* of the runtime's panel, which the rows keep clear of */
    PICTURE_LEFT = PANEL_LEFT + 4,
    PICTURE_WIDTH = 50,
    NAME_LEFT = PICTURE_LEFT + PICTURE_WIDTH + 6,
    HITS_RIGHT = 228,
    SINKINGS_RIGHT = 258,
    SCORE_RIGHT = PANEL_LEFT + PANEL_WIDTH - 6,
    LINE = 10,
};

static bool is_networked(void)
{
    return session.mode == MODE_NETWORK;
}

static bool has_won(void)
{
    return session.battle.winner == session.seat;
}

static void enter(void)
{
    song_choose(has_won() ? PAK_MUSIC_VICTORY : PAK_MUSIC_DEFEAT, false);
    page_load();
    fleet_load(&session.battle);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    uint32_t frames = scene_frames();
    uint32_t locked = is_networked() ? RESULT_FRAMES : RESULT_LOCK_FRAMES;
    const struct scene *again = is_networked() ? &waiting_scene : &play_scene;
    bool leaves = frames > locked && (seats[0].pressed & (ACTION_ACCEPT | ACTION_BACK));
    sea_roll(frames);
    /* The runtime's panel takes over, but a recording may have none, so the keys still work. */
    if (frames == locked && is_networked())
        network_offer_rematch();
    /* At the first key, or once the result has been read, since the panel hides it. */
    if (!is_networked() && (leaves ? frames <= NAMING_FRAME : frames == NAMING_FRAME))
        shell_submit_score(MODE_SOLO, session.battle.ships[0].score);
    if (!leaves)
        return;
    click();
    scene_leave_for(seats[0].pressed & ACTION_BACK ? &title_scene : again);
}

/* Longer afloat is better, and then a higher score. */
static bool ranks_above(const struct ship *ship, const struct ship *other)
{
    int32_t lasted = is_afloat(ship) ? INT32_MAX : ship->lost_at;
    int32_t other_lasted = is_afloat(other) ? INT32_MAX : other->lost_at;
    if (lasted != other_lasted)
        return lasted > other_lasted;
    return ship->score != other->score ? ship->score > other->score : ship < other;
}

static void print_fate(struct pen *pen, const struct ship *ship)
{
    int32_t seconds = ship->lost_at / SECOND;
    if (is_afloat(ship))
        text_format(pen, "Afloat, hull %d%%", hull_share(ship, PERCENT));
    else
        text_format(pen, "%s at %d:%02d",
                    is_wrecked(ship, COMPARTMENT_MAGAZINE) ? "Blew up" : "Sank", seconds / MINUTE,
                    seconds % MINUTE);
}

static void draw_row(const struct ship *ship, int32_t top, int32_t height)
{
    uint8_t number = number_of(&session.battle, ship);
    struct place middle = place_at(PICTURE_LEFT + PICTURE_WIDTH / 2, top + height / 2 + 2);
    sea_fill(rect_at(PICTURE_LEFT, top, PICTURE_WIDTH, height), place_at(0, 0));
    if (is_afloat(ship))
        vessel_draw(ship->kind, ship->team, QUARTER_TURN, middle);
    else
        wreck_draw(ship->kind, SINKING_FRAMES / 2, QUARTER_TURN, middle);
    int32_t text_top = top + height / 2 - LINE + 1;
    struct pen pen = text_pen(NAME_LEFT, text_top, ALIGN_LEFT, team_colour(number));
    text_format(&pen, "%s%s\n", team_names[number], number == session.seat ? " (you)" : "");
    pen.colour = COLOUR_DIM;
    print_fate(&pen, ship);
    pen = text_pen(HITS_RIGHT, text_top, ALIGN_RIGHT, COLOUR_WHITE);
    text_format(&pen, "%d/%d", ship->hits, ship->shots);
    pen.x = SINKINGS_RIGHT;
    text_format(&pen, "%d", ship->sinkings);
    pen.x = SCORE_RIGHT;
    pen.colour = COLOUR_AMBER;
    text_format(&pen, "%d", ship->score);
}

static void draw_heading(int32_t right, const char *text)
{
    struct pen pen =
        pen_styled(PAK_ART_SMALL_FONT, right, HEADINGS_TOP + 2, ALIGN_RIGHT, COLOUR_DIM);
    text_print(&pen, text);
}

static void draw(void)
{
    const struct battle *battle = &session.battle;
    bool is_drawn = battle->ending && battle->winner == NOBODY;
    page_draw(has_won()  ? "VICTORY"
              : is_drawn ? "NO VICTOR"
                         : "DEFEAT",
              is_networked() ? "" : "Enter to fight again, Esc for the menu");
    draw_heading(HITS_RIGHT, "HITS");
    draw_heading(SINKINGS_RIGHT, "SANK");
    draw_heading(SCORE_RIGHT, "SCORE");
    int32_t pitch = is_networked() ? least((REMATCH_TOP - ROWS_TOP) / battle->ship_count, ROW_PITCH)
                                   : ROW_PITCH;
    EACH_SHIP(battle, ship) {
        int32_t rank = 0;
        EACH_SHIP(battle, other)
            rank += ranks_above(other, ship);
        draw_row(ship, ROWS_TOP + rank * pitch, pitch - 1);
    }
}

const struct scene result_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
