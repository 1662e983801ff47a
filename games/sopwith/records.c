/* The campaign's saved progress. */
#include "presentation.h"

#include "dosbake/save.h"

enum { SAVE_SLOT = 0 };

static bool has_new_score; /* since it was last submitted */

uint8_t campaign_last_open(void)
{
    return (uint8_t)least(missions_won(&session.progress), MISSIONS_COUNT - 1);
}

bool campaign_is_won(void)
{
    return missions_won(&session.progress) == MISSIONS_COUNT;
}

/* The record of a player's own map lasts only for the run. */
struct record *campaign_record(void)
{
    return &session.progress.records[session.mission];
}

void campaign_load(void)
{
    if (!players_own_map())
        save_load(SAVE_SLOT, &session.progress, sizeof session.progress);
    session.mission = campaign_is_won() ? 0 : campaign_last_open();
}

void campaign_erase(void)
{
    save_erase(SAVE_SLOT);
    campaign_load();
}

void campaign_note(const struct world *world)
{
    struct record before = *campaign_record();
    progress_note(&session.progress, session.mission, world);
    const struct record *after = campaign_record();
    has_new_score |= after->score != before.score;
    if (!players_own_map() && (after->medals != before.medals || after->score != before.score ||
                               after->seconds != before.seconds))
        save_store(SAVE_SLOT, &session.progress, sizeof session.progress);
}

int32_t campaign_score(void)
{
    int32_t total = 0;
    for (int32_t mission = 0; mission < MISSIONS_COUNT; mission++)
        total += session.progress.records[mission].score;
    return total;
}

void campaign_submit_score(void)
{
    if (has_new_score && campaign_is_won())
        shell_submit_score(GAME_MODE_CAMPAIGN, campaign_score());
    has_new_score = false;
}
