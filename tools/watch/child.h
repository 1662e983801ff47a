/* The programs that the watcher runs, and what they write. Nothing here waits. */
#ifndef WATCH_CHILD_H
#define WATCH_CHILD_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* All that has come through a pipe. Zero it first. */
struct output {
    char *text; /* followed by a NUL */
    size_t size;
    FILE *stream; /* which gathers `text` */
    int pipe;
};

/* Starts again, empty. Returns the pipe's other end, for `child_start`. */
int output_open(struct output *output);

/* Takes what is waiting, and copies it to `echo` unless that is NULL. */
void output_read(struct output *output, FILE *echo);

/* The first line that reports an error, for the caller to free; or NULL. */
char *output_first_error(const struct output *output);

/* A child that takes longer than this to quit is stuck. */
enum { CHILD_PATIENCE_SECONDS = 1 };

enum { CHILD_FILES = 5 };

struct child_plan {
    const char *const *arguments; /* ends with NULL */
    const char *variable;         /* of the environment, which is set to `value` */
    const char *value;
    int files[CHILD_FILES]; /* its descriptors by number, which are closed here; 0 for ours */
    bool leads_group;       /* so that a signal can reach its own children too */
};

pid_t child_start(const struct child_plan *plan);

/* If it has, this sets `*child` to 0, and `*status` as `wait` does. */
bool child_has_ended(pid_t *child, int *status);

/* Sleeps until a descriptor has something to read, or for a few milliseconds. */
void children_await(void);
void children_heed(int descriptor);

double seconds_now(void);

#endif
