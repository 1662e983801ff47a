#include "stage.h"

#include "dosbake/map.h"
#include "dosbake/save.h"

enum { SLOT = 0, EVERY_STAR = (1 << STAR_COUNT) - 1 };
_Static_assert((int32_t)SCENARIOS_COUNT <= SCENARIO_LIMIT, "a save has room for every scenario");

void career_load(void)
{
    save_load(SLOT, &session.progress, sizeof session.progress);
}

void career_erase(void)
{
    save_erase(SLOT);
    career_load();
}

static int32_t count_of(uint32_t stars)
{
    int32_t count = 0;
    for (uint32_t star = 0; star < STAR_COUNT; star++)
        count += (stars >> star & 1) != 0;
    return count;
}

void career_record(const struct battle *battle)
{
    struct progress *progress = &session.progress;
    uint8_t scenario = battle->mission.scenario;
    if (count_of(battle->mission.stars) > count_of(progress->stars[scenario]))
        progress->stars[scenario] = battle->mission.stars;
    session.is_best = battle->ships[0].score > progress->best_scores[scenario];
    if (session.is_best)
        progress->best_scores[scenario] = battle->ships[0].score;
    save_store(SLOT, progress, sizeof *progress);
}

bool career_is_open(uint32_t scenario)
{
    return !scenario || session.progress.stars[scenario - 1] || session.progress.stars[scenario];
}

uint8_t career_next(void)
{
    for (uint8_t scenario = 0; scenario < SCENARIOS_COUNT; scenario++)
        if (!session.progress.stars[scenario])
            return scenario;
    for (uint8_t scenario = 0; scenario < SCENARIOS_COUNT; scenario++)
        if ((session.progress.stars[scenario] & EVERY_STAR) != EVERY_STAR)
            return scenario;
    return 0;
}

int32_t career_stars(void)
{
    int32_t stars = 0;
    for (uint32_t scenario = 0; scenario < SCENARIOS_COUNT; scenario++)
        stars += count_of(session.progress.stars[scenario]);
    return stars;
}

/* In unsigned numbers, since a save may hold any. */
int32_t career_score(void)
{
    uint32_t score = 0;
    for (uint32_t scenario = 0; scenario < SCENARIOS_COUNT; scenario++)
        score += (uint32_t)session.progress.best_scores[scenario];
    return (int32_t)score;
}

void career_set_out(void)
{
    map_open(chart_part(session.scenario));
    chart_read();
    scenario_start(&session.battle, session.scenario, session.seed);
}
