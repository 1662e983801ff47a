#include "watch/recording.h"

#include "dosbake/game.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void recording_take(struct recording *recording, const char *text, uint32_t frames_begun)
{
    const char *last_break = strrchr(text, '\n');
    if (!last_break)
        return;
    const char *break_before = memrchr(text, '\n', (size_t)(last_break - text));
    char *rest = NULL;
    uint32_t frame = break_before ? (uint32_t)strtoul(break_before + 1, &rest, 10) : 0;
    bool has_end = rest && strcmp(rest, " end\n") == 0;
    free(recording->text);
    recording->text = strndup(text, (size_t)((has_end ? break_before : last_break) + 1 - text));
    recording->frames = has_end ? frame : frames_begun;
    if (!recording->text)
        fatal("out of memory");
}

/* The header's lines start with a word, and the others with their frames, in order. */
void recording_write(const struct recording *recording, const char *path)
{
    const char *end = recording->text;
    while (*end && (!isdigit((unsigned char)*end) || strtoul(end, NULL, 10) <= recording->frames))
        end = strchr(end, '\n') + 1;
    FILE *file = fopen(path, "we");
    if (!file ||
        fprintf(file, "%.*s%u end\n", (int)(end - recording->text), recording->text,
                recording->frames) < 0 ||
        fclose(file) != 0)
        fatal("cannot write %s: %s", path, strerror(errno));
}
