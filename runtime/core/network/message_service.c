/* `network_messages`: joins courier.c to the game. */
#include "core/network/network.h"
#include "core/protocol/courier.h"
#include "core/shell/notices.h"

static struct courier courier;
static bool running; /* never under a replay, where messages go nowhere */
static bool told_gone;

static void start(const struct link *link, const struct roster *roster, struct match *match)
{
    courier_start(&courier, link, roster);
    running = true;
    told_gone = false;
    if (match->seat)
        match->frames = UINT32_MAX;
}

static void receive(int32_t seat, const struct packet *packet)
{
    (void)seat;
    courier_receive(&courier, &packet->body.message);
}

static void tick(void)
{
    courier_tick(&courier);
}

static enum service_status step(const char **failure)
{
    (void)failure;
    if (!running) {
        if (!courier_may_close(&courier))
            return SERVICE_WAITING;
        courier_close(&courier);
        return SERVICE_CLOSED;
    }
    if (courier.inbox.size || (courier.gone && !told_gone)) {
        told_gone = !courier.inbox.size;
        if (told_gone && courier.fell_silent)
            notice_warn(game.name, 0, "the other player has been silent for ten seconds");
        netplay_deliver(courier.inbox.bytes, courier.inbox.size);
        courier.inbox.size = 0;
    }
    return SERVICE_READY;
}

static void stop(bool in_step)
{
    (void)in_step;
    if (running)
        courier_leave(&courier);
    running = false;
}

static void give_up(int32_t seat)
{
    (void)seat;
    courier.gone = true;
}

/* A machine that closes has only finished. If it has left too, its vote says so. */
static uint8_t lost_seats(void)
{
    return courier.fell_silent ? seat_bit(!courier.roster->seat) : 0;
}

void network_send(const void *message, uint8_t size)
{
    if (!size || size > NETWORK_MESSAGE_LIMIT)
        fatal("a message has from 1 to %d bytes, not %d", NETWORK_MESSAGE_LIMIT, size);
    /* Only the other machine can fill the outbox, by answering messages that it never took. */
    if (running && !courier_post(&courier, message, size))
        courier.gone = true;
}

const struct network_service network_messages = {.hooks = &network_hooks,
                                                 .packet_kind = PACKET_KIND_MESSAGE,
                                                 .start = start,
                                                 .receive = receive,
                                                 .tick = tick,
                                                 .step = step,
                                                 .stop = stop,
                                                 .give_up = give_up,
                                                 .lost_seats = lost_seats};
