/* Sopwith, after David L. Clark's design of 1984. */
#include "presentation.h"

#include "dosbake/network.h"
#include "dosbake/pak.h"
#include "dosbake/palette.h"
#include "dosbake/save.h"

enum { KEY_CODE_S = 0x1F, READING_MOVES = 4 * SECOND };

struct session session;

static void init(uint32_t seed, int32_t mode)
{
    palette_load(PAK_ART_PALETTE);
    PAK_LOAD_ALL(PAK_ART_FONT, PAK_ART_HEADLINE, PAK_ART_THINGS_MASK, PAK_ART_PAINTED_THINGS,
                 PAK_ART_PAINTED_EFFECTS, PAK_ART_ENEMY_BOMBS, PAK_ART_LIGHTNING, PAK_ART_SIGNS,
                 PAK_ART_MEDALS);
    sounds_load();
    session.seed = seed;
    session.mode = (uint8_t)(mode == MODE_MENU ? GAME_MODE_CAMPAIGN : mode);
    campaign_load();
    if (mode == MODE_MENU)
        show_menu();
    else
        show_scene(mode == GAME_MODE_VERSUS ? &waiting_scene : &play_scene);
}

static void play_seat(uint8_t number, struct seat *seat)
{
    bool has_reading = scene_current() != &title_scene;
    if (scene_current() == &play_scene)
        seat->actions = autoplay(&session.autoplayers[number], &session.world, number);
    else
        seat->actions =
            scene_frames() == (has_reading ? READING_MOVES : SECOND) ? ACTION_CHOOSE : 0;
}

static uint8_t scores(int32_t seat_scores[SEAT_LIMIT])
{
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        seat_scores[seat] = session.scores[seat];
    return (uint8_t)most(session.scorers, 1);
}

static void start_match(const struct match *match)
{
    session.seed = match->seed;
    session.players = match->players;
    session.seat = match->seat;
    show_scene(&play_scene);
}

static const struct network_play network = {
    .service = &network_lockstep,
    .most_players = SEAT_COUNT,
    .leave_action = ACTION_BACK,
    .start_match = start_match,
    .show_menu = show_menu,
};

static const struct pause_menu pause_menu = {
    .action = ACTION_BACK, .help = help_for_pause, .restart = restart_play, .quit = quit_play};

const struct game game = {
    .name = "sopwith",
    .title = "Sopwith",
    .modes = (const char *const[]){"novice", "expert", "computer", "network", "campaign", 0},
    .ticks_per_frame = TICKS_A_MOVE,
    .has_backdrop = true,
    .rules = RULES_CONTENT_HASH ^ MAPS_CONTENT_HASH ^ MISSIONS_CONTENT_HASH,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .shell = {PAK_ART_FONT, COLOUR_BLACK, COLOUR_WHITE, COLOUR_CYAN, COLOUR_MAGENTA},
    .sound_key = KEY_CODE_S,
    .state = &session.world,
    .state_size = sizeof session.world,
    .init = init,
    .update = scene_update,
    .draw = scene_draw,
    .autoplay = play_seat,
    .scores = scores,
    .network = &network,
    .saves = GAME_SAVES(progress, 1),
    .options = game_options,
    .pause = &pause_menu,
    .own_table = &own_map_table,
};
