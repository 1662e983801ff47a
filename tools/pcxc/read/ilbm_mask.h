/* Makes an IFF picture's mask into transparency. A mask has a byte a pixel, which is 0 if clear.
 *
 * Solid pixels keep their indices. If an index is both solid and clear, its clear pixels move to
 * a spare entry. */
#ifndef PCXC_READ_ILBM_MASK_H
#define PCXC_READ_ILBM_MASK_H

#include "pcxc/picture/picture.h"

/* The mask of a lasso: pixels of index `clear` are clear if a path of them leads to the border. */
struct bitmap ilbm_lasso(struct arena *arena, struct bitmap indices, int32_t clear);

/* An indexed picture keeps the index of every solid pixel. Where an index is both solid and clear,
 * its clear pixels move to a spare entry; with none, the picture becomes RGBA. */
struct picture *ilbm_apply_mask(struct arena *arena, struct picture *picture, struct bitmap mask);

#endif
