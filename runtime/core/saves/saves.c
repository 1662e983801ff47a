#include "core/saves/saves.h"

#include "core/base/crc32.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/saves/fields.h"
#include "core/shell/notices.h"
#include "core/shell/stored.h"
#include "dosbake/save.h"

enum { SAVE_VERSION = 1, SHOWN_PATH_SIZE = 40 };

static struct slot {
    struct far_block block;
    bool is_used;
    enum stored_condition condition;
} slots[SAVE_SLOT_LIMIT];

static uint32_t slot_count;
static bool writes_files;

/* The slot that is being read or written. */
static struct {
    struct slot *slot;
    struct writer *writer;
    uint32_t checksum; /* of the words so far */
    bool is_checked;
    bool has_misfit;
    char lost[SHOWN_PATH_SIZE]; /* the path of a misfit, or else of a field that has gone */
} in_hand;

static void empty_slot(void)
{
    in_hand.slot->is_used = false;
    far_write(in_hand.slot->block, 0, game.saves->defaults, fields_size());
}

static void add_to_checksum(const char *path, const char *values)
{
    const char *const line[] = {path, " ", values, "\n"};
    for (uint32_t i = 0; i < sizeof line / sizeof line[0]; i++)
        in_hand.checksum = crc32_add_text(in_hand.checksum, line[i]);
}

/* The checksum's word is no C name, so no field can have it. */
static void read_line(struct lines *lines)
{
    const char *path = lines->words[0];
    if (lines->word_count != 2 || in_hand.is_checked) {
        lines_fail(lines, "it is damaged");
    } else if (same_word(path, "crc-32")) {
        in_hand.is_checked = lines_unsigned(lines, 1, 16, "a checksum") == in_hand.checksum;
        if (!in_hand.is_checked)
            lines_fail(lines, "it is damaged: its checksum is wrong");
    } else {
        enum field_verdict verdict = fields_read(in_hand.slot->block, path, lines->words[1]);
        if (verdict != FIELD_READ && !in_hand.has_misfit)
            format_text(in_hand.lost, sizeof in_hand.lost, "%s", path);
        in_hand.has_misfit |= verdict == FIELD_MISFIT;
        in_hand.slot->is_used = true;
        add_to_checksum(path, lines->words[1]);
    }
}

static void check(struct lines *lines)
{
    if (!in_hand.is_checked)
        lines_fail(lines, "it is damaged: it stops before its checksum");
    if (in_hand.has_misfit)
        lines_fail(lines, "this version of the game can't hold its '%s'", in_hand.lost);
}

static void write_line(const char *path, const char *values)
{
    writer_format(in_hand.writer, "%s %s\n", path, values);
    add_to_checksum(path, values);
}

static void write_lines(struct writer *writer)
{
    in_hand.writer = writer;
    if (in_hand.slot->is_used)
        fields_write(in_hand.slot->block, write_line);
    writer_format(writer, "crc-32 %08x\n", in_hand.checksum);
}

/* Takes the slot in hand. */
static struct stored file_of(uint32_t slot)
{
    __builtin_memset(&in_hand, 0, sizeof in_hand);
    in_hand.slot = &slots[slot];
    return (struct stored){(enum stored_kind)(STORED_SAVE + slot),
                           "dosbake-save",
                           SAVE_VERSION,
                           empty_slot,
                           read_line,
                           write_lines,
                           check,
                           .condition = slots[slot].condition};
}

static void read_file(uint32_t slot)
{
    struct stored file = file_of(slot);
    stored_load(&file);
    if (file.condition == STORED_USABLE && *in_hand.lost) {
        notice_warn(platform_stored_path(file.kind, game.name, 0), 0,
                    "this version of the game has no '%s'; the rest is used", in_hand.lost);
        file.condition = STORED_PARTLY_USED;
    }
    slots[slot].condition = file.condition;
}

static void write_file(uint32_t slot)
{
    struct stored file = file_of(slot);
    if (writes_files)
        stored_save(&file);
    slots[slot].condition = file.condition;
}

void saves_start(bool is_personal, bool is_kept)
{
    slot_count = game.saves ? game.saves->slots : 0;
    if (slot_count > SAVE_SLOT_LIMIT)
        fatal("a game can have %d slots for saved games, not %u", SAVE_SLOT_LIMIT, slot_count);
    writes_files = is_personal && is_kept;
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        slots[slot] = (struct slot){.block = far_window(far_allocate(fields_size()), 0)};
        in_hand.slot = &slots[slot];
        empty_slot();
        if (is_personal)
            read_file(slot);
    }
}

bool saves_read_line(struct lines *lines)
{
    uint32_t slot = (uint32_t)lines_signed(lines, 1, 0, SAVE_SLOT_LIMIT - 1, "a slot");
    if (slot >= slot_count)
        return false;
    slots[slot].is_used = true;
    return fields_read(slots[slot].block, lines->words[2], lines->words[3]) == FIELD_READ;
}

static void record_line(const char *path, const char *values)
{
    writer_format(in_hand.writer, "save %d %s %s\n", (int32_t)(in_hand.slot - slots), path, values);
}

void saves_record(struct writer *recording)
{
    in_hand.writer = recording;
    for (in_hand.slot = slots; in_hand.slot < slots + slot_count; in_hand.slot++)
        if (in_hand.slot->is_used)
            fields_write(in_hand.slot->block, record_line);
}

static struct slot *checked_slot(uint32_t slot)
{
    if (!slot_count)
        fatal("saved games need `.saves = GAME_SAVES(STRUCT, SLOTS)` in `game`");
    if (slot >= slot_count)
        fatal("there is no saved game's slot %u: the last is %u", slot, slot_count - 1);
    return &slots[slot];
}

static struct far_block checked_block(uint32_t slot, uint32_t size)
{
    struct far_block block = checked_slot(slot)->block;
    if (size != fields_size())
        fatal("a saved game has %d bytes, not %u", fields_size(), size);
    return block;
}

bool save_load(uint32_t slot, void *to, uint32_t size)
{
    far_read(to, checked_block(slot, size), 0, (uint16_t)size);
    return slots[slot].is_used;
}

void save_store(uint32_t slot, const void *from, uint32_t size)
{
    far_write(checked_block(slot, size), 0, from, (uint16_t)size);
    slots[slot].is_used = true;
    write_file(slot);
}

void save_erase(uint32_t slot)
{
    in_hand.slot = checked_slot(slot);
    empty_slot();
    write_file(slot);
}
