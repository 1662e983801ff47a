/* Who becomes the host, and what the guests take from it. */
#include "room.h"

enum { SEEDS = 40 };

static struct lobby *lobby_of(int number)
{
    return &members[number].peer.lobby;
}

static bool all_have_played(int count)
{
    for (int i = 0; i < count; i++)
        if (members[i].peer.rematch.state == REMATCH_NOT_ASKED)
            return false;
    return true;
}

static bool all_see(int count, int host)
{
    const struct wish *wish = &lobby_of(host)->wish;
    for (int i = 0; i < count; i++)
        if (i != host &&
            (!lobby_of(i)->has_offer || lobby_of(i)->leader_players != wish->players ||
             memcmp(lobby_of(i)->offer.options, wish->options, PACKET_OPTION_LIMIT) != 0))
            return false;
    return lobby_of(host)->met == count;
}

static void gather(int count, int host, int players)
{
    room_enter(host, wish_of(host, players));
    RUN_UNTIL(lobby_is_host(lobby_of(host)), 5);
    for (int i = 0; i < count; i++)
        if (i != host)
            room_enter(i, wish_of(i, 2 + (int)test_random(3)));
    RUN_UNTIL(all_see(count, host), 10);
}

TEST(whoever_came_first_is_the_host_and_all_play_its_match)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        room_open(seed, true);
        int count = 1 + seed % 4;
        int host = (int)test_random(count);
        gather(count, host, PACKET_SEATS);
        int players = count == 1 ? 2 : count + (int)test_random(PACKET_SEATS + 1 - count);
        uint8_t options[PACKET_OPTION_LIMIT] = {LAST_VALUE, (uint8_t)test_random(LAST_VALUE)};
        lobby_propose(lobby_of(host), players, options);
        RUN_UNTIL(all_see(count, host), 5);
        room_run(2 * TICKS_A_SECOND);
        ck_assert_int_eq(lobby_of(host)->state, LOBBY_LEADING);
        lobby_start_match(lobby_of(host));
        RUN_UNTIL(all_have_played(count), 15);
        ck_assert_int_eq(lobby_of(host)->roster.seat, 0);
        for (int i = 0; i < count; i++) {
            const struct accept_body *terms = &lobby_of(i)->roster.terms;
            ck_assert(terms->players == players && seats_taken(terms) == seat_bit(count) - 1);
            ck_assert_mem_eq(terms->options, options, sizeof options);
            ck_assert_uint_eq(members[i].state, members[host].state);
        }
    }
}

static int only_host(int count)
{
    for (int i = 0; i < count; i++)
        if (lobby_is_host(lobby_of(i)) && all_see(count, i))
            return i;
    return NO_SEAT;
}

TEST(people_who_come_at_once_end_with_one_host)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        room_open(seed, true);
        for (int i = 0; i < PACKET_SEATS; i++) {
            int number = (i + seed) % PACKET_SEATS;
            room_enter(number, wish_of(number, PACKET_SEATS));
            room_run((int)test_random(TICKS_A_SECOND / 2));
        }
        RUN_UNTIL(only_host(PACKET_SEATS) != NO_SEAT, 15);
    }
}

/* Two hosts who have not yet heard of each other, and each of whom starts at some moment. */
TEST(starts_that_cross_with_arrivals_and_departures_leave_nobody_stuck)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        room_open(seed, true);
        int leaver = (int)test_random(ROOM_SIZE);
        int leaving = (int)test_random(20);
        for (int i = 0; i < ROOM_SIZE; i++)
            room_enter(i, wish_of(i, 2 + (int)test_random(3)));
        for (int round = 0; round < 200; round++) {
            struct lobby *lobby = lobby_of((int)test_random(ROOM_SIZE));
            if (round == leaving)
                room_leave(leaver);
            if (lobby_is_host(lobby) && lobby != lobby_of(leaver))
                lobby_start_match(lobby);
            room_run(TICKS_A_SECOND / 5);
        }
        for (int i = 0; i < ROOM_SIZE; i++) {
            ck_assert(i == leaver || members[i].lockstep.frame == ROOM_MATCH_FRAMES);
            for (int other = 0; other < i; other++)
                ck_assert(i == leaver || other == leaver ||
                          members[i].token != members[other].token ||
                          members[i].state == members[other].state);
        }
    }
}

TEST(the_machine_with_the_relay_is_the_host_even_if_it_comes_last)
{
    room_open(1, true);
    gather(2, 0, 3);
    struct wish wish = wish_of(2, 4);
    wish.hosting = true;
    room_enter(2, wish);
    RUN_UNTIL(all_see(3, 2), 10);
}

