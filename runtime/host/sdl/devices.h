/* The parts that platform.c starts and stops. Each stop is safe without its start. */
#ifndef HOST_DEVICES_H
#define HOST_DEVICES_H

#include "dosbake/video.h"
#include "platform/events.h"
#include "platform/screen.h"
#include "platform/system.h"

#include <SDL.h>

void clock_sleep_until(uint32_t tick);

void window_start(const struct platform_setup *setup);
void window_stop(void);

/* What a VGA would be showing. */
struct picture {
    uint8_t palette[PALETTE_SIZE];
    uint8_t indices[SCREEN_WIDTH * SCREEN_HEIGHT];
};
void picture_take(struct picture *picture); /* from video memory */

void window_show(void); /* that picture; waits for the display, where that costs no frame */

/* For showing another picture, and drawing over it. The renderer is NULL with no window. */
void window_paint(const struct picture *picture);
SDL_Renderer *window_renderer(void);

void window_poll(void (*receive)(const struct event *event));
void window_toggle_full_screen(void);

/* The screen pixel under a point of a mouse event; it may be off the screen. */
SDL_Point window_pixel_at(int32_t x, int32_t y);

void audio_device_stop(void);

/* Game controllers, which may come and go. */
void controllers_start(void);
void controllers_take(const SDL_Event *from, void (*receive)(const struct event *event));

#endif
