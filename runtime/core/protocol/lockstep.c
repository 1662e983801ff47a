#include "core/protocol/lockstep.h"

#include "core/base/crc32.h"
#include "dosbake/video.h"

enum {
    STATE_SLICES = 16,
    SCREEN_CENTRE = SCREEN_HEIGHT / 2 * SCREEN_WIDTH + SCREEN_WIDTH / 2,
};

static uint8_t all_seats(const struct lockstep *lockstep)
{
    return (uint8_t)(seat_bit(lockstep->roster->terms.players) - 1);
}

/* Whether the seat is another machine's, and still in the match. */
static bool is_company(const struct lockstep *lockstep, int32_t seat)
{
    return seat != lockstep->roster->seat &&
           (all_seats(lockstep) & ~lockstep->dropped & seat_bit(seat));
}

void lockstep_start(struct lockstep *lockstep, const struct link *link, const struct roster *roster)
{
    __builtin_memset(lockstep, 0, sizeof *lockstep);
    lockstep->link = link;
    lockstep->roster = roster;
    lockstep->dropped = lockstep->settled = roster->terms.vacant;
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++) {
        lockstep->have[seat] = roster->terms.delay;
        lockstep->reports[seat].heard = link->now;
        for (int32_t i = 0; i < LOCKSTEP_RING; i++)
            lockstep->inputs[seat][i].pointer = SCREEN_CENTRE;
    }
}

static void end(struct lockstep *lockstep, enum lockstep_state state)
{
    lockstep->state = state;
    lockstep->ended = lockstep->link->now;
}

/* This machine's state, with all of `owner`'s inputs that `seat` may lack. */
static void send_inputs(struct lockstep *lockstep, int32_t seat, uint8_t owner)
{
    struct packet packet;
    struct inputs_body *body = &packet.body.inputs;
    uint32_t have = lockstep->have[owner];
    uint32_t theirs = lockstep->reports[seat].have[owner];
    uint32_t count = is_company(lockstep, seat) && have > theirs ? have - theirs : 0;
    __builtin_memcpy(body->have, lockstep->have, sizeof body->have);
    body->frame = lockstep->frame;
    body->checksum = lockstep->checksum;
    body->dropped = lockstep->dropped;
    body->finished = lockstep->finished;
    body->desynced = lockstep->state == LOCKSTEP_DESYNCED;
    body->owner = owner;
    body->count = (uint16_t)(count < LOCKSTEP_RING ? count : LOCKSTEP_RING);
    body->first = have - body->count;
    for (uint32_t i = 0; i < body->count; i++)
        body->inputs[i] = lockstep->inputs[owner][(body->first + i) % LOCKSTEP_RING];
    packet_send(lockstep->link, &lockstep->roster->terms.nodes[seat], &packet, PACKET_KIND_INPUTS,
                lockstep->roster->terms.tokens[0]);
    lockstep->reports[seat].sent = lockstep->link->now;
}

static void send_to_company(struct lockstep *lockstep, uint32_t least_gap)
{
    uint8_t own = lockstep->roster->seat;
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++) {
        const struct lockstep_report *report = &lockstep->reports[seat];
        if (!is_company(lockstep, seat) || ticks_since(lockstep->link, report->sent) < least_gap)
            continue;
        for (uint8_t owner = 0; owner < PACKET_SEATS; owner++)
            if (owner == own || ((lockstep->dropped & seat_bit(owner)) &&
                                 report->have[owner] < lockstep->have[owner]))
                send_inputs(lockstep, seat, owner);
    }
}

static void settle(struct lockstep *lockstep)
{
    uint8_t agreed = lockstep->dropped;
    for (int32_t seat = 0; agreed && seat < PACKET_SEATS; seat++) {
        const struct lockstep_report *report = &lockstep->reports[seat];
        for (int32_t gone = 0; is_company(lockstep, seat) && gone < PACKET_SEATS; gone++)
            if (report->dropped != lockstep->dropped || report->have[gone] != lockstep->have[gone])
                agreed &= (uint8_t)~seat_bit(gone);
    }
    lockstep->settled |= agreed;
}

/* Whether a machine that keeps to the protocol could have sent this. */
static bool is_possible(const struct lockstep *lockstep, int32_t seat,
                        const struct inputs_body *body)
{
    uint8_t own = lockstep->roster->seat;
    if (body->owner >= lockstep->roster->terms.players ||
        (body->owner != seat && !(body->dropped & seat_bit(body->owner))) ||
        ((body->dropped | body->finished) & ~all_seats(lockstep)) ||
        body->first > body->have[body->owner] ||
        body->have[body->owner] - body->first != body->count)
        return false;
    for (uint32_t i = 0; i < body->count; i++)
        if (body->inputs[i].pointer >= SCREEN_WIDTH * SCREEN_HEIGHT)
            return false;
    /* Those who have given this machine up may be any way ahead. */
    for (int32_t other = 0; other < PACKET_SEATS && !(body->dropped & seat_bit(own)); other++)
        if (body->have[other] > lockstep->frame + LOCKSTEP_RING)
            return false;
    return body->have[own] <= lockstep->have[own];
}

static bool agrees(const struct lockstep *lockstep, int32_t seat, const struct inputs_body *body)
{
    bool finished = lockstep->state == LOCKSTEP_FINISHED;
    if (body->desynced)
        return false;
    if (body->finished & seat_bit(seat))
        return finished ? body->frame == lockstep->frame && body->checksum == lockstep->checksum
                        : body->frame >= lockstep->frame;
    if (body->frame > lockstep->frame)
        return !finished;
    return lockstep->frame - body->frame >= LOCKSTEP_RING ||
           body->checksum == lockstep->checksums[body->frame % LOCKSTEP_RING];
}

