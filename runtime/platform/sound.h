/* A PC's sound devices. A device is started only by the module that plays on it, so that other
 * games do not link its driver; `platform_stop` stops them all.
 *
 * The platform calls `tick` and `fill` from an interrupt or another thread, but never between a
 * lock and its unlock. */
#ifndef PLATFORM_SOUND_H
#define PLATFORM_SOUND_H

#include <stdbool.h>
#include <stdint.h>

/* Comes after `platform_start`, and before the rest. From then on, `tick` is called once a tick. */
void platform_start_sound(void (*tick)(void));

void platform_audio_lock(void);
void platform_audio_unlock(void);

/* `fill` gives the next unsigned 8-bit samples, at one of these rates, which are those of Sound
 * Blaster time constants 166 and 211, and returns false if they are silence. This returns whether
 * there is a device to play them. */
enum { MIXER_RATE = 11111, MIXER_RATE_HIGH = 2 * MIXER_RATE, MIXER_BLOCK = 128 };
bool platform_start_samples(bool (*fill)(uint8_t samples[MIXER_BLOCK]), uint32_t rate);

/* Returns whether there is an OPL2. */
bool platform_start_opl(void);

/* For `tick`, or under the lock. A divisor of 0 silences the speaker. */
void platform_opl_write(uint8_t opl_register, uint8_t value);
void platform_speaker(uint16_t divisor);

/* If the platform can, which a real PC's speaker cannot: `gain` is up to GAIN_FULL. */
void platform_speaker_gain(uint32_t gain);

#endif
