#include "cockpit.h"

struct world world;
struct pilot *const player = &world.pilots[0];

static struct seat seats[SEAT_LIMIT];

void start(struct setup setup)
{
    static bool loaded;
    if (!loaded)
        load_masks(build_path("bin/SOPWITH.PAK"));
    loaded = true;
    seats[0] = (struct seat){0};
    world_start(&world, 1, setup);
    clear_the_sky(&world);
}

void start_solo(uint8_t mode, uint8_t level)
{
    start((struct setup){.mode = mode, .humans = 1, .level = level});
}

void start_on(const struct map *map)
{
    ck_assert_msg(!map_fault(map), "%s", map_fault(map));
    start_solo(GAME_MODE_EXPERT, 0);
    world_start_on(&world, 1, (struct setup){GAME_MODE_CAMPAIGN, .humans = 1}, map);
    clear_the_sky(&world);
}

struct map plain_map(void)
{
    struct map map = {.name = "Plain", .flak = 1, .level = 1, .par = 60};
    for (int i = 0; i < CORNER_LIMIT; i++)
        map.corners[i].height = OPEN_GROUND;
    map.corners[1].x = WORLD_WIDTH - 1;
    for (int i = 0; i < SEAT_COUNT; i++)
        map.airfields[i] = (struct airfield){.guards_to = WORLD_WIDTH, .planes = 5};
    for (int i = 0; i < BUILDING_LIMIT; i++)
        map.buildings[i].pace = SECOND;
    map.airfields[0].x = 400;
    map.buildings[0].x = 2600;
    map.buildings[0].kind = BUILDING_KIND_FACTORY;
    return map;
}

void hold(uint32_t actions, int32_t moves)
{
    while (moves-- > 0) {
        seats[0] = (struct seat){.actions = actions, .pressed = actions & ~seats[0].actions};
        world_step(&world, seats);
    }
}

void launch(struct pilot *pilot, int32_t x, int32_t y, int32_t heading)
{
    struct flight *flight = &pilot->flight;
    pilot->status = STATUS_FLYING;
    pilot->hands_off = pilot->mercy = 0;
    pilot->lesson = LESSON_DONE;
    flight->motion = motion_at(x, y);
    flight->heading = (uint8_t)heading;
    flight->inverted = points_west(heading);
    flight->throttle = FULL_THROTTLE;
    flight->speed = flight->least_speed + FULL_THROTTLE;
    set_course(&flight->motion, heading, flight->speed);
}

struct object *place(uint8_t kind, int32_t x, int32_t y, uint8_t seat)
{
    struct object *object = object_add(&world, kind, motion_at(x, y), seat);
    object->age = kind == KIND_BOMB ? 2 * FALL_PERIOD : 0;
    return object;
}

int32_t count_of(uint8_t kind)
{
    int32_t count = 0;
    LIST_POOL_EACH(&world.objects, object) {
        count += object->kind == kind;
    }
    return count;
}

struct object *first_of(uint8_t kind)
{
    LIST_POOL_EACH(&world.objects, object) {
        if (object->kind == kind)
            return object;
    }
    ck_abort_msg("nothing is of kind %d", kind);
    return NULL;
}

struct object *building_of(uint8_t team, uint8_t kind)
{
    LIST_POOL_EACH(&world.objects, object) {
        if (object->kind == KIND_BUILDING && object->team == team && object->variant == kind)
            return object;
    }
    ck_abort_msg("team %d has no building of kind %d", team, kind);
    return NULL;
}
