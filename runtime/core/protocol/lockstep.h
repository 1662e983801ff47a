/* Keeps up to four machines on the same input. A frame is played only when every seat's input for
 * it is here; each machine sends its own some frames ahead, and repeats it until it is known to
 * have arrived. So any one packet that arrives makes good all that were lost. Time that is spent
 * waiting is not made up, and a machine that runs ahead falls into step.
 *
 * When a player goes, each of the others stops listening to it, says so, and passes on the inputs
 * of it that anyone lacks. Once all say the same, and hold the same number, that number is the
 * frame from which the seat has no input. Nobody can have played past it, and this holds if another
 * goes meanwhile. A seat that is vacant from the start has no input after the first, blank frames.
 *
 * Each packet carries a running checksum of the sender's state. A machine that has finished goes on
 * sending until it knows that all have finished with its checksum. */
#ifndef CORE_LOCKSTEP_H
#define CORE_LOCKSTEP_H

#include "core/protocol/packet.h"

/* A seat's newest input is at most twice the delay, and 2, ahead of the oldest that anyone needs.
 */
enum { LOCKSTEP_RING = PACKET_INPUT_LIMIT, LOCKSTEP_DELAY_LIMIT = (LOCKSTEP_RING - 2) / 2 };

enum {
    LOCKSTEP_REPEAT_TICKS = 2,
    /* Two packets in a row may be lost with no stall. */
    LOCKSTEP_SLACK_TICKS = 2 * LOCKSTEP_REPEAT_TICKS + 1,
};

enum lockstep_state {
    LOCKSTEP_PLAYING,
    LOCKSTEP_FINISHED,
    LOCKSTEP_LEFT,
    LOCKSTEP_DESYNCED,
    LOCKSTEP_EXPELLED, /* the others gave this machine up */
};

/* What another machine last said. */
struct lockstep_report {
    uint32_t have[PACKET_SEATS];
    uint32_t heard;
    uint32_t sent; /* to it */
    uint8_t dropped;
    uint8_t finished;
};

struct lockstep {
    const struct link *link;
    const struct roster *roster;
    enum lockstep_state state;
    uint32_t ended; /* when it stopped playing */
    uint32_t frame; /* the next to play */
    uint32_t have[PACKET_SEATS];
    struct seat_input inputs[PACKET_SEATS][LOCKSTEP_RING];
    uint32_t checksums[LOCKSTEP_RING]; /* as each frame began */
    uint32_t checksum;
    /* A bit for each seat. */
    uint8_t dropped;
    uint8_t settled; /* dropped, with `have` final */
    uint8_t finished;
    struct lockstep_report reports[PACKET_SEATS];
};

/* The input delay, in frames, for packets that take this long from one machine to another. On a LAN
 * it comes to about 80 ms. */
static inline uint8_t lockstep_delay(uint32_t transit_ticks, uint32_t ticks_per_frame)
{
    uint32_t frames =
        (transit_ticks + LOCKSTEP_SLACK_TICKS + ticks_per_frame - 1) / ticks_per_frame;
    return (uint8_t)(frames < LOCKSTEP_DELAY_LIMIT ? frames : LOCKSTEP_DELAY_LIMIT);
}

void lockstep_start(struct lockstep *lockstep, const struct link *link,
                    const struct roster *roster);
void lockstep_receive(struct lockstep *lockstep, int32_t seat, const struct inputs_body *body);
void lockstep_tick(struct lockstep *lockstep);

/* Stops waiting for a seat's player, as SILENCE_TICKS of silence would. */
void lockstep_give_up(struct lockstep *lockstep, int32_t seat);

/* Before each frame, it wants one input from this machine's player. */
bool lockstep_wants_input(const struct lockstep *lockstep);
void lockstep_give(struct lockstep *lockstep, struct seat_input input);

/* A seat that the next frame waits for, or NO_SEAT. */
int32_t lockstep_awaited(const struct lockstep *lockstep);

/* For the next frame; NULL if the seat's player has gone. */
const struct seat_input *lockstep_input(const struct lockstep *lockstep, int32_t seat);

/* After each frame. The checksum takes in a sixteenth of the state each time, to spread its cost.
 */
void lockstep_advance(struct lockstep *lockstep, const void *state, uint16_t size);

/* The two ways to stop playing. Packets must still flow until `lockstep_may_close`. */
void lockstep_finish(struct lockstep *lockstep, const void *state, uint16_t size);
void lockstep_leave(struct lockstep *lockstep);
bool lockstep_may_close(const struct lockstep *lockstep);
void lockstep_close(struct lockstep *lockstep);

#endif
