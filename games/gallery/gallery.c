/* Crackshot, a shooting gallery, after Karan Mehra's design of 1999. */
#include "presentation.h"

#include "dosbake/random.h"
#include "dosbake/shell.h"

static struct gallery state;
const struct gallery *const gallery = &state;
const struct endless *const endless = &state.endless;
static struct autoplayer autoplayer;

static void init(uint32_t seed, int32_t mode)
{
    autoplayer.generator = random_seed(seed, RANDOM_AUTOPLAY);
    gallery_start(&state, seed, mode);
    stage_start();
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    gallery_step(&state, &seats[0]);
    stage_update(seats);
    for (int32_t i = 0; i < state.versus.outbox_count; i++)
        network_send(&state.versus.outbox[i], VERSUS_MESSAGE_LEN);
    if (happened(&state, EVENT_MATCH_OVER))
        network_end_match();
    if (happened(&state, EVENT_MATCH_PLAYED))
        network_offer_rematch();
}

static void play_seat(uint8_t number, struct seat *seat)
{
    (void)number;
    autoplay(&autoplayer, &state, seat);
}

static uint8_t scores(int32_t seat_scores[SEAT_LIMIT])
{
    if (!in_versus(&state)) {
        seat_scores[0] = state.tally.score;
        return 1;
    }
    seat_scores[0] = state.versus.standing.hits[0];
    seat_scores[1] = state.versus.standing.hits[1];
    return 2;
}

static void start_match(const struct match *match)
{
    autoplayer.generator = random_seed(match->seed + match->seat, RANDOM_AUTOPLAY);
    versus_start(&state, match);
    stage_enter();
}

static void show_menu(void)
{
    jump_to(&state, SCENE_TITLE);
    stage_enter();
}

static void receive(const void *message, uint8_t size)
{
    versus_receive(&state, message, size);
}

static const struct network_play network = {
    .service = &network_messages,
    .most_players = 2,
    .start_match = start_match,
    .show_menu = show_menu,
    .receive = receive,
    .shared_state = &state.versus.standing,
    .shared_state_size = STANDING_LEN,
};

static bool is_playing(void)
{
    return scene_current()->is_play && !state.leaving;
}

static void restart(void)
{
    new_game(&state, state.mode);
    jump_to(&state, first_scene(&state));
    stage_enter();
}

/* Endless has no end but this or losing, so the score so far counts. */
static void quit(void)
{
    if (state.scene == SCENE_ENDLESS && state.tally.score) {
        if (state.endless.lives)
            shell_keep_score(state.mode, state.tally.score);
        jump_to(&state, SCENE_SCORE);
        stage_enter();
    } else {
        show_menu();
    }
}

static const struct pause_menu pause = {.action = ACTION_BACK,
                                        .is_playing = is_playing,
                                        .help = describe_game,
                                        .restart = restart,
                                        .quit = quit};

const struct game game = {
    .name = "gallery",
    .title = "Crackshot: a shooting gallery",
    .modes = (const char *const[]){"arcade", "practice", "network", "endless", 0},
    .ticks_per_frame = 1,
    .has_backdrop = true,
    .rules = RULES_CONTENT_HASH,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .shell = {PAK_ART_FONT, COLOUR_PLATE, COLOUR_WHITE, COLOUR_GOLD, COLOUR_DIM},
    .state = &state,
    .state_size = sizeof state,
    .init = init,
    .update = update,
    .draw = scene_draw,
    .autoplay = play_seat,
    .scores = scores,
    .network = &network,
    .pause = &pause,
};
