#include "core/protocol/lobby.h"

#include "core/protocol/lockstep.h"

enum {
    SETTLING_CALLS = 10, /* by when any host that is here has been heard */
    GUEST_PATIENCE = 3 * TICKS_A_SECOND,
    LEADER_PATIENCE = 5 * TICKS_A_SECOND,
    STRANGER_MEMORY = 3 * TICKS_A_SECOND,
    HOST_REFUSAL_LIMIT = 3 * TICKS_A_SECOND / CALL_TICKS,
};

/* A follower knows how many have met, but only their leader knows who they are. */
static int32_t guest_count(const struct lobby *lobby)
{
    return lobby->state == LOBBY_FOLLOWING ? 0 : lobby->met - 1;
}

static void become(struct lobby *lobby, enum lobby_state state)
{
    lobby->state = state;
    lobby->wish.token++;
    lobby->met = 1;
    lobby->calls = 0;
    lobby->starting = lobby->has_offer = false;
    lobby->changed = lobby->link->now;
    lobby->sent = lobby->link->now - CALL_TICKS;
}

void lobby_start(struct lobby *lobby, const struct link *link, const struct wish *wish)
{
    *lobby = (struct lobby){.link = link, .wish = *wish};
    become(lobby, LOBBY_LEADING);
}

static void reject(const struct lobby *lobby, const struct node *to, uint32_t token,
                   uint8_t refusal)
{
    struct packet packet;
    packet.body.reject = (struct reject_body){
        .refusal = refusal,
        .players = lobby->wish.players,
        .hosting = lobby->wish.hosting && lobby->state != LOBBY_MATCHED && refusal != REFUSAL_FULL,
        .version = PACKET_VERSION};
    __builtin_memcpy(packet.body.reject.game, lobby->wish.game, PACKET_NAME_SIZE);
    packet_send(lobby->link, to, &packet, PACKET_KIND_REJECT, token);
}

static struct rsvp_body own_rsvp(const struct lobby *lobby)
{
    const struct wish *wish = &lobby->wish;
    return (struct rsvp_body){
        wish->token,    lobby->leader_stamp,     wish->seed, wish->frames, wish->round_trip,
        wish->has_seed, .insists = wish->insists};
}

static uint8_t own_claim(const struct lobby *lobby)
{
    const struct wish *wish = &lobby->wish;
    bool settled = wish->attended && !wish->insists && lobby->calls == SETTLING_CALLS;
    return (uint8_t)((wish->insists ? CLAIM_INSISTS : 0) | (settled ? CLAIM_SETTLED : 0) |
                     (settled && lobby->met > 1 ? CLAIM_FOLLOWED : 0) |
                     (wish->hosting ? CLAIM_RELAY : 0));
}

bool lobby_is_host(const struct lobby *lobby)
{
    return lobby->state == LOBBY_LEADING && own_claim(lobby);
}

/* A leader's search, or a follower's rsvp. */
static void call(struct lobby *lobby)
{
    const struct wish *wish = &lobby->wish;
    struct packet packet;
    lobby->sent = lobby->link->now;
    if (lobby->state == LOBBY_FOLLOWING) {
        packet.body.rsvp = own_rsvp(lobby);
        packet_send(lobby->link, &lobby->leader, &packet, PACKET_KIND_RSVP, lobby->leader_token);
        return;
    }
    if (lobby->calls < SETTLING_CALLS)
        lobby->calls++;
    packet.body.search = (struct search_body){.build = wish->build,
                                              .stamp = lobby->link->now,
                                              .version = PACKET_VERSION,
                                              .claim = own_claim(lobby),
                                              .players = wish->players,
                                              .met = lobby->met};
    __builtin_memcpy(packet.body.search.game, wish->game, PACKET_NAME_SIZE);
    packet_send(lobby->link, &broadcast_node, &packet, PACKET_KIND_SEARCH, wish->token);
}

/* A person starts the match, and so has time to choose it, unless someone asked for no such wait. A
 * machine with no claim first makes sure that there is no host. */
static bool is_time_to_start(const struct lobby *lobby)
{
    bool when_full = lobby->wish.insists || !lobby->wish.attended;
    for (int32_t i = 0; i < guest_count(lobby); i++)
        when_full |= lobby->guests[i].rsvp.insists != 0;
    if (!own_claim(lobby) && lobby->calls < SETTLING_CALLS)
        return false;
    return lobby->starting || (when_full && lobby->met == lobby->wish.players);
}

