/* The game's process, which is replaced after each build, and the recording that carries play from
 * one to the next. */
#ifndef WATCH_PLAY_H
#define WATCH_PLAY_H

#include "platform/events.h"

/* `given` is the program and its options, and ends with NULL. Nothing runs yet. */
void play_prepare(char *const *given);

/* Each of these replaces any game that is running. */
void play_again(void); /* at the same frame */
void play_step_back(uint32_t seconds);
void play_afresh(void);

void play_send(const struct event *event);

/* Takes what the game has sent, and never waits. Returns false once the game has quit. */
bool play_tend(void);

const char *play_title(void);

/* Whether the game has been catching up for so long that it may be stuck. */
bool play_is_late(void);

/* Why the game has stopped, or NULL. */
const char *play_failure(void);

/* Ends the game, and leaves the recording. */
void play_finish(void);

#endif
