/* Network play in a running program: from the lobby, through a match, to its close. */
#ifndef CORE_NETWORK_H
#define CORE_NETWORK_H

#include "core/network/netplay.h"
#include "core/protocol/peer.h"
#include "core/shell/panel.h"

/* For netplay.c, whose like-named functions describe them. */
struct network_hooks {
    void (*prepare)(const struct options *options);
    bool (*is_busy)(void);
    bool (*keep_alive)(void);
    enum frame_verdict (*before_frame)(void);
    bool (*leave)(void);
    const char *(*failure)(void);
};
extern const struct network_hooks network_hooks;

enum service_status {
    SERVICE_READY,   /* for the next frame */
    SERVICE_WAITING, /* for packets */
    SERVICE_CLOSED,
};

/* What runs a match: lockstep_service.c or message_service.c. */
struct network_service {
    const struct network_hooks *hooks;
    uint8_t packet_kind;
    bool has_computer_seats; /* so a match can start before all have come */
    /* It may change what the game is told. */
    void (*start)(const struct link *link, const struct roster *roster, struct match *match);
    void (*receive)(int32_t seat, const struct packet *packet);
    void (*tick)(void);
    /* Before each frame, and again while it waits. It may set `failure` when it closes. */
    enum service_status (*step)(const char **failure);
    /* With NULL, the player has seat 0. */
    void (*feed)(struct seat seats[SEAT_LIMIT]);
    void (*after_frame)(void); /* or NULL */
    /* Ends this machine's part, in step with the others or by itself. It may be called again. */
    void (*stop)(bool in_step);
    void (*give_up)(int32_t seat); /* as if its player had fallen silent */
    uint8_t (*lost_seats)(void);   /* a bit for each whose player has gone */
};

/* For the panels. */

/* Starts to look for a match, of this many if this machine turns out to be the host. */
void network_search(uint8_t player_count);

/* Each tick after that. Returns the machine, or NULL while the relay has yet to answer. */
struct peer *network_search_step(void);

/* For the host, after a change to the number of players or to its own options. */
void network_propose(uint8_t player_count);

/* Each tick while a rematch is on offer. */
void network_vote_step(void);

/* Leaves the lobby, or turns a rematch down. */
void network_give_up(void);

/* lobby_panel.c */

/* Asks for whatever the command line has not said, and then searches. `players` may be 0. */
void lobby_panel_open(uint8_t players);

/* Two lines on why someone can't be played with, or "". */
const char *lobby_refusal_text(const struct lobby *lobby);

/* rematch_panel.c */

void rematch_panel_open(struct rematch *rematch);

/* Two lines on why the rematch is off. */
const char *rematch_failure_text(const struct rematch *rematch);

/* message_panel.c */

/* Shows up to three lines, until a key goes back to the menu. */
void message_panel_open(const char *text);

/* Fills `rows` rows of any panel, from `row` down, with the text's lines. */
void message_rows(int32_t row, int32_t rows, enum row_style style, const char *lines);

#endif
