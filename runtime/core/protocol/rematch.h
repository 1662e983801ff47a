/* The vote that follows a match. Each machine tells all the others what it knows of everyone's
 * answer. When all who are left have said yes, the lowest seat among them names the new match,
 * which has the old one's seats and options, another seed, and the computer for those who are out.
 *
 * An answer only ever moves one way, so packets may come twice or in any order. A player is out who
 * says no, gives no answer in time, or falls silent. If two machines each give the other up, both
 * may name a match; those have different tokens, and so can't be mistaken for one. */
#ifndef CORE_REMATCH_H
#define CORE_REMATCH_H

#include "core/protocol/packet.h"

enum { REMATCH_ANSWER_TICKS = 30 * TICKS_A_SECOND };

enum rematch_state {
    REMATCH_NOT_ASKED, /* during a match, and again once the next is agreed */
    REMATCH_ASKING,
    REMATCH_OFF, /* for this machine; `answers` says why */
};

struct rematch {
    const struct link *link;
    struct roster *roster; /* which becomes the new match's */
    enum rematch_state state;
    uint8_t answers[PACKET_SEATS];
    uint32_t heard[PACKET_SEATS];
    uint32_t asked;
    uint32_t sent;

    /* If this match is itself a rematch. */
    bool has_earlier;
    uint32_t earlier_token;
    uint8_t withdrawn; /* a bit for each seat that said yes, and left before it heard the outcome */
};

/* Give it packets during the match too: another machine may finish first. */
void rematch_receive(struct rematch *rematch, int32_t seat, const struct packet *packet);

/* When the match has finished. `lost` has a bit for each seat whose player went during it. */
void rematch_ask(struct rematch *rematch, uint8_t lost);
void rematch_tick(struct rematch *rematch);

void rematch_agree(struct rematch *rematch);

/* Whenever this machine leaves the others, asked or not, so that nobody waits for its answer. */
void rematch_decline(struct rematch *rematch);

/* Whether the seat was another machine's when the match started. */
bool rematch_is_company(const struct rematch *rematch, int32_t seat);

static inline bool answer_is_out(uint8_t answer)
{
    return answer >= ANSWER_NO;
}

#endif
