/* Formatting, random numbers and pacing. */
#include "support/test.h"

#include "core/base/format.h"
#include "core/loop/pace.h"
#include "dosbake/random.h"

#include <stdio.h>

#define EVERY_CONVERSION "%d|%5d|%07d|%u|%x|%08x|%c%%|%6s"

TEST(formatting_agrees_with_printf)
{
    test_seed(1);
    for (int i = 0; i < 500; i++) {
        char ours[100];
        char theirs[100];
        uint16_t size = 1 + test_random(sizeof ours);
        uint32_t bits = i ? test_random(UINT32_MAX) >> test_random(32) : 0x80000000U;
        int32_t value = (int32_t)(i % 2 ? 0 - bits : bits);
        uint16_t length = format_text(ours, size, EVERY_CONVERSION, value, value, value, bits, bits,
                                      bits, 'c', "text");
        snprintf(theirs, size, EVERY_CONVERSION, value, value, value, bits, bits, bits, 'c',
                 "text");
        ck_assert_str_eq(ours, theirs);
        ck_assert_uint_eq(length, strlen(theirs));
    }
}

TEST(a_number_is_whole_and_never_wraps)
{
    uint32_t value = 0;
    ck_assert(parse_number("010", 10, &value) && value == 10);
    ck_assert(parse_number("0XfF", 10, &value) && value == 255);
    ck_assert(parse_number("4294967295", 10, &value) && value == UINT32_MAX);
    static const char *const bad[] = {"", "0x", "-1", "1.5", "12a", "4294967296", "0x100000000"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!parse_number(bad[i], 10, &value), "%s", bad[i]);
}

TEST(random_numbers_fill_their_range_evenly_and_streams_differ)
{
    uint32_t generator = random_seed(0, RANDOM_SIMULATION);
    ck_assert_uint_ne(generator, random_seed(0, RANDOM_AUTOPLAY));
    ck_assert_uint_ne(random_seed(1, RANDOM_SIMULATION), random_seed(0, RANDOM_PRESENTATION));
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++)
        counts[random_between(&generator, -3, 3) + 3]++;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        ck_assert_double_eq_tol(counts[i], 10000, 400);
}

/* Runs frames on a model machine, with costs in hundredths of a tick. Returns the draws. */
static int run_model(int ticks_per_frame, int update_cost, int draw_cost, uint32_t *ticks)
{
    struct pace pace = {.ticks_per_frame = ticks_per_frame};
    uint32_t time = 0;
    int draws = 0;
    for (int frame = 0; frame < 1000; frame++) {
        time = (time < pace.due * 100 ? pace.due * 100 : time) + update_cost;
        if (pace_frame(&pace, time / 100)) {
            time += draw_cost;
            draws++;
        }
    }
    *ticks = time / 100;
    return draws;
}

TEST(a_slow_machine_keeps_time_by_skipping_draws)
{
    uint32_t ticks;
    ck_assert_int_eq(run_model(2, 20, 175, &ticks), 1000);
    ck_assert_double_eq_tol(ticks, 2000, 3);
    ck_assert_double_eq_tol(run_model(1, 10, 270, &ticks), 333, 5);
    ck_assert_double_eq_tol(ticks, 1000, 4);
}

TEST(a_frame_is_drawn_unless_it_is_a_whole_tick_late)
{
    struct pace pace = {.ticks_per_frame = 1, .due = 10, .last_draw = 9};
    ck_assert(pace_frame(&pace, 11));
    ck_assert(pace_frame(&pace, 11));
    ck_assert(!pace_frame(&pace, 14));
}

TEST(a_machine_too_slow_even_to_update_still_draws)
{
    uint32_t ticks;
    int draws = run_model(1, 300, 100, &ticks);
    ck_assert_uint_ge(draws, ticks / (PACE_PATIENCE + 4));
}
