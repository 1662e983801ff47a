#include "core/base/format.h"

struct sink {
    char *at;
    char *last;
};

static void put(struct sink *sink, char character)
{
    if (sink->at < sink->last)
        *sink->at++ = character;
}

static void put_padded(struct sink *sink, const char *text, uint32_t width, char pad)
{
    for (const char *at = text; *at && width; at++)
        width--;
    if (pad == '0' && *text == '-')
        put(sink, *text++);
    while (width--)
        put(sink, pad);
    while (*text)
        put(sink, *text++);
}

/* Writes backwards from `end`, and returns the start. */
static char *spell(char *end, uint32_t value, char conversion)
{
    uint32_t base = conversion == 'x' ? 16 : 10;
    bool negative = conversion == 'd' && value > INT32_MAX;
    if (negative)
        value = 0 - value;
    do {
        *--end = "0123456789abcdef"[value % base];
        value /= base;
    } while (value);
    if (negative)
        *--end = '-';
    return end;
}

uint16_t format_list(char *to, uint16_t size, const char *format, va_list arguments)
{
    struct sink sink = {to, to + size - 1};
    for (; *format; format++) {
        if (*format != '%' || *++format == '%') {
            put(&sink, *format);
            continue;
        }
        char pad = *format == '0' ? '0' : ' ';
        uint32_t width = 0;
        while (*format >= '0' && *format <= '9')
            width = width * 10 + (uint32_t)(*format++ - '0');
        char digits[sizeof "-2147483648"] = "";
        const char *text = digits;
        if (!*format)
            break;
        if (*format == 's')
            text = va_arg(arguments, const char *);
        else if (*format == 'c')
            digits[0] = (char)va_arg(arguments, int);
        else
            text = spell(digits + sizeof digits - 1, va_arg(arguments, uint32_t), *format);
        put_padded(&sink, text, width, pad);
    }
    *sink.at = '\0';
    return (uint16_t)(sink.at - to);
}

uint16_t format_text(char *to, uint16_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    uint16_t length = format_list(to, size, format, arguments);
    va_end(arguments);
    return length;
}

char upper_case(char character)
{
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

void make_upper_case(char *text)
{
    for (; *text; text++)
        *text = upper_case(*text);
}

static uint32_t digit_value(char character)
{
    if (character >= '0' && character <= '9')
        return (uint32_t)(character - '0');
    return upper_case(character) >= 'A' ? (uint32_t)(upper_case(character) - 'A' + 10) : UINT32_MAX;
}

bool parse_number(const char *text, uint32_t base, uint32_t *value)
{
    if (text[0] == '0' && upper_case(text[1]) == 'X') {
        base = 16;
        text += 2;
    }
    uint32_t total = 0;
    do {
        uint32_t digit = digit_value(*text);
        if (digit >= base || total > (UINT32_MAX - digit) / base)
            return false;
        total = total * base + digit;
    } while (*++text);
    *value = total;
    return true;
}

bool same_word(const char *left, const char *right)
{
    for (; upper_case(*left) == upper_case(*right); left++, right++)
        if (!*left)
            return true;
    return false;
}

int32_t find_word(const char *const *words, const char *word)
{
    for (int32_t i = 0; words && words[i]; i++)
        if (same_word(words[i], word))
            return i;
    return -1;
}

const char *list_words(const char *const *words)
{
    static char list[176];
    if (!words || !words[0])
        return "nothing";
    uint16_t length = format_text(list, sizeof list, "%s", words[0]);
    for (int32_t i = 1; words[i]; i++)
        length += format_text(list + length, (uint16_t)(sizeof list - length), "%s%s",
                              words[i + 1] ? ", " : " or ", words[i]);
    return list;
}

bool has_character(const char *text, char character)
{
    while (*text && *text != character)
        text++;
    return *text;
}

const char *split_at(char *text, char mark)
{
    while (*text && *text != mark)
        text++;
    if (!*text)
        return 0;
    *text = '\0';
    return text + 1;
}

const char *file_name_of(const char *path)
{
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\' || *path == ':')
            name = path + 1;
    return name;
}
