/* The scenarios' maps, goals, weather and ratings. bench/battle.c measures how hard they are. */
#include "voyage.h"

TEST_EACH(every_station_of_a_map_is_where_it_can_be, SCENARIOS_COUNT)
{
    voyage_start(_i, 1);
    const struct scenario *scenario = scenario_of(&battle);
    int enemies = 0;
    ck_assert(own->team == TEAM_BLUE && is_afloat(own) && !own->is_objective);
    EACH_SHIP(&battle, ship) {
        ck_assert_int_eq(depth_at(ship->place),
                         ship->kind == KIND_BATTERY ? DEPTH_LAND : DEPTH_DEEP);
        ck_assert(ship->kind != KIND_BATTERY || ship->duty == DUTY_MOORED);
        ck_assert(ship->duty != DUTY_VOYAGE || battle.mission.waypoint_count);
        ck_assert(!ship->is_objective ||
                  (ship->team == TEAM_BLUE) == (scenario->goal == GOAL_ESCORT));
        ck_assert_int_le(station_of(ship)->after, enemies);
        enemies += ship->team != TEAM_BLUE;
    }
    for (int i = 0; i < battle.mission.waypoint_count; i++)
        ck_assert_int_eq(depth_at(battle.mission.waypoints[i]), DEPTH_DEEP);
    ck_assert_int_le(battle.mission.needed, battle.mission.total);
    ck_assert(battle.mission.waypoint_count ||
              (scenario->goal == GOAL_SINK && scenario->weather != WEATHER_STORM));
}

TEST_EACH(the_autopilot_can_win_with_an_enemy_mostly_in_view, SCENARIOS_COUNT)
{
    int frames = 0;
    int seen = 0;
    for (int seed = 0; seed < 20 && battle.mission.verdict != VERDICT_WON; seed++) {
        struct captain captain;
        voyage_start(_i, seed);
        captain_appoint(&captain, seed, 0, SKILL_ADMIRAL);
        for (; !battle.ending; frames++) {
            step_under(&captain);
            seen += sees_an_enemy();
        }
    }
    ck_assert_int_eq(battle.mission.verdict, VERDICT_WON);
    ck_assert_int_gt(seen, frames * 2 / 3);
}

TEST_EACH(a_scenario_is_lost_with_the_players_ship_or_when_time_runs_out, 2)
{
    voyage_start(SCENARIOS_HARBOUR, 1);
    if (_i)
        sink(own);
    else
        battle.frame = scenario_of(&battle)->seconds * SECOND - 1;
    hold(0, ENDING_FRAMES);
    ck_assert(match_is_over(&battle));
    ck_assert_int_eq(battle.mission.verdict, _i ? VERDICT_SUNK : VERDICT_TOO_LATE);
    ck_assert(battle.winner == NOBODY && !battle.mission.stars);
}

static void sink_objectives(void)
{
    EACH_SHIP(&battle, ship) {
        if (ship->is_objective)
            sink(ship);
    }
    hold(0, 1);
}

TEST_EACH(a_victory_has_a_star_for_the_hull_and_one_for_the_time, 4)
{
    voyage_start(SCENARIOS_HARBOUR, 1);
    const struct scenario *scenario = scenario_of(&battle);
    own->hull = (int16_t)(own->full_hull * scenario->par_hull / PERCENT - _i % 2);
    battle.frame = scenario->par_seconds * SECOND - 1 + _i / 2;
    sink_objectives();
    ck_assert(battle.mission.verdict == VERDICT_WON && battle.winner == 0);
    ck_assert_int_eq(battle.mission.stars,
                     STARS_VICTORY | (_i % 2 ? 0 : STARS_HULL) | (_i / 2 ? 0 : STARS_FEAT));
}

/* So many of the convoy reach the haven, and the rest are sunk. */
static void settle_convoy(int team, int safe)
{
    for (struct ship *ship; (ship = first_afloat(team, KIND_FREIGHTER)) && !battle.ending; safe--) {
        if (safe > 0)
            ship_place(ship, battle.mission.haven, NORTH);
        else
            sink(ship);
        hold(0, 1);
    }
}

TEST_EACH(an_escort_needs_enough_of_the_convoy_home, 4)
{
    voyage_start(SCENARIOS_CONVOY, 1);
    settle_convoy(TEAM_BLUE, _i);
    ck_assert_int_eq(battle.mission.verdict, _i >= 2 ? VERDICT_WON : VERDICT_CONVOY_LOST);
    ck_assert_int_eq(!!(battle.mission.stars & STARS_FEAT), _i == 3);
}

TEST_EACH(a_raid_needs_enough_of_the_convoy_sunk, 3)
{
    voyage_start(SCENARIOS_RAID, 1);
    settle_convoy(TEAM_RED, _i);
    ck_assert_int_eq(battle.mission.verdict, _i <= 1 ? VERDICT_WON : VERDICT_CONVOY_ESCAPED);
    ck_assert_int_eq(!!(battle.mission.stars & STARS_FEAT), _i == 0);
}

