/* Network play. The runtime finds the other players, and keeps the match in step; a game adds:
 *
 *     static const struct network_play network = {
 *         .service = &network_lockstep, .most_players = 4, .leave_action = ACTION_BACK,
 *         .start_match = start_match, .show_menu = show_menu};
 *     const struct game game = {..., .modes = {..., "network", 0}, .network = &network};
 *
 * A seat is one player's place in a match. The lobby is the runtime's panel where players meet.
 *
 * 1. A waiting screen, shown by `init` in the mode "network" and by a menu item. For the menu item,
 *    call `network_open_lobby` in the frame that shows it. The game then stands still under the
 *    lobby, which needs `game.shell`. It covers the rows from LOBBY_TOP down, and more in a game
 *    with shared options (see option.h). `draw` may be called before any `update`.
 * 2. The lobby ends in one call, between frames: `start_match`, or `show_menu` if the player gives
 *    up. Both may load and paint as `init` does.
 * 3. From then on `update` gets every seat's input, a few frames late and the same everywhere, so
 *    all of `game.state` must be the same everywhere too: `start_match` sets every byte of it from
 *    `seed`, `players` and the shared options alone, which now have the host's values. Keep `seat`
 *    outside it, for the view. Seats from `players` up get no input.
 * 4. When the match is over, and its result has been on the screen for a few seconds, call
 *    `network_offer_rematch` from `update`, in the same frame everywhere. The game stands still
 *    while the players answer, and that ends as the lobby does: in `start_match` or `show_menu`.
 *    Or call `network_end_match`, after which the game is local again, with the player in seat 0.
 *    With --players, either one ends the program.
 * 5. `show_menu` also comes in mid-match, if this player leaves or the match breaks off.
 *
 * A seat that nobody took, or whose player has gone, is played by `game.autoplay` on each machine.
 * So what `autoplay` remembers, its generator included, must be separate for each seat and be reset
 * by `start_match`, and it must not read which seat is local.
 *
 * Recording, replays, --frames and --hashes need nothing from the game. */
#ifndef DOSBAKE_NETWORK_H
#define DOSBAKE_NETWORK_H

#include <stdint.h>

enum { LOBBY_TOP = 104, NETWORK_MESSAGE_LIMIT = 24 };

struct match {
    uint32_t seed;
    uint32_t frames; /* from --frames, or UINT32_MAX; the runtime ends the match there */
    uint8_t players; /* from 2 to `most_players`, the computer's included */
    uint8_t seat;    /* this machine's; the host has seat 0 */
};

/* A game links only the service that it names. */
struct network_service;

/* Sends input only, as above. */
extern const struct network_service network_lockstep;

/* For two players whose machines each run at their own pace, and tell each other what happened.
 * `update` gets the local player in seat 0, at once. Each machine ends the match for itself, and
 * `frames` ends it only for the match's seat 0. The computer takes no seat. */
extern const struct network_service network_messages;

struct network_play {
    const struct network_service *service;
    uint8_t most_players;
    uint32_t leave_action; /* pressed twice, it leaves the match; `update` never sees it there */
    void (*start_match)(const struct match *match);
    void (*show_menu)(void);

    /* The rest is for `network_messages`. Each message comes once and in order, before an `update`.
     * One of size 0 says that the other player has gone. */
    void (*receive)(const void *message, uint8_t size);
    const void *shared_state; /* for --hashes during a match, in place of `game.state` */
    uint16_t shared_state_size;
};

/* These take effect after the frame that calls them. */
void network_open_lobby(void);
void network_offer_rematch(void);
void network_end_match(void);

/* For `network_messages`: from 1 to NETWORK_MESSAGE_LIMIT bytes. At most four messages may be on
 * their way at once. */
void network_send(const void *message, uint8_t size);

#endif
