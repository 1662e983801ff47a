/* The main loop's side of dosbake/network.h. A match comes from the network or from a replay, and
 * both reach the game through here. The network itself is called only through `game.network`, so a
 * game that has none does not link it. */
#ifndef CORE_NETPLAY_H
#define CORE_NETPLAY_H

#include "core/base/options.h"
#include "dosbake/game.h"
#include "dosbake/network.h"

/* For the main loop and the seats. */

/* Before the screen is taken. */
void netplay_prepare(const struct options *options);

/* Whether the lobby or a match has yet to end, whatever --frames says. */
bool netplay_is_busy(void);
bool netplay_in_match(void);

/* While the next frame is not yet due. Returns whether it must be called again at the next tick. */
bool netplay_keep_alive(void);

enum frame_verdict {
    FRAME_RUNS,
    FRAME_IS_OFF,  /* a panel has opened, or the match has closed */
    FRAME_WAITS,   /* for packets */
    FRAME_IS_LATE, /* it has waited so long that the screen should say why */
};
enum frame_verdict netplay_before_frame(void);

/* Sets the seats' actions and pointers, and returns true, if the network plays them. */
bool netplay_feed(struct seat seats[SEAT_LIMIT]);
void netplay_after_frame(void);

/* The checksum of the state that all seats share. */
uint32_t netplay_state_checksum(void);

/* At the program's end: call it, with waits for packets, until it has left any match. */
bool netplay_leave(void);

/* The cause, if the program ends because a match failed; or NULL. */
const char *netplay_failure(void);

/* For the network and replays: each is recorded, and passed to the game. */

void netplay_start_match(const struct match *match);
void netplay_deliver(const void *message, uint8_t size);
void netplay_show_menu(void);

/* Whether the match stopped at some player's --frames, so that the game is still in it. */
bool netplay_was_cut_short(void);

/* Whether the game has asked for the lobby, and has had neither a match nor the menu since. */
bool netplay_wants_lobby(void);

/* The same for a rematch. */
bool netplay_wants_rematch(void);

#endif
