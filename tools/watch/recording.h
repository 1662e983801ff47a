/* The input so far, from which each new run of the game is resumed. */
#ifndef WATCH_RECORDING_H
#define WATCH_RECORDING_H

#include <stdint.h>

/* Zeroed, there is none. */
struct recording {
    char *text;      /* whole lines, and no "end" line */
    uint32_t frames; /* lines for later frames are left out when it is written */
};

/* Takes what a run of the game has written. If the run was cut short, and so the text has no
 * "end" line, the recording has `frames_begun` frames. */
void recording_take(struct recording *recording, const char *text, uint32_t frames_begun);

/* As a whole replay. A failure is fatal. */
void recording_write(const struct recording *recording, const char *path);

#endif
