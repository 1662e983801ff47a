#include "core/network/route.h"

#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/input/key_names.h"
#include "core/network/network.h"
#include "core/shell/field.h"
#include "core/shell/notices.h"
#include "core/shell/settings.h"
#include "platform/transport.h"

#define USUAL_PORT "21300"
#define NO_ROUTE "with --headless, network play needs --host or --join"

/* The first is the safe one. A program that can't host has only the last. */
enum way { HOST_HERE, HOST_ON_LAN, JOIN, WAYS };
enum { NOTE_ROWS = 2 };

static bool given; /* on the command line, and so not asked for */
static bool unattended;

static char port[sizeof "65535"] = USUAL_PORT;
static char address[SETTINGS_ADDRESS_SIZE];
static struct field port_field;
static struct field address_field;
static enum way choice;
static bool going; /* Enter has been pressed, and nothing since */
static const char *complaint;
static void (*when_done)(bool chosen);

static void choose_by_option(const char *name, enum route route, const char *text)
{
    bool well_formed;
    if (!text)
        return;
    if (!transport_relays)
        fatal_usage("%s is for the host only: load IPX, or use DOSBox's ipxnet", name);
    const char *fault = transport_relays->choose(route, text, &well_formed);
    if (fault && !well_formed)
        fatal_usage("bad %s '%s': %s", name, text, fault);
    if (fault)
        fatal("cannot %s '%s': %s", route == ROUTE_HOST ? "listen on" : "join", text, fault);
    given = true;
}

void route_prepare(const struct options *options)
{
    choose_by_option("--host", ROUTE_HOST, options->host);
    choose_by_option("--join", ROUTE_JOIN, options->join);
    choose_by_option("--relay", ROUTE_HOST, options->relay);
    if (options->relay)
        transport_relays->serve_alone();
    unattended = options->headless;
    if (unattended && !given && netplay_wants_lobby())
        fatal_usage(NO_ROUTE);
}

static char digit(char typed)
{
    return (char)(typed >= '0' && typed <= '9' ? typed : 0);
}

static char address_character(char typed)
{
    char upper = upper_case(typed);
    bool fits = (upper >= 'A' && upper <= 'Z') || digit(typed) || typed == '.' || typed == ':' ||
                typed == '-' || typed == '_';
    return (char)(fits ? typed : 0);
}

/* The keypad's digits are arrows too, and an address has many. */
static bool is_on_keypad(uint16_t key)
{
    return key && key != KEY_CODE_UP && key != KEY_CODE_DOWN;
}

static int32_t first_way(void)
{
    return transport_relays->suggest ? JOIN : HOST_HERE;
}

static int32_t way_count(void)
{
    return WAYS - first_way();
}

static struct field *chosen_field(void)
{
    return choice == JOIN ? &address_field : &port_field;
}

static void take(const struct panel_input *input)
{
    enum way before = choice;
    if (!is_on_keypad(input->key))
        choice =
            (enum way)(first_way() + panel_move(input, (int32_t)choice - first_way(), way_count()));
    if (field_take(chosen_field(), input) || choice != before)
        complaint = 0;
    if (input->command != PANEL_POINT || choice != before)
        going = input->command == PANEL_CHOOSE;
    if (input->command == PANEL_BACK)
        when_done(false);
}

static bool tick(void)
{
    char text[sizeof address + sizeof port];
    bool well_formed;
    if (!going)
        return false;
    if (choice == JOIN)
        format_text(text, sizeof text, has_character(address, ':') ? "%s" : "%s:" USUAL_PORT,
                    address);
    else
        format_text(text, sizeof text, choice == HOST_ON_LAN ? LAN_NAME ":%s" : "%s", port);
    if (choice == JOIN && transport_relays->look_up && !transport_relays->look_up(text))
        return false;
    going = false;
    complaint =
        transport_relays->choose(choice == JOIN ? ROUTE_JOIN : ROUTE_HOST, text, &well_formed);
    if (!complaint && choice == JOIN)
        settings_keep_address(address);
    if (!complaint)
        when_done(true);
    return true;
}

static const char *help(void)
{
    if (way_count() == 1)
        return seldom("Someone must run dosbake-relay.\nType the address that it shows.");
    return choice == HOST_HERE ? seldom("Only other windows or DOSBox on\nthis computer can join.")
           : choice == HOST_ON_LAN ? seldom("For friends on your network.\nAnyone on it can join.")
                                   : seldom("Type the address that the\nhost's screen shows.");
}

static void describe(void)
{
    static const char *const labels[WAYS] = {"Host: This computer", "Host: LAN", "Join"};
    static const char *const prompts[WAYS] = {"Host: This computer, port ", "Host: LAN, port ",
                                              "Join: "};
    panel_title(way_count() > 1 ? "HOST OR JOIN" : "JOIN");
    for (int32_t way = first_way(); way < WAYS; way++) {
        if (way == (int32_t)choice)
            field_row(chosen_field(), way - first_way(), prompts[way], "");
        else
            panel_row(way - first_way(), ROW_PLAIN, "%s\t", labels[way]);
    }
    if (complaint) {
        panel_row(way_count(), ROW_PLAIN, "Cannot %s there:", choice == JOIN ? "join" : "host");
        panel_row(way_count() + 1, ROW_PLAIN, "%s", complaint);
    } else {
        message_rows(way_count(), NOTE_ROWS, ROW_DIM, help());
    }
    panel_hint(going ? seldom("Looking for it   Esc: back") : seldom("Enter: go   Esc: back"));
}

static void start_fields(void)
{
    const char *offered = settings_address();
    if (!*offered && transport_relays->suggest)
        offered = transport_relays->suggest();
    if (!*address)
        format_text(address, sizeof address, "%s", *offered ? offered : "127.0.0.1:" USUAL_PORT);
    field_start(&address_field, address, sizeof address, address_character);
    field_start(&port_field, port, sizeof port, digit);
}

void route_choose(void (*done)(bool chosen))
{
    static const struct panel panel = {take, describe, tick, LOBBY_TOP};
    if (given || !transport_relays) {
        done(true);
    } else if (unattended) {
        notice_warn(game.name, 0, NO_ROUTE);
        done(false);
    } else {
        when_done = done;
        complaint = 0;
        if (way_count() == 1)
            choice = JOIN;
        start_fields();
        panel_open(&panel, way_count() + NOTE_ROWS);
        platform_typing(true);
    }
}
