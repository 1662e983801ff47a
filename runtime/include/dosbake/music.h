/* Music, one piece at a time: a song, a module or an AdLib log from midc, or a sound from wavc with
 * `stream: true`. Sounds play over it, on voices of their own. */
#ifndef DOSBAKE_MUSIC_H
#define DOSBAKE_MUSIC_H

#include "dosbake/sound.h"

#include <stdbool.h>
#include <stdint.h>

/* Plays music from its start, in place of any other. `part` is its PAK_ id, and must be loaded.
 * With `loop`, the music repeats its own loop, or repeats as a whole if it has none. */
void music_play(uint16_t part, bool loop);
void music_stop(void);

/* `music_play`, rising from silence. */
void music_fade_in(uint16_t part, bool loop, uint16_t milliseconds);

/* Fades the music to silence, and then stops it. A second call can only make the fade end
 * sooner. */
void music_fade_out(uint16_t milliseconds);

/* Scales all music, playing or to come. It starts at VOLUME_FULL, and fades leave it alone. */
void music_set_volume(uint8_t volume);

/* This is always true with no sound card, so nothing in a game's state or on its screen may
 * depend on it. */
bool music_has_ended(void);

#endif