static bool is_outranked(const struct lobby *lobby, const struct node *from,
                         const struct search_body *search)
{
    uint8_t claim = own_claim(lobby);
    return search->claim != claim ? search->claim > claim
                                  : node_compare(from, &lobby->link->own) < 0;
}

static uint8_t refusal_of(const struct lobby *lobby, const struct node *from,
                          const struct search_body *search)
{
    const struct wish *wish = &lobby->wish;
    for (int32_t i = 0; i < PACKET_NAME_SIZE; i++)
        if (search->game[i] != wish->game[i])
            return REFUSAL_OTHER_GAME;
    if (search->version != PACKET_VERSION)
        return REFUSAL_OTHER_BUILD;
    if (search->build != wish->build)
        return (search->build ^ wish->build) & PACKET_TABLE_BITS ? REFUSAL_OTHER_TABLE
                                                                 : REFUSAL_OTHER_BUILD;
    if (lobby->state == LOBBY_FOLLOWING)
        return REFUSAL_NONE;
    /* Newcomers who have only met each other still go over to a host. */
    bool is_chosen = own_claim(lobby) || is_time_to_start(lobby);
    if (lobby->state == LOBBY_MATCHED || (lobby->met == wish->players && is_chosen))
        return REFUSAL_FULL;
    /* The number of players stands in the way only if the one who would follow insists. */
    bool guest_insists =
        is_outranked(lobby, from, search) ? wish->insists : search->claim & CLAIM_INSISTS;
    return guest_insists && search->players != wish->players ? REFUSAL_OTHER_PLAYERS : REFUSAL_NONE;
}

static void take_search(struct lobby *lobby, const struct node *from, uint32_t token,
                        const struct search_body *search)
{
    uint8_t refusal = refusal_of(lobby, from, search);
    if (refusal)
        reject(lobby, from, token, refusal);
    if (refusal || search->players < LOBBY_LEAST_PLAYERS ||
        search->players > lobby->wish.most_players || !search->met || search->met > search->players)
        return;
    if (lobby->state == LOBBY_LEADING && search->met < search->players &&
        is_outranked(lobby, from, search)) {
        lobby_withdraw(lobby);
        become(lobby, LOBBY_FOLLOWING);
        lobby->leader = *from;
        lobby->leader_token = token;
        lobby->leader_stamp = search->stamp - 1;
        lobby->stranger = (struct reject_body){0};
    }
    if (lobby->state != LOBBY_FOLLOWING || node_compare(from, &lobby->leader) ||
        token != lobby->leader_token || (int32_t)(search->stamp - lobby->leader_stamp) <= 0)
        return;
    if (lobby->wish.insists && search->players != lobby->wish.players) {
        lobby_withdraw(lobby);
        become(lobby, LOBBY_LEADING);
        return;
    }
    lobby->met = search->met > 1 ? search->met : 2;
    lobby->leader_players = search->players;
    lobby->leader_stamp = search->stamp;
    lobby->leader_heard = lobby->link->now;
    call(lobby);
}

static void remove_guest(struct lobby *lobby, int32_t index)
{
    lobby->met--;
    for (; index < lobby->met - 1; index++)
        lobby->guests[index] = lobby->guests[index + 1];
    lobby->starting = false;
    lobby->changed = lobby->link->now;
}

/* Where the node is among the guests, or where it would go. */
static int32_t place_of(const struct lobby *lobby, const struct node *node, bool *known)
{
    int32_t index = 0;
    int32_t order = 1;
    while (index < guest_count(lobby) &&
           (order = node_compare(node, &lobby->guests[index].node)) > 0)
        index++;
    *known = order == 0;
    return index;
}

static void send_terms(const struct lobby *lobby, const struct node *to)
{
    struct packet packet;
    packet.body.accept = lobby->roster.terms;
    packet_send(lobby->link, to, &packet, PACKET_KIND_ACCEPT, lobby->wish.token);
}

static void send_offer(const struct lobby *lobby, const struct node *to)
{
    struct packet packet;
    packet.body.offer.stamp = lobby->link->now;
    __builtin_memcpy(packet.body.offer.options, lobby->wish.options, PACKET_OPTION_LIMIT);
    packet_send(lobby->link, to, &packet, PACKET_KIND_OFFER, lobby->wish.token);
}

/* The first seat to name a seed has its way, and so has the least of the frame limits. The input
 * delay suits the two who are furthest from the relay. */
