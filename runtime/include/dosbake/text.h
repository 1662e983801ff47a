/* Draws text and numbers. A pen holds a font, a position and a style. The font is a PAK_ id,
 * which must be loaded with `pak_load`. */
#ifndef DOSBAKE_TEXT_H
#define DOSBAKE_TEXT_H

#include <stdint.h>

enum {
    PEN_OWN_COLOURS = -1, /* as the artist drew the font */
    PEN_NO_SHADOW = -1,
    TEXT_LIMIT = 127, /* characters from one format */
};

enum text_align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct pen {
    uint16_t font;
    int16_t x; /* the cursor: the top left of the next character */
    int16_t y;
    int16_t margin; /* where a new line starts */
    int16_t colour;
    int16_t shadow;
    /* With ALIGN_CENTRE or ALIGN_RIGHT, the cursor marks the middle or the end of each text, and
     * does not move. */
    enum text_align align;
    /* The tab stops, as rising distances from the margin and ending with 0; or NULL. A tab past
     * the last stop prints as a space. */
    const int16_t *tab_stops;
};

/* A left-aligned pen in the font's own colours, with no shadow. */
struct pen pen_at(uint16_t font, int32_t x, int32_t y);

/* A pen with this alignment and colour. `colour` is a palette index, or PEN_OWN_COLOURS. */
struct pen pen_styled(uint16_t font, int32_t x, int32_t y, enum text_align align, int32_t colour);

/* Draws text at the pen's cursor. \n and \t work. A character that the font lacks prints as '?',
 * if the font has that. */
void text_print(struct pen *pen, const char *text);

/* Draws text as printf would. The format may have %s, %c, %d, %u, %x and %%, with an optional 0
 * and width. Numbers have 32 bits. */
void text_format(struct pen *pen, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same into a buffer of `size` bytes. Text that does not fit is cut short. */
void text_compose(char *to, uint16_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The width of the text in pixels, up to its first \n or \t. */
int32_t text_measure(uint16_t font, const char *text);

int32_t text_line_height(uint16_t font);

#endif
