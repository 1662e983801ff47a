/* A bad map is refused with its cause, and any other is safe to fly. */
#include "cockpit.h"

#include <string.h>

static struct map map;

#define ASSERT_FAULT(change, cause) (map = plain_map(), (change), assert_fault(cause))

static void assert_fault(const char *cause)
{
    const char *fault = map_fault(&map);
    ck_assert_msg(fault && !strcmp(fault, cause), "wanted '%s', got '%s'", cause,
                  fault ? fault : "");
}

static void raise_peak(int x, int height)
{
    map.corners[4] = map.corners[1];
    for (int i = 1; i <= 3; i++)
        map.corners[i] = (struct corner){x + (i - 2) * 40, .height = i == 2 ? height : OPEN_GROUND};
}

TEST(a_value_out_of_range_is_named_with_its_limits)
{
    ASSERT_FAULT(map.wind = 3, "wind is 3, and must be from -2 to 2");
    ASSERT_FAULT(map.level = 0, "level is 0, and must be from 1 to 6");
    ASSERT_FAULT(map.keep = 1, "keep is 1, and must be from 0 to 0");
    ASSERT_FAULT(map.corners[1].height = 3, "corner 2: height is 3, and must be from 26 to 199");
    ASSERT_FAULT(map.airfields[0].x = 20, "airfield 1: x is 20, and must be from 160 to 2840");
    ASSERT_FAULT(map.buildings[0].kind = 8, "building 1: kind is 8, and must be from 0 to 7");
    ASSERT_FAULT(map.buildings[0].kind = BUILDING_KIND_BALLOON,
                 "building 1: height is 0, and must be from 58 to 140");
    ASSERT_FAULT(map.waters[0].from = 9, "water 1: to is 0, and must be from 10 to 2999");
    ASSERT_FAULT(map.oxen[1] = 5, "ox 2: x is 5, and must be from 160 to 2840");
}

TEST(a_map_that_cannot_be_flown_or_won_is_refused_with_the_place)
{
    struct site *site = map.buildings;
    ASSERT_FAULT(map.name[0] = 0, "the map has no name");
    ASSERT_FAULT(memset(map.name, 'a', sizeof map.name),
                 "the name and the briefing must be plain ASCII text");
    ASSERT_FAULT(map.corners[1].x = 0, "the ground needs at least two corners");
    ASSERT_FAULT(map.corners[2].x = 50, "corner 3, at 50, is not east of the one before it");
    ASSERT_FAULT(map.airfields[0].x = 0, "the player has no airfield");
    ASSERT_FAULT(map.airfields[2].x = 900, "airfield 2 has no x");
    ASSERT_FAULT(map.airfields[1].x = 450, "airfield 2: its runway meets water, or another runway");
    ASSERT_FAULT(raise_peak(560, 120), "airfield 1: a plane can't climb over the ground at 531");
    ASSERT_FAULT(raise_peak(1500, 190), "the peak at 1500 is over 160, and bars the way to 2600");
    ASSERT_FAULT(site->x = 450, "building 1, at 450: it is on a runway, or would cross one");
    ASSERT_FAULT(site[1].x = 2610, "building 2, at 2610: it overlaps another building");
    ASSERT_FAULT(site->kind = BUILDING_KIND_SHIP,
                 "building 1, at 2600: a ship must stay in one stretch of water");
    ASSERT_FAULT((map.waters[0] = (struct water){2500, 2700}),
                 "building 1, at 2600: it is in the water, or would cross it");
    ASSERT_FAULT(site->to = 900,
                 "building 1, at 2600: only a tank, a ship or a lorry can go `to` a place");
    ASSERT_FAULT(site->escapes = 1, "building 1, at 2600: it needs another place to go `to`");
    ASSERT_FAULT(site->ours = 1, "the enemy has no building");
    ASSERT_FAULT(map.goal = GOAL_SWEEP, "the goal is to down planes, and the enemy has no pilot");
    ASSERT_FAULT((map.airfields[1].x = 900, map.airfields[1].duty = DUTY_RAID),
                 "airfield 2: its raider has no building of ours to bomb");
}

/* The example of the first release's manual, with the defaults that rsc gives it. */
TEST(a_map_with_only_the_first_releases_fields_is_still_good)
{
    static const int corners[][2] = {{0, 199},   {40, 40},   {1400, 40}, {1500, 70},
                                     {1600, 40}, {2960, 40}, {2999, 199}};
    static const int airfields[] = {1200, 1800, 500, 2500};
    static const int buildings[] = {700, 1150, 1850, 2600};
    map = plain_map();
    for (int i = 0; i < 7; i++)
        map.corners[i] = (struct corner){corners[i][0], .height = corners[i][1]};
    for (int i = 0; i < 4; i++) {
        map.airfields[i].x = airfields[i];
        map.airfields[i].facing = i % 2;
        map.buildings[i].x = buildings[i];
        map.buildings[i].ours = i == 1;
    }
    map.oxen[0] = 1000;
    start_on(&map);
    ck_assert_int_eq(world.targets, 3);
}

/* Changes a byte, or a pair as a place, and keeps the change if the check allows it. */
static bool mutate(void)
{
    static const uint16_t edges[] = {0, 1, EDGE_MARGIN, WORLD_WIDTH - EDGE_MARGIN, WORLD_WIDTH - 1};
    struct map changed = map;
    uint32_t at = test_random(sizeof map);
    uint16_t place = test_random(4) ? test_random(WORLD_WIDTH) : edges[test_random(5)];
    if (test_random(2))
        memcpy((char *)&changed + at / 2 * 2, &place, sizeof place);
    else
        ((uint8_t *)&changed)[at] = test_random(test_random(2) ? 256 : 8);
    const char *fault = map_fault(&changed);
    if (fault && strlen(fault) >= 80)
        ck_abort_msg("cut short: %s", fault);
    if (!fault)
        map = changed;
    return !fault;
}

/* The sanitizers are the judges here, and a fatal error would end the test. */
TEST(any_map_that_passes_the_check_can_be_flown_in_any_mode)
{
    enum { ROUNDS = 88, CHANGES = 1200, MOVES = 700 };
    int kept = 0;
    int destroyed = 0;
    start_solo(GAME_MODE_EXPERT, 0);
    test_seed(19);
    for (int round = 0; round < ROUNDS; round++) {
        struct autoplayer autoplayer;
        struct seat seats[SEAT_LIMIT] = {0};
        map = *atlas_map(round % ATLAS_COUNT);
        for (int i = 0; i < CHANGES; i++)
            kept += mutate();
        int mode = round % 2 ? GAME_MODE_CAMPAIGN : round / 2 % GAME_MODE_CAMPAIGN;
        world_start_on(&world, round, (struct setup){mode, 1, .level = round % 7, .missiles = 1},
                       &map);
        autoplay_start(&autoplayer, round, 0);
        for (int move = 0; move < MOVES; move++) {
            uint32_t actions = autoplay(&autoplayer, &world, 0);
            if (move % 100 > 90)
                actions = test_random(UINT16_MAX + 1) & ~ACTION_GIVE_UP;
            seats[0] = (struct seat){actions, .pressed = actions & ~seats[0].actions};
            world_step(&world, seats);
            advice_for(&world, player);
        }
        ck_assert_int_eq(count_of(KIND_BUILDING),
                         world.standing[TEAM_CYAN] + world.standing[TEAM_MAGENTA]);
        destroyed += world.tally.buildings;
    }
    ck_assert(kept > ROUNDS * CHANGES / 10 && kept < ROUNDS * CHANGES * 9 / 10);
    ck_assert_int_gt(destroyed, ROUNDS);
}
