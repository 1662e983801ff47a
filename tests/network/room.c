#include "room.h"

#include "core/base/crc32.h"

enum { FLIGHT_LIMIT = 4096 };

struct member members[ROOM_SIZE];
struct packet room_packet;
uint16_t room_packet_size;

static struct flight {
    uint32_t arrival;
    int from;
    int to;
    uint16_t size;
    struct packet packet;
} flights[FLIGHT_LIMIT];
static int flight_count;
static uint32_t now;
static bool stormy;

static struct node node_of(int number)
{
    return (struct node){{(uint8_t)(number + 1)}};
}

static void fly(int from, int to, uint32_t longest)
{
    if (flight_count == FLIGHT_LIMIT)
        ck_abort_msg("the machines flood the network");
    flights[flight_count++] =
        (struct flight){now + 1 + test_random(longest), from, to, room_packet_size, room_packet};
}

static void send_from(int from, const struct node *to, const void *packet, uint16_t size)
{
    memcpy(&room_packet, packet, size);
    room_packet_size = size;
    for (int number = 0; number < ROOM_SIZE; number++) {
        if (node_compare(to, &broadcast_node) ? to->bytes[0] != number + 1 : number == from)
            continue;
        if (!stormy || test_random(3))
            fly(from, number, stormy ? 12 : 1);
        if (stormy && !test_random(10))
            fly(from, number, 2 * TICKS_A_SECOND);
    }
}

/* A link's `send` is not told who calls it, so each machine has its own. */
#define SENDER(number)                                                                             \
    static void send_##number(const struct node *to, const void *packet, uint16_t size)            \
    {                                                                                              \
        send_from(number, to, packet, size);                                                       \
    }
SENDER(0)
SENDER(1)
SENDER(2)
SENDER(3)
SENDER(4)
SENDER(5)

void room_open(uint32_t seed, bool is_stormy)
{
    memset(members, 0, sizeof members);
    flight_count = 0;
    stormy = is_stormy;
    test_seed(seed);
}

struct wish wish_of(int number, int players)
{
    return (struct wish){.game = "room",
                         .token = test_random(UINT16_MAX) << 16,
                         .seed = (uint32_t)number,
                         .frames = UINT32_MAX,
                         .attended = true,
                         .players = (uint8_t)players,
                         .most_players = PACKET_SEATS,
                         .least_people = 1,
                         .options = {(uint8_t)number},
                         .last_values = {LAST_VALUE, LAST_VALUE},
                         .ticks_per_frame = 2};
}

void room_enter(int number, struct wish wish)
{
    static const struct link links[ROOM_SIZE] = {{.send = send_0}, {.send = send_1},
                                                 {.send = send_2}, {.send = send_3},
                                                 {.send = send_4}, {.send = send_5}};
    struct link link = links[number];
    link.own = node_of(number);
    members[number] = (struct member){.is_on = true};
    peer_start(&members[number].peer, link, &wish, now);
}

void room_leave(int number)
{
    struct peer *peer = &members[number].peer;
    if (peer->lobby.state == LOBBY_MATCHED)
        rematch_decline(&peer->rematch);
    else
        lobby_withdraw(&peer->lobby);
    members[number].is_on = false;
}

static void deliver(struct flight flight)
{
    struct member *member = &members[flight.to];
    struct node from = node_of(flight.from);
    if (!member->is_on)
        return;
    int32_t seat = peer_receive(&member->peer, &from, &flight.packet, flight.size);
    if (seat != NO_SEAT && member->token == flight.packet.header.token)
        lockstep_receive(&member->lockstep, seat, &flight.packet.body.inputs);
}

static void play_frame(struct member *member)
{
    struct lockstep *lockstep = &member->lockstep;
    if (lockstep_wants_input(lockstep))
        lockstep_give(lockstep, (struct seat_input){test_random(UINT16_MAX), 0});
    if (lockstep_awaited(lockstep) != NO_SEAT)
        return;
    for (int seat = 0; seat < lockstep->roster->terms.players; seat++) {
        const struct seat_input *input = lockstep_input(lockstep, seat);
        member->state = input ? crc32_add(member->state, input, sizeof *input) : ~member->state;
    }
    lockstep_advance(lockstep, &member->state, sizeof member->state);
    if (lockstep->frame == ROOM_MATCH_FRAMES)
        lockstep_finish(lockstep, &member->state, sizeof member->state);
}

static void play(struct member *member)
{
    struct peer *peer = &member->peer;
    struct lockstep *lockstep = &member->lockstep;
    const struct roster *roster = &peer->lobby.roster;
    if (!member->matches || member->token != roster->terms.tokens[0]) {
        lockstep_start(lockstep, &peer->link, roster);
        member->token = roster->terms.tokens[0];
        member->state = crc32_add(0, &roster->terms, sizeof roster->terms);
        member->matches++;
    }
    if (lockstep->state == LOCKSTEP_DESYNCED)
        ck_abort_msg("a match is out of sync");
    for (int seat = 0; seat < PACKET_SEATS; seat++)
        if (peer->rematch.withdrawn & seat_bit(seat))
            lockstep_give_up(lockstep, seat);
    if (lockstep->state == LOCKSTEP_PLAYING)
        play_frame(member);
    if (lockstep->state != LOCKSTEP_FINISHED || !lockstep_may_close(lockstep)) {
        lockstep_tick(lockstep);
    } else if (!member->lingers) {
        lockstep_close(lockstep);
        rematch_ask(&peer->rematch, lockstep->dropped);
    }
}

void room_run(int ticks)
{
    while (ticks--) {
        now++;
        for (struct member *member = members; member < members + ROOM_SIZE; member++)
            peer_set_clock(&member->peer, now);
        for (int i = 0; i < flight_count; i++)
            if (flights[i].arrival <= now) {
                struct flight flight = flights[i];
                flights[i--] = flights[--flight_count];
                deliver(flight);
            }
        for (struct member *member = members; member < members + ROOM_SIZE; member++) {
            if (!member->is_on)
                continue;
            peer_tick(&member->peer);
            if (member->peer.rematch.state == REMATCH_OFF && !member->has_closed) {
                rematch_decline(&member->peer.rematch);
                member->has_closed = true;
            }
            if (member->peer.lobby.state == LOBBY_MATCHED &&
                member->peer.rematch.state == REMATCH_NOT_ASKED)
                play(member);
        }
    }
}
