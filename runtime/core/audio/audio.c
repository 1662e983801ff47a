#include "core/audio/audio.h"

#include "core/base/memory.h"
#include "dosbake/game.h"
#include "dosbake/sound.h"
#include "platform/mixing.h"
#include "platform/sound.h"
#include "platform/system.h"

#pragma weak effects_player
#pragma weak music_player
#pragma weak speaker_player
static const struct audio_player *const players[] = {&music_player, &speaker_player,
                                                     &effects_player};
enum { PLAYER_COUNT = sizeof players / sizeof players[0] };

static struct mutes mutes;
static uint8_t levels[CHANNEL_COUNT] = {LEVEL_FULL, LEVEL_FULL};

static void tick(void)
{
    for (int32_t i = 0; i < CHANNEL_COUNT; i++)
        if (mutes.trial_ticks[i])
            mutes.trial_ticks[i]--;
    for (int32_t i = 0; i < PLAYER_COUNT; i++)
        if (players[i] && players[i]->tick)
            players[i]->tick();
}

void audio_mix(void)
{
    if (&music_player)
        music_player.mix(mutes);
    if (&effects_player)
        effects_player.mix(mutes);
}

uint32_t audio_gain(uint8_t volume)
{
    return volume < VOLUME_FULL ? volume * (uint32_t)(GAIN_FULL / VOLUME_FULL) : GAIN_FULL;
}

static void forget(struct far_mark mark)
{
    platform_audio_lock();
    for (int32_t i = 0; i < PLAYER_COUNT; i++)
        if (players[i] && players[i]->forget)
            players[i]->forget(mark);
    platform_audio_unlock();
}

void audio_start(void)
{
    static struct far_watcher watcher = {.forget = forget};
    bool started = false;
    far_watch(&watcher);
    for (int32_t i = 0; i < PLAYER_COUNT; i++) {
        if (!players[i])
            continue;
        if (!started)
            platform_start_sound(tick);
        started = true;
        if (players[i]->start)
            players[i]->start();
    }
}

struct mutes audio_mutes(void)
{
    return mutes;
}

static bool set(bool *flag, bool value)
{
    platform_audio_lock();
    *flag = value;
    platform_audio_unlock();
    return value;
}

bool audio_toggle_sound(void)
{
    return !set(&mutes.sound, !mutes.sound);
}

bool audio_toggle_music(void)
{
    return !set(&mutes.music, !mutes.music);
}

static bool *mute_of(enum channel channel)
{
    return channel == CHANNEL_SOUND ? &mutes.sound : &mutes.music;
}

struct loudness audio_loudness(enum channel channel)
{
    return (struct loudness){levels[channel], *mute_of(channel)};
}

void audio_set_loudness(enum channel channel, struct loudness loudness)
{
    platform_audio_lock();
    levels[channel] = loudness.level;
    *mute_of(channel) = loudness.is_muted;
    platform_audio_unlock();
}

/* The ear hears ratios, so the steps are of about 2.5 dB, and wider at the quiet end. */
uint32_t audio_scale(enum channel channel, uint32_t gain)
{
    static const uint16_t gains[LEVEL_FULL] = {14, 23, 34, 46, 61, 81, 108, 144, 192, GAIN_FULL};
    return (gain * gains[levels[channel] - 1] + GAIN_FULL - 1) / GAIN_FULL;
}

bool audio_has_player(enum channel channel)
{
    return (channel == CHANNEL_SOUND ? &effects_player : &music_player) != 0;
}

bool audio_uses(enum channel channel)
{
    return audio_has_player(channel) || &speaker_player;
}

bool audio_has_levels(enum channel channel)
{
    return audio_has_player(channel) || platform_can.scale_speaker;
}

void audio_try(enum channel channel)
{
    platform_audio_lock();
    mutes.trial_ticks[!channel] = 0;
    mutes.trial_ticks[channel] = channel == CHANNEL_SOUND ? TRIAL_BEEP_TICKS : TRIAL_MUSIC_TICKS;
    platform_audio_unlock();
}

void audio_skip(uint32_t ticks)
{
    static uint32_t unmixed; /* samples, times PIT_HZ */
    uint32_t rate = game.pak.mixer_rate == MIXER_RATE_HIGH ? MIXER_RATE_HIGH : MIXER_RATE;
    while (ticks--) {
        platform_audio_lock();
        struct mutes before = mutes;
        mutes = (struct mutes){.sound = true, .music = true};
        tick();
        for (unmixed += rate * TICK_DIVISOR; unmixed >= MIXER_BLOCK * PIT_HZ;
             unmixed -= MIXER_BLOCK * PIT_HZ)
            audio_mix();
        mutes = before;
        platform_audio_unlock();
    }
}

void audio_pause(bool paused)
{
    set(&mutes.paused, paused);
}
