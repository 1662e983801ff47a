/* The title screen and its menu. */
#include "presentation.h"

#include "dosbake/network.h"
#include "dosbake/sprite.h"

enum {
    VALUE_INDENT = 54,
    POINTER_GAP = 12,
    POINTER_DROP = 4,
};

/* Those from ITEM_NOVICE are in the order of `game_mode`, and from ITEM_MAP in that of the options.
 */
enum item {
    ITEM_CAMPAIGN,
    ITEM_NOVICE,
    ITEM_EXPERT,
    ITEM_COMPUTER,
    ITEM_NETWORK,
    ITEM_MAP,
    ITEM_LEVEL,
    ITEM_MISSILES,
    ITEM_HELP,
    ITEM_CONTROLS,
    ITEM_SCORES,
    ITEM_QUIT,
    ITEM_COUNT
};

static const struct {
    const char *label;
    const char *hint;
} items[ITEM_COUNT] = {
    {"Campaign", "Missions and medals. The first teaches you to fly"},
    {"Novice", "No stalls, endless weapons, and a bombsight"},
    {"Expert", "Stalls and scarce weapons, but no enemy pilots"},
    {"Against computer", "Three enemy pilots defend their skies"},
    {"Network", "Two to four players, in two teams"},
    {"Map", "Where to fly, outside the campaign. Enter: next"},
    {"Level", "Faster planes, stronger buildings, and flak"},
    {"Missiles", "Missiles and flares, for both sides"},
    {"How to fly", "The keys, the gauges and the scores"},
    {"Controls", "Your own keys, and which way up and down go"},
    {"High scores", "The best games in each mode"},
    {"Quit", "After the 1984 design by David L. Clark"},
};

static uint8_t chosen;
static uint32_t idle_moves; /* since a key was pressed */

static int32_t item_y(int32_t item)
{
    return MENU_TOP + item * MENU_PITCH + ((item >= ITEM_MAP) + (item >= ITEM_HELP)) * MENU_GAP;
}

static bool is_option(int32_t item)
{
    return item >= ITEM_MAP && item < ITEM_HELP;
}

/* With a player's own map, some items mean something else, or are out of use. */
static bool is_barred(int32_t item)
{
    const struct map *own = players_own_map();
    return own && (item == ITEM_MAP || (item == ITEM_NETWORK && !suits_network(own)));
}

static const char *hint_of(int32_t item)
{
    if (is_barred(item))
        return item == ITEM_MAP ? "Your own, from --map. It keeps no high scores"
                                : "A network match needs a map with four airfields";
    if (item == ITEM_CAMPAIGN && players_own_map())
        return "Your own map, with its briefing and medals";
    return items[item].hint;
}

static void paint_footer(const char *text)
{
    struct pen pen = centred_pen(FOOTER_Y, COLOUR_MAGENTA);
    fill(0, FOOTER_Y, SCREEN_WIDTH, SCREEN_HEIGHT - FOOTER_Y, COLOUR_BLACK);
    text_print(&pen, text);
}

static void paint_value(const char *value, int32_t y)
{
    int32_t x = least(MENU_X + VALUE_INDENT, SCREEN_WIDTH - text_measure(PAK_ART_FONT, value));
    struct pen pen = text_pen(x, y, ALIGN_LEFT, COLOUR_MAGENTA);
    text_print(&pen, value);
}

static void paint_item(int32_t item)
{
    const struct map *own = players_own_map();
    struct pen pen =
        text_pen(MENU_X, item_y(item), ALIGN_LEFT, item == chosen ? COLOUR_WHITE : COLOUR_CYAN);
    fill(MENU_X, pen.y, SCREEN_WIDTH - MENU_X, MENU_PITCH, COLOUR_BLACK);
    text_print(&pen, item == ITEM_CAMPAIGN && own ? "Mission" : items[item].label);
    if (is_option(item))
        paint_value(item == ITEM_MAP && own ? own->name : option_text(item - ITEM_MAP), pen.y);
    if (item == chosen)
        paint_footer(hint_of(item));
}

static void enter(void)
{
    idle_moves = 0;
    pak_load(PAK_ART_THINGS);
    backdrop_load(PAK_ART_TITLE);
    if (chosen < ITEM_MAP)
        chosen = session.mode == GAME_MODE_CAMPAIGN ? ITEM_CAMPAIGN : ITEM_NOVICE + session.mode;
    for (int32_t item = 0; item < ITEM_COUNT; item++)
        paint_item(item);
    sounds_play_theme();
}

static void adjust(int32_t step)
{
    if (is_option(chosen) && !is_barred(chosen))
        option_step(chosen - ITEM_MAP, step);
    paint_item(chosen);
}

static void move_by(int32_t step)
{
    uint8_t before = chosen;
    chosen = (uint8_t)((chosen + ITEM_COUNT + step) % ITEM_COUNT);
    paint_item(before);
    paint_item(chosen);
}

static void choose(void)
{
    if (is_barred(chosen))
        return;
    if (chosen == ITEM_CAMPAIGN) {
        session.mode = GAME_MODE_CAMPAIGN;
        show_scene(players_own_map() ? &briefing_scene : &campaign_scene);
    } else if (chosen == ITEM_NETWORK) {
        session.mode = GAME_MODE_VERSUS;
        show_scene(&waiting_scene);
        network_open_lobby();
    } else if (chosen < ITEM_MAP) {
        session.mode = chosen - ITEM_NOVICE;
        show_scene(&play_scene);
    } else if (chosen < ITEM_HELP) {
        adjust(1);
    } else if (chosen == ITEM_HELP) {
        show_scene(&help_scene);
    } else if (chosen == ITEM_CONTROLS) {
        shell_show_controls();
    } else if (chosen == ITEM_SCORES) {
        shell_show_scores();
    } else {
        game_quit();
    }
}

/* Esc goes to Quit, and a second takes it, so one too many from a game does no harm. */
static void update(const struct seat seats[SEAT_LIMIT])
{
    idle_moves++;
    uint32_t pressed = seats[0].pressed;
    if (pressed)
        idle_moves = 0;
    if (pressed & MENU_CHOOSE || (pressed & ACTION_BACK && chosen == ITEM_QUIT))
        choose();
    else if (pressed & ACTION_BACK)
        move_by(ITEM_QUIT - chosen);
    else if (pressed & (MENU_UP | MENU_DOWN))
        move_by(step_of(pressed));
    else if (pressed & (MENU_LEFT | MENU_RIGHT))
        adjust(step_of(pressed));
    else if (idle_moves == IDLE_MOVES)
        show_scene(&demo_scene);
}

static void draw(void)
{
    int32_t sway = (int32_t)(idle_moves / (SECOND / 2) % 2);
    sprite_draw(PAK_ART_THINGS, ART_THINGS_POINTER, MENU_X - POINTER_GAP,
                item_y(chosen) + POINTER_DROP - sway);
}

const struct scene title_scene = {enter, update, .draw = draw};
