/* The built-in maps, and what any map must be. */
#include "simulation.h"

const struct map *atlas_map(uint8_t number)
{
    return number < FIRST_MISSION ? &maps[number] : &missions[number - FIRST_MISSION];
}

const char *map_fault(const struct map *map)
{
    return map->airfields[0].x ? NULL : "the player has no airfield";
}
