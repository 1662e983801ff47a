/* The runtime's side of dosbake/option.h. A game links it only if it reads an option or plays on a
 * network, so other callers name these functions weakly, and test `game.options` first. */
#ifndef CORE_GAME_OPTIONS_H
#define CORE_GAME_OPTIONS_H

#include "core/base/options.h"
#include "core/files/lines.h"
#include "core/files/writer.h"
#include "dosbake/option.h"

int32_t game_options_count(void);
int32_t game_options_value_count(int32_t option);

/* Decides the values that the run starts with, and records them. A replay's header and the command
 * line come first; then, if the run `is_the_players`, what the settings have. */
void game_options_start(const struct options *options, bool is_the_players);

/* The player's change from a panel, which is recorded as well as remembered. */
void game_options_choose(int32_t option, int32_t step);

/* Puts the host's values of the shared options in force, and later this player's own again. Both
 * are recorded, and neither is remembered. */
void game_options_borrow(const uint8_t hosts[OPTION_LIMIT]);
void game_options_return(void);

/* A value, as "NAME VALUE" in a line of a file. */
struct option_value {
    int32_t option; /* negative if this build has no such name, or no such value */
    uint8_t value;
};
struct option_value game_options_read(struct lines *lines, int32_t first_word);

/* For a replay: a line of its header, and one in mid-run. */
void game_options_give(struct option_value given);
void game_options_play(struct option_value played);

/* For the settings file. */
void game_options_forget(void);
void game_options_remember(struct option_value kept);
void game_options_write(struct writer *writer);

#endif
