/* Objects in order of allocation, in a `kind: list` pool from a layout spec (docs/pools.md).
 *
 *     struct object *shot = LIST_POOL_NEW(&state.objects);
 *     LIST_POOL_EACH(&state.objects, object) {
 *         if (!move(object))
 *             LIST_POOL_FREE(&state.objects, object);
 *     }
 *     LIST_POOL_RECYCLE(&state.objects);      once a frame
 *
 * A zeroed pool is empty, and `count` is the number of items in use. It holds no pointers, so it
 * can be copied, saved or hashed. Each macro takes the pool's address, which it may evaluate more
 * than once, and gives pointers to its own item type: const ones for a const pool. */
#ifndef DOSBAKE_LIST_POOL_H
#define DOSBAKE_LIST_POOL_H

#include "dosbake/pool_items.h"

/* A zeroed item at the end of the list, or NULL if the pool is full. */
#define LIST_POOL_NEW(pool) POOL_ITEM(pool, list_pool_new(LIST_POOL_WORDS(pool), POOL_ITEMS(pool)))

/* Walks pass over the item from now on, but it keeps its bytes and its slot until the next
 * LIST_POOL_RECYCLE. Freeing it again before then does nothing. */
#define LIST_POOL_FREE(pool, item)                                                                 \
    list_pool_free(LIST_POOL_WORDS(pool), POOL_CAPACITY(pool), LIST_POOL_LINK(pool, item))

/* Makes the freed items' slots available. Call it between walks. */
#define LIST_POOL_RECYCLE(pool) list_pool_recycle(LIST_POOL_WORDS(pool), POOL_CAPACITY(pool))

/* A loop from the oldest item to the newest, which declares `item`. Its body may free any item,
 * and may add items, which it then comes to. */
#define LIST_POOL_EACH(pool, item)                                                                 \
    for (POOL_POINTER(pool) item = LIST_POOL_FIRST(pool); item; item = LIST_POOL_NEXT(pool, item))

/* These give an item in use, or NULL. `item` itself may have been freed in this frame. */
#define LIST_POOL_FIRST(pool) LIST_POOL_STEP(pool, list_pool_next, POOL_NONE)
#define LIST_POOL_LAST(pool) LIST_POOL_STEP(pool, list_pool_previous, POOL_NONE)
#define LIST_POOL_NEXT(pool, item) LIST_POOL_STEP(pool, list_pool_next, LIST_POOL_LINK(pool, item))
#define LIST_POOL_PREVIOUS(pool, item)                                                             \
    LIST_POOL_STEP(pool, list_pool_previous, LIST_POOL_LINK(pool, item))

/* Returns the item's link, a u16 that another object can store in place of a pointer. A link is
 * never POOL_NONE, so a zeroed field links to nothing. */
#define LIST_POOL_LINK(pool, item) POOL_LINK(pool, item)

/* Returns the item that a link refers to, or NULL if its slot is free. Once the slot is reused,
 * an old link finds the new item. */
#define LIST_POOL_AT(pool, link) LIST_POOL_STEP(pool, list_pool_if_used, link)

/* The rest serves the macros above. Everything before a pool's items is 16-bit words. */
#define LIST_POOL_WORDS(pool) ((__typeof__(&(pool)->high_water))(pool))
#define LIST_POOL_STEP(pool, step, link)                                                           \
    POOL_ITEM(pool, step(LIST_POOL_WORDS(pool), POOL_CAPACITY(pool), link))

uint16_t list_pool_new(uint16_t *words, void *items, size_t item_size, uint16_t capacity);
void list_pool_free(uint16_t *words, uint16_t capacity, uint16_t link);
void list_pool_recycle(uint16_t *words, uint16_t capacity);
uint16_t list_pool_previous(const uint16_t *words, uint16_t capacity, uint16_t link);
uint16_t list_pool_if_used(const uint16_t *words, uint16_t capacity, uint16_t link);

enum { LIST_POOL_HEAD_WORDS = 6, LIST_POOL_FREED = 0x8000 /* in `previous` */ };

ALWAYS_INLINE uint16_t list_pool_next(const uint16_t *words, uint16_t capacity, uint16_t link)
{
    const uint16_t *next = words + LIST_POOL_HEAD_WORDS - 1;
    link = link == POOL_NONE ? words[0] : next[link];
    while (link != POOL_NONE && next[capacity + link] & LIST_POOL_FREED)
        link = next[link];
    return link;
}

#endif
