/* The scrolled picture, against a redraw of every pixel from the map's arrays. */
#include "model.h"

#include "core/base/memory.h"
#include "core/draw/video.h"
#include "dosbake/map.h"
#include "dosbake/pak.h"
#include "dosbake/sprite.h"
#include "platform/far.h"
#include "platform/screen.h"

#include <math.h>

static struct model *model;
static struct rect view = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
static int camera_x, camera_y, frames;
static uint8_t expected[SCREEN_HEIGHT][SCREEN_WIDTH];

static const uint8_t *pixels_now(const struct model_set *set, int tile)
{
    if (tile < MODEL_STILL_TILES)
        return set->pixels[tile];
    int total = 0;
    int step = 0;
    tile -= MODEL_STILL_TILES;
    for (int i = 0; i < MODEL_STEPS; i++)
        total += set->steps[tile][i].duration;
    for (int time = (int)(frames * 2 * 16384 / 1193.182) % total;
         (time -= set->steps[tile][step].duration) >= 0;)
        step++;
    return set->pixels[set->steps[tile][step].tile];
}

/* Tiled's rule. */
static int shift_of(int factor, int centre, int origin)
{
    return (int)floor((1 - factor / 65536.0) * (centre - origin) + 0.5);
}

static int place_in(int at, int size, bool repeats)
{
    return repeats ? (at % size + size) % size : at < size ? at : -1;
}

static void expect_layer(const struct model_layer *layer)
{
    const struct map_layer *stored = &layer->stored;
    const struct model_set *set = &model->sets[stored->tile_set - 1];
    const uint8_t *tiles[MODEL_TILES];
    int across[SCREEN_WIDTH];
    int left = stored->left +
               shift_of(stored->parallax_x, camera_x + view.width / 2, model->header.parallax_x);
    int top = stored->top +
              shift_of(stored->parallax_y, camera_y + view.height / 2, model->header.parallax_y);
    for (int i = 0; i < MODEL_TILES; i++)
        tiles[i] = pixels_now(set, i);
    for (int x = 0; x < view.width; x++)
        across[x] = place_in(camera_x + x - left, stored->width, stored->traits & LAYER_REPEATS_X);
    for (int y = 0; y < view.height; y++) {
        int down = place_in(camera_y + y - top, stored->height, stored->traits & LAYER_REPEATS_Y);
        for (int x = 0; down >= 0 && x < view.width; x++) {
            if (across[x] < 0)
                continue;
            int tile = layer->cells[down / set->height * stored->columns + across[x] / set->width];
            uint8_t pixel = tiles[tile][down % set->height * set->width + across[x] % set->width];
            if (pixel != MODEL_CLEAR)
                expected[view.y + y][view.x + x] = pixel;
        }
    }
}

static void expect_layers(int side)
{
    for (int i = 0; i < model->header.layer_count; i++)
        if ((model->layers[i].stored.traits & (LAYER_IS_SHOWN | LAYER_IS_IN_FRONT)) ==
            (LAYER_IS_SHOWN | side))
            expect_layer(&model->layers[i]);
}

static void expect_fill(struct rect rect, struct rect clip, int colour)
{
    struct area area = area_of(rect);
    struct area bounds = area_of(clip);
    for (bool shows = area_clip(&area, &bounds); shows && area.top < area.bottom; area.top++)
        memset(&expected[area.top][area.left], colour, area.right - area.left);
}

static void draw_boxes(int count, int largest, struct rect clip)
{
    while (count-- > 0) {
        struct rect box = {(int16_t)between(-20, 330), (int16_t)between(-20, 210),
                           (int16_t)between(1, largest), (int16_t)between(1, largest)};
        int colour = between(0, 255);
        video_fill(box, colour);
        expect_fill(box, clip, colour);
    }
}

