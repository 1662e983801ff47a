/* Reads ZSoft PCX files.
 *
 * Any origin and any stride that holds a row are read, and a run may cross a row's end. Up to 8
 * bits in all are indices. Three or four planes of 4 or 8 bits are RGB or RGBA, two planes of 8
 * bits are grey and alpha, and one plane of 24 or 32 bits is BGR or BGRA. */
#ifndef PCXC_READ_PCX_H
#define PCXC_READ_PCX_H

#include "pcxc/read/reader.h"

enum match pcx_recognise(struct sample sample);
struct document *pcx_read(const struct reading *reading);

#endif
