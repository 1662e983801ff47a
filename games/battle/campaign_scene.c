/* The list of scenarios, with the ratings that have been earned. */
#include "stage.h"

enum { AFRESH = SCENARIOS_COUNT, LEAVE, ITEM_COUNT };
enum {
    LEFT = PANEL_LEFT + 4,
    TOP = 36,
    ROOM = (FOOTER_TOP - 3 - TOP) / ITEM_COUNT,
    PITCH = ROOM < 14 ? ROOM : 14,
    TITLE_LEFT = LEFT + 20,
    STARS_LEFT = 196,
    SCORE_RIGHT = PANEL_LEFT + PANEL_WIDTH - PANEL_MARGIN,
};
_Static_assert(PITCH >= 10, "the list has room for 12 scenarios");

static struct menu menu = {{LEFT, TOP, PANEL_WIDTH - 8, PITCH}, .count = ITEM_COUNT};
static bool is_erasing; /* that has been chosen once, and awaits a second time */

static void enter(void)
{
    song_choose(PAK_MUSIC_THEME, true);
    session.mode = MODE_CAMPAIGN;
    menu.item = career_next();
    is_erasing = false;
    page_load();
}

static void choose(void)
{
    if (menu.item == LEAVE) {
        scene_leave_for(&title_scene);
    } else if (menu.item == AFRESH) {
        if (is_erasing) {
            career_erase();
            menu.item = 0;
        }
        is_erasing = !is_erasing;
        scene_redraw();
    } else if (career_is_open((uint32_t)menu.item)) {
        session.scenario = (uint8_t)menu.item;
        scene_leave_for(&briefing_scene);
    }
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    sea_roll(scene_frames());
    if (menu_update(&menu, &seats[0])) {
        choose();
    } else if (seats[0].pressed & ACTION_BACK) {
        click();
        scene_leave_for(&title_scene);
    }
    is_erasing &= menu.item == AFRESH;
}

static void draw_scenario(int32_t number)
{
    struct pen pen = menu_item_pen(&menu, number);
    bool is_open = career_is_open((uint32_t)number);
    if (!is_open)
        pen.colour = number == menu.item ? COLOUR_DIM : COLOUR_FRAME;
    text_format(&pen, "%d", number + 1);
    pen.x = TITLE_LEFT;
    text_print(&pen, scenarios[number].title);
    if (is_open)
        stars_draw(session.progress.stars[number], STARS_LEFT, pen.y);
    pen = text_pen(SCORE_RIGHT, pen.y, ALIGN_RIGHT, COLOUR_WHITE);
    if (session.progress.stars[number])
        text_format(&pen, "%d", session.progress.best_scores[number]);
}

static const char *footer(void)
{
    if (menu.item == AFRESH)
        return is_erasing ? "Move away to keep them" : "Erases your stars and scores";
    if (menu.item == LEAVE)
        return "Each victory is saved";
    return career_is_open((uint32_t)menu.item) ? scenarios[menu.item].orders
                                               : "Win the scenario before it to open this one";
}

static void draw(void)
{
    page_draw("CAMPAIGN", footer());
    for (int32_t number = 0; number < SCENARIOS_COUNT; number++)
        draw_scenario(number);
    struct pen pen = menu_item_pen(&menu, AFRESH);
    if (is_erasing)
        pen.colour = COLOUR_RED;
    text_print(&pen, is_erasing ? "Erase every star? Choose again to do so" : "Start afresh");
    pen = menu_item_pen(&menu, LEAVE);
    text_print(&pen, "Main menu");
    pen = text_pen(SCORE_RIGHT, pen.y, ALIGN_RIGHT, COLOUR_DIM);
    text_format(&pen, "%d of %d stars", career_stars(), STAR_COUNT * SCENARIOS_COUNT);
    menu_draw_pointer();
}

const struct scene campaign_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
