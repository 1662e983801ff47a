/* Binary data with an explicit byte order: views, a growing buffer, and field access. */
#ifndef TOOLS_BYTES_H
#define TOOLS_BYTES_H

#include "common/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { DOS_END_OF_FILE = 0x1A }; /* Ctrl-Z, with which DOS programs end or pad a file */

/* Bytes that someone else owns. */
struct bytes {
    const uint8_t *data;
    size_t size;
};

/* Zeroed but for its arena, it is empty. Growth may move `data`, so back-patch by offset. */
struct buffer {
    struct arena *arena;
    uint8_t *data;
    size_t size;
    size_t capacity;
};

/* Appends `size` zeros, and returns their address. */
uint8_t *buffer_grow(struct buffer *buffer, size_t size) __attribute__((returns_nonnull));
void buffer_append(struct buffer *buffer, const void *data, size_t size);
void buffer_byte(struct buffer *buffer, uint8_t value);

/* Appends the text, and leaves a NUL after it that `size` does not count. */
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* A stream that appends to the buffer, which is whole once the stream is closed. Use it in place of
 * open_memstream, which drops in silence what it has no memory for. */
FILE *buffer_stream(struct buffer *buffer);

/* A failure shows in the stream's error flag. */
void bytes_write(struct bytes bytes, FILE *stream);

/* Those from `offset` on, which past their end are none. */
static inline struct bytes bytes_from(struct bytes bytes, uint64_t offset)
{
    size_t skipped = offset < bytes.size ? (size_t)offset : bytes.size;
    return skipped ? (struct bytes){bytes.data + skipped, bytes.size - skipped} : bytes;
}

/* Moves `rest` past `size` bytes and returns them or, if it has fewer, stays and returns NULL. */
static inline const uint8_t *bytes_take(struct bytes *rest, size_t size)
{
    const uint8_t *taken = rest->data;
    if (size > rest->size)
        return NULL;
    *rest = (struct bytes){taken + size, rest->size - size};
    return taken;
}

bool bytes_start_with(struct bytes bytes, const char *start);

/* Whether they are printable ASCII, and then zeros: at least one, and nothing else. */
bool bytes_are_padded_text(struct bytes bytes);

/* An unsigned number of up to 8 bytes. */
uint64_t bytes_get_number(const uint8_t *at, size_t size, bool is_big_endian);
void bytes_put_number(uint8_t *at, size_t size, bool is_big_endian, uint64_t value);

/* The text that starts at `offset`, or NULL unless its NUL is among the bytes too. */
const char *bytes_text_at(struct bytes bytes, size_t offset);

static inline struct bytes buffer_bytes(const struct buffer *buffer)
{
    return (struct bytes){buffer->data, buffer->size};
}

static inline uint16_t get_le16(const uint8_t *at)
{
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline uint32_t get_le32(const uint8_t *at)
{
    return get_le16(at) | (uint32_t)get_le16(at + 2) << 16;
}

static inline uint16_t get_be16(const uint8_t *at)
{
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint32_t get_be32(const uint8_t *at)
{
    return (uint32_t)get_be16(at) << 16 | get_be16(at + 2);
}

static inline void put_le16(uint8_t *at, uint16_t value)
{
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static inline void put_le32(uint8_t *at, uint32_t value)
{
    put_le16(at, (uint16_t)value);
    put_le16(at + 2, (uint16_t)(value >> 16));
}

static inline void put_be16(uint8_t *at, uint16_t value)
{
    at[0] = (uint8_t)(value >> 8);
    at[1] = (uint8_t)value;
}

static inline void put_be32(uint8_t *at, uint32_t value)
{
    put_be16(at, (uint16_t)(value >> 16));
    put_be16(at + 2, (uint16_t)value);
}

#endif
