/* Reads Truevision TGA files, which have no signature.
 *
 * A colour map that starts past index 0 keeps its numbering. The top bit of a 16-bit pixel is
 * alpha if the header counts it. The extension area can say to ignore alpha, or that the colours
 * are premultiplied. */
#ifndef PCXC_READ_TGA_H
#define PCXC_READ_TGA_H

#include "pcxc/read/reader.h"

enum match tga_recognise(struct sample sample);
struct document *tga_read(const struct reading *reading);

#endif
