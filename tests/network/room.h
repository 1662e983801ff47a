/* The protocol's state machines alone, several in one process, on a seeded network that loses,
 * repeats and reorders their packets. Machine N has the address N + 1. */
#ifndef TESTS_NETWORK_ROOM_H
#define TESTS_NETWORK_ROOM_H

#include "support/test.h"

#include "core/protocol/lockstep.h"
#include "core/protocol/peer.h"

enum { ROOM_SIZE = 6, ROOM_MATCH_FRAMES = 30, LAST_VALUE = 5 };

struct member {
    bool is_on;
    struct peer peer;
    struct lockstep lockstep;
    uint32_t token; /* of the match that `lockstep` has */
    uint32_t state; /* a checksum of that match's terms, and of every seat's input */
    int matches;    /* that it has started */
    bool has_closed;
    bool lingers; /* on the result, and does not go on to the vote */
};
extern struct member members[ROOM_SIZE];

/* The last that was sent. */
extern struct packet room_packet;
extern uint16_t room_packet_size;

/* With `is_stormy`, a third of the packets are lost, and a tenth come again up to 2 s late. */
void room_open(uint32_t seed, bool is_stormy);

/* A person's wish, with options that tell the machines apart. */
struct wish wish_of(int number, int players);
void room_enter(int number, struct wish wish);

/* Tells the others, as a program that leaves does. To be killed, clear `is_on`. */
void room_leave(int number);

/* Each machine plays the matches that it gets into, and then is asked about a rematch. */
void room_run(int ticks);

#define RUN_UNTIL(condition, seconds)                                                              \
    do {                                                                                           \
        for (int left_ = (seconds)*TICKS_A_SECOND; !(condition); room_run(1))                      \
            if (left_-- == 0)                                                                      \
                ck_abort_msg("never: " #condition);                                                \
    } while (0)

#endif
