/* Feeds the seats from the devices, a replay, autoplay or the network. */
#ifndef CORE_SEATS_H
#define CORE_SEATS_H

#include "core/base/options.h"
#include "dosbake/game.h"

void seats_start(const struct options *options);

/* When a resumed replay has ended: the player takes over, with nothing held. */
void seats_hand_over(const struct options *options);

/* Every seat's input for the frame, which is also recorded. */
const struct seat *seats_for_frame(uint32_t frame);

#endif
