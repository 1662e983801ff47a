/* A game with no font and no backdrop, which shows its frame number, and leaves a trail. */
#include "keys.h"
#include "pak.h"
#include "rules.h"

#include <dosbake/game.h>
#include <dosbake/palette.h>
#include <dosbake/save.h>
#include <dosbake/sprite.h>
#include <dosbake/video.h>

enum { SIDE = 16, FRAME_BITS = 16, MARK_COLOUR = ART_WHITE };

static struct progress progress;
static struct {
    uint32_t frames;
    int16_t x;
} state;

static void init(uint32_t seed, int32_t mode)
{
    (void)seed;
    (void)mode;
    palette_load(PAK_ART_PALETTE);
    pak_load(PAK_ART_BLOCK);
    save_load(0, &progress, sizeof progress);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    state.frames++;
    if (seats->actions & ACTION_RIGHT)
        state.x++;
    if (seats->pressed & ACTION_RIGHT) {
        progress.walks++;
        save_store(0, &progress, sizeof progress);
    }
}

static void draw(void)
{
    sprite_draw(PAK_ART_BLOCK, 0, 0, 100);
    video_fill((struct rect){SIDE, 100, SIDE, SIDE}, MARK_COLOUR);
    video_fill((struct rect){state.x, 140, 1, SIDE}, ART_WHITE);
    for (int32_t bit = 0; bit < FRAME_BITS; bit++)
        video_fill((struct rect){(int16_t)(bit * SIDE), 180, SIDE, SIDE},
                   state.frames >> bit & 1 ? ART_WHITE : ART_GOLD);
}

static uint8_t scores(int32_t results[SEAT_LIMIT])
{
    results[0] = state.x;
    results[1] = progress.walks;
    return 2;
}

const struct game game = {
    .name = GAME_NAME,
    .title = "Easel",
    .ticks_per_frame = 1,
    .bindings = GAME_BINDINGS,
    .pak = GAME_PAK,
    .saves = GAME_SAVES(progress, 1),
    .state = &state,
    .state_size = sizeof state,
    .init = init,
    .update = update,
    .draw = draw,
    .scores = scores,
};
