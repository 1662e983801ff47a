#include "core/shell/dim.h"

#include "core/draw/palette.h"
#include "core/draw/video.h"
#include "dosbake/game.h"
#include "platform/screen.h"

enum { ENTRIES = 256, CHANNELS = 3, STYLE_INKS = INK_DIM + 1 };

enum { DIMMED_SIXTEENTHS = 7, SLIGHTLY_DIMMED_SIXTEENTHS = 11 };

static bool is_dimmed;
static uint8_t borrowed[INK_COUNT];

static uint8_t style_entry(enum ink which)
{
    const struct shell_style *style = &game.shell;
    const uint8_t entries[STYLE_INKS] = {style->background, style->text, style->highlight,
                                         style->dim};
    return entries[which];
}

uint8_t ink(enum ink which)
{
    return is_dimmed ? borrowed[which] : style_entry(which);
}

/* Entry 0 is never taken, since a VGA's border has its colour. */
static void borrow_entries(void)
{
    enum { TAKEN = UINT8_MAX };
    uint8_t gaps[ENTRIES + 1]; /* between each entry and the one before */
    const uint8_t *colour = palette_colours();
    for (int32_t entry = 1; entry < ENTRIES; entry++) {
        int32_t gap = 0;
        for (int32_t i = 0; i < CHANNELS; i++, colour++)
            gap += magnitude(colour[CHANNELS] - *colour);
        gaps[entry] = (uint8_t)((gap + 3) / 4);
    }
    for (int32_t i = 0; i < INK_COUNT; i++) {
        int32_t best = 1;
        for (int32_t entry = 2; entry < ENTRIES && gaps[best]; entry++)
            if (gaps[entry] < gaps[best])
                best = entry;
        borrowed[i] = (uint8_t)best;
        gaps[best - 1] = gaps[best] = gaps[best + 1] = TAKEN;
    }
}

/* It takes no notice of a fade, since a panel must be readable whatever the game was doing. */
static void send_palette(int32_t sixteenths)
{
    uint8_t dac[PALETTE_SIZE];
    const uint8_t *colours = palette_colours();
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        dac[i] = (uint8_t)(colours[i] * sixteenths >> 6);
    for (int32_t i = 0; i < CHANNELS; i++) {
        uint8_t *channel = dac + i;
        for (enum ink which = 0; which <= INK_DIM; which++)
            channel[borrowed[which] * CHANNELS] = colours[style_entry(which) * CHANNELS + i] >> 2;
        uint32_t background = channel[borrowed[INK_BACKGROUND] * CHANNELS];
        uint32_t highlight = channel[borrowed[INK_HIGHLIGHT] * CHANNELS];
        channel[borrowed[INK_BAND] * CHANNELS] = (uint8_t)((5 * background + highlight) / 6);
        channel[borrowed[INK_SHADOW] * CHANNELS] = 0;
    }
    platform_set_palette(dac);
}

/* `right - left` is a multiple of 4. */
static void send_pixels(const uint8_t *stand_ins, int32_t y, int32_t left, int32_t right)
{
    uint8_t row[SCREEN_WIDTH];
    struct far_block picture = video_back_buffer();
    uint16_t offset = (uint16_t)(y * SCREEN_WIDTH + left);
    uint16_t count = (uint16_t)(right - left);
    far_read(row, picture, (uint16_t)(canvas_origin(picture) + offset), count);
    for (uint8_t *at = row; at != row + count; at += 4) {
        at[0] = stand_ins[at[0]];
        at[1] = stand_ins[at[1]];
        at[2] = stand_ins[at[2]];
        at[3] = stand_ins[at[3]];
    }
    far_write(platform_video_memory(), offset, row, count);
}

void dim_around(const struct area *covered, bool is_slight)
{
    uint8_t stand_ins[ENTRIES];
    video_undo_dissolve(game.draw);
    borrow_entries();
    for (int32_t entry = 0; entry < ENTRIES; entry++)
        stand_ins[entry] = (uint8_t)entry;
    for (int32_t i = 0; i < INK_COUNT; i++)
        stand_ins[borrowed[i]]--;
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        bool is_split = y >= covered->top && y < covered->bottom;
        send_pixels(stand_ins, y, 0, is_split ? (covered->left + 3) & -4 : SCREEN_WIDTH);
        if (is_split)
            send_pixels(stand_ins, y, covered->right & -4, SCREEN_WIDTH);
    }
    send_palette(is_slight ? SLIGHTLY_DIMMED_SIXTEENTHS : DIMMED_SIXTEENTHS);
    is_dimmed = true;
}

void dim_end(void)
{
    if (!is_dimmed)
        return;
    is_dimmed = false;
    video_remove_overlays();
    video_mark_unsent(&(struct area){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
    video_present();
    palette_restore();
}
