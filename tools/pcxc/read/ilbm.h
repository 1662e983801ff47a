/* Reads IFF pictures: ILBM, PBM and ACBM. One that has only a palette gives a picture of no
 * size.
 *
 * Six planes with no CAMG chunk are HAM6 if the palette has 16 entries, and Extra Half-Brite if
 * it has 32. A 4-bit palette is kept as it is stored (F0 for 15), which gives the Amiga's own
 * register values. */
#ifndef PCXC_READ_ILBM_H
#define PCXC_READ_ILBM_H

#include "pcxc/read/reader.h"

enum match ilbm_recognise(struct sample sample);
struct document *ilbm_read(const struct reading *reading);

#endif
