/* Sopwith's simulation: functions of a `struct world` and every seat's input. They draw and play
 * nothing, and need only the sprites' masks to be loaded. */
#ifndef SOPWITH_SIMULATION_H
#define SOPWITH_SIMULATION_H

#include "dosbake/game.h"
#include "dosbake/list_pool.h"
#include "dosbake/numbers.h"
#include "sopwith/keys.h"
#include "sopwith/maps.h"
#include "sopwith/missions.h"
#include "sopwith/pak.h"
#include "sopwith/progress.h"
#include "sopwith/rules.h"

enum {
    PIXEL = 0x10000,    /* in a position */
    UNIT_SPEED = 0x100, /* in a velocity */
    LIVERY_FRAMES = 2 * HEADINGS,
    ELEVATOR = ACTION_PULL_UP | ACTION_PUSH_DOWN,
    FLIGHT_CONTROLS = ELEVATOR | ACTION_THROTTLE_UP | ACTION_THROTTLE_DOWN | ACTION_FLIP,
};

ALWAYS_INLINE int32_t x_of(const struct motion *motion)
{
    return motion->x >> 16;
}

ALWAYS_INLINE int32_t y_of(const struct motion *motion)
{
    return motion->y >> 16;
}

ALWAYS_INLINE void advance(struct motion *motion, int32_t moves)
{
    motion->x += motion->dx * moves * (PIXEL / UNIT_SPEED);
    motion->y += motion->dy * moves * (PIXEL / UNIT_SPEED);
}

ALWAYS_INLINE uint8_t wrap_heading(int32_t heading)
{
    return (uint8_t)((uint32_t)heading % HEADINGS);
}

ALWAYS_INLINE bool points_west(int32_t heading)
{
    return heading > HEADING_UP && heading < HEADING_DOWN;
}

/* A distance to the east, as one in the direction in which the plane points; or the reverse. */
ALWAYS_INLINE int32_t forwards(const struct flight *flight, int32_t east)
{
    return points_west(flight->heading) ? -east : east;
}

ALWAYS_INLINE const struct map *map_of(const struct world *world)
{
    return &world->map;
}

ALWAYS_INLINE bool is_versus(const struct world *world)
{
    return world->setup.mode == GAME_MODE_VERSUS;
}

ALWAYS_INLINE bool is_mission(const struct world *world)
{
    return world->setup.mode == GAME_MODE_CAMPAIGN;
}

ALWAYS_INLINE uint8_t seat_of(const struct world *world, const struct pilot *pilot)
{
    return (uint8_t)(pilot - world->pilots);
}

ALWAYS_INLINE const struct airfield *home_of(const struct world *world, const struct pilot *pilot)
{
    return &map_of(world)->airfields[seat_of(world, pilot)];
}

ALWAYS_INLINE const struct site *site_of(const struct world *world, const struct object *building)
{
    return &map_of(world)->buildings[building->site];
}

ALWAYS_INLINE bool is_shell(const struct object *object)
{
    return object->kind == KIND_FLAK && object->variant;
}

ALWAYS_INLINE bool is_for_novices(const struct world *world)
{
    return world->setup.mode == GAME_MODE_NOVICE || (is_mission(world) && map_of(world)->training);
}

/* It stops at its limit. */
ALWAYS_INLINE void count_up(uint8_t *count)
{
    if (*count < UINT8_MAX)
        ++*count;
}

/* One move of the wind. */
ALWAYS_INLINE void blow(const struct world *world, struct motion *motion)
{
    motion->x += map_of(world)->wind * PIXEL;
}

/* What the level adds to every speed. */
ALWAYS_INLINE int32_t haste(const struct world *world)
{
    return least(world->level, FASTEST_LEVEL);
}

/* motion.c */
struct motion motion_at(int32_t x, int32_t y);
void set_course(struct motion *motion, int32_t heading, int32_t speed);
bool within(const struct motion *first, const struct motion *second, int32_t reach);
int32_t distance(const struct motion *first, const struct motion *second); /* to within 12% */
uint8_t heading_of(int32_t dx, int32_t dy);
uint8_t heading_to(const struct motion *from, const struct motion *to);
int32_t turn_towards(int32_t heading, int32_t wanted); /* 1 is anticlockwise */
void sink(struct motion *motion);                      /* one step of gravity and drag */

/* world.c: levels, scores and endings. GAME_MODE_VERSUS takes 2 to 4 humans, and the others 1. */
void world_start(struct world *world, uint32_t seed, struct setup setup);
/* On any map that passes `map_fault`, in place of `setup.map`. The world keeps a copy. */
void world_start_on(struct world *world, uint32_t seed, struct setup setup, const struct map *map);
void world_step(struct world *world, const struct seat seats[SEAT_LIMIT]);
uint8_t planes_issued(const struct world *world, const struct pilot *pilot); /* for a level */
void score_loss(struct world *world, const struct motion *where, uint8_t culprit,
                uint8_t losing_team, int32_t points);
