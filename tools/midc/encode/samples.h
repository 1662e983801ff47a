/* The samples that a module's payload stores: what is heard of each waveform, at rates that suit
 * the pitches at which it is heard.
 *
 * * The mixer takes the nearest point, with no filter. So a waveform is stored apart for each
 * octave that would alias, without what the mixer can't play there. And its rate puts its
 * commonest pitch on a whole step, where the nearest point is the right one.
 *
 * That costs no more than an eighth of the samples' size plus 12 KB, and stops at 1.4 times the
 * file's size. */
#ifndef MIDC_ENCODE_SAMPLES_H
#define MIDC_ENCODE_SAMPLES_H

#include "midc/perform/performance.h"

struct stored_sample {
    const struct waveform *waveform;
    /* What is heard of it. */
    double weight;
    double common_hertz;
    double mean_hertz;
    double top_hertz;
    double reach;      /* the furthest position */
    int32_t fine_tune; /* how far the commonest pitch is past a semitone */
    bool has_one_pitch;
    /* How it is stored. */
    uint32_t step; /* at the commonest pitch; 0 keeps the waveform's own, slower rate */
    double ratio;  /* of stored points to the waveform's */
    double cutoff;
    uint32_t size;
    uint32_t loop_length;
    uint32_t overrun; /* more of the loop, after the size */
};

struct stored_samples {
    LIST(struct stored_sample) list;
    uint32_t *of_note; /* the index of each note's */
    double rate;
};

/* As small as they can be with all that `rate` can hold. With `splits`, a waveform may be stored
 * for several octaves. */
struct stored_samples samples_choose(struct arena *arena, const struct performance *performance,
                                     double rate, bool splits);

size_t samples_size(const struct stored_samples *samples);

/* Spends up to `spare` more bytes on finer steps, for the samples that are heard most. */
void samples_refine(struct stored_samples *samples, size_t spare);

/* Where a position of the waveform is in the stored sample. */
uint32_t sample_offset(const struct stored_sample *sample, uint32_t position);

/* Appends the points, made as loud as 8 bits allow. Returns the gain that undoes that. */
double sample_store(struct buffer *payload, const struct stored_sample *sample);

#endif
