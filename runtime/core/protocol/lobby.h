/* Finding the other players. Every machine starts as a leader, which searches by broadcast. It
 * follows a search that has room and a better claim than its own (see packet.layout.yaml), by
 * answering it with rsvps. That settles crossed searches, and the leader who is left is the host:
 * the one who runs the relay or, where nobody does, the person who came first.
 *
 * The host's number of players and options hold for its guests. It fixes the match's terms, takes
 * seat 0, and accepts the guests, who sit in order of address. It does so only when each guest has
 * answered a search that went out after the last change, so all are still there and still willing.
 *
 * A guest who is silent for 3 seconds is forgotten, and a leader after 5. */
#ifndef CORE_LOBBY_H
#define CORE_LOBBY_H

#include "core/protocol/packet.h"

enum { LOBBY_LEAST_PLAYERS = 2 };

/* The match that this machine looks for. */
struct wish {
    uint8_t game[PACKET_NAME_SIZE];
    uint32_t build;
    uint32_t token; /* at random */
    uint32_t seed;
    uint32_t frames;
    bool has_seed; /* the player chose it */
    bool hosting;  /* it runs the relay */
    bool attended; /* a person is there to start the match */
    bool insists;  /* on `players`, and on starting as soon as they have met */
    uint8_t players;
    uint8_t most_players;
    uint8_t least_people; /* with fewer machines, a match can't start */
    uint8_t options[PACKET_OPTION_LIMIT];
    uint8_t last_values[PACKET_OPTION_LIMIT]; /* the greatest that each option can have */
    uint8_t ticks_per_frame;
    uint8_t round_trip; /* to the relay, in ticks */
};

/* A leader's record of one who follows it. */
struct guest {
    struct node node;
    struct rsvp_body rsvp;
    uint32_t heard;
};

enum lobby_state { LOBBY_LEADING, LOBBY_FOLLOWING, LOBBY_MATCHED };

struct lobby {
    const struct link *link;
    struct wish wish; /* its token changes with the state, so that late answers mean nothing */
    enum lobby_state state;
    uint8_t met; /* this machine included */
    uint32_t sent;
    uint32_t changed; /* when the state, the guests or the wish last did */
    uint8_t calls;    /* since the state changed, up to a limit */
    bool starting;    /* the host has said so */

    struct guest guests[PACKET_SEATS - 1]; /* in order of address */

    struct node leader;
    uint32_t leader_token;
    uint32_t leader_stamp;
    uint32_t leader_heard;
    uint8_t leader_players;
    bool has_offer;
    struct offer_body offer; /* the leader's latest */

    struct reject_body stranger; /* the last who could not be played with, and why */
    uint32_t stranger_heard;
    uint32_t host_refusals; /* in a row, with nobody else met */

    struct roster roster; /* once matched */
};

void lobby_start(struct lobby *lobby, const struct link *link, const struct wish *wish);

/* Go on giving it packets during the match: it repeats lost accepts, and rejects newcomers. */
void lobby_receive(struct lobby *lobby, const struct node *from, const struct packet *packet);
void lobby_tick(struct lobby *lobby);

/* Whether this machine's player chooses the match, and may call the next two. */
bool lobby_is_host(const struct lobby *lobby);

/* Changes the match that is on offer. `players` is raised to the number who are here. */
void lobby_propose(struct lobby *lobby, uint8_t players,
                   const uint8_t options[PACKET_OPTION_LIMIT]);

/* Starts with those who are here, if they are enough. It is called off if one of them leaves. */
void lobby_start_match(struct lobby *lobby);

/* Tells those who were met that this machine gives up. */
void lobby_withdraw(struct lobby *lobby);

/* Whether the relay's own player waits for another kind of match, and nobody else has come. */
bool lobby_is_turned_away(const struct lobby *lobby);

#endif
