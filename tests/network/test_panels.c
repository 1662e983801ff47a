/* People at the lobby's panels, on a simulated network whose transport only notes what it is asked
 * to listen on. The scripts are simulator/person.c's. */
#include "simulation.h"

#define JOIN "Up,Enter,"

static void play(const char *game, const char *host, const char *guest)
{
    simulate(game, guest ? 2 : 1, "--mode network",
             BREEZE " record=1 kill=0@200000 kill=1@200000 \"person=0@+99,%s\" \"person=1@+99,%s\"",
             host, guest ? guest : "");
    for (int i = 0; i < (guest ? 2 : 1); i++)
        ck_assert_msg(machines[i].status == 0, "%s%s", report, run_ok("tail -n 20 *.seen"));
}

static const char *const routes[][2] = {
    {"Enter", "[listen on 21300]"},         {"Down,Enter", "[listen on lan:21300]"},
    {"*LAN", "[listen on lan:21300]"},      {"'2x000,Enter", "[listen on 2000]"},
    {"Up,Enter", "[join 127.0.0.1:21300]"}, {"Up,'attic,Enter", "[join attic:21300]"}};

TEST_EACH(each_choice_of_route_asks_the_platform_for_its_address, COUNT_OF(routes))
{
    play("tag", arena_printf(&test_job->arena, "%s,?Players,Quit", routes[_i][0]), NULL);
    assert_contains(read_text("0.seen"), routes[_i][1]);
}

TEST(the_last_address_is_remembered_and_can_be_edited)
{
    play("tag", "Up,'10.0.0.7:99,Enter,?Players,Quit", NULL);
    play("tag", "Up,Left,Left,Left,'5,Home,Right,Delete,'1,Enter,?Players,Quit", NULL);
    assert_contains(read_text("0.seen"), "Join: 10.0.0.7:99");
    assert_contains(read_text("0.seen"), "[join 11.0.0.75:99]");
}

TEST(a_guest_sees_the_hosts_choices_and_the_computer_takes_the_empty_seat)
{
    play("tag", "Enter,?Players,Right,*Field,?2_here,Right,+999,*Start_with_1,?Play_again,Quit",
         JOIN "?Play_again,Quit");
    assert_agreement(0x3, true);
    assert_contains(read_text("1.seen"), "Players\t2 of 3 here\n");
    assert_contains(read_text("1.seen"), "Field\tBeach\n");
    assert_lacks(read_text("1.seen"), "Hand");
    assert_contains(read_text("1.txt"), " seat 2 ");
    assert_lacks(machines[1].said, "has gone");
    assert_contains(
        machines[1].said,
        run_ok("\"$TEST_BUILD\"/fixtures/tag --headless --fast --replay 1.txt | tr '\\n' '|'"));
}

TEST(a_click_beside_the_lobby_changes_nothing)
{
    play("tag", "Enter,?Players,+999,Outside,Down,Outside,+99,Quit", NULL);
    assert_lacks(read_text("0.seen"), "< 3 >");
    assert_lacks(read_text("0.seen"), "Yard");
}

TEST(an_arrival_does_not_move_the_bar_from_under_the_hosts_hand)
{
    play("tag", "Enter,?Players,Down,+1500,Right,?All_are_here,Enter,+999,Quit",
         "+1900," JOIN "?Beach,Quit");
    ck_assert_int_eq(machines[0].frames, 0);
}

#define START "Enter,?All_are_here,Enter,"
#define AGREE "?Play_again,+600,Enter,"

TEST(a_rematch_starts_when_both_agree_and_not_when_one_declines)
{
    play("tag", START AGREE "?You_are_in,+5000," AGREE "?no_rematch,Enter,+99,Quit",
         JOIN "?wants_a_rematch," AGREE "+5000,?wants_a_rematch,+600,*Back_to,+99,Quit");
    assert_agreement(0x3, true);
    ck_assert_int_eq(machines[0].frames, 2 * TAG_FRAMES);
    assert_contains(read_text("0.seen"), "Your rival has left.");
    assert_contains(read_text("0.txt"), "800 menu\n");
    assert_contains(read_text("1.txt"), "800 menu\n");
}

TEST(both_are_told_when_one_does_not_answer)
{
    play("tag", START AGREE "?no_rematch,Quit", JOIN "?no_rematch,Quit");
    assert_contains(read_text("0.seen"), "Your rival did not answer.");
    assert_contains(read_text("1.seen"), "You did not answer in time.");
}

TEST(it_takes_two_presses_in_a_row_to_leave_a_match)
{
    play("tag", START "?no_rematch,Quit",
         JOIN "?Waiting_for,+2000,Esc,+4000,Esc,+500,Esc,+2000,Quit");
    ck_assert(machines[1].frames > TAG_FRAMES / 2 && machines[1].frames < TAG_FRAMES);
    assert_contains(machines[0].said, "Player 2 has gone");
}

TEST(one_player_of_sopwith_may_follow_the_screen_and_the_other_not)
{
    simulate("sopwith", 2, "--mode network --frames 40 \"1:--option=up=Screen\"",
             BREEZE " record=1 'person=0@+999,Enter,?All_are_here,+999,Up,*All_are_here' "
                    "'person=1@+999," JOIN "'");
    assert_agreement(0x3, true);
    assert_contains(read_text("0.txt"), " seat 1 0x0400 ");
    run_ok("! grep ' seat 0 0x0400 ' 0.txt 1.txt");
}

TEST(sopwiths_map_level_and_missiles_are_the_hosts_and_its_guest_sees_them)
{
    simulate("sopwith", 2,
             "--mode network --frames 40 0:--option=map=dolomites 0:--option=level=3 "
             "0:--option=missiles=on 1:--option=level=5",
             BREEZE " record=1 'person=0@+999,Enter,?All_are_here,+999,Up,*All_are_here' "
                    "'person=1@+999," JOIN "'");
    assert_agreement(0x3, true);
    assert_contains(read_text("1.seen"), "Map\tDolomites\nLevel\t3\nMissiles\tOn\n");
    assert_contains(read_text("1.txt"),
                    "0 option map Dolomites\n0 option level 3\n0 option missiles On\n0 match ");
}
