/* Whole programs over a simulated network. */
#include "simulation.h"

#include <stdlib.h>

static const struct {
    const char *name;
    int most_players;
    int frames; /* or 0 for a whole match, not in lockstep */
} games[] = {{"gallery", 2, 0}, {"tag", 4, TAG_FRAMES}, {"sopwith", 4, 300}, {"battle", 4, 600}};

TEST_EACH(matches_in_a_storm_end_in_agreement, 3 * COUNT_OF(games))
{
    int frames = games[_i / 3].frames;
    int players = 2 + _i % (games[_i / 3].most_players - 1);
    const char *limit = frames ? arena_printf(&test_job->arena, "--frames %d", frames) : "";
    simulate(games[_i / 3].name, players,
             arena_printf(&test_job->arena, "--players %d %s", players, limit), STORM " seed=%d",
             _i);
    assert_agreement((1U << players) - 1, frames);
    if (frames)
        ck_assert_int_eq(machines[0].frames, frames);
}

TEST_EACH(lockstep_keeps_its_frame_rate_in_a_breeze, 3)
{
    simulate("tag", 4, "--players 4", BREEZE " seed=%d", _i);
    assert_agreement(0xF, true);
    for (int i = 0; i < 4; i++)
        ck_assert_double_ge(machines[i].rate, 95);
}

TEST_EACH(the_rest_agree_when_one_of_four_is_killed, 8)
{
    int victim = _i % 4;
    simulate("tag", 4, "--players 4", STORM " seed=%d kill=%d@%d", _i, victim, 9000 + 173 * _i);
    ck_assert(machines[victim].status == KILLED && machines[victim].frames < TAG_FRAMES);
    assert_agreement(0xF ^ 1U << victim, true);
    ck_assert_int_eq(machines[!victim].frames, TAG_FRAMES);
}

/* Which holds only if the game's own autoplay is the same on every machine. */
TEST_EACH(each_game_plays_on_when_one_of_four_is_killed, 2)
{
    simulate(_i ? "battle" : "sopwith", 4, "--players 4 --frames 600", BREEZE " kill=2@6000");
    ck_assert(machines[2].status == KILLED && machines[2].frames > 0);
    assert_agreement(0xB, true);
    ck_assert_int_eq(machines[0].frames, 600);
}

/* The second dies just as the others begin to settle the first's last frame. */
TEST_EACH(the_rest_agree_when_a_second_dies_during_the_handover, 8)
{
    simulate("tag", 4, "--players 4", STORM " seed=%d kill=0@9000 kill=2@%d", _i, 19100 + 80 * _i);
    assert_agreement(0xA, true);
    ck_assert_int_eq(machines[1].frames, TAG_FRAMES);
}

TEST(a_player_who_quits_is_replaced_at_once_and_the_match_replays)
{
    simulate("tag", 3, "--players 3", BREEZE " quit=1@5000 record=1");
    assert_agreement(0x5, true);
    ck_assert(machines[1].status == 0 && machines[1].exited < 6000 && machines[0].rate > 95);
    assert_contains(machines[0].said, "warning: Player 2 has gone: the computer takes over");
    const char *result = run_ok("\"$TEST_BUILD\"/fixtures/tag --headless --fast --replay 2.txt");
    assert_contains(machines[0].said, arena_text(&test_job->arena, result, strlen(result) - 1));
}

TEST(a_pause_of_eight_seconds_loses_no_seat_and_one_of_twelve_does)
{
    simulate("tag", 3, "--players 3", BREEZE " freeze=1@5000 thaw=1@13000");
    assert_agreement(0x7, true);
    simulate("tag", 3, "--players 3", BREEZE " freeze=1@5000 thaw=1@17000");
    assert_agreement(0x5, true);
    assert_contains(machines[1].said, "went on without you");
    ck_assert_int_eq(machines[1].status, 1);
}

TEST_EACH(a_desync_stops_everyone_with_a_message, 3)
{
    simulate("tag", 3, "--players 3", BREEZE " seed=%d corrupt=%d@5000", _i, _i);
    for (int i = 0; i < 3; i++) {
        assert_contains(machines[i].said, "error: The match is out of sync");
        ck_assert(machines[i].status == 1 && machines[i].exited < 7000);
    }
}

TEST(a_desync_in_the_last_frames_is_noticed)
{
    simulate("tag", 2, "--players 2 --frames 3", "corrupt=1@0");
    assert_contains(machines[0].said, "out of sync");
    assert_contains(machines[1].said, "out of sync");
}

/* In a match of each kind, and just after it has registered them. */
TEST_EACH(players_are_told_when_the_relay_goes, 3)
{
    simulate(_i ? "tag" : "gallery", 2, "--players 2", BREEZE " relay_goes=%d", _i < 2 ? 5000 : 0);
    for (int i = 0; i < 2; i++) {
        assert_contains(machines[i].said, "error: The relay has gone");
        ck_assert(machines[i].status == 1 && machines[i].exited < 15000);
    }
}

