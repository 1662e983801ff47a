/* The runtime's side of dosbake/own_table.h. Only a game that has such a table links it. */
#ifndef CORE_OWN_TABLE_H
#define CORE_OWN_TABLE_H

#include "core/files/lines.h"
#include "core/files/writer.h"

/* Reads the blob at `path`, unless that is NULL. Call it before a replay is opened. */
void own_table_open(const char *path);

/* A replay's "table LAYOUT OFFSET HEX" line. A blob comes first, since its maker may have edited it
 * since the recording; this returns false, with a warning, if the two differ. */
bool own_table_read_line(struct lines *lines);

/* Has the game check the table, wherever it came from. Warns if `replay`, a path or NULL, was made
 * with no table. */
void own_table_check(int32_t mode, const char *replay);

/* Writes the whole table as such lines. */
void own_table_record(struct writer *recording);

/* The CRC-32 of the table, or 0 if there is none. */
uint32_t own_table_checksum(void);

#endif
