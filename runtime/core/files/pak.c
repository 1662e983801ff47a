#include "core/files/pak.h"

#include "core/base/crc32.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/base/memory.h"
#include "core/files/migration.h"
#include "core/files/part_types.h"
#include "core/files/unpack.h"
#include "formats/pak.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "payloads are read in place");
_Static_assert(PAK_CHUNK_SIZE == FAR_BLOCK_LIMIT, "a chunk fills one window");
_Static_assert(PAK_BLOCK_SIZE == READER_BUFFER, "a block is checked in the reader's buffer");

enum { NAME_SIZE = 64 };

/* An entry of the pak's directory, as today's format has it. */
struct entry {
    uint32_t kind;
    uint32_t version;
    uint32_t offset;
    uint32_t size;
    uint8_t codec;
    bool was_migrated;
};

static struct reader reader;
static struct pak_header header;
static bool busy;
static void (*loading_task)(void);

struct pak_slot *pak_slots;
uint32_t pak_slot_count;

_Noreturn static void refuse_damaged(const char *cause)
{
    fatal_in(reader.path, 0, "the pak is damaged: %s", cause);
}

_Noreturn static void refuse_foreign(const char *difference)
{
    fatal_in(reader.path, 0,
             "the pak was made for other %s, so it is of another game or build; use the one that "
             "was built with this program",
             difference);
}

/* Adds the file's bytes from the reader's place up to `end`. */
static uint32_t add_bytes(uint32_t checksum, uint32_t end)
{
    for (uint32_t left; (left = end - reader_offset(&reader)) != 0;) {
        uint16_t count = reader_fill(&reader);
        if (!count)
            refuse_damaged("it is truncated");
        if (count > left)
            count = (uint16_t)left;
        checksum = crc32_add(checksum, reader.at, count);
        reader.at += count;
    }
    return checksum;
}

/* Finds the next stream in the directory, from entry `*index` on. Returns its start, and how many
 * of its blocks need no reading: all but the last, which shows that the file is that long. The
 * directory is not checked yet, but any wrong answer spoils the checksum. */
static uint32_t find_blocks_to_skip(uint32_t *index, uint32_t from, uint32_t *count)
{
    struct pak_entry entry;
    reader_seek(&reader, PAK_HEADER_LEN + *index * PAK_ENTRY_LEN);
    while (++*index <= header.entry_count && reader_take(&reader, &entry, sizeof entry)) {
        uint32_t size = entry.size & PAK_SIZE_MASK;
        *count = (size - 1) / (uint32_t)PAK_BLOCK_DATA;
        if (entry.size >> PAK_CODEC_SHIFT == PAK_CODEC_BLOCKS && entry.offset >= from &&
            entry.offset < header.size && *count < (header.size - entry.offset) / PAK_BLOCK_SIZE)
            return entry.offset;
    }
    *count = 0;
    return header.size;
}

static void check_whole(void)
{
    if (!reader_take(&reader, &header, sizeof header) || header.magic != PAK_MAGIC)
        refuse_damaged(seldom("it does not start as a pak does"));
    if (header.version != PAK_VERSION)
        fatal_in(reader.path, 0,
                 "the pak is damaged, or has format version %u; this program "
                 "reads version %d",
                 header.version, PAK_VERSION);
    uint32_t checksum = crc32_add(0, &header.size, PAK_HEADER_LEN - PAK_HEADER_SIZE);
    for (uint32_t done = PAK_HEADER_LEN, index = 0, blocks; done < header.size;) {
        uint32_t end = find_blocks_to_skip(&index, done, &blocks);
        reader_seek(&reader, done);
        checksum = crc32_add_checked_blocks(add_bytes(checksum, end), PAK_BLOCK_SIZE, blocks);
        done = end + blocks * PAK_BLOCK_SIZE;
    }
    if (header.size < PAK_HEADER_LEN || reader_fill(&reader))
        refuse_damaged(seldom("it is longer than it should be"));
    if (checksum != header.checksum)
        refuse_damaged(seldom("its checksum does not match"));
}

static struct entry read_next_entry(void)
{
    struct pak_entry stored;
    if (!reader_take(&reader, &stored, sizeof stored))
        refuse_damaged(seldom("its directory is cut short"));
    uint32_t version = migrated_version(stored.kind, stored.layout);
    return (struct entry){.kind = stored.kind,
                          .version = version,
                          .offset = stored.offset,
                          .size = stored.size & PAK_SIZE_MASK,
                          .codec = (uint8_t)(stored.size >> PAK_CODEC_SHIFT),
                          .was_migrated = version != stored.layout};
}

/* Returns the hash of the layouts, as it is once the entries have been migrated. */
static uint32_t check_entries(void)
{
    uint32_t hash = 0;
    bool any_migrated = false;
    reader_seek(&reader, PAK_HEADER_LEN);
    for (uint32_t i = 0; i < header.entry_count; i++) {
        struct entry entry = read_next_entry();
        const struct part_type *type = part_type_of(entry.kind);
        if ((type && type->version != entry.version) || entry.codec >= PAK_CODEC_COUNT)
            refuse_foreign("layouts");
        const uint32_t layout[] = {entry.kind, entry.version};
        hash = crc32_add(hash, layout, sizeof layout);
        any_migrated |= entry.was_migrated;
    }
    return any_migrated ? hash : header.layouts_hash;
}

void pak_open(const char *path, struct pak_identity expected)
{
    static struct far_watcher watcher = {.forget = pak_forget};
    far_watch(&watcher);
    reader_open(&reader, path, "the pak, which holds the game's data");
    check_whole();
    if (header.ids_hash != expected.ids || header.entry_count != expected.part_count)
        refuse_foreign("ids");
    if (check_entries() != expected.layouts)
        refuse_foreign("layouts");
    pak_slots = expected.slots;
    pak_slot_count = expected.part_count;
}

