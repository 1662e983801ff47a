/* Saved games: slots that each hold one struct of a layout spec, which has `saved: true`. A slot's
 * file names every value, so it still opens after the struct has changed. See
 * docs/how-to/save-a-game.md.
 *
 * Call these from `init` or `update`. A recording carries the slots that its run started with.
 * Under --replay, --resume, --autoplay and --headless, the player's files are neither read nor
 * changed, and what is stored lasts until the program ends. `make watch` only reads them. */
#ifndef DOSBAKE_SAVE_H
#define DOSBAKE_SAVE_H

#include <stdbool.h>
#include <stdint.h>

enum { SAVE_SLOT_LIMIT = 10 };

/* rsc's tables. In `game`, write `.saves = GAME_SAVES(progress, 3)` for slots 0 to 2 of a
 * `struct progress`. Each slot takes that struct's size of the arena. */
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

/* Returns false, and gives the struct's defaults, if the slot is empty or its file can't be used.
 * `size` is that of the struct. */
bool save_load(uint32_t slot, void *to, uint32_t size);

/* Each replaces the slot's file in one step. If the disk fails, the player is told, and the change
 * lasts until the program ends. The game is not told, so that it plays the same on any disk. */
void save_store(uint32_t slot, const void *from, uint32_t size);
void save_erase(uint32_t slot);

#endif
