#include "core/protocol/packet.h"

#include "core/base/crc32.h"

const struct node broadcast_node = {{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF}};

int32_t node_compare(const struct node *left, const struct node *right)
{
    int32_t difference = 0;
    for (int32_t i = 0; i < NODE_LEN && !difference; i++)
        difference = left->bytes[i] - right->bytes[i];
    return difference;
}

static uint32_t size_of(const struct packet *packet)
{
    static const uint8_t body_sizes[PACKET_KIND_COUNT] = {
        [PACKET_KIND_SEARCH] = SEARCH_BODY_LEN,   [PACKET_KIND_REJECT] = REJECT_BODY_LEN,
        [PACKET_KIND_RSVP] = RSVP_BODY_LEN,       [PACKET_KIND_ACCEPT] = ACCEPT_BODY_LEN,
        [PACKET_KIND_ECHO] = ECHO_BODY_LEN,       [PACKET_KIND_INPUTS] = INPUTS_BODY_INPUTS,
        [PACKET_KIND_MESSAGE] = MESSAGE_BODY_LEN, [PACKET_KIND_OFFER] = OFFER_BODY_LEN,
        [PACKET_KIND_VOTE] = VOTE_BODY_LEN,       [PACKET_KIND_REMATCH] = REMATCH_BODY_LEN};
    uint32_t inputs = packet->header.kind == PACKET_KIND_INPUTS ? packet->body.inputs.count : 0;
    return PACKET_BODY + (uint32_t)body_sizes[packet->header.kind] + inputs * SEAT_INPUT_LEN;
}

static uint32_t checksum_of(const struct packet *packet, uint16_t size)
{
    return crc32_add(0, (const uint8_t *)packet + PACKET_HEADER_MAGIC,
                     (uint16_t)(size - PACKET_HEADER_MAGIC));
}

void packet_send(const struct link *link, const struct node *to, struct packet *packet,
                 uint8_t kind, uint32_t token)
{
    packet->header = (struct packet_header){.magic = PACKET_MAGIC, .kind = kind, .token = token};
    uint16_t size = (uint16_t)size_of(packet);
    packet->header.checksum = checksum_of(packet, size);
    link->send(to, packet, size);
}

bool packet_is_sound(const struct packet *packet, uint16_t size)
{
    if (size < PACKET_BODY || size > PACKET_LEN || packet->header.magic != PACKET_MAGIC ||
        packet->header.kind >= PACKET_KIND_COUNT)
        return false;
    if (packet->header.kind == PACKET_KIND_INPUTS && size < PACKET_BODY + INPUTS_BODY_INPUTS)
        return false;
    return size == size_of(packet) && packet->header.checksum == checksum_of(packet, size);
}
