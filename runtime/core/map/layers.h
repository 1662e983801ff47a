/* The map that is shown, and how its layers lie on the screen. */
#ifndef CORE_MAP_LAYERS_H
#define CORE_MAP_LAYERS_H

#include "core/draw/areas.h"
#include "dosbake/numbers.h"
#include "formats/map.h"
#include "platform/cells.h"

struct layer {
    struct grid grid;
    struct map_layer stored;
    uint16_t tile_count;
    uint16_t animation_count;
    int32_t x; /* of its top left corner, on the screen */
    int32_t y;
};

extern struct shown_map {
    struct far_region region; /* of size 0, with no map */
    uint16_t part;
    bool is_drawn_by_game; /* it came from `map_open` */
    struct map_header header;
    struct area view;
    int32_t x; /* the camera */
    int32_t y;
    uint32_t frames;                /* since it was shown */
    uint8_t drawn[MAP_MOST_LAYERS]; /* the layers that are not data, from back to front */
    uint8_t drawn_count;
    uint8_t behind_count; /* how many of those are behind sprites */
    struct layer named;   /* the last that the game asked about */
} shown_map;

/* Fatal if no map is shown. */
void map_require(void);

void layer_read(struct map_layer *stored, uint32_t index);
void layer_open(struct layer *layer, uint32_t index);

static inline uint32_t tile_offset(uint32_t number)
{
    return TILE_SET_LEN + number * TILE_LEN;
}

/* Cuts an area of the screen into pieces that each lie in one repeat of a layer, or outside it.
 * Start with `piece_before`, and call `piece_next` until it returns false. For a piece that is
 * inside, that sets the window of the layer's grid. */
struct piece {
    struct area area;
    bool is_inside;
};

static inline struct piece piece_before(const struct area *area)
{
    return (struct piece){.area = {.right = area->right, .bottom = area->top}};
}

void piece_cut(struct piece *piece, struct layer *layer, const struct area *area);

ALWAYS_INLINE bool piece_next(struct piece *piece, struct layer *layer, const struct area *area)
{
    if (piece->area.right == area->right && piece->area.bottom == area->bottom)
        return false;
    piece_cut(piece, layer, area);
    return true;
}

#endif
