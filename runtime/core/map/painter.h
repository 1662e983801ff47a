/* Paints a map's layers on the back buffer, leaving out most of what opaque tiles hide. */
#ifndef CORE_MAP_PAINTER_H
#define CORE_MAP_PAINTER_H

#include "core/map/layers.h"

/* Each layer that may hide others takes a level of recursion. Any more are just drawn on top. */
enum { PAINTER_DEPTH = 8 };

/* It is good until the camera or the back buffer moves. */
struct painter {
    struct far_block canvas;
    uint32_t layer_count;
    struct layer layers[PAINTER_DEPTH];
};

/* For the background, and the first `layer_count` of the layers that are drawn. */
void painter_open(struct painter *painter, uint32_t layer_count);

/* `area` is not empty, and is in the view. */
void painter_paint(struct painter *painter, const struct area *area);

/* Draws every layer over what is there. `area` is not empty, and is in the view. */
void paint_over(struct far_block canvas, const struct area *area);

/* Draws the front layers over whatever of these areas is in the view. */
void paint_front(const struct areas *areas);

#endif
