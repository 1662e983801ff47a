/* Saves a player's progress. A game has numbered slots, and each slot holds one struct in a file of
 * its own. Declare the struct in a layout spec, with `saved: true`. The file names every value, so
 * it still opens after the struct has changed. See docs/how-to/save-a-game.md.
 *
 * Call these functions from `init` or `update`. A recording includes the slots as they were when it
 * began, so it plays the same for anyone. Under --replay, --resume, --autoplay and --headless, the
 * player's files are neither read nor changed, and whatever the game stores lasts only until the
 * program ends. `make watch` reads the player's files, but never changes them. */
#ifndef DOSBAKE_SAVE_H
#define DOSBAKE_SAVE_H

#include <stdbool.h>
#include <stdint.h>

enum { SAVE_SLOT_LIMIT = 10 };

/* The tables that rsc makes for a saved struct. For slots 0 to 2 of a `struct progress`, a game
 * only writes `.saves = GAME_SAVES(progress, 3)` in its `game`. Each slot takes the struct's size
 * from the arena, which is the memory for the game's data (see memory.h). */
struct saves {
    const void *defaults;
    const char *const *names;
    const void *shape;
    uint32_t slots;
};
#define GAME_SAVES(type, slots)                                                                    \
    &(const struct saves)                                                                          \
    {                                                                                              \
        &type##_default, type##_save_names, type##_save_shape, slots                               \
    }

/* Copies a slot into your struct, whose size is `size`. If the slot is empty, or its file cannot be
 * used, this gives the struct's default values and returns false. */
bool save_load(uint32_t slot, void *to, uint32_t size);

/* Each of these replaces the slot's file in one step, so the file is never half written. If the
 * disk fails, the runtime tells the player, and the change lasts until the program ends. The game
 * is not told, so that it plays the same on any disk. */
void save_store(uint32_t slot, const void *from, uint32_t size);
void save_erase(uint32_t slot);

#endif
