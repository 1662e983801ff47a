/* Turns a tool's arguments into a request, and prints its --help and its --completion. */
#ifndef TOOLS_COMMAND_LINE_H
#define TOOLS_COMMAND_LINE_H

#include "common/report.h"
#include "common/tool.h"

/* The form that the frame itself writes. */
extern const struct tool_form depfile_form;

struct requested_output {
    const char *path; /* NULL for one file an input, in `out_dir` */
    struct tool_form form;
};

struct request {
    char *const *inputs;
    size_t input_count;
    LIST(struct requested_output) outputs;
    const char *out_dir;
    const char *prefix;
    enum report_form report_form;
    bool names_format;
    bool check;
    bool verify;
    bool werror;
    bool keep_headers;
    bool help;
    bool version;
    bool completion;
    size_t shell; /* for `completion` */
};

/* Reports bad usage as errors of `job`. */
struct request command_line_parse(struct job *job, const struct tool *tool, void *settings,
                                  int argc, char **argv);

void command_line_help(const struct tool *tool, FILE *stream);
void command_line_completion(struct arena *arena, const struct tool *tool, size_t shell,
                             FILE *stream);

#endif
