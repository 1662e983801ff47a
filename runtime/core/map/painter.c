#include "core/map/painter.h"

#include "core/draw/video.h"
#include "platform/far.h"

enum { CALL_COST = 600 }; /* starting on an area takes as long as painting this many pixels */

ALWAYS_INLINE uint16_t offset_of(struct far_block canvas, const struct area *area)
{
    return (uint16_t)(area->top * SCREEN_WIDTH + area->left + canvas_origin(canvas));
}

static void draw_layer(struct far_block canvas, struct layer *layer, const struct area *area)
{
    for (struct piece piece = piece_before(area); piece_next(&piece, layer, area);)
        if (piece.is_inside)
            far_draw_cells(canvas, &layer->grid, offset_of(canvas, &piece.area));
}

static void paint(struct painter *painter, uint32_t count, const struct area *area);

/* Paints what may show through a piece of the layer above, which has set its grid's window.
 * Openings are joined where that is quicker. */
// NOLINTNEXTLINE(misc-no-recursion): at most PAINTER_DEPTH deep
ALWAYS_INLINE void paint_openings(struct painter *painter, uint32_t count, const struct area *piece)
{
    struct opening openings[OPENING_LIMIT];
    const struct opening *end =
        openings + far_find_openings(&painter->layers[count].grid, openings);
    int32_t top = piece->top;
    for (const struct opening *next = openings; next != end;) {
        struct opening open = *next++;
        for (; open.right && next != end && next->right; next++) {
            int32_t left = least(open.left, next->left);
            int32_t right = most(open.right, next->right);
            if ((right - left - open.right + open.left) * open.height +
                    (right - left - next->right + next->left) * next->height >
                CALL_COST)
                break;
            open = (struct opening){(uint16_t)left, (uint16_t)right,
                                    (uint16_t)(open.height + next->height)};
        }
        if (open.right)
            paint(painter, count,
                  &(struct area){piece->left + open.left, top, piece->left + open.right,
                                 top + open.height});
        top += open.height;
    }
}

/* Paints the background and the first `count` layers. */
// NOLINTNEXTLINE(misc-no-recursion)
static void paint(struct painter *painter, uint32_t count, const struct area *area)
{
    if (!count) {
        far_fill_rows(painter->canvas, offset_of(painter->canvas, area),
                      (uint16_t)(area->right - area->left), (uint16_t)(area->bottom - area->top),
                      (uint8_t)shown_map.header.background);
        return;
    }
    struct layer *layer = &painter->layers[--count];
    for (struct piece piece = piece_before(area); piece_next(&piece, layer, area);) {
        if (piece.is_inside) {
            paint_openings(painter, count, &piece.area);
            far_draw_cells(painter->canvas, &layer->grid, offset_of(painter->canvas, &piece.area));
        } else {
            paint(painter, count, &piece.area);
        }
    }
}

void painter_open(struct painter *painter, uint32_t layer_count)
{
    painter->canvas = video_back_buffer();
    painter->layer_count = layer_count;
    for (uint32_t i = 0; i < layer_count && i < PAINTER_DEPTH; i++)
        layer_open(&painter->layers[i], shown_map.drawn[i]);
}

void painter_paint(struct painter *painter, const struct area *area)
{
    paint(painter, (uint32_t)least((int32_t)painter->layer_count, PAINTER_DEPTH), area);
    for (uint32_t i = PAINTER_DEPTH; i < painter->layer_count; i++) {
        struct layer layer;
        layer_open(&layer, shown_map.drawn[i]);
        draw_layer(painter->canvas, &layer, area);
    }
}

void paint_over(struct far_block canvas, const struct area *area)
{
    for (uint32_t i = 0; i < shown_map.drawn_count; i++) {
        struct layer layer;
        layer_open(&layer, shown_map.drawn[i]);
        draw_layer(canvas, &layer, area);
    }
}

void paint_front(const struct areas *areas)
{
    struct far_block canvas = video_back_buffer();
    for (uint32_t i = shown_map.behind_count; i < shown_map.drawn_count; i++) {
        struct layer layer;
        layer_open(&layer, shown_map.drawn[i]);
        for (const struct area *area = areas->items; area != areas->items + areas->count; area++) {
            struct area shown = *area;
            if (area_clip(&shown, &shown_map.view))
                draw_layer(canvas, &layer, &shown);
        }
    }
}
