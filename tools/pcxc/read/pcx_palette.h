/* Which colours a PCX file means. Its writers disagreed, so much of this is inference.
 *
 * Up to 4 bits use the header's palette. If that is empty, they use a palette after the pixels,
 * or else the EGA's. Deeper files use the palette after the pixels. An 8-bit file with none is
 * grey if it is flagged as grey or is older than version 5, and is otherwise truncated.
 *
 * 1 bit is black and white if the header's two colours are equal, are both under 32, or are a
 * CGA code (only byte 16 is set), or if the version is 0 or 3.
 *
 * 2 bits with entries 2 and 3 zero hold a CGA code, whose background is byte 16 >> 4. If bytes
 * 20, 21 and 68 are zero, it is ZSoft's first code: bit 5 of byte 19 is bright, bit 6 is palette
 * 1, and bit 7 is mode 5's palette. Any other code needs a width of 320. Its palette is 0 if
 * byte 20 is above byte 21, and is bright if either passes 200. */
#ifndef PCXC_READ_PCX_PALETTE_H
#define PCXC_READ_PCX_PALETTE_H

#include "pcxc/picture/pcx_format.h"
#include "pcxc/read/reader.h"

enum { MARKED_PALETTE_LEN = 1 + PALETTE_BYTES };

/* The palette of a file of up to 16 colours, which is in its header. */
struct palette pcx_header_palette(const struct reading *reading, const struct pcx_header *header,
                                  struct bytes tail);

/* Gives `picture` the palette of a deeper file, from `tail`: all that follows the pixels.
 * Returns false after reporting why not. */
bool pcx_tail_palette(const struct reading *reading, const struct pcx_header *header,
                      struct bytes tail, struct picture *picture);

#endif
