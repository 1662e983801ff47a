/* The PC speaker, which plays one sound at a time. A new sound replaces the one that is playing,
 * unless that one has a higher priority. For a drone such as an engine, play a short sweep in
 * every frame, so that the drone returns after a more important sound. */
#ifndef DOSBAKE_SPEAKER_H
#define DOSBAKE_SPEAKER_H

#include <stdbool.h>
#include <stdint.h>

/* Plays a tone that slides from one pitch to another, for `ticks` of the 72.8 Hz timer. Each
 * pitch is from 19 to 20,000 Hz. */
void speaker_sweep(uint8_t priority, uint16_t from_hz, uint16_t to_hz, uint16_t ticks);

/* Plays a tune that midc made. `part` is its PAK_ id, and must be loaded. The player mutes it
 * with the music. */
void speaker_tune(uint8_t priority, uint16_t part, bool loop);

void speaker_stop(void);

#endif
