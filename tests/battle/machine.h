#ifndef TESTS_BATTLE_MACHINE_H
#define TESTS_BATTLE_MACHINE_H

/* Starts the parts of the runtime that the game's screens need, as a run with --autoplay has them.
 */
void machine_start(void);

#endif
