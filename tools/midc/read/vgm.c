#include "midc/read/vgm.h"

#include "midc/midi.h"
#include "midc/timing.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* An offset in the header counts from its own field. */
enum {
    HEADER_END_OFFSET = 0x04,
    HEADER_VERSION = 0x08,
    HEADER_TAG_OFFSET = 0x14,
    HEADER_LENGTH = 0x18,
    HEADER_LOOP_OFFSET = 0x1C,
    HEADER_DATA_OFFSET = 0x34,
    HEADER_LEAST_SIZE = 0x40,
    HEADER_OPL2_CLOCK = 0x50,
    FIELD_SIZE = 4,
    VERSION_WITH_DATA_OFFSET = 0x150,
    CLOCK_MASK = 0x3FFFFFFF,
    SLOWEST_CLOCK = 1000000,
    FASTEST_CLOCK = 8000000,
};

enum { VGM_RATE = 44100 };

enum {
    WRITE_OPL2 = 0x5A,
    WAIT = 0x61,
    WAIT_60TH = 0x62,
    WAIT_50TH = 0x63,
    END = 0x66,
    SHORT_WAIT = 0x70, /* plus 0 to 15, for one more than that */
    SHORT_WAIT_MASK = 0x0F,
    WRITE_SECOND_OPL2 = 0xAA,
    LONG_COMMAND_SIZE = 3,
};

static const struct {
    uint8_t clock_field;
    const char *name;
} other_chips[] = {
    {0x0C, "SN76489"},        {0x10, "YM2413 (OPLL)"},
    {0x2C, "YM2612 (OPN2)"},  {0x30, "YM2151 (OPM)"},
    {0x38, "Sega PCM"},       {0x40, "RF5C68"},
    {0x44, "YM2203 (OPN)"},   {0x48, "YM2608 (OPNA)"},
    {0x4C, "YM2610 (OPNB)"},  {0x54, "YM3526 (OPL)"},
    {0x58, "Y8950"},          {0x5C, "YMF262 (OPL3)"},
    {0x60, "YMF278B (OPL4)"}, {0x64, "YMF271"},
    {0x68, "YMZ280B"},        {0x6C, "RF5C164"},
    {0x70, "32X PWM"},        {0x74, "AY-3-8910"},
    {0x80, "Game Boy DMG"},   {0x84, "NES APU"},
    {0x88, "MultiPCM"},       {0x8C, "uPD7759"},
    {0x90, "OKIM6258"},       {0x98, "OKIM6295"},
    {0x9C, "K051649 (SCC)"},  {0xA0, "K054539"},
    {0xA4, "HuC6280"},        {0xA8, "C140"},
    {0xAC, "K053260"},        {0xB0, "POKEY"},
    {0xB4, "QSound"},         {0xB8, "SCSP"},
    {0xC0, "WonderSwan"},     {0xC4, "Virtual Boy VSU"},
    {0xC8, "SAA1099"},        {0xCC, "ES5503"},
    {0xD0, "ES5506"},         {0xD8, "X1-010"},
    {0xDC, "C352"},           {0xE0, "GA20"},
    {0xE4, "Mikey"},
};

struct reader {
    struct job *job;
    struct position where;
    struct bytes file;
    size_t data; /* the offset of the first command */
    struct log *log;
};

static bool is_gzip(struct bytes file)
{
    return bytes_start_with(file, "\x1F\x8B\x08");
}

bool vgm_recognise(struct bytes file)
{
    return bytes_start_with(file, "Vgm ") || is_gzip(file);
}

static bool is_padding(struct bytes file, size_t start, size_t end)
{
    while (start < end && (!file.data[start] || file.data[start] == DOS_END_OF_FILE))
        start++;
    return start >= end;
}

static void *allocate_for_zlib(void *arena, unsigned count, unsigned size)
{
    return arena_alloc(arena, count, size);
}

static void leave_to_arena(void *arena, void *memory)
{
    (void)arena;
    (void)memory;
}

