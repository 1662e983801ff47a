/* Runs make when the build's inputs have changed, and asks it what those inputs are. */
#ifndef WATCH_BUILD_H
#define WATCH_BUILD_H

struct build_plan {
    const char *make;
    const char *makefile;
    const char *goal;
    const char *folder; /* of everything that is built */
};

/* The first build is due at once. */
void build_start(const struct build_plan *wanted);

/* Does what is due, and never waits. A build that a later save has overtaken is no news. */
enum build_news { BUILD_NO_NEWS, BUILD_SUCCEEDED, BUILD_FAILED };
enum build_news build_tend(void);

/* The last build's first error, or NULL if it succeeded. */
const char *build_error(void);

void build_stop(void);

#endif
