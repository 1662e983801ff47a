/* Reads GIF files, through giflib: each frame as a browser shows it.
 *
 * So whatever no frame has drawn is clear, and so is a frame that is "restored to the
 * background". */
#ifndef PCXC_READ_GIF_H
#define PCXC_READ_GIF_H

#include "pcxc/read/reader.h"

enum match gif_recognise(struct sample sample);
struct document *gif_read(const struct reading *reading);

#endif
