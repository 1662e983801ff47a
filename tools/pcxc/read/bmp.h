/* Reads Windows and OS/2 bitmap files.
 *
 * The fourth byte of a 32-bit pixel is alpha, unless it is zero everywhere. Pixels that RLE data
 * skips get index 0. */
#ifndef PCXC_READ_BMP_H
#define PCXC_READ_BMP_H

#include "pcxc/read/reader.h"

enum match bmp_recognise(struct sample sample);
struct document *bmp_read(const struct reading *reading);

#endif
