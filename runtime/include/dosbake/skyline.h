/* Ground that has one height for each column, drawn as an outline. */
#ifndef DOSBAKE_SKYLINE_H
#define DOSBAKE_SKYLINE_H

#include <stdint.h>

enum { SKYLINE_GRAIN_COLUMNS = 64 };

/* Column N is at `x + N`, and is solid from row `baseline - heights[N]` down. */
struct skyline {
    const uint8_t *heights;
    int32_t count;
    int32_t x;
    int32_t baseline;
};

/* A pattern of dots under the outline. The pattern starts at column 0, so it scrolls with the
 * ground. */
struct skyline_grain {
    const uint8_t *depths; /* of each of SKYLINE_GRAIN_COLUMNS columns' dots, or 0 for none */
    uint8_t deepest;       /* no depth is greater */
    uint8_t colour;
};

/* Draws the top of each column, joined to any lower neighbour, inside the clip rectangle.
 * `grain` may be NULL. */
void skyline_draw(const struct skyline *skyline, uint8_t colour, const struct skyline_grain *grain);

#endif
