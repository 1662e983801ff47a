#include "core/loop/replay.h"

#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/capture/capture.h"
#include "core/files/lines.h"
#include "core/files/own_table.h"
#include "core/input/player.h"
#include "core/network/netplay.h"
#include "core/saves/saves.h"
#include "core/shell/game_options.h"
#include "core/shell/pause.h"
#include "dosbake/numbers.h"
#include "dosbake/video.h"
#include "platform/events.h"
#include "platform/files.h"

/* Only a game that has a player's own table, saves or options links them. */
#pragma weak game_options_give
#pragma weak game_options_play
#pragma weak game_options_read
#pragma weak own_table_read_line
#pragma weak saves_read_line

enum entry_kind {
    ENTRY_KEY,
    ENTRY_MOUSE,
    ENTRY_JOY,
    ENTRY_SEAT,
    ENTRY_MATCH,
    ENTRY_MESSAGE,
    ENTRY_MENU,
    ENTRY_OPTION,
    ENTRY_RESTART,
    ENTRY_QUIT,
    ENTRY_END
};

static const char *const entry_names[] = {"key",  "mouse",  "joy",     "seat", "match", "message",
                                          "menu", "option", "restart", "quit", "end",   0};
static const struct {
    int32_t words;
    const char *shape;
} entry_shapes[] = {
    {4, "key CODE down|up"},
    {5, "mouse X Y BUTTONS"},
    {5, "joy X Y BUTTONS"},
    {6, "seat N MASK X Y"},
    {6, "match SEED PLAYERS SEAT FRAMES"},
    {3, "message HEX"},
    {2, "menu"},
    {4, "option NAME VALUE"},
    {2, "restart"},
    {2, "quit"},
    {2, "end"},
};

/* One line after the header. */
struct entry {
    uint32_t frame;
    enum entry_kind kind;
    struct event event; /* for a seat, its pointer */
    int32_t seat;
    uint32_t actions;
    struct match match;
    uint8_t message[NETWORK_MESSAGE_LIMIT];
    uint8_t message_size;
    struct option_value option;
};

static struct lines lines;
static struct entry next;
static uint32_t first_seat_actions;
static bool lacks_an_option; /* that the replay sets in mid-run */

#define REFUSE(...) fatal_in(lines.reader.path, lines.number, __VA_ARGS__)

static void expect_words(int32_t count, const char *before, const char *shape)
{
    if (lines.word_count != count)
        REFUSE("expected '%s%s'", before, shape);
}

static void read_first_line(void)
{
    if (lines_read_heading(&lines, REPLAY_MAGIC) != REPLAY_VERSION)
        REFUSE("the replay has format version %s, and this program reads version %d",
               lines.words[1], REPLAY_VERSION);
}

static void read_seed(struct start *start)
{
    expect_words(2, "seed ", "N");
    uint32_t seed = lines_unsigned(&lines, 1, 10, seldom("a seed from 0 to 4294967295"));
    if (start->has_seed && start->seed != seed)
        REFUSE("this seed differs from the %u given before it", start->seed);
    start->seed = seed;
    start->has_seed = true;
}

static void read_mode(struct start *start)
{
    if (lines.word_count < 2)
        REFUSE("expected 'mode NAME'");
    int32_t mode = find_word(game.modes, lines_phrase(&lines, 1, lines.word_count - 1));
    if (mode < 0)
        REFUSE("unknown mode '%s': expected %s", lines.words[1], list_words(game.modes));
    if (start->mode != MODE_MENU && start->mode != mode)
        REFUSE("this mode differs from the '%s' given before it", game.modes[start->mode]);
    start->mode = mode;
}

static struct option_value read_games_option(int32_t first_word)
{
    return game_options_read ? game_options_read(&lines, first_word)
                             : (struct option_value){.option = -1};
}

/* Returns whether this build has it so too. */
static bool read_option(void)
{
    uint32_t hash;
    expect_words(most(lines.word_count, 3), "option ", "NAME VALUE");
    struct option_value given = read_games_option(1);
    if (given.option >= 0) {
        game_options_give(given);
        return true;
    }
    return parse_number(lines.words[2], 16, &hash) &&
           ((same_word(lines.words[1], "rules") && hash == game.rules) ||
            (same_word(lines.words[1], "actions") && hash == bindings_hash(&game.bindings)));
}

