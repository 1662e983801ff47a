/* Whole matches. bench/battle.c plays many more. */
#include "range.h"

enum { FRAMES_A_MINUTE = 2184 };
enum { LONGEST = STORM_START + STORM_CLOSING + HULL_STRENGTH * STORM_INTERVAL };

static void play_out(void)
{
    while (!battle.ending && battle.frame < LONGEST)
        match_step(&battle, seats);
    ck_assert(battle.ending);
}

TEST(two_hundred_matches_end_in_good_time_and_favour_no_seat)
{
    enum { MATCHES = 200 };
    int wins[NOBODY + 1] = {0};
    int usual = 0;
    for (int seed = 0; seed < MATCHES; seed++) {
        match_start(&battle,
                    &(struct match_setup){seed, SHIP_LIMIT, 0, seed % SKILL_COUNT, MAP_SCALE});
        play_out();
        wins[battle.winner]++;
        usual += battle.frame >= 2 * FRAMES_A_MINUTE && battle.frame <= 6 * FRAMES_A_MINUTE;
    }
    ck_assert_int_ge(usual, MATCHES * 90 / PERCENT);
    for (int seat = 0; seat < SHIP_LIMIT; seat++)
        ck_assert_int_le(wins[seat], MATCHES * 35 / PERCENT);
}

TEST(an_admiral_beats_a_cadet_from_either_seat)
{
    enum { DUELS = 200 };
    int wins = 0;
    for (int seed = 0; seed < DUELS; seed++) {
        match_start(&battle, &(struct match_setup){seed, 2, 0, SKILL_CADET, MAP_SCALE});
        battle.captains[seed % 2].skill = SKILL_ADMIRAL;
        play_out();
        wins += battle.winner == seed % 2;
    }
    ck_assert_int_ge(wins, DUELS * 80 / PERCENT);
}

TEST_EACH(captains_fight_it_out_on_the_small_map, 6)
{
    match_start(&battle, &(struct match_setup){_i, LEAST_SHIPS + _i % 3, 0, _i / 2, 2});
    play_out();
    int hits = 0;
    EACH_SHIP(&battle, ship) {
        ck_assert(is_within(&battle.map, ship->place));
        hits += ship->hits;
    }
    ck_assert_int_gt(hits, 10);
}

TEST(a_seed_sets_every_byte_of_a_match)
{
    struct battle dirty;
    memset(&dirty, 0xA5, sizeof dirty);
    struct match_setup setup = {7, 3, 3, SKILL_CAPTAIN, MAP_SCALE};
    match_start(&dirty, &setup);
    match_start(&battle, &setup);
    ck_assert_mem_eq(&dirty, &battle, sizeof battle);
}
