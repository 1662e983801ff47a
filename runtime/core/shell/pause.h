/* The pause menu, and what the player chooses in it for the game. */
#ifndef CORE_PAUSE_H
#define CORE_PAUSE_H

#include <stdbool.h>

/* Whether the game is in play, and not in one of its own menus. */
bool pause_game_is_playing(void);

/* Unless the game `is_the_players`, as under a replay or autoplay, the menu has only the help and
 * the volumes. */
void pause_open(bool is_the_players);

enum pause_order { ORDER_NONE, ORDER_RESTART, ORDER_QUIT };

/* Whether the game has a function for it. */
bool pause_can_obey(enum pause_order order);

/* Records the order and gives it to the game. Call it just before an update. */
void pause_obey(enum pause_order order);

/* The same for the order, if any, that the player has given since the last frame. */
void pause_obey_player(void);

/* The panels that the menu leads to. Each calls `back` when the player leaves it. */
void controls_panel_open(void (*back)(void));
void help_panel_open(void (*back)(void));

#endif
