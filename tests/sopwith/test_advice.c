/* A player who does what the screen says comes to no harm, and either style of controls works. */
#include "cockpit.h"
#include "players.h"

enum { LESSON_KEYS = ACTION_THROTTLE_UP | ELEVATOR | ACTION_BOMB | ACTION_GUN | ACTION_HOME };

static uint32_t assert_is_safe(uint8_t seat, int habit, int moves)
{
    struct lesson_flight flight = fly_by_advice(&world, seat, habits_of(habit), moves);
    ck_assert_msg(!flight.mishap, "%s in move %d: %s, mode %d, seat %d, level %d, habits %d",
                  flight.mishap, flight.moves, world.map.name, world.setup.mode, seat,
                  world.level + 1, habit);
    return flight.keys_advised;
}

/* The benchmark flies every timing from every start. Here the starts share the timings out. */
TEST_EACH(the_advice_gets_every_mode_and_seat_safely_airborne, ATLAS_COUNT)
{
    enum { TIMINGS = 6, STRIDE = 101 };
    start_solo(GAME_MODE_EXPERT, 0);
    for (int i = 0; i < START_COUNT * TIMINGS; i++) {
        int habit = (_i * START_COUNT * TIMINGS + i) * STRIDE % HABITS_COUNT;
        uint8_t seat = start_for_advice(&world, _i, i % START_COUNT, habit);
        ck_assert(assert_is_safe(seat, habit, 30 * SECOND) & ACTION_THROTTLE_UP);
    }
}

TEST(the_lessons_are_safe_at_every_timing_and_teach_every_control)
{
    start_solo(GAME_MODE_EXPERT, 0);
    for (int habit = 0; habit < HABITS_COUNT; habit++) {
        int map = habit % (ATLAS_COUNT + 2);
        if (map < ATLAS_COUNT)
            start_for_advice(&world, map, 0, habit);
        else
            world_start(&world, habit, (struct setup){GAME_MODE_CAMPAIGN, 1, .map = FIRST_MISSION});
        int moves = 30 * SECOND + 8 * habits_of(habit).reaction;
        uint32_t keys = assert_is_safe(0, habit, moves);
        ck_assert_msg((keys | ACTION_HOME | ACTION_FLIP) == (LESSON_KEYS | ACTION_FLIP),
                      "habits %d: taught %x", habit, keys);
    }
}

static void launch_pupil(uint8_t lesson, int height, int heading)
{
    start_solo(GAME_MODE_NOVICE, 0);
    launch(player, 1300, height, heading);
    player->lesson = lesson;
}

TEST(a_pupil_who_is_diving_is_not_told_to_dive)
{
    launch_pupil(LESSON_DIVE, 170, HEADINGS - 1);
    player->lesson_moves = LESSON_GAP - 2;
    hold(0, 4);
    ck_assert_int_lt(flight_pitch(&player->flight), 0);
    ck_assert_int_ne(advice_for(&world, player).action, ACTION_PUSH_DOWN);
}

TEST_EACH(the_instructor_leaves_a_pupil_with_room_to_loop, 2)
{
    launch_pupil(LESSON_GUN, 110, _i ? HEADING_DOWN + 1 : HEADING_UP - 1);
    hold(0, 5 * SECOND);
    ck_assert_int_eq(player->status, STATUS_FLYING);
    ck_assert_int_lt(PLAYER_Y, CEILING - 4 * HALF_SIZE);
}

TEST_EACH(the_fuel_warning_comes_in_time_to_get_home, ATLAS_COUNT)
{
    for (int habit = _i; habit < HABITS_COUNT; habit += 421) {
        start((struct setup){GAME_MODE_EXPERT, 1, .map = _i, .level = habit % TOP_LEVEL});
        ck_assert(assert_is_safe(0, habit, 110 * SECOND) & ACTION_HOME);
        ck_assert_int_gt(player->sortie, 1);
    }
}

TEST(the_stall_warning_saves_a_plane_that_has_touched_the_ceiling)
{
    for (int habit = 0; habit < HABITS_COUNT; habit += 5) {
        if (habits_of(habit).reaction > 2 * SECOND)
            continue;
        start_solo(GAME_MODE_EXPERT, 0);
        launch(player, 1300, CEILING - 2, habit % 2 ? 2 : 6);
        ck_assert(assert_is_safe(0, habit, 10 * SECOND) & ACTION_PUSH_DOWN);
    }
}

