#include "core/capture/stats.h"

#include "core/base/format.h"
#include "core/base/memory.h"
#include "core/draw/video.h"
#include "dosbake/game.h"
#include "platform/system.h"

static struct {
    bool wanted;
    bool meter;
    uint32_t first_frame;
    uint32_t first_tick;
    uint32_t ticks;
    uint32_t resumed;
    uint32_t clocks; /* of the frame in hand */
    uint32_t last_clocks;
    uint32_t frames;
    uint32_t drawn;
    uint32_t timed;
    uint64_t time;
    uint64_t video_bytes;
    uint32_t worst;
    uint32_t worst_frame;
} stats;

/* DOS has no 64-bit division, so both numbers are halved until the total fits. */
static uint32_t mean(uint64_t total, uint32_t count)
{
    for (; total > UINT32_MAX; total /= 2)
        count /= 2;
    return count ? (uint32_t)total / count : 0;
}

static uint32_t microseconds(uint32_t clocks)
{
    enum { CLOCKS = 105, MICROSECONDS = 88 }; /* the timer's clock is 105/88 MHz */
    return clocks / CLOCKS * MICROSECONDS + clocks % CLOCKS * MICROSECONDS / CLOCKS;
}

void stats_start(bool wanted, uint32_t first_frame)
{
    stats.first_frame = first_frame;
    stats.wanted = wanted;
    stats.first_tick = platform_ticks();
}

void stats_resume(void)
{
    if (stats.wanted || stats.meter)
        stats.resumed = platform_clock();
}

void stats_suspend(void)
{
    if (stats.wanted || stats.meter)
        stats.clocks += platform_clock() - stats.resumed;
}

void stats_end_frame(bool drawn, bool loaded, uint32_t video_bytes)
{
    if (!loaded && stats.clocks > stats.worst) {
        stats.worst = stats.clocks;
        stats.worst_frame = stats.first_frame + stats.frames;
    }
    if (drawn && !loaded) {
        stats.timed++;
        stats.time += stats.clocks;
    }
    stats.video_bytes += video_bytes;
    stats.frames++;
    stats.drawn += drawn;
    stats.last_clocks = stats.clocks;
    stats.clocks = 0;
}

void stats_toggle_meter(void)
{
    stats.meter = !stats.meter;
}

static void draw_meter(void)
{
    enum { BUDGET = 256, HEIGHT = 3 };
    uint32_t width = stats.last_clocks / (game.ticks_per_frame * (TICK_DIVISOR / BUDGET));
    video_fill((struct rect){0, 0, SCREEN_WIDTH, HEIGHT + 1}, game.shell.background);
    video_fill((struct rect){0, 0, (int16_t)(width < SCREEN_WIDTH ? width : SCREEN_WIDTH), HEIGHT},
               game.shell.highlight);
    for (int32_t quarter = 1; quarter <= 4; quarter++)
        video_fill((struct rect){(int16_t)(BUDGET * quarter / 4), 0, 1, HEIGHT + 1},
                   game.shell.text);
}

void stats_draw_meter(void)
{
    if (!stats.meter)
        return;
    video_overlay(draw_meter, OVERLAY_UNTIL_PRESENT);
    video_remove_overlays(); /* so that a notice is drawn again, over it */
}

void stats_stop(void)
{
    stats.ticks = platform_ticks() - stats.first_tick;
}

void stats_print(void)
{
    char text[256];
    format_text(text, sizeof text,
                "stats: %u frames, %u drawn, %u ticks\n"
                "stats: mean %u us, worst %u us at frame %u\n"
                "stats: %u video bytes a frame, %u far bytes of %d\n",
                stats.frames, stats.drawn, stats.ticks, microseconds(mean(stats.time, stats.timed)),
                microseconds(stats.worst), stats.worst_frame, mean(stats.video_bytes, stats.drawn),
                far_most_used(), FAR_ARENA_SIZE);
    if (stats.wanted)
        platform_print(text, false);
}
