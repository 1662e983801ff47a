/* Reads PNG files, still or animated.
 *
 * A bad checksum is an error, unless its chunk says nothing about the pixels. */
#ifndef PCXC_READ_PNG_H
#define PCXC_READ_PNG_H

#include "pcxc/read/reader.h"

enum match png_file_recognise(struct sample sample);
struct document *png_file_read(const struct reading *reading);

#endif
