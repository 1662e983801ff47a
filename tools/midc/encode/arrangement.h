/* A score fitted to the OPL2's nine channels: what each channel does at each tick.
 *
 * Drums are FM patches like any other, and the chip's rhythm mode is not used. Each envelope is
 * modelled, and a new note gets the channel where least would be lost. */
#ifndef MIDC_ENCODE_ARRANGEMENT_H
#define MIDC_ENCODE_ARRANGEMENT_H

#include "midc/perform/score.h"
#include "midc/read/bank.h"

/* In the order that they take within one channel's tick. */
enum action_kind {
    ACTION_RELEASE,
    ACTION_PREPARE, /* loads the instrument ahead of its note */
    ACTION_ADJUST,  /* changes a held note's pitch or level */
    ACTION_STRIKE,
};

struct action {
    const struct instrument *instrument;
    uint32_t tick;
    float attenuation; /* of the carrier, in decibels, before `extra_attenuation` */
    uint16_t pitch;
    uint8_t channel;
    uint8_t kind;
};

struct arrangement {
    const struct score *score;
    const struct bank *bank;
    struct choices choices;
    bool missing_drums[MIDI_VALUES]; /* keys that the bank has no drum for */
    LIST(struct action) actions;     /* in order of time */
    double extra_attenuation;        /* for the whole song: headroom, less the user's gain */
    size_t notes_cut;                /* held, and still to be heard, when their channel was taken */
    size_t notes_dropped;            /* from chords with more notes than there are voices */
};

/* Takes channels from the top down, so that eight voices leave channel 0 for sound effects. */
const struct arrangement *arrange(struct arena *arena, const struct score *score,
                                  const struct bank *bank, const struct choices *choices);

/* Reports the missing drums. */
void arrangement_report(struct job *job, const struct arrangement *arrangement);

#endif
