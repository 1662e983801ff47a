/* Whole flights by the computer's pilots: the tests fly a few, and the benchmark many. */
#ifndef TESTS_SOPWITH_TRIALS_H
#define TESTS_SOPWITH_TRIALS_H

#include "sopwith/simulation.h"

void load_masks(const char *pak);

/* Of birds and flak. */
void clear_the_sky(struct world *sky);

enum { EARLY_MOVES = 1200, EARLY_POINTS = 200, LEVEL_LIMIT = 20000 };

struct level_flown {
    int32_t early_score; /* after EARLY_MOVES */
    int32_t moves;
    int32_t refits;
    int32_t planes_lost;
    bool won;
};

/* Autoplay flies one level, to its end. */
struct level_flown fly_level(uint32_t seed, struct setup setup);

enum homecoming { START_IS_UNSAFE, GOT_HOME, WAS_LOST };

/* Hands the autopilot a plane at a random place, heading and speed, in a sky with no guns or birds.
 * A start is safe if some sequence of controls keeps clear of everything for two seconds. */
enum homecoming fly_home_from_anywhere(uint32_t seed, struct setup setup);

#endif
