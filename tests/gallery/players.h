/* Scripted players of Endless, on the simulation alone: for the tests and for the benchmark. */
#ifndef TESTS_GALLERY_PLAYERS_H
#define TESTS_GALLERY_PLAYERS_H

#include "gallery/endless.h"

#include "dosbake/random.h"
#include "dosbake/video.h"

enum player { IDLER, SPRAYER, HASTY, NOVICE, ON_KEYS, REGULAR, GOOD, EXPERT, PLAYER_COUNT };

static const struct {
    const char *name;
    struct skill skill;
} players[PLAYER_COUNT] = {
    [IDLER] = {"does nothing", {0}},
    [SPRAYER] = {"sprays at random", {0}},
    /* The regular's eyes and hand, but it fires all the while. */
    [HASTY] = {"sprays at targets", {26, 32, 5, 16, 3, false, false}},
    [NOVICE] = {"novice", {40, 52, 7, 20, 6, false, false}},
    [ON_KEYS] = {"regular, on keys", {26, 16, 5, 10, 3, true, true}},
    [REGULAR] = {"regular", {26, 32, 5, 16, 3, true, false}},
    [GOOD] = {"good", {20, 21, 4, 12, 1, true, false}},
    [EXPERT] = {"expert", {15, 13, 3, 8, 0, true, false}},
};

enum { FRAMES_A_SPRAYED_SHOT = 10, LONGEST_GAME = 2 * 60 * 60 * SECOND };

struct sitting {
    struct gallery gallery;
    struct marksman marksman;
    struct seat seat;
    uint32_t generator;
    enum player player;
    int32_t frames;
};

static inline void sit_down(struct sitting *sitting, enum player player, uint32_t seed)
{
    *sitting = (struct sitting){.seat = {.x = SCREEN_WIDTH / 2, .y = SCREEN_HEIGHT / 2},
                                .generator = random_seed(seed, RANDOM_AUTOPLAY),
                                .player = player};
    gallery_start(&sitting->gallery, seed, GAME_MODE_ENDLESS);
}

/* Returns whether the game goes on. */
static inline bool play_frame(struct sitting *sitting)
{
    struct seat *seat = &sitting->seat;
    uint32_t held = seat->actions;
    if (sitting->player > SPRAYER)
        marksman_play(&sitting->marksman, &players[sitting->player].skill, &sitting->generator,
                      &sitting->gallery, seat);
    if (sitting->player == SPRAYER) {
        seat->x = (int16_t)random_between(&sitting->generator, RANGE_LEFT, RANGE_RIGHT);
        seat->y = (int16_t)random_between(&sitting->generator, RANGE_TOP, RANGE_BOTTOM);
    }
    if (sitting->player == SPRAYER || sitting->player == HASTY) {
        const struct gun *gun = &sitting->gallery.endless.gun;
        bool fires = sitting->frames % FRAMES_A_SPRAYED_SHOT == 0 && !gun->loading;
        seat->actions = !gun->bullets ? ACTION_RELOAD : fires ? ACTION_CLICK : 0;
    }
    seat->pressed = seat->actions & ~held;
    gallery_step(&sitting->gallery, seat);
    return ++sitting->frames < LONGEST_GAME && sitting->gallery.endless.lives;
}

static inline void play_game(struct sitting *sitting, enum player player, uint32_t seed)
{
    sit_down(sitting, player, seed);
    while (play_frame(sitting))
        continue;
}

#endif
