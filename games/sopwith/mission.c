/* What a mission asks, how it ends, and what is kept of it. */
#include "simulation.h"

enum { MOVES_IN_100_SECONDS = 7280 / TICKS_A_MOVE };
_Static_assert((int32_t)MISSIONS_COUNT <= MISSION_LIMIT, "each mission has a record");

int32_t seconds_of(uint32_t moves)
{
    return (int32_t)(moves * 100 / MOVES_IN_100_SECONDS);
}

bool is_target(const struct world *world, const struct object *building)
{
    return building->mark && !is_versus(world);
}

int32_t planes_to_down(const struct world *world)
{
    int32_t planes = 0;
    for (int32_t seat = 0; seat < world->pilot_count; seat++)
        planes += world->pilots[seat].team == TEAM_MAGENTA ? world->pilots[seat].planes : 0;
    return is_mission(world) && map_of(world)->goal != GOAL_RAZE ? planes : 0;
}

static uint8_t outcome_of(const struct world *world)
{
    const struct map *map = map_of(world);
    if (world->standing[TEAM_CYAN] < map->keep)
        return OUTCOME_BASE_LOST;
    if (!world->targets && !planes_to_down(world))
        return OUTCOME_WON;
    if (!world->pilots[0].planes)
        return OUTCOME_NO_PLANES;
    if (map->time_limit && seconds_of(world->clock) >= map->time_limit)
        return OUTCOME_TOO_LATE;
    return OUTCOME_UNDECIDED;
}

static uint8_t medals_for(const struct tally *tally, const struct map *map)
{
    bool is_marksman =
        tally->hits && tally->hits * 100 >= tally->attacks * marksman_percents[map->goal];
    return MEDAL_VICTORY | (tally->planes_lost ? 0 : MEDAL_SURVIVOR) |
           (seconds_of(tally->moves) > map->par ? 0 : MEDAL_SWIFT) |
           (is_marksman ? MEDAL_MARKSMAN : 0);
}

void mission_judge(struct world *world)
{
    struct tally *tally = &world->tally;
    if (tally->outcome == OUTCOME_UNDECIDED)
        tally->outcome = outcome_of(world);
    if (tally->outcome == OUTCOME_WON)
        tally->medals = medals_for(tally, map_of(world));
}

void tally_gun(struct world *world, struct object *bullet)
{
    struct tally *tally = &world->tally;
    count_up(&tally->burst_moves);
    count_up(&tally->quiet_moves);
    if (!bullet)
        return;
    if (!tally->burst || tally->quiet_moves > BURST_GAP || tally->burst_moves >= BURST_LIMIT) {
        tally->burst = (uint8_t)(tally->burst % UINT8_MAX + 1);
        tally->burst_moves = 0;
        tally->attacks++;
    }
    tally->quiet_moves = 0;
    bullet->mark = tally->burst;
}

void tally_hit(struct world *world, const struct object *weapon, const struct object *target)
{
    struct tally *tally = &world->tally;
    if (!world->pilots[weapon->seat].human || target->team != TEAM_MAGENTA ||
        target->kind > KIND_BUILDING || world->phase != PHASE_PLAYING)
        return;
    if (weapon->kind == KIND_BULLET && tally->burst_that_hit != weapon->mark) {
        tally->hits++;
        tally->burst_that_hit = weapon->mark;
    } else if (weapon->kind == KIND_BOMB || weapon->kind == KIND_MISSILE) {
        tally->hits++;
    }
}

void progress_note(struct progress *progress, uint8_t mission, const struct world *world)
{
    if (world->tally.outcome != OUTCOME_WON)
        return;
    struct record *record = &progress->records[mission];
    int32_t score = world->pilots[0].score;
    int32_t seconds = least(seconds_of(world->tally.moves), UINT16_MAX);
    record->score = record->medals ? most(record->score, score) : score;
    record->seconds = (uint16_t)(record->medals ? least(record->seconds, seconds) : seconds);
    record->medals |= world->tally.medals;
}

uint8_t missions_won(const struct progress *progress)
{
    uint8_t won = 0;
    while (won < MISSIONS_COUNT && progress->records[won].medals)
        won++;
    return won;
}
