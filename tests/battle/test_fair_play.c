/* What holds in every mode: a clear start, guns that face the danger, and no prize for waiting. */
#include "voyage.h"

static const uint32_t ways_to_wait[] = {0, ACTION_SLOWER | ACTION_GUNS,
                                        ACTION_SLOWER | ACTION_GUNS | ACTION_TORPEDO};

static void wait_it_out(uint32_t actions)
{
    while (!battle.ending && is_afloat(own))
        hold(actions, THOUGHT_INTERVAL);
    ck_assert_int_ne(battle.winner, 0);
}

TEST_EACH(nobody_wins_on_the_open_sea_by_waiting, SKILL_COUNT)
{
    for (int seed = 0; seed < 36; seed++) {
        match_start(&battle, &(struct match_setup){seed, LEAST_SHIPS + seed % 3, 1, _i, MAP_SCALE});
        wait_it_out(ways_to_wait[seed / 3 % COUNT_OF(ways_to_wait)]);
    }
}

TEST(nobody_wins_a_network_match_in_which_all_wait)
{
    for (int seed = 0; seed < 6; seed++) {
        int ships = LEAST_SHIPS + seed % 3;
        match_start(&battle, &(struct match_setup){seed, ships, ships, SKILL_CAPTAIN, MAP_SCALE});
        for (int seat = 1; seat < ships; seat++)
            seats[seat].pressed = ACTION_SLOWER;
        while (!battle.ending)
            hold(ACTION_SLOWER, SECOND);
        ck_assert_int_eq(battle.winner, NOBODY);
    }
}

TEST_EACH(nobody_wins_a_scenario_by_waiting, SCENARIOS_COUNT)
{
    for (int seed = 0; seed < 6; seed++) {
        voyage_start(_i, seed);
        wait_it_out(ways_to_wait[seed % COUNT_OF(ways_to_wait)]);
    }
}

TEST(a_ship_that_lies_still_loses_its_lock_until_it_moves)
{
    range_start(2, MAP_SCALE);
    hold(0, WALLOW_FRAMES - 1);
    ck_assert_int_eq(own->lock, LOCK_FULL);
    hold(0, 3 * SECOND);
    ck_assert(is_wallowing(own) && !own->lock);
    hold(ACTION_FASTER, 4 * SECOND);
    ck_assert_int_eq(own->lock, LOCK_FULL);
}

TEST_EACH(ships_start_close_and_never_meet_if_nobody_steers, SHIP_LIMIT - LEAST_SHIPS + 1)
{
    int ships = LEAST_SHIPS + _i;
    for (int seed = 0; seed < 60; seed++) {
        match_start(&battle, &(struct match_setup){seed, ships, ships, SKILL_CAPTAIN, MAP_SCALE});
        hold(0, 1);
        EACH_SHIP(&battle, ship) {
            int range = distance_between(ship->place, battle.ships[ship->target].place);
            ck_assert(range > 4 * HALF_LENGTH && range <= 2 * START_ACROSS);
        }
        hold(0, 25 * SECOND);
        ck_assert_int_eq(event_counts[EVENT_KIND_RAMMED], 0);
    }
}

TEST_EACH(a_scenario_leaves_time_to_find_the_keys, SCENARIOS_COUNT)
{
    voyage_start(_i, 1);
    hold(0, 8 * SECOND);
    ck_assert_int_eq(event_counts[EVENT_KIND_RAMMED] + event_counts[EVENT_KIND_GROUNDED], 0);
    ck_assert_int_ge(own->hull, own->full_hull * 9 / 10);
}

TEST(a_chosen_target_far_off_is_kept_until_a_ship_in_range_attacks)
{
    range_start(SHIP_LIMIT, MAP_SCALE);
    hold(ACTION_TARGET_4, 2 * SECOND);
    ck_assert_int_eq(own->target, 3);
    seats[1].actions = ACTION_GUNS | ACTION_TARGET_1;
    seats[1].pressed = ACTION_TARGET_1;
    hold(0, SECOND / 2);
    ck_assert_int_eq(own->target, 1);
}

TEST(a_target_in_range_is_kept_whoever_attacks)
{
    range_start(3, MAP_SCALE);
    ship_place(&battle.ships[2], place_at(own->place.x - GUN_RANGE, own->place.y), NORTH);
    seats[1].actions = ACTION_GUNS;
    hold(ACTION_TARGET_3, 4 * SECOND);
    ck_assert(own->hull < HULL_STRENGTH && own->target == 2);
}

static bool has_a_stale_target(void)
{
    if (own->target == NOBODY || is_in_gun_range(own, battle.ships[own->target].place))
        return false;
    EACH_SHIP(&battle, ship) {
        if (is_enemy_of(own, ship) && is_in_gun_range(own, ship->place))
            return true;
    }
    return false;
}

/* At full speed with Space held, and now and then a turn or a change of target. */
TEST_EACH(guns_that_are_to_fire_never_stay_on_a_far_target_with_an_enemy_in_range, 2)
{
    static const uint32_t whims[] = {0, 0, ACTION_PORT, ACTION_STARBOARD, ACTION_NEXT_TARGET};
    for (int seed = 0; seed < 2 * SCENARIOS_COUNT; seed++) {
        if (_i)
            voyage_start(seed / 2, seed);
        else
            match_start(&battle, &(struct match_setup){seed, 4, 1, SKILL_CAPTAIN, MAP_SCALE});
        uint32_t whim = 0;
        for (int stale = 0; is_afloat(own) && !battle.ending && battle.frame < 90 * SECOND;) {
            seats[0].pressed = 0;
            if (battle.frame % (2 * SECOND) == 0)
                seats[0].pressed = (whim = whims[test_random(COUNT_OF(whims))]) | ACTION_FASTER;
            seats[0].actions = ACTION_GUNS | whim;
            match_step(&battle, seats);
            stale = has_a_stale_target() && !seats[0].pressed ? stale + 1 : 0;
            if (stale > SECOND / 2)
                ck_abort_msg("seed %d has a stale target in frame %d", seed, battle.frame);
        }
    }
}
