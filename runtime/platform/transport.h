/* The platform's part of network play: datagrams between nodes. DOS has IPX, and the others
 * have DOSBox's tunnel. A failure is a text of up to three short lines. */
#ifndef PLATFORM_TRANSPORT_H
#define PLATFORM_TRANSPORT_H

#include "formats/packet.h"

#include <stdbool.h>
#include <stdint.h>

enum route { ROUTE_HOST, ROUTE_JOIN };

/* In place of an address to host on: all of this machine's. */
#define LAN_NAME "lan"

/* For a transport that goes through a relay of the player's choosing; otherwise NULL. */
extern const struct relay_access {
    /* Takes an address as it was typed. Returns NULL, or what is wrong in a short line;
     * `well_formed` is then whether it was at least an address. */
    const char *(*choose)(enum route route, const char *address, bool *well_formed);
    /* After ROUTE_HOST has been chosen: serves, with no game, until the program is interrupted. */
    void (*serve_alone)(void);
    /* Or NULL. `choose` may wait for a name server, so a step first calls this, each tick, until it
     * returns true. */
    bool (*look_up)(const char *address);
    /* Only where a program can join but not host: the address to offer, or "" for the usual one. */
    const char *(*suggest)(void);
} *const transport_relays;

/* Returns NULL, or the failure. */
const char *transport_open(void);
void transport_close(void);

/* Call it each tick after opening, until the relay has answered: it then sets `own`. */
bool transport_is_ready(struct node *own);

/* Whether this program runs the relay. */
bool transport_is_hosting(void);

/* Two lines for the waiting screen: where this machine is, or who does not answer. */
const char *transport_describe(void);

/* What is sent to this machine's own node goes by way of the relay. */
void transport_send(const struct node *to, const void *packet, uint16_t size);

/* Returns the size of the next packet, or 0 if none has come. */
uint16_t transport_receive(struct node *from, struct packet *packet);

#endif
