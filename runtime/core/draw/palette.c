#include "core/draw/palette.h"

#include "core/files/pak.h"
#include "dosbake/game.h"
#include "formats/picture.h"
#include "platform/screen.h"

enum { CHANNELS = 3 };

static uint8_t colours[PALETTE_SIZE]; /* 8 bits each */
static uint8_t dac[PALETTE_SIZE];
static bool changed = true; /* so `dac` must be worked out again */
static bool rotated;
static int32_t brightness = BRIGHTNESS_FULL;

static struct {
    int32_t from;
    int32_t to;
    int32_t frames;
    int32_t elapsed;
} fade;

void palette_load(uint16_t part)
{
    struct far_mark mark = far_mark();
    struct far_region region = far_allocate(PALETTE_SIZE);
    pak_unpack(part, PALETTE_PART_KIND, region);
    far_region_read(colours, region, 0, PALETTE_SIZE);
    far_release(mark);
    changed = true;
}

static void set_brightness(int32_t level)
{
    changed |= level != brightness;
    brightness = level;
}

void palette_fade(uint8_t level, uint16_t frames)
{
    fade.from = brightness;
    fade.to = level < BRIGHTNESS_FULL ? level : BRIGHTNESS_FULL;
    fade.frames = frames;
    fade.elapsed = 0;
    if (!frames)
        set_brightness(fade.to);
}

static void rotate_bytes(uint8_t *bytes, uint32_t size, uint32_t distance)
{
    uint8_t before[PALETTE_SIZE];
    __builtin_memcpy(before, bytes, size);
    __builtin_memcpy(bytes, before + distance, size - distance);
    __builtin_memcpy(bytes + size - distance, before, distance);
}

/* Turning the DAC's values too takes a tenth of the time of working them out again. */
void palette_rotate(uint8_t first, uint16_t count, uint16_t steps)
{
    if (!count || (first + count) * CHANNELS > PALETTE_SIZE)
        fatal("palette_rotate: %u entries from %u are not a range of the palette", count, first);
    uint32_t distance = (uint32_t)(steps % count) * CHANNELS;
    rotate_bytes(colours + first * CHANNELS, count * CHANNELS, distance);
    rotate_bytes(dac + first * CHANNELS, count * CHANNELS, distance);
    rotated = true;
}

void palette_advance(void)
{
    if (fade.elapsed < fade.frames)
        set_brightness(fade.from + (fade.to - fade.from) * ++fade.elapsed / fade.frames);
}

const uint8_t *palette_colours(void)
{
    return colours;
}

void palette_restore(void)
{
    platform_set_palette(dac);
}

void palette_compose(void)
{
    uint32_t level = (uint32_t)brightness;
    for (uint32_t i = changed ? 0 : PALETTE_SIZE; i < PALETTE_SIZE; i++)
        dac[i] = (uint8_t)((colours[i] >> 2) * level / BRIGHTNESS_FULL);
}

void palette_present(void)
{
    if (changed || rotated)
        platform_set_palette(dac);
    changed = rotated = false;
}
