#include "wavc/plan/plan.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { FADE_MOST = 3600000, LEVEL_LEAST = -96, GAIN_MOST = 96, CHANNELS_MOST = 1024 };

const struct plan plan_default = {
    .rate = 11111, /* the nearest to 11025 Hz that is whole on a Sound Blaster */
    .trim_below = -48,
    .dither_seed = 1,
    .priority = 128,
    .volume = VOLUME_FULL,
};

static const char *const channel_words[] = {"left", "right", "mix", NULL};
static const char *const length_words[] = {"header", "file", NULL};
static const char *const packing_words[] = {"high", "low", "float", NULL};

static struct plan *give(void *plan, enum setting setting)
{
    ((struct plan *)plan)->given[setting] = true;
    return plan;
}

static const char *store_number(int64_t *field, const char *value, int64_t least, int64_t most,
                                const char *expected)
{
    return text_to_integer_within(value, least, most, field) ? NULL : expected;
}

/* The unit may follow the number. */
static bool store_decibels(double *field, const char *value, double most)
{
    char *end;
    double level = strtod(value, &end);
    bool good = end > value && (!*end || strcasecmp(end + (*end == ' '), "dB") == 0) &&
                level >= LEVEL_LEAST && level <= most;
    if (good)
        *field = level;
    return good;
}

static const char *store_level(double *field, const char *value)
{
    return store_decibels(field, value, 0) ? NULL : "a level in dB, from -96 to 0";
}

/* Counts from 1, and gives 0 for none of them. */
static unsigned find_word(const char *value, const char *const *words)
{
    for (unsigned i = 0; words[i]; i++)
        if (strcasecmp(value, words[i]) == 0)
            return i + 1;
    return 0;
}

static const char *store_fade(int64_t *field, const char *value)
{
    return store_number(field, value, 0, FADE_MOST, "whole milliseconds, from 0 to 3600000");
}

static const char *store_switch(bool *field, const char *value)
{
    *field = strcmp(value, SWITCH_OFF) != 0;
    return NULL;
}

static const char *parse_rate(void *plan, const char *value)
{
    int64_t *rate = &give(plan, SETTING_RATE)->rate;
    if (strcasecmp(value, "keep") != 0)
        return store_number(rate, value, RATE_LEAST, RATE_MOST,
                            "a whole number of Hz, from 100 to 1000000, or keep");
    *rate = RATE_KEPT;
    return NULL;
}

static const char *parse_channel(void *plan, const char *value)
{
    static const int64_t channels[] = {CHANNEL_ALL, 1, CHANNEL_RIGHT, CHANNEL_MIX};
    int64_t *channel = &give(plan, SETTING_CHANNEL)->channel;
    *channel = channels[find_word(value, channel_words)];
    return *channel ? NULL
                    : store_number(channel, value, 1, CHANNELS_MOST,
                                   "left, right, mix, or a number from 1 to 1024");
}

static const char *parse_gain(void *plan, const char *value)
{
    return store_decibels(&give(plan, SETTING_GAIN)->gain, value, GAIN_MOST)
               ? NULL
               : "a gain in dB, from -96 to 96";
}

static const char *parse_length(void *any, const char *value)
{
    struct plan *plan = give(any, SETTING_LENGTH);
    plan->length = find_word(value, length_words);
    return plan->length ? NULL : "header or file";
}

static const char *parse_packing(void *any, const char *value)
{
    struct plan *plan = give(any, SETTING_PACKING);
    plan->packing = find_word(value, packing_words);
    return plan->packing ? NULL : "high, low or float";
}

static const char *parse_signed(void *plan, const char *value)
{
    return store_switch(&give(plan, SETTING_SIGNED)->is_signed, value);
}

static const char *parse_even(void *plan, const char *value)
{
    return store_switch(&give(plan, SETTING_EVEN)->even, value);
}

static const char *parse_trim(void *plan, const char *value)
{
    return store_switch(&give(plan, SETTING_TRIM)->trim, value);
}

static const char *parse_trim_below(void *plan, const char *value)
{
    parse_trim(plan, "");
    return store_level(&give(plan, SETTING_TRIM_BELOW)->trim_below, value);
}

static const char *parse_normalise(void *plan, const char *value)
{
    return store_switch(&give(plan, SETTING_NORMALISE)->normalise, value);
}

static const char *parse_normalise_to(void *plan, const char *value)
{
    parse_normalise(plan, "");
    return store_level(&give(plan, SETTING_NORMALISE_TO)->normalise_to, value);
}

static const char *parse_fade_in(void *plan, const char *value)
{
    return store_fade(&give(plan, SETTING_FADE_IN)->fade_in, value);
}