uint32_t pak_content_hash(void)
{
    return header.content_hash;
}

static void check_part(uint16_t part)
{
    if (part >= header.entry_count)
        fatal("there is no part %u in the pak", part);
}

const char *pak_name(uint16_t part)
{
    static char name[NAME_SIZE];
    check_part(part);
    reader_seek(&reader, PAK_HEADER_LEN + header.entry_count * PAK_ENTRY_LEN);
    for (uint32_t i = 0; i <= part; i++) {
        uint32_t length = 0;
        for (int32_t letter; (letter = reader_byte(&reader)) > 0;)
            if (length < NAME_SIZE - 1)
                name[length++] = (char)letter;
        name[length] = '\0';
    }
    make_upper_case(name);
    return name;
}

static struct entry read_entry(uint16_t part)
{
    check_part(part);
    reader_seek(&reader, PAK_HEADER_LEN + (uint32_t)part * PAK_ENTRY_LEN);
    return read_next_entry();
}

struct pak_stream pak_stream(uint16_t part)
{
    struct entry entry = read_entry(part);
    if (entry.codec != PAK_CODEC_BLOCKS)
        fatal("%s is not a stream, so it needs pak_load", pak_name(part));
    return (struct pak_stream){entry.offset, entry.size};
}

const uint8_t *pak_stream_read(struct pak_stream stream, uint32_t offset, uint32_t *count)
{
    uint32_t within = offset % PAK_BLOCK_DATA;
    reader_seek(&reader, stream.start + offset / PAK_BLOCK_DATA * PAK_BLOCK_SIZE);
    if (reader_fill(&reader) < PAK_BLOCK_SIZE)
        refuse_damaged("a part is cut short");
    if (crc32_add(0, reader.at, PAK_BLOCK_SIZE) != CRC32_RESIDUE)
        refuse_damaged(seldom("a stream's checksum does not match"));
    if (*count > PAK_BLOCK_DATA - within)
        *count = PAK_BLOCK_DATA - within;
    return reader.at + within;
}

void pak_while_loading(void (*task)(void))
{
    loading_task = task;
}

static void copy_blocks(const struct entry *entry, uint32_t offset, struct far_block to)
{
    for (uint32_t done = 0, count; (count = to.size - done) != 0; done += count) {
        const uint8_t *bytes =
            pak_stream_read((struct pak_stream){entry->offset, entry->size}, offset + done, &count);
        far_write(to, (uint16_t)done, bytes, (uint16_t)count);
    }
}

static void unpack(const struct entry *entry, struct far_region to)
{
    uint32_t next_chunk = entry->offset;
    for (uint32_t done = 0; done < to.size; done += PAK_CHUNK_SIZE) {
        if (loading_task)
            loading_task();
        if (entry->codec == PAK_CODEC_BLOCKS) {
            copy_blocks(entry, done, far_window(to, done));
            continue;
        }
        reader_seek(&reader, next_chunk);
        if (!unpack_chunk(&reader, far_window(to, done)))
            refuse_damaged(seldom("a part does not unpack"));
        next_chunk = reader_offset(&reader);
    }
    busy = true;
}

_Noreturn static void refuse_kind(uint16_t part, uint32_t kind)
{
    const struct part_type *type = part_type_of(kind);
    fatal("%s is used as %s, which it is not", pak_name(part), type ? type->name : "data");
}

void pak_unpack(uint16_t part, uint32_t kind, struct far_region to)
{
    struct entry entry = read_entry(part);
    if (entry.kind != kind || entry.size != to.size)
        refuse_kind(part, kind);
    unpack(&entry, to);
}

struct far_region pak_load(uint16_t part)
{
    if (part >= header.entry_count || !pak_slots[part].kind) {
        struct entry entry = read_entry(part);
        if (entry.kind == STREAM_PART_KIND && entry.size > SOUND_HEADER_LEN)
            entry.size = SOUND_HEADER_LEN;
        far_require(pak_name(part), entry.size);
        pak_slots[part].region = far_allocate(entry.size);
        pak_slots[part].kind = entry.kind;
        unpack(&entry, pak_slots[part].region);
    }
    return pak_slots[part].region;
}

void pak_load_all(const uint16_t *parts, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        pak_load(parts[i]);
}

uint32_t pak_size(uint16_t part)
{
    return read_entry(part).size;
}

void pak_read(void *to, uint16_t part, uint32_t offset, uint16_t count)
{
    struct pak_stream stream = pak_stream(part);
    if (offset > stream.size || count > stream.size - offset)
        fatal("%s is read past its end, at %u bytes", pak_name(part), stream.size);
    for (uint32_t done = 0, piece; (piece = count - done) != 0; done += piece) {
        const uint8_t *bytes = pak_stream_read(stream, offset + done, &piece);
        __builtin_memcpy((uint8_t *)to + done, bytes, piece);
    }
    busy = true;
}

uint32_t pak_loaded_kind(uint16_t part)
{
    if (part >= pak_slot_count || !pak_slots[part].kind)
        fatal("%s is used before pak_load, or after far_release", pak_name(part));
    return pak_slots[part].kind;
}

void pak_refuse_use(uint16_t part, uint32_t kind)
{
    if (pak_loaded_kind(part) == STREAM_PART_KIND)
        fatal("%s is a streamed sound, which only music_play takes", pak_name(part));
    refuse_kind(part, kind);
}

void pak_forget(struct far_mark mark)
{
    for (uint32_t part = 0; part < header.entry_count; part++)
        if (pak_slots[part].region.paragraph >= mark.paragraph)
            pak_slots[part].kind = 0;
}

bool pak_was_busy(void)
{
    bool was = busy;
    busy = false;
    return was;
}
