#include "model/tunnel_client.h"

#include "platform/system.h"

#include <string.h>

enum {
    REGISTER_TICKS = TICKS_A_SECOND / 2,
    CALL_PATIENCE = 2 * TICKS_A_SECOND,
    DISCARD_LIMIT = 1024, /* datagrams at a time */
};

static const struct node nobody;

static void send_to(struct tunnel_client *client, const struct node *to, uint16_t socket,
                    const void *payload, size_t size)
{
    struct datagram datagram;
    datagram.header = tunnel_header(to, &client->own, socket, size);
    memcpy(datagram.payload, payload, size);
    client->send(&datagram, IPX_HEADER_LEN + size);
}

static void call_relay(struct tunnel_client *client)
{
    send_to(client, &nobody, IPX_CONTROL_SOCKET, "", 0);
    client->called = platform_ticks();
}

void tunnel_client_open(struct tunnel_client *client)
{
    struct datagram stale;
    for (int32_t i = 0; i < DISCARD_LIMIT && client->receive(&stale, sizeof stale) >= 0;)
        i++;
    client->registered = false;
    client->opened = platform_ticks();
    call_relay(client);
}

void tunnel_client_leave(struct tunnel_client *client)
{
    if (client->registered)
        send_to(client, &nobody, IPX_LEAVE_SOCKET, "", 0);
}

static void take_control(struct tunnel_client *client, const struct ipx_header *header)
{
    if (node_compare(&header->to.node, &broadcast_node) == 0) {
        if (client->registered)
            send_to(client, &header->from.node, IPX_CONTROL_SOCKET, "", 0);
    } else if (!client->registered) {
        client->own = header->to.node;
        client->registered = true;
    }
}

uint16_t tunnel_client_receive(struct tunnel_client *client, struct node *from,
                               struct packet *packet)
{
    struct datagram datagram;
    for (int32_t i = 0; i < DISCARD_LIMIT; i++) {
        int32_t received = client->receive(&datagram, sizeof datagram);
        if (received < 0)
            break;
        if (!tunnel_is_sound(&datagram, (size_t)received))
            continue;
        size_t size = (size_t)received - IPX_HEADER_LEN;
        if (tunnel_socket(&datagram) == IPX_CONTROL_SOCKET && !size)
            take_control(client, &datagram.header);
        if (tunnel_socket(&datagram) == IPX_GAME_SOCKET && size && size <= PACKET_LEN &&
            client->registered) {
            *from = datagram.header.from.node;
            memcpy(packet, datagram.payload, size);
            return (uint16_t)size;
        }
    }
    return 0;
}

bool tunnel_client_is_ready(struct tunnel_client *client, struct node *own)
{
    tunnel_client_receive(client, own, &(struct packet){0});
    *own = client->own;
    if (!client->registered && platform_ticks() - client->called >= REGISTER_TICKS)
        call_relay(client);
    return client->registered;
}

bool tunnel_client_is_unanswered(const struct tunnel_client *client)
{
    return !client->registered && platform_ticks() - client->opened >= CALL_PATIENCE;
}

void tunnel_client_send(struct tunnel_client *client, const struct node *to, const void *packet,
                        uint16_t size)
{
    send_to(client, to, IPX_GAME_SOCKET, packet, size);
}
