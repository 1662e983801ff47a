#include "midc/encode/samples.h"

#include "formats/module.h"
#include "midc/encode/resample.h"
#include "platform/sound.h"

#include <math.h>
#include <stdlib.h>

enum {
    BAND_LIMIT = 4, /* so that 256 samples give no more than MODULE_SAMPLE_LIMIT */
    STEP_LIMIT = 4,
    FASTEST_STEP = 15, /* within the mixer's limit */
    LEAST_LOOP = 24,   /* stored points, so that a whole number of them is near the ratio */
};

/* Sorts the soundings into samples, and each sample's into pitches. */
struct use {
    const struct waveform *waveform;
    uint32_t band;
    const struct sounding *sounding;
    double seconds;
};

static int in_order(const void *left, const void *right)
{
    const struct use *a = left;
    const struct use *b = right;
    if (a->waveform != b->waveform)
        return a->waveform < b->waveform ? -1 : 1;
    if (a->band != b->band)
        return a->band < b->band ? -1 : 1;
    if (a->sounding->pitch != b->sounding->pitch)
        return a->sounding->pitch < b->sounding->pitch ? -1 : 1;
    return a->sounding < b->sounding ? -1 : 1;
}

/* For each note, the octaves by which its mean pitch is too fast for the mixer. */
static uint32_t *find_bands(struct arena *arena, const struct performance *performance, double rate)
{
    struct mean {
        double sum;
        double weight;
    } *means = ARENA_NEW(arena, struct mean, performance->notes.count);
    uint32_t *bands = ARENA_NEW(arena, uint32_t, performance->notes.count);
    for (size_t i = 0; i < performance->soundings.count; i++) {
        const struct sounding *sounding = &performance->soundings.items[i];
        means[sounding->note].sum += sounding->pitch * sounding->volume;
        means[sounding->note].weight += sounding->volume;
    }
    for (size_t i = 0; i < performance->notes.count; i++)
        bands[i] = (uint32_t)fmin(
            fmax(round(log2(hertz_of(means[i].sum / means[i].weight) / rate)), 0), BAND_LIMIT - 1);
    return bands;
}

/* The end of all that is within 8 bits of the loudest point, or INFINITY if its loop has any. */
static double audible_end(const struct waveform *waveform)
{
    float peak = 0;
    for (uint32_t i = 0; i < waveform->size; i++)
        peak = fmaxf(peak, fabsf(waveform->points[i]));
    float least = peak / UINT8_MAX;
    for (uint32_t i = 0; i < waveform->loop_length; i++)
        if (fabsf(waveform->points[waveform->loop_start + i]) > least)
            return INFINITY;
    uint32_t end = waveform->first_run;
    while (end && fabsf(waveform->points[end - 1]) <= least)
        end--;
    return end;
}

/* `uses` are one sample's, in order. */
static struct stored_sample measure(const struct use *uses, size_t count)
{
    struct stored_sample sample = {.waveform = uses->waveform};
    double pitch_weight = 0;
    double best_weight = 0;
    double pitch_sum = 0;
    for (size_t i = 0; i < count; i++) {
        const struct sounding *sounding = uses[i].sounding;
        double weight = sounding->volume * uses[i].seconds;
        double hertz = hertz_of(sounding->pitch);
        pitch_weight =
            weight + (i && uses[i - 1].sounding->pitch == sounding->pitch ? pitch_weight : 0);
        if (pitch_weight > best_weight) {
            best_weight = pitch_weight;
            sample.common_hertz = hertz;
            sample.fine_tune = sounding->pitch % MODULE_SEMITONE;
        }
        sample.weight += weight;
        pitch_sum += sounding->pitch * weight;
        /* libxmp's frames are a little shorter than the true ones. */
        sample.reach =
            fmax(sample.reach, (sounding->position + hertz * uses[i].seconds) * 1.01 + 1);
        sample.top_hertz = hertz;
    }
    sample.mean_hertz = hertz_of(pitch_sum / sample.weight);
    sample.has_one_pitch = best_weight > sample.weight * 0.95;
    sample.reach = fmin(sample.reach, audible_end(sample.waveform));
    return sample;
}

/* A loop must stay whole, so it bends the ratio a little; a short one is stored several times. It
 * starts late enough that the filter has left behind what comes before it. Its overrun lasts for a
 * block of the mixer at all but the highest pitches. */
static void fit_loop(struct stored_sample *sample, double rate)
{
    const struct waveform *waveform = sample->waveform;
    double period = waveform_period(waveform);
    double length = period * ceil(LEAST_LOOP / sample->ratio / period);
    double start = waveform_repeat_start(waveform);
    sample->loop_length = (uint32_t)fmax(round(length * sample->ratio), 1);
    sample->ratio = sample->loop_length / length;
    if (start > 0 && (sample->ratio != 1 || sample->cutoff != 1))
        start += resample_reach(sample->cutoff);
    sample->size = (uint32_t)ceil(start * sample->ratio) + sample->loop_length;
    double usual_hertz = fmin(sample->top_hertz, sample->mean_hertz * 1.5);
    sample->overrun =
        (uint32_t)fmin(MIXER_BLOCK * usual_hertz * sample->ratio / rate + 2, UINT16_MAX);
}

