#include "dosbake/pattern.h"

#include "core/base/memory.h"
#include "core/draw/sprite.h"
#include "core/draw/video.h"
#include "core/files/pak.h"
#include "dosbake/game.h"
#include "dosbake/numbers.h"
#include "formats/picture.h"
#include "platform/plot.h"

struct tile {
    struct far_region region;
    uint32_t start; /* of its pixels, in the region */
    int32_t width;
    int32_t height;
};

static struct tile open_tile(struct pattern pattern)
{
    struct bank bank = {.region = pak_loaded(pattern.bank, SPRITES_PART_KIND)};
    struct sprite_frame frame = {0};
    far_region_read(&bank.header, bank.region, 0, SPRITE_BANK_LEN);
    if (pattern.frame < bank.header.frame_count)
        bank_read_frame(&bank, pattern.frame, &frame);
    if (bank.header.encoding != PIXEL_ENCODING_LINEAR || !frame.width || !frame.height)
        fatal("%s has no linear frame %u, which a pattern needs", pak_name(pattern.bank),
              pattern.frame);
    return (struct tile){bank.region, frame.offset, frame.width, frame.height};
}

static int32_t wrap(int32_t value, int32_t size)
{
    int32_t rest = value % size;
    return rest < 0 ? rest + size : rest;
}

/* Fills `band`, whose top left pixel is the tile's at `column` and `row`. Its rows of the tile fit
 * one far block. */
static void fill_band(struct far_block canvas, const struct tile *tile, const struct area *band,
                      int32_t column, int32_t row)
{
    uint32_t start = tile->start + (uint32_t)(row * tile->width);
    struct far_block pixels = far_window_inline(tile->region, start);
    struct patch patch = {.from_pitch = (uint16_t)tile->width,
                          .rows = (uint16_t)(band->bottom - band->top)};
    for (int32_t x = band->left; x < band->right; x += patch.width, column = 0) {
        int32_t width = tile->width - column;
        patch.to_offset = screen_offset(x, band->top);
        patch.from_offset = (uint16_t)(start % PARAGRAPH + (uint32_t)column);
        patch.width = (uint16_t)least(width, band->right - x);
        far_copy_patch(canvas, pixels, &patch);
    }
}

void pattern_fill(struct pattern pattern, struct rect area, int32_t x, int32_t y)
{
    struct area band = area_of(area);
    const struct far_block *canvas = video_claim(&band);
    if (!canvas)
        return;
    struct tile tile = open_tile(pattern);
    int32_t bottom = band.bottom;
    int32_t row = wrap(band.top - y, tile.height);
    x += (band.top - y - row) / tile.height % tile.width * pattern.stagger;
    int32_t most_rows = BLOCK_FRAME_LIMIT / tile.width;
    for (; band.top < bottom; band.top = band.bottom) {
        band.bottom = least(band.top + least(tile.height - row, most_rows), bottom);
        fill_band(*canvas, &tile, &band, wrap(band.left - x, tile.width), row);
        row += band.bottom - band.top;
        if (row == tile.height) {
            row = 0;
            x += pattern.stagger;
        }
    }
}

/* The columns of a skyline that lie under one copy of a tile. */
struct slice {
    struct far_block canvas;
    struct far_block pixels;
    struct area shown;
    int32_t corner; /* the offset in `pixels` that the screen's top left corner would have */
    int32_t pitch;
};

static void copy_box(const struct slice *slice, int32_t left, int32_t top, int32_t right,
                     int32_t bottom)
{
    struct patch patch = {
        screen_offset(left, top), (uint16_t)(slice->corner + top * slice->pitch + left),
        (uint16_t)slice->pitch, (uint16_t)(right - left), (uint16_t)(bottom - top)};
    far_copy_patch(slice->canvas, slice->pixels, &patch);
}

/* From west to east, a row's run opens where the ground rises past it, and is copied where the
 * ground falls again. Rows that opened together are copied together. */
static void fill_slice(const struct slice *slice, const struct skyline *skyline)
{
    const struct area shown = slice->shown;
    const uint8_t *height = skyline->heights + (shown.left - skyline->x);
    int16_t opened[SCREEN_HEIGHT];
    int32_t row = shown.bottom;
    for (int32_t x = shown.left; x <= shown.right; x++, height++) {
        if (x != shown.left && x != shown.right && height[0] == height[-1])
            continue;
        int32_t top = x == shown.right
                          ? shown.bottom
                          : clamp(skyline->baseline - *height, shown.top, shown.bottom);
        while (row > top)
            opened[--row] = (int16_t)x;
        for (int32_t first = row; row < top; first = row) {
            while (row < top && opened[row] == opened[first])
                row++;
            copy_box(slice, opened[first], first, x, row);
        }
    }
}

static int32_t highest(const struct skyline *skyline, int32_t left, int32_t right)
{
    const uint8_t *end = skyline->heights + (right - skyline->x);
    uint8_t peak = 0;
    for (const uint8_t *height = end - (right - left); height != end; height++)
        if (*height > peak)
            peak = *height;
    return peak;
}

void pattern_fill_skyline(struct pattern pattern, const struct skyline *skyline, int32_t y)
{
    struct tile tile = open_tile(pattern);
    if (tile.width * tile.height > BLOCK_FRAME_LIMIT)
        fatal("%s is too large to fill a skyline", pak_name(pattern.bank));
    struct area all = {skyline->x, y, skyline->x + skyline->count, y + tile.height};
    if (!video_cut(&all))
        return;
    all.top = most(all.top, skyline->baseline - highest(skyline, all.left, all.right));
    const struct far_block *canvas = video_claim(&all);
    if (!canvas)
        return;
    struct slice slice = {*canvas, far_window_inline(tile.region, tile.start), all,
                          .pitch = tile.width};
    for (int32_t x = all.left - wrap(all.left - skyline->x, tile.width); x < all.right;
         x += tile.width) {
        slice.shown.left = most(x, all.left);
        slice.shown.right = least(x + tile.width, all.right);
        slice.corner = (int32_t)(tile.start % PARAGRAPH) - y * tile.width - x;
        fill_slice(&slice, skyline);
    }
}
