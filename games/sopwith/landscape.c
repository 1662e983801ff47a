/* The land as a map's look has it. The classic look is outlines in four colours. A painted one has
 * a sky on the backdrop, two ranges that pass slowly in the distance, and solid ground. */
#include "presentation.h"

#include "dosbake/pattern.h"
#include "dosbake/skyline.h"
#include "dosbake/sprite.h"

_Static_assert(GRAIN_DEPTHS_COUNT == SKYLINE_GRAIN_COLUMNS, "a depth for each column");
_Static_assert(TURF_DEPTHS_COUNT == SKYLINE_GRAIN_COLUMNS, "a depth for each column");

enum {
    CLOUD_WIDTH = 80,
    CLOUD_LOOP = (WORLD_WIDTH + SCREEN_WIDTH) / 2, /* clouds pass at half speed */
    DEEPEST_GRAIN = 9,
    DEEPEST_TURF = 3,
    WATER_HEIGHT = 64, /* of its picture */
    DASH = 8,
    VIEW_COLUMNS = SCREEN_WIDTH + SKYLINE_GRAIN_COLUMNS,
};

#define PAINTED(LOOK)                                                                              \
    [LOOK_##LOOK] = {PAK_ART_##LOOK##_SKY, PAK_ART_##LOOK##_LAND, PAK_ART_##LOOK##_GROUND}
static const struct {
    uint16_t sky;
    uint16_t land;
    uint16_t ground;
} parts[LOOK_COUNT] = {PAINTED(DAY),    PAINTED(DAWN),   PAINTED(COAST),
                       PAINTED(DESERT), PAINTED(ALPINE), PAINTED(STORM),
                       PAINTED(DUSK),   PAINTED(NIGHT),  PAINTED(AUTUMN)};

void landscape_load(uint8_t look)
{
    if (look == LOOK_CLASSIC) {
        PAK_LOAD_ALL(PAK_ART_THINGS, PAK_ART_EFFECTS, PAK_ART_CLOUDS);
        return;
    }
    backdrop_load(parts[look].sky);
    PAK_LOAD_ALL(parts[look].land, parts[look].ground);
}

void landscape_draw_clouds(const struct map *map, int32_t camera, uint32_t clock)
{
    int32_t drift = (int32_t)(clock % (2 * CLOUD_LOOP)) * map->wind - camera / 2;
    for (int32_t i = 0; i < CLOUDS_COUNT; i++) {
        int32_t x = (clouds[i].x + CLOUD_WIDTH + drift + 8 * CLOUD_LOOP) % CLOUD_LOOP - CLOUD_WIDTH;
        int32_t shape = i % ART_CLOUDS_CLOUD_COUNT;
        if (x >= SCREEN_WIDTH)
            continue;
        if (map->look == LOOK_CLASSIC)
            sprite_draw(PAK_ART_CLOUDS, shape, x, clouds[i].y + ORDERS_HEIGHT);
        else
            sprite_draw(parts[map->look].land, ART_DAY_LAND_CLOUD + shape, x,
                        clouds[i].y + ORDERS_HEIGHT);
    }
}

static void draw_range(uint16_t land, int32_t frame, int32_t passed, int32_t top)
{
    sprite_draw(land, frame, -(passed % SCREEN_WIDTH), top);
    sprite_draw(land, frame, SCREEN_WIDTH - passed % SCREEN_WIDTH, top);
}

void landscape_draw_ranges(uint8_t look, int32_t camera)
{
    if (look == LOOK_CLASSIC)
        return;
    draw_range(parts[look].land, ART_DAY_LAND_FAR, camera / FAR_SLOWNESS, FAR_TOP);
    draw_range(parts[look].land, ART_DAY_LAND_NEAR, camera / NEAR_SLOWNESS, NEAR_TOP);
}

static void draw_water(const struct world *world, const struct water *water, int32_t camera)
{
    uint8_t look = map_of(world)->look;
    int32_t top = screen_y(world->ground[water->from]);
    int32_t swell = (int32_t)(world->clock / 2 % SKYLINE_GRAIN_COLUMNS);
    struct rect area = rect_of(water->from - camera, top, water->to - water->from, WATER_HEIGHT);
    if (look != LOOK_CLASSIC) {
        pattern_fill((struct pattern){parts[look].ground, ART_DAY_GROUND_WATER, 0}, area,
                     swell - camera, top);
        fill(area.x, top + WATER_HEIGHT, area.width, SCREEN_HEIGHT, shade_of(look, SHADE_DEEP));
        return;
    }
    skyline_draw(&(struct skyline){world->ground + water->from, area.width, area.x, screen_y(0)},
                 COLOUR_CYAN, &(struct skyline_grain){grain_depths, DEEPEST_GRAIN, COLOUR_CYAN});
}

/* The world's ground is the water's surface. The eye wants a bed, which shelves from each shore. */
static void sink_bed(uint8_t *heights, int32_t first, int32_t count, const struct water *water)
{
    for (int32_t x = most(water->from, first); x < least(water->to, first + count); x++)
        heights[x - first] =
            (uint8_t)most(heights[x - first] - least(x - water->from, water->to - x) * 2 / 3, 0);
}

static void draw_land(uint8_t look, const struct skyline *land)
{
    if (look == LOOK_CLASSIC) {
        skyline_draw(land, COLOUR_WHITE,
                     &(struct skyline_grain){grain_depths, DEEPEST_GRAIN, COLOUR_MAGENTA});
        return;
    }
    uint8_t under = shade_of(look, SHADE_UNDER_TURF);
    uint8_t turf = shade_of(look, SHADE_TURF);
    struct skyline roots = {land->heights, land->count, land->x, land->baseline + 1};
    pattern_fill_skyline((struct pattern){parts[look].ground, ART_DAY_GROUND_SOIL, 0}, land, 0);
    skyline_draw(&roots, under, &(struct skyline_grain){turf_depths, DEEPEST_TURF, under});
    skyline_draw(land, turf, NULL);
}

static void draw_runway(const struct world *world, const struct airfield *field, int32_t camera)
{
    enum { LENGTH = RUNWAY_BEHIND + RUNWAY_AHEAD };
    int32_t left =
        field->x - (field->facing == FACING_EAST ? RUNWAY_BEHIND : RUNWAY_AHEAD) - camera;
    int32_t y = screen_y(world->ground[field->x]);
    if (left >= SCREEN_WIDTH || left + LENGTH <= 0)
        return;
    fill(left, y, LENGTH, 1, COLOUR_SILVER);
    fill(left, y + 1, LENGTH, 3, COLOUR_DARK_GREY);
    for (int32_t x = DASH / 2; x < LENGTH; x += 2 * DASH)
        fill(left + x, y + 2, DASH, 1, COLOUR_PALE);
}

void landscape_draw_ground(const struct world *world, int32_t camera)
{
    const struct map *map = map_of(world);
    uint8_t heights[VIEW_COLUMNS];
    int32_t first = camera - camera % SKYLINE_GRAIN_COLUMNS; /* so that the grain keeps its place */
    int32_t count = least(VIEW_COLUMNS, WORLD_WIDTH - first);
    __builtin_memcpy(heights, world->ground + first, (uint32_t)count);
    for (const struct water *water = map->waters; water < map->waters + WATER_LIMIT; water++) {
        if (water->to <= camera || water->from >= camera + SCREEN_WIDTH)
            continue;
        draw_water(world, water, camera);
        sink_bed(heights, first, count, water);
    }
    draw_land(map->look, &(struct skyline){heights, count, first - camera, screen_y(0)});
    for (int32_t seat = 0; map->look != LOOK_CLASSIC && seat < SEAT_COUNT; seat++)
        if (has_runway(world, seat))
            draw_runway(world, &map->airfields[seat], camera);
}
