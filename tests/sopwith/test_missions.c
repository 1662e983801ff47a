/* What a map can switch on, how a mission ends, and the campaign as scripted players find it. */
#include "cockpit.h"
#include "players.h"

static struct map map;
static struct pilot *const foe = &world.pilots[1];

static struct site *add_site(uint8_t kind, int x)
{
    struct site *site = map.buildings;
    while (site->x)
        site++;
    site->kind = kind;
    site->x = x;
    return site;
}

static struct airfield *add_pilot(uint8_t skill, uint8_t duty)
{
    map.airfields[1] = (struct airfield){2200,           FACING_WEST,  .guards_to = WORLD_WIDTH,
                                         .pilot = skill, .duty = duty, .planes = 2};
    return &map.airfields[1];
}

static void strike_site(int site, uint8_t weapon)
{
    const struct motion *target = &world.objects.items[site].motion;
    place(weapon, x_of(target), y_of(target) - (weapon == KIND_BOMB ? 0 : 3), 0);
    hold(0, 1);
}

TEST(a_won_mission_pays_for_the_planes_left_and_is_then_over)
{
    map = plain_map();
    start_on(&map);
    strike_site(0, KIND_BOMB);
    ck_assert(world.phase == PHASE_WON && world.tally.outcome == OUTCOME_WON);
    ck_assert_int_eq(world.tally.buildings, 1);
    hold(0, WINNING_MOVES);
    ck_assert_int_eq(world.phase, PHASE_OVER);
    ck_assert_int_eq(player->score, 100 + 25 + 50 + 75 + 100 + 125);
}

TEST(points_are_noted_where_they_were_won)
{
    map = plain_map();
    add_site(BUILDING_KIND_FUEL, 900)->ours = true;
    start_on(&map);
    strike_site(1, KIND_BOMB);
    const struct award *award = &world.awards[0];
    ck_assert(award->points == -200 && award->clock == world.clock && award->seat == 0);
    ck_assert(award->x == 900 && award->y == OPEN_GROUND + HALF_SIZE);
}

TEST(only_marked_targets_need_fall_if_any_are_marked)
{
    map = plain_map();
    add_site(BUILDING_KIND_HANGAR, 1000)->target = true;
    start_on(&map);
    ck_assert_int_eq(world.targets, 1);
    strike_site(1, KIND_BOMB);
    ck_assert_int_eq(world.tally.outcome, OUTCOME_WON);
}

TEST(a_sweep_ends_when_the_last_enemy_plane_is_down)
{
    map = plain_map();
    map.goal = GOAL_SWEEP;
    add_pilot(SKILL_ACE, DUTY_GUARD);
    start_on(&map);
    for (int left = 2; left > 0; left--) {
        ck_assert(planes_to_down(&world) == left && world.phase == PHASE_PLAYING);
        launch(foe, 1500, OPEN_GROUND + 4, HEADING_DOWN);
        hold(0, 1 + WRECK_MOVES);
    }
    ck_assert(world.tally.outcome == OUTCOME_WON && world.tally.planes == 2);
}

TEST(a_mission_is_lost_with_its_planes_its_time_or_a_vehicle_that_gets_away)
{
    map = plain_map();
    start_on(&map);
    hold(ACTION_GIVE_UP, SECOND);
    ck_assert_int_eq(world.tally.outcome, OUTCOME_NO_PLANES);
    map.time_limit = 10;
    start_on(&map);
    hold(0, 121);
    ck_assert_int_eq(world.tally.outcome, OUTCOME_UNDECIDED);
    hold(0, 1);
    ck_assert_int_eq(world.tally.outcome, OUTCOME_TOO_LATE);
    *add_site(BUILDING_KIND_LORRY, 1) =
        (struct site){1000, BUILDING_KIND_LORRY, .to = 950, .pace = SECOND, .escapes = true};
    start_on(&map);
    hold(0, 50);
    ck_assert(world.tally.outcome == OUTCOME_ESCAPED && !world.tally.medals);
    hold(0, ENDING_MOVES);
    ck_assert_int_eq(world.phase, PHASE_OVER);
}

TEST(a_raider_bombs_the_base_goes_home_and_comes_again)
{
    map = plain_map();
    map.keep = 1;
    add_site(BUILDING_KIND_HANGAR, 700)->ours = true;
    add_site(BUILDING_KIND_HANGAR, 900)->ours = true;
    add_pilot(SKILL_REGULAR, DUTY_RAID);
    start_on(&map);
    hold(0, 80 * SECOND);
    ck_assert(world.tally.outcome == OUTCOME_BASE_LOST &&
              world.standing[TEAM_CYAN] == world.map.keep - 1);
    ck_assert_int_ge(foe->sortie, 2);
}

