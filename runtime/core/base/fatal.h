/* Errors and warnings, in the tools' form of message. An error is the one way out on a failure: it
 * stops the platform first. */
#ifndef CORE_FATAL_H
#define CORE_FATAL_H

#include "dosbake/game.h"

/* "FILE:LINE: error: cause", or without the line if it is 0; exits with 1. */
_Noreturn void fatal_in(const char *file, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Exits with 2. */
_Noreturn void fatal_usage(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* "FILE:LINE: warning: cause", unless the last said the same. */
void warn_in(const char *file, uint32_t line, const char *cause);

/* Marks a literal that is seldom needed, which a back end may keep out of the way as it does the
 * formats of errors. Use the result at once: it outlasts only one more such text or error. */
__attribute__((format_arg(1))) static inline const char *seldom(const char *text)
{
    return text;
}

/* `fatal` calls this once, when the platform has stopped. */
extern void (*fatal_rescue)(void);

#endif