TEST(a_newcomer_at_a_full_lobby_is_told_and_joins_when_the_host_makes_room)
{
    room_open(1, false);
    room_enter(2, wish_of(2, 2));
    RUN_UNTIL(lobby_is_host(lobby_of(2)), 5);
    room_enter(1, wish_of(1, 2));
    RUN_UNTIL(lobby_of(2)->met == 2, 5);
    room_enter(0, wish_of(0, 4));
    room_run(5 * TICKS_A_SECOND);
    ck_assert_int_eq(lobby_of(0)->stranger.refusal, REFUSAL_FULL);
    lobby_propose(lobby_of(2), 3, (uint8_t[PACKET_OPTION_LIMIT]){0});
    RUN_UNTIL(all_see(3, 2), 5);
    ck_assert_int_eq(lobby_of(0)->stranger.refusal, REFUSAL_NONE);
    lobby_propose(lobby_of(2), 2, (uint8_t[PACKET_OPTION_LIMIT]){0});
    ck_assert_int_eq(lobby_of(2)->wish.players, 3);
}

TEST(a_guest_becomes_the_host_when_the_host_leaves)
{
    room_open(1, true);
    gather(3, 2, 4);
    room_leave(2);
    RUN_UNTIL(only_host(2) != NO_SEAT, 15);
}

TEST(a_guest_who_insists_takes_no_other_number_and_starts_when_it_is_met)
{
    room_open(1, false);
    gather(1, 0, 4);
    struct wish wish = wish_of(1, 3);
    wish.insists = true;
    room_enter(1, wish);
    RUN_UNTIL(lobby_of(0)->stranger.players == 3 && lobby_of(1)->stranger.players == 4, 2);
    lobby_propose(lobby_of(0), 3, lobby_of(0)->wish.options);
    RUN_UNTIL(all_see(2, 0), 2);
    lobby_propose(lobby_of(0), 2, (uint8_t[PACKET_OPTION_LIMIT]){0});
    room_run(2 * TICKS_A_SECOND);
    ck_assert(lobby_of(0)->state == LOBBY_LEADING && lobby_of(0)->met == 1);
    lobby_propose(lobby_of(0), 3, (uint8_t[PACKET_OPTION_LIMIT]){0});
    room_enter(2, wish_of(2, 2));
    RUN_UNTIL(all_have_played(3), 5);
}

TEST(a_game_with_no_computer_seats_does_not_start_alone)
{
    room_open(1, false);
    gather(2, 0, 2);
    lobby_of(0)->wish.least_people = 2;
    members[1].is_on = false;
    lobby_start_match(lobby_of(0));
    RUN_UNTIL(lobby_of(0)->met == 1, 5);
    lobby_start_match(lobby_of(0));
    room_run(TICKS_A_SECOND);
    ck_assert_int_eq(lobby_of(0)->state, LOBBY_LEADING);
}

TEST(an_option_that_the_game_has_not_is_neither_shown_nor_played)
{
    room_open(1, false);
    gather(2, 0, 2);
    lobby_propose(lobby_of(0), 2, (uint8_t[PACKET_OPTION_LIMIT]){LAST_VALUE + 1});
    lobby_start_match(lobby_of(0));
    room_run(TICKS_A_SECOND);
    ck_assert(lobby_of(0)->state == LOBBY_MATCHED && lobby_of(1)->state != LOBBY_MATCHED);
    ck_assert_int_eq(lobby_of(1)->offer.options[0], 0);
}

TEST_EACH(a_refusal_tells_another_table_from_another_build, 2)
{
    room_open(1, false);
    gather(1, 0, 2);
    struct wish wish = wish_of(1, 2);
    wish.build = _i ? 0x101 : 0x100;
    room_enter(1, wish);
    room_run(TICKS_A_SECOND);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(lobby_of(i)->stranger.refusal,
                         _i ? REFUSAL_OTHER_TABLE : REFUSAL_OTHER_BUILD);
}

/* The bodies are written out as version 1 had them, and the sizes and kinds are its own. */
TEST(version_1_is_turned_away_in_words_that_it_knows_and_is_understood)
{
    static const uint8_t search[] = {'r', 'o', 'o', 'm', 0, 0, 0, 0, 0, 0,
                                     0,   0,   9,   0,   0, 0, 1, 0, 2, 1};
    static const uint8_t reject[] = {'r', 'o', 'o', 'm', 0, 0, 0, 0, 3, 2, 1, 0};
    const struct node old = {{ROOM_SIZE}};
    struct packet packet = {.header.kind = 0};
    room_open(1, false);
    gather(1, 0, 2);
    ck_assert(sizeof search == SEARCH_BODY_LEN && sizeof reject == REJECT_BODY_LEN);
    ck_assert(PACKET_BODY == 12 && SEARCH_BODY_VERSION == 16);
    memcpy(&packet.body, search, sizeof search);
    lobby_receive(lobby_of(0), &old, &packet);
    ck_assert_int_eq(room_packet.header.kind, 1);
    ck_assert_mem_eq(&room_packet.body, reject, 10);
    packet.header = (struct packet_header){.kind = 1, .token = lobby_of(0)->wish.token};
    memcpy(&packet.body, reject, sizeof reject);
    lobby_receive(lobby_of(0), &old, &packet);
    ck_assert(lobby_of(0)->stranger.refusal == REFUSAL_OTHER_BUILD &&
              lobby_of(0)->stranger.hosting);
    ck_assert_int_lt(lobby_of(0)->stranger.version, PACKET_VERSION);
}