TEST(an_escort_fights_for_the_player)
{
    map = plain_map();
    add_pilot(SKILL_ROOKIE, DUTY_GUARD);
    map.airfields[2] = (struct airfield){200, .pilot = SKILL_ACE, .duty = DUTY_ESCORT, .planes = 1};
    start_on(&map);
    ck_assert_int_eq(world.pilots[2].team, TEAM_CYAN);
    hold(ACTION_THROTTLE_UP, 1);
    for (int move = 0; move < 60 * SECOND && !foe->holes; move++) {
        player->mercy = SECOND;
        hold(0, 1);
    }
    ck_assert_int_gt(foe->holes, 0);
}

TEST(medals_go_to_a_pilot_who_is_whole_quick_and_accurate)
{
    for (uint32_t spoilt = 0; spoilt <= MEDAL_MARKSMAN;
         spoilt = spoilt ? 2 * spoilt : MEDAL_SURVIVOR) {
        map = plain_map();
        start_on(&map);
        launch(player, 1000, spoilt == MEDAL_SURVIVOR ? OPEN_GROUND : HIGH, 0);
        hold(spoilt == MEDAL_MARKSMAN ? ACTION_GUN : 0, 2 * SECOND);
        world.tally.moves += spoilt == MEDAL_SWIFT ? 60 * SECOND : 0;
        strike_site(0, KIND_BOMB);
        ck_assert_int_eq(world.tally.medals, MEDAL_MASK & ~spoilt);
    }
}

TEST(a_burst_counts_as_one_attack_and_at_most_one_hit)
{
    map = plain_map();
    add_site(BUILDING_KIND_BALLOON, 1150)->height = HIGH;
    start_on(&map);
    launch(player, 1000, HIGH, 0);
    hold(ACTION_GUN, 5);
    hold(0, 10);
    ck_assert(world.tally.attacks == 1 && world.tally.hits == 1 && world.tally.buildings == 1);
    hold(ACTION_GUN | ACTION_BOMB, 1);
    ck_assert(world.tally.attacks == 3 && world.tally.hits == 1);
}

TEST(progress_keeps_the_best_of_each_win_and_opens_missions_in_turn)
{
    struct progress progress = {0};
    world.tally = (struct tally){.outcome = OUTCOME_NO_PLANES};
    progress_note(&progress, 0, &world);
    ck_assert_int_eq(missions_won(&progress), 0);
    for (int i = 0; i < 2; i++) {
        world.tally = (struct tally){1213 * (i + 1), .outcome = OUTCOME_WON,
                                     .medals = MEDAL_VICTORY | (i ? MEDAL_SURVIVOR : MEDAL_SWIFT)};
        player->score = i ? 900 : -50;
        progress_note(&progress, 0, &world);
        ck_assert_int_eq(progress.records[0].score, player->score);
    }
    ck_assert_int_eq(progress.records[0].seconds, 100);
    ck_assert_int_eq(progress.records[0].medals, MEDAL_VICTORY | MEDAL_SURVIVOR | MEDAL_SWIFT);
    ck_assert_int_eq(missions_won(&progress), 1);
}

TEST(a_ship_patrols_its_water_and_only_a_bomb_sinks_it)
{
    map = plain_map();
    map.waters[0] = (struct water){900, 1200};
    add_site(BUILDING_KIND_SHIP, 1000)->to = 1040;
    start_on(&map);
    const struct object *ship = &world.objects.items[1];
    hold(0, 40);
    ck_assert_int_eq(x_of(&ship->motion), 1040);
    hold(0, 30);
    ck_assert_int_eq(x_of(&ship->motion), 1010);
    for (int i = 0; i < 20; i++)
        strike_site(1, KIND_BULLET);
    ck_assert_int_eq(ship->kind, KIND_BUILDING);
    strike_site(1, KIND_BOMB);
    ck_assert_int_eq(ship->kind, KIND_RUIN);
    terrain_dig(&world, 1100);
    ck_assert_int_eq(world.ground[1100], OPEN_GROUND);
}

TEST(a_balloons_cable_wounds_once_and_pilots_avoid_it_only_while_it_is_there)
{
    map = plain_map();
    add_site(BUILDING_KIND_BALLOON, 1040)->height = HIGH;
    start_on(&map);
    ck_assert_int_gt(safe_height_at(&world, 1040), HIGH + HALF_SIZE);
    launch(player, 1000, 80, 0);
    hold(0, 10);
    ck_assert(player->flight.wounded && player->status == STATUS_FLYING);
    strike_site(1, KIND_BOMB);
    ck_assert_int_eq(safe_height_at(&world, 1040), safe_height_at(&world, 1500));
}

