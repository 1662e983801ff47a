/* The window, which outlasts each run of the game: its last picture, and a message over that. */
#ifndef WATCH_SCREEN_H
#define WATCH_SCREEN_H

#include "host/sdl/watched.h"

/* Opens the window, unless it is open. */
void screen_open(const char *title, uint8_t ticks_per_frame);

void screen_set_picture(const struct picture *fresh);

/* Paints, if anything has changed. `message` may have several lines, or be "". */
void screen_refresh(const char *title, const char *message);

void screen_close(void);

#endif
