/* A simulated network, for whole games. Each machine is a process that runs the real program, with
 * its clock and its transport replaced. They take turns in shared memory, in simulated time, so a
 * run is the same every time, and ten seconds of silence cost nothing. */
#ifndef SIMULATOR_SIMULATOR_H
#define SIMULATOR_SIMULATOR_H

#include "core/protocol/packet.h"

#include <semaphore.h>

enum { MACHINE_LIMIT = 8, FLIGHT_LIMIT = 1024, MILLISECOND = 1000, STATUS_KILLED = 137 };
#define NEVER UINT64_MAX

/* Each hop, to the relay or from it, suffers these. Chances are in hundredths. */
struct weather {
    uint32_t loss;
    uint32_t duplicates; /* which come up to two seconds late */
    uint32_t junk;       /* copies that are damaged, cut short, or from the wrong sender */
    uint32_t delay;      /* in milliseconds */
    uint32_t jitter;     /* either way */
};

struct flight {
    uint64_t arrival;
    struct node from;
    uint16_t size;
    struct packet packet;
};

/* Times are in microseconds. */
struct machine {
    sem_t turn;
    uint64_t wakes; /* NEVER once it has exited */
    uint64_t started;
    uint32_t clock_rate; /* a million is true */

    uint64_t killed;
    uint64_t quits;
    uint64_t freezes;
    uint64_t thaws;
    uint64_t corrupted;

    const char *script; /* what its person has yet to do, or NULL: see person.c */

    uint32_t frames;
    uint32_t trail; /* the checksum of every frame's state */
    uint64_t first_frame;
    uint64_t last_frame;
    uint64_t exited;

    uint32_t flight_count;
    struct flight flights[FLIGHT_LIMIT]; /* on their way here */
};

struct simulator {
    uint64_t now;
    uint64_t relay_goes;
    uint32_t generator;
    struct weather weather;
    uint32_t machine_count;
    struct machine machines[MACHINE_LIMIT];
};

extern struct simulator *simulator;
extern struct machine *this_machine;

uint32_t simulator_random(uint32_t below);

/* Gives the turn to the machine that wakes first. */
void simulator_pass_turn(void);

/* Adds a line to what this machine has shown, unless it is there already. */
void person_sees(const char *line);

/* Plays the game, as a back end that waits in simulated time. */
_Noreturn void machine_run(int argc, char **argv);

#endif