static void set_step(struct stored_sample *sample, uint32_t step, double rate)
{
    const struct waveform *waveform = sample->waveform;
    sample->step = step;
    sample->ratio = fmin(step ? step * rate / sample->common_hertz : 1,
                         FASTEST_STEP * rate / sample->top_hertz);
    sample->cutoff = fmin(fmin(rate / sample->mean_hertz, sample->ratio), 1);
    sample->loop_length = sample->overrun = 0;
    if (waveform->loop_length &&
        sample->reach > waveform_repeat_start(waveform) + waveform_period(waveform))
        fit_loop(sample, rate);
    else
        sample->size = (uint32_t)fmax(ceil(sample->reach * sample->ratio), 1);
}

struct stored_samples samples_choose(struct arena *arena, const struct performance *performance,
                                     double rate, bool splits)
{
    struct stored_samples samples = {
        .of_note = ARENA_NEW(arena, uint32_t, performance->notes.count), .rate = rate};
    const uint32_t *bands = splits ? find_bands(arena, performance, rate) : NULL;
    struct use *uses = ARENA_NEW(arena, struct use, performance->soundings.count);
    size_t count = 0;
    for (size_t i = 0, frame = 0; i < performance->soundings.count; i++) {
        const struct sounding *sounding = &performance->soundings.items[i];
        while (i >= performance->frame_starts[frame + 1])
            frame++;
        if (sounding->voice != NO_VOICE)
            uses[count++] = (struct use){performance->notes.items[sounding->note].waveform,
                                         bands ? bands[sounding->note] : 0, sounding,
                                         performance->module->frames.items[frame].seconds};
    }
    qsort(uses, count, sizeof *uses, in_order);
    for (size_t first = 0, end = 0; first < count; first = end) {
        for (; end < count && uses[end].waveform == uses[first].waveform &&
               uses[end].band == uses[first].band;
             end++)
            samples.of_note[uses[end].sounding->note] = (uint32_t)samples.list.count;
        struct stored_sample sample = measure(uses + first, end - first);
        set_step(&sample, sample.common_hertz > rate, rate);
        *LIST_ADD(arena, &samples.list) = sample;
    }
    arena_drop(arena, uses);
    return samples;
}

static uint32_t stored_size(const struct stored_sample *sample)
{
    return sample->size + sample->overrun;
}

size_t samples_size(const struct stored_samples *samples)
{
    size_t size = 0;
    for (size_t i = 0; i < samples->list.count; i++)
        size += stored_size(&samples->list.items[i]) + (size_t)MODULE_SAMPLE_LEN;
    return size;
}

/* The noise of the nearest point falls with the square of the step. */
void samples_refine(struct stored_samples *samples, size_t spare)
{
    for (;;) {
        struct stored_sample *best = NULL;
        struct stored_sample best_finer = {0};
        double best_gain = 0;
        for (size_t i = 0; i < samples->list.count; i++) {
            struct stored_sample *sample = &samples->list.items[i];
            struct stored_sample finer = *sample;
            if (sample->step >= (sample->has_one_pitch && !sample->loop_length ? 1 : STEP_LIMIT))
                continue;
            set_step(&finer, sample->step + 1, samples->rate);
            double cost = (double)stored_size(&finer) - stored_size(sample);
            double gain = sample->weight / (finer.step * finer.step) / fmax(cost, 1);
            if (cost >= 0 && cost <= (double)spare && gain > best_gain) {
                best = sample;
                best_finer = finer;
                best_gain = gain;
            }
        }
        if (!best)
            return;
        spare -= stored_size(&best_finer) - stored_size(best);
        *best = best_finer;
    }
}

uint32_t sample_offset(const struct stored_sample *sample, uint32_t position)
{
    double offset = floor(position * sample->ratio);
    double loop_start = sample->size - sample->loop_length;
    if (offset < sample->size)
        return (uint32_t)offset;
    return (uint32_t)(sample->loop_length
                          ? loop_start + fmod(offset - loop_start, sample->loop_length)
                          : sample->size);
}

double sample_store(struct buffer *payload, const struct stored_sample *sample)
{
    float *points = ARENA_NEW(payload->arena, float, sample->size);
    uint8_t *bytes = buffer_grow(payload, stored_size(sample));
    double peak = 0;
    resample(sample->waveform, sample->ratio, sample->cutoff, points, sample->size);
    for (uint32_t i = 0; i < sample->size; i++)
        peak = fmax(peak, fabsf(points[i]));
    for (uint32_t i = 0; peak > 0 && i < sample->size; i++)
        bytes[i] = (uint8_t)lround(points[i] / peak * INT8_MAX);
    for (uint32_t i = sample->size; i < stored_size(sample); i++)
        bytes[i] = bytes[i - sample->loop_length];
    arena_drop(payload->arena, points);
    return peak;
}
