/* Land and shoals, and how captains steer round them. */
#include "voyage.h"

/* In deep water to the west of Gannet Rock, heading for it. */
static void face_the_rock(int kind)
{
    voyage_start(SCENARIOS_DUEL, 1);
    disarm_the_rest();
    ship_commission(own, kind, TEAM_BLUE, ORDER_FULL);
    ship_place(own, place_at(280, 192), EAST);
    ck_assert_int_eq(depth_at(own->place), DEPTH_DEEP);
    ck_assert_int_eq(depth_at(place_at(416, 192)), DEPTH_LAND);
}

TEST(land_stops_and_hurts_a_ship_which_can_then_turn_away)
{
    face_the_rock(KIND_DESTROYER);
    hold(0, 15 * SECOND);
    ck_assert_int_lt(own->place.x, 400);
    ck_assert_int_eq(event_counts[EVENT_KIND_GROUNDED], 1);
    ck_assert_int_lt(own->hull, own->full_hull);
    ck_assert_int_ge(own->hull, own->full_hull - 2 * GROUNDING_DAMAGE);
    hold(ACTION_STARBOARD, 4 * SECOND);
    hold(0, 4 * SECOND);
    ck_assert_int_gt(own->speed, order_rules[ORDER_HALF].speed);
}

TEST_EACH(a_shoal_slows_a_battleship_and_not_a_destroyer, 2)
{
    face_the_rock(_i ? KIND_DESTROYER : KIND_BATTLESHIP);
    ship_place(own, place_at(570, 160), WEST);
    int speed = own->speed;
    while (depth_at(own->place) == DEPTH_DEEP && battle.frame < 10 * SECOND)
        hold(0, 1);
    hold(0, SECOND);
    ck_assert_int_eq(depth_at(own->place), DEPTH_SHOAL);
    ck_assert_int_eq(own->speed, _i ? speed : SHOAL_SPEED);
    ck_assert_int_eq(own->hull, own->full_hull);
}

TEST_EACH(land_stops_a_torpedo_and_not_a_shell, 2)
{
    face_the_rock(KIND_BATTLESHIP);
    ship_place(own, place_at(416, 120), EAST);
    ship_place(enemy, place_at(416, 260), EAST);
    get_under_way(own, ORDER_STOP);
    hold(0, FIRST_TUBE_RELOAD);
    hold(_i ? ACTION_GUNS : ACTION_TORPEDO, 1);
    hold(0, 6 * SECOND);
    ck_assert_int_eq(own->hits > 0, _i);
    ck_assert_int_eq(event_counts[EVENT_KIND_HIT_LAND], !_i);
}

TEST_EACH(no_helm_takes_a_ship_ashore_or_off_the_map, SCENARIOS_COUNT)
{
    static const uint32_t helms[] = {0, 0, ACTION_PORT, ACTION_STARBOARD};
    for (int trial = 0; trial < 4; trial++) {
        voyage_start(_i, trial);
        disarm_the_rest();
        ship_place(own, open_water(), (int)test_random(FULL_TURN));
        for (int turn = 0; turn < 40; turn++) {
            hold(ACTION_FASTER | helms[test_random(COUNT_OF(helms))], SECOND);
            ck_assert(depth_at(own->place) != DEPTH_LAND && is_within(&battle.map, own->place));
        }
    }
}

TEST_EACH(a_ship_that_the_maps_edge_holds_is_still_in_view, 4)
{
    voyage_start(SCENARIOS_DUEL, 1);
    disarm_the_rest();
    ship_place(own, place_at(260, 290), _i * QUARTER_TURN);
    get_under_way(own, ORDER_FULL);
    hold(0, 40 * SECOND);
    ck_assert_int_eq(headway_of(&battle, own), 0);
    ck_assert_int_eq(own->depth, DEPTH_DEEP);
    ck_assert_int_le(magnitude(own->place.x - own->camera.x - VIEW_CENTRE_X),
                     VIEW_CENTRE_X - BORDER_WIDTH);
    ck_assert_int_le(magnitude(own->place.y - own->camera.y - VIEW_CENTRE_Y),
                     VIEW_HALF_HEIGHT - BORDER_WIDTH);
}

/* From anywhere to anywhere, on any heading, with the two alone on the map. */
TEST_EACH(a_captain_finds_its_way_round_land_to_its_enemy, SCENARIOS_COUNT)
{
    for (int trial = 0; trial < 24; trial++) {
        struct captain captain;
        voyage_start(_i, trial);
        battle.mission.scenario = SCENARIOS_DUEL; /* for its fair weather */
        battle.calm = battle.map;
        battle.ship_count = 2;
        battle.mission.total = battle.mission.needed = 1;
        ship_commission(own, trial % 2 ? KIND_DESTROYER : KIND_BATTLESHIP, TEAM_BLUE, ORDER_HALF);
        ship_commission(enemy, KIND_BATTLESHIP, TEAM_RED, ORDER_STOP);
        disarm_the_rest();
        own->duty = DUTY_HUNT;
        ship_place(own, open_water(), (int)test_random(FULL_TURN));
        ship_place(enemy, open_water(), NORTH);
        captain_appoint(&captain, trial, 0, trial % SKILL_COUNT);
        struct place start = own->place;
        while (!is_in_gun_range(own, enemy->place) && battle.frame < 150 * SECOND)
            step_under(&captain);
        ck_assert_msg(is_in_gun_range(own, enemy->place), "from %d,%d to %d,%d it ended at %d,%d",
                      start.x, start.y, enemy->place.x, enemy->place.y, own->place.x, own->place.y);
    }
}

struct log {
    struct place place; /* where it last was when it had come a length */
    int since;
    int hindered; /* frames in a row */
};

static void keep_log(struct log *log, const struct ship *ship)
{
    if (!is_afloat(ship) || ship->order == ORDER_STOP ||
        !is_near(ship->place, log->place, HALF_LENGTH))
        *log = (struct log){ship->place, battle.frame, log->hindered};
    log->hindered = is_afloat(ship) && ship->depth ? log->hindered + 1 : 0;
    if (battle.frame - log->since > 25 * SECOND || log->hindered > 12 * SECOND)
        ck_abort_msg("vessel %d is stuck at %d,%d in frame %d", number_of(&battle, ship),
                     ship->place.x, ship->place.y, battle.frame);
}

TEST_EACH(in_a_whole_scenario_no_captain_is_stuck_or_aground_for_long, SCENARIOS_COUNT)
{
    int frames = 0;
    int hindered = 0;
    for (int seed = 0; seed < 6; seed++) {
        struct log logs[VESSEL_LIMIT] = {0};
        struct captain captain;
        voyage_start(_i, seed);
        captain_appoint(&captain, seed, 0, seed % SKILL_COUNT);
        while (!battle.ending) {
            step_under(&captain);
            EACH_SHIP(&battle, ship) {
                keep_log(&logs[number_of(&battle, ship)], ship);
                frames += is_afloat(ship) && ship->duty != DUTY_MOORED;
                hindered += is_afloat(ship) && ship->depth;
            }
        }
    }
    ck_assert_int_lt(hindered, frames / 20);
}