TEST(a_battery_hits_a_plane_that_flies_straight_far_more_often_than_one_that_turns)
{
    int hits[2] = {0};
    map = plain_map();
    map.flak = TOP_FLAK;
    add_site(BUILDING_KIND_BATTERY, 1200);
    for (int i = 0; i < 200; i++) {
        start_on(&map);
        world.generator += i / 2;
        launch(player, 1040, 100, 0);
        while (!count_of(KIND_FLAK))
            hold(0, 1);
        hold(0, 3);
        hold(i % 2 ? ACTION_PULL_UP : 0, 2);
        hold(0, 9);
        hits[i % 2] += player->flight.wounded;
    }
    ck_assert_int_gt(hits[0], 25);
    ck_assert_int_lt(hits[1], hits[0] / 4);
}

TEST(a_bomb_from_the_height_that_a_plane_holds_lands_well_within_the_view)
{
    map = plain_map();
    start_on(&map);
    launch(player, 1000, HANDS_OFF_HEIGHT, 0);
    hold(ACTION_BOMB, 1);
    while (count_of(KIND_BOMB))
        hold(0, 1);
    ck_assert_int_lt(x_of(&first_of(KIND_FLASH)->motion), 1000 + 120);
}

TEST(the_wind_carries_planes_and_bombs)
{
    int places[2][2];
    for (int i = 0; i < 2; i++) {
        map = plain_map();
        map.wind = (int8_t)(i ? -2 : 0);
        start_on(&map);
        launch(player, 1000, 180, 0);
        hold(ACTION_BOMB, 1);
        hold(0, 19);
        places[i][0] = PLAYER_X;
        places[i][1] = x_of(&first_of(KIND_BOMB)->motion);
    }
    ck_assert_int_eq(places[0][0] - places[1][0], 40);
    ck_assert_int_le(magnitude(places[0][1] - places[1][1] - 40), 2);
}

TEST(planes_that_touch_in_a_mission_are_wounded_and_fly_on)
{
    map = plain_map();
    add_pilot(SKILL_ROOKIE, DUTY_GUARD);
    start_on(&map);
    launch(player, 1000, HIGH, 0);
    launch(foe, 1002, HIGH, 0);
    hold(0, SECOND);
    ck_assert(player->flight.wounded && foe->flight.wounded);
    ck_assert(player->status == STATUS_FLYING && foe->status == STATUS_FLYING);
}

/* From above, below and dead astern, at any throttle, and whether the prey is wounded or not. */
TEST_EACH(an_enemy_lines_up_and_shoots_and_leaves_time_to_break_between_hits, SKILL_NOBODY)
{
    map = plain_map();
    add_pilot(_i, DUTY_GUARD);
    for (int i = 0; i < 2 * FULL_THROTTLE * 9; i++) {
        start_on(&map);
        launch(player, 700, HIGH, 0);
        launch(foe, 620, HIGH + (i / 8 - 4) * 7, 0);
        player->flight.throttle = 1 + i % FULL_THROTTLE;
        player->flight.wounded = i / FULL_THROTTLE % 2;
        int moves = 0;
        for (; moves < 5 * SECOND && !player->holes; moves++)
            hold(0, 1);
        ck_assert_msg(player->holes, "no hit from start %d", i);
        if (player->status != STATUS_FLYING)
            continue;
        for (moves = 0; moves < 8 * SECOND && player->status == STATUS_FLYING; moves++)
            hold(0, 1);
        ck_assert_msg(player->status == STATUS_FALLING, "no second hit from start %d", i);
        ck_assert_int_ge(moves, SECOND);
    }
}

static int wins_of(int ability, int mission, int tries)
{
    int wins = 0;
    start_solo(GAME_MODE_EXPERT, 0);
    for (int seed = 1; seed <= tries; seed++)
        wins +=
            fly_mission(&missions[mission], &abilities[ability], seed).tally.outcome == OUTCOME_WON;
    return wins;
}

TEST_EACH(autoplay_wins_each_mission_and_doing_nothing_does_not, MISSIONS_COUNT)
{
    ck_assert_int_ge(wins_of(AUTOPLAY, _i, 4), 2);
    ck_assert_int_eq(wins_of(IDLE, _i, 1), 0);
}

TEST(a_novice_wins_the_first_mission_and_seldom_the_last)
{
    ck_assert_int_eq(wins_of(NOVICE, 0, 5), 5);
    ck_assert_int_le(wins_of(NOVICE, MISSIONS_COUNT - 1, 5), 1);
}
