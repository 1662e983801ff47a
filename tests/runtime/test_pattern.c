/* Patterns, dots and colour cycling, against a plain model of the screen. */
#include "harness.h"

#include "core/draw/palette.h"
#include "core/draw/video.h"
#include "dosbake/dots.h"
#include "dosbake/pak.h"
#include "dosbake/pattern.h"
#include "formats/picture.h"
#include "platform/screen.h"

static uint8_t expected[SCREEN_HEIGHT][SCREEN_WIDTH];
static uint8_t *tile;
static int tile_width;
static int tile_height;

static int between(int least, int most)
{
    return least + (int)test_random(most - least + 1);
}

static struct rect random_rect(void)
{
    return (struct rect){(int16_t)between(-60, 200), (int16_t)between(-60, 120),
                         (int16_t)between(-5, 400), (int16_t)between(-5, 280)};
}

static bool inside(struct rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static int floor_divide(int value, int size)
{
    return value / size - (value % size < 0);
}

static void start_with_tile(int width, int height, int encoding)
{
    struct buffer part = {.arena = &test_job->arena};
    struct sprite_bank bank = {.frame_count = 1, .encoding = encoding};
    struct sprite_frame frame = {
        .offset = SPRITE_BANK_LEN + SPRITE_FRAME_LEN + 3, .width = width, .height = height};
    buffer_append(&part, &bank, sizeof bank);
    buffer_append(&part, &frame, sizeof frame);
    buffer_grow(&part, 3 + width * height);
    tile = part.data + frame.offset;
    tile_width = width;
    tile_height = height;
    for (int i = 0; i < width * height; i++)
        tile[i] = test_random(256);
    uint16_t id = harness_part(SPRITES_PART_KIND, SPRITES_PART_VERSION, buffer_bytes(&part));
    harness_start();
    video_start(false);
    pak_load(id);
}

/* Through video memory, so that what is drawn must also have been noted as drawn. */
static void assert_shows_expected(void (*draw)(void))
{
    static uint8_t screen[SCREEN_SIZE];
    video_compose(draw);
    video_present();
    far_read(screen, platform_video_memory(), 0, SCREEN_SIZE);
    ck_assert(!memcmp(screen, expected, SCREEN_SIZE));
}

static void fill_at_random(void)
{
    struct rect clip = random_rect();
    struct rect area = random_rect();
    int reach = test_random(2) ? 400 : 1000000;
    int left = between(-reach, reach);
    int top = between(-reach, reach);
    int stagger = between(-tile_width, tile_width);
    video_clip(clip);
    pattern_fill((struct pattern){0, 0, (int16_t)stagger}, area, left, top);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        int band = floor_divide(y - top, tile_height);
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int along = x - left - band * stagger;
            if (inside(clip, x, y) && inside(area, x, y))
                expected[y][x] = tile[(y - top - band * tile_height) * tile_width + along -
                                      floor_divide(along, tile_width) * tile_width];
        }
    }
}

TEST_EACH(a_pattern_repeats_in_every_direction_within_its_area, 5)
{
    static const int sizes[][2] = {{320, 40}, {1, 1}, {7, 13}, {320, 200}, {500, 9}};
    test_seed(_i);
    start_with_tile(sizes[_i][0], sizes[_i][1], PIXEL_ENCODING_LINEAR);
    for (int i = 0; i < 12; i++)
        assert_shows_expected(fill_at_random);
}

static void fill_under_random_ground(void)
{
    uint8_t heights[500];
    struct rect clip = random_rect();
    int top = between(-20, 100);
    struct skyline ground = {heights, between(1, 500), between(-200, 100), 0};
    ground.baseline = between(100, 260);
    for (int i = 0, height = 60; i < ground.count; i++) {
        height = test_random(30) ? height + between(-1, 1) : between(0, 255);
        heights[i] = (uint8_t)height;
    }
    video_clip(clip);
    pattern_fill_skyline((struct pattern){0, 0, 0}, &ground, top);
    struct rect band = {(int16_t)ground.x, (int16_t)top, (int16_t)ground.count,
                        (int16_t)tile_height};
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            if (inside(clip, x, y) && inside(band, x, y) &&
                y >= ground.baseline - heights[x - ground.x])
                expected[y][x] = tile[(y - top) * tile_width + (x - ground.x) % tile_width];
}

