/* The helm, fire control and the weapons. */
#include "range.h"

#include <math.h>

TEST(distances_and_bearings_are_near_the_true_ones)
{
    for (int i = 0; i < 2000; i++) {
        struct place to = place_at((int)test_random(3200) - 1600, (int)test_random(2000) - 1000);
        int bearing = (int)(atan2(to.x, -to.y) / (2 * acos(-1)) * FULL_TURN);
        ck_assert_double_eq_tol(distance_between(place_at(0, 0), to), hypot(to.x, to.y), 1.01);
        ck_assert_int_lt(magnitude(turn_between(bearing, bearing_between(place_at(0, 0), to))),
                         DEGREE / 2);
    }
}

TEST(the_telegraph_steps_through_four_speeds)
{
    range_start(2, MAP_SCALE);
    for (int step = 1; step <= ORDER_COUNT; step++) {
        hold(ACTION_FASTER, 3 * SECOND);
        ck_assert_int_eq(own->speed, order_rules[step < ORDER_FULL ? step : ORDER_FULL].speed);
    }
    for (int step = 0; step <= ORDER_COUNT; step++)
        hold(ACTION_SLOWER, 3 * SECOND);
    ck_assert_int_eq(own->speed, 0);
}

TEST_EACH(no_ship_leaves_the_map, 8)
{
    range_start(2, _i < 4 ? 2 : MAP_SCALE);
    ship_place(own, place_at(own->place.x, own->place.y + APART), _i * QUARTER_TURN);
    get_under_way(own, ORDER_FULL);
    hold(0, 60 * SECOND);
    int edges[] = {own->place.y, battle.map.right - 1 - own->place.x,
                   battle.map.bottom - 1 - own->place.y, own->place.x};
    ck_assert_int_eq(edges[_i % 4], 0);
    ck_assert_int_eq(headway_of(&battle, own), 0);
    ck_assert_int_eq(battle.map.right, _i < 4 ? 640 : 1600);
    ck_assert_int_eq(battle.map.bottom, _i < 4 ? 400 : 1000);
}

TEST(a_ship_held_by_the_maps_edge_is_a_sitting_target)
{
    range_start(2, MAP_SCALE);
    ship_place(enemy, place_at(APART, own->place.y), WEST);
    get_under_way(enemy, ORDER_FULL);
    hold(0, 1);
    ck_assert_int_eq(aim_at_target(&battle, own, WEAPON_SHELL).speed, enemy->speed);
    hold(0, 10 * SECOND);
    ck_assert_int_eq(aim_at_target(&battle, own, WEAPON_SHELL).speed, 0);
}

static void point_at(int x, int y)
{
    seats[0].x = (int16_t)(x - own->camera.x);
    seats[0].y = (int16_t)(y - own->camera.y);
}

TEST(targets_are_chosen_by_number_in_turn_or_by_a_click)
{
    range_start(SHIP_LIMIT, MAP_SCALE);
    hold(0, SECOND);
    ck_assert_int_eq(own->target, 1);
    hold(ACTION_TARGET_1, 1);
    ck_assert(own->target == 1 && own->lock > 0);
    hold(ACTION_TARGET_4, 1);
    ck_assert(own->target == 3 && own->lock == 0);
    hold(ACTION_NEXT_TARGET, 1);
    ck_assert_int_eq(own->target, 1);
    point_at(own->place.x + 2 * APART - 5, own->place.y);
    hold(ACTION_AIMED_GUNS, 1);
    ck_assert_int_eq(own->target, 2);
}

TEST(the_lock_builds_on_a_steady_course_and_is_lost_in_a_turn)
{
    range_start(2, MAP_SCALE);
    hold(0, 3 * SECOND);
    ck_assert_int_eq(own->lock, LOCK_FULL);
    hold(ACTION_PORT, 3 * SECOND);
    ck_assert_int_eq(own->lock, 0);
}

TEST(shells_take_time_to_fly_and_guns_to_load)
{
    range_start(2, MAP_SCALE);
    hold(0, 3 * SECOND);
    hold(ACTION_GUNS, flight_frames(WEAPON_SHELL, APART) - SHELL_LOW_FRAMES - 1);
    ck_assert_int_eq(battle.shots.count, TURRET_COUNT * SHELLS_A_TURRET);
    ck_assert_int_eq(enemy->hull, HULL_STRENGTH);
    hold(ACTION_GUNS, GUN_RELOAD);
    ck_assert_int_eq(enemy->hull, HULL_STRENGTH - TURRET_COUNT * SHELLS_A_TURRET * SHELL_DAMAGE);
    ck_assert_int_eq(own->shots, 2 * TURRET_COUNT * SHELLS_A_TURRET);
}

