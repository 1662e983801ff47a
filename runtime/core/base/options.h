/* A game's command line. */
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include "dosbake/option.h"

#include <stdbool.h>
#include <stdint.h>

#define NETWORK_MODE "network"

/* What decides a run, along with its input. */
struct start {
    int32_t mode;
    uint32_t seed;
    bool has_seed;
};

/* A path or an address is NULL if its option was not given. */
struct options {
    struct start start;
    uint32_t frames; /* UINT32_MAX for no limit */
    uint8_t players; /* or 0 */
    bool autoplay;
    bool fast;
    bool headless;
    bool bios_keys;
    bool stats;
    const char *record;
    const char *replay; /* the loop sets it to `resume` for as long as that plays */
    const char *resume;
    const char *hashes;
    const char *screenshot;
    const char *pak; /* never NULL */
    const char *table;
    const char *host;
    const char *join;
    const char *relay;
    const char *game_options[OPTION_LIMIT]; /* each "NAME=VALUE" */
    uint8_t game_option_count;
};

/* Such as "--mode", whether or not this game offers it; NULL past the last. */
const char *options_name(uint32_t index);

/* Bad usage is fatal. --help and --version are answered here, and do not return. */
void options_parse(struct options *options, int argc, char **argv);

/* Whether a resumed run has yet to reach the end of its replay. */
static inline bool options_catch_up(const struct options *options)
{
    return options->resume && options->replay;
}

#endif
