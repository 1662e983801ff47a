/* Maps, enemy pilots, levels and endings, and whole matches. */
#include "cockpit.h"

static void raze(uint8_t team, uint8_t culprit)
{
    LIST_POOL_EACH(&world.objects, object) {
        if (object->kind == KIND_BUILDING && object->team == team)
            building_destroy(&world, object, culprit);
    }
}

static void crash(struct pilot *pilot)
{
    launch(pilot, OPEN_X, OPEN_GROUND + 4, HEADING_DOWN);
    hold(0, 1 + WRECK_MOVES);
}

/* What docs/sopwith.md asks of a new map. */
TEST_EACH(a_map_is_fit_to_play, ATLAS_COUNT)
{
    const struct map *map = atlas_map(_i);
    ck_assert_msg(!map_fault(map), "%s: %s", map->name, map_fault(map));
    start((struct setup){GAME_MODE_VERSUS, 2, .map = _i});
    ck_assert_int_le(magnitude(world.standing[TEAM_CYAN] - world.standing[TEAM_MAGENTA]), 1);
}

TEST_EACH(autoplay_bombs_refits_and_mostly_wins_as_an_expert, MAPS_COUNT)
{
    start_solo(GAME_MODE_EXPERT, 0);
    int wins = 0;
    int refits = 0;
    for (int seed = 1; seed <= 10; seed++) {
        struct level_flown level = fly_level(seed, (struct setup){GAME_MODE_EXPERT, 1, .map = _i});
        wins += level.won;
        refits += level.refits;
        ck_assert(_i > 0 || level.early_score >= 200);
    }
    ck_assert_int_ge(wins, 8);
    ck_assert_int_gt(refits, 0);
}

TEST(an_enemy_stays_parked_until_the_player_enters_its_sky)
{
    start_solo(GAME_MODE_COMPUTER, 0);
    launch(player, maps[0].airfields[1].guards_from - 100, 170, 0);
    hold(0, 10);
    ck_assert_int_eq(world.pilots[1].status, STATUS_PARKED);
    hold(0, 5);
    ck_assert_int_eq(world.pilots[1].status, STATUS_FLYING);
    ck_assert(world.pilots[2].status == STATUS_PARKED && world.pilots[3].status == STATUS_PARKED);
}

TEST(an_enemy_shoots_down_a_player_who_flies_straight_and_then_patrols_in_safety)
{
    start_solo(GAME_MODE_COMPUTER, 0);
    launch(player, 1500, 150, 0);
    player->flight.throttle = 2;
    launch(&world.pilots[1], 1380, 130, 0);
    for (int move = 0; move < 100 && player->status == STATUS_FLYING; move++)
        hold(0, 1);
    ck_assert_int_ge(player->holes, 2);
    ck_assert_int_eq(player->status, STATUS_FALLING);
    for (int move = 0; move < 1000; move++) {
        hold(0, 1);
        ck_assert_int_eq(world.pilots[1].status, STATUS_FLYING);
    }
    ck_assert_int_eq(world.pilots[1].bullets, FULL_BULLETS);
}

TEST(an_enemy_holds_its_fire_unless_the_shot_would_hit)
{
    start_solo(GAME_MODE_COMPUTER, 0);
    struct pilot *enemy = &world.pilots[1];
    launch(enemy, 1600, HIGH, 0);
    launch(player, 1670, HIGH, 0);
    ck_assert(take_aim(&world, &enemy->flight, player, 0) & ACTION_GUN);
    player->turn = 1;
    ck_assert(!(take_aim(&world, &enemy->flight, player, 0) & ACTION_GUN));
}

TEST(an_enemy_does_not_ram_head_on_and_is_worth_50_and_comes_back)
{
    start_solo(GAME_MODE_COMPUTER, 0);
    struct pilot *enemy = &world.pilots[1];
    launch(player, 1550, HIGH, 0);
    launch(enemy, 1650, HIGH, HEADING_WEST);
    enemy->bullets = 0;
    hold(0, 10);
    ck_assert(player->status == STATUS_FLYING && enemy->status == STATUS_FLYING);
    start_solo(GAME_MODE_COMPUTER, 0);
    for (int loss = 1; loss <= 7; loss++) {
        crash(enemy);
        ck_assert_int_eq(player->score, 50 * loss);
        ck_assert_int_eq(enemy->status, STATUS_PARKED);
    }
}

TEST(a_win_pays_for_each_plane_left_and_restores_the_map_a_level_higher)
{
    start_solo(GAME_MODE_EXPERT, 0);
    crash(player);
    raze(TEAM_MAGENTA, 0);
    hold(0, 1);
    ck_assert_int_eq(world.phase, PHASE_WON);
    int score = player->score;
    hold(0, 72);
    ck_assert_int_eq(player->score, score + 25 + 50 + 75 + 100);
    ck_assert(world.phase == PHASE_PLAYING && world.level == 1);
    ck_assert(player->planes == 5 && world.standing[TEAM_MAGENTA] == 17);
    ck_assert_int_eq(world.ground[OPEN_X], OPEN_GROUND);
}

TEST_EACH(the_fifth_crash_or_giving_up_ends_the_game, 2)
{
    start_solo(GAME_MODE_EXPERT, 0);
    for (int planes = 5; planes > 0 && _i; planes--) {
        ck_assert_int_eq(world.phase, PHASE_PLAYING);
        crash(player);
    }
    hold(ACTION_GIVE_UP, SECOND);
    ck_assert_int_eq(world.phase, PHASE_ENDING);
    hold(0, ENDING_MOVES);
    ck_assert_int_eq(world.phase, PHASE_OVER);
}

