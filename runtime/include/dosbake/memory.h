/* Far memory, for whatever does not fit in the 64 KB that a C pointer can reach on DOS. It all
 * comes from one pool, called the arena. A game allocates from the arena in order, and frees
 * back to a mark.
 *
 * The arena has the same size on every platform, and the Linux build checks every access. So a
 * game that runs on Linux also fits on DOS. */
#ifndef DOSBAKE_MEMORY_H
#define DOSBAKE_MEMORY_H

#include <stdint.h>

enum { PARAGRAPH = 16, FAR_BLOCK_LIMIT = 0xFFF0 };

/* FAR_ARENA_SIZE is the arena's size in bytes, which is what the DOS program leaves of the
 * Makefile's MEMORY. It is not a constant expression, and it changes whenever the code does. */
#define FAR_ARENA_SIZE (dosbake_arena_paragraphs * PARAGRAPH)
extern const uint16_t dosbake_arena_paragraphs;

/* Up to FAR_BLOCK_LIMIT bytes of the arena, which 16-bit offsets can reach. A paragraph is an
 * address in units of 16 bytes. */
struct far_block {
    uint16_t paragraph;
    uint16_t size;
};

/* Any amount of the arena. Read it with `far_region_read`, or take blocks of it with
 * `far_window`. */
struct far_region {
    uint16_t paragraph;
    uint32_t size;
};

/* Takes memory from the arena, without clearing it. If there is too little, the game ends with a
 * message. */
struct far_region far_allocate(uint32_t size);

/* `far_release` frees all that was allocated or loaded since the mark, and stops any sound that
 * plays from it. */
struct far_mark {
    uint16_t paragraph;
};
struct far_mark far_mark(void);
void far_release(struct far_mark mark);

/* Returns a block of the region that starts near `offset`. The region's byte `offset` is at
 * `offset % PARAGRAPH` in that block. */
struct far_block far_window(struct far_region region, uint32_t offset);

void far_read(void *to, struct far_block from, uint16_t offset, uint16_t count);
void far_write(struct far_block to, uint16_t offset, const void *from, uint16_t count);

/* `far_read` at any offset of a region, of up to FAR_BLOCK_LIMIT - PARAGRAPH bytes. */
void far_region_read(void *to, struct far_region from, uint32_t offset, uint16_t count);

#endif
