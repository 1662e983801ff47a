/* Writes a tool's completion script for a shell, from its table of options. */
#ifndef TOOLS_COMPLETION_H
#define TOOLS_COMPLETION_H

#include "common/tool.h"

/* The shells' names. It ends with NULL. */
extern const char *const completion_shells[];

/* `shell` is an index into `completion_shells`. An option's value is completed from its `words`,
 * and from the files or folders if its `argument` is a word such as FILE or DIR. */
void completion_write(struct arena *arena, size_t shell, const char *program,
                      const struct tool_option *options, size_t count, FILE *stream);

#endif
