/* The transport in a browser: a client of the tunnel, with a WebSocket message for each datagram.
 * A page can't listen, so it only joins. */
#include "platform/transport.h"
#include "core/base/format.h"
#include "model/tunnel_client.h"
#include "web/page.h"

/* Copies the address of the machine that served the page, or "". */
void page_server(char *to, uint32_t size) FROM_PAGE(server);
bool page_is_address(const char *address) FROM_PAGE(is_address);
void page_connect(const char *address) FROM_PAGE(connect);
void page_disconnect(void) FROM_PAGE(disconnect);
void page_send(const void *datagram, size_t size) FROM_PAGE(send);
int32_t page_receive(struct datagram *datagram, size_t size) FROM_PAGE(receive);

enum { ADDRESS_SIZE = 96 };

static char relay[ADDRESS_SIZE];
static struct tunnel_client client = {.send = page_send, .receive = page_receive};

static const char *choose(enum route route, const char *address, bool *well_formed)
{
    *well_formed = route == ROUTE_JOIN && page_is_address(address);
    if (!*well_formed)
        return route == ROUTE_JOIN ? "expected HOST:PORT" : "a page can only join a relay";
    format_text(relay, sizeof relay, "%s", address);
    return 0;
}

static const char *suggest(void)
{
    static char address[ADDRESS_SIZE];
    page_server(address, sizeof address);
    return address;
}

const struct relay_access *const transport_relays =
    &(const struct relay_access){.choose = choose, .suggest = suggest};

const char *transport_open(void)
{
    page_connect(relay);
    client.own = (struct node){0}; /* A new connection is a new client to the relay. */
    tunnel_client_open(&client);
    return 0;
}

void transport_close(void)
{
    tunnel_client_leave(&client);
    page_disconnect();
}

bool transport_is_ready(struct node *own)
{
    return tunnel_client_is_ready(&client, own);
}

bool transport_is_hosting(void)
{
    return false;
}

const char *transport_describe(void)
{
    static char text[2 * ADDRESS_SIZE];
    format_text(text, sizeof text,
                tunnel_client_is_unanswered(&client) ? "No dosbake-relay answers at\n%s."
                                                     : "Connected to\n%s",
                relay);
    return text;
}

void transport_send(const struct node *to, const void *packet, uint16_t size)
{
    tunnel_client_send(&client, to, packet, size);
}

uint16_t transport_receive(struct node *from, struct packet *packet)
{
    return tunnel_client_receive(&client, from, packet);
}
