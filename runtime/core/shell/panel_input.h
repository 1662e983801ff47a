/* Turns the devices' events into a panel's input. For panel.c alone. */
#ifndef CORE_PANEL_INPUT_H
#define CORE_PANEL_INPUT_H

#include "core/shell/panel.h"

/* When a panel has opened. If it opened over the game, and not after another panel, a player who
 * is still firing must not answer it by chance. */
void panel_input_begin(bool is_over_game, bool is_unasked);

/* Once a tick: repeats a held key. */
void panel_input_step(void);

/* Where the mouse is, or NULL if the player is not using it. */
const struct event *panel_input_mouse(void);

/* What it needs of panel.c: the open panel's `take`, and what a click at a pixel would mean. That
 * is PANEL_POINT on a row, the command of a button, PANEL_OUTSIDE or PANEL_NOTHING. */
void panel_give(const struct panel_input *input);
struct panel_input panel_input_at(int32_t x, int32_t y);

#endif
