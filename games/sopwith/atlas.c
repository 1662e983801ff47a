/* The built-in maps. */
#include "simulation.h"

const struct map *atlas_map(uint8_t number)
{
    return number < FIRST_MISSION ? &maps[number] : &missions[number - FIRST_MISSION];
}
