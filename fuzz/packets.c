/* Everything that reads from the network: the relay, the lobby, lockstep, the vote on a rematch,
 * the courier and Versus.
 *
 * The input is a script for four machines and the packets between them, so that what it injects
 * meets them in every state. Packets may be lost, repeated, reordered and damaged, and then no
 * machine may ever fall out of step. Once a packet has been forged, with a good checksum, only
 * memory and arithmetic must stay sound. */
#include "fuzz.h"

#include "core/base/crc32.h"
#include "core/protocol/courier.h"
#include "core/protocol/lockstep.h"
#include "core/protocol/peer.h"
#include "gallery/simulation.h"
#include "host/network/relay.h"

#include <stdlib.h>
#include <string.h>

enum { MACHINES = 4, FLIGHTS = 64, STEP_LIMIT = 1500, LONG_STRIDE = 40 };
enum { NEW_OFFER = 20, EARLY_START = 24 };

struct flight {
    struct node from;
    struct node to;
    uint16_t size;
    struct packet packet;
};

static struct machine {
    struct peer peer;
    struct lockstep lockstep;
    struct courier courier;
    bool playing;
    uint32_t token; /* of the match that it plays */
    uint32_t state;
    uint8_t posted;
    uint8_t received;
} machines[MACHINES], *sender;

static struct flight flights[FLIGHTS]; /* the latest to be sent */
static uint32_t sent;
static uint32_t delivered;
static uint32_t ticks;
static bool by_courier;
static bool forged;
static const uint8_t *script;
static size_t script_size;

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void take_bytes(void *to, size_t count)
{
    size_t taken = count < script_size ? count : script_size;
    memset(to, 0, count);
    memcpy(to, script, taken);
    script += taken;
    script_size -= taken;
}

static uint8_t take(void)
{
    uint8_t byte;
    take_bytes(&byte, 1);
    return byte;
}

static void send_packet(const struct node *to, const void *packet, uint16_t size)
{
    struct flight *flight = &flights[sent++ % FLIGHTS];
    *flight = (struct flight){.from = sender->peer.link.own, .to = *to, .size = size};
    memcpy(&flight->packet, packet, size);
    require(packet_is_sound(&flight->packet, size));
}

static void deliver(struct flight flight)
{
    for (sender = machines; sender < machines + MACHINES; sender++) {
        if (node_compare(&flight.to, &broadcast_node) &&
            node_compare(&flight.to, &sender->peer.link.own))
            continue;
        int32_t seat = peer_receive(&sender->peer, &flight.from, &flight.packet, flight.size);
        uint8_t kind =
            seat == NO_SEAT || !sender->playing || sender->token != flight.packet.header.token
                ? PACKET_KIND_COUNT
                : flight.packet.header.kind;
        if (kind == PACKET_KIND_INPUTS && !by_courier)
            lockstep_receive(&sender->lockstep, seat, &flight.packet.body.inputs);
        if (kind == PACKET_KIND_MESSAGE && by_courier)
            courier_receive(&sender->courier, &flight.packet.body.message);
    }
}

static void play_lockstep(struct machine *machine)
{
    struct lockstep *lockstep = &machine->lockstep;
    if (lockstep->state == LOCKSTEP_PLAYING && lockstep_wants_input(lockstep))
        lockstep_give(lockstep,
                      (struct seat_input){ticks * lockstep->roster->seat, (uint8_t)ticks});
    if (lockstep->state == LOCKSTEP_PLAYING && lockstep_awaited(lockstep) == NO_SEAT) {
        for (int32_t seat = 0; seat < lockstep->roster->terms.players; seat++) {
            const struct seat_input *input = lockstep_input(lockstep, seat);
            machine->state =
                input ? crc32_add(machine->state, input, sizeof *input) : ~machine->state;
        }
        lockstep_advance(lockstep, &machine->state, sizeof machine->state);
        if (lockstep->frame == lockstep->roster->terms.frames)
            lockstep_finish(lockstep, &machine->state, sizeof machine->state);
    }
    lockstep_tick(lockstep);
    if (lockstep->state != LOCKSTEP_PLAYING && lockstep_may_close(lockstep))
        lockstep_close(lockstep);
    if (lockstep->state == LOCKSTEP_FINISHED && lockstep_may_close(lockstep)) {
        rematch_ask(&machine->peer.rematch, lockstep->dropped);
    }
    require(forged || lockstep->state != LOCKSTEP_DESYNCED);
}

