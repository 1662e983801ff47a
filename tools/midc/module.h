/* A tracker's module as libxmp plays it: its samples, and what each channel does in each frame. */
#ifndef MIDC_MODULE_H
#define MIDC_MODULE_H

#include "common/job.h"

enum { MODULE_CHANNEL_LIMIT = 64, MODULE_MINUTE_LIMIT = 30, READING_VOLUME_FULL = 128 };

/* A sample with one of its loops. A position in it counts on from its start, and never wraps. */
struct waveform {
    const float *points; /* from -1 to 1 */
    uint32_t size;
    uint32_t first_run; /* how many points play before the loop first turns */
    uint32_t loop_start;
    uint32_t loop_length; /* 0 for none */
    bool to_and_fro;
    bool turns_early; /* to and fro, it plays its last point only once, as Impulse Tracker does */
};

struct tracker_sample {
    struct waveform plain;
    bool has_sustain_loop;
    struct waveform held; /* with that loop */
};

/* A channel at a frame's start. */
struct reading {
    uint32_t point;  /* of the sample */
    uint32_t period; /* the Amiga's, times 4096 */
    uint8_t channel;
    uint8_t sample;
    uint8_t volume;
    bool is_background; /* a note that goes on after its channel has started another */
    bool has_new_note;  /* in the pattern; it need not start the sample again */
};

struct frame {
    double seconds;
    double mixed_seconds; /* what libxmp moved its samples by: a whole number of its own */
    size_t first_reading;
    size_t reading_count;
};

/* The frames are one whole pass, and then the loop once more, as it sounds after a repeat. */
struct module {
    const char *path;
    size_t file_size;
    uint32_t subsongs; /* how many it has */
    bool has_filter;   /* a note uses Impulse Tracker's, which libxmp does not report */
    LIST(struct tracker_sample) samples;
    LIST(struct frame) frames;
    LIST(struct reading) readings;
    size_t loop_frame;
    size_t pass_frames;
};

/* The loop's length, there and back if it runs to and fro; or 0 for no loop. */
static inline uint32_t waveform_period(const struct waveform *waveform)
{
    return waveform->to_and_fro && waveform->loop_length
               ? 2 * waveform->loop_length - waveform->turns_early
               : waveform->loop_length;
}

/* The position from which it repeats. */
static inline uint32_t waveform_repeat_start(const struct waveform *waveform)
{
    return waveform->first_run == waveform->loop_start + waveform->loop_length
               ? waveform->loop_start
               : waveform->first_run;
}

/* Which point plays at a position. With no loop, that may be past the last. */
static inline uint64_t waveform_point(const struct waveform *waveform, uint64_t position)
{
    uint64_t period = waveform_period(waveform);
    if (position < waveform->first_run || !period)
        return position;
    uint64_t phase = (position - waveform->first_run) % period + waveform->turns_early;
    if (waveform->to_and_fro)
        phase = phase < waveform->loop_length ? waveform->loop_length - 1 - phase
                                              : phase - waveform->loop_length;
    return waveform->loop_start + phase;
}

#endif
