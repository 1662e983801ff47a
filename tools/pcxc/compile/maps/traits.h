/* Turns tiles' classes and properties into the flags, slopes and names that a game can use.
 *
 * There are 32 flags. They go first to the runtime's three, then to those that the spec lists,
 * then to classes and bools, and last to values. A slope turns with its tile, and is solid if it
 * no longer lies on the floor. */
#ifndef PCXC_COMPILE_MAPS_TRAITS_H
#define PCXC_COMPILE_MAPS_TRAITS_H

#include "pcxc/compile/maps/state.h"

/* Once the layers have their stamps. Numbers the flags by the tile sets' order, so that editing a
 * map changes none, and adds a stamp for each named tile. */
void traits_read(struct maps *maps);

/* Once the stamps are drawn. Measures the slopes that state no heights. */
void traits_measure(struct maps *maps);

#endif
