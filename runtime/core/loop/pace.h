/* Keeps frames in step with the timer. A machine that is behind skips draws, never updates. */
#ifndef CORE_PACE_H
#define CORE_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* Past this many ticks behind, the game slows down instead; and it draws at least this often. */
enum { PACE_PATIENCE = 18 };

/* A draw is skipped only from this many ticks behind. A wait for the retrace can last until the
 * next frame is due, so a burst of sound interrupts can make even a light frame a little late. */
enum { PACE_GRACE = 1 };

struct pace {
    uint32_t ticks_per_frame;
    uint32_t due;       /* the tick at which the next update should start */
    uint32_t last_draw; /* a tick */
};

/* Forgives all lateness, as after a load: the next update is due now. */
void pace_restart(struct pace *pace, uint32_t now);

/* Call it after each update. Returns whether there is time to draw. */
bool pace_frame(struct pace *pace, uint32_t now);

#endif
