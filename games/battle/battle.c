/* Battle in the Blue, after the 1999 design by Dave Kainer, Charlie Pikscher, Ryan Sawatzky and
 * Charles Chandler II. */
#include "stage.h"

#include "dosbake/network.h"
#include "dosbake/option.h"
#include "dosbake/save.h"

struct session session;

static const struct game_option options[] = {
    [OPTION_SHIPS] = {"ships", "Ships", (const char *const[]){"4", "2", "3", 0},
                      .is_shared = false},
    [OPTION_ENEMY] = {"enemy", "Computer", (const char *const[]){"Captain", "Admiral", "Cadet", 0},
                      .is_shared = true},
    {0},
};

static void init(uint32_t seed, int32_t mode)
{
    session.seed = seed;
    session.mode = (uint8_t)(mode == MODE_CAMPAIGN ? MODE_CAMPAIGN : MODE_SOLO);
    career_load();
    session.scenario = career_next();
    stage_start();
    scene_enter(mode == MODE_MENU      ? &title_scene
                : mode == MODE_NETWORK ? &waiting_scene
                                       : &play_scene);
}

/* Outside a match, it waits and then fires, which starts one. */
static void autoplay(uint8_t number, struct seat *seat)
{
    if (scene_current() == &play_scene)
        seat->actions = captain_command(&session.autopilots[number], &session.battle, number);
    else
        seat->actions = scene_frames() % RESULT_FRAMES == RESULT_FRAMES - 1 ? ACTION_GUNS : 0;
}

static uint8_t scores(int32_t seat_scores[SEAT_LIMIT])
{
    for (uint32_t number = 0; number < SEAT_LIMIT; number++)
        seat_scores[number] = session.battle.ships[number].score;
    return session.battle.ship_count && !session.battle.mission.is_on ? session.battle.ship_count
                                                                      : 1;
}

static void start_match(const struct match *match)
{
    session.network_setup =
        (struct match_setup){match->seed, match->players, match->players, SKILL_CAPTAIN, MAP_SCALE};
    session.mode = MODE_NETWORK;
    session.seat = match->seat;
    scene_enter(&play_scene);
}

static void show_menu(void)
{
    scene_enter(&title_scene);
}

static const struct network_play network = {
    .service = &network_lockstep,
    .most_players = SHIP_LIMIT,
    .leave_action = ACTION_BACK,
    .start_match = start_match,
    .show_menu = show_menu,
};

const struct game game = {
    .name = "battle",
    .title = "Battle in the Blue",
    .modes = (const char *const[]){"solo", "network", "campaign", 0},
    .ticks_per_frame = 2,
    .rules = RULES_CONTENT_HASH ^ CAMPAIGN_CONTENT_HASH,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .shell = {PAK_ART_FONT, COLOUR_PANEL, COLOUR_WHITE, COLOUR_AMBER, COLOUR_DIM},
    .state = &session.battle,
    .state_size = sizeof session.battle,
    .init = init,
    .update = scene_update,
    .draw = scene_draw,
    .autoplay = autoplay,
    .scores = scores,
    .network = &network,
    .options = options,
    .pause = &pause_menu,
    .saves = GAME_SAVES(progress, 1),
};
