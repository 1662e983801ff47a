/* Runs a game's simulator: see simulator/main.c. */
#ifndef TESTS_NETWORK_SIMULATION_H
#define TESTS_NETWORK_SIMULATION_H

#include "support/test.h"

#define STORM "loss=20 duplicates=10 junk=10 delay=150 jitter=60"
#define BREEZE "loss=5 delay=50 jitter=5"

enum { MACHINES = 8, KILLED = 137, TAG_FRAMES = 400 };

extern struct machine {
    int status;
    int frames;
    unsigned trail;
    double rate;
    int exited;
    char said[400];
} machines[MACHINES];
extern const char *report;

/* `options` are the game's, and the format makes the simulator's settings. */
void simulate(const char *game, int count, const char *options, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* That the machines in the mask all ended well, with the same result. */
void assert_agreement(unsigned mask, bool in_lockstep);

#endif
