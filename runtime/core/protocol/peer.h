/* One machine on the network: its clock, its lobby, its vote on a rematch, and its watch on the
 * relay. It sends echoes to itself through the relay: the first five give its round trip, and the
 * rest tell a lost relay from a lost player. Every packet comes in through here. */
#ifndef CORE_PEER_H
#define CORE_PEER_H

#include "core/protocol/lobby.h"
#include "core/protocol/rematch.h"

struct peer {
    struct link link;
    struct lobby lobby;
    struct rematch rematch;
    uint32_t token;
    uint32_t last_ticks;
    uint32_t heard; /* from anyone */
    uint32_t echo_sent;
    uint32_t echo_stamp; /* the latest to come back */
    uint32_t echoes;     /* none come on a real IPX network, which has no relay */
    uint32_t echo_ticks; /* the first few together */
};

/* `link.now` is ignored. */
void peer_start(struct peer *peer, struct link link, const struct wish *wish, uint32_t ticks);

/* Sets the link's clock. A long gap counts as a short one: a machine that was itself stopped must
 * not blame the others for its silence. */
void peer_set_clock(struct peer *peer, uint32_t ticks);

/* Returns the sender's seat if the packet is from this machine's match, and is for lockstep or the
 * courier. */
int32_t peer_receive(struct peer *peer, const struct node *from, const struct packet *packet,
                     uint16_t size);
void peer_tick(struct peer *peer);

/* Whether the relay has been timed, or none has answered: only then does the lobby begin. */
bool peer_is_searching(const struct peer *peer);
bool peer_lost_relay(const struct peer *peer);

#endif
