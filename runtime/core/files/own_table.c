#include "core/files/own_table.h"

#include "core/base/crc32.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "dosbake/own_table.h"
#include "platform/files.h"

enum {
    BLOB_MAGIC = 0x424C4244, /* DBLB */
    BLOB_VERSION = 1,
    CHECKED_FROM = 12,       /* the offset of the first byte that the blob's checksum covers */
    TABLE_KIND = 0x4C424154, /* TABL */
    NAME_SIZE = 32,
    BYTES_A_LINE = 32,
};

/* docs/tools.md describes both. */
struct blob_header {
    uint32_t magic;
    uint32_t version;
    uint32_t checksum;
    uint32_t size;
    char tool[8];
    uint32_t part_count;
    uint32_t id_count;
};

struct blob_part {
    uint32_t name_offset;
    uint32_t kind;
    uint32_t layout;
    uint32_t flags;
    uint32_t offset;
    uint32_t size;
};

static const char *source; /* the path of the blob, or else of the replay, that has the table */
static bool is_from_blob;
static uint32_t replayed; /* bytes */

#define REFUSE(...) fatal_in(source, 0, __VA_ARGS__)

static struct blob_header read_header(struct reader *reader)
{
    struct blob_header header = {0};
    bool is_whole = reader_take(reader, &header, sizeof header);
    if (header.magic != BLOB_MAGIC)
        REFUSE("it is not a blob; make one from the %s's spec with 'rsc SPEC -o FILE.bin'",
               game.own_table->noun);
    if (!is_whole)
        REFUSE("it is cut short, within its header");
    if (header.version != BLOB_VERSION)
        REFUSE("the blob has format version %u, and this program reads version %d", header.version,
               BLOB_VERSION);
    return header;
}

static void check_bytes(struct reader *reader, const struct blob_header *header)
{
    uint32_t checksum = 0;
    reader_seek(reader, CHECKED_FROM);
    for (uint16_t count; reader_offset(reader) <= header->size && (count = reader_fill(reader));
         reader->at += count)
        checksum = crc32_add(checksum, reader->at, count);
    if (reader_offset(reader) < header->size)
        REFUSE("it is cut short: it has %u of its %u bytes", reader_offset(reader), header->size);
    if (reader_offset(reader) > header->size)
        REFUSE("it is damaged: it goes on past its %u bytes", header->size);
    if (checksum != header->checksum)
        REFUSE("it is damaged: its checksum is wrong");
}

static void read_at(struct reader *reader, uint32_t offset, void *to, uint16_t size)
{
    reader_seek(reader, offset);
    if (!reader_take(reader, to, size))
        REFUSE("it is damaged: a part lies past its end");
}

/* Its kind is 0 if the blob has no such table. */
static struct blob_part find_table(struct reader *reader, const struct blob_header *header,
                                   const char *wanted)
{
    for (uint32_t i = 0; i < header->part_count; i++) {
        struct blob_part part;
        char name[NAME_SIZE] = "";
        read_at(reader, (uint32_t)(sizeof *header + i * sizeof part), &part, sizeof part);
        reader_seek(reader, part.name_offset);
        reader_take(reader, name, sizeof name - 1); /* The file may end sooner. */
        if (part.kind == TABLE_KIND && same_word(name, wanted))
            return part;
    }
    return (struct blob_part){0};
}

static void check_version(struct reader *reader, const struct blob_header *header)
{
    struct blob_part part = find_table(reader, header, "format_version");
    int32_t newest = most(game.own_table->version, 1);
    uint8_t version = 1;
    if (part.size)
        read_at(reader, part.offset, &version, sizeof version);
    if (version > newest)
        REFUSE("the %s is for a later release of %s: it has version %d, and this one reads %d",
               game.own_table->noun, game.name, version, newest);
}

void own_table_open(const char *path)
{
    const struct own_table *table = game.own_table;
    struct reader reader = {0};
    if (!path)
        return;
    source = path;
    is_from_blob = true;
    reader_open(&reader, path, "it");
    struct blob_header header = read_header(&reader);
    check_bytes(&reader, &header);
    struct blob_part part = find_table(&reader, &header, table->name);
    if (!part.kind)
        REFUSE("it is not a %s for %s: it has no table called '%s'", table->noun, game.name,
               table->name);
    check_version(&reader, &header);
    if (part.layout != table->layout)
        REFUSE("it has another layout (%08x, not %08x): make it again with this release's types, "
               "and no other table or type",
               part.layout, table->layout);
    if (part.size != table->size)
        REFUSE("its table has %u bytes, not %d: give it as many rows as the sample %s has",
               part.size, table->size, table->noun);
    read_at(&reader, part.offset, table->rows, table->size);
    platform_close(reader.file);
}

/* A replay's header is read twice, so the table may begin again. */
bool own_table_read_line(struct lines *lines)
{
    const struct own_table *table = game.own_table;
    uint8_t *rows = table->rows;
    bool is_same = true;
    uint32_t offset = lines_unsigned(lines, 2, 10, "an offset");
    if (lines_unsigned(lines, 1, 16, "a layout hash") != table->layout)
        lines_fail(lines, "its %s has another layout than this program reads", table->noun);
    if (offset && offset != replayed)
        lines_fail(lines, "expected the %s's bytes from %u on", table->noun, replayed);
    for (const char *at = lines->words[3]; *at; at += 2, offset++) {
        uint32_t byte = 0;
        if (!at[1] || offset >= table->size ||
            !parse_number((const char[]){at[0], at[1], '\0'}, 16, &byte))
            lines_fail(lines, "expected the %s's %d bytes in hex", table->noun, table->size);
        if (is_from_blob)
            is_same &= rows[offset] == byte;
        else
            rows[offset] = (uint8_t)byte;
    }
    replayed = offset;
    if (!is_from_blob)
        source = lines->reader.path;
    if (!is_same)
        warn_in(lines->reader.path, 0,
                seldom("it holds another table than the one on the command line, which is used"));
    return is_same;
}

void own_table_check(int32_t mode, const char *replay)
{
    const struct own_table *table = game.own_table;
    if (!source)
        return;
    if (!is_from_blob && replayed != table->size)
        REFUSE("its %s is cut short: it has %u of %d bytes", table->noun, replayed, table->size);
    if (replay && !replayed)
        warn_in(replay, 0,
                seldom("it was recorded without the file on the command line, which is used, so it "
                       "may play differently"));
    const char *fault = table->fault(mode);
    if (fault)
        REFUSE("the %s can't be played: %s", table->noun, fault);
}

void own_table_record(struct writer *recording)
{
    const struct own_table *table = game.own_table;
    const uint8_t *rows = table->rows;
    for (int32_t offset = 0; source && offset < table->size; offset += BYTES_A_LINE) {
        writer_format(recording, "table %08x %d ", table->layout, offset);
        for (int32_t at = offset; at < least(offset + BYTES_A_LINE, table->size); at++)
            writer_format(recording, "%02x", rows[at]);
        writer_byte(recording, '\n');
    }
}

uint32_t own_table_checksum(void)
{
    return source ? crc32_add(0, game.own_table->rows, game.own_table->size) : 0;
}

bool own_table_is_loaded(void)
{
    return source != 0;
}
