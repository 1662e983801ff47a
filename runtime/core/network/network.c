#include "core/network/network.h"

#include "core/base/crc32.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/input/player.h"
#include "core/network/route.h"
#include "core/network/wish.h"
#include "core/shell/game_options.h"
#include "core/shell/notices.h"
#include "core/shell/panel.h"
#include "dosbake/option.h"
#include "dosbake/random.h"
#include "platform/system.h"
#include "platform/transport.h"

_Static_assert(PACKET_SEATS == SEAT_LIMIT && PACKET_MESSAGE_LIMIT == NETWORK_MESSAGE_LIMIT &&
                   PACKET_OPTION_LIMIT == OPTION_LIMIT,
               "the public limits are the protocol's");

enum {
    PUMP_LIMIT = 64, /* packets at a time, so that a flood can't stop the game */
    LATE_TICKS = TICKS_A_SECOND,
    QUITTING_TICKS = 2 * TICKS_A_SECOND,
    CONFIRMING_TICKS = 3 * TICKS_A_SECOND,
    TEXT_SIZE = 128,
};

static const struct options *options;
static const struct network_service *service;
static enum { IDLE, OPENING, SEARCHING, PLAYING, VOTING } phase;
static struct peer peer;
static uint8_t players;
static uint8_t refusal_told;
static bool left;              /* this player chose to */
static uint32_t waiting_since; /* a tick */
static uint32_t leaving_until; /* a second press before this tick leaves the match */
static bool late;
static const char *last_failure;

static bool is_attended(void)
{
    return !options->autoplay && !options->headless;
}

static const char *on_one_line(const char *lines)
{
    static char text[TEXT_SIZE];
    format_text(text, sizeof text, "%s", lines);
    for (char *at = text; *at; at++)
        if (*at == '\n')
            *at = ' ';
    return text;
}

static void disconnect(void)
{
    if (phase == SEARCHING && peer.lobby.state != LOBBY_MATCHED)
        lobby_withdraw(&peer.lobby);
    if (phase >= PLAYING)
        rematch_decline(&peer.rematch);
    if (phase != IDLE)
        transport_close();
    phase = IDLE;
}

/* Each machine in Versus counts its own frames, and only the server sees the limit come. So a match
 * with a limit is the last, whatever ends it: or one machine would exit, and the other search on.
 */
static bool was_last_match(void)
{
    return phase == PLAYING && !netplay_in_match() &&
           peer.lobby.roster.terms.frames != UINT32_MAX &&
           (!is_attended() || options->frames != UINT32_MAX);
}

/* The lobby, the match or the vote after it is over. */
static void close_down(const char *failure)
{
    bool cut_short = phase == PLAYING && netplay_was_cut_short();
    bool exits = options->players || was_last_match();
    disconnect();
    panel_close();
    if (exits) {
        last_failure = failure;
        game_quit();
        return;
    }
    game_options_return();
    if (failure && is_attended()) {
        message_panel_open(failure);
    } else if (failure || left || cut_short || netplay_wants_rematch()) {
        if (failure)
            notice_warn(game.name, 0, "%s", on_one_line(failure));
        netplay_show_menu();
    }
}

static void pump(void)
{
    struct node from;
    struct packet packet;
    uint16_t size;
    peer_set_clock(&peer, platform_ticks());
    for (int32_t i = 0; i < PUMP_LIMIT && (size = transport_receive(&from, &packet)) != 0; i++) {
        int32_t seat = peer_receive(&peer, &from, &packet, size);
        if (seat != NO_SEAT && phase == PLAYING && packet.header.kind == service->packet_kind)
            service->receive(seat, &packet);
    }
}

static void tick(void)
{
    peer_tick(&peer);
    if (phase != PLAYING)
        return;
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++)
        if (peer.rematch.withdrawn & seat_bit(seat))
            service->give_up(seat);
    service->tick();
}

static void start_peer(struct node own)
{
    uint32_t entropy = crc32_add(platform_entropy(), &own, sizeof own);
    struct wish wish = {.token = random_seed(entropy, RANDOM_PRESENTATION),
                        .seed = options->start.has_seed ? options->start.seed : entropy,
                        .frames = options->frames,
                        .has_seed = options->start.has_seed,
                        .hosting = transport_is_hosting(),
                        .attended = is_attended(),
                        .insists = options->players != 0,
                        .players = players,
                        .least_people = service->has_computer_seats ? 1 : LOBBY_LEAST_PLAYERS};
    wish_describe_game(&wish);
    peer_start(&peer, (struct link){.send = transport_send, .own = own}, &wish, platform_ticks());
    phase = SEARCHING;
}

static void start_match(void)
{
    const struct roster *roster = &peer.lobby.roster;
    struct match match = {roster->terms.seed, roster->terms.frames, roster->terms.players,
                          roster->seat};
    panel_close();
    phase = PLAYING;
    service->start(&peer.link, roster, &match);
    game_options_borrow(roster->terms.options);
    netplay_start_match(&match);
    leaving_until = waiting_since = platform_ticks();
}

void network_search(uint8_t player_count)
{
    const char *failure = transport_open();
    players = player_count;
    refusal_told = 0;
    waiting_since = platform_ticks();
    if (failure)
        close_down(failure);
    else
        phase = OPENING;
}

/* Nobody may be there to read the panel, so the console is told too, once for each cause. */
static void tell_refusal(void)
{
    uint8_t refusal = peer.lobby.stranger.refusal;
    if (!refusal || (refusal_told >> refusal & 1))
        return;
    refusal_told |= (uint8_t)(1 << refusal);
    warn_in(game.name, 0, on_one_line(lobby_refusal_text(&peer.lobby)));
}

