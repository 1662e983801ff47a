#include "core/base/options.h"

#include "core/base/fatal.h"
#include "core/base/format.h"
#include "dosbake/network.h"
#include "dosbake/own_table.h"
#include "platform/files.h"
#include "platform/system.h"

#include <stddef.h>

/* Each option: its constant, its name, its value or "" for a switch, and its help. */
// clang-format off
#define EACH_OPTION(ROW) \
    ROW(MODE, "--mode", "NAME", "skip the menu, and play ") \
    ROW(SEED, "--seed", "N", "fix the random generators") \
    ROW(GAMES_OWN, "--option", "NAME=VALUE", "set one of the game's options for this run") \
    ROW(FRAMES, "--frames", "N", "exit after N frames") \
    ROW(RECORD, "--record", "FILE", "write the input as a replay") \
    ROW(REPLAY, "--replay", "FILE", "play a replay to its end") \
    ROW(RESUME, "--resume", "FILE", "go on from the end of a replay") \
    ROW(HASHES, "--hashes", "FILE", "write each frame's checksums; - is standard output") \
    ROW(SCREENSHOT, "--screenshot", "FILE", "write the last frame as PCX") \
    ROW(PAK, "--pak", "FILE", "the game's data, if not beside the program") \
    ROW(TABLE, "--table", "FILE", "a file that rsc made, with your own ") \
    ROW(PLAYERS, "--players", "N", "play one network match of N, then exit") \
    ROW(HOST, "--host", "[ADDR:]PORT", "run a relay, and play on it (not on DOS)") \
    ROW(JOIN, "--join", "HOST:PORT", "play on that relay (not on DOS)") \
    ROW(RELAY, "--relay", "[ADDR:]PORT", "run a relay, and no game (not on DOS)") \
    ROW(AUTOPLAY, "--autoplay", "", "let the computer play") \
    ROW(FAST, "--fast", "", "never wait for the timer or the retrace") \
    ROW(HEADLESS, "--headless", "", "no window or audio device (not on DOS)") \
    ROW(BIOS_KEYS, "--bios-keys", "", "read keys through the BIOS (DOS only)") \
    ROW(STATS, "--stats", "", "print frame times and memory use at the end") \
    ROW(HELP, "--help", "", "show this text") \
    ROW(VERSION, "--version", "", "show the version")
// clang-format on

#define AS_CONSTANT(constant, name, value, help) OPTION_##constant,
enum option { EACH_OPTION(AS_CONSTANT) OPTION_COUNT };

#define AS_WORDS(constant, name, value, help) {name, value},
static const struct {
    const char *name;
    const char *value;
} known[OPTION_COUNT] = {EACH_OPTION(AS_WORDS)};

#define AS_HELP(constant, name, value, help) option == OPTION_##constant ? seldom(help):
static const char *help_for(enum option option)
{
    return EACH_OPTION(AS_HELP) "";
}

enum { LINE_SIZE = 128, HELP_COLUMN = 23 };

const char *options_name(uint32_t index)
{
    return index < OPTION_COUNT ? known[index].name : 0;
}

static bool is_offered(enum option option)
{
    if (option == OPTION_MODE)
        return game.modes && game.modes[0];
    if (option == OPTION_TABLE)
        return game.own_table != 0;
    if (option == OPTION_GAMES_OWN)
        return game.options != 0;
    if (option == OPTION_AUTOPLAY)
        return game.autoplay != 0;
    return game.network || option < OPTION_PLAYERS || option > OPTION_RELAY;
}

/* A game has its own name for --table. */
static const char *name_of(enum option option)
{
    return option == OPTION_TABLE ? game.own_table->option : known[option].name;
}

static const char *end_of_help(enum option option)
{
    if (option == OPTION_TABLE)
        return game.own_table->noun;
    return option == OPTION_MODE ? list_words(game.modes) : "";
}

_Noreturn static void show_help(void)
{
    char line[LINE_SIZE];
    format_text(line, sizeof line, seldom("Usage: %s [options]\n%s\n\n"), game.name, game.title);
    platform_print(line, false);
    for (enum option i = 0; i < OPTION_COUNT; i++) {
        if (!is_offered(i))
            continue;
        uint16_t used = format_text(line, sizeof line, "  %s %s", name_of(i), known[i].value);
        while (used < HELP_COLUMN)
            line[used++] = ' ';
        format_text(line + used, (uint16_t)(sizeof line - used), "%s%s\n", help_for(i),
                    end_of_help(i));
        platform_print(line, false);
    }
    platform_exit(0);
}

_Noreturn static void show_version(void)
{
    platform_print(game.name, false);
    platform_print(" (dosbake) " DOSBAKE_VERSION "\n", false);
    platform_exit(0);
}

static uint32_t number_for(enum option option, const char *value)
{
    uint32_t number;
    if (!parse_number(value, 10, &number))
        fatal_usage("bad %s '%s': expected a whole number from 0 to %u", known[option].name, value,
                    UINT32_MAX);
    return number;
}

static uint8_t players_for(const char *value)
{
    uint32_t players;
    uint8_t most = game.network->most_players;
    if (!parse_number(value, 10, &players) || players < 2 || players > most)
        fatal_usage("bad --players '%s': expected %s%d", value, most > 2 ? "from 2 to " : "", most);
    return (uint8_t)players;
}

