#include "core/files/lines.h"

#include "core/base/fatal.h"
#include "core/base/format.h"

enum { CONTROL_Z = 0x1A };

void(lines_fail)(struct lines *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*lines->fault)
        format_list(lines->fault, sizeof lines->fault, format, arguments);
    va_end(arguments);
    if (!lines->reader.tolerant)
        fatal_in(lines->reader.path, lines->number, "%s", lines->fault);
}

static void go_to_start(struct lines *lines)
{
    struct reader *reader = &lines->reader;
    reader_seek(reader, 0);
    lines->number = 0;
    lines->encoding = ENCODING_BYTES;
    lines->after_return = false;
    *lines->fault = '\0';
    if (reader_fill(reader) < 3)
        return;
    if (reader->at[0] == 0xEF && reader->at[1] == 0xBB && reader->at[2] == 0xBF) {
        reader->at += 3;
    } else if (reader->at[0] + reader->at[1] == 0xFF + 0xFE) {
        lines->encoding = reader->at[0] == 0xFF ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
        reader->at += 2;
    }
}

/* Or READER_END. Words are ASCII, so in UTF-16 all else reads as '?'. */
static int32_t read_character(struct lines *lines)
{
    int32_t first = reader_byte(&lines->reader);
    if (lines->encoding == ENCODING_BYTES)
        return first;
    int32_t second = reader_byte(&lines->reader);
    if (second == READER_END)
        return READER_END;
    int32_t unit =
        lines->encoding == ENCODING_UTF16_BIG ? first * 256 + second : second * 256 + first;
    return unit < 0x80 ? unit : '?';
}

/* Reads a line into `text`, less its comment and with one space between words. Returns false if
 * the file had already ended. */
static bool read_line(struct lines *lines)
{
    int32_t byte = read_character(lines);
    if (byte == '\n' && lines->after_return)
        byte = read_character(lines);
    if (*lines->fault || byte == READER_END)
        return false;
    lines->number++;
    int32_t length = 0;
    bool comment = false;
    for (; byte != READER_END && byte != '\n' && byte != '\r'; byte = read_character(lines)) {
        bool blank = byte == ' ' || byte == '\t' || byte == CONTROL_Z;
        comment |= byte == '#';
        if (byte < ' ' && !blank)
            lines_fail(lines, "byte 0x%02x is not text", (uint32_t)byte);
        if (comment || (blank && (length == 0 || lines->text[length - 1] == ' ')))
            continue;
        if (length == LINE_LIMIT)
            lines_fail(lines, "the line is longer than %d characters", LINE_LIMIT);
        if (*lines->fault)
            return false;
        lines->text[length++] = (char)(blank ? ' ' : byte);
    }
    lines->after_return = byte == '\r';
    lines->text[length] = '\0';
    return true;
}

static void split_words(struct lines *lines)
{
    for (char *at = lines->text; *at && lines->word_count < WORD_LIMIT;) {
        lines->words[lines->word_count++] = at;
        while (*at && *at != ' ')
            at++;
        if (*at)
            *at++ = '\0';
    }
}

bool lines_next(struct lines *lines)
{
    lines->word_count = 0;
    for (int32_t i = 0; i < WORD_LIMIT; i++)
        lines->words[i] = "";
    while (!lines->word_count && read_line(lines))
        split_words(lines);
    return lines->word_count > 0;
}

uint32_t lines_read_heading(struct lines *lines, const char *magic)
{
    go_to_start(lines);
    if (!lines_next(lines) || !same_word(lines->words[0], magic) || lines->word_count != 3)
        lines_fail(lines, "the file should start with '%s 1 %s'", magic, game.name);
    uint32_t version = lines_unsigned(lines, 1, 10, "a version number");
    if (!same_word(lines->words[2], game.name))
        lines_fail(lines, "the file is for %s, not for %s", lines->words[2], game.name);
    return *lines->fault ? 0 : version;
}

const char *lines_phrase(struct lines *lines, int32_t first, int32_t last)
{
    for (int32_t word = first + 1; word <= last; word++)
        lines->text[lines->words[word] - lines->text - 1] = ' ';
    return lines->words[first];
}

int32_t lines_signed(struct lines *lines, int32_t word, int32_t low, int32_t high, const char *what)
{
    const char *text = lines->words[word];
    uint32_t size = 0;
    bool good = parse_number(text + (*text == '-' || *text == '+'), 10, &size) && size <= INT32_MAX;
    int32_t value = good && *text == '-' ? -(int32_t)size : (int32_t)size;
    if (!good || value < low || value > high)
        lines_fail(lines, "expected %s from %d to %d, not '%s'", what, low, high, text);
    return value;
}

uint32_t lines_unsigned(struct lines *lines, int32_t word, uint32_t base, const char *what)
{
    uint32_t value = 0;
    if (!parse_number(lines->words[word], base, &value))
        lines_fail(lines, "expected %s, not '%s'", what, lines->words[word]);
    return value;
}
