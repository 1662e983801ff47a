#include "host/sdl/watched.h"

#include "core/audio/audio.h"
#include "dosbake/game.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { QUEUE_SIZE = 64 };

bool is_watched;

static volatile sig_atomic_t quitting;
static bool is_held;
static struct event queue[QUEUE_SIZE];
static size_t queued;

static void quit(int number)
{
    (void)number;
    quitting = true;
}

/* SDL's handlers would go before the run's files are finished, and Ctrl-C brings two signals: its
 * own, and the watcher's. */
void watched_start(void)
{
    const char *value = getenv(WATCH_VARIABLE);
    is_watched = value != NULL;
    is_held = value && strcmp(value, WATCH_HELD) == 0;
    if (!is_watched)
        return;
    signal(SIGINT, quit);
    signal(SIGTERM, quit);
    runtime_set_watched();
}

/* A loss of focus holds the game instead of pausing it, since a panel would hide the change. */
static void take_events(void)
{
    struct progress progress = runtime_progress();
    struct event event;
    while (!progress.is_catching_up && queued < QUEUE_SIZE &&
           recv(WATCH_SOCKET, &event, sizeof event, MSG_DONTWAIT) == sizeof event) {
        bool was_held = is_held;
        if (event.kind == EVENT_UNFOCUSED)
            is_held |= progress.is_in_play && !progress.is_in_panel;
        else
            queue[queued++] = event;
        is_held &= !watch_is_press(&event);
        if (is_held != was_held)
            audio_pause(is_held);
    }
}

void watched_poll(void (*receive)(const struct event *event))
{
    for (size_t i = 0; i < queued; i++)
        receive(&queue[i]);
    queued = 0;
    if (quitting)
        receive(&(struct event){.kind = EVENT_QUIT});
}

static void report(bool drew)
{
    static struct watch_report last;
    struct progress progress = runtime_progress();
    struct watch_status *status = &last.status;
    bool stands_still = is_held || progress.is_in_panel;
    if (progress.is_catching_up ||
        (!drew && status->ticks_per_frame && status->frames == progress.frames &&
         status->stands_still == stands_still))
        return;
    *status = (struct watch_status){progress.frames, stands_still, SDL_IsTextInputActive(),
                                    game.ticks_per_frame, ""};
    snprintf(status->title, sizeof status->title, "%s", game.title);
    if (drew)
        picture_take(&last.picture);
    TEMP_FAILURE_RETRY(send(WATCH_SOCKET, &last, drew ? sizeof last : sizeof *status, 0));
}

/* Events wait in the socket until the game has caught up. The report before a step says that a
 * frame may have begun, in case the step never ends. */
struct step watched_step(void)
{
    take_events();
    report(false);
    struct step step = is_held ? runtime_stand_still() : runtime_step();
    take_events();
    if (is_held)
        audio_pause(true); /* again, since catching up ends with the sound on */
    report(step.drew);
    return step;
}
