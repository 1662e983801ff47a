/* `network_lockstep`: joins lockstep.c to the seats. */
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/input/player.h"
#include "core/network/network.h"
#include "core/protocol/lockstep.h"
#include "core/shell/notices.h"
#include "dosbake/video.h"

static struct lockstep lockstep;
static struct seat local; /* some frames ahead of what the game is given */
static uint8_t vacant;    /* a bit for each seat that the computer has taken */

static void start(const struct link *link, const struct roster *roster, struct match *match)
{
    (void)match;
    lockstep_start(&lockstep, link, roster);
    local = (struct seat){.x = SCREEN_WIDTH / 2, .y = SCREEN_HEIGHT / 2};
    vacant = roster->terms.vacant;
}

static void receive(int32_t seat, const struct packet *packet)
{
    lockstep_receive(&lockstep, seat, &packet->body.inputs);
}

static void tick(void)
{
    lockstep_tick(&lockstep);
}

static enum service_status step(const char **failure)
{
    if (lockstep.state == LOCKSTEP_PLAYING) {
        if (lockstep_wants_input(&lockstep)) {
            player_take(lockstep.roster->seat, &local);
            lockstep_give(
                &lockstep,
                (struct seat_input){local.actions, (uint16_t)(local.y * SCREEN_WIDTH + local.x)});
        }
        return lockstep_awaited(&lockstep) == NO_SEAT ? SERVICE_READY : SERVICE_WAITING;
    }
    if (!lockstep_may_close(&lockstep))
        return SERVICE_WAITING;
    lockstep_close(&lockstep);
    if (lockstep.state == LOCKSTEP_DESYNCED)
        *failure = "The match is out of sync: its\nstate differs between machines.";
    if (lockstep.state == LOCKSTEP_EXPELLED)
        *failure = "The others heard nothing for ten\nseconds, and went on without you.";
    return SERVICE_CLOSED;
}

static void play_vacant_seat(uint8_t number, struct seat *seat)
{
    char text[sizeof "Player 1 has gone: the computer takes over"];
    if (!(vacant >> number & 1)) {
        format_text(text, sizeof text, seldom("Player %d has gone: the computer takes over"),
                    number + 1);
        notice_show("%s", text);
        warn_in(game.name, 0, text);
    }
    vacant |= (uint8_t)(1 << number);
    autoplay_take(number, seat);
}

static void feed(struct seat seats[SEAT_LIMIT])
{
    for (uint8_t number = 0; number < (uint8_t)SEAT_LIMIT; number++) {
        /* A seat that nobody ever had keeps the blank input that all start with. */
        bool in_use = number < lockstep.roster->terms.players;
        const struct seat_input *input =
            in_use ? lockstep_input(&lockstep, number) : lockstep.inputs[number];
        struct seat *seat = &seats[number];
        if (input) {
            seat->actions = input->actions;
            seat->x = (int16_t)(input->pointer % SCREEN_WIDTH);
            seat->y = (int16_t)(input->pointer / SCREEN_WIDTH);
        } else {
            play_vacant_seat(number, seat);
        }
        seat->actions &= ~game.network->leave_action;
    }
}

static void after_frame(void)
{
    lockstep_advance(&lockstep, game.state, game.state_size);
}

static void stop(bool in_step)
{
    if (lockstep.state != LOCKSTEP_PLAYING)
        return;
    if (in_step)
        lockstep_finish(&lockstep, game.state, game.state_size);
    else
        lockstep_leave(&lockstep);
}

static void give_up(int32_t seat)
{
    lockstep_give_up(&lockstep, seat);
}

static uint8_t lost_seats(void)
{
    return lockstep.dropped;
}

const struct network_service network_lockstep = {.hooks = &network_hooks,
                                                 .packet_kind = PACKET_KIND_INPUTS,
                                                 .start = start,
                                                 .receive = receive,
                                                 .tick = tick,
                                                 .step = step,
                                                 .feed = feed,
                                                 .after_frame = after_frame,
                                                 .stop = stop,
                                                 .give_up = give_up,
                                                 .lost_seats = lost_seats,
                                                 .has_computer_seats = true};
