/* The files that the build reads, and noticing when they change. An event from the kernel only
 * prompts a look at them all, so it does not matter how an editor saves. */
#ifndef WATCH_INPUTS_H
#define WATCH_INPUTS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>
#include <time.h>

struct input {
    char *path;         /* as make spells it */
    struct stat status; /* at the last look; zeroed if there was no such file */
    bool is_unbuilt;    /* it has changed since the last good build began */
};

extern struct inputs {
    struct input *items;
    size_t count;
} inputs;

/* Nothing in the build folder counts. */
void inputs_start(const char *build_folder);

/* Watches the current folder and all below it. Call it again, and it finds new ones. */
void inputs_watch_project(void);

/* Adds a file, which need not exist, unless it is known. Returns true if it is new and was last
 * changed at or after `since`. */
bool inputs_add(const char *path, struct timespec since);
void inputs_remove(const char *path); /* if it is known */

/* What has happened in the watched folders since the last call. */
enum stir { STIR_NONE, STIR_SCRATCH /* only to editors' own files */, STIR_FILES };
enum stir inputs_take_events(void);

/* Whether any differs from the last look. */
bool inputs_have_changed(void);

/* Of those that are unbuilt; or NULL. */
const char *inputs_last_saved(void);

#endif
