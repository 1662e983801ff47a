/* A host program's life, and its clock. */
#include "dosbake/game.h"
#include "host/sdl/devices.h"
#include "host/sdl/watched.h"
#include "platform/files.h"
#include "platform/system.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const struct platform_abilities platform_can = {.run_headless = true, .scale_speaker = true};

static double started_at;

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double exact_ticks(void)
{
    return (seconds() - started_at) * PIT_HZ / TICK_DIVISOR;
}

static void quit_on_hang_up(int number)
{
    (void)number;
    raise(SIGTERM); /* which SDL turns into a quit event */
}

void platform_start(const struct platform_setup *setup)
{
    if (SDL_Init(SDL_INIT_EVENTS) != 0)
        fatal("cannot start SDL: %s", SDL_GetError());
    if (signal(SIGHUP, quit_on_hang_up) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
    /* These become failed writes, with a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (is_watched) {
        platform_typing(false);
    } else if (!setup->headless) {
        window_start(setup);
        controllers_start();
    }
    started_at = seconds();
}

void platform_poll(void (*receive)(const struct event *event))
{
    window_poll(receive);
    watched_poll(receive);
}

void platform_stop(void)
{
    audio_device_stop();
    window_stop();
    SDL_Quit();
}

void platform_exit(uint8_t status)
{
    platform_stop();
    for (int32_t file = 0; file < NEW_FILE_LIMIT; file++)
        platform_discard(file);
    if (fflush(stdout) != 0) {
        perror("<stdout>: error: cannot write");
        status = EXIT_FAILURE;
    }
    exit(status);
}

uint32_t platform_entropy(void)
{
    return (uint32_t)SDL_GetPerformanceCounter();
}

uint32_t platform_ticks(void)
{
    return (uint32_t)exact_ticks();
}

uint32_t platform_clock(void)
{
    return (uint32_t)(uint64_t)(exact_ticks() * TICK_DIVISOR);
}

void clock_sleep_until(uint32_t tick)
{
    for (double left; (left = tick - exact_ticks()) > 0;)
        SDL_Delay((uint32_t)(left * 1000 * TICK_DIVISOR / PIT_HZ) + 1);
}
