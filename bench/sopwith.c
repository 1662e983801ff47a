/* How hard Sopwith's campaign is for scripted players, whether its advice is safe to obey, and how
 * well autoplay and the autopilot fly. */
#include "../tests/sopwith/players.h"
#include "../tests/sopwith/trials.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ATTEMPTS = 100,
    LEVELS = 100,
    HOMECOMINGS = 300,
    ADVISED_MOVES = 20 * SECOND,
    TAUGHT_MOVES = 70 * SECOND,
    PATH_SIZE = 4096
};

struct results {
    int32_t wins;
    int32_t winning_moves;
    int32_t winning_moves_in_the_air;
    int32_t planes_lost;
    int32_t medals[3]; /* survivor, swift, marksman */
};

static struct results fly_attempts(const struct map *map, const struct ability *ability)
{
    struct results results = {0};
    for (uint32_t seed = 1; seed <= ATTEMPTS; seed++) {
        struct attempt attempt = fly_mission(map, ability, seed);
        results.planes_lost += attempt.tally.planes_lost;
        if (attempt.tally.outcome != OUTCOME_WON)
            continue;
        results.wins++;
        results.winning_moves += (int32_t)attempt.tally.moves;
        results.winning_moves_in_the_air += attempt.moves_in_the_air;
        for (int32_t i = 0; i < 3; i++)
            results.medals[i] += (attempt.tally.medals & MEDAL_SURVIVOR << i) != 0;
    }
    return results;
}

static void report_campaign(const struct ability *ability)
{
    int32_t seconds = 0;
    int32_t seconds_in_the_air = 0;
    bool can_finish = true;
    printf("\n%s", ability->name);
    if (ability->reaction >= 0)
        printf(": reacts in %d ms, fires up to %d ms early or late, overshoots %d%% of turns",
               ability->reaction * 1000 / SECOND, ability->aim * 1000 / SECOND, ability->slips);
    printf("\n  of %d tries  wins  seconds  planes lost  survivor  swift  marksman\n", ATTEMPTS);
    for (const struct map *map = missions; map < missions + MISSIONS_COUNT; map++) {
        struct results results = fly_attempts(map, ability);
        int32_t wins = most(results.wins, 1);
        printf("  %-12s  %4d  %7d  %11.1f  %8d  %5d  %8d\n", map->name, results.wins,
               seconds_of((uint32_t)(results.winning_moves / wins)),
               (double)results.planes_lost / ATTEMPTS, results.medals[0], results.medals[1],
               results.medals[2]);
        seconds += seconds_of((uint32_t)(results.winning_moves / wins));
        seconds_in_the_air += seconds_of((uint32_t)(results.winning_moves_in_the_air / wins));
        can_finish &= results.wins > 0;
    }
    if (can_finish)
        printf("  the wins alone take %.1f minutes, %.1f of them in the air\n", seconds / 60.0,
               seconds_in_the_air / 60.0);
}

static void report_advice(uint8_t map)
{
    static struct world world;
    int32_t flights = 0;
    int32_t mishaps = 0;
    for (int32_t habit = 0; habit < HABITS_COUNT; habit++) {
        for (int32_t start = 0; start < START_COUNT; start++, flights++) {
            uint8_t seat = start_for_advice(&world, map, start, (uint32_t)flights);
            int32_t moves = world.pilots[seat].flight.novice ? TAUGHT_MOVES : ADVISED_MOVES;
            mishaps += fly_by_advice(&world, seat, habits_of(habit), moves).mishap != NULL;
        }
    }
    printf("  %-12s %d of %d flights by the advice alone end badly\n", atlas_map(map)->name,
           mishaps, flights);
}

static int32_t count_wins(uint8_t mode, uint8_t map)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= LEVELS; seed++)
        wins += fly_level(seed, (struct setup){.mode = mode, .humans = 1, .map = map}).won;
    return wins;
}

static void report_autopilot(uint8_t map)
{
    int32_t counts[WAS_LOST + 1] = {0};
    struct setup setup = {.mode = GAME_MODE_EXPERT, .humans = 1, .map = map};
    for (uint32_t seed = 1; counts[GOT_HOME] + counts[WAS_LOST] < HOMECOMINGS * TOP_LEVEL; seed++) {
        setup.level = (uint8_t)((counts[GOT_HOME] + counts[WAS_LOST]) / HOMECOMINGS);
        counts[fly_home_from_anywhere(seed, setup)]++;
    }
    printf("  %-12s of %d, autoplay wins %3d as an expert and %3d against the computer; "
           "home from %d of %d safe starts\n",
           atlas_map(map)->name, LEVELS, count_wins(GAME_MODE_EXPERT, map),
           count_wins(GAME_MODE_COMPUTER, map), counts[GOT_HOME], HOMECOMINGS * TOP_LEVEL);
}

int main(void)
{
    char pak[PATH_SIZE];
    snprintf(pak, sizeof pak, "%s/bin/SOPWITH.PAK", getenv("BENCH_BUILD"));
    load_masks(pak);
    for (int32_t i = 0; i < ABILITY_COUNT; i++)
        report_campaign(&abilities[i]);
    printf("\nEvery mode and seat, at each of %d timings: 20 seconds, or 70 with lessons\n",
           HABITS_COUNT);
    for (int32_t map = 0; map < ATLAS_COUNT; map++)
        report_advice((uint8_t)map);
    printf("\nThe first level, and the autopilot at every level\n");
    for (int32_t map = 0; map < ATLAS_COUNT; map++)
        report_autopilot((uint8_t)map);
    return 0;
}
