/* Replays: text files of input, described in docs/replays.md. */
#ifndef CORE_REPLAY_H
#define CORE_REPLAY_H

#include "core/base/options.h"
#include "dosbake/game.h"

struct replay_facts {
    uint32_t frames;
    bool other_rules; /* it was recorded under rules or options that this build has not */
};

/* Checks the whole file, so that a fault is fatal before the game starts, and completes `start`
 * from its header. */
struct replay_facts replay_open(const char *path, struct start *start);

/* Sets the seats' actions and pointers for the frame, and does to the game what the network did.
 * Call it for each frame in turn. */
void replay_play(uint32_t frame, struct seat seats[SEAT_LIMIT]);

/* In place of playing this frame. An option that was changed just before it still counts. */
void replay_close(uint32_t frame);

#endif