TEST(the_advice_to_fly_home_when_hit_or_out_of_bombs_is_safe)
{
    for (int habit = 0; habit < HABITS_COUNT; habit += 53) {
        struct map map = plain_map();
        start_on(&map);
        launch(player, 1500, HIGH, 0);
        player->bombs = habit % 2;
        player->flight.wounded = habit % 2;
        ck_assert(assert_is_safe(0, habit, 25 * SECOND) & ACTION_HOME);
        ck_assert_int_gt(player->sortie, 1);
    }
}

TEST_EACH(a_dive_after_a_bomb_downs_only_a_pilot_of_the_1984_rules, GAME_MODE_COUNT)
{
    start((struct setup){_i, 1 + (_i == GAME_MODE_VERSUS), .map = 0});
    launch(player, 1100, 180, 0);
    hold(ACTION_BOMB, 1);
    hold(0, ARMING_MOVES);
    first_of(KIND_BOMB)->motion = player->flight.motion;
    hold(0, 1);
    bool is_spared = _i == GAME_MODE_NOVICE || _i == GAME_MODE_CAMPAIGN;
    ck_assert_int_eq(player->status, is_spared ? STATUS_FLYING : STATUS_FALLING);
}

TEST(a_plane_flies_itself_only_until_it_is_steered)
{
    start_solo(GAME_MODE_EXPERT, 0);
    hold(ACTION_THROTTLE_UP, 5 * SECOND);
    ck_assert_int_le(magnitude(PLAYER_Y - HANDS_OFF_HEIGHT), 4);
    hold(ACTION_PUSH_DOWN, 2);
    hold(0, 2 * SECOND);
    ck_assert_int_eq(player->planes, SOLO_PLANES - 1);
}

TEST(a_throttle_that_was_never_let_go_does_not_cancel_the_way_home_or_the_refit)
{
    start_solo(GAME_MODE_EXPERT, 0);
    hold(ACTION_THROTTLE_UP, 8 * SECOND);
    hold(ACTION_THROTTLE_UP | ACTION_HOME, 1);
    for (int move = 0; move < 300 && player->status == STATUS_FLYING; move++)
        hold(ACTION_THROTTLE_UP, 1);
    hold(ACTION_THROTTLE_UP, 5);
    ck_assert_int_eq(player->status, STATUS_PARKED);
}

TEST(following_the_screen_up_climbs_and_down_dives_however_the_plane_lies)
{
    for (int i = 0; i < 4 * HEADINGS; i++) {
        bool is_up = i & 1;
        start_solo(GAME_MODE_EXPERT, 0);
        launch(player, 1300, HIGH, i / 4);
        player->flight.inverted = i >> 1 & 1;
        int pitch = flight_pitch(&player->flight);
        hold(ACTION_FOLLOW_SCREEN | (is_up ? ACTION_PULL_UP : ACTION_PUSH_DOWN), 1);
        if (magnitude(pitch) < HEADING_UP)
            ck_assert_int_eq(flight_pitch(&player->flight), pitch + (is_up ? 1 : -1));
    }
}

TEST(following_the_screen_a_held_key_loops_and_the_plane_then_rights_itself)
{
    start_solo(GAME_MODE_EXPERT, 0);
    launch(player, 1300, 100, 0);
    hold(ACTION_FOLLOW_SCREEN | ACTION_PULL_UP, HEADINGS / 2);
    ck_assert(player->flight.heading == HEADING_WEST && flight_is_upside_down(&player->flight));
    hold(ACTION_FOLLOW_SCREEN, 1);
    ck_assert(player->flight.heading == HEADING_WEST && !flight_is_upside_down(&player->flight));
}

TEST(each_seat_of_a_match_has_its_own_style_of_controls)
{
    struct seat seats[SEAT_LIMIT] = {
        {ACTION_PULL_UP, .pressed = ACTION_PULL_UP},
        {ACTION_PULL_UP | ACTION_FOLLOW_SCREEN, .pressed = ACTION_PULL_UP}};
    start((struct setup){GAME_MODE_VERSUS, .humans = 2});
    for (int seat = 0; seat < 2; seat++) {
        launch(&world.pilots[seat], 1200 + 300 * seat, HIGH, 0);
        world.pilots[seat].flight.inverted = true;
    }
    world_step(&world, seats);
    ck_assert_int_eq(flight_pitch(&world.pilots[0].flight), -1);
    ck_assert_int_eq(flight_pitch(&world.pilots[1].flight), 1);
}