static void fix_terms(struct lobby *lobby)
{
    struct accept_body *terms = &lobby->roster.terms;
    struct guest self = {.node = lobby->link->own, .rsvp = own_rsvp(lobby)};
    uint32_t longest = 0;
    uint32_t next_longest = 0;
    *terms = (struct accept_body){
        self.rsvp.seed, UINT32_MAX, .players = lobby->wish.players,
        .vacant = (uint8_t)(seat_bit(lobby->wish.players) - seat_bit(lobby->met))};
    __builtin_memcpy(terms->options, lobby->wish.options, PACKET_OPTION_LIMIT);
    for (int32_t seat = lobby->met - 1; seat >= 0; seat--) {
        const struct guest *player = seat ? &lobby->guests[seat - 1] : &self;
        uint32_t trip = player->rsvp.round_trip;
        terms->nodes[seat] = player->node;
        terms->tokens[seat] = player->rsvp.token;
        if (player->rsvp.has_seed)
            terms->seed = player->rsvp.seed;
        if (player->rsvp.frames < terms->frames)
            terms->frames = player->rsvp.frames;
        if (trip > next_longest)
            next_longest = trip < longest ? trip : longest;
        if (trip > longest)
            longest = trip;
    }
    terms->delay = lockstep_delay((longest + next_longest + 1) / 2, lobby->wish.ticks_per_frame);
}

static void start_if_ready(struct lobby *lobby)
{
    if (!is_time_to_start(lobby))
        return;
    for (int32_t i = 0; i < lobby->met - 1; i++)
        if ((int32_t)(lobby->guests[i].rsvp.stamp - lobby->changed) <= 0)
            return;
    fix_terms(lobby);
    lobby->state = LOBBY_MATCHED;
    for (int32_t i = 0; i < lobby->met - 1; i++)
        send_terms(lobby, &lobby->guests[i].node);
}

static void take_rsvp(struct lobby *lobby, const struct node *from, uint32_t token,
                      const struct rsvp_body *rsvp)
{
    bool known;
    int32_t index = place_of(lobby, from, &known);
    struct guest *guest = &lobby->guests[index];
    bool same = known && guest->rsvp.token == rsvp->token;
    if (token != lobby->wish.token || lobby->state == LOBBY_FOLLOWING ||
        (lobby->state == LOBBY_MATCHED ? !same : !known && lobby->met == lobby->wish.players)) {
        reject(lobby, from, rsvp->token, REFUSAL_BUSY);
        return;
    }
    if (lobby->state == LOBBY_MATCHED) {
        send_terms(lobby, from);
        return;
    }
    if (same && (int32_t)(rsvp->stamp - guest->rsvp.stamp) <= 0)
        return;
    if (!known)
        for (int32_t i = lobby->met++ - 1; i > index; i--)
            lobby->guests[i] = lobby->guests[i - 1];
    if (!same)
        lobby->changed = lobby->link->now;
    *guest = (struct guest){.node = *from, .rsvp = *rsvp, .heard = lobby->link->now};
    send_offer(lobby, from);
    start_if_ready(lobby);
}

static bool are_possible(const struct lobby *lobby, const uint8_t options[PACKET_OPTION_LIMIT])
{
    for (int32_t i = 0; i < PACKET_OPTION_LIMIT; i++)
        if (options[i] > lobby->wish.last_values[i])
            return false;
    return true;
}

static void take_offer(struct lobby *lobby, const struct offer_body *offer)
{
    if (!are_possible(lobby, offer->options) ||
        (lobby->has_offer && (int32_t)(offer->stamp - lobby->offer.stamp) < 0))
        return;
    lobby->offer = *offer;
    lobby->has_offer = true;
}

static void take_accept(struct lobby *lobby, const struct node *from,
                        const struct accept_body *terms)
{
    const struct wish *wish = &lobby->wish;
    if (terms->players > wish->most_players || (wish->insists && terms->players != wish->players) ||
        terms->vacant >> terms->players || (terms->vacant & seat_bit(0)) ||
        !are_possible(lobby, terms->options) || !terms->delay ||
        terms->delay > LOCKSTEP_DELAY_LIMIT || node_compare(from, &terms->nodes[0]) ||
        terms->tokens[0] != lobby->leader_token)
        return;
    for (uint8_t seat = 1; seat < terms->players; seat++)
        if (terms->tokens[seat] == wish->token && !(terms->vacant & seat_bit(seat)) &&
            !node_compare(&terms->nodes[seat], &lobby->link->own)) {
            lobby->roster = (struct roster){.terms = *terms, .seat = seat};
            lobby->state = LOBBY_MATCHED;
            lobby->met = 1;
        }
}

