/* A person at the test game, whose keys and mouse are SDL's events. */
#ifndef TESTS_RUNTIME_AT_THE_KEYS_H
#define TESTS_RUNTIME_AT_THE_KEYS_H

#include "harness.h"

#include <SDL.h>

#define SETTINGS "config/dosbake/test.cfg"
#define SCORES "data/dosbake/test.scores"

/* Loads a font, and seats the player or the computer. */
void start(bool autoplay);

/* Its two halves, for a test that adds parts after the font. */
void add_font(void);
void start_with_parts(bool autoplay);

/* Each of these gives an open panel a step too. */
void send_event(SDL_Event event);
void hold(SDL_Scancode key, bool down);
void tap(SDL_Scancode key);
void type(const char *text);
void move_mouse(int x, int y);
void click(int x, int y);
void press_button(SDL_GameControllerButton button);

/* What the next frame gets for a tap of the key. */
uint32_t actions_of(SDL_Scancode key);

/* What has been printed on the console. */
const char *warnings(void);

#endif
