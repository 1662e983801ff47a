/* Pixel-exact collisions. A mask says which pixels of a sprite's frame are solid, and pcxc makes
 * a bank of masks for each sprite that has `mask: true`. These functions read only the game's
 * data, so a simulation may use them. As on the screen, y runs down. */
#ifndef DOSBAKE_MASK_H
#define DOSBAKE_MASK_H

#include "dosbake/skyline.h"

#include <stdbool.h>

/* A frame of a loaded bank of masks, placed by its hotspot. */
struct mask {
    uint16_t bank;
    int32_t frame;
    int32_t x;
    int32_t y;
};

bool mask_touches_point(const struct mask *mask, int32_t x, int32_t y);
bool mask_touches_mask(const struct mask *mask, const struct mask *other);

/* There is no ground beyond the skyline's ends. */
bool mask_touches_skyline(const struct mask *mask, const struct skyline *skyline);

#endif
