/* The lobby: the match that is on offer, which the host chooses and starts, and who has come. No
 * line is longer than 33 characters, which fit in a font 8 pixels wide. */
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/network/network.h"
#include "core/network/route.h"
#include "core/shell/game_options.h"
#include "core/shell/panel.h"
#include "dosbake/numbers.h"
#include "dosbake/own_table.h"
#include "platform/transport.h"

/* Only a game that has a player's own table links it. */
#pragma weak own_table_is_loaded

/* Below the notes and a gap come the players' row, one for each shared option, and the start's. */
enum { NOTE_ROWS = 2, PLAYERS_ROW = NOTE_ROWS + 1, FIRST_OPTION_ROW, TEXT_SIZE = 100 };
enum { BUSY_TICKS = 2 * TICKS_A_SECOND };
_Static_assert(FIRST_OPTION_ROW + OPTION_LIMIT < PANEL_ROW_LIMIT, "all the rows fit");

static uint8_t players = LOBBY_LEAST_PLAYERS; /* the host's last choice */
static struct peer *peer;
static uint8_t option_in_row[FIRST_OPTION_ROW + OPTION_LIMIT];
static int32_t start_row;
static int32_t choice;
static uint8_t last_met;
static uint32_t busy_until; /* on the link's clock: the host has just pressed something */

const char *lobby_refusal_text(const struct lobby *lobby)
{
    static char text[TEXT_SIZE];
    const struct reject_body *stranger = &lobby->stranger;
    char name[PACKET_NAME_SIZE + 1] = "";
    for (int32_t i = 0; i < PACKET_NAME_SIZE && stranger->game[i]; i++)
        name[i] =
            (char)(stranger->game[i] > ' ' && stranger->game[i] <= '~' ? stranger->game[i] : '?');
    const char *who = stranger->hosting ? "The host" : "A player here";
    if (stranger->refusal == REFUSAL_FULL)
        return "The match here is full. Waiting\nfor others to start a new one.";
    if (stranger->refusal == REFUSAL_OTHER_GAME)
        format_text(text, sizeof text, seldom("%s has another game:\n%s, not %s."), who, name,
                    game.name);
    else if (stranger->version != PACKET_VERSION)
        format_text(text, sizeof text, seldom("%s has %s\nrelease. All need the same one."), who,
                    stranger->version < PACKET_VERSION ? "an older" : "a newer");
    else if (stranger->refusal == REFUSAL_OTHER_TABLE && game.own_table)
        format_text(text, sizeof text, seldom("%s has another %s.\nAll need the same %s, or none."),
                    who, game.own_table->noun, game.own_table->option);
    else if (stranger->refusal != REFUSAL_OTHER_PLAYERS)
        format_text(text, sizeof text,
                    seldom("%s has another build,\nwith different rules or data."), who);
    else
        format_text(text, sizeof text, seldom("%s wants a match of\n%d players, not %d."), who,
                    stranger->players, lobby->wish.players);
    return stranger->refusal ? text : "";
}

static bool is_replaced(const struct game_option *option)
{
    return own_table_is_loaded && own_table_is_loaded() && game.own_table->replaces == option;
}

static bool is_host(void)
{
    return peer && lobby_is_host(&peer->lobby);
}

static bool is_guest(void)
{
    return peer && peer->lobby.has_offer;
}

static bool can_choose_players(void)
{
    return is_host() && !peer->lobby.wish.insists &&
           game.network->most_players > LOBBY_LEAST_PLAYERS;
}

static int32_t first_choice(void)
{
    return can_choose_players() ? PLAYERS_ROW : FIRST_OPTION_ROW;
}

static uint8_t stepped(int32_t value, int32_t step, int32_t least, int32_t greatest)
{
    value += step;
    return (uint8_t)(value < least ? greatest : value > greatest ? least : value);
}

static void change(int32_t step)
{
    const struct lobby *lobby = &peer->lobby;
    if (choice == PLAYERS_ROW)
        players =
            stepped(players, step, most(lobby->met, LOBBY_LEAST_PLAYERS), lobby->wish.most_players);
    else
        game_options_choose(option_in_row[choice], step);
    network_propose(players);
}

