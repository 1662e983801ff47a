#include "dosbake/speaker.h"

#include "core/audio/audio.h"
#include "core/files/pak.h"
#include "formats/song.h"
#include "platform/mixing.h"
#include "platform/sound.h"
#include "platform/system.h"

enum { LOWEST_HZ = 19, HIGHEST_HZ = 20000 };

static struct voice {
    enum { SILENT, SWEEP, TUNE } kind;
    uint8_t priority;
    int32_t ticks; /* of the sweep, or of the tune's note */
    int32_t elapsed;

    int32_t from_hz;
    int32_t to_hz;

    struct far_region tune;
    struct tune_header header;
    uint16_t next_note;
    uint16_t divisor;
} voice;

static uint16_t sounding; /* the divisor that the speaker has */

static void offer(const struct voice *fresh)
{
    platform_audio_lock();
    if (voice.kind == SILENT || fresh->priority >= voice.priority ||
        (voice.kind == SWEEP && voice.elapsed == voice.ticks))
        voice = *fresh;
    platform_audio_unlock();
}

static int32_t audible(int32_t hz)
{
    return hz < LOWEST_HZ ? LOWEST_HZ : hz > HIGHEST_HZ ? HIGHEST_HZ : hz;
}

void speaker_sweep(uint8_t priority, uint16_t from_hz, uint16_t to_hz, uint16_t ticks)
{
    offer(&(struct voice){SWEEP, priority, ticks, .from_hz = audible(from_hz),
                          .to_hz = audible(to_hz)});
}

void speaker_tune(uint8_t priority, uint16_t part, bool loop)
{
    struct voice fresh = {TUNE, priority, .tune = pak_loaded(part, TUNE_PART_KIND)};
    far_region_read(&fresh.header, fresh.tune, 0, TUNE_HEADER_LEN);
    if (TUNE_HEADER_LEN + (uint32_t)fresh.header.note_count * TUNE_NOTE_LEN > fresh.tune.size)
        fatal("%s is not a valid tune", pak_name(part));
    if (!loop)
        fresh.header.loop_note = TUNE_NO_LOOP;
    else if (fresh.header.loop_note == TUNE_NO_LOOP)
        fresh.header.loop_note = 0;
    offer(&fresh);
}

void speaker_stop(void)
{
    platform_audio_lock();
    voice.kind = SILENT;
    platform_audio_unlock();
}

static void forget(struct far_mark mark)
{
    if (voice.kind == TUNE && voice.tune.paragraph >= mark.paragraph)
        voice.kind = SILENT;
}

static bool start_next_note(void)
{
    struct tune_note note;
    if (voice.next_note == voice.header.note_count)
        voice.next_note = voice.header.loop_note;
    if (voice.next_note >= voice.header.note_count)
        return false;
    far_region_read(&note, voice.tune, TUNE_HEADER_LEN + (uint32_t)voice.next_note * TUNE_NOTE_LEN,
                    TUNE_NOTE_LEN);
    voice.next_note++;
    voice.divisor = note.divisor;
    voice.ticks = note.ticks;
    voice.elapsed = 0;
    return true;
}

/* Moves on a tick, and returns the divisor for it. */
static uint16_t next_divisor(void)
{
    if (voice.elapsed >= voice.ticks && (voice.kind != TUNE || !start_next_note()))
        voice.kind = SILENT;
    if (voice.kind == SILENT)
        return 0;
    int32_t step = voice.elapsed++;
    if (voice.kind == TUNE)
        return audio_mutes().music ? 0 : voice.divisor;
    int32_t hz = voice.from_hz;
    if (step)
        hz += (voice.to_hz - voice.from_hz) * step / (voice.ticks - 1);
    return (uint16_t)(audio_mutes().sound ? 0 : (PIT_HZ + hz / 2) / hz);
}

/* In a pause. A tune goes on; with none, a beep stands for the music too. */
static uint16_t trial_divisor(struct mutes mutes, enum channel *channel)
{
    bool tries_music = !music_waits(mutes);
    *channel = tries_music ? CHANNEL_MUSIC : CHANNEL_SOUND;
    if (tries_music && voice.kind == TUNE)
        return next_divisor();
    bool beeps = tries_music
                     ? mutes.trial_ticks[CHANNEL_MUSIC] > TRIAL_MUSIC_TICKS - TRIAL_BEEP_TICKS
                     : mutes.trial_ticks[CHANNEL_SOUND] > 0;
    return beeps && !audio_has_player(*channel) && !audio_loudness(*channel).is_muted
               ? PIT_HZ / TRIAL_HZ
               : 0;
}

static void tick(void)
{
    struct mutes mutes = audio_mutes();
    enum channel channel = voice.kind == TUNE ? CHANNEL_MUSIC : CHANNEL_SOUND;
    uint16_t divisor = mutes.paused ? trial_divisor(mutes, &channel) : next_divisor();
    if (divisor)
        platform_speaker_gain(audio_scale(channel, GAIN_FULL));
    if (divisor != sounding)
        platform_speaker(divisor);
    sounding = divisor;
}

const struct audio_player speaker_player = {.tick = tick, .forget = forget};
