/* Streams, and what all music has: a volume and fades. */
#include "harness.h"

#include "core/audio/audio.h"
#include "core/audio/mixer.h"
#include "core/audio/stream.h"
#include "core/base/memory.h"
#include "dosbake/music.h"
#include "dosbake/pak.h"
#include "formats/pak.h"
#include "formats/song.h"
#include "formats/sound.h"
#include "model/sound_card.h"
#include "support/audio.h"

#include <math.h>
#include <stdlib.h>

static uint8_t block[MIXER_BLOCK];

static uint8_t scrambled(uint32_t at)
{
    return (uint8_t)(at * 2654435761U >> 24);
}

static uint8_t level(uint32_t at)
{
    (void)at;
    return SAMPLE_SILENCE + 96;
}

static uint8_t tone(uint32_t at)
{
    return (uint8_t)(SAMPLE_SILENCE + 100 * sin(at * 2 * M_PI / 25));
}

static uint16_t add_sound(uint32_t kind, struct sound_header header, uint8_t (*sample)(uint32_t))
{
    struct buffer part = {.arena = &test_job->arena};
    header.rate = header.rate ? header.rate : MIXER_RATE;
    header.volume = VOLUME_FULL;
    buffer_append(&part, &header, sizeof header);
    for (uint32_t i = 0; i < header.length; i++)
        buffer_byte(&part, sample(i));
    return harness_part(kind, SOUND_PART_VERSION, buffer_bytes(&part));
}

static void start_stream(struct sound_header header, uint8_t (*sample)(uint32_t), bool loop)
{
    uint16_t part = add_sound(STREAM_PART_KIND, header, sample);
    harness_start();
    pak_load(part);
    music_play(part, loop);
}

/* Any length and loop, with the disk read at any pace that keeps up. */
TEST_EACH(a_stream_gives_every_sample_in_order, 12)
{
    static const uint32_t longest[] = {2, 1000, 100000};
    struct sound_header header = {.length = 1 + test_random(longest[_i % 3])};
    bool loop = _i / 3 % 2;
    if (_i / 6) {
        header.loop_end = 1 + test_random(header.length);
        header.loop_start = test_random(header.loop_end);
    }
    start_stream(header, scrambled, loop);
    uint32_t end = loop && header.loop_end ? header.loop_end : header.length;
    uint32_t wrong = 0;
    for (uint32_t done = 0, at = 0; done < 3 * header.length; done += MIXER_BLOCK) {
        if (done / MIXER_BLOCK % 8 == 0 || test_random(2))
            stream_refill();
        wrong += music_has_ended() != (at >= end);
        mixer_fill(block);
        for (uint32_t i = 0; i < MIXER_BLOCK; i++) {
            wrong += block[i] != (at < end ? scrambled(at) : SAMPLE_SILENCE);
            if (++at == end && loop)
                at = header.loop_start;
        }
    }
    ck_assert_uint_eq(wrong, 0);
}

static const uint32_t rates[] = {8000, 22050, 48000};

TEST_EACH(a_stream_at_another_rate_sounds_as_it_does_from_memory, COUNT_OF(rates))
{
    struct sound_header header = {.length = 70000, .rate = rates[_i]};
    uint16_t loaded = add_sound(SOUND_PART_KIND, header, scrambled);
    start_stream(header, scrambled, false);
    struct buffer streamed = {.arena = &test_job->arena};
    for (; !music_has_ended(); stream_refill())
        mixer_fill(buffer_grow(&streamed, MIXER_BLOCK));
    pak_load(loaded);
    size_t at = 0;
    for (struct sound sound = sound_play(loaded, VOLUME_FULL); !sound_has_ended(sound);
         at += MIXER_BLOCK) {
        mixer_fill(block);
        ck_assert(at < streamed.size && memcmp(block, streamed.data + at, MIXER_BLOCK) == 0);
    }
    ck_assert_uint_eq(at, streamed.size);
}

TEST(a_stream_that_the_disk_fails_fades_out_waits_and_loses_nothing)
{
    enum { BLOCKS = 400 };
    start_stream((struct sound_header){.length = BLOCKS * MIXER_BLOCK}, level, false);
    int silent = 0, heard = 0, previous = level(0), steepest = 0;
    for (int count = 1; !music_has_ended(); count++) {
        if (count % 200 == 0)
            stream_refill();
        mixer_fill(block);
        for (uint32_t i = 0; i < MIXER_BLOCK; previous = block[i++])
            steepest = abs(block[i] - previous) > steepest ? abs(block[i] - previous) : steepest;
        ++*(block[MIXER_BLOCK / 2] == SAMPLE_SILENCE ? &silent : &heard);
    }
    ck_assert_int_eq(heard, BLOCKS);
    ck_assert_int_gt(silent, BLOCKS);
    ck_assert_int_le(steepest, 96 / 16);
}