int32_t team_score(const struct world *world, uint8_t team);
int32_t lead_of(const struct world *world, uint8_t team); /* over the other team */
int32_t world_random(struct world *world, int32_t low, int32_t high);

/* atlas.c. `setup.map` counts through `maps` and then `missions`. Any mode can fly any of them. */
enum { FIRST_MISSION = MAPS_COUNT, ATLAS_COUNT = MAPS_COUNT + MISSIONS_COUNT };
const struct map *atlas_map(uint8_t number);

/* map_check.c: why a map, which may hold any bytes, can't be played; or NULL. The text lasts until
 * the next call, and has at most 80 characters. */
const char *map_fault(const struct map *map);

/* mission.c: GAME_MODE_CAMPAIGN flies one map, with that map's level and missiles, through
 * PHASE_WON or PHASE_ENDING to PHASE_OVER. `world->tally` then tells how it went. */
bool is_target(const struct world *world, const struct object *building);
int32_t planes_to_down(const struct world *world); /* 0 unless the goal asks for them */
int32_t seconds_of(uint32_t moves);
void mission_judge(struct world *world);
void tally_gun(struct world *world, struct object *bullet); /* each move; NULL if it is silent */
void tally_hit(struct world *world, const struct object *weapon, const struct object *target);
/* Keeps the best of a won mission. Missions count from 0, and open one by one. */
void progress_note(struct progress *progress, uint8_t mission, const struct world *world);
uint8_t missions_won(const struct progress *progress);

/* terrain.c. Beyond either end, the ground is as high as the sky. */
void terrain_build(struct world *world);
void terrain_dig(struct world *world, int32_t x);
/* Works out `safe_heights` between these places, from the ground and from what now stands there. */
void terrain_survey(struct world *world, int32_t from, int32_t to);
bool is_water(const struct map *map, int32_t x);

ALWAYS_INLINE int32_t ground_at(const struct world *world, int32_t x)
{
    return (uint32_t)x < WORLD_WIDTH ? world->ground[x] : UINT8_MAX;
}

ALWAYS_INLINE int32_t safe_height_at(const struct world *world, int32_t x)
{
    return (uint32_t)x < WORLD_WIDTH ? world->safe_heights[(uint32_t)x / STRIP_WIDTH] : UINT8_MAX;
}

/* flight.c: one move of a plane in the air. It reads nothing else, so pilots use it to look ahead.
 */
void flight_step(struct flight *flight, uint32_t actions);
int32_t flight_pitch(const struct flight *flight);    /* in headings above level */
int32_t flight_top_side(const struct flight *flight); /* the heading from wheels to upper wing */
bool flight_is_upside_down(const struct flight *flight);
uint32_t elevator_for(const struct flight *flight, int32_t turn);

/* controls.c */
struct controls {
    uint32_t held;
    uint32_t pressed;
};
struct controls controls_of(const struct pilot *pilot, const struct seat *seat);
/* Settles who flies: the pilot, the autopilot on its way home, or the plane itself. */
void controls_hand_over(const struct world *world, struct pilot *pilot, struct controls controls);
uint32_t steer_hands_off(const struct world *world, const struct pilot *pilot);

/* lessons.c */
uint8_t lesson_on_show(const struct pilot *pilot); /* LESSON_DONE between two */
uint16_t lesson_action(uint8_t lesson);
void lessons_follow(const struct world *world, struct pilot *pilot, uint32_t actions);
uint32_t instruct(const struct world *world, struct pilot *pilot, uint32_t actions);

/* advice.c. The text, if there is one, is followed by the keys of the action, if there is one. */
struct advice {
    const char *text;
    uint16_t action;
};
struct advice advice_for(const struct world *world, const struct pilot *pilot);

/* plane.c: a plane from its parking place to its wreck. */
void plane_add(struct world *world, struct pilot *pilot);
void plane_move(struct world *world, struct object *plane, const struct seat *seat);
void plane_wound(struct world *world, struct pilot *pilot, uint8_t culprit);
void plane_down(struct world *world, struct pilot *pilot, uint8_t culprit);
void plane_crash(struct world *world, struct pilot *pilot);
struct motion parking_place(const struct world *world, const struct pilot *pilot);
bool is_low_on_fuel(const struct world *world, const struct pilot *pilot);
bool is_foe_in_the_air(const struct pilot *pilot, uint8_t team);
const struct pilot *nearest_foe(const struct world *world, const struct motion *from, uint8_t team);