/* Returns whether this build has a place for it. */
static bool read_save(void)
{
    expect_words(4, "save ", "SLOT FIELD VALUE");
    return saves_read_line && saves_read_line(&lines);
}

/* Stops with the first entry in hand. Returns whether the replay was made under other rules. */
static bool read_header(struct start *start)
{
    bool other_rules = false;
    read_first_line();
    while (lines_next(&lines) && (*lines.words[0] < '0' || *lines.words[0] > '9')) {
        if (same_word(lines.words[0], "seed")) {
            read_seed(start);
        } else if (same_word(lines.words[0], "mode")) {
            read_mode(start);
        } else if (same_word(lines.words[0], "option")) {
            other_rules |= !read_option();
        } else if (same_word(lines.words[0], "save")) {
            other_rules |= !read_save();
        } else if (same_word(lines.words[0], "table") && game.own_table) {
            expect_words(4, "table ", "LAYOUT OFFSET HEX");
            other_rules |= !own_table_read_line(&lines);
        } else {
            REFUSE("expected seed, mode, option, save or a frame number, not '%s'", lines.words[0]);
        }
    }
    return other_rules;
}

static struct event read_key(void)
{
    static const char *const states[] = {"up", "down", 0};
    uint32_t key = lines_unsigned(&lines, 2, 16, seldom("a key's make code in hex"));
    int32_t state = find_word(states, lines.words[3]);
    if (!is_key_code(key))
        REFUSE("expected a make code from 01 to 7f or e001 to e07f, not '%s'", lines.words[2]);
    if (state < 0)
        REFUSE("expected down or up, not '%s'", lines.words[3]);
    return (struct event){.kind = EVENT_KEY, .key = (uint16_t)key, .down = state};
}

static struct event read_pointer(int32_t word)
{
    int16_t x = (int16_t)lines_signed(&lines, word, 0, SCREEN_WIDTH - 1, "x");
    int16_t y = (int16_t)lines_signed(&lines, word + 1, 0, SCREEN_HEIGHT - 1, "y");
    return (struct event){.kind = EVENT_MOUSE, .x = x, .y = y};
}

static struct event read_stick(void)
{
    int16_t x = (int16_t)lines_signed(&lines, 2, -1, 1, "x");
    int16_t y = (int16_t)lines_signed(&lines, 3, -1, 1, "y");
    return (struct event){.kind = EVENT_JOYSTICK, .x = x, .y = y};
}

static uint8_t read_buttons(int32_t count)
{
    return (uint8_t)lines_signed(&lines, 4, 0, (1 << count) - 1, "button bits");
}

static void read_match(void)
{
    next.match.seed = lines_unsigned(&lines, 2, 10, seldom("a seed from 0 to 4294967295"));
    next.match.players = (uint8_t)lines_signed(&lines, 3, 2, game.network->most_players, "players");
    next.match.seat = (uint8_t)lines_signed(&lines, 4, 0, next.match.players - 1, "a seat");
    next.match.frames = lines_unsigned(&lines, 5, 10, "a number of frames");
}

static void read_message(void)
{
    if (same_word(lines.words[2], REPLAY_NO_BYTES))
        return;
    for (const char *at = lines.words[2]; *at; at += 2) {
        uint32_t byte;
        if (!at[1] || next.message_size == NETWORK_MESSAGE_LIMIT ||
            !parse_number((const char[]){at[0], at[1], '\0'}, 16, &byte))
            REFUSE("expected up to %d bytes in hex, not '%s'", NETWORK_MESSAGE_LIMIT,
                   lines.words[2]);
        next.message[next.message_size++] = (uint8_t)byte;
    }
}

static void read_network_entry(void)
{
    if (!game.network || (next.kind == ENTRY_MESSAGE && !game.network->receive))
        REFUSE("%s has no use for a '%s' line", game.name, entry_names[next.kind]);
    if (next.kind == ENTRY_MATCH)
        read_match();
    else if (next.kind == ENTRY_MESSAGE)
        read_message();
}

static enum pause_order order_of(enum entry_kind kind)
{
    return kind == ENTRY_RESTART ? ORDER_RESTART : kind == ENTRY_QUIT ? ORDER_QUIT : ORDER_NONE;
}

