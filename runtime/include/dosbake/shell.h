/* The runtime's own panels, which are boxes of text over the game's picture: the pause menu, the
 * controls and the high scores. They need `game.shell`. The game stands still while one is open. */
#ifndef DOSBAKE_SHELL_H
#define DOSBAKE_SHELL_H

#include <stdbool.h>
#include <stdint.h>

/* What a game adds to the pause menu, as `game.pause`. Any member may be left out. Without them,
 * the menu has the controls, the volumes and a way to exit. It opens with P or Pause, and with any
 * joystick button, or right or middle mouse button, that the key spec leaves free. There is no
 * pause in a network match. */
struct pause_menu {
    /* During play, this action opens the menu too, and `update` does not get it. A replay or
     * autoplay has nobody to ask, so there `update` gets it as any other. */
    uint32_t action;

    /* Whether a game is under way, which could be restarted or quit. Without this function, one is
     * whenever no menu is on the screen: see `input_set_menu`, and a scene's `is_play`. */
    bool (*is_playing)(void);

    /* Writes the help with the two functions below, and changes nothing. */
    void (*help)(void);

    /* `restart` begins the present game again, and `quit` leaves it for the game's own menu. Each
     * comes just before an `update`, and may do whatever that may. Recordings include them. */
    void (*restart)(void);
    void (*quit)(void);
};

/* Starts a new page of help. */
void shell_help_page(const char *title);

/* Adds a paragraph of up to 199 characters, which is broken into lines and pages as needed. A short
 * text with a tab in it is one line, with a part at each side. A \n at the start leaves a blank
 * line. The format is `text_format`'s. */
void shell_help_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Call the rest from `update`. A panel opens after the frame that asks for it. None opens under
 * --replay, --autoplay or --headless, so nothing that a player has stored can change how a
 * recording plays; nor in a network match. High scores need `game.modes`, and none is kept under
 * --resume or `make watch`. */

void shell_show_controls(void);
void shell_show_scores(void);

/* Saves the score if it is above 0 and among the best, and asks for a name. `mode` is an index into
 * the game's `modes`, the first 8 of which each have a table. */
void shell_submit_score(int32_t mode, int32_t score);

/* For a game that shows an ending before it submits the score: call this when the game ends, so
 * that the score is saved even if the program is closed first. If the score can still change, call
 * it again in each frame that follows. The entry has the last name that was typed, or PLAYER. */
void shell_keep_score(int32_t mode, int32_t score);

#endif
