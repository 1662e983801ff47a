/* Dims the game's picture under a panel, with any palette. Every colour is turned down, but for a
 * few entries that are borrowed for the panel. Those are the entries that are most like the one
 * before them, which stands in for them in the picture. Only video memory and the DAC change. */
#ifndef CORE_DIM_H
#define CORE_DIM_H

#include "core/draw/areas.h"

#include <stdbool.h>

enum ink { INK_BACKGROUND, INK_TEXT, INK_HIGHLIGHT, INK_DIM, INK_BAND, INK_SHADOW, INK_COUNT };

/* Shows the picture dimmed, but for an area that the caller will cover. */
void dim_around(const struct area *covered, bool is_slight);

/* Shows the picture as it was. */
void dim_end(void);

/* The palette entry for one of the style's colours. The last two are only for a dimmed picture. */
uint8_t ink(enum ink which);

#endif
