#include "stage.h"

#include "dosbake/option.h"
#include "dosbake/pak.h"
#include "dosbake/palette.h"

enum item { CAMPAIGN, START, SHIPS, SKILL, NETWORK, HELP, CONTROLS, SCORES, QUIT, ITEM_COUNT };
enum { VALUE_RIGHT = MENU_LEFT + MENU_WIDTH - 5 };

static const char *const labels[ITEM_COUNT] = {"Campaign", "Open-sea battle", "  Ships",
                                               "  Enemy",  "Network battle",  "How to play",
                                               "Controls", "High scores",     "Quit"};

static struct menu menu = {{MENU_LEFT, MENU_TOP - 1, MENU_WIDTH, MENU_PITCH}, .count = ITEM_COUNT};

static void enter(void)
{
    song_choose(PAK_MUSIC_THEME, true);
    session.mode = MODE_SOLO;
    session.seat = 0;
    palette_load(PAK_INTRO_PALETTE);
    pak_load(PAK_INTRO_PICTURE);
}

static bool is_option(int32_t item)
{
    return item == SHIPS || item == SKILL;
}

static void adjust(int32_t step)
{
    option_step(OPTION_SHIPS + menu.item - SHIPS, step);
    scene_redraw();
}

static void choose(void)
{
    if (is_option(menu.item))
        adjust(1);
    else if (menu.item == CAMPAIGN)
        scene_leave_for(&campaign_scene);
    else if (menu.item == START)
        scene_leave_for(&play_scene);
    else if (menu.item == NETWORK)
        scene_leave_for(&waiting_scene);
    else if (menu.item == HELP)
        scene_leave_for(&help_scene);
    else if (menu.item == CONTROLS)
        shell_show_controls();
    else if (menu.item == SCORES)
        shell_show_scores();
    else
        game_quit();
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    uint32_t pressed = seats[0].pressed;
    /* Esc goes to Quit, and a second takes it, so one too many from a match does no harm. */
    if (menu_update(&menu, &seats[0]) || ((pressed & ACTION_BACK) && menu.item == QUIT)) {
        choose();
    } else if (pressed & ACTION_BACK) {
        menu.item = QUIT;
        click();
        scene_redraw();
    } else if ((pressed & (ACTION_PORT | ACTION_STARBOARD)) && is_option(menu.item)) {
        click();
        adjust(pressed & ACTION_PORT ? -1 : 1);
    }
}

static void draw(void)
{
    picture_draw(PAK_INTRO_PICTURE);
    for (int32_t item = 0; item < ITEM_COUNT; item++) {
        struct pen pen = menu_item_pen(&menu, item);
        text_print(&pen, labels[item]);
        pen = text_pen(VALUE_RIGHT, pen.y, ALIGN_RIGHT, COLOUR_WHITE);
        if (is_option(item))
            text_print(&pen, option_text(OPTION_SHIPS + item - SHIPS));
    }
    menu_draw_pointer();
}

const struct scene title_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
