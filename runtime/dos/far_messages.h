/* Keeps the text of the runtime's errors and warnings among the code, where it takes none of a
 * game's static data. The build puts this before each of the runtime's C files for DOS, except
 * fatal.c. So the formats of these functions must be string literals, and the other files that
 * define one put its name in brackets. */
#ifndef DOS_FAR_MESSAGES_H
#define DOS_FAR_MESSAGES_H

#include "core/base/fatal.h"
#include "core/files/lines.h"
#include "core/shell/notices.h"

enum { FAR_MESSAGE_SIZE = 160 };

/* Returns a copy, in one of two buffers that take turns: one for a format, and one for an argument.
 */
const char *far_message_fetch(const char *far) __attribute__((format_arg(1)));

/* A section for each message, so that the link drops it with its function. */
#define FAR_MESSAGE_SECTION(number) __attribute__((section(".far.message" #number)))
#define FAR_MESSAGE(text, number)                                                                  \
    far_message_fetch(__extension__({                                                              \
        static const char far_text[] FAR_MESSAGE_SECTION(number) = text;                           \
        _Static_assert(sizeof far_text <= FAR_MESSAGE_SIZE, "the message is too long");            \
        far_text;                                                                                  \
    }))

/* ISO C would warn of a call that has only a format. */
#pragma GCC system_header
#define seldom(text) FAR_MESSAGE(text, __COUNTER__)
#define fatal(text, ...) fatal(FAR_MESSAGE(text, __COUNTER__), ##__VA_ARGS__)
#define fatal_usage(text, ...) fatal_usage(FAR_MESSAGE(text, __COUNTER__), ##__VA_ARGS__)
#define fatal_in(file, line, text, ...)                                                            \
    fatal_in(file, line, FAR_MESSAGE(text, __COUNTER__), ##__VA_ARGS__)
#define lines_fail(lines, text, ...)                                                               \
    lines_fail(lines, FAR_MESSAGE(text, __COUNTER__), ##__VA_ARGS__)
#define notice_warn(file, line, text, ...)                                                         \
    notice_warn(file, line, FAR_MESSAGE(text, __COUNTER__), ##__VA_ARGS__)

#endif
