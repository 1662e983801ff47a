/* A match: functions of a `struct battle` and the seats' input. They draw and play nothing, and
 * know of no local seat; each frame's `events` say what the presentation should show. A seat's
 * number is its ship's. */
#ifndef BATTLE_SIMULATION_H
#define BATTLE_SIMULATION_H

#include "geometry.h"

#include "battle/campaign.h"
#include "battle/keys.h"
#include "dosbake/game.h"
#include "dosbake/list_pool.h"

_Static_assert((int32_t)SHIP_LIMIT == SEAT_LIMIT, "a ship for each seat");

#define EACH_SHIP(battle, ship)                                                                    \
    for (__typeof__(&(battle)->ships[0]) ship = (battle)->ships;                                   \
         ship != (battle)->ships + (battle)->ship_count; ship++)

#define EACH_EVENT(battle, event)                                                                  \
    for (__typeof__(&(battle)->events[0]) event = (battle)->events;                                \
         event != (battle)->events + (battle)->event_count; event++)

ALWAYS_INLINE uint8_t number_of(const struct battle *battle, const struct ship *ship)
{
    return (uint8_t)(ship - battle->ships);
}

ALWAYS_INLINE bool is_afloat(const struct ship *ship)
{
    return ship->condition == CONDITION_AFLOAT;
}

ALWAYS_INLINE const struct vessel_rule *rule_of(const struct ship *ship)
{
    return &vessel_rules[ship->kind];
}

ALWAYS_INLINE bool is_enemy_of(const struct ship *ship, const struct ship *other)
{
    return other->team != ship->team && is_afloat(other);
}

ALWAYS_INLINE const struct scenario *scenario_of(const struct battle *battle)
{
    return &scenarios[battle->mission.scenario];
}

ALWAYS_INLINE uint8_t weather_of(const struct battle *battle)
{
    return battle->mission.is_on ? scenario_of(battle)->weather : WEATHER_FAIR;
}

ALWAYS_INLINE uint32_t target_action(uint32_t number)
{
    _Static_assert(ACTION_TARGET_4 == ACTION_TARGET_1 << 3, "the four masks are in a row");
    return (uint32_t)ACTION_TARGET_1 << number;
}

ALWAYS_INLINE bool is_wrecked(const struct ship *ship, uint32_t compartment)
{
    return ship->damage[compartment] == compartment_rules[compartment].strength;
}

/* The part of `whole` that a compartment's damage takes away: all of it once it is wrecked. */
ALWAYS_INLINE int32_t share_lost(const struct ship *ship, uint32_t compartment, int32_t whole)
{
    return whole * ship->damage[compartment] / compartment_rules[compartment].strength;
}

/* match.c: the start, each frame's order of business, the storm and the end. */
struct match_setup {
    uint32_t seed;
    uint8_t ships;     /* from LEAST_SHIPS to SHIP_LIMIT */
    uint8_t humans;    /* how many of the first seats are played by input */
    uint8_t skill;     /* of the computer's captains, who have the rest */
    uint8_t map_scale; /* MAP_SCALE */
};
void match_start(struct battle *battle, const struct match_setup *setup);
void match_step(struct battle *battle, const struct seat seats[SEAT_LIMIT]);
bool match_is_over(const struct battle *battle);
void announce(struct battle *battle, uint8_t kind, const struct ship *ship, uint32_t detail,
              struct place place);

/* camera.c: moves `ship->camera` for a frame, or at once if `afresh`. It is part of the match,
 * since it gives the pointer its meaning. */
void camera_follow(const struct battle *battle, struct ship *ship, bool afresh);

/* helm.c: the telegraph, the rudder, movement and ramming. */
void ship_place(struct ship *ship, struct place place, int32_t heading);
struct place ship_point(const struct ship *ship, int32_t ahead, int32_t to_starboard);
void helm_obey(struct battle *battle, struct ship *ship, const struct seat *seat);
void ship_move(const struct battle *battle, struct ship *ship);
void ships_collide(struct battle *battle);

/* Its speed over the sea, which is less than `speed` while the map's edge holds it. */
int16_t headway_of(const struct battle *battle, const struct ship *ship);

/* fire_control.c: the target, the lock on it, and where to aim. */
void fire_control_obey(struct battle *battle, struct ship *ship, const struct seat *seat);

/* The enemy that the ship's pointer picks, or NOBODY. */
uint8_t ship_pointed_at(const struct battle *battle, const struct ship *ship);

struct aim {
    struct place place; /* where the shot should end up */
    int32_t lock;
    int32_t speed; /* of what is aimed at */
};
struct aim aim_at_target(const struct battle *battle, const struct ship *ship, uint8_t weapon);
struct aim aim_at_pointer(const struct battle *battle, const struct ship *ship, uint8_t weapon);
int32_t flight_frames(uint8_t weapon, int32_t distance);

/* weapons.c: guns and tubes, and their shots on the way. */
void weapons_obey(struct battle *battle, struct ship *ship, const struct seat *seat);
bool turret_bears(const struct ship *ship, uint32_t turret, struct place place);
void shots_move(struct battle *battle);

/* damage.c: hulls, compartments, repairs and sinking. */
enum { NO_COMPARTMENT = COMPARTMENT_COUNT };
uint8_t compartment_at(const struct ship *ship, struct place place);
struct place compartment_place(const struct ship *ship, uint32_t compartment); /* its middle */
void ship_strike(struct battle *battle, struct ship *ship, uint8_t compartment, int32_t damage,
                 uint8_t attacker);
void ship_weather(struct battle *battle, struct ship *ship);
void award(const struct battle *battle, struct ship *ship, int32_t points);

/* captain.c: plays a seat from what any player could know. It works the controls as a player does,
 * and allows for their taking effect a few frames late. */
void captain_appoint(struct captain *captain, uint32_t seed, uint8_t number, uint8_t skill);
uint32_t captain_command(struct captain *captain, const struct battle *battle, uint8_t number);

#endif
