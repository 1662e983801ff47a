/* A scenario's chart, its story, and what earns its stars. */
#include "stage.h"

#include "dosbake/memory.h"
#include "dosbake/sprite.h"

enum {
    CHART_LEFT = PANEL_LEFT + 4,
    CHART_TOP = 36,
    CHART_WIDTH = 138,
    CHART_HEIGHT = 98,
    STORY_LEFT = PANEL_LEFT + PANEL_WIDTH - 3 - STORY_WIDTH,
    RATING_TOP = 141,
    SHORE_WIDTH = 6,  /* in the map's pixels */
    ROUTE_PITCH = 24, /* between its dots */
    GRID_PITCH = 16,
};
enum { SAIL, BACK, ITEM_COUNT };

static struct menu menu = {{PANEL_LEFT + 52, FOOTER_TOP, 100, 11}, ITEM_COUNT, .is_row = true};

static struct {
    struct rect area;
    int32_t scale; /* the map's subpixels to one of its pixels */
    struct far_block pixels;
} sketch; /* the chart, drawn small */

/* Looking to each side rounds the squares that the simulation knows, and finds the beaches. */
static uint8_t colour_at(int32_t x, int32_t y, bool is_on_grid)
{
    if (!chart_cell(x, y))
        return is_on_grid ? COLOUR_FOAM + 1 : COLOUR_FOAM;
    int32_t depths =
        depth_at(place_at(x - SHORE_WIDTH, y)) + depth_at(place_at(x + SHORE_WIDTH, y)) +
        depth_at(place_at(x, y - SHORE_WIDTH)) + depth_at(place_at(x, y + SHORE_WIDTH));
    static const uint8_t colours[4 * DEPTH_LAND + 1] = {
        COLOUR_FOAM,       COLOUR_LAGOON, COLOUR_LAGOON + 1, COLOUR_LAGOON + 2, COLOUR_LAGOON + 3,
        COLOUR_LAGOON + 5, COLOUR_SAND,   COLOUR_SAND,       COLOUR_GRASS + 5};
    return colours[depths];
}

static void make_chart(const struct waters *map)
{
    sketch.scale =
        most(map->right * SUBPIXELS / CHART_WIDTH, map->bottom * SUBPIXELS / CHART_HEIGHT) + 1;
    int32_t width = map->right * SUBPIXELS / sketch.scale;
    int32_t height = map->bottom * SUBPIXELS / sketch.scale;
    sketch.area = rect_at(CHART_LEFT + (CHART_WIDTH - width) / 2, CHART_TOP, width, height);
    sketch.pixels = far_window(far_allocate(CHART_WIDTH * CHART_HEIGHT), 0);
    for (int32_t y = 0; y < height; y++) {
        uint8_t row[CHART_WIDTH];
        for (int32_t x = 0; x < width; x++)
            row[x] = colour_at(x * sketch.scale / SUBPIXELS, y * sketch.scale / SUBPIXELS,
                               x % GRID_PITCH == 0 || y % GRID_PITCH == 0);
        far_write(sketch.pixels, (uint16_t)(y * CHART_WIDTH), row, (uint16_t)width);
    }
}

/* The map's palette, which has the land's colours, replaces the page's. */
static void enter(void)
{
    song_choose(PAK_MUSIC_THEME, true);
    page_load();
    career_set_out();
    make_chart(&session.battle.map);
    menu.item = SAIL;
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    sea_roll(scene_frames());
    if (menu_update(&menu, &seats[0])) {
        scene_leave_for(menu.item == SAIL ? &play_scene : &campaign_scene);
    } else if (seats[0].pressed & ACTION_BACK) {
        click();
        scene_leave_for(&campaign_scene);
    }
}

static struct place on_chart(struct place place)
{
    return place_at(sketch.area.x + place.x * SUBPIXELS / sketch.scale,
                    sketch.area.y + place.y * SUBPIXELS / sketch.scale);
}

static void draw_route(const struct mission *mission)
{
    for (const struct place *leg = mission->waypoints;
         leg + 1 < mission->waypoints + mission->waypoint_count; leg++) {
        struct place way = direction_of(bearing_between(leg[0], leg[1]));
        for (int32_t along = distance_between(leg[0], leg[1]); along > 0; along -= ROUTE_PITCH) {
            struct place spot = on_chart(step_along(leg[0], way, along));
            video_fill(rect_at(spot.x, spot.y, 1, 1), COLOUR_WHITE);
        }
    }
    struct place spot = on_chart(mission->haven);
    sprite_draw(PAK_ART_MARK, ART_MARK_BUOY + 1, spot.x, spot.y);
}

static void draw_vessel(const struct ship *ship, bool is_own)
{
    struct place spot = on_chart(ship->place);
    video_fill(rect_at(spot.x - 2, spot.y - 2, 5, 5),
               ship->is_objective ? COLOUR_AMBER : COLOUR_INK);
    video_fill(rect_at(spot.x - 1, spot.y - 1, 3, 3),
               is_own ? COLOUR_WHITE : team_colour(ship->team));
    if (!is_own)
        return;
    struct pen pen = pen_styled(
        PAK_ART_SMALL_FONT, clamp(spot.x, sketch.area.x + 8, sketch.area.x + sketch.area.width - 8),
        spot.y + (spot.y > CHART_TOP + CHART_HEIGHT / 2 ? -9 : 5), ALIGN_CENTRE, COLOUR_WHITE);
    pen.shadow = COLOUR_INK;
    text_print(&pen, "YOU");
}

static void draw_chart(const struct battle *battle)
{
    struct rect area = sketch.area;
    frame_draw(rect_at(area.x - 1, area.y - 1, area.width + 2, area.height + 2), 1, COLOUR_PALE);
    for (int32_t y = 0; y < area.height; y++) {
        uint8_t row[CHART_WIDTH];
        far_read(row, sketch.pixels, (uint16_t)(y * CHART_WIDTH), (uint16_t)area.width);
        video_write_row(area.x, area.y + y, row, area.width);
    }
    if (has_haven(battle))
        draw_route(&battle->mission);
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship) && ship != battle->ships)
            draw_vessel(ship, false);
    }
    draw_vessel(battle->ships, true);
}

static void draw(void)
{
    const struct scenario *scenario = &scenarios[session.scenario];
    page_draw(scenario->title, "");
    draw_chart(&session.battle);
    struct pen pen = text_pen(STORY_LEFT, CHART_TOP, ALIGN_LEFT, COLOUR_PALE);
    paragraph_print(&pen, scenario->briefing, STORY_WIDTH);
    rating_draw(session.scenario, session.progress.stars[session.scenario], 0, RATING_TOP);
    for (int32_t item = 0; item < ITEM_COUNT; item++) {
        pen = menu_item_pen(&menu, item);
        text_print(&pen, item == SAIL ? "Set sail" : "Back");
    }
    menu_draw_pointer();
}

const struct scene briefing_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
