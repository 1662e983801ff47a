/* From an arrangement to the bytes of a song part, leaving out whatever a channel already has.
 *
 * A write to the chip takes about 41 port accesses on DOS. So a patch, which is 11 writes, is
 * loaded up to four ticks before its note, in the least busy of them. */
#ifndef MIDC_ENCODE_SONG_H
#define MIDC_ENCODE_SONG_H

#include "midc/encode/arrangement.h"

/* The payload of a song part. */
struct bytes song_encode(struct arena *arena, const struct arrangement *arrangement);

#endif
