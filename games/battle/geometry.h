/* Angles and distances in whole numbers. An angle is 65,536ths of a turn, clockwise from north,
 * which is up the screen. */
#ifndef BATTLE_GEOMETRY_H
#define BATTLE_GEOMETRY_H

#include "battle/rules.h"
#include "dosbake/numbers.h"

#include <stdbool.h>
#include <stdint.h>

enum { FULL_TURN = 2 * HALF_TURN };

/* From one angle to another, the short way: positive is clockwise. */
ALWAYS_INLINE int32_t turn_between(int32_t from, int32_t to)
{
    return (int16_t)(to - from);
}

ALWAYS_INLINE struct place place_at(int32_t x, int32_t y)
{
    return (struct place){(int16_t)x, (int16_t)y};
}

ALWAYS_INLINE struct place place_of(struct vector at)
{
    return place_at(at.x / SUBPIXELS, at.y / SUBPIXELS);
}

ALWAYS_INLINE struct vector vector_of(struct place place)
{
    return (struct vector){place.x * SUBPIXELS, place.y * SUBPIXELS};
}

/* Whether two places are at most `reach` apart on both axes. */
ALWAYS_INLINE bool is_near(struct place from, struct place to, int32_t reach)
{
    return (uint32_t)(to.x - from.x + reach) <= 2 * (uint32_t)reach &&
           (uint32_t)(to.y - from.y + reach) <= 2 * (uint32_t)reach;
}

ALWAYS_INLINE bool is_within(const struct waters *waters, struct place place)
{
    return place.x >= waters->left && place.x < waters->right && place.y >= waters->top &&
           place.y < waters->bottom;
}

/* The square of the distance, which is enough to compare. */
ALWAYS_INLINE int32_t square_between(struct place from, struct place to)
{
    return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}

/* SINE_UNIT long. */
struct place direction_of(int32_t angle);

/* `distance` from `from`, along a direction. */
struct place step_along(struct place from, struct place direction, int32_t distance);

/* Right to a pixel, and to half a degree. */
int32_t distance_between(struct place from, struct place to);
uint16_t bearing_between(struct place from, struct place to);

/* A place as seen from another that faces along `forward`, in subpixels. */
struct offset {
    int32_t ahead;
    int32_t to_starboard;
};
struct offset offset_from(struct place from, struct place forward, struct place to);

#endif
