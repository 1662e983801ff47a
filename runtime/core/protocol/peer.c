#include "core/protocol/peer.h"

enum {
    ECHO_SAMPLES = 5,
    TIMING_GAP = 3, /* ticks between echoes, at first */
    WATCHING_GAP = TICKS_A_SECOND / 2,
    TIMING_PATIENCE = 2 * TICKS_A_SECOND,
    LONGEST_STEP = TICKS_A_SECOND,
    /* Sooner than the players, who all fall silent with it. */
    RELAY_PATIENCE = SILENCE_TICKS - TICKS_A_SECOND,
};

void peer_start(struct peer *peer, struct link link, const struct wish *wish, uint32_t ticks)
{
    *peer = (struct peer){.link = link, .token = wish->token, .last_ticks = ticks};
    peer->link.now = 0;
    lobby_start(&peer->lobby, &peer->link, wish);
    peer->rematch = (struct rematch){.link = &peer->link, .roster = &peer->lobby.roster};
}

void peer_set_clock(struct peer *peer, uint32_t ticks)
{
    uint32_t step = ticks - peer->last_ticks;
    peer->link.now += step < LONGEST_STEP ? step : LONGEST_STEP;
    peer->last_ticks = ticks;
}

bool peer_is_searching(const struct peer *peer)
{
    return peer->echoes >= ECHO_SAMPLES || peer->link.now >= TIMING_PATIENCE;
}

bool peer_lost_relay(const struct peer *peer)
{
    return peer->echoes && ticks_since(&peer->link, peer->heard) >= RELAY_PATIENCE;
}

static void take_echo(struct peer *peer, uint32_t stamp)
{
    if (stamp <= peer->echo_stamp || stamp > peer->echo_sent)
        return;
    peer->echo_stamp = stamp;
    peer->heard = peer->link.now;
    if (++peer->echoes > ECHO_SAMPLES)
        return;
    peer->echo_ticks += ticks_since(&peer->link, stamp);
    uint32_t mean = (peer->echo_ticks + peer->echoes / 2) / peer->echoes;
    peer->lobby.wish.round_trip = (uint8_t)(mean < UINT8_MAX ? mean : UINT8_MAX);
}

static int32_t seat_of(const struct peer *peer, const struct node *from)
{
    const struct accept_body *terms = &peer->lobby.roster.terms;
    for (int32_t seat = 0; seat < terms->players; seat++)
        if (!node_compare(from, &terms->nodes[seat]))
            return seat;
    return NO_SEAT;
}

int32_t peer_receive(struct peer *peer, const struct node *from, const struct packet *packet,
                     uint16_t size)
{
    if (!packet_is_sound(packet, size))
        return NO_SEAT;
    uint8_t kind = packet->header.kind;
    /* DOS also hears its own broadcasts. */
    if (!node_compare(from, &peer->link.own)) {
        if (kind == PACKET_KIND_ECHO && packet->header.token == peer->token)
            take_echo(peer, packet->body.echo.stamp);
        return NO_SEAT;
    }
    const struct accept_body *terms = &peer->lobby.roster.terms;
    int32_t seat = seat_of(peer, from);
    if (kind == PACKET_KIND_VOTE || kind == PACKET_KIND_REMATCH) {
        if (seat != NO_SEAT)
            rematch_receive(&peer->rematch, seat, packet);
        return NO_SEAT;
    }
    if (kind != PACKET_KIND_INPUTS && kind != PACKET_KIND_MESSAGE) {
        if (peer_is_searching(peer))
            lobby_receive(&peer->lobby, from, packet);
        return NO_SEAT;
    }
    if (seat == NO_SEAT || packet->header.token != terms->tokens[0] ||
        (terms->vacant & seat_bit(seat)))
        return NO_SEAT;
    peer->heard = peer->link.now;
    return seat;
}

void peer_tick(struct peer *peer)
{
    bool searching = peer_is_searching(peer);
    if (ticks_since(&peer->link, peer->echo_sent) >= (searching ? WATCHING_GAP : TIMING_GAP)) {
        struct packet packet;
        packet.body.echo.stamp = peer->echo_sent = peer->link.now;
        packet_send(&peer->link, &peer->link.own, &packet, PACKET_KIND_ECHO, peer->token);
    }
    if (searching)
        lobby_tick(&peer->lobby);
    rematch_tick(&peer->rematch);
}
