/* The vote after a match, and the match after the vote. */
#include "room.h"

enum { SEEDS = 40, ANSWER_SECONDS = REMATCH_ANSWER_TICKS / TICKS_A_SECOND };

static struct rematch *vote_of(int number)
{
    return &members[number].peer.rematch;
}

/* Whether each machine that is on has finished this many matches, or will play no more. */
static bool all_have_played(int matches)
{
    for (int i = 0; i < ROOM_SIZE; i++)
        if (members[i].is_on && vote_of(i)->state != REMATCH_OFF &&
            (members[i].matches != matches || vote_of(i)->state != REMATCH_ASKING))
            return false;
    return true;
}

/* Machine N has seat N. */
static void meet(int count, int players)
{
    for (int i = 0; i < count; i++) {
        struct wish wish = wish_of(i, players);
        wish.hosting = i == 0;
        room_enter(i, wish);
    }
    RUN_UNTIL(members[0].peer.lobby.met == count, 10);
    lobby_start_match(&members[0].peer.lobby);
}

static void play_first_match(int count, int players)
{
    meet(count, players);
    RUN_UNTIL(all_have_played(1), 15);
}

static void all_agree(void)
{
    for (int i = 0; i < ROOM_SIZE; i++)
        if (members[i].is_on)
            rematch_agree(vote_of(i));
}

TEST(all_who_agree_play_again_with_the_same_seats_and_options_and_another_seed)
{
    for (int seed = 0; seed < SEEDS / 2; seed++) {
        room_open(seed, true);
        int count = 1 + seed % 4;
        play_first_match(count, PACKET_SEATS);
        for (int match = 2; match <= 3; match++) {
            struct accept_body before = members[0].peer.lobby.roster.terms;
            all_agree();
            RUN_UNTIL(all_have_played(match), 15);
            for (int i = 0; i < count; i++) {
                const struct roster *roster = &members[i].peer.lobby.roster;
                ck_assert(members[i].matches == match && members[i].state == members[0].state);
                ck_assert(roster->seat == i && roster->terms.vacant == before.vacant &&
                          roster->terms.seed != before.seed);
                ck_assert_mem_eq(roster->terms.options, before.options, PACKET_OPTION_LIMIT);
            }
        }
    }
}

enum deed { AGREES, DECLINES, DIES, IDLES, AGREES_THEN_LEAVES, AGREES_THEN_DIES, DEEDS };

static void act(int number, enum deed deed, bool is_later)
{
    bool changes_mind = deed == AGREES_THEN_LEAVES || deed == AGREES_THEN_DIES;
    if (!is_later && (deed == AGREES || changes_mind))
        rematch_agree(vote_of(number));
    else if (deed == (is_later ? AGREES_THEN_LEAVES : DECLINES))
        room_leave(number);
    else if (deed == (is_later ? AGREES_THEN_DIES : DIES))
        members[number].is_on = false;
}

TEST(whatever_the_others_do_and_whenever_two_who_agree_get_their_rematch)
{
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
        enum deed deeds[PACKET_SEATS];
        int moments[PACKET_SEATS];
        int willing = 0;
        room_open(seed, true);
        play_first_match(PACKET_SEATS, PACKET_SEATS);
        for (int i = 0; i < PACKET_SEATS; i++) {
            deeds[i] = test_random(2) ? AGREES : (enum deed)test_random(DEEDS);
            moments[i] = (int)test_random(20);
            willing += deeds[i] == AGREES;
        }
        int second_thoughts = 20 + (int)test_random(20);
        for (int tick = 0; tick <= second_thoughts; tick++, room_run(1))
            for (int i = 0; i < PACKET_SEATS; i++)
                if (tick == moments[i] || tick == second_thoughts)
                    act(i, deeds[i], tick == second_thoughts);
        RUN_UNTIL(all_have_played(2), ANSWER_SECONDS + 25);
        const struct member *first = NULL;
        for (int i = 0; i < PACKET_SEATS; i++) {
            first = first || deeds[i] != AGREES ? first : &members[i];
            ck_assert_msg(deeds[i] != IDLES || members[i].matches == 1, "seed %d", seed);
            ck_assert_msg(deeds[i] != AGREES || willing == 1 ||
                              (members[i].matches == 2 && members[i].state == first->state),
                          "seed %d, seat %d", seed, i);
        }
    }
}

static const struct {
    enum deed deed;
    uint8_t answer;
    int seconds;
} refusals[] = {
    {DECLINES, ANSWER_NO, 1}, {DIES, ANSWER_GONE, 11}, {IDLES, ANSWER_LATE, ANSWER_SECONDS + 1}};

TEST_EACH(the_one_who_is_left_knows_why_there_is_no_rematch, 2 * COUNT_OF(refusals))
{
    int other = _i % 2;
    room_open(1, false);
    play_first_match(2, 3);
    rematch_agree(vote_of(!other));
    act(other, refusals[_i / 2].deed, false);
    RUN_UNTIL(vote_of(!other)->state == REMATCH_OFF, refusals[_i / 2].seconds);
    ck_assert_int_eq(vote_of(!other)->answers[other], refusals[_i / 2].answer);
    ck_assert_int_eq(members[!other].matches, 1);
}

TEST(a_player_who_leaves_as_the_rematch_starts_holds_nobody_up)
{
    room_open(1, false);
    play_first_match(3, 3);
    rematch_agree(vote_of(1));
    rematch_agree(vote_of(2));
    room_run(2);
    rematch_agree(vote_of(0));
    room_leave(2);
    RUN_UNTIL(all_have_played(2), 2);
    ck_assert(members[1].matches == 2 && members[1].state == members[0].state);
}

TEST(a_long_look_at_the_result_is_not_taken_for_silence)
{
    room_open(1, false);
    meet(2, 2);
    members[1].lingers = true;
    RUN_UNTIL(vote_of(0)->state == REMATCH_ASKING, 5);
    rematch_agree(vote_of(0));
    room_run(20 * TICKS_A_SECOND);
    members[1].lingers = false;
    room_run(1);
    rematch_agree(vote_of(1));
    RUN_UNTIL(members[0].matches == 2 && members[1].matches == 2, 1);
}

TEST(a_player_who_was_cut_off_learns_that_the_others_went_on)
{
    room_open(1, false);
    play_first_match(3, 3);
    members[2].is_on = false;
    all_agree();
    RUN_UNTIL(members[0].matches == 2, 11);
    members[2].is_on = true;
    vote_of(2)->heard[0] = vote_of(2)->heard[1] = members[2].peer.link.now;
    RUN_UNTIL(vote_of(2)->state == REMATCH_OFF, 1);
    ck_assert_int_eq(vote_of(2)->answers[2], ANSWER_GONE);
}
