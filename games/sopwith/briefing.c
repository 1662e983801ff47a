/* Before a mission: its story, a chart of its ground, its orders and its medals. All are read from
 * the world as the mission will start, so a player's own map is briefed as well as ours. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    MARGIN = 10,
    CARD_Y = 4,
    TITLE_LEFT = MARGIN + CARD_WIDTH + 8,
    STORY_Y = 47,
    CHART_ACROSS = 10, /* pixels of the world to one of the chart */
    CHART_UP = 6,
    CHART_TOP = 90,
    CHART_HEIGHT = 30,
    CHART_WIDTH = WORLD_WIDTH / CHART_ACROSS,
    CHART_FOOT = CHART_TOP + CHART_HEIGHT,
    ORDERS_Y = CHART_FOOT + 4,
    COLUMN_PITCH = 150,
    MEDALS_Y = 156,
    MEDAL_PITCH = 16,
    BADGE_HALF = 5,
};

static void paint_heading(const struct map *map)
{
    const struct record *record = campaign_record();
    fill(MARGIN - 1, CARD_Y - 1, CARD_WIDTH + 2, CARD_HEIGHT + 2, COLOUR_SLATE);
    sprite_draw(PAK_ART_POSTCARDS, ART_POSTCARDS_LOOK + map->look, MARGIN, CARD_Y);
    struct pen pen = text_pen(TITLE_LEFT, CARD_Y, ALIGN_LEFT, COLOUR_SILVER);
    if (players_own_map())
        text_print(&pen, "Your own map");
    else
        text_format(&pen, "Mission %d of %d", session.mission + 1, MISSIONS_COUNT);
    pen = pen_at(PAK_ART_HEADLINE, TITLE_LEFT, CARD_Y + 11);
    print_capitals(&pen, map->name);
    pen = text_pen(TITLE_LEFT, CARD_Y + 30, ALIGN_LEFT, COLOUR_SILVER);
    if (record->medals)
        text_format(&pen, "Best: %d points, and %s", record->score, time_text(record->seconds));
}

static void paint_chart_ground(const struct world *world)
{
    fill(MARGIN, CHART_TOP, CHART_WIDTH, CHART_HEIGHT, COLOUR_PANEL);
    for (int32_t column = 0; column < CHART_WIDTH; column++) {
        int32_t height = least(world->ground[column * CHART_ACROSS] / CHART_UP, CHART_HEIGHT);
        bool is_wet = is_water(map_of(world), column * CHART_ACROSS);
        fill(MARGIN + column, CHART_FOOT - height, 1, height,
             is_wet ? shade_of(LOOK_DAY, SHADE_WATER) : COLOUR_GREY);
    }
}

static void paint_chart(const struct world *world)
{
    paint_chart_ground(world);
    LIST_POOL_EACH(&world->objects, object) {
        int32_t x = MARGIN + x_of(&object->motion) / CHART_ACROSS;
        int32_t y = CHART_FOOT - y_of(&object->motion) / CHART_UP;
        if (object->kind == KIND_BUILDING)
            fill(x - 1, y - 2, 2, 3, colour_on_chart(world, object));
        else if (object->kind == KIND_PLANE)
            sprite_draw(PAK_ART_PAINTED_THINGS, object->frame, x, y - HALF_SIZE - 2);
    }
}

/* Two to a line. */
static struct pen *next_order(struct pen *pen, int32_t *count)
{
    *pen = text_pen(MARGIN + *count % 2 * COLUMN_PITCH, ORDERS_Y + *count / 2 * MENU_PITCH,
                    ALIGN_LEFT, COLOUR_GOLD);
    ++*count;
    return pen;
}

static bool has_runaways(const struct map *map)
{
    for (const struct site *site = map->buildings; site < map->buildings + BUILDING_LIMIT; site++)
        if (site->x && site->escapes)
            return true;
    return false;
}

/* Returns the row under them. */
static int32_t paint_orders(const struct world *world)
{
    const struct map *map = map_of(world);
    int32_t planes = planes_to_down(world);
    int32_t count = 0;
    struct pen pen;
    if (world->targets)
        text_format(next_order(&pen, &count), "Destroy %d target%s", world->targets,
                    plural(world->targets));
    if (planes)
        text_format(next_order(&pen, &count), "Down %d plane%s", planes, plural(planes));
    if (map->keep)
        text_format(next_order(&pen, &count), "Save %d building%s", map->keep, plural(map->keep));
    if (has_runaways(map))
        text_print(next_order(&pen, &count), "Let none get through");
    if (map->time_limit)
        text_format(next_order(&pen, &count), "You have %s", time_text(map->time_limit));
    if (map->wind)
        text_format(next_order(&pen, &count), "Wind blows to the %s",
                    map->wind > 0 ? "right" : "left");
    return ORDERS_Y + (count + 1) / 2 * MENU_PITCH;
}

static void paint_medals(const struct map *map)
{
    for (int32_t medal = 0; medal < MEDAL_KINDS; medal++) {
        int32_t x = MARGIN + BADGE_HALF + medal % 2 * COLUMN_PITCH;
        int32_t y = MEDALS_Y + medal / 2 * MEDAL_PITCH;
        bool is_held = campaign_record()->medals >> medal & 1;
        struct pen pen =
            text_pen(x + 2 * BADGE_HALF, y + 4, ALIGN_LEFT, is_held ? COLOUR_WHITE : COLOUR_SILVER);
        medal_draw_badge(medal, MEDAL_MASK, x, y);
        text_format(&pen, "%s: ", medal_name(medal));
        if (is_held)
            text_print(&pen, "yours");
        else
            medal_print_terms(&pen, medal, map);
    }
}

static void enter(void)
{
    const struct world *world = &session.world;
    struct pen pen = text_pen(MARGIN, STORY_Y, ALIGN_LEFT, COLOUR_WHITE);
    pak_load(PAK_ART_POSTCARDS);
    prepare_world(session.mode);
    fill(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, COLOUR_INK);
    paint_heading(map_of(world));
    print_wrapped(&pen, map_of(world)->briefing, SCREEN_WIDTH - MARGIN);
    paint_chart(world);
    pen = text_pen(MARGIN, MEDALS_Y - MENU_PITCH - 1, ALIGN_LEFT, COLOUR_PALE);
    if (paint_orders(world) <= pen.y)
        text_print(&pen, "Medals to win");
    paint_medals(map_of(world));
    pen = centred_pen(FOOTER_Y, COLOUR_CYAN);
    text_print(&pen, "Enter: fly      Esc: back");
    sounds_play(PAK_MUSIC_BUGLE, false);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    if (seats[0].pressed & MENU_CHOOSE)
        show_scene(&play_scene);
    else if (seats[0].pressed & ACTION_BACK)
        show_campaign();
}

const struct scene briefing_scene = {.enter = enter, .update = update};