TEST(teams_have_ten_buildings_and_planes_and_computer_pilots_fill_the_seats)
{
    start((struct setup){GAME_MODE_VERSUS, .humans = 3});
    ck_assert(world.standing[TEAM_CYAN] == 10 && world.standing[TEAM_MAGENTA] == 10);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        ck_assert_int_eq(world.pilots[seat].team, seat % 2);
        ck_assert_int_eq(world.pilots[seat].human, seat < 3);
        ck_assert_int_eq(world.pilots[seat].planes, 10);
    }
    raze(TEAM_CYAN, 3);
    hold(0, 1);
    ck_assert_int_eq(world.phase, PHASE_ENDING);
    ck_assert_int_gt(world.pilots[1].score, 1000);
    ck_assert_int_eq(lead_of(&world, TEAM_MAGENTA), world.pilots[1].score);
}

TEST(a_player_with_no_planes_left_flies_on_as_a_harmless_ghost)
{
    start((struct setup){GAME_MODE_VERSUS, .humans = 2});
    for (int i = 0; i < 10; i++)
        crash(player);
    const struct motion *target = &building_of(TEAM_MAGENTA, BUILDING_KIND_HANGAR)->motion;
    launch(player, x_of(target) - 8, y_of(target) + 4, 0);
    hold(ACTION_GUN | ACTION_BOMB, 1);
    ck_assert(player->status == STATUS_FLYING && world.phase == PHASE_PLAYING);
    ck_assert_int_eq(count_of(KIND_BULLET) + count_of(KIND_BOMB), 0);
    ck_assert_int_eq(world.standing[TEAM_MAGENTA], 10);
}

TEST(a_full_pool_drops_effects_and_then_shots_but_never_a_plane)
{
    start_solo(GAME_MODE_EXPERT, 0);
    while (object_add(&world, KIND_SMOKE, motion_at(100, 150), 0))
        continue;
    launch(player, 1300, HIGH, 0);
    hold(ACTION_BOMB, 1);
    ck_assert_int_eq(count_of(KIND_BOMB), 1);
    while (object_add(&world, KIND_RUIN, motion_at(100, 150), 0) ||
           object_add(&world, KIND_OX, motion_at(100, 150), 0))
        continue;
    hold(ACTION_GUN, 1);
    ck_assert_int_eq(player->bullets, FULL_BULLETS);
    crash(player);
    ck_assert(player->status == STATUS_PARKED && count_of(KIND_PLANE) == 1);
}

/* Each slot that was ever used is in the list once, linked both ways, or else in the free list. */
static bool pool_is_sound(const struct objects *pool)
{
    bool seen[OBJECT_LIMIT + 1] = {false};
    int listed = 0;
    int freed = 0;
    int last = 0;
    for (int link = pool->first; link; last = link, link = pool->next[link - 1], listed++) {
        if (seen[link] || (pool->previous[link - 1] & ~LIST_POOL_FREED) != last)
            return false;
        seen[link] = true;
        freed += (pool->previous[link - 1] & LIST_POOL_FREED) != 0;
    }
    int spare = 0;
    for (int link = pool->first_free; link; link = pool->next[link - 1], spare++) {
        if (seen[link])
            return false;
        seen[link] = true;
    }
    return pool->last == last && freed == pool->freed_count && listed - freed == pool->count &&
           listed + spare == pool->high_water;
}

static bool world_is_sound(void)
{
    for (int seat = 0; seat < world.pilot_count; seat++) {
        const struct pilot *pilot = &world.pilots[seat];
        const struct object *plane = LIST_POOL_AT(&world.objects, pilot->plane);
        if (!plane || plane->kind != KIND_PLANE || plane->seat != seat || pilot->fuel < 0 ||
            pilot->bullets < 0 || pilot->bombs > FULL_RACK || pilot->planes > VERSUS_PLANES)
            return false;
    }
    return pool_is_sound(&world.objects) &&
           count_of(KIND_BUILDING) == world.standing[TEAM_CYAN] + world.standing[TEAM_MAGENTA];
}

/* Random keys alone would seldom leave the runway, so autoplay steers between bursts of them. */
TEST(the_pool_and_the_planes_stay_sound_through_100000_moves_of_random_input)
{
    enum { WEAPONS = ACTION_GUN | ACTION_BOMB | ACTION_MISSILE | ACTION_FLARE };
    struct autoplayer players[SEAT_LIMIT];
    struct seat seats[SEAT_LIMIT] = {0};
    int fullest = 0;
    start_solo(GAME_MODE_EXPERT, 0);
    test_seed(6);
    for (int move = 0; move < 100000; move++) {
        if (move % 2000 == 0 || world.phase == PHASE_OVER) {
            int mode = (int)test_random(GAME_MODE_CAMPAIGN);
            world_start(&world, move,
                        (struct setup){mode, mode == GAME_MODE_VERSUS ? 2 + test_random(3) : 1,
                                       test_random(MAPS_COUNT), test_random(9), test_random(2)});
            for (int seat = 0; seat < SEAT_LIMIT; seat++)
                autoplay_start(&players[seat], move, seat);
        }
        for (int seat = 0; seat < world.setup.humans; seat++) {
            uint32_t actions = test_random(UINT16_MAX + 1) & ~ACTION_GIVE_UP;
            if (move / 50 % 4)
                actions = autoplay(&players[seat], &world, seat) | (actions & WEAPONS);
            seats[seat] = (struct seat){actions, .pressed = actions & ~seats[seat].actions};
        }
        world_step(&world, seats);
        if (!world_is_sound())
            ck_abort_msg("unsound after move %d", move);
        fullest = most(fullest, world.objects.count);
    }
    ck_assert_int_gt(fullest, OBJECT_LIMIT - WEAPON_RESERVE);
}