static const char *parse_fade_out(void *plan, const char *value)
{
    return store_fade(&give(plan, SETTING_FADE_OUT)->fade_out, value);
}

static const char *parse_dither(void *plan, const char *value)
{
    return store_switch(&give(plan, SETTING_DITHER)->dither, value);
}

static const char *parse_dither_seed(void *plan, const char *value)
{
    parse_dither(plan, "");
    return store_number(&give(plan, SETTING_DITHER_SEED)->dither_seed, value, 0, UINT32_MAX,
                        "a whole number, from 0 to 4294967295");
}

static const char *parse_priority(void *plan, const char *value)
{
    return store_number(&give(plan, SETTING_PRIORITY)->priority, value, 0, UINT8_MAX,
                        "a whole number, from 0 to 255");
}

static const char *parse_volume(void *plan, const char *value)
{
    return store_number(&give(plan, SETTING_VOLUME)->volume, value, 0, VOLUME_FULL,
                        "a whole number, from 0 to 64");
}

static const char *parse_stream(void *plan, const char *value)
{
    return store_switch(&give(plan, SETTING_STREAM)->stream, value);
}

static bool scan_span(const char *text, struct span *span)
{
    const char *dash = text_scan_integer(text, &span->start);
    span->end = 0;
    if (!dash || *dash != '-' || span->start < 0)
        return false;
    return !dash[1] || (text_to_integer(dash + 1, &span->end) && span->end > span->start);
}

static const char *parse_loop(void *any, const char *value)
{
    struct plan *plan = give(any, SETTING_LOOP);
    if (strcmp(value, "all") == 0)
        plan->loop = LOOP_ALL;
    else if (strcmp(value, "none") == 0)
        plan->loop = LOOP_NONE;
    else if (scan_span(value, &plan->loop_span))
        plan->loop = LOOP_SPAN;
    else
        return "all, none, START- or START-END, with END past START";
    return NULL;
}

static const char *parse_sound(void *plan, const char *value)
{
    give(plan, SETTING_SOUND)->only_sound = value;
    return NULL;
}

/* It only replaces the default, so any `rate` outweighs it. */
static const char *parse_mixer_rate(void *any, const char *value)
{
    struct plan *plan = give(any, SETTING_MIXER_RATE);
    int64_t outweighed;
    return store_number(plan->given[SETTING_RATE] ? &outweighed : &plan->rate, value, RATE_LEAST,
                        RATE_MOST, "a whole number of Hz, from 100 to 1000000");
}

const struct tool_option plan_options[SETTING_COUNT + 1] = {
    {"rate", "HZ", "the rate to convert to (11111), or keep", .parse = parse_rate},
    {"channel", "WHICH", "take one channel: left, right or a number; or mix",
     .parse = parse_channel, .words = channel_words},
    {"gain", "DB", "make the samples louder, or softer if negative", .parse = parse_gain},
    {"signed", NULL, "signed samples, as the Amiga plays", .parse = parse_signed},
    {"even", NULL, "even lengths and loop points, as the Amiga needs", .parse = parse_even},
    {"trim-below", "DB", "trim, with this level as silence (-48)", .parse = parse_trim_below},
    {"trim", NULL, "cut silence from both ends", .parse = parse_trim},
    {"normalise-to", "DB", "normalise, to this peak (0)", .parse = parse_normalise_to},
    {"normalise", NULL, "scale the sound to full level", .parse = parse_normalise},
    {"fade-in", "MS", "fade in over MS milliseconds", .parse = parse_fade_in},
    {"fade-out", "MS", "fade out over MS milliseconds", .parse = parse_fade_out},
    {"dither-seed", "N", "dither, with the noise that N picks (1)", .parse = parse_dither_seed},
    {"dither", NULL, "trade rounding distortion for steady hiss", .parse = parse_dither},
    {"priority", "N", "0 to 255; a higher one wins a voice (128)", .parse = parse_priority},
    {"volume", "N", "0 to 64, for the mixer (64)", .parse = parse_volume},
    {"stream", NULL, "have a game play it from the disk, as music", .parse = parse_stream},
    {"length", "WHOSE", "header or file: which to believe if they disagree", .parse = parse_length,
     .words = length_words},
    {"packing", "HOW", "high, low or float: 24 bits in a WAV's four bytes", .parse = parse_packing,
     .words = packing_words},
    {"loop", "WHAT", "all, none, or START-END in the input's frames", .parse = parse_loop,
     .words = (const char *const[]){"all", "none", NULL}},
    {"sound", "NAME", "take only this sound from a spec or a blob", .parse = parse_sound},
    {"mixer-rate", "HZ", "the rate for sounds that are given none (11111)",
     .parse = parse_mixer_rate},
    {0},
};
