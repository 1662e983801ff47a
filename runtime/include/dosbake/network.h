/* Network play. The runtime finds the other players, and keeps their machines in step. A game adds:
 *
 *     static const struct network_play network = {
 *         .service = &network_lockstep, .most_players = 4, .leave_action = ACTION_BACK,
 *         .start_match = start_match, .show_menu = show_menu};
 *     const struct game game = {..., .modes = {..., "network", 0}, .network = &network};
 *
 * A seat is one player's place in a match. The host is the player who sets the match up. Players
 * meet in the lobby, which is a panel: a box that the runtime draws over the game. The lobby needs
 * `game.shell` and `game.autoplay`. A match goes like this:
 *
 * 1. The game shows a waiting screen, from `init` in the mode "network", or from its own menu. From
 *    the menu, it calls `network_open_lobby` in the same frame. The game then stands still under
 *    the lobby, which covers the screen from row LOBBY_TOP down. Shared options (see option.h) make
 *    the lobby taller. `draw` may be called before any `update`.
 * 2. When the lobby closes, the runtime calls `start_match`, or `show_menu` if the player gave up.
 *    Each is called between frames, and may load and paint as `init` does.
 * 3. Every machine's `update` now gets the same input for every seat, a few frames late. Seats from
 *    `players` up get no input. All of `game.state` must stay the same on every machine. So
 *    `start_match` must set every byte of the state, using only `seed`, `players` and the shared
 *    options, which now have the host's values. Keep `seat` outside the state, and use it only to
 *    choose what this player sees and hears.
 * 4. When the match is over, show its result for a few seconds. Then call `network_offer_rematch`
 *    from `update`, in the same frame on every machine. The game stands still while the players
 *    answer, and then the runtime calls `start_match` or `show_menu`. To offer no rematch, call
 *    `network_end_match`: the game goes on alone, with this player in seat 0. With --players,
 *    either call ends the program.
 * 5. The runtime also calls `show_menu` during a match, if this player leaves or the match breaks
 *    off.
 *
 * If nobody took a seat, or its player has gone, every machine plays that seat with
 * `game.autoplay`, and all must play it alike. So keep what `autoplay` remembers, including its
 * random generator, separate for each seat, and reset it in `start_match`. `autoplay` must not read
 * which seat is this machine's.
 *
 * Recording, replays, --frames and --hashes work in a match with no help from the game. */
#ifndef DOSBAKE_NETWORK_H
#define DOSBAKE_NETWORK_H

#include <stdint.h>

enum { LOBBY_TOP = 104, NETWORK_MESSAGE_LIMIT = 24 };

struct match {
    uint32_t seed;
    uint32_t frames; /* the runtime ends the match after this many: --frames, or UINT32_MAX */
    uint8_t players; /* from 2 to `most_players`, counting the computer's seats */
    uint8_t seat;    /* the seat of this machine's player; the host has seat 0 */
};

/* A service is a way to run a match. A game links only the service that it names. */
struct network_service;

/* Sends only the players' input, and every machine runs the same frames, as described above. */
extern const struct network_service network_lockstep;

/* For two players whose machines each run at their own pace, and tell each other what happened with
 * `network_send`. `update` gets this machine's player in seat 0, with no delay. Each machine ends
 * the match for itself, and only the host's match has a limit in `frames`. The computer never takes
 * a seat. */
extern const struct network_service network_messages;

struct network_play {
    const struct network_service *service;
    uint8_t most_players;
    uint32_t leave_action; /* two presses of this action leave the match; `update` gets neither */
    void (*start_match)(const struct match *match);
    void (*show_menu)(void);

    /* The rest is only for `network_messages`. `receive` gets each message once and in order, just
     * before an `update`. A message of size 0 means that the other player has gone. */
    void (*receive)(const void *message, uint8_t size);
    const void *shared_state; /* what --hashes checks during a match, in place of `game.state` */
    uint16_t shared_state_size;
};

/* These take effect after the frame that calls them. */
void network_open_lobby(void);
void network_offer_rematch(void);
void network_end_match(void);

/* Sends the other player a message of 1 to NETWORK_MESSAGE_LIMIT bytes, under `network_messages`.
 * At most four messages may be on their way at once. */
void network_send(const void *message, uint8_t size);

#endif
