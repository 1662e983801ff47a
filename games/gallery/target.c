#include "simulation.h"

#include "dosbake/numbers.h"
#include "dosbake/random.h"

enum { MIDDLE_X = (RANGE_LEFT + RANGE_RIGHT) / 2, MIDDLE_Y = (RANGE_TOP + RANGE_BOTTOM) / 2 };

static int32_t either_way(int32_t speed, uint32_t *generator)
{
    return random_between(generator, 0, 1) ? speed : -speed;
}

/* Mostly across, since the range is wide and low. */
static void pick_heading(struct target *target, uint32_t *generator)
{
    static const struct {
        uint8_t x;
        uint8_t y;
    } sixteenths[] = {{16, 3}, {15, 6}, {13, 9}, {11, 11}};
    int32_t speed = target->speed;
    int32_t pick = random_between(generator, 0, sizeof sixteenths / sizeof sixteenths[0] - 1);
    target->velocity.x = either_way(speed * sixteenths[pick].x / 16, generator);
    target->velocity.y = either_way(speed * sixteenths[pick].y / 16, generator);
}

void target_launch(struct target *target, struct place at, uint8_t path, uint16_t speed,
                   uint32_t *generator)
{
    int32_t x = clamp(at.x, RANGE_LEFT, RANGE_RIGHT);
    int32_t y = clamp(at.y, RANGE_TOP, RANGE_BOTTOM);
    int32_t rest_y = y + (y < MIDDLE_Y ? BOB_HEIGHT : -BOB_HEIGHT);
    *target = (struct target){.at = {x * SUBPIXELS, y * SUBPIXELS},
                              .velocity.x = x < MIDDLE_X ? speed : -speed,
                              .velocity.y = path == PATH_TOSS ? -TOSS_SPEED : 0,
                              .rest_y = rest_y * SUBPIXELS,
                              .speed = speed,
                              .path = path,
                              .size = 1};
    if (path == PATH_BOUNCE)
        pick_heading(target, generator);
}

void target_place(struct target *target, uint8_t rule, int32_t aim_x, uint32_t *generator)
{
    struct place at;
    do
        at.x = (int16_t)random_between(generator, RANGE_LEFT, RANGE_RIGHT);
    while (at.x > aim_x - LEAST_START_DISTANCE && at.x < aim_x + LEAST_START_DISTANCE);
    at.y = (int16_t)random_between(generator, RANGE_TOP, RANGE_BOTTOM);
    target_launch(target, at, round_rules[rule].path, round_rules[rule].speed, generator);
}

/* Moves along one axis, and turns back at its ends. Returns whether it met the far one. */
static bool travel(int32_t *at, int32_t *velocity, int32_t least, int32_t most)
{
    *at += *velocity;
    bool far_end = *at > most * SUBPIXELS;
    if (far_end || *at < least * SUBPIXELS) {
        *at = (far_end ? most : least) * SUBPIXELS;
        *velocity = -*velocity;
    }
    return far_end;
}

/* Clockwise. The second step uses the place after the first, or the circle would be a spiral. */
static void steer_round(struct target *target)
{
    struct vector *velocity = &target->velocity;
    velocity->x =
        (MIDDLE_Y * SUBPIXELS - target->at.y) * 2 * target->speed / (CIRCLE_RADIUS * SUBPIXELS);
    velocity->y = (target->at.x + velocity->x - MIDDLE_X * SUBPIXELS) / 2 * target->speed /
                  (CIRCLE_RADIUS * SUBPIXELS);
}

/* Returns whether the target moves in this frame. */
static bool steer(struct target *target, uint8_t path, uint32_t *generator)
{
    if (path == PATH_BOB)
        target->velocity.y += (target->rest_y - target->at.y) / SPRING_SOFTNESS;
    if (path == PATH_HOP)
        target->velocity.y += HOP_GRAVITY;
    if (path == PATH_TOSS)
        target->velocity.y += TOSS_GRAVITY;
    if (path == PATH_CIRCLE)
        steer_round(target);
    if ((path == PATH_DART || path == PATH_ZIGZAG) && --target->turn_in <= 0) {
        pick_heading(target, generator);
        target->turn_in = path == PATH_DART
                              ? DART_FRAMES + DART_REST_FRAMES
                              : random_between(generator, ZIGZAG_LEAST_FRAMES, ZIGZAG_MOST_FRAMES);
    }
    return path != PATH_DART || target->turn_in > DART_REST_FRAMES;
}

void target_move(struct target *target, uint32_t *generator)
{
    uint8_t path = target->path;
    if (!steer(target, path, generator))
        return;
    travel(&target->at.x, &target->velocity.x, RANGE_LEFT, RANGE_RIGHT);
    if (travel(&target->at.y, &target->velocity.y, RANGE_TOP, RANGE_BOTTOM) && path == PATH_HOP)
        target->velocity.y = -random_between(generator, HOP_LEAST_SPEED, HOP_MOST_SPEED);
}

bool in_circle(struct place centre, int32_t radius, int32_t size, struct place point)
{
    int32_t across = (point.x - centre.x) * PIXEL_WIDTH * TARGET_SIZES;
    int32_t down = (point.y - centre.y) * PIXEL_HEIGHT * TARGET_SIZES;
    int32_t reach = radius * PIXEL_WIDTH * size;
    return across * across + down * down <= reach * reach;
}

enum shot_result target_test(const struct target *target, int32_t radius, int32_t bullseye,
                             struct place shot)
{
    struct place centre = place_of(target->at);
    if (!in_circle(centre, radius, target->size, shot))
        return SHOT_WIDE;
    return bullseye && in_circle(centre, bullseye, target->size, shot) ? SHOT_IN_BULLSEYE
                                                                       : SHOT_ON_TARGET;
}
