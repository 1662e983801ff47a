/* The screens before and after a Versus match. */
#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/sprite.h"
#include "dosbake/video.h"

enum {
    RULES_Y = PANEL_TOP + 32,
    MIDDLE_Y = PANEL_TOP + 58,
    SIDE_DISTANCE = 58, /* from the middle to each player's count */
    LABEL_RISE = 16,
    COUNT_RISE = 2,
    MARKERS_Y = PANEL_TOP + 90, /* clear of the panel that offers a rematch */
    MARKER_PITCH = 13,
    REMARK_Y = PANEL_TOP + 120,
};

enum verdict { VERDICT_LOSE, VERDICT_DRAW, VERDICT_WIN, VERDICT_FORFEIT };

static void enter_waiting(void)
{
    paint_booth("VERSUS");
    struct pen pen = text_pen(SCREEN_WIDTH / 2, RULES_Y, ALIGN_CENTRE, COLOUR_BLUE);
    text_format(&pen,
                "Two players, %d targets.\nThe quicker hit takes each one,\nand most hits wins.",
                ROUND_COUNT);
    network_open_lobby();
}

static void paint_count(const char *label, int32_t x, uint8_t hits)
{
    struct pen pen = text_pen(x, MIDDLE_Y - LABEL_RISE, ALIGN_CENTRE, COLOUR_WHITE);
    text_print(&pen, label);
    pen = headline_pen(x, MIDDLE_Y - COUNT_RISE);
    text_format(&pen, "%d", hits);
}

static void paint_rounds(const struct tally *tally)
{
    for (int32_t round = 0; round < ROUND_COUNT; round++)
        sprite_draw(PAK_ART_ICONS,
                    tally->outcomes[round] ? outcome_icon(tally->outcomes[round])
                                           : ART_ICONS_WAITING,
                    SCREEN_WIDTH / 2 + (round - ROUND_COUNT / 2) * MARKER_PITCH, MARKERS_Y);
}

static void enter_verdict(void)
{
    static const struct {
        const char *headline;
        const char *remark;
        uint8_t medal;
        uint16_t sound;
    } looks[] = {
        [VERDICT_LOSE] = {"YOU LOSE", "Have a wooden spoon.", 0, PAK_SOUNDS_ESCAPE},
        [VERDICT_DRAW] = {"A DRAW", "Dead level: silver each.", 2, PAK_SOUNDS_READY},
        [VERDICT_WIN] = {"YOU WIN!", "The quickest shot at the fair!", 3, PAK_SOUNDS_FANFARE},
        [VERDICT_FORFEIT] = {"YOU WIN!", "Your rival has left the match.", 1, PAK_SOUNDS_READY},
    };
    const struct versus *versus = &gallery->versus;
    uint8_t own = versus->standing.hits[versus->seat];
    uint8_t rivals = versus->standing.hits[!versus->seat];
    enum verdict verdict = versus->ending == ENDING_RIVAL_LEFT ? VERDICT_FORFEIT
                           : own > rivals                      ? VERDICT_WIN
                           : own == rivals                     ? VERDICT_DRAW
                                                               : VERDICT_LOSE;
    bool is_idle_draw = verdict == VERDICT_DRAW && !own;
    paint_booth(looks[verdict].headline);
    PAK_LOAD_ALL(PAK_ART_MEDALS, looks[verdict].sound);
    paint_count("You", SCREEN_WIDTH / 2 - SIDE_DISTANCE, own);
    paint_count("Rival", SCREEN_WIDTH / 2 + SIDE_DISTANCE, rivals);
    sprite_draw(PAK_ART_MEDALS, is_idle_draw ? 0 : looks[verdict].medal, SCREEN_WIDTH / 2,
                MIDDLE_Y);
    paint_rounds(&gallery->tally);
    struct pen pen = text_pen(SCREEN_WIDTH / 2, REMARK_Y, ALIGN_CENTRE, COLOUR_WHITE);
    text_print(&pen, is_idle_draw ? "No hits: a wooden spoon each." : looks[verdict].remark);
    paint_footer("Fire to go on");
    play(looks[verdict].sound);
}

const struct scene waiting_view = {.enter = enter_waiting, .fade_frames = FADE_FRAMES};
const struct scene verdict_view = {.enter = enter_verdict, .fade_frames = FADE_FRAMES};
