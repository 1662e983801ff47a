#include "trials.h"

#include "core/base/memory.h"
#include "core/files/pak.h"

enum { SAFE_MOVES = 2 * SECOND, HOMING_LIMIT = 1500 };

const struct game game = {.name = "sopwith", .pak = GAME_PAK};

static struct world world;

void load_masks(const char *pak)
{
    pak_open(pak, game.pak);
    far_start();
    pak_load(PAK_ART_THINGS_MASK);
}

struct level_flown fly_level(uint32_t seed, struct setup setup)
{
    struct level_flown level = {0};
    struct autoplayer player;
    struct seat seats[SEAT_LIMIT] = {0};
    const struct pilot *pilot = &world.pilots[0];
    world_start(&world, seed, setup);
    autoplay_start(&player, seed, 0);
    for (; world.phase == PHASE_PLAYING && level.moves < LEVEL_LIMIT; level.moves++) {
        bool was_homing = pilot->homing;
        uint32_t actions = autoplay(&player, &world, 0);
        seats[0] = (struct seat){.actions = actions, .pressed = actions & ~seats[0].actions};
        world_step(&world, seats);
        level.refits += was_homing && pilot->status == STATUS_PARKED;
        if (level.moves < EARLY_MOVES)
            level.early_score = pilot->score;
    }
    level.planes_lost = SOLO_PLANES - pilot->planes;
    level.won = world.phase == PHASE_WON;
    return level;
}

static bool is_clear(const struct flight *flight)
{
    return !flight->stalled &&
           y_of(&flight->motion) >= safe_height_at(&world, x_of(&flight->motion));
}

static bool can_stay_clear(const struct flight *flight, int32_t moves)
{
    static const uint32_t controls[] = {0, ACTION_PULL_UP, ACTION_PUSH_DOWN};
    if (!is_clear(flight))
        return false;
    for (size_t i = 0; moves && i < sizeof controls / sizeof *controls; i++) {
        struct flight next = *flight;
        flight_step(&next, ACTION_THROTTLE_UP | controls[i]);
        if (can_stay_clear(&next, moves - 1))
            return true;
    }
    return !moves;
}

static void launch_anywhere(struct pilot *pilot)
{
    struct flight *flight = &pilot->flight;
    int32_t x = world_random(&world, 0, WORLD_WIDTH - 1);
    flight->motion = motion_at(x, world_random(&world, 0, CEILING - 1));
    flight->heading = (uint8_t)world_random(&world, 0, HEADINGS - 1);
    flight->inverted = (uint8_t)world_random(&world, 0, 1);
    flight->throttle = (uint8_t)world_random(&world, 0, FULL_THROTTLE);
    flight->speed = flight->least_speed + flight->throttle;
    pilot->status = STATUS_FLYING;
}

void clear_the_sky(struct world *sky)
{
    LIST_POOL_EACH(&sky->objects, object) {
        if (object->kind == KIND_FLOCK || object->kind == KIND_BIRD || object->kind == KIND_FLAK)
            object_remove(sky, object);
    }
}

enum homecoming fly_home_from_anywhere(uint32_t seed, struct setup setup)
{
    struct pilot *pilot = &world.pilots[0];
    world_start(&world, seed, setup);
    launch_anywhere(pilot);
    if (!can_stay_clear(&pilot->flight, SAFE_MOVES))
        return START_IS_UNSAFE;
    for (int32_t move = 0; move < HOMING_LIMIT && pilot->status == STATUS_FLYING; move++) {
        clear_the_sky(&world);
        world_step(&world, (struct seat[SEAT_LIMIT]){{.actions = move ? 0 : ACTION_HOME}});
    }
    return pilot->status == STATUS_PARKED ? GOT_HOME : WAS_LOST;
}
