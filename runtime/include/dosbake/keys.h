/* The names of the player's keys, and how keys behave in menus. An action is something that a
 * player can do, and its mask is the ACTION_ constant from the key spec. */
#ifndef DOSBAKE_KEYS_H
#define DOSBAKE_KEYS_H

#include <stdint.h>

/* Names the keys that are now bound to an action, such as "Comma, Up". Use the text only on the
 * screen, because it differs between players. A long list ends in "...". The next call may
 * overwrite the text. */
const char *keys_of_action(uint32_t action);

/* Name the runtime's keys for pausing and muting, without any that the player has given to an
 * action. */
const char *keys_of_pause(void);
const char *keys_of_mute(void);

/* Tells the runtime whether a menu is on the screen. In a menu, Enter and the arrows do what the
 * key spec says, even if the player has rebound them, and the game does not pause when its
 * window loses the focus. */
void input_set_menu(bool is_menu);

/* Ignores the keys and buttons that are down until they are pressed again, so that they do not
 * carry over into the next screen. */
void input_flush(void);

#endif
