#include "harness.h"

#include "core/audio/audio.h"
#include "core/audio/mixer.h"
#include "dosbake/pak.h"
#include "dosbake/sound.h"
#include "dosbake/speaker.h"
#include "formats/sound.h"
#include "model/sound_card.h"
#include "platform/sound.h"
#include "platform/system.h"
#include "support/audio.h"

#include <math.h>

static uint8_t block[MIXER_BLOCK];

/* Sample `i` is `first + i * slope`, wrapped to a byte. */
static uint16_t add_sound(struct sound_header header, int first, int slope)
{
    struct buffer part = {.arena = &test_job->arena};
    header.rate = header.rate ? header.rate : MIXER_RATE;
    header.volume = VOLUME_FULL;
    buffer_append(&part, &header, sizeof header);
    for (uint32_t i = 0; i < header.length; i++)
        buffer_byte(&part, (uint8_t)(first + i * slope));
    return harness_part(SOUND_PART_KIND, SOUND_PART_VERSION, buffer_bytes(&part));
}

static struct sound play(uint16_t part, uint8_t volume)
{
    pak_load(part);
    return sound_play(part, volume);
}

static uint8_t next_level(void)
{
    mixer_fill(block);
    return block[0];
}

TEST(a_sound_of_more_than_64_kb_plays_whole_and_ends)
{
    enum { LENGTH = 100003 };
    add_sound((struct sound_header){.length = LENGTH}, 0, 7);
    harness_start();
    struct sound sound = play(0, VOLUME_FULL);
    uint32_t wrong = 0;
    for (uint32_t at = 0; at < LENGTH; at += MIXER_BLOCK) {
        wrong += sound_has_ended(sound);
        mixer_fill(block);
        for (uint32_t i = 0; i < MIXER_BLOCK; i++)
            wrong += block[i] != (at + i < LENGTH ? (uint8_t)((at + i) * 7) : 128);
    }
    ck_assert_uint_eq(wrong, 0);
    ck_assert(sound_has_ended(sound));
}

TEST(a_loop_repeats_until_it_is_stopped)
{
    add_sound((struct sound_header){.length = 30, .loop_start = 10, .loop_end = 17}, 0, 1);
    harness_start();
    struct sound sound = play(0, VOLUME_FULL);
    for (uint32_t at = 0; at < 3 * MIXER_BLOCK; at++) {
        if (at % MIXER_BLOCK == 0)
            mixer_fill(block);
        ck_assert_uint_eq(block[at % MIXER_BLOCK], at < 10 ? at : 10 + (at - 10) % 7);
    }
    sound_stop(sound);
    ck_assert(sound_has_ended(sound) && next_level() == 128);
}

static const uint32_t rates[] = {4000, 8000, 11025, 22222, 48000};

TEST_EACH(another_rate_keeps_its_pitch_and_length, COUNT_OF(rates))
{
    add_sound((struct sound_header){.length = rates[_i], .rate = rates[_i]}, 0, 1);
    harness_start();
    struct sound sound = play(0, VOLUME_FULL);
    int blocks = 1;
    mixer_fill(block);
    for (int i = 0; i < 50; i++)
        ck_assert_double_eq_tol(block[i], (double)i * rates[_i] / MIXER_RATE, 0.6);
    for (; !sound_has_ended(sound); blocks++)
        mixer_fill(block);
    ck_assert_int_eq(blocks, MIXER_RATE / MIXER_BLOCK + 1);
}

TEST(voices_add_up_by_volume_and_clamp)
{
    uint16_t high = add_sound((struct sound_header){.length = 9999}, 128 + 80, 0);
    uint16_t low = add_sound((struct sound_header){.length = 9999}, 128 - 120, 0);
    harness_start();
    struct sound first = play(high, VOLUME_FULL / 2);
    ck_assert_uint_eq(next_level(), 128 + 40);
    struct sound second = play(high, VOLUME_FULL);
    ck_assert_uint_eq(next_level(), 128 + 120);
    sound_set_volume(first, VOLUME_FULL);
    ck_assert_uint_eq(next_level(), 255);
    play(low, VOLUME_FULL);
    play(low, VOLUME_FULL);
    ck_assert_uint_eq(next_level(), 128 + 160 - 240);
    sound_stop(first);
    sound_stop(second);
    ck_assert_uint_eq(next_level(), 0);
}

