/* The least that a lockstep game can be. Every bit of every seat's input shapes its state. */
#include "dosbake/game.h"
#include "dosbake/network.h"
#include "dosbake/option.h"
#include "dosbake/pak.h"
#include "dosbake/palette.h"
#include "dosbake/random.h"
#include "dosbake/text.h"
#include "dosbake/video.h"
#include "tag/keys.h"
#include "tag/pak.h"

enum { MATCH_FRAMES = 400, PLATE = 1, WHITE, GOLD, DIM };
enum { OPTION_HAND, OPTION_FIELD };

static struct {
    uint32_t players; /* 0 at the menu */
    uint32_t frame;
    uint32_t mix;
    int32_t scores[SEAT_LIMIT];
} state;
static uint32_t generators[SEAT_LIMIT];

static void init(uint32_t seed, int32_t mode)
{
    (void)seed;
    (void)mode;
    palette_load(PAK_ART_PALETTE);
    pak_load(PAK_ART_FONT);
}

static void start_match(const struct match *match)
{
    __builtin_memset(&state, 0, sizeof state);
    state.players = match->players;
    state.mix = match->seed + option_get(OPTION_FIELD);
    for (uint32_t seat = 0; seat < SEAT_LIMIT; seat++)
        generators[seat] = random_seed(match->seed + seat, RANDOM_AUTOPLAY);
}

static void show_menu(void)
{
    state.players = 0;
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    if (!state.players && (seats[0].pressed & ACTION_GO))
        network_open_lobby();
    if (!state.players)
        return;
    for (uint32_t number = 0; number < SEAT_LIMIT; number++) {
        const struct seat *seat = &seats[number];
        uint32_t pointer = (uint32_t)(seat->y * SCREEN_WIDTH + seat->x);
        state.mix = random_seed(state.mix + seat->actions, RANDOM_SIMULATION) + pointer;
        if (seat->pressed & ACTION_GO)
            state.scores[number] += (int32_t)(state.mix % 10);
    }
    if (++state.frame == MATCH_FRAMES)
        network_offer_rematch();
}

static void draw(void)
{
    struct pen pen = pen_at(PAK_ART_FONT, 0, 0);
    video_fill((struct rect){0, 0, SCREEN_WIDTH, LOBBY_TOP}, PLATE);
    text_format(&pen, "%u %08x", state.frame, state.mix);
}

static void autoplay(uint8_t number, struct seat *seat)
{
    uint32_t *generator = &generators[number];
    seat->actions = (uint32_t)random_between(generator, 0, UINT16_MAX) * (UINT16_MAX + 2U);
    seat->x = (int16_t)random_between(generator, 0, SCREEN_WIDTH - 1);
    seat->y = (int16_t)random_between(generator, 0, SCREEN_HEIGHT - 1);
}

static uint8_t scores(int32_t seat_scores[SEAT_LIMIT])
{
    __builtin_memcpy(seat_scores, state.scores, sizeof state.scores);
    return SEAT_LIMIT;
}

static const struct network_play network = {.service = &network_lockstep,
                                            .most_players = SEAT_LIMIT,
                                            .leave_action = ACTION_BACK,
                                            .start_match = start_match,
                                            .show_menu = show_menu};

static const struct game_option options[] = {
    [OPTION_HAND] = {"hand", "Hand", (const char *const[]){"Right", "Left", 0}},
    [OPTION_FIELD] = {"field", "Field", (const char *const[]){"Lawn", "Yard", "Beach", 0}, true},
    {0}};

const struct game game = {
    .name = "tag",
    .title = "A test of lockstep",
    .modes = (const char *const[]){"network", 0},
    .ticks_per_frame = 2,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .shell = {PAK_ART_FONT, PLATE, WHITE, GOLD, DIM},
    .state = &state,
    .state_size = sizeof state,
    .init = init,
    .update = update,
    .draw = draw,
    .autoplay = autoplay,
    .scores = scores,
    .network = &network,
    .options = options,
};
