/* Loads the game's data. The pak is the one file that holds all of that data, and the runtime
 * checks it before `init`. A part is one item in the pak, such as a sprite bank or a sound. Name
 * a part by its PAK_ id, from the generated pak.h. */
#ifndef DOSBAKE_PAK_H
#define DOSBAKE_PAK_H

#include "dosbake/memory.h"

/* Only for the runtime: where a part is in memory. The kind is 0 if the part is not loaded. */
struct pak_slot {
    uint32_t kind;
    struct far_region region;
};

/* Tells the runtime which pak the game was built for. A game only writes `.pak = GAME_PAK` in
 * its `game`, after including the generated pak.h. */
enum { MUSIC_KIND_COUNT = 4 };
struct pak_identity {
    uint32_t ids;
    uint32_t layouts;
    uint32_t part_count;
    struct pak_slot *slots;
    uint32_t mixer_rate;
    const struct music_kind *music[MUSIC_KIND_COUNT]; /* only these players are linked */
};
extern const struct music_kind dosbake_songs, dosbake_logs, dosbake_modules, dosbake_streams;

/* The make rules define this from MIXER_RATE. */
#ifndef GAME_MIXER_RATE
#define GAME_MIXER_RATE 11111
#endif

/* clang-format off */
#define GAME_PAK {                                                                                 \
    PAK_IDS_HASH, PAK_LAYOUTS_HASH, PAK_PART_COUNT, (struct pak_slot[PAK_PART_COUNT]){{0}},        \
    GAME_MIXER_RATE,                                                                               \
    {PAK_HOLDS_SONGS ? &dosbake_songs : 0, PAK_HOLDS_LOGS ? &dosbake_logs : 0,                     \
     PAK_HOLDS_MODULES ? &dosbake_modules : 0, PAK_HOLDS_STREAMS ? &dosbake_streams : 0}}
/* clang-format on */

/* Loads a part into the arena (see memory.h), unless it is loaded already. Call this from `init`
 * or `update`. A sprite, font, sound or song can then be used by its id, until `far_release`
 * frees it. To read a data file or a table, pass the result to `far_region_read`. For a streamed
 * sound, only the header is loaded. */
struct far_region pak_load(uint16_t part);

/* `pak_load` for each of a list of parts. */
#define PAK_LOAD_ALL(...)                                                                          \
    pak_load_all((const uint16_t[]){__VA_ARGS__},                                                  \
                 sizeof((const uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t))
void pak_load_all(const uint16_t *parts, uint32_t count);

/* A part's size in bytes, loaded or not. It reads the disk. */
uint32_t pak_size(uint16_t part);

/* Reads a piece of a file in STREAM_FILES from the disk. Such a file need not be loaded, so it
 * may be larger than the arena. */
void pak_read(void *to, uint16_t part, uint32_t offset, uint16_t count);

#endif
