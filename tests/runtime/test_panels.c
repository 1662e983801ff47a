/* What all panels share: the dimmed picture, the pointer, the guard against fire, and the field. */
#include "at_the_keys.h"

#include "core/draw/palette.h"
#include "core/draw/video.h"
#include "core/input/key_names.h"
#include "core/shell/dim.h"
#include "core/shell/field.h"
#include "core/shell/scores.h"
#include "dosbake/text.h"
#include "formats/picture.h"
#include "platform/far.h"
#include "platform/screen.h"

#include <stdlib.h>

static uint8_t colours[PALETTE_SIZE];
static uint8_t picture[SCREEN_SIZE];
static uint8_t screen[SCREEN_SIZE];
static uint8_t dac[PALETTE_SIZE];

static void draw_picture(void)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        video_write_row(0, y, picture + y * SCREEN_WIDTH, SCREEN_WIDTH);
}

static void look(void)
{
    far_read(screen, platform_video_memory(), 0, SCREEN_SIZE);
    platform_get_palette(dac);
}

static void show_frame(void)
{
    video_compose(draw_picture);
    palette_compose();
    palette_present();
    video_present();
}

/* Every entry is in the picture. Only `count` of them are not black. */
static void start_with_noise(int count)
{
    for (int i = 0; i < count * 3; i++)
        colours[i] = (uint8_t)test_random(256);
    for (int i = 0; i < SCREEN_SIZE; i++)
        picture[i] = (uint8_t)test_random(256);
    add_font();
    uint16_t part = harness_part(PALETTE_PART_KIND, PALETTE_PART_VERSION,
                                 (struct bytes){colours, sizeof colours});
    start_with_parts(false);
    palette_load(part);
    show_frame();
}

TEST_EACH(with_any_palette_a_panel_dims_the_whole_picture_and_gives_it_back, 8)
{
    test_seed(_i);
    start_with_noise(_i % 2 ? 5 : 256);
    uint8_t before[PALETTE_SIZE];
    platform_get_palette(before);
    shell_show_scores();
    tap(SDL_SCANCODE_Q);
    look();
    int worst = 0;
    for (int at = 0; at < SCREEN_SIZE; at++) {
        int x = at % SCREEN_WIDTH;
        int y = at / SCREEN_WIDTH;
        for (int i = 0; i < 3 && (x < 20 || x >= 303 || y < 24 || y >= 179); i++)
            worst =
                most(worst, abs(dac[screen[at] * 3 + i] - before[picture[at] * 3 + i] * 7 / 16));
    }
    ck_assert_int_le(worst, _i % 2 ? 1 : 7); /* of 63 */
    ck_assert_mem_eq(&dac[ink(INK_TEXT) * 3], &before[game.shell.text * 3], 3);
    ck_assert_mem_eq(&dac[screen[100 * SCREEN_WIDTH + 22] * 3], &before[game.shell.background * 3],
                     3);
    tap(SDL_SCANCODE_ESCAPE);
    look();
    ck_assert_mem_eq(screen, picture, SCREEN_SIZE);
    ck_assert_mem_eq(dac, before, PALETTE_SIZE);
}

TEST(a_dissolve_is_whole_under_a_panel_and_goes_on_as_it_would_have)
{
    static uint8_t expected[SCREEN_SIZE];
    start_with_noise(256);
    for (int is_interrupted = 0; is_interrupted < 2; is_interrupted++) {
        dissolve_start(20);
        for (int frame = 0; frame < 8; frame++) {
            if (is_interrupted && frame == 5) {
                video_undo_dissolve(draw_picture);
                far_read(screen, video_back_buffer(), 0, SCREEN_SIZE);
                ck_assert_mem_eq(screen, picture, SCREEN_SIZE);
            }
            video_advance();
            show_frame();
        }
        far_read(is_interrupted ? screen : expected, platform_video_memory(), 0, SCREEN_SIZE);
    }
    ck_assert_mem_ne(screen, picture, SCREEN_SIZE);
    ck_assert_mem_eq(screen, expected, SCREEN_SIZE);
}

TEST(a_screenshot_from_a_panel_is_of_the_game_at_full_brightness)
{
    start_with_noise(256);
    tap(SDL_SCANCODE_F12);
    tap(SDL_SCANCODE_P);
    tap(SDL_SCANCODE_F12);
    ck_assert(panel_is_open());
    run_ok("cmp TEST0001.PCX TEST0002.PCX");
}

TEST(the_pointer_leaves_no_trail)
{
    static uint8_t before[SCREEN_SIZE];
    start_with_noise(256);
    shell_show_scores();
    tap(SDL_SCANCODE_Q);
    far_read(before, platform_video_memory(), 0, SCREEN_SIZE);
    for (int i = 0; i < 50; i++) {
        int x = (int)test_random(SCREEN_WIDTH);
        move_mouse(x, (int)test_random(SCREEN_HEIGHT));
    }
    move_mouse(SCREEN_WIDTH - 3, SCREEN_HEIGHT - 4);
    look();
    ck_assert_mem_ne(screen, before, SCREEN_SIZE);
    tap(SDL_SCANCODE_Q);
    look();
    ck_assert_mem_eq(screen, before, SCREEN_SIZE);
}

/* The test game fires with the stick's second button, and a panel chooses with its first. */
static void fire(int device)
{
    if (device == 0)
        tap(SDL_SCANCODE_RETURN);
    else if (device == 1)
        tap(SDL_SCANCODE_SPACE);
    else if (device == 2)
        click(160, 100);
    else
        press_button(device == 3 ? SDL_CONTROLLER_BUTTON_B : SDL_CONTROLLER_BUTTON_A);
}

