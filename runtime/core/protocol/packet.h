/* What the network's state machines share: packets, and the link that they are sent on. None of
 * the machines touches the platform, so one program can run many. */
#ifndef CORE_PACKET_H
#define CORE_PACKET_H

#include "formats/packet.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKS_A_SECOND = 73,
    CALL_TICKS = TICKS_A_SECOND / 8,     /* between searches, rsvps or votes */
    SILENCE_TICKS = 10 * TICKS_A_SECOND, /* after which a player has gone */
    FAREWELL_TICKS = TICKS_A_SECOND,     /* to wait for an answer that nothing depends on */
    FAREWELL_COPIES = 3,                 /* of a last packet */
    NO_SEAT = -1,
};

struct link {
    void (*send)(const struct node *to, const void *packet, uint16_t size);
    struct node own;
    uint32_t now; /* in ticks */
};

/* What a match's players have agreed. */
struct roster {
    struct accept_body terms;
    uint8_t seat; /* this machine's */
};

extern const struct node broadcast_node;

/* Below, at or above 0, as `left` is to `right`. */
int32_t node_compare(const struct node *left, const struct node *right);

/* Completes the header, and sends the packet at its kind's size. */
void packet_send(const struct link *link, const struct node *to, struct packet *packet,
                 uint8_t kind, uint32_t token);

/* Whether `size` bytes are exactly one packet, undamaged. The values in its body are unchecked. */
bool packet_is_sound(const struct packet *packet, uint16_t size);

static inline uint8_t seat_bit(int32_t seat)
{
    return (uint8_t)(1 << seat);
}

/* A bit for each seat that a machine had when the match started. */
static inline uint8_t seats_taken(const struct accept_body *terms)
{
    return (uint8_t)((seat_bit(terms->players) - 1) & ~terms->vacant);
}

static inline uint32_t ticks_since(const struct link *link, uint32_t then)
{
    return link->now - then;
}

#endif
