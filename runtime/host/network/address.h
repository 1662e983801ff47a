/* IPv4 addresses as people type them. The tunnel has no other kind. */
#ifndef HOST_ADDRESS_H
#define HOST_ADDRESS_H

#include "platform/transport.h"

#include <ifaddrs.h>
#include <netinet/in.h>
#include <stdbool.h>

/* Reads "HOST:PORT" or, to host, a bare port, which means loopback, or "lan:PORT", which means
 * every interface. Returns NULL, or what is wrong in a short line; `unknown` is then whether the
 * form was right, and only the name was not found. */
const char *address_parse(struct sockaddr_in *address, const char *text, enum route route,
                          bool *unknown);

/* Looks the text's name up on a thread. Returns whether `address_parse` would now not wait. */
bool address_look_up(const char *text);

/* In a buffer that the next call reuses. */
const char *address_text(const struct sockaddr_in *address);

static inline bool address_equal(const struct sockaddr_in *left, const struct sockaddr_in *right)
{
    return left->sin_addr.s_addr == right->sin_addr.s_addr && left->sin_port == right->sin_port;
}

bool address_is_loopback(const struct sockaddr_in *address);

/* The address of the interface that is most likely the LAN's, or else loopback. */
struct in_addr address_among(const struct ifaddrs *interfaces);

/* Where other machines find a relay that listens on this address. It sends nothing. */
struct sockaddr_in address_for_others(struct sockaddr_in address);

#endif
