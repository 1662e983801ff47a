/* A game's own options, such as a map or a level, each with a few named values:
 *
 *     enum { OPTION_MAP };
 *     static const struct game_option options[] = {
 *         [OPTION_MAP] = {"map", "Map", (const char *const[]){"Fields", "Alps", 0}, true}, {0}};
 *     const struct game game = {..., .options = options};
 *
 * The player's settings file remembers them, and a recording holds those that it was made with, so
 * `update` may depend on them. Under --replay, --autoplay and --headless, the remembered values are
 * neither read nor changed. `--option map=alps` sets one for a single run. */
#ifndef DOSBAKE_OPTION_H
#define DOSBAKE_OPTION_H

#include <stdbool.h>
#include <stdint.h>

enum { OPTION_LIMIT = 8 };

/* A table of these ends with one that is zeroed. A value has up to five words. A name or a value
 * has at most 32 characters, and no #. */
struct game_option {
    const char *name;          /* one word, for files and the command line */
    const char *label;         /* for the player */
    const char *const *values; /* for both; the first is the default, and the list ends with NULL */

    /* In a network match, the host's value of a shared option holds for all, from `start_match` on.
     * Any other option is personal: it differs between the players, so a match's state must not
     * depend on it, and the player can change it in the controls panel at any time. */
    bool is_shared;

    /* The way for a personal option to reach a match's state: while its value is not the first,
     * this action is held in the player's `seat.actions`. It is never in `seat.pressed`, and
     * autoplay does not get it. Give it no key in the key spec. 0 for none. */
    uint32_t action;
};

/* `option` is an index into `game.options`, and a value is an index into its `values`. */
uint8_t option_get(int32_t option);
const char *option_text(int32_t option);

/* For a game's menu: call these from `update`. A step goes round the values, and may be negative.
 */
void option_set(int32_t option, uint8_t value);
void option_step(int32_t option, int32_t step);

#endif