static void play_courier(struct machine *machine)
{
    struct courier *courier = &machine->courier;
    if (!courier->leaving) {
        machine->posted += courier_post(courier, &machine->posted, 1);
        require(forged || !courier->inbox.size || *courier->inbox.bytes == machine->received++);
        courier->inbox.size = 0;
    } else if (courier_may_close(courier)) {
        courier_close(courier);
    }
    courier_tick(courier);
}

static void run_tick(uint32_t stride)
{
    ticks += stride;
    for (sender = machines; sender < machines + MACHINES; sender++) {
        struct peer *peer = &sender->peer;
        peer_set_clock(peer, ticks);
        peer_tick(peer);
        if (ticks_since(&peer->link, peer->rematch.asked) >= LONG_STRIDE)
            rematch_agree(&peer->rematch); /* which leaves time to decline */
        if (peer->lobby.state != LOBBY_MATCHED || peer->rematch.state != REMATCH_NOT_ASKED)
            continue;
        if (!sender->playing || sender->token != peer->lobby.roster.terms.tokens[0]) {
            sender->token = peer->lobby.roster.terms.tokens[0];
            sender->state = 0;
            lockstep_start(&sender->lockstep, &peer->link, &peer->lobby.roster);
            courier_start(&sender->courier, &peer->link, &peer->lobby.roster);
        }
        sender->playing = true;
        (by_courier ? play_courier : play_lockstep)(sender);
    }
}

/* All that is on its way, but for what goes from or to the machines in two masks. */
static void deliver_all(uint8_t cuts)
{
    for (uint32_t end = sent; delivered < end; delivered++) {
        const struct flight *flight = &flights[delivered % FLIGHTS];
        if (!(cuts >> flight->from.bytes[0] & 1) &&
            !(cuts >> (MACHINES + flight->to.bytes[0] % MACHINES) & 1))
            deliver(*flight);
    }
}

static void tamper(bool reseal)
{
    struct flight flight = flights[(sent - 1 - take()) % FLIGHTS];
    uint8_t *bytes = (uint8_t *)&flight.packet;
    uint8_t how = take();
    for (int32_t i = how % 8; i > 0; i--) {
        uint8_t at = take();
        bytes[at % sizeof flight.packet] ^= take();
    }
    if (how & 8)
        flight.size = take() % (sizeof flight.packet + 1);
    if (reseal && (how & 16))
        flight.from.bytes[0] = take();
    if (reseal && flight.size >= PACKET_HEADER_LEN)
        flight.packet.header.checksum = crc32_add(0, bytes + PACKET_HEADER_MAGIC,
                                                  (uint16_t)(flight.size - PACKET_HEADER_MAGIC));
    /* A fuzzer can learn to mend a checksum by itself. */
    forged |= reseal || ((how & 15) && packet_is_sound(&flight.packet, flight.size));
    deliver(flight);
}

static void leave(struct machine *machine)
{
    sender = machine;
    if (!machine->playing)
        lobby_withdraw(&machine->peer.lobby);
    else if (machine->peer.rematch.state == REMATCH_ASKING)
        rematch_decline(&machine->peer.rematch);
    else if (by_courier)
        courier_leave(&machine->courier);
    else if (machine->lockstep.state == LOCKSTEP_PLAYING)
        lockstep_leave(&machine->lockstep);
}

static void act_as_host(struct machine *machine, bool starts)
{
    struct lobby *lobby = &machine->peer.lobby;
    sender = machine;
    if (lobby_is_host(lobby) && starts)
        lobby_start_match(lobby);
    else if (lobby_is_host(lobby))
        lobby_propose(lobby, lobby->wish.players,
                      (uint8_t[PACKET_OPTION_LIMIT]){!lobby->wish.options[0]});
}

