/* The runtime's side of dosbake/shell.h, and its own keys. */
#ifndef CORE_SHELL_H
#define CORE_SHELL_H

#include "dosbake/shell.h"

#include <stdbool.h>

/* `at_the_controls` is false when no person plays; the player's files are not touched then. While
 * `cannot_wait` says so, as in a network match, there is no pause and no panel. */
void shell_start(bool at_the_controls, bool (*cannot_wait)(void));

/* Goes up by one with each update, and by one more at a restart. So two updates of one game, one
 * straight after the other, are the only ones that differ by one. */
extern uint32_t shell_frame;

/* For a run that has not earned them, such as a resumed one. */
extern bool shell_drops_scores;

/* Acts on a pressed key that the game does not use. */
void shell_take_key(uint16_t key);

/* Whether the pause menu can open now; and opening it, if so. */
bool shell_may_pause(void);
void shell_pause(void);

/* Pauses, if a person is playing alone. */
void shell_take_focus_loss(void);

/* Before the program ends: saves what an open panel has not. */
void shell_finish(void);

/* For the panels that a game asks for. */
bool shell_may_open_panel(void);

/* Whether the key does something of the runtime's, and so can't be bound by the player. */
bool shell_reserves(uint16_t key);

#endif
