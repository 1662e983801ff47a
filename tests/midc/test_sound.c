/* Renderings, measured: the default bank and the gallery's music. */
#include "songs.h"

static const double note_seconds = 36 / TICKS_PER_SECOND;

static double peak_of(struct sound sound)
{
    double peak = 0;
    for (size_t i = 0; i < sound.count; i++)
        peak = fmax(peak, fabs(sound.samples[i]));
    return peak;
}

static double loudest_decibels(struct sound sound)
{
    double loudest = -INFINITY;
    for (int start = 0; start < 8; start++)
        loudest = fmax(loudest, decibels_of(excerpt(sound, start * 0.05, 0.1)));
    return loudest;
}

TEST(a_scale_on_the_flute_is_in_tune)
{
    enum { LOWEST = 36, HIGHEST = 120 };
    const char *events = "+0 C049";
    for (int key = LOWEST; key <= HIGHEST; key++)
        events = TEXT("%s +0 90%02X64 +36 %02X00", events, key, key);
    write_midi("x.mid", timed(events));
    struct sound sound = render("x.mid");
    for (int key = LOWEST; key <= HIGHEST; key++)
        ck_assert_double_eq_tol(
            strongest_key(excerpt(sound, (key - LOWEST) * note_seconds + 0.1, 0.35)), key, 0.03);
}

/* The strongest partial of a bright instrument need not be its first, but it must be a harmonic. */
TEST_EACH(each_family_is_in_tune_evenly_loud_and_dies_away, 16)
{
    enum { BELLS = 14, REVERSE_CYMBAL = 119, SPACING = 36 + 150 };
    const struct bank *bank = bank_read(test_job, NULL);
    const char *events = "";
    for (int program = _i * 8; program < _i * 8 + 8; program++)
        events = TEXT("%s +0 C0%02X +0 903C64 +36 3C00 +150 A03C00", events, program);
    write_midi("x.mid", timed(events));
    struct sound sound = render("x.mid");
    for (int program = _i * 8; program < _i * 8 + 8; program++) {
        const char *name = bank->programs[program]->name;
        struct sound note = excerpt(sound, program % 8 * SPACING / TICKS_PER_SECOND, 2.5);
        double key = strongest_key(excerpt(note, 0.02, 0.45));
        double harmonic = exp2((key - 60) / 12);
        double loudness = loudest_decibels(note);
        ck_assert_msg(decibels_of(excerpt(note, 2.4, 0.1)) < -70, "%s rings on", name);
        ck_assert_msg(loudness > -50, "%s is silent", name);
        if (program >= REVERSE_CYMBAL)
            continue;
        ck_assert_msg(loudness > -32 && loudness < -22, "%s is at %.1f dB", name, loudness);
        ck_assert_msg(program == BELLS ||
                          (harmonic < 4.5 && fabs(12 * log2(harmonic / round(harmonic))) < 0.15),
                      "%s sounds at %.2f", name, key);
    }
}

TEST(each_drum_of_general_midi_and_gs_is_heard)
{
    enum { FIRST = 27, LAST = 87 };
    const char *events = "";
    for (int key = FIRST; key <= LAST; key++)
        events = TEXT("%s +0 99%02X64 +1 %02X00 +35 A93C00", events, key, key);
    write_midi("x.mid", timed(events));
    struct sound sound = render("x.mid --werror --voices 1");
    for (int key = FIRST; key <= LAST; key++) {
        double loudness = decibels_of(excerpt(sound, (key - FIRST) * note_seconds, 0.1));
        ck_assert_msg(loudness > -45 && loudness < -20, "key %d is at %.1f dB", key, loudness);
    }
}

TEST(every_drum_dies_away_unaided)
{
    const struct bank *bank = bank_read(test_job, NULL);
    for (const struct drum *drum = bank->drums; drum < bank->drums + MIDI_VALUES; drum++)
        ck_assert(!drum->instrument ||
                  operator_fade(&drum->instrument->patch.carrier,
                                chip_pitch(pitch_in_hertz(drum->pitch)), 2, 0) > 70);
}

TEST(the_envelope_model_agrees_with_the_chip)
{
    write_text(
        "x.bank.yaml",
        "instruments: {sine: {programs: [1], modulator: {attenuation: 63, adsr: [1, 0, 0, 1]},"
        "carrier: {adsr: [15, 3, 3, 2], rate_scaling: true}}}");
    write_midi("x.mid", timed("+0 904564 +73 4500"));
    const struct bank *bank = bank_read(test_job, spec_load(test_job, "x.bank.yaml", NULL));
    struct sound sound = render("x.mid --bank x.bank.yaml");
    for (int step = 1; step < 9; step++) {
        double time = step * 0.2;
        double fade = operator_fade(&bank->programs[0]->patch.carrier, chip_pitch(440),
                                    fmin(time, 1), fmax(time - 1, 0));
        ck_assert_double_eq_tol(decibels_of(excerpt(sound, time - 0.01, 0.02)), -21.1 - fade, 1.5);
    }
}

TEST(a_rendering_ends_in_silence_within_three_seconds_whatever_the_bank)
{
    write_text("x.bank.yaml", "instruments: {endless: {programs: [1], modulator: &slow "
                              "{adsr: [15, 0, 0, 1]}, carrier: *slow}}");
    write_midi("x.mid", timed("+0 903C64 +36 A03C00"));
    struct sound sound = render("x.mid --bank x.bank.yaml");
    ck_assert_double_eq_tol(seconds_of(sound), note_seconds + 2.5, 0.01);
    ck_assert_double_eq(sound.samples[sound.count - 1], 0);
    ck_assert_double_lt(seconds_of(render("x.mid")), note_seconds + 1);
}

TEST(nine_loud_organs_clip_only_when_the_gain_is_raised)
{
    const char *events = "";
    for (int channel = 0; channel < 9; channel++)
        events = TEXT("%s +0 C%X10 +0 B%X077F +0 9%X247F", events, channel, channel, channel);
    write_midi("x.mid", timed(TEXT("%s +36 2400", events)));
    double peak = peak_of(render("x.mid --werror"));
    ck_assert_double_lt(peak, 0.99);
    ck_assert_double_gt(peak, 0.5);
    assert_contains(run("midc x.mid --gain 6 -o x.wav").err, "overloads");
}

TEST(the_gallery_has_five_small_looping_songs_that_lose_no_note)
{
    const struct compiled *compiled =
        compile_music(test_job, &(struct plan){0}, source_path("specs/gallery/music.music.yaml"));
    ck_assert_str_eq(test_messages(), "");
    ck_assert_uint_eq(compiled->pieces.count, 5);
    for (const struct piece *song = compiled->pieces.items; song < compiled->pieces.items + 5;
         song++) {
        ck_assert(song->ticks > 20 * TICKS_PER_SECOND && song->ticks < 50 * TICKS_PER_SECOND);
        ck_assert(song->loop_start == 0 && song->loop_end == song->ticks);
        ck_assert_uint_lt(song->payload.size, 6000);
        ck_assert_uint_eq(song->notes_cut + song->notes_dropped, 0);
        ck_assert_uint_le(song->peak_writes, 60);
    }
}