static bool decompress(struct reader *reader)
{
    enum { PIECE = 64 * 1024, GZIP_WINDOW = 16 + MAX_WBITS };
    struct buffer plain = {.arena = &reader->job->arena};
    z_stream stream = {.next_in = reader->file.data,
                       .avail_in = (unsigned)reader->file.size,
                       .zalloc = allocate_for_zlib,
                       .zfree = leave_to_arena,
                       .opaque = plain.arena};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    while (status == Z_OK && plain.size <= MIDI_SIZE_LIMIT) {
        stream.next_out = buffer_grow(&plain, PIECE);
        stream.avail_out = PIECE;
        status = inflate(&stream, Z_NO_FLUSH);
        plain.size -= stream.avail_out;
    }
    if (plain.size > MIDI_SIZE_LIMIT)
        job_error(reader->job, reader->where, "unpacked, it is over the limit of %d MB",
                  MIDI_SIZE_LIMIT / (1024 * 1024));
    else if (status == Z_BUF_ERROR)
        job_error(reader->job, reader->where, "truncated: the file ends inside its gzip data");
    else if (status != Z_STREAM_END)
        job_error(reader->job, reader->where, "damaged: its gzip data has a fault (%s)",
                  stream.msg ? stream.msg : zError(status));
    else if (!is_padding(reader->file, stream.total_in, reader->file.size))
        job_error(reader->job, reader->where,
                  "%u more bytes follow its gzip data; if they are a second file, split the two",
                  stream.avail_in);
    else {
        reader->file = buffer_bytes(&plain);
        return true;
    }
    return false;
}

/* Where the commands start, the header is over, and its later fields count as 0. */
static uint32_t field(const struct reader *reader, size_t offset)
{
    return offset + FIELD_SIZE <= reader->data ? get_le32(reader->file.data + offset) : 0;
}

/* 0 for none. */
static uint64_t place_in_field(const struct reader *reader, size_t offset)
{
    return field(reader, offset) ? offset + (uint64_t)field(reader, offset) : 0;
}

/* Returns whether the header names any. */
static bool refuse_other_chips(const struct reader *reader)
{
    enum { FIELDS_OF_FIRST_VERSIONS = 0x34 };
    struct buffer names = {.arena = &reader->job->arena};
    bool is_early = field(reader, HEADER_VERSION) <= VERSION_WITH_DATA_OFFSET;
    for (size_t i = 0; i < COUNT_OF(other_chips); i++)
        if (field(reader, other_chips[i].clock_field) & CLOCK_MASK &&
            !(is_early && other_chips[i].clock_field > FIELDS_OF_FIRST_VERSIONS))
            buffer_printf(&names, "%s%s", names.size ? " and the " : "", other_chips[i].name);
    if (names.size)
        job_error(reader->job, reader->where,
                  "it has music for the %s, and an AdLib has only a YM3812 (OPL2); export it for "
                  "that chip alone",
                  (const char *)names.data);
    return names.size;
}

static const char *read_header(struct reader *reader)
{
    if (!bytes_start_with(reader->file, "Vgm "))
        return "not a VGM file: what it holds does not start with 'Vgm '";
    if (reader->file.size < HEADER_LEAST_SIZE)
        return "truncated: the file ends before a VGM header does";
    reader->data = HEADER_LEAST_SIZE;
    uint64_t data = place_in_field(reader, HEADER_DATA_OFFSET);
    if (!data || field(reader, HEADER_VERSION) < VERSION_WITH_DATA_OFFSET)
        return NULL;
    if (data > reader->file.size)
        return "truncated or damaged: the header puts the music past the file's end";
    if (data < HEADER_DATA_OFFSET + FIELD_SIZE)
        return "damaged: the header puts the music inside itself";
    reader->data = (size_t)data;
    return NULL;
}

static bool read_clock(const struct reader *reader)
{
    uint32_t clock = reader->log->clock = field(reader, HEADER_OPL2_CLOCK) & CLOCK_MASK;
    if (clock >= SLOWEST_CLOCK && clock <= FASTEST_CLOCK)
        return true;
    if (clock)
        job_error(reader->job, reader->where, "damaged: no OPL2 has a clock of %u Hz", clock);
    else if (!refuse_other_chips(reader))
        job_error(reader->job, reader->where, "damaged: the header names no sound chip");
    return false;
}

static void refuse_command(const struct reader *reader, size_t offset)
{
    uint8_t command = reader->file.data[offset];
    if (command == WRITE_SECOND_OPL2)
        job_error(reader->job, reader->where,
                  "it has music for a second YM3812 (dual OPL2), and an AdLib has only one; export "
                  "it for one chip");
    else if (!refuse_other_chips(reader))
        job_error(reader->job, reader->where,
                  "damaged: the byte %02Xh at offset %zu is no command for an OPL2", command,
                  offset);
}

