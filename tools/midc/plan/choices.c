#include "midc/plan/choices.h"

#include "formats/song.h"
#include "midc/midi.h"

enum { BEAT_LIMIT = 1000000, GAIN_LIMIT = 48 };
enum {
    MIDI = 1 << INPUT_MIDI,
    MODULE = 1 << INPUT_MODULE,
    VGM = 1 << INPUT_VGM,
    IMF = 1 << INPUT_IMF
};

const char *const mapper_names[] = {"general", "extended", "base", NULL};

const struct choice_rule choice_rules[CHOICE_COUNT] = {
    [CHOICE_TRACK] = {"track", 1, .most = UINT16_MAX, .inputs = MIDI},
    [CHOICE_CHANNEL] = {"channel", 1, .most = MIDI_CHANNELS, .inputs = MIDI},
    [CHOICE_MAPPER] = {"mapper", .inputs = MIDI, .words = mapper_names},
    [CHOICE_TRANSPOSE] = {"transpose", -TRANSPOSE_LIMIT, .most = TRANSPOSE_LIMIT,
                          .inputs = MIDI | MODULE | VGM | IMF},
    [CHOICE_LOOP_START] = {"loop_start", 0, .most = BEAT_LIMIT, .inputs = MIDI},
    [CHOICE_LOOP_END] = {"loop_end", 1, .most = BEAT_LIMIT, .inputs = MIDI},
    [CHOICE_VOICES] = {"voices", 1, .most = SONG_CHANNELS, .inputs = MIDI | MODULE},
    [CHOICE_GAIN] = {"gain", -GAIN_LIMIT, .most = GAIN_LIMIT, .inputs = MIDI | MODULE},
    [CHOICE_RATE] = {"rate", 2000, .most = 22222, .inputs = MODULE},
    [CHOICE_SUBSONG] = {"subsong", 1, .most = UINT8_MAX, .inputs = MODULE},
    [CHOICE_IMF_RATE] = {"imf_rate", 100, .most = 2000, .inputs = IMF},
};

void choices_set(struct choices *choices, enum choice choice, int64_t value)
{
    choices->given[choice] = true;
    choices->value[choice] = (int32_t)value;
}

struct choices choices_overlay(struct choices base, const struct choices *over)
{
    for (enum choice choice = 0; choice < CHOICE_COUNT; choice++)
        if (over->given[choice])
            choices_set(&base, choice, over->value[choice]);
    return base;
}
