#include "model/sound_card.h"

#include "platform/mixing.h"
#include "platform/sound.h"
#include "platform/system.h"

/* Peak levels, of a full scale of 1. They leave room for all three at once. */
static const double samples_level = 0.6;
static const double music_level = 1.0;
static const double speaker_level = 0.1;

static struct card {
    void (*tick)(void);
    uint64_t until_tick; /* in units of 1 / (PIT_HZ * SOUND_CARD_RATE) s */

    bool (*fill)(uint8_t samples[MIXER_BLOCK]);
    uint32_t rate;
    uint8_t block[MIXER_BLOCK];
    size_t block_left;
    double recent[4]; /* the samples around the present moment */
    uint32_t between; /* how far past the second, of SOUND_CARD_RATE */

    int16_t (*next_opl_sample)(void);
    double music_offset;

    double speaker_step; /* cycles a sample; 0 when it is silent */
    double speaker_phase;
    double speaker_gain;
    double speaker_cone; /* where the cone has got to */
} card;

void sound_card_start(void (*tick)(void))
{
    card = (struct card){.tick = tick, .speaker_gain = 1};
}

bool platform_start_samples(bool (*fill)(uint8_t samples[MIXER_BLOCK]), uint32_t rate)
{
    platform_audio_lock();
    card.fill = fill;
    card.rate = rate;
    platform_audio_unlock();
    return card.tick != 0;
}

bool sound_card_attach_opl(int16_t (*next_sample)(void))
{
    platform_audio_lock();
    card.next_opl_sample = next_sample;
    platform_audio_unlock();
    return card.tick != 0;
}

void platform_speaker(uint16_t divisor)
{
    card.speaker_step = divisor ? (double)PIT_HZ / divisor / SOUND_CARD_RATE : 0;
    if (card.speaker_step >= 0.5)
        card.speaker_step = 0; /* past hearing */
}

void platform_speaker_gain(uint32_t gain)
{
    card.speaker_gain = (double)gain / GAIN_FULL;
}

/* A Catmull-Rom curve through the mixer's samples. */
static double next_sample(void)
{
    double *at = card.recent;
    card.between += card.rate;
    if (card.between >= SOUND_CARD_RATE) {
        card.between -= SOUND_CARD_RATE;
        if (!card.block_left) {
            card.fill(card.block);
            card.block_left = MIXER_BLOCK;
        }
        __builtin_memmove(at, at + 1, 3 * sizeof *at);
        at[3] = card.block[MIXER_BLOCK - card.block_left--] / 128.0 - 1;
    }
    double t = (double)card.between / SOUND_CARD_RATE;
    return at[1] + t / 2 *
                       (at[2] - at[0] +
                        t * (2 * at[0] - 5 * at[1] + 4 * at[2] - at[3] +
                             t * (3 * (at[1] - at[2]) + at[3] - at[0])));
}

/* The OPL2's one-sided waveforms have a steady part, which a card's output capacitor removes. */
static double next_music(void)
{
    const double settling = 0.001; /* about 7 Hz */
    int16_t sample = card.next_opl_sample();
    card.music_offset += (sample - card.music_offset) * settling;
    return (sample - card.music_offset) / 32768;
}

static double square(double value)
{
    return value * value;
}

/* For a phase below 2. */
static double wrap(double phase)
{
    return phase < 1 ? phase : phase - 1;
}

/* What rounds off a rising edge at phase 0, so that the square wave does not alias (polyBLEP). */
static double edge_correction(double phase, double step)
{
    if (phase < step)
        return -square(1 - phase / step);
    return phase > 1 - step ? square(1 + (phase - 1) / step) : 0;
}

/* A small cone can't follow the top octaves, which also takes the harshness off. */
static double next_speaker(void)
{
    const double follow = 0.55;
    double step = card.speaker_step;
    double phase = card.speaker_phase = wrap(card.speaker_phase + step);
    double drive = step > 0 ? (phase < 0.5 ? 1 : -1) + edge_correction(phase, step) -
                                  edge_correction(wrap(phase + 0.5), step)
                            : 0;
    card.speaker_cone += (drive * card.speaker_gain - card.speaker_cone) * follow;
    return card.speaker_cone;
}

void sound_card_render(int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (card.until_tick < PIT_HZ) {
            card.tick();
            card.until_tick += (uint64_t)TICK_DIVISOR * SOUND_CARD_RATE;
        }
        card.until_tick -= PIT_HZ;
        double sum = (card.fill ? next_sample() * samples_level : 0) +
                     (card.next_opl_sample ? next_music() * music_level : 0) +
                     next_speaker() * speaker_level;
        sum = (sum < -1 ? -1 : sum > 1 ? 1 : sum) * INT16_MAX;
        samples[i] = (int16_t)(sum < 0 ? sum - 0.5 : sum + 0.5);
    }
}
