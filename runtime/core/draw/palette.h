/* The runtime's side of dosbake/palette.h. */
#ifndef CORE_PALETTE_H
#define CORE_PALETTE_H

#include "dosbake/palette.h"

#include <stdbool.h>

/* Moves a fade on. Call it before each update. */
void palette_advance(void);

/* Works out the DAC's values ahead of the retrace, which is too short for that. */
void palette_compose(void);

/* Sends them, if they have changed. */
void palette_present(void);

/* For a panel, which sets the DAC itself: the game's colours, with 8 bits a channel and no fade;
 * and putting the DAC back. */
const uint8_t *palette_colours(void);
void palette_restore(void);

#endif