static void start_machines(uint8_t players)
{
    memset(machines, 0, sizeof machines);
    memset(flights, 0, sizeof flights);
    sent = delivered = ticks = 0;
    forged = false;
    for (uint32_t i = 0; i < MACHINES; i++)
        peer_start(&machines[i].peer, (struct link){.send = send_packet, .own = {{(uint8_t)i}}},
                   &(struct wish){.token = i << 16,
                                  .frames = 100,
                                  .insists = true,
                                  .players = players,
                                  .most_players = MACHINES,
                                  .last_values = {1},
                                  .ticks_per_frame = 2},
                   0);
}

static void fuzz_machines(uint8_t players)
{
    start_machines(players);
    for (int32_t steps = 0; script_size && steps < STEP_LIMIT; steps++) {
        uint8_t order = take();
        uint8_t amount = order / 8;
        if (order % 8 < 4) {
            uint8_t cuts = order % 2 ? take() : 0;
            for (int32_t i = 0; i <= amount; i++, steps++) {
                run_tick(order % 8 < 2 ? 1 : LONG_STRIDE);
                deliver_all(cuts);
            }
        } else if (order % 8 < 7) {
            tamper(order % 8 == 6);
        } else if (amount >= NEW_OFFER && !by_courier) {
            act_as_host(&machines[amount % MACHINES], amount >= EARLY_START);
        } else {
            leave(&machines[amount % MACHINES]);
        }
    }
}

static struct relay relay;

static void check_forwarded(const struct relay_link *to, const void *datagram, size_t size)
{
    bool registered = false;
    for (int32_t i = 0; i < RELAY_SLOTS; i++)
        registered |= relay.clients[i].registered &&
                      relay.clients[i].link.address.sin_port == to->address.sin_port;
    require(registered && tunnel_is_sound(datagram, size));
}

static void fuzz_relay(void)
{
    relay = (struct relay){.send = check_forwarded};
    while (script_size) {
        struct relay_link from = {.address.sin_port = take()};
        uint8_t how = take();
        struct datagram datagram = {
            .header = tunnel_header(&(struct node){0}, &(struct node){0}, IPX_CONTROL_SOCKET, 0)};
        size_t size = IPX_HEADER_LEN;
        if (how & 1) {
            size = (size_t)take() << (how >> 1 & 3);
            take_bytes(&datagram, size < IPX_HEADER_LEN ? size : IPX_HEADER_LEN);
        }
        relay_receive(&relay, &from, &datagram, size);
        for (int32_t i = how >> 3; i > 0; i--)
            relay_tick(&relay, relay.last_seconds + 1);
    }
}

static void fuzz_versus(uint8_t seat_number)
{
    struct gallery gallery;
    gallery_start(&gallery, 0, GAME_MODE_VERSUS);
    versus_start(&gallery, &(struct match){0, 1U + take() * 64U, 2, seat_number});
    for (int32_t frames = 0; script_size && frames < 10 * STEP_LIMIT;) {
        uint8_t how = take();
        uint8_t message[NETWORK_MESSAGE_LIMIT];
        uint8_t size = how & 1 ? VERSUS_MESSAGE_LEN : take() % (sizeof message + 1);
        take_bytes(message, size);
        versus_receive(&gallery, message, size);
        for (int32_t i = how / 4 * 8; i >= 0; i--, frames++) {
            struct place at = place_of(gallery.target.at);
            uint32_t actions = how & 2 ? ACTION_CLICK : how == 1 ? ACTION_BACK : 0;
            gallery_step(&gallery, &(struct seat){actions, actions, at.x, at.y});
        }
        require(gallery.versus.standing.hits[0] + gallery.versus.standing.hits[1] <= ROUND_COUNT);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { RELAY, VERSUS_SERVER, VERSUS_CLIENT, COURIER, LOCKSTEP, SUBJECTS = LOCKSTEP + 3 };
    script = data;
    script_size = size;
    uint8_t subject = take() % SUBJECTS;
    by_courier = subject == COURIER;
    if (subject == RELAY)
        fuzz_relay();
    else if (subject < COURIER)
        fuzz_versus(subject == VERSUS_CLIENT);
    else
        fuzz_machines(by_courier ? 2 : (uint8_t)(2 + subject - LOCKSTEP));
    return 0;
}
