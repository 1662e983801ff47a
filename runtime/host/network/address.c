#include "host/network/address.h"

#include "core/base/format.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <netdb.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

/* The last name that was looked up ahead. While it is ASKED, it belongs to the thread. */
enum { NO_NAME, ASKED, ANSWERED };
static struct {
    atomic_int state;
    char name[NI_MAXHOST];
    bool found;
    struct sockaddr_in address;
} ahead;

static bool ask(struct sockaddr_in *address, const char *name)
{
    struct addrinfo *found;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found) != 0)
        return false;
    memcpy(address, found->ai_addr, sizeof *address);
    freeaddrinfo(found);
    return true;
}

static void *ask_ahead(void *unused)
{
    ahead.found = ask(&ahead.address, ahead.name);
    ahead.state = ANSWERED;
    return unused;
}

static bool is_answered(const char *name)
{
    return ahead.state == ANSWERED && strcmp(ahead.name, name) == 0;
}

bool address_look_up(const char *text)
{
    char name[NI_MAXHOST];
    pthread_t thread;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, ":"), text);
    if (!strchr(text, ':') || inet_aton(name, &(struct in_addr){0}) || is_answered(name))
        return true;
    if (ahead.state == ASKED)
        return false;
    memcpy(ahead.name, name, sizeof name);
    ahead.state = ASKED;
    if (pthread_create(&thread, NULL, ask_ahead, NULL) != 0) {
        ahead.state = NO_NAME;
        return true;
    }
    pthread_detach(thread);
    return false;
}

static bool resolve(struct sockaddr_in *address, const char *name)
{
    if (!is_answered(name))
        return ask(address, name);
    ahead.state = NO_NAME;
    *address = ahead.address;
    return ahead.found;
}

const char *address_parse(struct sockaddr_in *address, const char *text, enum route route,
                          bool *unknown)
{
    char name[NI_MAXHOST] = "127.0.0.1";
    const char *colon = strchr(text, ':');
    uint32_t port;
    *unknown = false;
    if (colon != strrchr(text, ':'))
        return "only IPv4 addresses will do";
    if (colon == text || (!colon && (route == ROUTE_JOIN || strchr(text, '.'))))
        return route == ROUTE_JOIN ? "expected HOST:PORT" : "expected PORT or ADDRESS:PORT";
    if (!parse_number(colon ? colon + 1 : text, 10, &port) || !port || port > UINT16_MAX)
        return "expected a port from 1 to 65535";
    if (colon)
        snprintf(name, sizeof name, "%.*s", (int)(colon - text), text);
    *unknown =
        !resolve(address, route == ROUTE_HOST && same_word(name, LAN_NAME) ? "0.0.0.0" : name);
    address->sin_port = htons((uint16_t)port);
    return *unknown ? "no machine has that name" : NULL;
}

const char *address_text(const struct sockaddr_in *address)
{
    static char text[sizeof "255.255.255.255:65535"];
    snprintf(text, sizeof text, "%s:%d", inet_ntoa(address->sin_addr), ntohs(address->sin_port));
    return text;
}

bool address_is_loopback(const struct sockaddr_in *address)
{
    return ntohl(address->sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

/* How likely it is that friends can reach the interface: 0 for not at all. */
static int promise_of(const struct ifaddrs *interface)
{
    enum { SELF_ASSIGNED_NET = 0xA9FE }; /* 169.254, for want of a DHCP server */
    static const char *const for_guest_systems[] = {"docker", "br-",   "virbr", "veth", "vboxnet",
                                                    "vmnet",  "lxcbr", "lxdbr", "cni",  "podman"};
    const struct sockaddr_in *address = (const struct sockaddr_in *)(void *)interface->ifa_addr;
    if (!address || address->sin_family != AF_INET || !(interface->ifa_flags & IFF_RUNNING) ||
        address_is_loopback(address))
        return 0;
    for (size_t i = 0; i < sizeof for_guest_systems / sizeof for_guest_systems[0]; i++)
        if (strncmp(interface->ifa_name, for_guest_systems[i], strlen(for_guest_systems[i])) == 0)
            return 1;
    if (ntohl(address->sin_addr.s_addr) >> IN_CLASSB_NSHIFT == SELF_ASSIGNED_NET)
        return 2;
    return interface->ifa_flags & IFF_BROADCAST ? 4 : 3; /* A VPN has no broadcast. */
}

struct in_addr address_among(const struct ifaddrs *interfaces)
{
    struct in_addr best = {htonl(INADDR_LOOPBACK)};
    int best_promise = 0;
    for (const struct ifaddrs *at = interfaces; at; at = at->ifa_next)
        if (promise_of(at) > best_promise) {
            best_promise = promise_of(at);
            best = ((const struct sockaddr_in *)(void *)at->ifa_addr)->sin_addr;
        }
    return best;
}

struct sockaddr_in address_for_others(struct sockaddr_in address)
{
    struct ifaddrs *interfaces;
    if (address.sin_addr.s_addr != INADDR_ANY || getifaddrs(&interfaces) != 0)
        return address;
    address.sin_addr = address_among(interfaces);
    freeifaddrs(interfaces);
    return address;
}
