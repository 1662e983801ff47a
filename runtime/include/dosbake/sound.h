/* Plays sampled sounds from wavc. With no sound card, every sound ends as soon as it starts. So
 * nothing in a game's state or on its screen may depend on `sound_has_ended`. */
#ifndef DOSBAKE_SOUND_H
#define DOSBAKE_SOUND_H

#include <stdbool.h>
#include <stdint.h>

enum { SOUND_VOICES = 4, VOLUME_FULL = 64 };

/* Stands for one playing of a sound. It is safe to use when zeroed, or after the sound has
 * ended. */
struct sound {
    uint32_t serial;
};

/* Plays a sound. `part` is its PAK_ id, and must be loaded. `volume` is from 0 to VOLUME_FULL,
 * and scales the sound's own volume. A sound with a loop plays until it is stopped.
 *
 * If all the voices are busy, the new sound replaces the oldest of those with the lowest
 * priority, unless they all have a higher priority than the new one. */
struct sound sound_play(uint16_t part, uint8_t volume);

void sound_set_volume(struct sound sound, uint8_t volume);
void sound_stop(struct sound sound);
bool sound_has_ended(struct sound sound);

/* Scales every sound, playing or to come, but not the music. It starts at VOLUME_FULL. */
void sound_set_overall_volume(uint8_t volume);

#endif