TEST(guns_hold_fire_out_of_range_or_with_no_shells)
{
    range_start(2, MAP_SCALE);
    ship_place(enemy, place_at(own->place.x + GUN_RANGE + 1, own->place.y), NORTH);
    hold(ACTION_GUNS, SECOND);
    ck_assert(own->shots == 0 && event_counts[EVENT_KIND_REFUSED] == 1);
    own->shells = 3;
    ship_place(enemy, place_at(own->place.x + GUN_RANGE, own->place.y), NORTH);
    hold(ACTION_GUNS, 3 * GUN_RELOAD);
    ck_assert(own->shots == 3 && own->shells == 0);
}

TEST_EACH(both_turrets_bear_only_to_the_side, 4)
{
    range_start(2, MAP_SCALE);
    ship_place(own, own->place, _i * QUARTER_TURN);
    hold(ACTION_GUNS, 1);
    ck_assert_int_eq(own->turret_reload[TURRET_FORE] > 0, _i * QUARTER_TURN != WEST);
    ck_assert_int_eq(own->turret_reload[TURRET_AFT] > 0, _i * QUARTER_TURN != EAST);
}

/* Out of a hundred shots at a ship that crosses at half speed. */
static int hits_with(uint32_t weapon, int lock, uint32_t evasion)
{
    int shots = 0;
    int hits = 0;
    while (shots < PERCENT) {
        range_start(2, MAP_SCALE);
        get_under_way(enemy, ORDER_HALF);
        hold(0, 1);
        own->lock = (int16_t)lock;
        hold(weapon, 1);
        seats[1].actions = evasion;
        hold(0, 7 * SECOND);
        shots += own->shots;
        hits += own->hits;
    }
    return hits;
}

TEST(fire_control_leads_a_moving_target_as_well_as_the_lock_allows)
{
    ck_assert_int_gt(hits_with(ACTION_GUNS, LOCK_FULL, 0), 90);
    ck_assert_int_lt(hits_with(ACTION_GUNS, 0, 0), 35);
    ck_assert_int_eq(hits_with(ACTION_TORPEDO, LOCK_FULL, 0), 100);
    ck_assert_int_eq(hits_with(ACTION_TORPEDO, LOCK_FULL, ACTION_STARBOARD), 0);
}

TEST_EACH(shots_hit_the_near_side, 4)
{
    range_start(2, MAP_SCALE);
    ship_place(enemy, enemy->place, _i % 2 ? SOUTH : NORTH);
    hold(0, 3 * SECOND);
    hold(_i < 2 ? ACTION_GUNS : ACTION_TORPEDO, 1);
    hold(0, 3 * SECOND);
    int damage[SIDE_COUNT] = {0};
    for (int i = 0; i < COMPARTMENT_COUNT; i++)
        damage[compartment_rules[i].side] += enemy->damage[i];
    ck_assert_int_gt(damage[_i % 2 ? SIDE_STARBOARD : SIDE_PORT], 0);
    ck_assert_int_eq(damage[_i % 2 ? SIDE_PORT : SIDE_STARBOARD], 0);
}

TEST(a_click_aims_at_a_part_of_a_ship)
{
    range_start(2, MAP_SCALE);
    hold(0, 3 * SECOND);
    point_at(enemy->place.x, enemy->place.y - 12);
    hold(ACTION_AIMED_GUNS, 1);
    hold(0, flight_frames(WEAPON_SHELL, APART));
    ck_assert_int_gt(enemy->damage[COMPARTMENT_FORE_TURRET], 3 * SHELL_DAMAGE);
}

TEST(a_torpedo_runs_straight_to_the_end_of_its_range)
{
    range_start(2, MAP_SCALE);
    seats[0].x = 0;
    seats[0].y = VIEW_CENTRE_Y;
    hold(ACTION_AIMED_TORPEDO, 1);
    struct shot first = *LIST_POOL_FIRST(&battle.shots);
    hold(0, first.life - 2);
    const struct shot *last = LIST_POOL_FIRST(&battle.shots);
    ck_assert_mem_eq(&last->velocity, &first.velocity, sizeof first.velocity);
    ck_assert_double_eq_tol(distance_between(own->place, place_of(last->at)), TORPEDO_RANGE, 4);
    ck_assert_int_lt(last->at.x, own->at.x);
    hold(0, 1);
    ck_assert_int_eq(battle.shots.count, 0);
    ck_assert_int_eq(own->torpedoes, TORPEDOES_CARRIED - 1);
}
