#include "core/shell/game_options.h"

#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/capture/capture.h"
#include "core/input/player.h"
#include "core/shell/settings.h"

static uint8_t in_force[OPTION_LIMIT];
static uint8_t own[OPTION_LIMIT];        /* what is in force but for a host's values */
static uint8_t remembered[OPTION_LIMIT]; /* as the settings file has them */
static bool is_given[OPTION_LIMIT];      /* by a replay's header or the command line */

int32_t game_options_count(void)
{
    int32_t count = 0;
    while (game.options && game.options[count].name)
        count++;
    if (count > OPTION_LIMIT)
        fatal("`game.options` has %d options, and the limit is %d", count, OPTION_LIMIT);
    return count;
}

int32_t game_options_value_count(int32_t option)
{
    const struct game_option *declared = &game.options[option];
    int32_t count = 0;
    while (declared->values && declared->values[count])
        count++;
    if (!count || count > UINT8_MAX || !declared->label)
        fatal("the option '%s' needs a label, and from 1 to 255 values", declared->name);
    return count;
}

uint8_t option_get(int32_t option)
{
    if (option < 0 || option >= game_options_count())
        fatal("`game.options` has no option %d", option);
    return in_force[option];
}

const char *option_text(int32_t option)
{
    uint8_t value = option_get(option);
    return game.options[option].values[value];
}

static void put_in_force(int32_t option, uint8_t value)
{
    uint32_t action = game.options[option].action;
    in_force[option] = value;
    local_player.option_actions |= action;
    local_player.options_hold = (local_player.options_hold & ~action) | (value ? action : 0);
}

static void put_and_record(int32_t option, uint8_t value)
{
    if (value != in_force[option])
        capture_option(game.options[option].name, game.options[option].values[value]);
    put_in_force(option, value);
}

void option_set(int32_t option, uint8_t value)
{
    if (value == option_get(option))
        return;
    if (value >= game_options_value_count(option))
        fatal("the option '%s' has no value %d", game.options[option].name, value);
    put_in_force(option, own[option] = value);
    if (settings_reload()) {
        remembered[option] = value;
        settings_save();
    }
}

static uint8_t stepped(int32_t option, int32_t step)
{
    int32_t value = option_get(option);
    int32_t count = game_options_value_count(option);
    return (uint8_t)((value + step % count + count) % count);
}

void option_step(int32_t option, int32_t step)
{
    option_set(option, stepped(option, step));
}

void game_options_choose(int32_t option, int32_t step)
{
    option_step(option, step);
    capture_option(game.options[option].name, option_text(option));
}

void game_options_borrow(const uint8_t hosts[OPTION_LIMIT])
{
    for (int32_t option = 0; option < game_options_count(); option++)
        if (game.options[option].is_shared && hosts[option] < game_options_value_count(option))
            put_and_record(option, hosts[option]);
}

void game_options_return(void)
{
    game_options_borrow(own);
}

static int32_t find_option(const char *name)
{
    int32_t option = game_options_count() - 1;
    while (option >= 0 && !same_word(game.options[option].name, name))
        option--;
    return option;
}

struct option_value game_options_read(struct lines *lines, int32_t first_word)
{
    int32_t option = find_option(lines->words[first_word]);
    const char *text = lines_phrase(lines, first_word + 1, lines->word_count - 1);
    int32_t value = option < 0 ? -1 : find_word(game.options[option].values, text);
    return (struct option_value){value < 0 ? -1 : option, (uint8_t)value};
}

void game_options_give(struct option_value given)
{
    own[given.option] = given.value;
    is_given[given.option] = true;
}

void game_options_play(struct option_value played)
{
    put_and_record(played.option, own[played.option] = played.value);
}

static void give_argument(const char *argument)
{
    char name[LINE_LIMIT];
    const char *names[OPTION_LIMIT + 1] = {0};
    for (int32_t option = 0; option < game_options_count(); option++)
        names[option] = game.options[option].name;
    format_text(name, sizeof name, "%s", argument);
    const char *text = split_at(name, '=');
    int32_t option = find_option(name);
    if (option < 0 || !text)
        fatal_usage("bad --option '%s': expected NAME=VALUE, where NAME is %s", argument,
                    list_words(names));
    const char *const *values = game.options[option].values;
    int32_t value = find_word(values, text);
    if (value < 0)
        fatal_usage("bad --option '%s': expected %s", argument, list_words(values));
    if (is_given[option] && own[option] != value)
        fatal_usage("--option '%s' differs from the '%s' given before it, or by the replay",
                    argument, values[own[option]]);
    game_options_give((struct option_value){option, (uint8_t)value});
}

/* So that it reads back from a line of a file. */
static void check_text(const char *text, int32_t spaces)
{
    enum { LENGTH_LIMIT = 32 };
    const char *at = text;
    while (*at && *at != '#' &&
           ((uint8_t)*at > ' ' || (*at == ' ' && at != text && (uint8_t)at[1] > ' ' && spaces--)))
        at++;
    if (*at || at == text || at - text > LENGTH_LIMIT)
        fatal("`game.options` has '%s': a name is one word and a value up to five, in at most 32 "
              "characters, with no #",
              text);
}

void game_options_start(const struct options *options, bool is_the_players)
{
    for (int32_t option = 0; option < game_options_count(); option++) {
        check_text(game.options[option].name, 0);
        for (int32_t value = 0; value < game_options_value_count(option); value++)
            check_text(game.options[option].values[value], 4);
    }
    for (int32_t i = 0; i < options->game_option_count; i++)
        give_argument(options->game_options[i]);
    for (int32_t option = 0; option < game_options_count(); option++) {
        if (is_the_players && !is_given[option])
            own[option] = remembered[option];
        put_in_force(option, own[option]);
        writer_format(capture_header(), "option %s %s\n", game.options[option].name,
                      option_text(option));
    }
}

void game_options_forget(void)
{
    __builtin_memset(remembered, 0, sizeof remembered);
}

void game_options_remember(struct option_value kept)
{
    remembered[kept.option] = kept.value;
}

void game_options_write(struct writer *writer)
{
    for (int32_t option = 0; option < game_options_count(); option++)
        if (remembered[option])
            writer_format(writer, "option %s %s\n", game.options[option].name,
                          game.options[option].values[remembered[option]]);
}
