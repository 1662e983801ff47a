#include "simulation.h"

enum { FOOTING = HALF_SIZE + 2, BUMP_FADE = 4 };

static void raise_slope(struct world *world, const struct corner *from, const struct corner *to)
{
    int32_t step = (to->height - from->height) * PIXEL / (to->x - from->x);
    int32_t height = from->height * PIXEL + PIXEL / 2;
    for (uint32_t x = from->x; x <= to->x; x++, height += step)
        world->ground[x] = (uint8_t)(height >> 16);
    for (uint32_t x = from->x + (uint32_t)BUMP_FADE; step && x + BUMP_FADE < to->x; x++)
        world->ground[x] = (uint8_t)clamp(world->ground[x] + bumps[x % BUMPS_COUNT], LOWEST_GROUND,
                                          WORLD_HEIGHT - 1);
}

/* A corner that is not east of the one before it is passed over, as the unused ones are. */
static void raise_ground(struct world *world)
{
    const struct corner *corners = map_of(world)->corners;
    const struct corner *from = corners;
    __builtin_memset(world->ground, WORLD_HEIGHT - 1, sizeof world->ground);
    for (const struct corner *to = corners + 1; to < corners + CORNER_LIMIT; to++) {
        if (to->x > from->x) {
            raise_slope(world, from, to);
            from = to;
        }
    }
}

/* Levels the ground about `x`, and keeps craters off it. */
static void pave(struct world *world, int32_t x, int32_t to_west, int32_t to_east)
{
    for (int32_t column = most(x - to_west, 0); column <= least(x + to_east, WORLD_WIDTH - 1);
         column++) {
        world->ground[column] = world->ground[x];
        world->dug[column] = CRATER_DEPTH_LIMIT;
    }
}

bool is_water(const struct map *map, int32_t x)
{
    for (const struct water *water = map->waters; water < map->waters + WATER_LIMIT; water++)
        if (water->to && x >= water->from && x <= water->to)
            return true;
    return false;
}

static void make_room(struct world *world, int32_t x)
{
    if (x)
        pave(world, x, FOOTING, FOOTING);
}

void terrain_build(struct world *world)
{
    const struct map *map = map_of(world);
    __builtin_memset(world->dug, 0, sizeof world->dug);
    raise_ground(world);
    for (const struct water *water = map->waters; water < map->waters + WATER_LIMIT; water++)
        if (water->to)
            pave(world, water->from, 0, water->to - water->from);
    for (const struct airfield *field = map->airfields;
         field < map->airfields + SEAT_COUNT && field->x; field++)
        if (field->facing == FACING_EAST)
            pave(world, field->x, RUNWAY_BEHIND, RUNWAY_AHEAD);
        else
            pave(world, field->x, RUNWAY_AHEAD, RUNWAY_BEHIND);
    for (int32_t i = 0; i < BUILDING_LIMIT; i++)
        if (!map->buildings[i].to)
            make_room(world, map->buildings[i].x);
    for (int32_t i = 0; i < OX_LIMIT; i++)
        make_room(world, map->oxen[i]);
}

/* Keeps a plane's centre away from something in these columns. */
static void mark_obstacle(struct world *world, int32_t from, int32_t to, int32_t top)
{
    int32_t last = least(to + HALF_SIZE, WORLD_WIDTH - 1) / STRIP_WIDTH;
    for (int32_t strip = most(from - HALF_SIZE, 0) / STRIP_WIDTH; strip <= last; strip++)
        world->safe_heights[strip] = (uint8_t)most(world->safe_heights[strip], top + GROUND_MARGIN);
}

/* The ground between two places, and whatever of this height may stand on it. */
static void mark_ground(struct world *world, int32_t from, int32_t to, int32_t height)
{
    for (int32_t x = most(from, 0) / STRIP_WIDTH * STRIP_WIDTH; x <= least(to, WORLD_WIDTH - 1);
         x += STRIP_WIDTH) {
        int32_t peak = 0;
        for (int32_t column = x; column < x + STRIP_WIDTH; column++)
            peak = most(peak, world->ground[column]);
        mark_obstacle(world, x, x + STRIP_WIDTH - 1, peak + height);
    }
}

/* A vehicle may be anywhere on its way, and a balloon's cable makes a wall of it. */
static void mark_object(struct world *world, const struct object *object, int32_t from, int32_t to)
{
    const struct site *site = site_of(world, object);
    int32_t x = x_of(&object->motion);
    if (object->kind == KIND_BUILDING && site->to)
        mark_ground(world, most(least(site->x, site->to) - HALF_SIZE, from),
                    least(most(site->x, site->to) + HALF_SIZE, to), 2 * HALF_SIZE);
    else if (object->kind == KIND_BUILDING || object->kind == KIND_OX)
        mark_obstacle(world, x - HALF_SIZE, x + HALF_SIZE, y_of(&object->motion) + HALF_SIZE);
}

void terrain_survey(struct world *world, int32_t from, int32_t to)
{
    for (int32_t strip = from / STRIP_WIDTH; strip <= to / STRIP_WIDTH; strip++)
        world->safe_heights[strip] = 0;
    from -= 2 * STRIP_WIDTH;
    to += 2 * STRIP_WIDTH;
    mark_ground(world, from, to, 0);
    LIST_POOL_EACH(&world->objects, object) {
        mark_object(world, object, from, to);
    }
}

void terrain_dig(struct world *world, int32_t x)
{
    for (int32_t i = 0; i < CRATER_DEPTHS_COUNT; i++) {
        int32_t column = x - CRATER_DEPTHS_COUNT / 2 + i;
        if (column < 0 || column >= WORLD_WIDTH)
            continue;
        int32_t depth = least(crater_depths[i], least(CRATER_DEPTH_LIMIT - world->dug[column],
                                                      world->ground[column] - CRATER_FLOOR));
        world->ground[column] = (uint8_t)(world->ground[column] - depth);
        world->dug[column] = (uint8_t)(world->dug[column] + depth);
    }
}
