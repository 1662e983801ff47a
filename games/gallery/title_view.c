#include "presentation.h"

#include "dosbake/music.h"
#include "dosbake/numbers.h"
#include "dosbake/pak.h"
#include "dosbake/shell.h"
#include "dosbake/sprite.h"
#include "dosbake/video.h"

enum { TEXT_INSET = 2, HAND_DROP = 4, HAND_GAP = 14, HAND_SWAY = 3, FRAMES_A_SWAY = 6 };

static const struct {
    const char *label;
    const char *hint;
} items[MENU_ITEM_COUNT] = {
    {"ARCADE", "Three levels, five targets each"},
    {"PRACTICE", "All the targets and bullets you like"},
    {"VERSUS", "Race a friend over the network"},
    {"ENDLESS", "Waves, bosses and three lives"},
    {"MORE", "Help, controls and high scores"},
    {"QUIT", "After a 1999 design by Karan Mehra"},
    {"HELP", "The keys, and how to score"},
    {"CONTROLS", "Choose your own keys"},
    {"SCORES", "The best games of Arcade and Endless"},
    {"BACK", ""},
};

static int32_t item_y(int32_t item)
{
    struct menu_page page = menu_page_of(gallery);
    return page.top + (item - page.first) * MENU_PITCH + TEXT_INSET;
}

static void paint_menu(void)
{
    struct menu_page page = menu_page_of(gallery);
    video_fill((struct rect){MENU_LEFT, MENU_TOP, MENU_RIGHT - MENU_LEFT, MENU_HEIGHT},
               COLOUR_PLATE);
    for (int32_t item = page.first; item < page.first + page.count; item++) {
        struct pen pen = text_pen(SCREEN_WIDTH / 2, item_y(item), ALIGN_CENTRE,
                                  item == gallery->menu_item ? COLOUR_GOLD : COLOUR_WHITE);
        text_print(&pen, items[item].label);
    }
    video_fill((struct rect){0, FOOTER_Y, SCREEN_WIDTH, SCREEN_HEIGHT - FOOTER_Y}, COLOUR_PLATE);
    paint_footer(items[gallery->menu_item].hint);
}

static void enter(void)
{
    backdrop_load(PAK_ART_TITLE);
    paint_menu();
    PAK_LOAD_ALL(PAK_SOUNDS_MOVE, PAK_MUSIC_MENU);
    music_play(PAK_MUSIC_MENU, true);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    (void)seats;
    if (happened(gallery, EVENT_MOVED)) {
        paint_menu();
        play(PAK_SOUNDS_MOVE);
    }
    if (!happened(gallery, EVENT_ASKED))
        return;
    if (gallery->menu_item == MENU_ITEM_CONTROLS)
        shell_show_controls();
    else if (gallery->menu_item == MENU_ITEM_SCORES)
        shell_show_scores();
    else
        game_quit();
}

static void draw(void)
{
    int32_t sway = (int32_t)(gallery->scene_frames / FRAMES_A_SWAY % (2 * HAND_SWAY)) - HAND_SWAY;
    int32_t width = text_measure(PAK_ART_FONT, items[gallery->menu_item].label);
    sprite_draw(PAK_ART_ICONS, ART_ICONS_HAND,
                (SCREEN_WIDTH - width) / 2 - HAND_GAP + magnitude(sway),
                item_y(gallery->menu_item) + HAND_DROP);
    /* Until the mouse moves, its crosshair would only cover the menu. */
    struct place pointer = gallery->aim.pointer;
    if (pointer.x != SCREEN_WIDTH / 2 || pointer.y != SCREEN_HEIGHT / 2)
        sprite_draw(PAK_ART_ICONS, ART_ICONS_CROSSHAIR, pointer.x, pointer.y);
}

const struct scene title_view = {enter, update, draw, .fade_frames = FADE_FRAMES};
