/* --mode campaign --autoplay, through the whole program. */
#include "machine.h"
#include "range.h"

#include "battle/stage.h"

TEST(autoplay_wins_each_scenario_in_turn_and_reaches_the_ending)
{
    enum { PATIENCE = 180 * 60 * SECOND };
    machine_start();
    game.init(1, MODE_CAMPAIGN);
    for (int frames = 0; scene_current() != &ending_scene; frames++) {
        uint32_t before = seats[0].actions;
        game.autoplay(0, &seats[0]);
        seats[0].pressed = seats[0].actions & ~before;
        game.update(seats);
        if (frames == PATIENCE)
            ck_abort_msg("it has come no further than scenario %d", session.scenario);
    }
    for (int scenario = 0; scenario < SCENARIOS_COUNT; scenario++)
        ck_assert(session.progress.stars[scenario] & STARS_VICTORY);
}