TEST(a_stream_takes_only_its_header_from_the_arena_and_stops_when_that_is_released)
{
    add_sound(STREAM_PART_KIND, (struct sound_header){.length = 700000}, level);
    harness_start();
    struct far_mark mark = far_mark();
    ck_assert_uint_eq(pak_load(0).size, SOUND_HEADER_LEN);
    music_play(0, true);
    ck_assert(!music_has_ended());
    far_release(mark);
    ck_assert(music_has_ended());
}

static void play_all_of_the_stream(void)
{
    for (; !music_has_ended(); stream_refill())
        mixer_fill(block);
}

/* That the pak opens shows that the start did not wait for the stream to be read. */
TEST(damage_in_a_stream_is_refused_before_it_is_heard)
{
    start_stream((struct sound_header){.length = 100000}, level, false);
    run_ok("printf x | dd of=test.pak bs=1 seek=60000 conv=notrunc status=none");
    harness_open("test.pak");
    assert_contains(harness_fatal(play_all_of_the_stream), "a stream's checksum does not match");
}

static void play_a_sound_as_music(void)
{
    music_play(0, false);
}

static void play_a_stream_as_a_sound(void)
{
    sound_play(1, VOLUME_FULL);
}

TEST(a_part_of_the_wrong_kind_is_refused_with_the_remedy)
{
    add_sound(SOUND_PART_KIND, (struct sound_header){.length = 9}, level);
    start_stream((struct sound_header){.length = 9}, level, false);
    assert_contains(harness_fatal(play_a_sound_as_music), "before pak_load");
    pak_load(0);
    assert_contains(harness_fatal(play_a_sound_as_music), "give it 'stream: true'");
    assert_contains(harness_fatal(play_a_stream_as_a_sound), "only music_play takes");
}

static int next_level(void)
{
    mixer_fill(block);
    return block[0] - SAMPLE_SILENCE;
}

TEST(music_and_sounds_each_have_a_volume_and_a_mute)
{
    uint16_t effect = add_sound(SOUND_PART_KIND, (struct sound_header){.length = 9999}, level);
    start_stream((struct sound_header){.length = 9999}, level, false);
    pak_load(effect);
    music_set_volume(VOLUME_FULL / 2);
    ck_assert_int_eq(next_level(), 48);
    sound_play(effect, VOLUME_FULL / 2);
    sound_set_overall_volume(VOLUME_FULL / 4);
    ck_assert_int_eq(next_level(), 48 + 12);
    audio_toggle_music();
    ck_assert_int_eq(next_level(), 12);
    audio_toggle_music();
    audio_toggle_sound();
    music_set_volume(UINT8_MAX);
    ck_assert_int_eq(next_level(), 96);
    audio_pause(true);
    ck_assert_int_eq(next_level(), 0);
}

static double loudness(double seconds)
{
    size_t count = (size_t)(seconds * SOUND_CARD_RATE);
    int16_t *samples = ARENA_NEW(&test_job->arena, int16_t, count);
    stream_refill();
    sound_card_render(samples, count);
    return audio_rms((struct audio){samples, count});
}

/* One held note: a sine from the carrier alone. */
static uint16_t add_song(void)
{
    struct buffer part = {.arena = &test_job->arena};
    buffer_append(&part, &(struct song_header){.patch_count = 1}, SONG_HEADER_LEN);
    const uint8_t patch[SONG_PATCH_LEN] = {0, 0x3F, 0, 0, 0, 0x21, 0, 0xF0, 0x0F};
    const uint8_t commands[] = {SONG_COMMAND_PATCH << SONG_COMMAND_SHIFT,
                                0,
                                SONG_COMMAND_PITCH << SONG_COMMAND_SHIFT,
                                0x44,
                                0x12,
                                SONG_COMMAND_STRIKE << SONG_COMMAND_SHIFT};
    buffer_append(&part, patch, sizeof patch);
    buffer_append(&part, commands, sizeof commands);
    memset(buffer_grow(&part, 50), UINT8_MAX, 50);
    return harness_part(SONG_PART_KIND, SONG_PART_VERSION, buffer_bytes(&part));
}

static uint16_t add_stream(void)
{
    return add_sound(STREAM_PART_KIND, (struct sound_header){.length = 25000}, tone);
}

static uint16_t add_from_midc(const char *path, const void *file, size_t size)
{
    write_file(path, file, size);
    run_ok("midc %s -o music.bin", path);
    const struct blob *blob = blob_read(test_job, "music.bin", read_file("music.bin"), "midc");
    const struct blob_part *part = &blob->parts.items[0];
    return harness_part(part->kind, part->version, part->data);
}

