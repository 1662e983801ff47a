#include "core/protocol/rematch.h"

#include "core/base/crc32.h"

bool rematch_is_company(const struct rematch *rematch, int32_t seat)
{
    return seat != rematch->roster->seat && (seats_taken(&rematch->roster->terms) & seat_bit(seat));
}

static void note(struct rematch *rematch, int32_t seat, uint8_t answer)
{
    if (!answer_is_out(rematch->answers[seat]) && answer > rematch->answers[seat])
        rematch->answers[seat] = answer;
}

static void send_vote(const struct rematch *rematch, int32_t seat)
{
    const struct accept_body *terms = &rematch->roster->terms;
    struct packet packet;
    __builtin_memcpy(packet.body.vote.answers, rematch->answers, PACKET_SEATS);
    packet_send(rematch->link, &terms->nodes[seat], &packet, PACKET_KIND_VOTE, terms->tokens[0]);
}

/* To those who are out too, who may not know it. */
static void send_votes(struct rematch *rematch)
{
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++)
        if (rematch_is_company(rematch, seat))
            send_vote(rematch, seat);
    rematch->sent = rematch->link->now;
}

static void send_outcome(const struct rematch *rematch, int32_t seat)
{
    const struct accept_body *terms = &rematch->roster->terms;
    struct packet packet;
    packet.body.rematch = (struct rematch_body){.token = terms->tokens[0], .vacant = terms->vacant};
    packet_send(rematch->link, &terms->nodes[seat], &packet, PACKET_KIND_REMATCH,
                rematch->earlier_token);
}

static void begin_again(struct rematch *rematch, uint32_t token, uint8_t vacant)
{
    struct accept_body *terms = &rematch->roster->terms;
    *rematch = (struct rematch){.link = rematch->link,
                                .roster = rematch->roster,
                                .has_earlier = true,
                                .earlier_token = terms->tokens[0]};
    terms->seed = crc32_add(0, &terms->seed, sizeof terms->seed);
    terms->tokens[0] = token;
    terms->vacant = vacant;
}

static void conclude(struct rematch *rematch)
{
    const struct accept_body *terms = &rematch->roster->terms;
    uint8_t own = rematch->roster->seat;
    uint8_t left = 0;
    uint8_t willing = 0;
    if (rematch->state != REMATCH_ASKING)
        return;
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++) {
        if (!answer_is_out(rematch->answers[seat]))
            left |= seat_bit(seat) & seats_taken(terms);
        if (rematch->answers[seat] == ANSWER_YES)
            willing |= seat_bit(seat);
    }
    /* One who played only the computer may do so again. */
    if (!(left & seat_bit(own)) || (left == seat_bit(own) && left != seats_taken(terms))) {
        rematch->state = REMATCH_OFF;
    } else if (willing == left && !(left & (seat_bit(own) - 1))) {
        begin_again(rematch, crc32_add(terms->tokens[0], &own, sizeof own),
                    (uint8_t)((seat_bit(terms->players) - 1) & ~left));
        for (int32_t seat = 0; seat < PACKET_SEATS; seat++)
            if (rematch_is_company(rematch, seat))
                send_outcome(rematch, seat);
    }
}

static bool awaits_an_outcome(uint8_t answer)
{
    return answer == ANSWER_THINKING || answer == ANSWER_YES;
}

/* A player speaks for themselves, and for others only to say that they are out. */
static void take_vote(struct rematch *rematch, int32_t seat, const uint8_t answers[PACKET_SEATS])
{
    rematch->heard[seat] = rematch->link->now;
    note(rematch, seat, answers[seat]);
    for (int32_t other = 0; other < PACKET_SEATS && !answer_is_out(rematch->answers[seat]); other++)
        if (answer_is_out(answers[other]))
            note(rematch, other, answers[other]);
    if (rematch->state == REMATCH_NOT_ASKED && awaits_an_outcome(answers[seat]))
        send_vote(rematch, seat); /* or a long look at the result would pass for silence */
    conclude(rematch);
}