static void take(const struct panel_input *input)
{
    int32_t first = first_choice();
    if (peer)
        busy_until = peer->link.now + BUSY_TICKS;
    if (input->command == PANEL_BACK) {
        network_give_up();
    } else if (!is_host() || input->command == PANEL_OUTSIDE ||
               (input->is_mouse && input->row < first)) {
        return;
    } else if (input->command == PANEL_POINT) {
        choice = input->row < first ? choice : input->row;
    } else if (input->command == PANEL_UP || input->command == PANEL_DOWN) {
        choice = stepped(choice, input->command == PANEL_UP ? -1 : 1, first, start_row);
    } else if (choice == start_row) {
        if (input->command == PANEL_CHOOSE)
            lobby_start_match(&peer->lobby);
    } else if (input->command != PANEL_NOTHING) {
        change(input->command == PANEL_LEFT ? -1 : 1);
    }
}

static enum row_style style_of(int32_t row)
{
    return is_host() && row == choice ? ROW_CHOSEN : ROW_PLAIN;
}

static void describe_start(const struct lobby *lobby)
{
    int32_t missing = lobby->wish.players - lobby->met;
    if (!is_host())
        panel_row(start_row, ROW_DIM, seldom("Waiting for the host to start"));
    else if (lobby->starting)
        panel_row(start_row, ROW_DIM, "Starting");
    else if (lobby->met < lobby->wish.least_people)
        panel_row(start_row, ROW_DIM, seldom("Waiting for a rival"));
    else if (missing)
        panel_row(start_row, style_of(start_row), seldom("Start with %d computer player%s"),
                  missing, missing > 1 ? "s" : "");
    else
        panel_row(start_row, style_of(start_row), seldom("All are here: start!"));
}

static void describe_match(const struct lobby *lobby)
{
    const uint8_t *values = is_host() ? lobby->wish.options : lobby->offer.options;
    panel_row(PLAYERS_ROW, style_of(PLAYERS_ROW),
              can_choose_players() ? seldom("Players (%d here)\t< %d >")
                                   : seldom("Players\t%d of %d here"),
              lobby->met, is_host() ? lobby->wish.players : lobby->leader_players);
    for (int32_t row = FIRST_OPTION_ROW; row < start_row; row++) {
        const struct game_option *option = &game.options[option_in_row[row]];
        panel_row(row, style_of(row), is_host() ? "%s\t< %s >" : "%s\t%s", option->label,
                  option->values[values[option_in_row[row]]]);
    }
    describe_start(lobby);
}

static const char *note(void)
{
    if (peer && peer->lobby.stranger.refusal)
        return lobby_refusal_text(&peer->lobby);
    if (!transport_relays && peer && peer_is_searching(peer) && !peer->echoes &&
        peer->lobby.met < 2)
        return seldom("No relay answers, so only a real\nIPX network can bring players.");
    return transport_describe();
}

static void describe(void)
{
    if (peer && peer->lobby.state == LOBBY_MATCHED)
        return;
    panel_title(is_host()    ? seldom("YOU ARE THE HOST")
                : is_guest() ? seldom("YOU HAVE JOINED")
                             : "NETWORK");
    if (is_host() || is_guest())
        describe_match(&peer->lobby);
    else
        message_rows(PLAYERS_ROW, start_row + 1 - PLAYERS_ROW, ROW_PLAIN,
                     peer ? seldom("Looking for a match") : "Calling the host");
    message_rows(0, NOTE_ROWS, ROW_PLAIN, note());
    panel_hint(!is_host() || peer->lobby.met < peer->lobby.wish.least_people ? "Esc: leave"
               : choice == start_row ? seldom("Enter: start   Esc: leave")
                                     : seldom("Arrows: choose   Esc: leave"));
}

/* The last guest's arrival moves the bar to the start, unless the host is busy with another row. */
static bool tick(void)
{
    peer = network_search_step();
    if (!is_host())
        return true;
    if (peer->lobby.met > last_met && peer->lobby.met == peer->lobby.wish.players &&
        peer->link.now >= busy_until)
        choice = start_row;
    if (choice < first_choice())
        choice = first_choice();
    last_met = peer->lobby.met;
    return true;
}

static void start_waiting(bool chosen)
{
    static const struct panel panel = {take, describe, tick, LOBBY_TOP};
    if (!chosen) {
        network_give_up();
        return;
    }
    peer = 0;
    last_met = 0;
    busy_until = 0;
    choice = PLAYERS_ROW;
    start_row = FIRST_OPTION_ROW;
    for (int32_t index = 0; index < game_options_count(); index++)
        if (game.options[index].is_shared && !is_replaced(&game.options[index]))
            option_in_row[start_row++] = (uint8_t)index;
    panel_open(&panel, start_row + 1);
    network_search(players);
}

void lobby_panel_open(uint8_t given_players)
{
    if (given_players)
        players = given_players;
    route_choose(start_waiting);
}
