/* The pause menu, the controls and the high scores. Each is a panel: a box of text that the runtime
 * draws over the game's picture. The game stands still while a panel is open. The panels together
 * are called the shell, and need a font and colours in `game.shell`. */
#ifndef DOSBAKE_SHELL_H
#define DOSBAKE_SHELL_H

#include <stdbool.h>
#include <stdint.h>

/* What a game adds to the pause menu, as `game.pause`. Any member may be left out. The menu always
 * has the controls, the volumes and a way out.
 *
 * P and Pause open the menu. So does any joystick button, or right or middle mouse button, that the
 * key spec leaves free. A network match cannot be paused. */
struct pause_menu {
    /* An action from the key spec, usually the one on Esc. During play it opens the menu too, and
     * `update` does not get it. Under a replay or autoplay it opens nothing, and `update` gets it
     * like any other action. */
    uint32_t action;

    /* Returns whether a game is under way, which the player could restart or quit. Without this
     * function, the answer is yes unless one of the game's menus is on the screen. See
     * `input_set_menu` in keys.h, and `is_play` in scene.h. */
    bool (*is_playing)(void);

    /* Writes the help with `shell_help_page` and `shell_help_text`. It is called each time that a
     * page is drawn, and must not change the game's state. */
    void (*help)(void);

    /* `restart` begins the present game again, and `quit` leaves it for the game's own menu. Each
     * is called just before an `update`, and may do anything that `update` may. A recording
     * includes these calls. */
    void (*restart)(void);
    void (*quit)(void);
};

/* Starts a new page of help. */
void shell_help_page(const char *title);

/* Adds a paragraph of up to 199 characters, which the runtime breaks into lines and pages. A short
 * text with a tab in it makes one line of two columns, such as an action and its key. A \n at the
 * start leaves a blank line. The format is that of `text_format`, in text.h. */
void shell_help_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Call the functions below from `update`. The panel opens after the frame that asks for it. No
 * panel opens in a network match. Nor does one open under --replay, --autoplay or --headless, so a
 * player's own files cannot change how a recording plays.
 *
 * High scores need `game.modes`. No score is saved under --resume or `make watch`. */

void shell_show_controls(void);
void shell_show_scores(void);

/* Saves the score if it is above 0 and among the best, and asks the player for a name. `mode` is an
 * index into `game.modes`. Each of the first 8 modes has a table of high scores. */
void shell_submit_score(int32_t mode, int32_t score);

/* Saves the score at once, and asks for no name. If your game shows an ending before it calls
 * `shell_submit_score`, call this as the ending begins. The score is then safe even if the player
 * closes the program. If the score can still change, call this again in every frame, and each call
 * corrects the same entry. The entry has the last name that was typed, or PLAYER. */
void shell_keep_score(int32_t mode, int32_t score);

#endif
