/* A picture repeated over an area, and scrolled: a sea, a sky or a floor. */
#ifndef DOSBAKE_PATTERN_H
#define DOSBAKE_PATTERN_H

#include "dosbake/skyline.h"
#include "dosbake/video.h"

/* The picture to repeat: a frame of a loaded sprite bank that has `encoding: linear`. Every
 * pixel is drawn, and the frame's hotspot is ignored. */
struct pattern {
    uint16_t bank;
    uint16_t frame;
    /* How far each row of copies is shifted to the right of the row above, as in a brick wall.
     * That hides the repeats, but the picture's top and bottom edges must match when shifted. */
    int16_t stagger;
};

/* Fills `area`, clipped, from an endless plane of copies. One copy has its top left corner at
 * `x`, `y` on the screen, which may be up to a million pixels away. */
void pattern_fill(struct pattern pattern, struct rect area, int32_t x, int32_t y);

/* Fills the ground under a skyline, clipped, from a single row of copies, which has its top at `y`
 * and scrolls with the skyline. Ground above or below that row is left as it is. */
void pattern_fill_skyline(struct pattern pattern, const struct skyline *skyline, int32_t y);

#endif
