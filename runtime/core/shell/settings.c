#include "core/shell/settings.h"

#include "core/audio/audio.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/shell/game_options.h"
#include "core/shell/notices.h"
#include "core/shell/stored.h"
#include "dosbake/numbers.h"
#include "platform/files.h"

/* Only a game that reads its options links them. */
#pragma weak game_options_forget
#pragma weak game_options_read
#pragma weak game_options_remember
#pragma weak game_options_write

/* Version 1 had only the lines for keys. */
enum { SETTINGS_VERSION = 2 };

static const char *const channel_names[CHANNEL_COUNT + 1] = {"sound", "music", 0};
static struct loudness filed[CHANNEL_COUNT];
static struct loudness last_kept[CHANNEL_COUNT]; /* by this copy of the game */
static char address[SETTINGS_ADDRESS_SIZE];
static struct keymap *keymap;
static struct keymap *named; /* while it loads: the keys that the file has given so far */

static void reset(void)
{
    keymap_reset(keymap, &game.bindings);
    filed[CHANNEL_SOUND] = filed[CHANNEL_MUSIC] = (struct loudness){.level = LEVEL_FULL};
    *address = '\0';
    if (game_options_forget)
        game_options_forget();
}

static void read_key(struct lines *lines)
{
    uint32_t key = 0;
    if (lines->word_count != 3 || !parse_number(lines->words[2], 16, &key) || !is_key_code(key) ||
        !key_name((uint16_t)key)) {
        lines_fail(lines, "expected 'key ACTION CODE', with a key's make code in hex");
        return;
    }
    int32_t action = game.bindings.action_count - 1;
    while (action != NO_ACTION && !same_word(game.bindings.names[action], lines->words[1]))
        action--;
    if (action == NO_ACTION) { /* An earlier build of the game may have had it. */
        notice_warn(lines->reader.path, lines->number,
                    "there is no action '%s'; the line is not used", lines->words[1]);
        return;
    }
    int32_t owner = keymap_action(named, (uint16_t)key);
    if (owner != NO_ACTION && owner != action)
        lines_fail(lines, "key %02x is given to '%s' already", key, game.bindings.names[owner]);
    keymap_bind(keymap, action, (uint16_t)key, !keymap_next_key(named, action, 0));
    keymap_set(keymap, (uint16_t)key, action);
    keymap_set(named, (uint16_t)key, action);
}

static void read_volume(struct lines *lines)
{
    int32_t channel = find_word(channel_names, lines->words[1]);
    bool is_muted = same_word(lines->words[3], "muted");
    if (channel < 0 || lines->word_count != 3 + is_muted) {
        lines_fail(lines, "expected 'volume sound|music LEVEL', and perhaps 'muted'");
        return;
    }
    int32_t level = lines_signed(lines, 2, 0, LEVEL_FULL, "a level");
    filed[channel] = (struct loudness){(uint8_t)most(level, 1), is_muted || !level};
}

/* Whether it would be read back as it is. */
static bool is_address(const char *text)
{
    int32_t length = 0;
    while (text[length] > ' ' && text[length] <= '~' && text[length] != '#')
        length++;
    return !text[length] && length < SETTINGS_ADDRESS_SIZE;
}

static void read_address(struct lines *lines)
{
    if (lines->word_count == 2 && is_address(lines->words[1]))
        format_text(address, sizeof address, "%s", lines->words[1]);
    else
        lines_fail(lines, "expected 'address HOST:PORT'");
}

/* An earlier build of the game may have had one that this has not. */
static void read_option(struct lines *lines)
{
    struct option_value kept = {.option = -1};
    if (game_options_read)
        kept = game_options_read(lines, 1);
    if (kept.option >= 0)
        game_options_remember(kept);
    else
        notice_warn(lines->reader.path, lines->number,
                    "there is no option '%s %s'; the line is not used", lines->words[1],
                    lines->words[2]);
}

static void read_line(struct lines *lines)
{
    static const char *const kinds[] = {"key", "volume", "address", "option", 0};
    static void (*const readers[])(struct lines * lines) = {read_key, read_volume, read_address,
                                                            read_option};
    int32_t kind = find_word(kinds, lines->words[0]);
    if (kind < 0)
        lines_fail(lines, "expected %s, not '%s'", list_words(kinds), lines->words[0]);
    else
        readers[kind](lines);
}

/* A letter, or 0. */
static uint16_t free_key(void)
{
    for (uint16_t key = 1; key < (uint16_t)KEY_CODE_SPACE; key++)
        if (key_character(key) >= 'A' && key_character(key) <= 'Z' && key != KEY_CODE_P &&
            key != game.sound_key && keymap_action(keymap, key) == NO_ACTION)
            return key;
    return 0;
}

/* A later build of the game may have a new action, on a key that the player has given to another.
 */
static void check(struct lines *lines)
{
    struct keymap spec;
    keymap_reset(&spec, &game.bindings);
    for (int32_t action = 0; !*lines->fault && action < game.bindings.action_count; action++) {
        const char *name = game.bindings.names[action];
        if (!keymap_next_key(&spec, action, 0) || keymap_next_key(keymap, action, 0))
            continue;
        uint16_t key = free_key();
        if (key) {
            keymap_set(keymap, key, action);
            notice_warn(lines->reader.path, 0, "it takes the key of '%s', which is now on %s", name,
                        key_name(key));
        } else {
            lines_fail(lines, "it leaves '%s' with no key", name);
        }
    }
}

static void write_lines(struct writer *writer)
{
    for (int32_t action = 0; action < game.bindings.action_count; action++)
        for (uint16_t key = 0; !keymap_is_default(keymap, action) &&
                               (key = keymap_next_key(keymap, action, key)) != 0;)
            writer_format(writer, "key %s %02x\n", game.bindings.names[action], key);
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++)
        if (filed[channel].level != LEVEL_FULL || filed[channel].is_muted)
            writer_format(writer, "volume %s %d%s\n", channel_names[channel], filed[channel].level,
                          filed[channel].is_muted ? " muted" : "");
    if (*address)
        writer_format(writer, "address %s\n", address);
    if (game_options_write)
        game_options_write(writer);
}

static struct stored file = {STORED_SETTINGS, "dosbake-settings", SETTINGS_VERSION, reset,
                             read_line,       write_lines,        .check = check};

bool settings_reload(void)
{
    struct keymap none = {0};
    named = &none;
    if (keymap)
        stored_load(&file);
    named = 0;
    return keymap != 0;
}

void settings_load(struct keymap *players_keymap)
{
    keymap = players_keymap;
    settings_reload();
    for (enum channel channel = 0; channel < CHANNEL_COUNT; channel++)
        audio_set_loudness(channel, last_kept[channel] = filed[channel]);
}

void settings_save(void)
{
    stored_save(&file);
}

void settings_keep_audio(void)
{
    struct loudness now[] = {audio_loudness(CHANNEL_SOUND), audio_loudness(CHANNEL_MUSIC)};
    if (!__builtin_memcmp(now, last_kept, sizeof now) || !settings_reload())
        return;
    __builtin_memcpy(last_kept, now, sizeof now);
    __builtin_memcpy(filed, now, sizeof now);
    settings_save();
}

const char *settings_address(void)
{
    return address;
}

void settings_keep_address(const char *text)
{
    if (!is_address(text) || same_word(text, address) || !settings_reload())
        return;
    format_text(address, sizeof address, "%s", text);
    settings_save();
}