static void take_inputs(struct lockstep *lockstep, const struct inputs_body *body)
{
    uint32_t *have = &lockstep->have[body->owner];
    if (lockstep->settled & seat_bit(body->owner))
        return;
    for (; *have - body->first < body->count; ++*have)
        lockstep->inputs[body->owner][*have % LOCKSTEP_RING] = body->inputs[*have - body->first];
}

static void take_report(struct lockstep *lockstep, int32_t seat, const struct inputs_body *body)
{
    struct lockstep_report *report = &lockstep->reports[seat];
    for (int32_t other = 0; other < PACKET_SEATS; other++)
        if (body->have[other] > report->have[other])
            report->have[other] = body->have[other];
    report->dropped |= body->dropped;
    report->finished |= body->finished;
    report->heard = lockstep->link->now;
}

void lockstep_receive(struct lockstep *lockstep, int32_t seat, const struct inputs_body *body)
{
    uint8_t own = lockstep->roster->seat;
    bool counted_out = body->dropped & seat_bit(own);
    if (!is_possible(lockstep, seat, body))
        return;
    if (!is_company(lockstep, seat)) {
        if (!counted_out)
            send_inputs(lockstep, seat, own); /* which tells it so */
        return;
    }
    take_report(lockstep, seat, body);
    if (lockstep->state > LOCKSTEP_FINISHED)
        return;
    if (counted_out) {
        end(lockstep, LOCKSTEP_EXPELLED);
    } else if (!agrees(lockstep, seat, body)) {
        end(lockstep, LOCKSTEP_DESYNCED);
    } else {
        take_inputs(lockstep, body);
        lockstep->dropped |= body->dropped;
        if (lockstep->state == LOCKSTEP_FINISHED)
            lockstep->finished |= body->finished;
        settle(lockstep);
    }
}

void lockstep_give_up(struct lockstep *lockstep, int32_t seat)
{
    if (!is_company(lockstep, seat))
        return;
    lockstep->dropped |= seat_bit(seat);
    settle(lockstep);
}

void lockstep_tick(struct lockstep *lockstep)
{
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++)
        if (ticks_since(lockstep->link, lockstep->reports[seat].heard) >= SILENCE_TICKS)
            lockstep_give_up(lockstep, seat);
    send_to_company(lockstep, LOCKSTEP_REPEAT_TICKS);
}

bool lockstep_wants_input(const struct lockstep *lockstep)
{
    return lockstep->have[lockstep->roster->seat] <=
           lockstep->frame + lockstep->roster->terms.delay;
}

void lockstep_give(struct lockstep *lockstep, struct seat_input input)
{
    uint8_t own = lockstep->roster->seat;
    lockstep->inputs[own][lockstep->have[own]++ % LOCKSTEP_RING] = input;
    send_to_company(lockstep, 0);
}

const struct seat_input *lockstep_input(const struct lockstep *lockstep, int32_t seat)
{
    if (lockstep->frame >= lockstep->have[seat])
        return 0;
    return &lockstep->inputs[seat][lockstep->frame % LOCKSTEP_RING];
}

int32_t lockstep_awaited(const struct lockstep *lockstep)
{
    for (int32_t seat = 0; seat < lockstep->roster->terms.players; seat++)
        if (!lockstep_input(lockstep, seat) && !(lockstep->settled & seat_bit(seat)))
            return seat;
    return NO_SEAT;
}

void lockstep_advance(struct lockstep *lockstep, const void *state, uint16_t size)
{
    uint32_t slice = lockstep->frame++ % STATE_SLICES;
    uint32_t from = size * slice / STATE_SLICES;
    uint32_t to = size * (slice + 1) / STATE_SLICES;
    lockstep->checksum =
        crc32_add(lockstep->checksum, (const uint8_t *)state + from, (uint16_t)(to - from));
    lockstep->checksums[lockstep->frame % LOCKSTEP_RING] = lockstep->checksum;
}

void lockstep_finish(struct lockstep *lockstep, const void *state, uint16_t size)
{
    end(lockstep, LOCKSTEP_FINISHED);
    lockstep->checksum = crc32_add(lockstep->checksum, state, size);
    lockstep->finished = seat_bit(lockstep->roster->seat);
    send_to_company(lockstep, 0);
}

void lockstep_leave(struct lockstep *lockstep)
{
    end(lockstep, LOCKSTEP_LEFT);
    lockstep->dropped |= seat_bit(lockstep->roster->seat);
    send_to_company(lockstep, 0);
}

static bool all_finished(const struct lockstep *lockstep, uint8_t finished)
{
    return (finished | lockstep->dropped) == all_seats(lockstep);
}

/* Whether the seat's machine may still want to hear from this one, which has stopped playing. */
static bool is_owed(const struct lockstep *lockstep, int32_t seat)
{
    const struct lockstep_report *report = &lockstep->reports[seat];
    if (lockstep->state == LOCKSTEP_FINISHED)
        return !all_finished(lockstep, lockstep->finished) ||
               (!all_finished(lockstep, report->finished) &&
                ticks_since(lockstep->link, report->heard) < FAREWELL_TICKS);
    return !(report->dropped & seat_bit(lockstep->roster->seat)) &&
           ticks_since(lockstep->link, lockstep->ended) < FAREWELL_TICKS;
}

bool lockstep_may_close(const struct lockstep *lockstep)
{
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++)
        if (is_company(lockstep, seat) && is_owed(lockstep, seat))
            return false;
    return true;
}

void lockstep_close(struct lockstep *lockstep)
{
    for (int32_t i = 0; i < FAREWELL_COPIES; i++)
        send_to_company(lockstep, 0);
}
