#include "endless.h"

#include "dosbake/random.h"

enum { ALL_FOUND = (1 << PROPS_A_STAGE) - 1 };

void scenery_hide_prize(struct gallery *gallery)
{
    gallery->endless.scenery.hiding =
        (uint8_t)random_between(&gallery->generator, 0, PROPS_A_STAGE - 1);
}

void scenery_step(struct scenery *scenery)
{
    if (scenery->stirred != NOBODY && ++scenery->age == STIR_FRAMES)
        scenery->stirred = NOBODY;
}

static uint8_t prop_at(const struct stage *stage, struct place shot)
{
    for (uint8_t i = 0; i < PROPS_A_STAGE; i++) {
        const struct prop *prop = &stage->props[i];
        if (magnitude(shot.x - prop->at.x) <= prop->reach.x &&
            magnitude(shot.y - prop->at.y) <= prop->reach.y)
            return i;
    }
    return NOBODY;
}

/* A heart is of no use to a player who has lost none. */
static uint8_t hidden_kind(const struct endless *endless)
{
    uint8_t kind = is_boss_wave(endless) ? stage_of(endless)->boss.hides : wave_of(endless)->hides;
    return kind == KIND_HEART && endless->lives == MOST_LIVES ? KIND_COIN : kind;
}

/* A prop always moves, but one that has nothing left to give is a miss. */
bool scenery_take_shot(struct gallery *gallery, struct place shot)
{
    struct endless *endless = &gallery->endless;
    struct scenery *scenery = &endless->scenery;
    const struct stage *stage = stage_of(endless);
    uint8_t prop = prop_at(stage, shot);
    if (prop == NOBODY)
        return false;
    bool is_new = !(scenery->found >> prop & 1);
    scenery->found |= (uint8_t)(1 << prop);
    scenery->stirred = prop;
    scenery->age = 0;
    cue(endless, CUE_STIRRED);
    if (is_new)
        gallery->shot.points =
            pay(gallery, scenery->found == ALL_FOUND ? EXPLORER_POINTS : PROP_POINTS);
    if (prop != scenery->hiding)
        return is_new;
    if (figure_add(gallery, hidden_kind(endless), stage->props[prop].at, PATH_BOUNCE,
                   PRIZE_SPEED)) {
        scenery->hiding = NOBODY;
        cue(endless, CUE_REVEALED);
    }
    return true;
}
