#include "core/shell/pointer.h"

#include "core/shell/dim.h"
#include "dosbake/numbers.h"
#include "dosbake/video.h"
#include "platform/screen.h"

enum { WIDTH = 7, HEIGHT = 10 };

/* The lowest bit is at the left. */
static const uint8_t shape[HEIGHT] = {0x01, 0x03, 0x07, 0x0F, 0x1F, 0x3F, 0x7F, 0x7F, 0x1F, 0x1B};
static const uint8_t inside[HEIGHT] = {0x00, 0x00, 0x02, 0x06, 0x0E, 0x1E, 0x3E, 0x0E, 0x0A, 0x00};

static uint8_t covered[HEIGHT][WIDTH];
static uint16_t offset;
static uint16_t width;
static int32_t rows; /* 0 while it is hidden */

void pointer_show(int32_t x, int32_t y)
{
    offset = (uint16_t)(y * SCREEN_WIDTH + x);
    width = (uint16_t)least(WIDTH, SCREEN_WIDTH - x);
    for (rows = 0; rows < least(HEIGHT, SCREEN_HEIGHT - y); rows++) {
        uint8_t pixels[WIDTH];
        uint16_t at = (uint16_t)(offset + rows * SCREEN_WIDTH);
        far_read(covered[rows], platform_video_memory(), at, width);
        for (int32_t i = 0; i < width; i++)
            pixels[i] = shape[rows] >> i & 1 ? ink(inside[rows] >> i & 1 ? INK_TEXT : INK_SHADOW)
                                             : covered[rows][i];
        far_write(platform_video_memory(), at, pixels, width);
    }
}

void pointer_hide(void)
{
    while (rows) {
        rows--;
        far_write(platform_video_memory(), (uint16_t)(offset + rows * SCREEN_WIDTH), covered[rows],
                  width);
    }
}
