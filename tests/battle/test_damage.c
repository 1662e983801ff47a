/* The ten compartments, ramming, the storm and the end. */
#include "range.h"

TEST(each_side_has_five_compartments_that_fill_its_length)
{
    int lengths[SIDE_COUNT] = {0};
    int counts[SIDE_COUNT] = {0};
    for (int i = 0; i < COMPARTMENT_COUNT; i++) {
        lengths[compartment_rules[i].side] += compartment_rules[i].length;
        counts[compartment_rules[i].side]++;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        ck_assert_int_eq(lengths[side], 2 * HALF_LENGTH);
        ck_assert_int_eq(counts[side], 5);
    }
}

TEST_EACH(a_shell_hurts_the_compartment_that_it_lands_on, COMPARTMENT_COUNT)
{
    for (int heading = 0; heading < FULL_TURN; heading += FULL_TURN / 16) {
        range_start(2, MAP_SCALE);
        ship_place(enemy, enemy->place, heading);
        enemy->at.x += SUBPIXELS / 2;
        enemy->at.y += SUBPIXELS / 2;
        struct shot *shell = LIST_POOL_NEW(&battle.shots);
        *shell = (struct shot){.at = vector_of(compartment_place(enemy, _i)), .life = 1};
        hold(0, 1);
        for (int i = 0; i < COMPARTMENT_COUNT; i++)
            ck_assert_int_eq(enemy->damage[i] > 0, i == _i);
        ck_assert_int_eq(enemy->hull, HULL_STRENGTH - SHELL_DAMAGE);
    }
}

TEST(the_water_beside_a_hull_is_no_compartment)
{
    range_start(2, MAP_SCALE);
    ck_assert_int_eq(compartment_at(own, ship_point(own, HALF_LENGTH + 1, 0)), NO_COMPARTMENT);
    ck_assert_int_eq(compartment_at(own, ship_point(own, -HALF_LENGTH - 1, 0)), NO_COMPARTMENT);
    ck_assert_int_eq(compartment_at(own, ship_point(own, 0, HALF_BEAM + 1)), NO_COMPARTMENT);
    ck_assert_int_eq(compartment_at(own, ship_point(own, HALF_LENGTH - 1, -HALF_BEAM)),
                     NO_COMPARTMENT);
}

TEST_EACH(each_engine_room_costs_speed, 3)
{
    range_start(2, MAP_SCALE);
    get_under_way(own, ORDER_FULL);
    if (_i != 0)
        wreck(own, COMPARTMENT_PORT_ENGINE);
    if (_i != 1)
        wreck(own, COMPARTMENT_STARBOARD_ENGINE);
    hold(0, 5 * SECOND);
    int lost = ENGINE_LOSS_PERCENT * (_i == 2 ? 2 : 1);
    ck_assert_int_eq(own->speed, order_rules[ORDER_FULL].speed * (PERCENT - lost) / PERCENT);
}

static int turn_with(int compartment)
{
    range_start(2, MAP_SCALE);
    get_under_way(own, ORDER_HALF);
    if (compartment != NO_COMPARTMENT)
        wreck(own, compartment);
    hold(ACTION_PORT, SECOND);
    return -turn_between(NORTH, own->heading);
}

TEST_EACH(each_steering_gear_slows_a_turn, 2)
{
    int whole = turn_with(NO_COMPARTMENT);
    int hurt = turn_with(_i ? COMPARTMENT_PORT_STEERING : COMPARTMENT_STARBOARD_STEERING);
    ck_assert_int_gt(whole, 30 * DEGREE);
    ck_assert_double_eq_tol(100.0 * hurt / whole, PERCENT - STEERING_LOSS_PERCENT, 1);
}

TEST_EACH(a_hurt_turret_loads_slowly_and_a_wrecked_one_is_silent, TURRET_COUNT)
{
    int compartment = turret_rules[_i].compartment;
    range_start(2, MAP_SCALE);
    get_under_way(own, ORDER_HALF);
    own->damage[compartment] = (int16_t)(compartment_rules[compartment].strength / 2);
    hold(ACTION_GUNS, 1);
    ck_assert_int_eq(own->turret_reload[_i], GUN_RELOAD * 3 / 2);
    ck_assert_int_eq(own->turret_reload[!_i], GUN_RELOAD);

    range_start(2, MAP_SCALE);
    wreck(own, compartment);
    hold(ACTION_GUNS, 1);
    ck_assert_int_eq(own->shells, SHELLS_CARRIED - SHELLS_A_TURRET);
    ck_assert_int_eq(own->turret_reload[_i], 0);
}

TEST(a_wrecked_director_limits_the_lock)
{
    range_start(2, MAP_SCALE);
    get_under_way(own, ORDER_HALF);
    wreck(own, COMPARTMENT_DIRECTOR);
    hold(0, 4 * SECOND);
    ck_assert_int_eq(own->lock, LOCK_WITHOUT_DIRECTOR);
    ck_assert_int_eq(enemy->lock, LOCK_FULL);
}

