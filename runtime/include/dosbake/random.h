/* Repeatable random numbers. A generator is one uint32_t, which the game keeps in its own state
 * and starts with `random_seed`. */
#ifndef DOSBAKE_RANDOM_H
#define DOSBAKE_RANDOM_H

#include <stdint.h>

/* One seed gives an unrelated sequence for each of these uses, so that a visual effect never
 * changes the numbers that the simulation gets. */
enum random_stream { RANDOM_SIMULATION, RANDOM_PRESENTATION, RANDOM_AUTOPLAY };

uint32_t random_seed(uint32_t seed, enum random_stream stream);

/* Returns a number from `low` to `high`, both included. They must be less than 65,536 apart. */
int32_t random_between(uint32_t *generator, int32_t low, int32_t high);

#endif
