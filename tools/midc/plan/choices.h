/* What a user may choose for one song or tune, by the same names in a spec and as options. */
#ifndef MIDC_PLAN_CHOICES_H
#define MIDC_PLAN_CHOICES_H

#include "midc/input_kind.h"

#include <stdbool.h>
#include <stdint.h>

enum { TRANSPOSE_LIMIT = 48 };

enum choice {
    CHOICE_TRACK,      /* only this track's notes, counted from 1 */
    CHOICE_CHANNEL,    /* only this channel's, counted from 1 */
    CHOICE_MAPPER,     /* an `enum mapper` */
    CHOICE_TRANSPOSE,  /* semitones */
    CHOICE_LOOP_START, /* beats */
    CHOICE_LOOP_END,
    CHOICE_VOICES,  /* from here on, for songs alone */
    CHOICE_GAIN,    /* decibels */
    CHOICE_RATE,    /* the most of a module's samples that are kept for a second of sound */
    CHOICE_SUBSONG, /* of a module, counted from 1 */
    CHOICE_IMF_RATE,
    CHOICE_COUNT,
};

/* The setups of Windows 3's MIDI Mapper: which channels play. */
enum mapper { MAPPER_GENERAL, MAPPER_EXTENDED, MAPPER_BASE };
extern const char *const mapper_names[];

/* Zeroed, nothing is chosen. */
struct choices {
    bool given[CHOICE_COUNT];
    int32_t value[CHOICE_COUNT];
};

struct choice_rule {
    const char *key;
    int32_t least;
    int32_t most;
    unsigned inputs;          /* a bit for each `enum input_kind` that it applies to */
    const char *const *words; /* in place of numbers, which then count them from 0 */
};
extern const struct choice_rule choice_rules[CHOICE_COUNT];

void choices_set(struct choices *choices, enum choice choice, int64_t value);

/* `base`, with whatever `over` gives in its place. */
struct choices choices_overlay(struct choices base, const struct choices *over);

#endif
