/* Options that a player can choose, such as a map or a level. Each has a few named values:
 *
 *     enum { OPTION_MAP };
 *     static const struct game_option options[] = {
 *         [OPTION_MAP] = {"map", "Map", (const char *const[]){"Fields", "Alps", 0}, true}, {0}};
 *     const struct game game = {..., .options = options};
 *
 * The player's settings file remembers the choices. A recording includes the choices that it was
 * made with, so `update` may depend on them. Under --replay, --autoplay and --headless, the
 * remembered choices are neither read nor changed. On the command line, `--option map=alps` sets an
 * option for a single run. */
#ifndef DOSBAKE_OPTION_H
#define DOSBAKE_OPTION_H

#include <stdbool.h>
#include <stdint.h>

enum { OPTION_LIMIT = 8 };

/* A game has up to OPTION_LIMIT options, in a table that ends with a zeroed entry. A value has up
 * to five words. A name or a value has at most 32 characters, and no #. */
struct game_option {
    const char *name;          /* one word, for files and the command line */
    const char *label;         /* the name that the player sees */
    const char *const *values; /* ending with NULL; the first value is the default */

    /* In a network match, every player gets the host's value of a shared option, from `start_match`
     * on. An option that is not shared is personal, and the player can change it under Controls in
     * the pause menu. A personal option may differ between the players, so a match's state must not
     * depend on it. */
    bool is_shared;

    /* Lets a personal option affect a match, by sending it with the player's input. While the
     * option is not at its first value, this action is held in that player's `seat.actions` (see
     * game.h). The action is never in `seat.pressed`, and autoplay does not get it. Declare the
     * action in the key spec, with no key. Use 0 for no action. */
    uint32_t action;
};

/* The option's present value, as an index into its `values` or as text. `option` is an index into
 * `game.options`. */
uint8_t option_get(int32_t option);
const char *option_text(int32_t option);

/* These change an option and remember the choice. Call them from `update`, in your own menu.
 * `option_step` moves forwards or backwards by `step` values, and wraps round at the ends. */
void option_set(int32_t option, uint8_t value);
void option_step(int32_t option, int32_t step);

#endif
