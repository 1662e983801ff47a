#include "dosbake/music.h"

#include "core/audio/audio.h"
#include "core/audio/music_kind.h"
#include "core/files/pak.h"
#include "formats/sound.h"
#include "platform/mixing.h"
#include "platform/sound.h"
#include "platform/system.h"

enum { FADE_FULL = 1 << 20, NO_GAIN = GAIN_FULL + 1 };

static bool has_device[MUSIC_KIND_COUNT];
static uint32_t volume_gain = GAIN_FULL;

static struct music {
    const struct music_kind *kind; /* NULL once it is stopped */
    uint16_t paragraph;
    bool playing;
    int32_t fade; /* up to FADE_FULL */
    int32_t fade_step;
    uint32_t sent_gain;
} music;

static void stop(void)
{
    if (music.kind && music.kind->stop)
        music.kind->stop();
    music = (struct music){0};
}

void music_stop(void)
{
    platform_audio_lock();
    stop();
    platform_audio_unlock();
}

static void forget(struct far_mark mark)
{
    if (music.paragraph >= mark.paragraph)
        stop();
}

/* What each tick must add to cover the distance in that time. */
static int32_t fade_step(int32_t distance, uint16_t milliseconds)
{
    int32_t ticks = milliseconds * (PIT_HZ / 1000) / TICK_DIVISOR;
    return distance / (ticks ? ticks : 1) + 1;
}

static uint32_t find_kind(uint16_t part)
{
    uint32_t part_kind = pak_loaded_kind(part);
    for (uint32_t i = 0; i < MUSIC_KIND_COUNT; i++)
        if (game.pak.music[i] && game.pak.music[i]->part_kind == part_kind)
            return i;
    fatal("%s is used as music, which it is not%s", pak_name(part),
          part_kind == SOUND_PART_KIND ? "; give it 'stream: true'" : "");
}

void music_fade_in(uint16_t part, bool loop, uint16_t milliseconds)
{
    uint32_t index = find_kind(part);
    const struct music_kind *kind = game.pak.music[index];
    struct far_region loaded = pak_loaded(part, kind->part_kind);
    music_stop();
    if (!has_device[index])
        return;
    kind->play(part, loaded, loop);
    platform_audio_lock();
    music = (struct music){.kind = kind,
                           .paragraph = loaded.paragraph,
                           .playing = true,
                           .fade = milliseconds ? 0 : FADE_FULL,
                           .fade_step = fade_step(FADE_FULL, milliseconds),
                           .sent_gain = NO_GAIN};
    platform_audio_unlock();
}

void music_play(uint16_t part, bool loop)
{
    music_fade_in(part, loop, 0);
}

void music_fade_out(uint16_t milliseconds)
{
    platform_audio_lock();
    int32_t step = -fade_step(music.fade, milliseconds);
    if (step < music.fade_step)
        music.fade_step = step;
    platform_audio_unlock();
}

void music_set_volume(uint8_t volume)
{
    platform_audio_lock();
    volume_gain = audio_gain(volume);
    platform_audio_unlock();
}

bool music_has_ended(void)
{
    platform_audio_lock();
    bool ended = !music.playing;
    platform_audio_unlock();
    return ended;
}

/* Rounded up, since a song on the AdLib would take a fade's start for a mute, and drop notes. */
static uint32_t gain_now(void)
{
    return audio_scale(CHANNEL_MUSIC,
                       (volume_gain * (uint32_t)music.fade + FADE_FULL - 1) / FADE_FULL);
}

static void tick(void)
{
    const struct music_kind *kind = music.kind;
    if (!kind)
        return;
    struct mutes mutes = audio_mutes();
    if (music.fade_step && !mutes.paused) {
        music.fade += music.fade_step;
        if (music.fade <= 0) {
            stop();
            return;
        }
        if (music.fade >= FADE_FULL) {
            music.fade = FADE_FULL;
            music.fade_step = 0;
        }
    }
    if (!kind->tick)
        return;
    uint32_t gain = mutes.music || music_waits(mutes) ? 0 : gain_now();
    if (gain != music.sent_gain)
        kind->set_gain(music.sent_gain = gain);
    if (music.playing && !music_waits(mutes))
        music.playing = kind->tick();
}

static void mix(struct mutes mutes)
{
    if (music.playing && music.kind->mix && !music_waits(mutes))
        music.playing = music.kind->mix(mutes.music ? 0 : gain_now());
}

static void start(void)
{
    for (uint32_t i = 0; i < MUSIC_KIND_COUNT; i++)
        has_device[i] = game.pak.music[i] && game.pak.music[i]->start();
}

const struct audio_player music_player = {start, tick, mix, forget};