/* weapons.c */
void weapons_fire(struct world *world, struct pilot *pilot, uint32_t actions);
void weapons_refit(struct world *world, struct pilot *pilot);
bool is_refitted(const struct pilot *pilot);
struct motion bullet_from(const struct world *world, const struct flight *flight);
struct motion bomb_from(const struct world *world, const struct flight *flight);
void bomb_move(const struct world *world, struct object *bomb);
void missile_move(struct world *world, struct object *missile);

/* objects.c. `object_add` gives NULL if the pool has no room for that kind. */
struct object *object_add(struct world *world, uint8_t kind, struct motion motion, uint8_t seat);
void object_remove(struct world *world, struct object *object);
void objects_move(struct world *world, const struct seat seats[SEAT_LIMIT]);
void add_smoke(struct world *world, const struct object *source);
void add_blast(struct world *world, const struct object *source, int32_t fragments, int32_t speed);

/* buildings.c */
void buildings_add(struct world *world);
void building_move(struct world *world, struct object *building);
void building_shoot(struct world *world, struct object *building, uint8_t culprit);
void building_destroy(struct world *world, struct object *building, uint8_t culprit);

/* flak.c */
void flak_stream(struct world *world, const struct object *building);
void flak_battery(struct world *world, struct object *battery);

/* animals.c */
void animals_add(struct world *world);
void flock_move(struct object *flock);
void bird_move(struct world *world, struct object *bird);
void animal_kill(struct world *world, struct object *animal, uint8_t culprit);

/* collisions.c */
void collide(struct world *world);

/* steering.c: the flight controls that take a plane somewhere, and never into the ground. */
uint32_t steer_to_heading(const struct world *world, const struct flight *flight, int32_t heading);
uint32_t steer_along(const struct world *world, const struct flight *flight, int32_t x,
                     int32_t height);
uint32_t steer_off_own_bomb(const struct world *world, const struct flight *flight);
/* `actions`, unless they would leave no way out. */
uint32_t steer_safely(const struct world *world, const struct flight *flight, uint32_t actions);
/* The turn that would keep `berth` from `other`, or 0 if they will miss anyway. */
int32_t turn_to_miss(const struct motion *own, const struct motion *other, int32_t berth);
/* `actions`, unless the plane in `seat` is about to fly into another. `flight` is `lag` moves
 * ahead of the world. */
uint32_t give_way(const struct world *world, const struct flight *flight, uint8_t seat, int32_t lag,
                  uint32_t actions);
uint32_t steer_home(const struct world *world, const struct pilot *pilot);

/* tactics.c */
/* How far `point` lies to the left of a heading. */
int32_t offset_from_line(const struct motion *from, int32_t heading, const struct motion *point);
int32_t heading_to_line_up(const struct motion *from, const struct motion *mark);
int32_t heading_to_attack(const struct world *world, const struct flight *flight,
                          const struct flight *prey);
/* `actions`, and any weapon that would then hit the prey. */
uint32_t take_aim(const struct world *world, const struct flight *flight, const struct pilot *prey,
                  uint32_t actions);
/* The moves that a bomb dropped now, and safely, would take to hit the building; or 0. */
int32_t bomb_would_hit(const struct world *world, const struct flight *flight,
                       const struct object *building);
/* To and fro, at `height` over the target. */
uint32_t steer_bombing_run(const struct world *world, const struct flight *flight,
                           const struct motion *target, int32_t height);
/* Its distance, or more if it is behind or too close to bomb. */
int32_t cost_of_run(const struct world *world, const struct flight *flight,
                    const struct motion *target);

/* enemy.c: the computer's pilots. */
const struct temper *temper_of(const struct world *world, const struct pilot *pilot);
uint8_t duty_of(const struct world *world, const struct pilot *pilot);
uint32_t enemy_actions(const struct world *world, struct pilot *pilot);

/* autoplay.c: a pilot with only a player's controls. */
enum { LAG_LIMIT = 7 }; /* in moves: more than half a second */
struct autoplayer {
    uint32_t generator;
    uint16_t sent[LAG_LIMIT + 1];   /* newest first */
    uint16_t misfit[LAG_LIMIT + 1]; /* how badly each lag explains what has arrived */
    uint8_t bombed[FULL_RACK]; /* the sites that its last bombs were aimed at, and until when */
    uint32_t bombed_until[FULL_RACK];
    int16_t height; /* over the target */
    int16_t rest;   /* moves before the next take-off */
};
void autoplay_start(struct autoplayer *player, uint32_t seed, uint8_t seat);
uint32_t autoplay(struct autoplayer *player, const struct world *world, uint8_t seat);

#endif