static void wait_ticks(uint32_t ticks)
{
    harness_ticks += ticks;
    if (panel_is_open())
        panel_step();
}

TEST_EACH(fire_answers_no_new_panel_until_it_has_had_a_rest, 4)
{
    start(false);
    fire(_i);
    shell_show_scores();
    for (int i = 0; i < 10; i++) {
        wait_ticks(PANEL_QUIET_TICKS - 1);
        tap(SDL_SCANCODE_LEFT); /* as one who is still steering */
        fire(_i);
        ck_assert(panel_is_open());
    }
    wait_ticks(PANEL_QUIET_TICKS);
    fire(_i);
    ck_assert(!panel_is_open());
}

TEST(fire_that_was_held_for_long_needs_a_rest_from_its_release)
{
    start(false);
    hold(SDL_SCANCODE_SPACE, true);
    shell_show_scores();
    wait_ticks(200);
    hold(SDL_SCANCODE_SPACE, false);
    tap(SDL_SCANCODE_SPACE);
    ck_assert(panel_is_open());
}

TEST(a_first_shot_does_not_answer_the_name_panel_and_a_held_key_types_nothing)
{
    start(false);
    hold(SDL_SCANCODE_B, true);
    shell_submit_score(0, 9);
    tap(SDL_SCANCODE_RETURN);
    type("bbb");
    hold(SDL_SCANCODE_B, false);
    type("bo");
    wait_ticks(PANEL_QUIET_TICKS);
    tap(SDL_SCANCODE_RETURN);
    ck_assert_str_eq(scores_table(0)->name, "BO");
}

TEST_EACH(a_click_or_a_button_accepts_a_name_but_no_empty_one, 2)
{
    start(false);
    shell_submit_score(0, 9);
    wait_ticks(PANEL_QUIET_TICKS);
    fire(2 + 2 * _i);
    fire(2 + 2 * _i);
    ck_assert(panel_is_open());
    type("al");
    fire(2 + 2 * _i);
    ck_assert_str_eq(scores_table(0)->name, "AL");
}

TEST(a_name_is_edited_with_the_cursor_keys_which_repeat)
{
    start(false);
    shell_submit_score(0, 9);
    type("xanna-bcde");
    hold(SDL_SCANCODE_BACKSPACE, true);
    wait_ticks(10);
    for (int i = 0; i < 4; i++)
        wait_ticks(30);
    hold(SDL_SCANCODE_BACKSPACE, false);
    wait_ticks(100);
    tap(SDL_SCANCODE_HOME);
    tap(SDL_SCANCODE_DELETE);
    type("h");
    tap(SDL_SCANCODE_END);
    type("h");
    tap(SDL_SCANCODE_RETURN);
    ck_assert_str_eq(scores_table(0)->name, "HANNAH");
}

static struct field field;

static void describe_field(void)
{
    field_row(&field, 0, "Join  ", "");
}

static void take_field(const struct panel_input *input)
{
    field_take(&field, input);
}

/* The model is the text before the cursor, and the text after it backwards. */
TEST_EACH(a_field_edits_as_two_stacks_would_and_keeps_its_cursor_in_view, 6)
{
    enum { SIZE = 64 };
    static const struct panel panel = {.take = take_field, .describe = describe_field};
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT,      SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DELETE,
                                        SDL_SCANCODE_HOME,      SDL_SCANCODE_END};
    char text[SIZE] = "";
    char stacks[2][SIZE] = {0};
    int sizes[2] = {0};
    test_seed(_i);
    start(false);
    field_start(&field, text, SIZE, NULL);
    panel_open(&panel, 1);
    for (int step = 0; step < 300; step++) {
        uint32_t key = test_random(12);
        uint32_t from = key % 2;
        char typed[] = {(char)('a' + test_random(26)), 0};
        if (key >= COUNT_OF(keys)) {
            type(typed);
            if (sizes[0] + sizes[1] < SIZE - 1)
                stacks[0][sizes[0]++] = *typed;
            continue;
        }
        tap(keys[key]);
        for (int count = key < 4 ? 1 : SIZE; count && sizes[from]; count--) {
            char moved = stacks[from][--sizes[from]];
            if (key / 2 != 1)
                stacks[!from][sizes[!from]++] = moved;
        }
        ck_assert_int_eq(field.cursor, sizes[0]);
        ck_assert_int_eq(strlen(text), sizes[0] + sizes[1]);
        ck_assert_mem_eq(text, stacks[0], sizes[0]);
        for (int i = 0; i < sizes[1]; i++)
            ck_assert_int_eq(text[sizes[0] + i], stacks[1][sizes[1] - 1 - i]);
        int shown = field.cursor - field.first_shown;
        ck_assert(shown >= 0 && (shown + 6) * text_measure(0, "a") <= PANEL_TEXT_WIDTH);
    }
}

TEST_EACH(typing_replaces_a_suggestion_unless_the_cursor_has_moved, 2)
{
    char text[16] = "host:1";
    field_start(&field, text, sizeof text, NULL);
    if (_i)
        field_take(&field, &(struct panel_input){PANEL_LEFT, .key = KEY_CODE_LEFT});
    ck_assert(field_take(&field, &(struct panel_input){.character = '2'}));
    ck_assert_str_eq(text, _i ? "host:21" : "2");
}
