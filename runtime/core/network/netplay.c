#include "core/network/netplay.h"

#include "core/base/crc32.h"
#include "core/base/format.h"
#include "core/capture/capture.h"
#include "core/network/network.h"
#include "core/shell/panel.h"
#include "dosbake/keys.h"
#include "dosbake/video.h"

static const struct network_hooks *network; /* NULL under a replay too */
static bool wants_lobby;
static bool on;
static uint32_t frames_left;
static bool ended_by_game;
static bool wants_rematch;

void network_open_lobby(void)
{
    if (!game.network || !game.autoplay || !panel_is_possible())
        fatal("network play needs `game.network`, `game.autoplay` and `game.shell`");
    wants_lobby = true;
}

void network_end_match(void)
{
    frames_left = 1;
    ended_by_game = true;
}

void network_offer_rematch(void)
{
    network_end_match();
    wants_rematch = on;
}

void netplay_prepare(const struct options *options)
{
    if (!game.network)
        return;
    wants_lobby = options->start.mode != MODE_MENU &&
                  same_word(game.modes[options->start.mode], NETWORK_MODE);
    if (options->replay)
        return;
    network = game.network->service->hooks;
    network->prepare(options);
}

bool netplay_is_busy(void)
{
    return network && network->is_busy();
}

bool netplay_in_match(void)
{
    return on;
}

bool netplay_was_cut_short(void)
{
    return !on && !ended_by_game;
}

bool netplay_wants_lobby(void)
{
    return wants_lobby;
}

bool netplay_wants_rematch(void)
{
    return wants_rematch;
}

bool netplay_keep_alive(void)
{
    return network && network->keep_alive();
}

enum frame_verdict netplay_before_frame(void)
{
    return network ? network->before_frame() : FRAME_RUNS;
}

bool netplay_feed(struct seat seats[SEAT_LIMIT])
{
    if (!network || !on || !game.network->service->feed)
        return false;
    game.network->service->feed(seats);
    return true;
}

void netplay_after_frame(void)
{
    if (network && on && game.network->service->after_frame)
        game.network->service->after_frame();
    if (on && --frames_left == 0)
        on = false;
}

uint32_t netplay_state_checksum(void)
{
    if (on && game.network->shared_state)
        return crc32_add(0, game.network->shared_state, game.network->shared_state_size);
    return crc32_add(0, game.state, game.state_size);
}

bool netplay_leave(void)
{
    return !network || network->leave();
}

const char *netplay_failure(void)
{
    return network ? network->failure() : 0;
}

/* The game is about to change screens, whatever it was in the middle of. */
static void interrupt(void)
{
    wants_lobby = wants_rematch = false;
    dissolve_start(0);
    input_flush();
}

void netplay_start_match(const struct match *match)
{
    capture_match(match);
    interrupt();
    on = match->frames > 0;
    frames_left = match->frames;
    ended_by_game = false;
    game.network->start_match(match);
}

void netplay_deliver(const void *message, uint8_t size)
{
    capture_message(message, size);
    game.network->receive(message, size);
}

void netplay_show_menu(void)
{
    capture_menu();
    interrupt();
    on = false;
    game.network->show_menu();
}