static void take_earlier_vote(struct rematch *rematch, int32_t seat, uint8_t answer)
{
    if (awaits_an_outcome(answer))
        send_outcome(rematch, seat);
    else if (answer_is_out(answer))
        rematch->withdrawn |= seat_bit(seat);
}

static void take_outcome(struct rematch *rematch, int32_t seat, const struct rematch_body *outcome)
{
    const struct accept_body *terms = &rematch->roster->terms;
    uint8_t own = rematch->roster->seat;
    if (rematch->state != REMATCH_ASKING || outcome->token == terms->tokens[0] ||
        outcome->vacant >> terms->players || (terms->vacant & ~outcome->vacant) ||
        (outcome->vacant & seat_bit(seat)))
        return;
    if (outcome->vacant & seat_bit(own)) {
        note(rematch, own, ANSWER_GONE);
        conclude(rematch);
    } else if (rematch->answers[own] == ANSWER_YES) {
        begin_again(rematch, outcome->token, outcome->vacant);
    }
}

static bool are_answers(const uint8_t answers[PACKET_SEATS])
{
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++)
        if (answers[seat] >= ANSWER_COUNT)
            return false;
    return true;
}

void rematch_receive(struct rematch *rematch, int32_t seat, const struct packet *packet)
{
    const uint8_t *answers = packet->body.vote.answers;
    uint32_t token = packet->header.token;
    bool is_current =
        token == rematch->roster->terms.tokens[0] && rematch_is_company(rematch, seat);
    bool is_vote = packet->header.kind == PACKET_KIND_VOTE && are_answers(answers);
    if (is_vote && is_current)
        take_vote(rematch, seat, answers);
    else if (is_vote && rematch->has_earlier && token == rematch->earlier_token)
        take_earlier_vote(rematch, seat, answers[seat]);
    else if (packet->header.kind == PACKET_KIND_REMATCH && is_current)
        take_outcome(rematch, seat, &packet->body.rematch);
}

void rematch_ask(struct rematch *rematch, uint8_t lost)
{
    rematch->state = REMATCH_ASKING;
    rematch->asked = rematch->link->now;
    note(rematch, rematch->roster->seat, ANSWER_THINKING);
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++) {
        rematch->heard[seat] = rematch->link->now;
        if (rematch_is_company(rematch, seat) && (lost & seat_bit(seat)))
            note(rematch, seat, ANSWER_GONE);
    }
    send_votes(rematch);
    conclude(rematch);
}

/* Each machine times its own player. The others allow for one that was asked later than they were.
 */
void rematch_tick(struct rematch *rematch)
{
    if (rematch->state != REMATCH_ASKING)
        return;
    uint32_t waited = ticks_since(rematch->link, rematch->asked);
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++) {
        bool is_own = seat == rematch->roster->seat;
        if (!is_own && !rematch_is_company(rematch, seat))
            continue;
        if (!is_own && ticks_since(rematch->link, rematch->heard[seat]) >= SILENCE_TICKS)
            note(rematch, seat, ANSWER_GONE);
        if (rematch->answers[seat] != ANSWER_YES &&
            waited >= REMATCH_ANSWER_TICKS + (is_own ? 0U : SILENCE_TICKS))
            note(rematch, seat, ANSWER_LATE);
    }
    if (ticks_since(rematch->link, rematch->sent) >= CALL_TICKS)
        send_votes(rematch);
    conclude(rematch);
}

void rematch_agree(struct rematch *rematch)
{
    if (rematch->state != REMATCH_ASKING)
        return;
    note(rematch, rematch->roster->seat, ANSWER_YES);
    send_votes(rematch);
    conclude(rematch);
}

void rematch_decline(struct rematch *rematch)
{
    note(rematch, rematch->roster->seat, ANSWER_NO);
    rematch->state = REMATCH_OFF;
    for (int32_t i = 0; i < FAREWELL_COPIES; i++)
        send_votes(rematch);
}
