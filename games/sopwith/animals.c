#include "simulation.h"

static void add_bird(struct world *world, struct motion motion, int32_t heading, bool will_leave)
{
    set_course(&motion, heading, BIRD_SPEED);
    struct object *bird = object_add(world, KIND_BIRD, motion, 0);
    if (bird)
        bird->variant = will_leave;
}

/* Each flock starts somewhere in its own share of the sky. */
static void add_flock(struct world *world, int32_t number)
{
    int32_t share = (WORLD_WIDTH - 2 * FLOCK_MARGIN) / FLOCK_COUNT;
    struct motion motion =
        motion_at(FLOCK_MARGIN + number * share + world_random(world, 0, share), FLOCK_HEIGHT);
    set_course(&motion, number % 2 * HEADING_WEST, FLOCK_SPEED);
    object_add(world, KIND_FLOCK, motion, 0);
    add_bird(world, motion, HEADING_DOWN, false);
}

void animals_add(struct world *world)
{
    for (int32_t i = 0; i < OX_LIMIT; i++) {
        int32_t x = map_of(world)->oxen[i];
        if (x)
            object_add(world, KIND_OX, motion_at(x, world->ground[x] + HALF_SIZE), 0)->frame =
                ART_THINGS_OX;
    }
    for (int32_t i = 0; i < FLOCK_COUNT; i++)
        add_flock(world, i);
}

void flock_move(struct object *flock)
{
    if (x_of(&flock->motion) <= FLOCK_MARGIN)
        set_course(&flock->motion, 0, FLOCK_SPEED);
    else if (x_of(&flock->motion) >= WORLD_WIDTH - FLOCK_MARGIN)
        set_course(&flock->motion, HEADING_WEST, FLOCK_SPEED);
    advance(&flock->motion, 1);
}

void bird_move(struct world *world, struct object *bird)
{
    struct motion *motion = &bird->motion;
    bool leaving = bird->variant && bird->age > SCATTERED_BIRD_MOVES;
    if (leaving)
        set_course(motion, HEADING_UP, BIRD_SPEED);
    else if (bird->age % BIRD_TURN_PERIOD == 0)
        set_course(motion, world_random(world, 0, HEADINGS - 1), BIRD_SPEED);
    struct motion next = *motion;
    advance(&next, 1);
    if (leaving && y_of(&next) > WORLD_HEIGHT) {
        object_remove(world, bird);
    } else if (leaving || (y_of(&next) < WORLD_HEIGHT &&
                           y_of(&next) > safe_height_at(world, x_of(&next)) + HALF_SIZE)) {
        *motion = next;
    } else {
        motion->dx = (int16_t)-motion->dx;
        motion->dy = (int16_t)-motion->dy;
    }
}

void animal_kill(struct world *world, struct object *animal, uint8_t culprit)
{
    score_loss(world, &animal->motion, culprit, world->pilots[culprit].team,
               animal->kind == KIND_OX ? OX_POINTS : BIRD_POINTS);
    if (animal->kind == KIND_OX) {
        animal->kind = KIND_RUIN;
        animal->frame = ART_THINGS_DEAD_OX;
        animal->age = SMOULDER_MOVES;
        return;
    }
    for (int32_t i = 0; animal->kind == KIND_FLOCK && i < FLOCK_BIRDS; i++)
        add_bird(world, animal->motion, i * HEADINGS / FLOCK_BIRDS, true);
    object_remove(world, animal);
}