static void draw(void)
{
    expect_fill(view, view, model->header.background);
    expect_layers(0);
    draw_boxes(between(-5, 40), 40, view);
    expect_layers(LAYER_IS_IN_FRONT);
    if (test_random(2))
        return;
    map_draw_front();
    video_unclip();
    draw_boxes(between(0, 3), 150, (struct rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
}

static void draw_panel(void)
{
    video_fill((struct rect){41, 30, 200, 100}, 3);
}

static void assert_screen(void)
{
    static uint8_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
    far_read(screen, platform_video_memory(), 0, SCREEN_SIZE);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = memcmp(screen[y], expected[y], SCREEN_WIDTH) ? 0 : SCREEN_WIDTH;
             x < SCREEN_WIDTH; x++)
            if (screen[y][x] != expected[y][x])
                ck_abort_msg("frame %d differs at %d, %d", frames, x, y);
    ck_assert(far_equal(platform_video_memory(), video_back_buffer()));
}

static void show(void)
{
    video_compose(draw);
    video_remove_overlays();
    video_present();
    assert_screen();
}

static void move_camera(void)
{
    static int dx, dy;
    if (!test_random(4)) {
        int speed = (int[]){0, 1, 4, 30, 330}[test_random(5)];
        dx = test_random(4) ? between(-speed, speed) : 0;
        dy = test_random(4) ? between(-speed, speed) : 0;
    }
    camera_x += dx;
    camera_y += dy;
    if (!test_random(30) || magnitude(camera_x - 100) > 500 || magnitude(camera_y - 50) > 350) {
        camera_x = between(-200, 300);
        camera_y = between(-150, 200);
    }
    map_scroll_to(camera_x, camera_y);
}

static void edit_a_cell(void)
{
    int id = between(0, model->header.layer_count - 1);
    struct model_layer *layer = &model->layers[id];
    const struct model_set *set = &model->sets[layer->stored.tile_set - 1];
    int x = between(0, layer->stored.width - 1);
    int y = between(0, layer->stored.height - 1);
    uint16_t *cell = &layer->cells[y / set->height * layer->stored.columns + x / set->width];
    if (layer->stored.traits & LAYER_IS_IMAGE)
        return;
    ck_assert_int_eq(map_tile(id, layer->stored.left + x, layer->stored.top + y), *cell);
    *cell = between(0, MODEL_TILES - 1);
    map_set_tile(id, layer->stored.left + x, layer->stored.top + y, *cell);
}

static void choose_view(void)
{
    view.x = (int16_t)(test_random(2) ? 0 : between(1, 70));
    view.y = (int16_t)(test_random(2) ? 0 : between(1, 40));
    view.width = (int16_t)(SCREEN_WIDTH - view.x - (test_random(2) ? 0 : between(1, 70)));
    view.height = (int16_t)(SCREEN_HEIGHT - view.y - between(!view.y, 40));
    map_set_view((struct rect){0, 0, 1, 1});
    map_set_view(view);
    memset(expected, 0, sizeof expected);
}

TEST_EACH(a_wandering_camera_shows_what_a_full_redraw_would, 20)
{
    model_show(model = model_random(_i));
    while (frames < (_i % 2 ? 25 : 90)) {
        video_advance();
        frames++;
        if (_i % 4 > 1 && frames % 40 == 5)
            choose_view();
        move_camera();
        for (int edits = between(-8, 8); edits > 0; edits--)
            edit_a_cell();
        if (test_random(4))
            show();
        if (!test_random(10))
            video_overlay(draw_panel, OVERLAY_UNTIL_REMOVED);
    }
}

TEST(the_picture_comes_back_whole_after_a_dissolve)
{
    model_show(model = model_random(2));
    for (int step = 0; step < 3; step++) {
        map_scroll_to(camera_x += 7, camera_y += 3);
        show();
    }
    dissolve_start(3);
    for (int step = 0; step < 3; step++) {
        video_compose(draw);
        video_present();
        video_advance();
    }
    frames++; /* Tiles stood still meanwhile. */
    show();
}

TEST_EACH(a_camera_may_be_very_far_from_the_map, 2)
{
    model_show(model = model_random(_i));
    for (int corner = 0; corner < 4; corner++) {
        map_scroll_to(corner % 2 ? INT32_MAX : INT32_MIN, corner / 2 ? INT32_MAX : INT32_MIN);
        camera_x = map_camera().x;
        camera_y = map_camera().y;
        show();
    }
}

static void draw_nothing(void)
{
}

TEST(a_still_map_sends_nothing_to_the_screen)
{
    model_show(model = model_random(2));
    video_compose(draw_nothing);
    ck_assert_uint_eq(video_present(), SCREEN_SIZE);
    video_compose(draw_nothing);
    ck_assert_uint_eq(video_present(), 0);
}

TEST(a_status_area_that_is_left_alone_is_not_sent_again)
{
    model = model_random(0);
    model->layers[0].stored.parallax_x = 0;
    model->layers[0].stored.traits |= LAYER_IS_SHOWN;
    model_show(model);
    map_set_view((struct rect){0, 20, SCREEN_WIDTH, 180});
    video_compose(draw_nothing);
    ck_assert_uint_eq(video_present(), SCREEN_SIZE);
    video_compose(draw_nothing);
    ck_assert_uint_eq(video_present(), SCREEN_SIZE - SCREEN_SIZE / 10);
}

static void draw_on_the_map(void)
{
    map_draw_sprite(MODEL_SPRITE, 0, 105, 53, SPRITE_FLIP_X);
}

TEST(a_sprite_may_be_placed_on_the_map)
{
    model_show(model_of_rows((const char *[]){" "}, 1));
    pak_load(MODEL_SPRITE);
    map_set_view((struct rect){10, 20, 99, 99});
    map_scroll_to(100, 50);
    video_compose(draw_on_the_map);
    video_present();
    expected[23][13] = 2;
    expected[23][14] = 1;
    assert_screen();
}

TEST(freeing_a_map_hides_it_and_undoes_its_edits)
{
    model_show(model = model_random(2));
    struct far_mark start = {pak_load(0).paragraph};
    int x = model->layers[0].stored.left;
    int y = model->layers[0].stored.top;
    map_set_tile(0, x, y, !model->layers[0].cells[0]);
    map_scroll_to(5, 9);
    video_compose(draw_nothing);
    far_release(start);
    ck_assert_uint_eq(far_bytes_left(), FAR_ARENA_SIZE - SCREEN_SIZE);
    video_compose(draw_nothing);
    video_present();
    assert_screen();
    map_show(0);
    ck_assert_int_eq(map_tile(0, x, y), model->layers[0].cells[0]);
    show();
}

TEST(a_map_shows_without_the_memory_to_keep_its_picture)
{
    model_show(model = model_random(2));
    map_hide();
    far_allocate(far_bytes_left() - SCREEN_SIZE / 2);
    map_show(0);
    for (int step = 0; step < 5; step++) {
        map_scroll_to(camera_x += 3, camera_y += 2);
        show();
    }
}

TEST_EACH(a_load_may_take_the_memory_of_the_kept_picture, 6)
{
    model_show(model = model_random(2));
    if (_i % 2)
        choose_view();
    for (int step = 0; step < 4 * _i; step++) {
        move_camera();
        show();
    }
    struct far_region taken = far_allocate(far_bytes_left() + SCREEN_SIZE);
    for (uint32_t at = 0; at < taken.size; at += PARAGRAPH)
        far_write(far_window(taken, at), 0, "0123456789abcdef", PARAGRAPH);
    video_mark_unsent(&(struct area){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
    video_present();
    assert_screen();
    for (int step = 0; step < 5; step++) {
        move_camera();
        show();
    }
    for (uint32_t at = 0; at < taken.size; at += PARAGRAPH) {
        char text[PARAGRAPH];
        far_region_read(text, taken, at, PARAGRAPH);
        ck_assert_mem_eq(text, "0123456789abcdef", PARAGRAPH);
    }
}

static void draw_over_own_background(void)
{
    struct rect whole = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    video_fill(whole, 9);
    expect_fill(whole, whole, 9);
    draw_boxes(20, 80, whole);
    map_draw();
    expect_layers(0);
    expect_layers(LAYER_IS_IN_FRONT);
    draw_boxes(5, 40, whole);
}

TEST_EACH(an_opened_map_is_drawn_over_what_the_game_drew, 6)
{
    model_show(model = model_random(_i));
    map_open(0);
    if (_i % 3)
        choose_view();
    for (int draws = 0; draws < 8; draws++) {
        move_camera();
        edit_a_cell();
        video_compose(draw_over_own_background);
        video_present();
        assert_screen();
    }
}
