/* A match for a test to arrange and to step, with the real masks. */
#ifndef TESTS_SOPWITH_COCKPIT_H
#define TESTS_SOPWITH_COCKPIT_H

#include "support/test.h"

#include "trials.h"

extern struct world world;
extern struct pilot *const player;

/* On the first map, with no birds. */
void start(struct setup setup);
void start_solo(uint8_t mode, uint8_t level);

/* A mission, with no birds. */
void start_on(const struct map *map);

/* Flat at OPEN_GROUND, with the player's airfield at 400 and one enemy factory at 2600. */
struct map plain_map(void);

/* Holds seat 0's actions for some moves. */
void hold(uint32_t actions, int32_t moves);

/* Puts a plane in the air, upright, at full throttle and the speed that this gives when level. */
void launch(struct pilot *pilot, int32_t x, int32_t y, int32_t heading);

/* At rest, and old enough to be armed. */
struct object *place(uint8_t kind, int32_t x, int32_t y, uint8_t seat);

int32_t count_of(uint8_t kind);
struct object *first_of(uint8_t kind);
struct object *building_of(uint8_t team, uint8_t kind);

#define PLAYER_X x_of(&player->flight.motion)
#define PLAYER_Y y_of(&player->flight.motion)

/* Flat ground that craters may dig. */
enum { OPEN_X = 678, OPEN_GROUND = 34, HIGH = 120 };

#endif
