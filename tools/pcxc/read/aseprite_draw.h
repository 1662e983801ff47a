/* Draws the frames of an Aseprite sprite, as Aseprite exports them.
 *
 * Reference layers are left out. In an indexed sprite, opacity and blend modes have no effect,
 * and the transparent index is a colour if a Background layer shows. */
#ifndef PCXC_READ_ASEPRITE_DRAW_H
#define PCXC_READ_ASEPRITE_DRAW_H

#include "pcxc/read/aseprite_sprite.h"

/* The most pixels in all the cels that are drawn, since links let a small file ask for any number.
 */
#define ASE_WORK_LIMIT (4LL * PICTURE_AREA_LIMIT)

/* Draws the layers that are `shown` into the document's frames, in `picture`, which is indexed if
 * the sprite is and else RGBA. Returns false after reporting why not. */
bool ase_draw(const struct reading *reading, const struct ase_sprite *sprite, const bool *shown,
              const struct document *document, struct picture *picture);

#endif
