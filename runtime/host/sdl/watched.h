/* A game under `make watch` has no window. The watcher (tools/watch) keeps that, and starts the
 * game with a socket. It sends each `struct event` down the socket, and the game sends reports
 * back. */
#ifndef HOST_WATCHED_H
#define HOST_WATCHED_H

#include "core/input/key_names.h"
#include "core/loop/loop.h"
#include "host/sdl/devices.h"

/* The variable of the environment that tells the game, and its values. A game that is held stands
 * still, with nothing over its picture, until a key or a button is pressed. */
#define WATCH_VARIABLE "DOSBAKE_WATCH"
#define WATCH_HELD "held"
#define WATCH_RUNNING "running"

enum { WATCH_SOCKET = 3, WATCH_TITLE_SIZE = 128 };

struct watch_status {
    uint32_t frames;   /* that are complete */
    bool stands_still; /* it is held, or under a panel */
    bool is_typing;
    uint8_t ticks_per_frame;
    char title[WATCH_TITLE_SIZE];
};

/* The first comes when the game has caught up. One ends after `status` if the picture is the same.
 */
struct watch_report {
    struct watch_status status;
    struct picture picture;
};

/* Whether the event means that the player is back. The desktop's own keys, as in Alt+Tab, don't. */
static inline bool watch_is_press(const struct event *event)
{
    enum { ALT = 0x38, LEFT_WINDOWS = 0xE05B, RIGHT_WINDOWS = 0xE05C };
    uint16_t key = event->key;
    if (event->kind == EVENT_KEY)
        return event->down && (uint8_t)key != ALT && key != KEY_CODE_TAB && key != LEFT_WINDOWS &&
               key != RIGHT_WINDOWS;
    return event->buttons || (event->kind == EVENT_JOYSTICK && (event->x || event->y));
}

/* The game's side. */

extern bool is_watched;

/* Before `runtime_start`: sets `is_watched`. */
void watched_start(void);

/* In place of `runtime_step`. */
struct step watched_step(void);

/* For `platform_poll`: the watcher's events. */
void watched_poll(void (*receive)(const struct event *event));

#endif