TEST(without_players_a_broken_match_goes_back_to_the_menu_and_replays)
{
    simulate("gallery", 2, "--mode network --frames 800", "relay_goes=3000 record=1");
    assert_contains(machines[0].said, "warning: The relay has gone");
    assert_contains(read_text("0.txt"), " menu\n");
    ck_assert_int_eq(machines[0].status, 0);
    run_ok("gallery --headless --fast --replay 0.txt --record again.txt && cmp 0.txt again.txt");
}

TEST_EACH(eight_crossed_searches_pair_off, 6)
{
    int players = _i % 2 ? 4 : 2;
    simulate("tag", MACHINES, arena_printf(&test_job->arena, "--players %d --frames 40", players),
             STORM " seed=%d", _i);
    for (int i = 0; i < MACHINES; i++) {
        unsigned same_match = 0;
        for (int other = 0; other < MACHINES; other++)
            same_match |= (unsigned)(machines[other].trail == machines[i].trail) << other;
        ck_assert_msg(__builtin_popcount(same_match) == players, "%s", report);
        assert_agreement(same_match, true);
    }
}

TEST(versus_ends_for_both_at_the_servers_frame)
{
    simulate("gallery", 2, "--players 2 --frames 1500", STORM);
    assert_agreement(0x3, false);
    ck_assert_int_eq(machines[0].frames, 1500);
    assert_lacks(machines[0].said, "result: 0 0");
}

/* The guest's own count of frames is behind the server's, and must not send it back to the lobby.
 */
TEST_EACH(a_match_with_a_frame_limit_is_the_last, 2)
{
    simulate("gallery", 2, _i ? "--mode network --frames 4500" : "--mode network --frames 1500",
             BREEZE " freeze=1@3000 thaw=1@9000");
    assert_agreement(0x3, false);
    assert_lacks(machines[0].said, "result: 0 0");
    ck_assert_int_le(machines[0].frames, 4500);
    ck_assert_int_lt(abs(machines[0].exited - machines[1].exited), 5000);
}

TEST_EACH(versus_outlasts_a_rival_who_vanishes, 2)
{
    simulate("gallery", 2, "--players 2", BREEZE " kill=%d@20000", _i);
    assert_contains(machines[!_i].said, "silent for ten seconds");
    ck_assert(machines[!_i].status == 0 && machines[!_i].exited < 35000);
}

TEST(guests_take_the_hosts_players_and_shared_options_and_record_them)
{
    simulate("tag", 3,
             "2:--players=3 2:--option=field=beach 0:--option=field=yard 0:--option=hand=left "
             "--frames 60",
             BREEZE " record=1");
    assert_agreement(0x7, true);
    const char *recording = read_text("0.txt");
    assert_contains(recording,
                    "option hand Left\noption field Yard\n0 option field Beach\n0 match ");
    assert_lacks(recording, "hand Right");
    const char *result = run_ok("\"$TEST_BUILD\"/fixtures/tag --headless --fast --replay 0.txt");
    assert_contains(machines[2].said, arena_text(&test_job->arena, result, strlen(result) - 1));
}

/* The computer always wants another match, so the test ends each program in its second. */
TEST(a_rematch_is_played_in_step_and_replays)
{
    simulate("tag", 2, "1:--option=field=beach --mode network",
             BREEZE " quit=0@18000 quit=1@19000 record=1");
    ck_assert_int_gt(machines[1].frames, TAG_FRAMES + 100);
    assert_lacks(machines[1].said, "out of sync");
    ck_assert_str_eq(run_ok("grep ' match ' 1.txt | cut -d ' ' -f 1,4,5"), "0 2 1\n400 2 1\n");
    const char *result = run_ok("\"$TEST_BUILD\"/fixtures/tag --headless --fast --replay 1.txt "
                                "--record again.txt && cmp 1.txt again.txt");
    assert_contains(machines[1].said, arena_text(&test_job->arena, result, strlen(result) - 1));
}

TEST(a_rival_who_asked_for_one_match_exits_and_the_other_is_told_and_gets_its_options_back)
{
    simulate("tag", 2, "0:--players=2 1:--option=field=beach --mode network",
             BREEZE " quit=1@16000 record=1");
    ck_assert(machines[0].status == 0 && machines[0].frames == TAG_FRAMES);
    assert_contains(machines[1].said, "There is no rematch. Your rival has left.");
    assert_contains(read_text("1.txt"), "400 option field Beach\n400 menu\n");
}

TEST(versus_goes_on_to_a_rematch_in_a_storm)
{
    simulate("gallery", 2, "--mode network", STORM " quit=0@90000 quit=1@90000 record=1");
    const char *seeds = run_ok("grep ' match ' 0.txt | cut -d ' ' -f 3 | uniq");
    ck_assert_str_eq(run_ok("grep ' match ' 1.txt | cut -d ' ' -f 3"), seeds);
    ck_assert_str_ne(strchr(seeds, '\n'), "\n");
    assert_lacks(read_text("0.txt"), " menu\n");
}
