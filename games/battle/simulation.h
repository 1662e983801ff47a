/* A match: functions of a `struct battle` and the seats' input. They draw and play nothing, and
 * know of no local seat; each frame's `events` say what the presentation should show. A seat's
 * number is its ship's. */
#ifndef BATTLE_SIMULATION_H
#define BATTLE_SIMULATION_H

#include "chart.h"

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

/* On the open sea, the storm is beyond the map's edge until it closes in. */
ALWAYS_INLINE bool has_storm(const struct battle *battle)
{
    return !battle->mission.is_on || weather_of(battle) == WEATHER_STORM;
}

/* Whether it is night, and the enemy has not yet seen the player. */
ALWAYS_INLINE bool is_unseen(const struct battle *battle)
{
    return weather_of(battle) == WEATHER_NIGHT && !battle->mission.is_alarmed;
}

/* Whether it is an enemy that the night hides the player from. */
ALWAYS_INLINE bool is_in_the_dark(const struct battle *battle, const struct ship *ship)
{
    return is_unseen(battle) && ship->team != battle->ships[0].team;
}

/* In a scenario. */
ALWAYS_INLINE const struct station *station_of(const struct ship *ship)
{
    return &chart.stations[ship->station];
}

/* The least depth that slows or stops it. */
ALWAYS_INLINE uint32_t hindrance_of(const struct ship *ship)
{
    return rule_of(ship)->is_shallow ? DEPTH_LAND : DEPTH_SHOAL;
}

ALWAYS_INLINE bool is_wallowing(const struct ship *ship)
{
    return ship->still_frames == WALLOW_FRAMES;
}

ALWAYS_INLINE bool is_in_gun_range(const struct ship *ship, struct place place)
{
    return square_between(ship->place, place) <=
           rule_of(ship)->gun_range * rule_of(ship)->gun_range;
}

ALWAYS_INLINE bool has_loaded_turret(const struct ship *ship)
{
    return !ship->turret_reload[TURRET_FORE] ||
           (!ship->turret_reload[TURRET_AFT] && rule_of(ship)->turrets == TURRET_COUNT);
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

ALWAYS_INLINE int32_t best_lock(const struct ship *ship)
{
    return LOCK_FULL - share_lost(ship, COMPARTMENT_DIRECTOR, LOCK_FULL - LOCK_WITHOUT_DIRECTOR);
}

ALWAYS_INLINE struct place pointed_place(const struct ship *ship)
{
    return place_at(ship->camera.x + ship->pointer.x, ship->camera.y + ship->pointer.y);
}

/* match.c: the start, each frame's order of business, and the end. */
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
void match_clear(struct battle *battle, uint32_t seed, struct waters map);
void ship_commission(struct ship *ship, uint8_t kind, uint8_t team, uint8_t order);
void match_decide(struct battle *battle, struct ship *winner); /* which may be NULL */

/* mission.c: a scenario's vessels, its goal and its rating. `scenario_start` takes the place of
 * `match_start`, once `chart_read` has read that scenario's map. */
void scenario_start(struct battle *battle, uint8_t index, uint32_t seed);
void mission_step(struct battle *battle);

/* weather.c: the storm, and what is seen at night. */
void weather_start(struct battle *battle);
void weather_step(struct battle *battle);
int32_t sight_range(const struct battle *battle, const struct ship *ship); /* it is seen from */

/* camera.c: moves `ship->camera` for a frame, or at once if `afresh`. It is part of the match,
 * since it gives the pointer its meaning. */
void camera_follow(const struct battle *battle, struct ship *ship, bool afresh);

/* helm.c: the telegraph, the rudder, movement and grounding. */
void ship_place(struct ship *ship, struct place place, int32_t heading);
struct place ship_point(const struct ship *ship, int32_t ahead, int32_t to_starboard);
void helm_obey(struct battle *battle, struct ship *ship, const struct seat *seat);
void ship_move(struct battle *battle, struct ship *ship);
void ship_shift(const struct battle *battle, struct ship *ship, int32_t x,
                int32_t y); /* subpixels */

/* Its speed over the sea, which is less than `speed` while the map's edge holds it. */
int16_t headway_of(const struct battle *battle, const struct ship *ship);

/* ramming.c */
void ships_collide(struct battle *battle);

/* fire_control.c: the target, the lock on it, and where to aim. */
void fire_control_obey(struct battle *battle, struct ship *ship, const struct seat *seat);

/* The action that targets an enemy, or 0. On the open sea the four are for the four seats. In a
 * scenario they are for the four nearest enemies. */
uint32_t action_to_target(const struct battle *battle, const struct ship *ship,
                          const struct ship *enemy);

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

/* weapons.c: guns and tubes. */
void weapons_obey(struct battle *battle, struct ship *ship, const struct seat *seat);

/* flight.c: shots on their way, and what they strike. */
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

/* Its two halves: a thought, now and then, and the helm, in every frame. */
uint32_t captain_think(struct captain *captain, const struct battle *battle,
                       const struct ship *ship);
uint32_t captain_steer(struct captain *captain, const struct ship *ship);

/* tactics.c: where a captain wants to go. */
enum { HELM_SLACK = 7 * DEGREE }; /* how far a ship goes on turning after the order to stop */
struct plan {
    int32_t course;
    int32_t tolerance; /* a course that is wrong by less is held */
    uint8_t order;
};
struct plan tactics_plan(struct captain *captain, const struct battle *battle,
                         const struct ship *ship);

/* duties.c: where a captain looks for enemies, and what it does while it has none to attack. */
struct watch {
    struct place centre;
    int32_t reach;
};
struct watch duty_watch(const struct battle *battle, const struct ship *ship);
struct plan duty_plan(struct captain *captain, const struct battle *battle,
                      const struct ship *ship);

/* pilot.c: the way round land, and a course that keeps off it. */
uint16_t pilot_course(struct captain *captain, const struct battle *battle, const struct ship *ship,
                      struct place destination);
void pilot_keep_off(const struct ship *ship, struct plan *plan);

#endif