/* The same note, as records of a register, its value and a wait. */
static uint16_t add_log(void)
{
    static const uint8_t imf[][4] = {{0},          {0x40, 0x3F}, {0x23, 0x21},        {0x63, 0xF0},
                                     {0x83, 0x0F}, {0xA0, 0x44}, {0xB0, 0x32, 0, 20}, {0xB0, 0x12}};
    return add_from_midc("music.imf", imf, sizeof imf);
}

/* One pattern, whose one note is a looped sine. */
static uint16_t add_module(void)
{
    enum { SAMPLE_FACTS = 42, ORDERS = 950, TAG = 1080, PATTERN = 1084, SAMPLE = 2108, WORDS = 25 };
    uint8_t mod[SAMPLE + 2 * WORDS] = {[ORDERS] = 1};
    memcpy(mod + SAMPLE_FACTS, (uint8_t[]){0, WORDS, 0, 64, 0, 0, 0, WORDS}, 8);
    memcpy(mod + TAG, (char[]){'M', '.', 'K', '.'}, 4);
    memcpy(mod + PATTERN, (uint8_t[]){0x01, 0xAC, 0x10, 0}, 4);
    for (uint32_t i = 0; i < 2 * WORDS; i++)
        mod[SAMPLE + i] = tone(i) ^ SAMPLE_SILENCE;
    return add_from_midc("music.mod", mod, sizeof mod);
}

static uint16_t (*const add_music[])(void) = {add_song, add_log, add_module, add_stream};

/* Returns its loudness. */
static double start_steady_music(int kind)
{
    add_music[kind]();
    harness_start();
    pak_load(0);
    music_play(0, true);
    loudness(0.05);
    double full = loudness(0.1);
    ck_assert_double_gt(full, 0.02);
    return full;
}

TEST_EACH(every_kind_of_music_follows_the_volume, COUNT_OF(add_music))
{
    static const uint8_t volumes[] = {32, 8, 0, 48, VOLUME_FULL};
    double full = start_steady_music(_i);
    for (size_t i = 0; i < COUNT_OF(volumes); i++) {
        music_set_volume(volumes[i]);
        loudness(0.1);
        ck_assert_double_eq_tol(loudness(0.1) / full * VOLUME_FULL, volumes[i],
                                0.3 + volumes[i] * 0.05);
    }
}

TEST_EACH(every_kind_of_music_is_quieter_at_each_level_and_can_be_tried_in_a_pause,
          COUNT_OF(add_music))
{
    double full = start_steady_music(_i);
    double above = full;
    audio_pause(true);
    for (uint8_t level = LEVEL_FULL - 1; level; level--) {
        audio_set_loudness(CHANNEL_MUSIC, (struct loudness){level, false});
        audio_try(CHANNEL_MUSIC);
        loudness(0.06);
        double now = loudness(0.06);
        ck_assert_double_eq_tol(now / above, 0.7, 0.15);
        above = now;
    }
    loudness(2.1);
    ck_assert_double_lt(loudness(0.05), full / 1000);
}

TEST_EACH(every_kind_of_music_fades_in_and_out, COUNT_OF(add_music))
{
    double full = start_steady_music(_i);
    music_stop();
    loudness(0.05);
    music_fade_in(0, true, 1000);
    for (int tenth = 0; tenth < 10; tenth++)
        ck_assert_double_eq_tol(loudness(0.1) / full, 0.05 + tenth * 0.1, 0.06);
    music_fade_out(1000);
    for (int tenth = 9; tenth >= 0; tenth--) {
        ck_assert(!music_has_ended());
        music_fade_out(5000);
        ck_assert_double_eq_tol(loudness(0.1) / full, 0.05 + tenth * 0.1, 0.06);
    }
    loudness(0.05);
    ck_assert(music_has_ended() && loudness(0.05) < full / 1000);
    music_play(0, true);
    loudness(0.05);
    ck_assert_double_eq_tol(loudness(0.1) / full, 1, 0.02);
}

TEST_EACH(every_kind_of_music_waits_in_silence_through_a_pause, COUNT_OF(add_music))
{
    double full = start_steady_music(_i);
    music_fade_out(10000);
    audio_pause(true);
    loudness(0.2);
    ck_assert_double_lt(loudness(1), full / 1000);
    audio_pause(false);
    loudness(0.2);
    ck_assert_double_eq_tol(loudness(0.1) / full, 1, 0.06);
}

TEST_EACH(one_kind_of_music_replaces_another, COUNT_OF(add_music))
{
    uint16_t silence = add_sound(STREAM_PART_KIND, (struct sound_header){0}, level);
    uint16_t song = add_music[_i]();
    harness_start();
    PAK_LOAD_ALL(silence, song);
    music_play(song, true);
    ck_assert_double_gt(loudness(0.1), 0.02);
    music_play(silence, true);
    loudness(0.2);
    ck_assert(music_has_ended() && loudness(0.05) < 0.0001);
}
