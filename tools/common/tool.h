/* The frame that every tool's main fills in. It gives all of them the same command line, messages,
 * exit status and atomic outputs; docs/tools.md describes these for users. */
#ifndef TOOLS_TOOL_H
#define TOOLS_TOOL_H

#include "common/job.h"

#include <stdio.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

struct output {
    const char *form; /* the extension of its `tool_form` */
    FILE *stream;     /* seekable; the frame checks it for write errors */
};

/* A writer may report errors, such as a form that this input has not. Nothing is kept then. */
typedef void tool_writer(struct job *job, const void *compiled, const struct output *output);

struct tool_form {
    const char *extension; /* lower case, with no dot */
    const char *help;
    tool_writer *write;
};

struct tool_option {
    const char *name;     /* without its dashes */
    const char *argument; /* its name in --help, or NULL for a switch */
    const char *help;
    /* Stores the option, each time that it is given. `value` lasts for the whole run. Returns NULL,
     * or what was expected, to follow "expected ". */
    const char *(*parse)(void *settings, const char *value);
    /* In place of `parse`: the argument names one more output, which this writes. */
    tool_writer *write;
    /* Values for a shell to offer, ending with NULL; or NULL. */
    const char *const *words;
    /* If not 0, -X VALUE and -XVALUE mean the same as --name VALUE. */
    char letter;
    /* The argument is also one of the run's inputs: `compile` gets the same pointer as `parse`. */
    bool is_input;
};

struct tool {
    const char *name;
    const char *purpose;               /* one line */
    const char *inputs;                /* for the usage line, such as "SPEC..." */
    const char *examples;              /* lines for the end of --help */
    const struct tool_option *options; /* ends with a NULL name; may be NULL */
    const struct tool_form *forms;     /* ends with a NULL extension; the frame adds "d" */
    bool merges_inputs;                /* all inputs make one result, not one each */

    /* Optional. Returns NULL, or why the tool's own options don't go together. */
    const char *(*check_settings)(const void *settings);

    /* Reads and checks; `count` is 1 unless the tool merges inputs. The result is used only if no
     * error was reported. --check runs no writer unless outputs are named, so find here whatever
     * is wrong with the input itself. */
    const void *(*compile)(struct job *job, const void *settings, char *const *inputs,
                           size_t count);
    void (*summarise)(struct job *job, const void *compiled, FILE *stream);
};

/* Runs the tool, with `settings` holding its defaults. Returns the exit status. */
int tool_main(const struct tool *tool, void *settings, int argc, char **argv);

#endif