/* Makes the line in hand the next entry. */
static void read_entry(void)
{
    if (!lines.word_count)
        REFUSE("the replay stops with no 'FRAME end' line");
    uint32_t frame = lines_unsigned(&lines, 0, 10, "a frame number");
    int32_t kind = find_word(entry_names, lines.words[1]);
    if (frame < next.frame)
        REFUSE("frame %u comes after frame %u; lines go in order", frame, next.frame);
    if (kind < 0)
        REFUSE("expected %s, not '%s'", list_words(entry_names), lines.words[1]);
    int32_t words = entry_shapes[kind].words; /* but an option's value may have spaces */
    expect_words(kind == ENTRY_OPTION ? most(lines.word_count, words) : words, "FRAME ",
                 entry_shapes[kind].shape);
    next = (struct entry){.frame = frame, .kind = (enum entry_kind)kind};
    if (kind == ENTRY_KEY) {
        next.event = read_key();
    } else if (kind == ENTRY_MOUSE) {
        next.event = read_pointer(2);
        next.event.buttons = read_buttons(MOUSE_BUTTONS);
    } else if (kind == ENTRY_JOY) {
        next.event = read_stick();
        next.event.buttons = read_buttons(JOYSTICK_BUTTONS);
    } else if (kind == ENTRY_SEAT) {
        next.seat = lines_signed(&lines, 2, 0, SEAT_LIMIT - 1, "a seat");
        next.actions = lines_unsigned(&lines, 3, 10, seldom("an action mask such as 0x0010"));
        next.event = read_pointer(4);
    } else if (kind == ENTRY_OPTION) {
        next.option = read_games_option(2);
        lacks_an_option |= next.option.option < 0;
    } else if (order_of(next.kind) != ORDER_NONE) {
        if (!pause_can_obey(order_of(next.kind)))
            REFUSE("%s has no use for a '%s' line", game.name, entry_names[kind]);
    } else if (kind != ENTRY_END) {
        read_network_entry();
    }
}

static void advance(void)
{
    lines_next(&lines);
    read_entry();
}

static bool rewind_to_first_entry(struct start *start)
{
    bool other_rules = read_header(start);
    next.frame = 0;
    read_entry();
    return other_rules;
}

struct replay_facts replay_open(const char *path, struct start *start)
{
    reader_open(&lines.reader, path, "the replay");
    struct replay_facts facts = {.other_rules = rewind_to_first_entry(start)};
    while (next.kind != ENTRY_END)
        advance();
    facts.frames = next.frame;
    facts.other_rules |= lacks_an_option;
    if (lines_next(&lines))
        REFUSE("nothing may follow the 'end' line");
    start->has_seed = true; /* With none given, it is 0. */
    rewind_to_first_entry(start);
    player_start(PLAYER_REPLAY);
    return facts;
}

static void play_seat(struct seat *seat)
{
    seat->actions = next.actions;
    seat->x = next.event.x;
    seat->y = next.event.y;
    if (next.seat == 0) {
        first_seat_actions = next.actions;
        local_player.controls.pointer = (struct point){next.event.x, next.event.y};
    }
}

static void play_device(void)
{
    local_player.has_devices = true;
    controls_receive(&local_player.controls, &next.event);
}

static void play_option(void)
{
    if (next.option.option >= 0)
        game_options_play(next.option);
}

void replay_close(uint32_t frame)
{
    for (; next.frame == frame && next.kind != ENTRY_END; advance())
        if (next.kind == ENTRY_OPTION)
            play_option();
    platform_close(lines.reader.file);
}

/* Device lines play seat 0, and add to what its seat lines hold. */
void replay_play(uint32_t frame, struct seat seats[SEAT_LIMIT])
{
    for (; next.frame == frame && next.kind != ENTRY_END; advance()) {
        if (next.kind == ENTRY_SEAT)
            play_seat(&seats[next.seat]);
        else if (next.kind == ENTRY_MATCH)
            netplay_start_match(&next.match);
        else if (next.kind == ENTRY_MENU)
            netplay_show_menu();
        else if (next.kind == ENTRY_OPTION)
            play_option();
        else if (order_of(next.kind) != ORDER_NONE)
            pause_obey(order_of(next.kind));
        else if (next.kind != ENTRY_MESSAGE)
            play_device();
        else if (netplay_in_match())
            netplay_deliver(next.message, next.message_size);
        else
            warn_in(lines.reader.path, lines.number,
                    seldom("no match is on, so the game gets no message"));
    }
    if (netplay_wants_lobby())
        netplay_show_menu(); /* A replay has nobody to wait for. */
    player_take(0, &seats[0]);
    seats[0].actions |= first_seat_actions;
}
