/* The host runtime with no window, and a sound card that runs only when a test says. */
#ifndef TESTS_RUNTIME_HARNESS_H
#define TESTS_RUNTIME_HARNESS_H

#include "support/test.h"

#include "common/blob.h"
#include "dosbake/game.h"
#include "dosbake/option.h"
#include "dosbake/shell.h"

/* The test game's actions, and the keys that its spec gives them. Up has none. */
enum { FIRE = 1, LEFT = 2, UP = 4, BOMB = 8 };
enum { FIRE_INDEX, LEFT_INDEX, UP_INDEX, BOMB_INDEX };
enum { SPACE = 0x39, RETURN = 0x1C, LEFT_ARROW = 0xE04B, KEY_B = 0x30 };

/* The test game has none until a test fills these in. */
extern struct game_option harness_options[OPTION_LIMIT + 1];
extern struct pause_menu harness_pause;

/* The clock, which stands still unless a test moves it on. */
extern uint32_t harness_ticks;

/* Adds a part to the pak that `harness_start` makes, and returns its id. */
uint16_t harness_part(uint32_t kind, uint32_t version, struct bytes data);

/* Opens a pak, as the game that was built with it would. */
void harness_open(const char *path);

/* Packs the parts with pakc, and opens the pak. */
void harness_start(void);

/* Runs `action` in a child, which must exit with 1. Returns its message. */
const char *harness_fatal(void (*action)(void));

#endif
