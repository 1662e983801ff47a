/* Draws many single pixels at once, such as stars, sparks or foam. */
#ifndef DOSBAKE_DOTS_H
#define DOSBAKE_DOTS_H

#include "dosbake/video.h"

struct dot {
    int16_t x;
    int16_t y;
    uint8_t colour;
};

/* Adds `x` and `y` to each dot, and draws the dots that then lie inside both `window` and the
 * clip rectangle. The sums wrap at 16 bits. The runtime treats all of `window` as drawn on, so a
 * small window is faster. */
void dots_draw(const struct dot *dots, uint16_t count, struct rect window, int32_t x, int32_t y);

#endif
