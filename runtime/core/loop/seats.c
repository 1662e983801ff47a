#include "core/loop/seats.h"

#include "core/capture/capture.h"
#include "core/input/player.h"
#include "core/loop/replay.h"
#include "core/network/netplay.h"
#include "core/shell/game_options.h"
#include "core/shell/pause.h"
#include "core/shell/shell.h"
#include "dosbake/keys.h"

/* Only a game that reads its options links them. */
#pragma weak game_options_start

static struct seat seats[SEAT_LIMIT];

static bool autoplay_follows; /* a replay, from which it will take over */
static bool is_catching_up;

static bool cannot_wait(void)
{
    return is_catching_up || netplay_is_busy();
}

static void start_player(const struct options *options)
{
    is_catching_up = options_catch_up(options);
    player_start(options->replay     ? PLAYER_REPLAY
                 : options->autoplay ? PLAYER_COMPUTER
                                     : PLAYER_PERSON);
    shell_start(local_player.kind == PLAYER_PERSON && !options->headless, cannot_wait);
}

void seats_start(const struct options *options)
{
    start_player(options);
    autoplay_follows = options->autoplay;
    if (game_options_start)
        game_options_start(options, local_player.kind == PLAYER_PERSON);
    struct point centre = local_player.controls.pointer;
    for (int32_t i = 0; i < SEAT_LIMIT; i++)
        seats[i] = (struct seat){.x = centre.x, .y = centre.y};
}

void seats_hand_over(const struct options *options)
{
    start_player(options);
    local_player.controls.pointer = (struct point){seats[0].x, seats[0].y};
    input_set_menu(local_player.in_menu);
}

const struct seat *seats_for_frame(uint32_t frame)
{
    struct seat before[SEAT_LIMIT];
    __builtin_memcpy(before, seats, sizeof seats);
    pause_obey_player();
    if (local_player.kind == PLAYER_REPLAY) {
        replay_play(frame, seats);
        /* It may keep plans of its own, which must be those of an unbroken run. */
        if (autoplay_follows)
            autoplay_take(0, (struct seat[]){before[0]});
    } else if (!netplay_feed(seats)) {
        player_take(0, &seats[0]);
        for (int32_t i = 1; i < SEAT_LIMIT; i++)
            seats[i].actions = 0;
    }
    for (int32_t i = 0; i < SEAT_LIMIT; i++)
        seats[i].pressed = seats[i].actions & ~before[i].actions & ~local_player.option_actions;
    capture_input(frame, seats, before);
    return seats;
}
