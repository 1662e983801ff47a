#include "simulation.h"

#include "dosbake/random.h"

_Static_assert(SEAT_COUNT == SEAT_LIMIT, "each seat has an airfield");

int32_t world_random(struct world *world, int32_t low, int32_t high)
{
    return random_between(&world->generator, low, high);
}

static void enter(struct world *world, uint8_t phase)
{
    world->phase = phase;
    world->phase_moves = 0;
}

uint8_t planes_issued(const struct world *world, const struct pilot *pilot)
{
    const struct airfield *home = home_of(world, pilot);
    if (!is_mission(world))
        return is_versus(world) ? VERSUS_PLANES : SOLO_PLANES;
    return pilot->human || home->pilot != SKILL_NOBODY ? home->planes : 0;
}

static void start_level(struct world *world)
{
    __builtin_memset(&world->objects, 0, sizeof world->objects);
    __builtin_memset(world->awards, 0, sizeof world->awards);
    world->clock = 0;
    enter(world, PHASE_PLAYING);
    terrain_build(world);
    buildings_add(world);
    if (!is_for_novices(world))
        animals_add(world);
    terrain_survey(world, 0, WORLD_WIDTH - 1);
    for (struct pilot *pilot = world->pilots; pilot < world->pilots + world->pilot_count; pilot++) {
        pilot->planes = planes_issued(world, pilot);
        if (pilot->planes)
            plane_add(world, pilot);
        else
            pilot->status = STATUS_GONE;
    }
}

void world_start(struct world *world, uint32_t seed, struct setup setup)
{
    world_start_on(world, seed, setup, atlas_map(setup.map));
}

void world_start_on(struct world *world, uint32_t seed, struct setup setup, const struct map *map)
{
    __builtin_memset(world, 0, sizeof *world);
    world->map = *map;
    if (setup.mode == GAME_MODE_CAMPAIGN) {
        setup.level = map->level - 1;
        setup.missiles = map->missiles;
    }
    world->generator = random_seed(seed, RANDOM_SIMULATION);
    world->setup = setup;
    world->level = setup.level;
    world->pilot_count = 1;
    while (setup.mode >= GAME_MODE_COMPUTER && world->pilot_count < SEAT_COUNT &&
           map->airfields[world->pilot_count].x)
        world->pilot_count++;
    for (uint8_t seat = 0; seat < world->pilot_count; seat++) {
        struct pilot *pilot = &world->pilots[seat];
        pilot->human = seat < setup.humans;
        bool is_enemy = seat > 0 && duty_of(world, pilot) != DUTY_ESCORT;
        pilot->team = is_versus(world) ? seat % TEAM_COUNT : is_enemy;
        pilot->lesson = pilot->human && is_for_novices(world) ? LESSON_CLIMB : LESSON_DONE;
    }
    start_level(world);
}

/* Alone, the player answers for every loss, whoever caused it. In a team, a player answers for a
 * computer pilot, so that the players' scores add up to the team's. */
void score_loss(struct world *world, const struct motion *where, uint8_t culprit,
                uint8_t losing_team, int32_t points)
{
    uint8_t in_team = world->pilots[culprit].human ? culprit : world->pilots[culprit].team;
    struct pilot *pilot = &world->pilots[is_versus(world) ? in_team : 0];
    if (world->phase != PHASE_PLAYING)
        return;
    if (pilot->team == losing_team)
        points = -points;
    pilot->score += points;
    world->awards[world->next_award] =
        (struct award){world->clock, (int16_t)x_of(where), (int16_t)y_of(where), (int16_t)points,
                       .seat = seat_of(world, pilot)};
    world->next_award = (uint8_t)((world->next_award + 1) % AWARD_LIMIT);
}

int32_t team_score(const struct world *world, uint8_t team)
{
    int32_t score = 0;
    for (int32_t seat = 0; seat < world->pilot_count; seat++)
        score += world->pilots[seat].team == team ? world->pilots[seat].score : 0;
    return score;
}

int32_t lead_of(const struct world *world, uint8_t team)
{
    return team_score(world, team) - team_score(world, !team);
}

static bool humans_have_planes(const struct world *world)
{
    for (int32_t seat = 0; seat < world->setup.humans; seat++)
        if (world->pilots[seat].planes)
            return true;
    return false;
}

static void judge_mission(struct world *world)
{
    mission_judge(world);
    if (world->tally.outcome != OUTCOME_UNDECIDED)
        enter(world, world->tally.outcome == OUTCOME_WON ? PHASE_WON : PHASE_ENDING);
}

static void judge(struct world *world)
{
    bool razed = !world->standing[TEAM_CYAN] || !world->standing[TEAM_MAGENTA];
    if (!is_versus(world) && !world->standing[TEAM_MAGENTA])
        enter(world, PHASE_WON);
    else if (!humans_have_planes(world) ||
             (is_versus(world) && (razed || world->clock >= VERSUS_MOVES)))
        enter(world, PHASE_ENDING);
}

static void celebrate(struct world *world)
{
    struct pilot *winner = &world->pilots[0];
    if (world->phase_moves % BONUS_PERIOD == 0 && winner->planes) {
        winner->planes--;
        winner->score += world->phase_moves / BONUS_PERIOD * PLANE_BONUS;
    }
    if (world->phase_moves == WINNING_MOVES && is_mission(world)) {
        enter(world, PHASE_OVER);
    } else if (world->phase_moves == WINNING_MOVES) {
        world->level = (uint8_t)least(world->level + 1, UINT8_MAX);
        start_level(world);
    }
}

void world_step(struct world *world, const struct seat seats[SEAT_LIMIT])
{
    if (world->phase == PHASE_OVER)
        return;
    world->clock++;
    LIST_POOL_RECYCLE(&world->objects);
    objects_move(world, seats);
    collide(world);
    if (world->phase == PHASE_PLAYING) {
        world->tally.moves++;
        (is_mission(world) ? judge_mission : judge)(world);
        return;
    }
    world->phase_moves++;
    if (world->phase == PHASE_WON)
        celebrate(world);
    else if (world->phase_moves == ENDING_MOVES)
        enter(world, PHASE_OVER);
}
