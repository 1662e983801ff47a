/* Minimum, maximum and the like, for which DOS has no library. */
#ifndef DOSBAKE_NUMBERS_H
#define DOSBAKE_NUMBERS_H

#include <stdint.h>

/* Marks a function that runs too often to pay for a call. DOS code is otherwise built for size. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE int32_t least(int32_t first, int32_t second)
{
    return first < second ? first : second;
}

ALWAYS_INLINE int32_t most(int32_t first, int32_t second)
{
    return first > second ? first : second;
}

ALWAYS_INLINE int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return most(low, least(value, high));
}

ALWAYS_INLINE int32_t magnitude(int32_t value)
{
    return value < 0 ? -value : value;
}

ALWAYS_INLINE int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

#endif
