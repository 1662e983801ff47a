/* What the lobby needs to know of the game, in order to find a match for it. */
#ifndef CORE_WISH_H
#define CORE_WISH_H

#include "core/protocol/lobby.h"

/* Fills in the game's name, build, limits and options, in a wish where they are zero. */
void wish_describe_game(struct wish *wish);

/* The player's values of the shared options, and 0 for the others. */
void wish_read_options(uint8_t values[PACKET_OPTION_LIMIT]);

#endif
