/* The transport on the host: a client of the tunnel. Its socket is connected, so it hears nobody
 * but the relay. */
#include "model/tunnel_client.h"
#include "dosbake/game.h"
#include "host/network/address.h"
#include "host/network/relay_server.h"
#include "platform/system.h"
#include "platform/transport.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_SIZE = 100 };

static struct choice {
    enum route route;
    struct sockaddr_in address;
} chosen;

/* DOSBox's relay never frees a slot, so the socket and the node are kept for the next match. */
static int connection = -1;
static struct sockaddr_in relay;
static char text[TEXT_SIZE];

static const char *choose(enum route route, const char *address, bool *well_formed)
{
    struct choice choice = {.route = route};
    const char *fault = address_parse(&choice.address, address, route, well_formed);
    if (fault)
        return fault;
    *well_formed = true;
    if (route == ROUTE_HOST && (fault = relay_server_start(&choice.address)) != NULL)
        return fault;
    chosen = choice;
    return NULL;
}

static void serve_alone(void)
{
    sigset_t endings;
    int ending;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    fprintf(stderr, "%s: relaying on %s", game.name, address_text(&chosen.address));
    if (address_is_loopback(&chosen.address))
        fprintf(stderr, ", for this computer only; for a LAN, use --relay " LAN_NAME ":%d",
                ntohs(chosen.address.sin_port));
    fputc('\n', stderr);
    sigwait(&endings, &ending);
    platform_exit(0);
}

const struct relay_access *const transport_relays = &(const struct relay_access){
    .choose = choose, .serve_alone = serve_alone, .look_up = address_look_up};

static void send_datagram(const void *datagram, size_t size)
{
    send(connection, datagram, size, 0);
}

/* An error that an earlier send left behind counts as an empty datagram, so that more is read. */
static int32_t receive_datagram(struct datagram *datagram, size_t size)
{
    ssize_t received = recv(connection, datagram, size, MSG_TRUNC);
    return received < 0 && errno != EAGAIN ? 0 : (int32_t)received;
}

static struct tunnel_client client = {.send = send_datagram, .receive = receive_datagram};

static bool connect_to(struct sockaddr_in address)
{
    if (address.sin_addr.s_addr == INADDR_ANY)
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connection >= 0 && address_equal(&relay, &address))
        return true;
    if (connection >= 0)
        close(connection);
    relay = address;
    client.own = (struct node){0};
    connection = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    return connection >= 0 &&
           connect(connection, (const struct sockaddr *)&relay, sizeof relay) == 0;
}

const char *transport_open(void)
{
    const struct sockaddr_in *address = &chosen.address;
    const char *fault = transport_is_hosting() ? relay_server_start(address) : NULL;
    if (fault) {
        snprintf(text, sizeof text, "Cannot host on %s:\n%s", address_text(address), fault);
        return text;
    }
    if (!connect_to(*address)) {
        snprintf(text, sizeof text, "Cannot reach %s:\n%s", address_text(&relay), strerror(errno));
        relay.sin_port = 0; /* so that the next attempt starts afresh */
        return text;
    }
    tunnel_client_open(&client);
    return NULL;
}

void transport_close(void)
{
    tunnel_client_leave(&client);
    relay_server_retire();
}

uint16_t transport_receive(struct node *from, struct packet *packet)
{
    return tunnel_client_receive(&client, from, packet);
}

bool transport_is_ready(struct node *own)
{
    return tunnel_client_is_ready(&client, own);
}

bool transport_is_hosting(void)
{
    return chosen.route == ROUTE_HOST;
}

const char *transport_describe(void)
{
    static char lines[TEXT_SIZE];
    static struct choice described;
    if (tunnel_client_is_unanswered(&client)) {
        snprintf(text, sizeof text, "No relay answers at\n%s.", address_text(&relay));
        return text;
    }
    if (chosen.route == described.route && address_equal(&chosen.address, &described.address))
        return lines;
    described = chosen;
    struct sockaddr_in address = address_for_others(chosen.address);
    const char *heading = !transport_is_hosting()                ? "Connected to"
                          : address_is_loopback(&chosen.address) ? "On this computer, others join"
                          : address_is_loopback(&address)        ? "No LAN was found. Here, join"
                                                                 : "Tell your friends to join";
    snprintf(lines, sizeof lines, "%s\n%s", heading, address_text(&address));
    return lines;
}

void transport_send(const struct node *to, const void *packet, uint16_t size)
{
    tunnel_client_send(&client, to, packet, size);
}
