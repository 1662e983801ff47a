/* A player's own data, such as a map, with no rebuild of the game. The player writes a layout spec
 * that has one table, makes it into a blob (a .bin file) with rsc, and names the blob on the
 * command line. The runtime reads it before `init`, and refuses one that is missing, damaged, made
 * from other types, or found at fault by the game.
 *
 *     static struct level own_level;
 *     static const struct own_table own_table = {
 *         .option = "--level", .noun = "level", .name = "own_level", .rows = &own_level,
 *         .size = sizeof own_level, .layout = SAMPLE_LAYOUT_HASH, .fault = level_fault};
 *     const struct game game = {..., .own_table = &own_table};
 *
 * A recording carries the table, so it plays without the file. Players meet in a network match only
 * if they all have the same table, or none. */
#ifndef DOSBAKE_OWN_TABLE_H
#define DOSBAKE_OWN_TABLE_H

#include <stdbool.h>
#include <stdint.h>

struct own_table {
    const char *option; /* with its dashes; --table works too, in every such game */
    const char *noun;   /* what messages call it */
    const char *name;   /* the table's, in the player's spec */
    void *rows;         /* where it is put */
    uint16_t size;      /* of all its rows */
    uint32_t layout;    /* the layout hash of a sample spec that has this table and no other */

    /* An option (see option.h) that means nothing while the table is loaded, and which the
     * network's lobby then leaves out; or NULL. */
    const struct game_option *replaces;

    /* Says why `rows`, which may hold any bytes, can't be played; or returns NULL. `mode` is what
     * `init` will get. */
    const char *(*fault)(int32_t mode);
};

/* Whether this run has the player's table in `rows`. */
bool own_table_is_loaded(void);

#endif
