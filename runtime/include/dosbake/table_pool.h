/* Objects in fixed slots, in a `kind: table` pool from a layout spec (docs/pools.md). An item's
 * first word is its flag: 0 while the slot is free, and any positive number while it is in use.
 *
 *     TABLE_POOL_CLEAR(&state.aliens);
 *     struct alien *born = TABLE_POOL_NEW(&state.aliens);
 *     TABLE_POOL_EACH(&state.aliens, alien) {
 *         if (alien->energy == 0)
 *             TABLE_POOL_FREE(&state.aliens, alien);
 *     }
 *
 * A pool holds no pointers, so it can be copied, saved or hashed. Each macro takes the pool's
 * address, which it may evaluate more than once, and gives pointers to its own item type: const
 * ones for a const pool. */
#ifndef DOSBAKE_TABLE_POOL_H
#define DOSBAKE_TABLE_POOL_H

#include "dosbake/pool_items.h"

enum { TABLE_POOL_IN_USE = 1, TABLE_POOL_END = -2 };

/* Zeroes every item and writes the end marker. Only assembly needs the marker: to these macros, a
 * zeroed pool is empty too. */
#define TABLE_POOL_CLEAR(pool)                                                                     \
    (pool_zero((pool)->items, sizeof((pool)->items)), (void)((pool)->end = TABLE_POOL_END))

/* The first free item, zeroed but for a flag of TABLE_POOL_IN_USE; or NULL if the pool is full. */
#define TABLE_POOL_NEW(pool) POOL_ITEM(pool, table_pool_new(TABLE_POOL_ITEMS(pool)))

/* Clears the item's flag, and leaves the rest. The slot is available at once. */
#define TABLE_POOL_FREE(pool, item)                                                                \
    pool_zero(&(pool)->items[(item) - (pool)->items], sizeof((pool)->end))

/* A loop over the items in use, in slot order, which declares `item`. Its body may free any item,
 * and may add items, which it comes to if their slots are later. */
#define TABLE_POOL_EACH(pool, item)                                                                \
    for (POOL_POINTER(pool) item = TABLE_POOL_AFTER(pool, POOL_NONE); item;                        \
         item = TABLE_POOL_AFTER(pool, TABLE_POOL_LINK(pool, item)))

/* The number of items in use. */
#define TABLE_POOL_COUNT(pool) table_pool_count(TABLE_POOL_ITEMS(pool))

/* Returns the item's link, a u16 that another object can store in place of a pointer. A link is
 * never POOL_NONE, so a zeroed field links to nothing. */
#define TABLE_POOL_LINK(pool, item) POOL_LINK(pool, item)

/* Returns the item that a link refers to, or NULL if its slot is free. Once the slot is reused,
 * an old link finds the new item. */
#define TABLE_POOL_AT(pool, link) POOL_ITEM(pool, table_pool_if_used(TABLE_POOL_ITEMS(pool), link))

/* The rest serves the macros above. Naming `end` keeps any other kind of pool from compiling. */
#define TABLE_POOL_ITEMS(pool)                                                                     \
    ((void)(pool)->end, (pool)->items), sizeof((pool)->items[0]), POOL_CAPACITY(pool)
#define TABLE_POOL_AFTER(pool, link) POOL_ITEM(pool, table_pool_next(TABLE_POOL_ITEMS(pool), link))

uint16_t table_pool_new(void *items, size_t item_size, uint16_t capacity);
uint16_t table_pool_count(const void *items, size_t item_size, uint16_t capacity);
uint16_t table_pool_next(const void *items, size_t item_size, uint16_t capacity, uint16_t link);
uint16_t table_pool_if_used(const void *items, size_t item_size, uint16_t capacity, uint16_t link);

#endif