TEST(a_convoy_waits_for_its_escort)
{
    voyage_start(SCENARIOS_CONVOY, 1);
    struct ship *freighter = first_afloat(TEAM_BLUE, KIND_FREIGHTER);
    ship_place(own, battle.mission.haven, WEST);
    hold(0, 3 * SECOND);
    ck_assert_int_eq(freighter->speed, 0);
    ship_place(own, ship_point(freighter, 0, APART), EAST);
    hold(0, 3 * SECOND);
    ck_assert_int_gt(freighter->speed, 0);
}

TEST(a_strike_is_won_only_back_in_the_haven)
{
    voyage_start(SCENARIOS_NIGHT, 1);
    sink_objectives();
    hold(0, SECOND);
    ck_assert(!battle.ending && event_counts[EVENT_KIND_HOMEWARD] == 1);
    ship_place(own, battle.mission.haven, NORTH);
    hold(0, 1);
    ck_assert_int_eq(battle.mission.verdict, VERDICT_WON);
}

TEST(an_attacker_joins_from_just_out_of_sight)
{
    for (int trial = 0; trial < 50; trial++) {
        voyage_start(SCENARIOS_DUEL, trial);
        struct ship *raider = &battle.ships[2];
        ship_place(own, open_water(), NORTH);
        camera_follow(&battle, own, true);
        hold(0, SECOND);
        ck_assert_int_eq(raider->condition, CONDITION_ABSENT);
        sink(enemy);
        while (!is_afloat(raider) && battle.frame < 2 * SECOND)
            hold(0, 1);
        ck_assert(is_afloat(raider) && !sees_an_enemy());
        ck_assert(is_near(own->place, raider->place, 2 * VIEW_CENTRE_X + ENTRANCE_MARGIN));
        ck_assert_int_eq(depth_at(raider->place), DEPTH_DEEP);
    }
}

TEST(friends_neither_shoot_nor_ram_each_other)
{
    voyage_start(SCENARIOS_CONVOY, 1);
    disarm_the_rest();
    struct ship *freighter = first_afloat(TEAM_BLUE, KIND_FREIGHTER);
    ship_place(own, ship_point(freighter, 0, APART / 2), NORTH);
    *LIST_POOL_NEW(&battle.shots) = (struct shot){.at = freighter->at, .life = 1};
    hold(ACTION_NEXT_TARGET, 3 * SECOND);
    ck_assert(freighter->hull == freighter->full_hull && own->hull == own->full_hull);
    ck_assert_int_eq(battle.ships[own->target].team, TEAM_RED);
}

TEST(in_a_scenario_the_numbers_pick_the_nearest_enemies_in_order)
{
    voyage_start(SCENARIOS_RAID, 1);
    disarm_the_rest();
    get_under_way(own, ORDER_STOP);
    int last = 0;
    for (int key = 0; key < SHIP_LIMIT; key++) {
        hold(target_action(key), 1);
        int square = square_between(own->place, battle.ships[own->target].place);
        ck_assert_int_gt(square, last);
        last = square;
    }
}

/* Whether a battery that is APART from the player opens fire. */
static bool is_fired_on_at_night(int order, uint32_t actions)
{
    voyage_start(SCENARIOS_NIGHT, 1);
    struct ship *battery = first_afloat(TEAM_RED, KIND_BATTERY);
    ship_place(own, place_at(battery->place.x - APART / 3, battery->place.y + APART), EAST);
    battery->turret_reload[TURRET_FORE] = 0;
    own->order = order;
    own->speed = (int16_t)(order_rules[order].speed * rule_of(own)->speed_percent / PERCENT);
    hold(actions, 5 * SECOND);
    ck_assert_int_eq(event_counts[EVENT_KIND_ALARM], battery->shots > 0);
    return battery->shots > 0;
}

TEST(at_night_speed_and_gunfire_give_a_ship_away)
{
    ck_assert(!is_fired_on_at_night(ORDER_SLOW, 0));
    ck_assert(is_fired_on_at_night(ORDER_FULL, 0));
    ck_assert(is_fired_on_at_night(ORDER_SLOW, ACTION_GUNS));
}

TEST(the_storms_eye_leaves_a_ship_that_stays_behind)
{
    voyage_start(SCENARIOS_STORM, 1);
    disarm_the_rest();
    get_under_way(own, ORDER_STOP);
    int width = battle.calm.right - battle.calm.left;
    while (is_within(&battle.calm, own->place) && battle.frame < 60 * SECOND)
        hold(0, 1);
    ck_assert_int_gt(battle.frame, 15 * SECOND);
    ck_assert_int_lt(battle.calm.right - battle.calm.left, width);
    int hull = own->hull;
    hold(0, 10 * STORM_INTERVAL);
    ck_assert_int_eq(hull - own->hull, 10);
}

TEST(a_seed_sets_every_byte_of_a_scenario)
{
    struct battle dirty;
    memset(&dirty, 0xA5, sizeof dirty);
    voyage_start(SCENARIOS_STORM, 7);
    scenario_start(&dirty, SCENARIOS_STORM, 7);
    ck_assert_mem_eq(&dirty, &battle, sizeof battle);
}
