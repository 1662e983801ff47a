/* What the effects, the music and the speaker have in common: the tick, the mute keys, and letting
 * go of memory. Their state is shared with an interrupt or a thread, under the platform's lock. */
#ifndef CORE_AUDIO_H
#define CORE_AUDIO_H

#include "dosbake/memory.h"

#include <stdbool.h>

enum channel { CHANNEL_SOUND, CHANNEL_MUSIC, CHANNEL_COUNT };

/* What is muted goes on in silence, and comes back where it would have been. */
struct mutes {
    bool sound;
    bool music;
    bool paused;
    uint8_t trial_ticks[CHANNEL_COUNT]; /* left of `audio_try` */
};

static inline bool music_waits(struct mutes mutes)
{
    return mutes.paused && !mutes.trial_ticks[CHANNEL_MUSIC];
}

/* A module that makes sound. audio.c names each by a weak reference, so a game links a player, and
 * its device's driver, only if it calls one of the player's functions. Any hook may be NULL. */
struct audio_player {
    void (*start)(void); /* starts its device */
    void (*tick)(void);
    void (*mix)(struct mutes mutes); /* adds a block to `mixer_sums` */
    /* Under the lock: stops whatever plays from memory that was allocated since the mark. */
    void (*forget)(struct far_mark mark);
};
extern const struct audio_player effects_player;
extern const struct audio_player music_player;
extern const struct audio_player speaker_player;

/* Starts the players that are linked. Call it after `platform_start`. */
void audio_start(void);

/* For the mixer: has each player add its block. */
void audio_mix(void);

/* The mixer's gain for a game's volume. Any past VOLUME_FULL counts as full. */
uint32_t audio_gain(uint8_t volume);

struct mutes audio_mutes(void);

/* These return whether it is now on. */
bool audio_toggle_sound(void);
bool audio_toggle_music(void);

/* The player's volumes, from 1 to LEVEL_FULL, apart from any that the game sets. */
enum { LEVEL_FULL = 10 };
struct loudness {
    uint8_t level;
    bool is_muted;
};
struct loudness audio_loudness(enum channel channel);
void audio_set_loudness(enum channel channel, struct loudness loudness);

/* Scales a gain by the channel's level. It never makes it 0. */
uint32_t audio_scale(enum channel channel, uint32_t gain);

/* In a pause: moves everything on by these ticks, in silence. */
void audio_skip(uint32_t ticks);

/* Whether the game can make any sound on the channel; and whether the level changes it, which it
 * does not on a real PC's speaker. */
bool audio_uses(enum channel channel);
bool audio_has_levels(enum channel channel);

/* Whether it has more than the speaker for the channel. */
bool audio_has_player(enum channel channel);

/* In a pause, lets the player hear the channel for a moment, as its music or as a beep. */
void audio_try(enum channel channel);
enum { TRIAL_HZ = 660, TRIAL_BEEP_TICKS = 8, TRIAL_MUSIC_TICKS = 150 };

/* Everything is silent, and waits where it is. */
void audio_pause(bool paused);

#endif