TEST_EACH(a_pattern_fills_just_the_ground_under_a_skyline, 3)
{
    static const int sizes[][2] = {{64, 182}, {1, 200}, {330, 40}};
    test_seed(_i);
    start_with_tile(sizes[_i][0], sizes[_i][1], PIXEL_ENCODING_LINEAR);
    for (int i = 0; i < 12; i++)
        assert_shows_expected(fill_under_random_ground);
}

static void fill_from_frame_0(void)
{
    pattern_fill((struct pattern){0, 0, 0}, (struct rect){0, 0, 9, 9}, 0, 0);
}

static void fill_from_frame_1(void)
{
    pattern_fill((struct pattern){0, 1, 0}, (struct rect){0, 0, 9, 9}, 0, 0);
}

static void (*bad_fill)(void);

static void compose_bad_fill(void)
{
    video_compose(bad_fill);
}

TEST_EACH(a_pattern_needs_a_linear_frame, 2)
{
    start_with_tile(8, 8, _i ? PIXEL_ENCODING_LINEAR : PIXEL_ENCODING_SPANS);
    bad_fill = _i ? fill_from_frame_1 : fill_from_frame_0;
    assert_contains(harness_fatal(compose_bad_fill), "has no linear frame");
}

static void plot_at_random(void)
{
    struct dot dots[300];
    struct rect clip = random_rect();
    struct rect window = random_rect();
    int left = between(-30000, 30000);
    int top = between(-30000, 30000);
    uint16_t count = test_random(4) ? test_random(300) : 0;
    for (int i = 0; i < count; i++) {
        int x = between(-20, SCREEN_WIDTH + 20);
        int y = between(-20, SCREEN_HEIGHT + 20);
        dots[i] = (struct dot){(int16_t)(x - left), (int16_t)(y - top), test_random(256)};
        if (inside(clip, x, y) && inside(window, x, y) &&
            inside((struct rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, x, y))
            expected[y][x] = dots[i].colour;
    }
    video_clip(clip);
    dots_draw(dots, count, window, left, top);
}

TEST(dots_land_only_in_their_window_and_the_clip)
{
    start_with_tile(1, 1, PIXEL_ENCODING_LINEAR);
    for (int i = 0; i < 100; i++)
        assert_shows_expected(plot_at_random);
}

static void assert_palette(int first, int count, int steps, int brightness)
{
    uint8_t dac[PALETTE_SIZE];
    palette_compose();
    palette_present();
    platform_get_palette(dac);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        int entry = i / 3;
        if (entry >= first && entry < first + count)
            entry = first + (entry - first + steps) % count;
        ck_assert_int_eq(dac[i], (tile[entry * 3 + i % 3] >> 2) * brightness / BRIGHTNESS_FULL);
    }
}

static void rotate_past_the_end(void)
{
    palette_rotate(250, 7, 1);
}

TEST_EACH(cycled_colours_survive_a_fade_but_not_a_load, 4)
{
    test_seed(_i);
    int first = _i ? between(0, 255) : 0;
    int count = _i ? between(1, 256 - first) : 256;
    int steps = between(0, 600);
    tile = ARENA_NEW(&test_job->arena, uint8_t, PALETTE_SIZE);
    for (int i = 0; i < PALETTE_SIZE; i++)
        tile[i] = test_random(256);
    uint16_t part =
        harness_part(PALETTE_PART_KIND, PALETTE_PART_VERSION, (struct bytes){tile, PALETTE_SIZE});
    harness_start();
    palette_load(part);
    assert_palette(first, count, 0, BRIGHTNESS_FULL);
    palette_rotate(first, count, steps);
    assert_palette(first, count, steps, BRIGHTNESS_FULL);
    palette_rotate(first, count, 1);
    palette_fade(BRIGHTNESS_FULL / 2, 0);
    assert_palette(first, count, steps + 1, BRIGHTNESS_FULL / 2);
    palette_load(part);
    assert_palette(first, count, 0, BRIGHTNESS_FULL / 2);
    assert_contains(harness_fatal(rotate_past_the_end), "not a range of the palette");
}
