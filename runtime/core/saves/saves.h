/* The main loop's side of dosbake/save.h. Every slot is in far memory from before `init`, so a load
 * never depends on the disk, and a recording needs only the slots' first state. */
#ifndef CORE_SAVES_H
#define CORE_SAVES_H

#include "core/files/lines.h"
#include "core/files/writer.h"

/* Makes the slots, and fills them from the player's files if the run is the player's own. With
 * `is_kept` false, the files are only read. */
void saves_start(bool is_personal, bool is_kept);

/* A replay's "save SLOT PATH VALUES" line. Returns false if this build's struct has no place for
 * the values. */
bool saves_read_line(struct lines *lines);

/* Writes such lines for each slot in use. */
void saves_record(struct writer *recording);

#endif
