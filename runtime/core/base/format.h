/* Text to and from numbers, for a runtime with no C library. */
#ifndef CORE_FORMAT_H
#define CORE_FORMAT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

/* As `text_format` describes. Writes at most `size` bytes, the NUL included, and returns the
 * length written. */
uint16_t format_list(char *to, uint16_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));
uint16_t format_text(char *to, uint16_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Reads all of `text` in `base`, or in hexadecimal after 0x. False if it passes 32 bits. */
bool parse_number(const char *text, uint32_t base, uint32_t *value);

char upper_case(char character);
void make_upper_case(char *text);

/* Equal but for letter case. */
bool same_word(const char *left, const char *right);

/* The index of `word` in a list that ends with NULL, or -1. */
int32_t find_word(const char *const *words, const char *word);

/* "a, b or c", from such a list, in a buffer that the next call reuses. */
const char *list_words(const char *const *words);

bool has_character(const char *text, char character);

/* Cuts the text in two at the first `mark`. Returns what follows, or NULL if there is none. */
const char *split_at(char *text, char mark);

/* What follows a path's last slash, backslash or colon. */
const char *file_name_of(const char *path);

#endif
