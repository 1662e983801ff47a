#include "simulation.h"

#include "dosbake/random.h"

enum {
    LEAST_PATIENCE = SECOND / 2,
    MOST_PATIENCE = 5 * SECOND / 4,
    REACTION_FRAMES = 14,
    UNSTEADINESS = 15, /* pixels either way */
    SLUGGISHNESS = 5,  /* it closes this fraction of the gap each frame */
    READING_FRAMES = 4 * SECOND,
};

const struct skill autoplay_skill = {
    .reaction = 18, .settling = 17, .sluggishness = 4, .unsteadiness = 10, .plans = true};

static void steady(struct autoplayer *player)
{
    player->patience = random_between(&player->generator, LEAST_PATIENCE, MOST_PATIENCE);
    player->error.x = (int16_t)random_between(&player->generator, -UNSTEADINESS, UNSTEADINESS);
    player->error.y = (int16_t)random_between(&player->generator, -UNSTEADINESS, UNSTEADINESS);
}

static int16_t approach(int32_t from, int32_t to)
{
    return (int16_t)(from + (to - from) / SLUGGISHNESS);
}

static void hunt(struct autoplayer *player, const struct gallery *gallery, struct seat *seat)
{
    if (!target_is_up(gallery)) {
        steady(player);
        return;
    }
    if (gallery->phase == PHASE_GROWING && gallery->phase_frames < REACTION_FRAMES)
        return;
    struct place target = place_of(gallery->target.at);
    seat->x = approach(seat->x, target.x + player->error.x);
    seat->y = approach(seat->y, target.y + player->error.y);
    if (--player->patience <= 0) {
        seat->actions = ACTION_CLICK;
        steady(player);
    }
}

void autoplay(struct autoplayer *player, const struct gallery *gallery, struct seat *seat)
{
    if (gallery->scene == SCENE_ENDLESS) {
        marksman_play(&player->marksman, &autoplay_skill, &player->generator, gallery, seat);
        return;
    }
    seat->actions = 0;
    if (gallery->scene == SCENE_RANGE)
        hunt(player, gallery, seat);
    else if (gallery->scene_frames == (gallery->scene == SCENE_TITLE ? SECOND : READING_FRAMES))
        seat->actions = ACTION_FIRE;
}
