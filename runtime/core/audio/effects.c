/* The sounds of dosbake/sound.h. */
#include "core/audio/audio.h"
#include "core/audio/mixer.h"
#include "core/audio/recording.h"
#include "core/audio/voice.h"
#include "core/files/pak.h"
#include "dosbake/numbers.h"
#include "dosbake/sound.h"

struct effect {
    uint32_t serial; /* 0 when it is free */
    struct voice voice;
    uint8_t priority;
    uint8_t own_volume;
    uint8_t volume; /* with its own */
};

static struct effect effects[SOUND_VOICES];
static uint32_t last_serial;
static uint32_t overall_gain = GAIN_FULL;
static bool has_device;

static void set_volume(struct effect *effect, uint8_t volume)
{
    effect->volume = (uint8_t)(effect->own_volume * audio_gain(volume) / GAIN_FULL);
}

static struct effect prepare(uint16_t part)
{
    struct far_region region = pak_loaded(part, SOUND_PART_KIND);
    struct sound_header sound = recording_header(part, region, region.size);
    return (struct effect){
        .voice = {.region = region,
                  .position = SOUND_HEADER_LEN,
                  .end = SOUND_HEADER_LEN + (sound.loop_end ? sound.loop_end : sound.length),
                  .loop_length = sound.loop_end ? sound.loop_end - sound.loop_start : 0,
                  .step = recording_step(&sound)},
        .priority = sound.priority,
        .own_volume = sound.volume};
}

static struct effect *choose_place(uint8_t priority)
{
    struct effect *weakest = effects;
    for (struct effect *effect = effects; effect != effects + SOUND_VOICES; effect++) {
        if (!effect->serial)
            return effect;
        if (effect->priority < weakest->priority ||
            (effect->priority == weakest->priority && effect->serial < weakest->serial))
            weakest = effect;
    }
    return weakest->priority <= priority ? weakest : 0;
}

struct sound sound_play(uint16_t part, uint8_t volume)
{
    struct effect fresh = prepare(part);
    set_volume(&fresh, volume);
    platform_audio_lock();
    struct effect *effect = has_device ? choose_place(fresh.priority) : 0;
    if (effect) {
        fresh.serial = ++last_serial;
        *effect = fresh;
    }
    platform_audio_unlock();
    return (struct sound){fresh.serial};
}

/* Takes the lock, for the caller to release. */
static struct effect *lock_effect_of(struct sound sound)
{
    platform_audio_lock();
    for (struct effect *effect = effects; sound.serial && effect != effects + SOUND_VOICES;
         effect++)
        if (effect->serial == sound.serial)
            return effect;
    return 0;
}

void sound_set_volume(struct sound sound, uint8_t volume)
{
    struct effect *effect = lock_effect_of(sound);
    if (effect)
        set_volume(effect, volume);
    platform_audio_unlock();
}

void sound_set_overall_volume(uint8_t volume)
{
    platform_audio_lock();
    overall_gain = audio_gain(volume);
    platform_audio_unlock();
}

void sound_stop(struct sound sound)
{
    struct effect *effect = lock_effect_of(sound);
    if (effect)
        effect->serial = 0;
    platform_audio_unlock();
}

bool sound_has_ended(struct sound sound)
{
    bool ended = !lock_effect_of(sound);
    platform_audio_unlock();
    return ended;
}

static void forget(struct far_mark mark)
{
    for (struct effect *effect = effects; effect != effects + SOUND_VOICES; effect++)
        if (effect->voice.region.paragraph >= mark.paragraph)
            effect->serial = 0;
}

/* A triangle wave that dies away, and starts about as loud as a game's sounds. */
static void mix_beep(uint32_t ticks_left)
{
    static uint16_t phase;
    int32_t gain = (int32_t)(audio_scale(CHANNEL_SOUND, GAIN_FULL) * ticks_left);
    uint32_t step = TRIAL_HZ * UNIT_STEP / mixer_rate();
    mix_sum *sums = mixer_sums(GAIN_FULL);
    for (int32_t i = 0; i < MIXER_BLOCK; i++, phase = (uint16_t)(phase + step))
        sums[i] += (magnitude(phase - UNIT_STEP / 2) - UNIT_STEP / 4) * gain / 2048;
}

static void mix(struct mutes mutes)
{
    if (mutes.trial_ticks[CHANNEL_SOUND] && !mutes.sound)
        mix_beep(mutes.trial_ticks[CHANNEL_SOUND]);
    if (mutes.paused)
        return;
    for (struct effect *effect = effects; effect != effects + SOUND_VOICES; effect++) {
        if (!effect->serial)
            continue;
        uint32_t gain =
            mutes.sound ? 0
                        : audio_scale(CHANNEL_SOUND, effect->volume * overall_gain / VOLUME_FULL);
        voice_mix_recording(&effect->voice, mixer_sums(gain), MIXER_BLOCK, gain);
        if (effect->voice.position >= effect->voice.end)
            effect->serial = 0;
    }
}

static void start(void)
{
    has_device = mixer_start();
}

const struct audio_player effects_player = {.start = start, .mix = mix, .forget = forget};
