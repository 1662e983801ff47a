/* What frames cost: the figures of --stats, and the meter on the screen. */
#ifndef CORE_STATS_H
#define CORE_STATS_H

#include <stdbool.h>
#include <stdint.h>

/* With `wanted` false, the clock is read only while the meter is on. */
void stats_start(bool wanted, uint32_t first_frame);

/* A frame's time is what passes between these two, which may be called more than once in it. */
void stats_resume(void);
void stats_suspend(void);

/* A frame that loaded from the pak is counted, but not timed. The means are of drawn frames: a
 * skipped draw must not make an overloaded game look cheap. */
void stats_end_frame(bool drawn, bool loaded, uint32_t video_bytes);

void stats_toggle_meter(void);

/* After each present: a bar along the top, on which a frame's whole budget is 256 pixels. */
void stats_draw_meter(void);

void stats_stop(void);
void stats_print(void);

#endif