TEST(hurt_tubes_load_slowly_and_wrecked_ones_jam)
{
    range_start(2, MAP_SCALE);
    own->damage[COMPARTMENT_TUBES] = (int16_t)(compartment_rules[COMPARTMENT_TUBES].strength / 2);
    hold(ACTION_TORPEDO, 1);
    ck_assert_int_eq(own->tube_reload, TORPEDO_RELOAD * 3 / 2);

    range_start(2, MAP_SCALE);
    wreck(own, COMPARTMENT_TUBES);
    hold(ACTION_TORPEDO, 1);
    ck_assert_int_eq(own->torpedoes, TORPEDOES_CARRIED);
    ck_assert_int_eq(event_counts[EVENT_KIND_REFUSED], 1);
}

TEST_EACH(a_wrecked_bow_floods_above_slow_speed, ORDER_COUNT)
{
    range_start(2, MAP_SCALE);
    get_under_way(own, _i);
    wreck(own, COMPARTMENT_BOW);
    int hull = own->hull;
    hold(0, 10 * FLOODING_INTERVAL);
    ck_assert_int_eq(hull - own->hull, _i > ORDER_SLOW ? 10 : 0);
}

TEST_EACH(only_the_magazine_is_fatal, COMPARTMENT_COUNT)
{
    range_start(2, MAP_SCALE);
    wreck(enemy, _i);
    hold(0, 1);
    ck_assert_int_eq(is_afloat(enemy), _i != COMPARTMENT_MAGAZINE);
    ck_assert_int_eq(battle.winner, _i == COMPARTMENT_MAGAZINE ? 0 : NOBODY);
}

TEST_EACH(a_slow_ship_mends_its_worst_compartment_but_not_its_hull, ORDER_COUNT)
{
    range_start(2, MAP_SCALE);
    get_under_way(own, _i);
    ship_strike(&battle, own, COMPARTMENT_DIRECTOR, 100, NOBODY);
    ship_strike(&battle, own, COMPARTMENT_BOW, 30, NOBODY);
    hold(0, 10 * REPAIR_INTERVAL);
    ck_assert_int_eq(own->damage[COMPARTMENT_DIRECTOR], _i <= ORDER_SLOW ? 90 : 100);
    ck_assert_int_eq(own->damage[COMPARTMENT_BOW], 30);
    ck_assert_int_eq(own->hull, HULL_STRENGTH - 130);
}

static int ram_with_bow_damage(int damage)
{
    range_start(2, MAP_SCALE);
    ship_place(own, own->place, EAST);
    get_under_way(own, ORDER_FULL);
    own->damage[COMPARTMENT_BOW] = (int16_t)damage;
    while (!event_counts[EVENT_KIND_RAMMED] && battle.frame < 10 * SECOND)
        hold(0, 1);
    return HULL_STRENGTH - enemy->hull;
}

TEST(ramming_hurts_both_ships_and_a_hurt_bow_rams_less_hard)
{
    ck_assert_int_eq(ram_with_bow_damage(0), RAM_DAMAGE);
    ck_assert_int_eq(own->damage[COMPARTMENT_BOW], RAM_DAMAGE * RAMMER_SHARE_PERCENT / PERCENT);
    ck_assert_int_eq(own->speed, 0);
    ck_assert_int_lt(ram_with_bow_damage(compartment_rules[COMPARTMENT_BOW].strength),
                     RAM_DAMAGE / 2);
}

TEST(a_ram_head_on_hurts_both_seats_alike)
{
    range_start(2, MAP_SCALE);
    ship_place(own, own->place, EAST);
    ship_place(enemy, enemy->place, WEST);
    get_under_way(own, ORDER_FULL);
    get_under_way(enemy, ORDER_FULL);
    while (!event_counts[EVENT_KIND_RAMMED] && battle.frame < 10 * SECOND)
        hold(0, 1);
    ck_assert_int_lt(own->hull, HULL_STRENGTH - RAM_DAMAGE);
    ck_assert_int_eq(own->hull, enemy->hull);
}

TEST(the_last_ship_afloat_wins_and_cannot_then_be_hurt)
{
    range_start(3, MAP_SCALE);
    ship_strike(&battle, enemy, COMPARTMENT_BOW, HULL_STRENGTH, 0);
    hold(0, SINKING_FRAMES);
    ck_assert_int_eq(enemy->condition, CONDITION_SUNK);
    ck_assert_int_eq(battle.ending, 0);
    ck_assert_int_eq(own->target, 2);
    wreck(&battle.ships[2], COMPARTMENT_MAGAZINE);
    hold(0, 1);
    wreck(own, COMPARTMENT_MAGAZINE);
    hold(0, ENDING_FRAMES);
    ck_assert(match_is_over(&battle) && is_afloat(own));
    ck_assert_int_eq(battle.winner, 0);
    ck_assert_int_eq(own->score, HULL_STRENGTH + SINKING_POINTS + VICTORY_POINTS + HULL_STRENGTH);
}

TEST_EACH(the_storm_ends_a_match_with_no_ammunition, 2)
{
    range_start(SHIP_LIMIT, _i ? 2 : MAP_SCALE);
    EACH_SHIP(&battle, ship)
        ship->shells = ship->torpedoes = 0;
    hold(ACTION_GUNS | ACTION_TORPEDO, STORM_START);
    ck_assert_int_eq(battle.ships[3].hull, HULL_STRENGTH);
    hold(0, STORM_CLOSING + HULL_STRENGTH * STORM_INTERVAL + ENDING_FRAMES);
    ck_assert(match_is_over(&battle));
    ck_assert(is_afloat(own)); /* which lay nearest to the centre, and only waited */
    ck_assert_int_eq(battle.winner, NOBODY);
}
