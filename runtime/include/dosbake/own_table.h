/* Loads data that a player has made, such as a map, with no rebuild of the game. The player writes
 * a layout spec that has one table. rsc compiles the spec into a blob, which is a .bin file, and
 * the player names that file on the game's command line. The runtime reads the blob before `init`.
 * It stops with a message if the blob is missing, is damaged, was made from other types, or fails
 * the game's own check.
 *
 *     static struct level own_level;
 *     static const struct own_table own_table = {
 *         .option = "--level", .noun = "level", .name = "own_level", .rows = &own_level,
 *         .size = sizeof own_level, .layout = SAMPLE_LAYOUT_HASH, .fault = level_fault};
 *     const struct game game = {..., .own_table = &own_table};
 *
 * A recording includes the table, so it plays without the file. Players can meet in a network match
 * only if they all have the same table, or all have none. */
#ifndef DOSBAKE_OWN_TABLE_H
#define DOSBAKE_OWN_TABLE_H

#include <stdbool.h>
#include <stdint.h>

struct own_table {
    const char *option; /* the command-line option, with its dashes; --table always works too */
    const char *noun;   /* what messages call the table */
    const char *name;   /* the table's name in the player's spec */
    void *rows;         /* where the runtime puts the table */
    uint16_t size;      /* the size of the whole table, in bytes */
    uint32_t layout;    /* the layout hash of a sample spec that has this table and no other */

    /* Leave this out until you change the table's types. Then raise it to 2, and add this to the
     * sample's tables, so that your older releases can tell players that a file is too new:
     *
     *     format_version: {type: u8, rows: [2]} */
    uint8_t version;

    /* One of the game's options (see option.h) that the table overrides, such as its choice of map;
     * or NULL. The network's lobby hides that option while the table is loaded. */
    const struct game_option *replaces;

    /* Checks the table in `rows`, which may hold any bytes at all. Returns the reason why it cannot
     * be played, or NULL if it can. `mode` is the mode that `init` will get. */
    const char *(*fault)(int32_t mode);
};

/* Whether the player gave a table, which is then in `rows`. A game with `own_table` must call this
 * function, because that call links the code that reads the table. */
bool own_table_is_loaded(void);

#endif
