/* A person at the test game, whose keys and mouse are SDL's events. */
#ifndef TESTS_RUNTIME_AT_THE_KEYS_H
#define TESTS_RUNTIME_AT_THE_KEYS_H

#include "harness.h"

#include <SDL.h>

#define SETTINGS "config/dosbake/test.cfg"
#define SCORES "data/dosbake/test.scores"

/* Loads a font, and seats the player or the computer. */
void start(bool autoplay);

/* Each of these gives an open panel a step too. */
void send_event(SDL_Event event);
void hold(SDL_Scancode key, bool down);
void tap(SDL_Scancode key);
void type(const char *text);

/* What the next frame gets for a tap of the key. */
uint32_t actions_of(SDL_Scancode key);

/* What has been printed on the console. */
const char *warnings(void);

#endif