/* Returns the command's size, or 0 after reporting why it can't be read. */
static size_t read_command(const struct reader *reader, size_t offset)
{
    struct log *log = reader->log;
    const uint8_t *command = reader->file.data + offset;
    size_t room = reader->file.size - offset;
    size_t size = room && (*command == WRITE_OPL2 || *command == WAIT) ? LONG_COMMAND_SIZE : 1;
    if (size > room) {
        job_error(reader->job, reader->where,
                  "truncated: the file ends after %.1f s of music, with no end command",
                  (double)log->length / VGM_RATE);
        return 0;
    }
    if (*command == WRITE_OPL2)
        *LIST_ADD(&reader->job->arena, &log->writes) =
            (struct log_write){log->length, command[1], command[2]};
    else if (*command == WAIT)
        log->length += get_le16(command + 1);
    else if (*command == WAIT_60TH || *command == WAIT_50TH)
        log->length += VGM_RATE / (*command == WAIT_60TH ? 60U : 50U);
    else if ((*command & ~SHORT_WAIT_MASK) == SHORT_WAIT)
        log->length += (*command & SHORT_WAIT_MASK) + 1U;
    else if (*command != END) {
        refuse_command(reader, offset);
        return 0;
    }
    if (log->length <= (uint32_t)SECOND_LIMIT * VGM_RATE)
        return size;
    job_error(reader->job, reader->where, "it is longer than the limit of %d hours", HOUR_LIMIT);
    return 0;
}

/* Only a tag may follow the end command. A tag that is cut short loses no music. */
static bool accounts_for_the_rest(const struct reader *reader, size_t offset)
{
    struct bytes rest = {reader->file.data + offset, reader->file.size - offset};
    const uint8_t *tag = memmem(rest.data, rest.size, "Gd3 ", FIELD_SIZE);
    size_t before_tag = tag ? (size_t)(tag - rest.data) : rest.size;
    bool is_cut_tag = rest.size < FIELD_SIZE && place_in_field(reader, HEADER_TAG_OFFSET) == offset;
    const uint8_t *second = memmem(rest.data, rest.size, "Vgm ", FIELD_SIZE);
    if (second)
        job_error(reader->job, reader->where,
                  "a second VGM file starts at offset %zu; split the two",
                  (size_t)(second - reader->file.data));
    else if (!is_padding(rest, 0, before_tag) && !is_cut_tag &&
             offset < place_in_field(reader, HEADER_END_OFFSET))
        job_error(reader->job, reader->where,
                  "damaged: the %zu bytes at offset %zu follow the end command, and may be music",
                  before_tag, offset);
    else
        return true;
    return false;
}

/* Recorders round, and some state no length, so only a large difference shows damage. */
static bool has_stated_length(const struct reader *reader)
{
    uint32_t stated = field(reader, HEADER_LENGTH);
    uint32_t found = reader->log->length;
    if (!stated ||
        (stated > found ? stated - found : found - stated) <= VGM_RATE / 10 + found / 100)
        return true;
    job_error(reader->job, reader->where,
              "damaged: the header says that it lasts %.2f s, and its commands last %.2f s",
              (double)stated / VGM_RATE, (double)found / VGM_RATE);
    return false;
}

static bool read_commands(const struct reader *reader)
{
    struct log *log = reader->log;
    uint64_t loop = place_in_field(reader, HEADER_LOOP_OFFSET);
    size_t offset = reader->data;
    for (bool ended = false; !ended;) {
        if (offset == loop) {
            log->has_loop = true;
            log->loop_time = log->length;
            log->loop_write = log->writes.count;
        }
        size_t size = read_command(reader, offset);
        if (!size)
            return false;
        ended = reader->file.data[offset] == END;
        offset += size;
    }
    if (!accounts_for_the_rest(reader, offset) || !has_stated_length(reader))
        return false;
    if (loop && !log->has_loop)
        job_error(reader->job, reader->where,
                  "damaged: the loop starts at offset %llu, where no command does",
                  (unsigned long long)loop);
    return !loop || log->has_loop;
}

const struct log *vgm_read(struct job *job, const char *path, struct bytes file)
{
    struct reader reader = {job, in_file(path), file, .log = ARENA_NEW(&job->arena, struct log, 1)};
    *reader.log = (struct log){path, .rate = VGM_RATE};
    if (is_gzip(file) && !decompress(&reader))
        return NULL;
    const char *fault = read_header(&reader);
    if (fault)
        job_error(job, reader.where, "%s", fault);
    return !fault && read_clock(&reader) && read_commands(&reader) ? reader.log : NULL;
}
