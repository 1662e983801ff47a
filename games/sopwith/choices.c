/* What the player can choose before a game: the remembered options, and a map of their own. */
#include "presentation.h"

#include "sopwith/own-map.h"

/* The runtime reads the options' values before `init`, so the maps' names are listed at compile
 * time. The list ends at its first NULL. */
enum { MAP_NAME_LIMIT = 32 };
_Static_assert((int32_t)ATLAS_COUNT < MAP_NAME_LIMIT, "each map has a name in the option");
#define MISSION_NAME(n)                                                                            \
    ((n) < ATLAS_COUNT ? missions[((n)-MAPS_COUNT) % MISSIONS_COUNT].name : NULL)
#define NAME(n) ((n) < MAPS_COUNT ? maps[(n) % MAPS_COUNT].name : MISSION_NAME(n))
#define FOUR_NAMES(n) NAME(n), NAME((n) + 1), NAME((n) + 2), NAME((n) + 3)
#define SIXTEEN_NAMES(n)                                                                           \
    FOUR_NAMES(n), FOUR_NAMES((n) + 4), FOUR_NAMES((n) + 8), FOUR_NAMES((n) + 12)
static const char *const map_names[MAP_NAME_LIMIT] = {SIXTEEN_NAMES(0), SIXTEEN_NAMES(16)};

static const char *const levels[] = {"1", "2", "3", "4", "5", "6", NULL};
_Static_assert(sizeof levels / sizeof *levels == FASTEST_LEVEL + 2, "each level has a name");

const struct game_option game_options[] = {
    [OPTION_MAP] = {"map", "Map", map_names, .is_shared = true},
    [OPTION_LEVEL] = {"level", "Level", levels, .is_shared = true},
    [OPTION_MISSILES] = {"missiles", "Missiles", (const char *const[]){"Off", "On", NULL},
                         .is_shared = true},
    [OPTION_UP] = {"up", "Up and down follow the", (const char *const[]){"Plane", "Screen", NULL},
                   .action = ACTION_FOLLOW_SCREEN},
    {0},
};

static struct map players_map;

bool suits_network(const struct map *map)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (!map->airfields[seat].x)
            return false;
    return true;
}

static const char *own_map_fault(int32_t mode)
{
    if (mode == GAME_MODE_VERSUS && !suits_network(&players_map))
        return "a network match needs four airfields";
    return map_fault(&players_map);
}

/* A player's file is known by its layout hash, which any change to terrain.layout.yaml's types
 * changes. tests/formats keeps a file of each version, which must still open. */
const struct own_table own_map_table = {.option = "--map",
                                        .noun = "map",
                                        .name = "own_map",
                                        .replaces = &game_options[OPTION_MAP],
                                        .rows = &players_map,
                                        .size = sizeof players_map,
                                        .layout = OWN_MAP_LAYOUT_HASH,
                                        .fault = own_map_fault};

const struct map *players_own_map(void)
{
    return own_table_is_loaded() ? &players_map : NULL;
}

/* In a network match the options are the host's, and all have the same own map or none. */
void prepare_world(uint8_t mode)
{
    struct setup setup = {.mode = mode, .humans = (uint8_t)most(session.players, 1)};
    if (mode == GAME_MODE_CAMPAIGN) {
        setup.map = (uint8_t)(FIRST_MISSION + session.mission);
    } else {
        setup.map = option_get(OPTION_MAP);
        setup.level = option_get(OPTION_LEVEL);
        setup.missiles = option_get(OPTION_MISSILES);
    }
    if (players_own_map())
        setup.map = 0;
    world_start_on(&session.world, session.seed, setup,
                   players_own_map() ? &players_map : atlas_map(setup.map));
}
