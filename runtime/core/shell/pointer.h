/* The mouse's arrow over a panel, drawn straight to video memory. */
#ifndef CORE_POINTER_H
#define CORE_POINTER_H

#include <stdint.h>

/* Hide it before anything else is drawn, since it puts back the pixels that it covered. */
void pointer_show(int32_t x, int32_t y);
void pointer_hide(void);

#endif
