#include "midc/plan/plan.h"

#include "common/text.h"
#include "midc/module_playback.h"

#include <strings.h>

enum { REPEAT_LIMIT = 100 };

/* Returns NULL, or what was expected. */
static const char *parse_number(const char *text, int32_t least, int32_t most, int64_t *value)
{
    static char expected[sizeof "a whole number from -2147483648 to -2147483648"];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", least, most);
    return text_to_integer_within(text, least, most, value) ? NULL : expected;
}

static const char *parse_choice(struct plan *plan, enum choice choice, const char *text)
{
    int64_t value = 0;
    const char *expected =
        parse_number(text, choice_rules[choice].least, choice_rules[choice].most, &value);
    choices_set(&plan->choices, choice, value);
    return expected;
}

#define CHOICE_PARSER(name, choice)                                                                \
    static const char *name(void *plan, const char *text)                                          \
    {                                                                                              \
        return parse_choice(plan, choice, text);                                                   \
    }
CHOICE_PARSER(parse_track, CHOICE_TRACK)
CHOICE_PARSER(parse_channel, CHOICE_CHANNEL)
CHOICE_PARSER(parse_transpose, CHOICE_TRANSPOSE)
CHOICE_PARSER(parse_loop_start, CHOICE_LOOP_START)
CHOICE_PARSER(parse_loop_end, CHOICE_LOOP_END)
CHOICE_PARSER(parse_voices, CHOICE_VOICES)
CHOICE_PARSER(parse_gain, CHOICE_GAIN)
CHOICE_PARSER(parse_rate, CHOICE_RATE)
CHOICE_PARSER(parse_subsong, CHOICE_SUBSONG)
CHOICE_PARSER(parse_imf_rate, CHOICE_IMF_RATE)

static const char *parse_mapper(void *plan, const char *text)
{
    for (int i = 0; mapper_names[i]; i++) {
        if (strcasecmp(text, mapper_names[i]) == 0) {
            choices_set(&((struct plan *)plan)->choices, CHOICE_MAPPER, i);
            return NULL;
        }
    }
    return "general, extended or base";
}

static const char *parse_repeat(void *plan, const char *text)
{
    int64_t value = 0;
    const char *expected = parse_number(text, 0, REPEAT_LIMIT, &value);
    ((struct plan *)plan)->repeats = (uint32_t)value;
    return expected;
}

static const char *parse_mixer_rate(void *plan, const char *text)
{
    int64_t value = 0;
    const char *expected = parse_number(text, SLOWEST_MIXER, MODULE_RATE_LIMIT, &value);
    ((struct plan *)plan)->mixer_rate = (uint32_t)value;
    return expected;
}

static const char *parse_bank(void *plan, const char *text)
{
    ((struct plan *)plan)->bank = text;
    return *text ? NULL : "a file";
}

static const char *parse_only(void *plan, const char *text)
{
    ((struct plan *)plan)->only = text;
    return *text ? NULL : "a name";
}

static const char *parse_tune(void *plan, const char *text)
{
    (void)text;
    ((struct plan *)plan)->tune = true;
    return NULL;
}

const char *plan_check(const void *context)
{
    const struct plan *plan = context;
    const bool *given = plan->choices.given;
    return plan->tune && (plan->bank || given[CHOICE_VOICES] || given[CHOICE_GAIN])
               ? "--bank, --voices and --gain mean nothing to a --tune"
               : NULL;
}

const struct tool_option plan_options[] = {
    {"bank", "FILE", "instruments to use in place of the default bank's", .parse = parse_bank},
    {"tune", NULL, "make a one-voice PC speaker tune, not an OPL2 song", .parse = parse_tune},
    {"track", "N", "take only this track's notes, counting from 1", .parse = parse_track},
    {"channel", "N", "take only this MIDI channel's notes, 1 to 16", .parse = parse_channel},
    {"mapper", "SETUP", "a Windows 3 file's channels: general, extended or base",
     .parse = parse_mapper, .words = mapper_names},
    {"transpose", "N", "shift all but the drums by N semitones", .parse = parse_transpose},
    {"loop-start", "BEATS", "repeat from so many beats in", .parse = parse_loop_start},
    {"loop-end", "BEATS", "repeat once so many beats have passed", .parse = parse_loop_end},
    {"voices", "N", "use only N of the chip's 9 channels, or a module's 8 voices",
     .parse = parse_voices},
    {"gain", "DB", "play louder, or softer if negative", .parse = parse_gain},
    {"subsong", "N", "take this one of a module's songs, counting from 1", .parse = parse_subsong},
    {"rate", "HZ", "shrink a module, by keeping its samples at this rate", .parse = parse_rate},
    {"mixer-rate", "HZ", "the rate of the mixer that plays a module (11111)",
     .parse = parse_mixer_rate},
    {"imf-rate", "HZ", "an IMF input's rate, if not 560 (.imf) or 700 (.wlf)",
     .parse = parse_imf_rate},
    {"only", "NAME", "take one song, tune or instrument of several", .parse = parse_only},
    {"repeat", "N", "in a .wav, play the loop N more times", .parse = parse_repeat},
    {0},
};