TEST(a_new_sound_takes_the_oldest_voice_of_the_lowest_priority)
{
    for (uint8_t priority = 0; priority < 3; priority++)
        add_sound((struct sound_header){.length = 9999, .priority = priority}, 128, 0);
    harness_start();
    struct sound playing[SOUND_VOICES];
    for (int i = 0; i < SOUND_VOICES; i++)
        playing[i] = play(i ? 1 : 2, VOLUME_FULL);
    ck_assert(sound_has_ended(play(0, VOLUME_FULL)));
    ck_assert(!sound_has_ended(play(1, VOLUME_FULL)));
    for (int i = 0; i < SOUND_VOICES; i++)
        ck_assert_int_eq(sound_has_ended(playing[i]), i == 1);
}

TEST(a_muted_sound_keeps_its_place_and_a_released_one_stops)
{
    add_sound((struct sound_header){.length = 9999}, 5, 1);
    harness_start();
    struct far_mark mark = far_mark();
    struct sound sound = play(0, VOLUME_FULL);
    audio_toggle_sound();
    ck_assert_uint_eq(next_level(), 128);
    audio_toggle_sound();
    ck_assert_uint_eq(next_level(), 5 + MIXER_BLOCK);
    far_release(mark);
    ck_assert(sound_has_ended(sound));
}

static struct audio listen(double seconds)
{
    size_t count = (size_t)(seconds * SOUND_CARD_RATE);
    int16_t *samples = ARENA_NEW(&test_job->arena, int16_t, count);
    sound_card_render(samples, count);
    return (struct audio){samples, count};
}

TEST(the_speaker_goes_to_the_highest_priority_until_that_ends)
{
    audio_start();
    speaker_sweep(5, 800, 800, 20);
    speaker_sweep(4, 300, 300, 200);
    ck_assert_double_eq_tol(audio_pitch(listen(0.1)), 800, 2);
    speaker_sweep(5, 1200, 1200, 10);
    ck_assert_double_eq_tol(audio_pitch(listen(0.16)), 1200, 2);
    ck_assert_double_lt(audio_rms(listen(0.05)), 0.001);
    speaker_sweep(0, 300, 300, 200);
    ck_assert_double_eq_tol(audio_pitch(listen(0.2)), 300, 2);
    audio_toggle_sound();
    listen(0.02);
    ck_assert_double_lt(audio_rms(listen(0.05)), 0.001);
}

TEST_EACH(sounds_the_speaker_and_the_trial_beep_follow_the_players_level, 3)
{
    static const uint8_t levels[] = {LEVEL_FULL, 5, 1};
    static const double shares[] = {1, 0.24, 0.055};
    double full = 0;
    add_sound((struct sound_header){.length = 16, .loop_end = 16}, 0, 16);
    harness_start();
    audio_pause(_i == 2);
    if (_i == 0)
        play(0, VOLUME_FULL);
    if (_i == 1)
        speaker_sweep(0, 800, 800, 500);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        audio_set_loudness(CHANNEL_SOUND, (struct loudness){levels[i], false});
        listen(0.1);
        if (_i == 2)
            audio_try(CHANNEL_SOUND);
        double heard = audio_rms(listen(0.2));
        full = i ? full : heard;
        ck_assert_double_eq_tol(heard / full, shares[i], shares[i] * 0.2);
    }
    ck_assert_double_gt(full, 0.02);
}

/* A plain square wave would fold its 13th harmonic down at a 13th of the fundamental's level. */
TEST(the_hosts_speaker_is_quiet_and_band_limited)
{
    const double hz = PIT_HZ / 373.0;
    audio_start();
    speaker_sweep(0, (uint16_t)hz, (uint16_t)hz, 200);
    struct audio tone = listen(0.5);
    ck_assert_double_eq_tol(audio_rms(tone), 0.08, 0.03);
    ck_assert_double_lt(audio_amplitude(tone, SOUND_CARD_RATE - 13 * hz),
                        audio_amplitude(tone, hz) / 1000);
}