static const char relay_lost[] =
    "The relay has gone: the host has\nquit, or the connection is lost.";

/* A relay that was chosen has answered, so it must echo. A real IPX network has none. */
static bool relay_went_before_any_echo(void)
{
    return transport_relays && !peer.echoes && peer.link.now >= SILENCE_TICKS;
}

struct peer *network_search_step(void)
{
    struct node own;
    const char *failure = 0;
    if (phase == OPENING && transport_is_ready(&own))
        start_peer(own);
    /* A person may be waiting for a friend to host, and can give up. */
    if (phase == OPENING && !is_attended() && platform_ticks() - waiting_since >= SILENCE_TICKS)
        failure = transport_describe();
    if (phase == SEARCHING) {
        pump();
        tick();
        tell_refusal();
        if (peer_lost_relay(&peer) || relay_went_before_any_echo())
            failure = relay_lost;
        else if (lobby_is_turned_away(&peer.lobby))
            failure = lobby_refusal_text(&peer.lobby);
    }
    if (failure)
        close_down(failure);
    else if (phase == SEARCHING && peer.lobby.state == LOBBY_MATCHED)
        panel_close(); /* The match starts outside the panel's step. */
    return phase == SEARCHING ? &peer : 0;
}

void network_propose(uint8_t player_count)
{
    uint8_t values[OPTION_LIMIT] = {0};
    wish_read_options(values);
    lobby_propose(&peer.lobby, player_count, values);
}

void network_vote_step(void)
{
    pump();
    tick();
    if (options->autoplay && peer.rematch.answers[peer.lobby.roster.seat] == ANSWER_THINKING)
        rematch_agree(&peer.rematch);
    if (peer_lost_relay(&peer))
        close_down(relay_lost);
    else if (peer.rematch.state == REMATCH_OFF)
        close_down(rematch_failure_text(&peer.rematch));
    else if (peer.rematch.state == REMATCH_NOT_ASKED)
        panel_close(); /* as above */
}

/* Not where the command line has asked for one match, or nobody is there to play another. */
static bool can_offer_rematch(void)
{
    return netplay_wants_rematch() && !left && !options->players &&
           peer.lobby.roster.terms.frames == UINT32_MAX &&
           (options->autoplay || !options->headless) && !peer_lost_relay(&peer);
}

static void offer_rematch(void)
{
    phase = VOTING;
    rematch_ask(&peer.rematch, service->lost_seats());
    rematch_panel_open(&peer.rematch);
}

void network_give_up(void)
{
    left = true;
    close_down(0);
}

/* One press would throw a match away too easily. */
static bool wants_to_leave(void)
{
    if (!netplay_in_match() || !player_take_tap(game.network->leave_action))
        return false;
    bool is_sure = (int32_t)(leaving_until - platform_ticks()) > 0;
    leaving_until = platform_ticks() + CONFIRMING_TICKS;
    if (is_sure)
        notice_hide();
    else
        notice_show(seldom("Press again to leave the match"));
    return is_sure;
}

static enum frame_verdict play(void)
{
    const char *failure = 0;
    pump();
    left |= wants_to_leave();
    if (left || !netplay_in_match())
        service->stop(!left);
    enum service_status status = service->step(&failure);
    tick();
    /* Once this machine has stopped, it needs nothing more from the relay. */
    if (status != SERVICE_CLOSED && peer_lost_relay(&peer)) {
        status = SERVICE_CLOSED;
        failure = netplay_in_match() && !left ? relay_lost : 0;
    }
    if (late && status != SERVICE_WAITING) {
        notice_hide();
        late = false;
    }
    if (status == SERVICE_READY) {
        waiting_since = platform_ticks();
        return FRAME_RUNS;
    }
    if (status == SERVICE_CLOSED) {
        if (!failure && can_offer_rematch())
            offer_rematch();
        else
            close_down(failure);
        return FRAME_IS_OFF;
    }
    if (platform_ticks() - waiting_since < LATE_TICKS)
        return FRAME_WAITS;
    late = true;
    notice_show("Waiting for the other players");
    return FRAME_IS_LATE;
}

static enum frame_verdict before_frame(void)
{
    if (phase == SEARCHING || phase == VOTING)
        start_match();
    if (phase == PLAYING)
        return play();
    if (!netplay_wants_lobby())
        return FRAME_RUNS;
    left = false;
    lobby_panel_open(options->players);
    return FRAME_IS_OFF;
}

/* The tick of the frame itself is left to `play`, so that its input is not sent behind a repeat. */
static bool keep_alive(void)
{
    if (phase != PLAYING)
        return false;
    pump();
    tick();
    return true;
}

static bool is_busy(void)
{
    return phase != IDLE || (netplay_wants_lobby() && !options->frames);
}

static bool leave(void)
{
    static bool leaving;
    const char *failure = 0;
    if (phase == PLAYING && !leaving) {
        leaving = true;
        waiting_since = platform_ticks();
        service->stop(!netplay_in_match());
    }
    if (keep_alive() && service->step(&failure) != SERVICE_CLOSED &&
        platform_ticks() - waiting_since < QUITTING_TICKS)
        return false;
    disconnect();
    return true;
}

static const char *final_failure(void)
{
    return last_failure ? on_one_line(last_failure) : 0;
}

static void prepare(const struct options *given)
{
    options = given;
    service = game.network->service;
    if (netplay_wants_lobby())
        network_open_lobby(); /* which checks what the game provides */
    route_prepare(given);
}

const struct network_hooks network_hooks = {prepare,      is_busy, keep_alive,
                                            before_frame, leave,   final_failure};