/* The host's word is the one that matters, so no other replaces it. A full match is news only to
 * a player who has heard from nobody else. */
static void note_stranger(struct lobby *lobby, const struct reject_body *reject)
{
    bool has_heard =
        lobby->met > 1 || (lobby->stranger.refusal && lobby->stranger.refusal != REFUSAL_FULL);
    if ((lobby->stranger.hosting && !reject->hosting) ||
        (reject->refusal == REFUSAL_FULL && has_heard))
        return;
    lobby->stranger = *reject;
    lobby->stranger_heard = lobby->link->now;
    lobby->host_refusals += reject->hosting != 0;
}

static void take_reject(struct lobby *lobby, const struct node *from,
                        const struct reject_body *reject)
{
    bool known;
    int32_t index = place_of(lobby, from, &known);
    if (reject->refusal > REFUSAL_BUSY && reject->refusal < REFUSAL_COUNT) {
        note_stranger(lobby, reject);
    } else if (reject->refusal == REFUSAL_BUSY && known) {
        remove_guest(lobby, index);
    } else if (reject->refusal == REFUSAL_BUSY && lobby->state == LOBBY_FOLLOWING &&
               !node_compare(from, &lobby->leader)) {
        become(lobby, LOBBY_LEADING);
    }
}

void lobby_receive(struct lobby *lobby, const struct node *from, const struct packet *packet)
{
    uint8_t kind = packet->header.kind;
    uint32_t token = packet->header.token;
    bool from_leader = lobby->state == LOBBY_FOLLOWING && !node_compare(from, &lobby->leader);
    if (kind == PACKET_KIND_SEARCH)
        take_search(lobby, from, token, &packet->body.search);
    else if (kind == PACKET_KIND_RSVP)
        take_rsvp(lobby, from, token, &packet->body.rsvp);
    else if (kind == PACKET_KIND_OFFER && from_leader && token == lobby->leader_token)
        take_offer(lobby, &packet->body.offer);
    else if (kind == PACKET_KIND_ACCEPT && from_leader)
        take_accept(lobby, from, &packet->body.accept);
    else if (kind == PACKET_KIND_REJECT && lobby->state != LOBBY_MATCHED &&
             token == lobby->wish.token)
        take_reject(lobby, from, &packet->body.reject);
}

void lobby_tick(struct lobby *lobby)
{
    const struct link *link = lobby->link;
    if (lobby->state == LOBBY_MATCHED)
        return;
    if (lobby->state == LOBBY_FOLLOWING && ticks_since(link, lobby->leader_heard) > LEADER_PATIENCE)
        become(lobby, LOBBY_LEADING);
    for (int32_t i = guest_count(lobby) - 1; i >= 0; i--)
        if (ticks_since(link, lobby->guests[i].heard) > GUEST_PATIENCE)
            remove_guest(lobby, i);
    if (ticks_since(link, lobby->stranger_heard) > STRANGER_MEMORY)
        lobby->stranger = (struct reject_body){0};
    if (lobby->met > 1 || !lobby->stranger.hosting)
        lobby->host_refusals = 0;
    if (ticks_since(link, lobby->sent) >= CALL_TICKS)
        call(lobby);
}

void lobby_propose(struct lobby *lobby, uint8_t players, const uint8_t options[PACKET_OPTION_LIMIT])
{
    if (!lobby->wish.insists)
        lobby->wish.players = players > lobby->met ? players : lobby->met;
    __builtin_memcpy(lobby->wish.options, options, PACKET_OPTION_LIMIT);
    lobby->changed = lobby->link->now;
    lobby->starting = false;
}

void lobby_start_match(struct lobby *lobby)
{
    if (lobby->starting || lobby->met < lobby->wish.least_people)
        return;
    lobby->starting = true;
    lobby->changed = lobby->link->now;
    start_if_ready(lobby);
}

void lobby_withdraw(struct lobby *lobby)
{
    if (lobby->state == LOBBY_FOLLOWING)
        reject(lobby, &lobby->leader, lobby->leader_token, REFUSAL_BUSY);
    for (int32_t i = 0; i < guest_count(lobby); i++)
        reject(lobby, &lobby->guests[i].node, lobby->guests[i].rsvp.token, REFUSAL_BUSY);
}

bool lobby_is_turned_away(const struct lobby *lobby)
{
    return lobby->host_refusals >= HOST_REFUSAL_LIMIT;
}
