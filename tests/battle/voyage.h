/* The campaign's scenarios, on their real maps and with nothing drawn. */
#ifndef TESTS_BATTLE_VOYAGE_H
#define TESTS_BATTLE_VOYAGE_H

#include "range.h"

void voyage_start(int scenario, uint32_t seed);

/* Every vessel but the player's lies at anchor, unarmed. */
void disarm_the_rest(void);

/* A frame in which a captain of the test's own plays the first seat. */
void step_under(struct captain *captain);

/* Whether any is on the player's screen. */
bool sees_an_enemy(void);

void sink(struct ship *ship);

/* The first that is afloat, on this team and of this kind. */
struct ship *first_afloat(int team, int kind);

/* A random place in deep water, clear of any shoal. */
struct place open_water(void);

#endif
