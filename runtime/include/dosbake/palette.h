/* The 256 colours, and fades. The palette starts black, at full brightness. */
#ifndef DOSBAKE_PALETTE_H
#define DOSBAKE_PALETTE_H

#include <stdint.h>

enum { BRIGHTNESS_FULL = 64 };

/* `part` is the palette's id, such as PAK_ART_PALETTE. It need not be loaded first. */
void palette_load(uint16_t part);

/* Fades the brightness to `level`, from 0 to BRIGHTNESS_FULL, over `frames` frames. With 0
 * frames, the change is immediate. */
void palette_fade(uint8_t level, uint16_t frames);

/* Colour cycling: each of `count` entries from `first` takes the colour of the one `steps` after
 * it, round that range. Call it from `update`; `palette_load` undoes it. */
void palette_rotate(uint8_t first, uint16_t count, uint16_t steps);

#endif
