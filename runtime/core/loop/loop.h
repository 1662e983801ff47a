/* A game's run, as a back end drives it:
 *
 *     runtime_start(argc, argv);
 *     for (struct step step; !(step = runtime_step()).is_last;)
 *         show the screen if step.drew, then wait as step.wait says;
 *     runtime_finish();
 *
 * A step never waits. One that comes early does no harm, and asks for the same wait again. */
#ifndef CORE_LOOP_H
#define CORE_LOOP_H

#include <stdbool.h>
#include <stdint.h>

enum wait {
    WAIT_NOT,
    WAIT_FOR_TICK,    /* `until` */
    WAIT_FOR_RETRACE, /* or for `until`: the next step writes to video memory and the palette */
    WAIT_FOR_PACKET,  /* or for the next tick */
};

struct step {
    enum wait wait;
    uint32_t until; /* as `platform_ticks` counts */
    bool drew;      /* video memory or the palette has changed */
    bool is_last;
};

/* Reads the command line, checks every input, and starts the platform and the game. */
void runtime_start(int argc, char **argv);

struct step runtime_step(void);

/* Completes the run's files, prints its result, and ends with `platform_exit`. */
_Noreturn void runtime_finish(void);

/* The rest is for a game under `make watch`. */

/* Before `runtime_start`. The run changes no score or saved game, and writes out its recording
 * before each update. */
void runtime_set_watched(void);

struct progress {
    uint32_t frames;     /* that are complete */
    bool is_catching_up; /* with the replay of --resume; or it was stopped before it had */
    bool is_in_panel;
    bool is_in_play; /* by a person, alone: so a loss of focus would pause the game */
};
struct progress runtime_progress(void);

/* In place of a step: takes events, and runs no frame. */
struct step runtime_stand_still(void);

#endif
