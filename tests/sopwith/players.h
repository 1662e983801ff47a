/* Scripted people: the tests fly a few of them, and the benchmark many. */
#ifndef TESTS_SOPWITH_PLAYERS_H
#define TESTS_SOPWITH_PLAYERS_H

#include "sopwith/simulation.h"

/* Autoplay's plans, carried out by human hands. */
struct ability {
    const char *name;
    int32_t reaction; /* moves from seeing to doing, up to LAG_LIMIT; or -1 to do nothing at all */
    int32_t aim;      /* a bomb or a burst goes up to this many moves early or late */
    int32_t slips;    /* of 100 turns, how many are held for a move too long */
};
enum { IDLE, NOVICE, AVERAGE, GOOD, AUTOPLAY, ABILITY_COUNT };
extern const struct ability abilities[ABILITY_COUNT];

struct attempt {
    struct tally tally; /* undecided if it took over a quarter of an hour */
    int32_t moves_in_the_air;
};
struct attempt fly_mission(const struct map *map, const struct ability *ability, uint32_t seed);

/* Someone who knows nothing but the advice on the screen. Times are in moves. */
struct habits {
    int32_t reaction;
    int32_t tap;
    int32_t hold;  /* for advice that says "hold"; or 0 to hold until it goes */
    int32_t pause; /* before obeying again advice that is still there; or 0 to obey once */
    bool follows_screen;
    bool keeps_throttle; /* never lets go of it */
};

struct pupil {
    struct habits habits;
    struct advice seen[4 * SECOND]; /* by move, so that it can act on them late */
    int32_t moves;
    int32_t obeyed; /* moves spent on the present advice */
    const char *text;
    uint32_t kept;
    int32_t held_until[16]; /* by action */
    struct seat seat;
};
struct seat obey(struct pupil *pupil, struct advice shown);

struct lesson_flight {
    const char *mishap; /* or NULL */
    int32_t moves;
    uint32_t keys_advised;
};

/* Flies a seat of the world by the advice alone. It must climb clear of the ground with the enemy
 * and the birds in the sky, and then stay whole without them. */
struct lesson_flight fly_by_advice(struct world *world, uint8_t seat, struct habits habits,
                                   int32_t moves);

/* The four solo modes, and then each seat of a network match. The level varies with the seed.
 * Returns the seat. */
enum { START_COUNT = 4 + SEAT_COUNT };
uint8_t start_for_advice(struct world *world, uint8_t map, int32_t start, uint32_t seed);

/* Every combination of human timings, by number. */
enum { HABITS_COUNT = 7 * 4 * 5 * 3 * 2 * 2 };
struct habits habits_of(int32_t number);

#endif