/* Where an option goes that is kept as it was given: a text, or true for a switch. */
#define AT(member) offsetof(struct options, member)
_Static_assert(AT(start) == 0, "0 stands for no place");
static const uint8_t places[OPTION_COUNT] = {[OPTION_RECORD] = AT(record),
                                             [OPTION_REPLAY] = AT(replay),
                                             [OPTION_RESUME] = AT(resume),
                                             [OPTION_HASHES] = AT(hashes),
                                             [OPTION_SCREENSHOT] = AT(screenshot),
                                             [OPTION_PAK] = AT(pak),
                                             [OPTION_TABLE] = AT(table),
                                             [OPTION_HOST] = AT(host),
                                             [OPTION_JOIN] = AT(join),
                                             [OPTION_RELAY] = AT(relay),
                                             [OPTION_AUTOPLAY] = AT(autoplay),
                                             [OPTION_FAST] = AT(fast),
                                             [OPTION_HEADLESS] = AT(headless),
                                             [OPTION_BIOS_KEYS] = AT(bios_keys),
                                             [OPTION_STATS] = AT(stats)};

static void apply(struct options *options, enum option option, const char *value)
{
    void *member = (char *)options + places[option];
    if (places[option] && *known[option].value)
        *(const char **)member = value;
    else if (places[option])
        *(bool *)member = true;
    if (option == OPTION_MODE && (options->start.mode = find_word(game.modes, value)) < 0)
        fatal_usage("unknown mode '%s': expected %s", value, list_words(game.modes));
    if (option == OPTION_SEED)
        options->start.seed = number_for(option, value);
    if (option == OPTION_FRAMES)
        options->frames = number_for(option, value);
    if (option == OPTION_PLAYERS)
        options->players = players_for(value);
    if (option == OPTION_GAMES_OWN && options->game_option_count == OPTION_LIMIT)
        fatal_usage("--option is given more than %d times", OPTION_LIMIT);
    if (option == OPTION_GAMES_OWN)
        options->game_options[options->game_option_count++] = value;
    if (option == OPTION_HELP)
        show_help();
    if (option == OPTION_VERSION)
        show_version();
    options->start.has_seed |= option == OPTION_SEED;
}

static enum option find_option(const char *name)
{
    if (same_word(name, "-h") || same_word(name, "/?"))
        return OPTION_HELP;
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (is_offered(option) &&
            (same_word(name, known[option].name) || same_word(name, name_of(option))))
            return option;
    fatal_usage("unknown option '%s'; --help lists them", name);
}

static const char *default_pak(void)
{
    char name[sizeof "12345678.PAK"];
    format_text(name, sizeof name, "%s.PAK", game.name);
    make_upper_case(name);
    return platform_data_path(name);
}

static void check_together(const struct options *options)
{
    enum { OUTPUTS = 3, FILES = 7 };
    const char *files[FILES] = {options->record, options->hashes, options->screenshot,
                                options->replay, options->pak,    options->table,
                                options->resume};
    for (int32_t output = 0; output < OUTPUTS; output++)
        /* A recording may replace the one that it resumes, since it holds all of that. */
        for (int32_t other = output + 1; other < FILES - (output == 0); other++)
            if (files[output] && files[other] && platform_same_file(files[output], files[other]))
                fatal_usage("'%s' would overwrite %s", files[output],
                            other < OUTPUTS ? "another output" : "an input");
    if (options->resume && options->replay)
        fatal_usage("give only one of --replay and --resume");
    if (options->autoplay && options->replay)
        fatal_usage("--autoplay and --replay cannot both play");
    if (options->headless && !platform_can.run_headless)
        fatal_usage("--headless is for the host only");
    if (options->bios_keys && !platform_can.read_bios_keys)
        fatal_usage("--bios-keys is for DOS only");
}

/* The network's options imply its mode. */
static void check_network(struct options *options)
{
    int32_t routes = !!options->host + !!options->join + !!options->relay;
    int32_t mode = find_word(game.modes, NETWORK_MODE);
    if (routes > 1)
        fatal_usage("give only one of --host, --join and --relay");
    if (!routes && !options->players)
        return;
    if (mode < 0)
        fatal("the game has no mode called '%s'", NETWORK_MODE);
    if (options->replay || options->resume ||
        (options->start.mode != MODE_MENU && options->start.mode != mode))
        fatal_usage("network play cannot go with --replay, --resume or another --mode");
    options->start.mode = mode;
}

void options_parse(struct options *options, int argc, char **argv)
{
    *options = (struct options){.start.mode = MODE_MENU, .frames = UINT32_MAX};
    for (int i = 1; i < argc; i++) {
        const char *value = split_at(argv[i], '=');
        enum option option = find_option(argv[i]);
        bool takes_value = *known[option].value;
        if (value && !takes_value)
            fatal_usage("%s takes no value", known[option].name);
        if (takes_value && !value && i + 1 < argc)
            value = argv[++i];
        if (takes_value && (!value || !*value))
            fatal_usage("%s needs a value", name_of(option));
        apply(options, option, value);
    }
    if (!options->pak)
        options->pak = default_pak();
    check_together(options);
    check_network(options);
}
