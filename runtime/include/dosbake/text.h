/* Text and numbers in a loaded font. */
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
    /* With ALIGN_CENTRE or ALIGN_RIGHT, each print is placed about the cursor, which stays. */
    enum text_align align;
    /* Rising distances from the margin, ending with 0; or NULL. A tab past the last is a space. */
    const int16_t *tab_stops;
};

/* A left-aligned pen in the font's own colours, with no shadow. */
struct pen pen_at(uint16_t font, int32_t x, int32_t y);

/* The same, but for these. `colour` may be PEN_OWN_COLOURS. */
struct pen pen_styled(uint16_t font, int32_t x, int32_t y, enum text_align align, int32_t colour);

/* Takes \n and \t. A character that the font lacks prints as '?' if it has that. */
void text_print(struct pen *pen, const char *text);

/* Takes %s, %c, %d, %u, %x and %%, with an optional 0 and width; numbers have 32 bits. */
void text_format(struct pen *pen, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same into a buffer of `size` bytes. Text that does not fit is cut short. */
void text_compose(char *to, uint16_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* In pixels, up to the first \n or \t. */
int32_t text_measure(uint16_t font, const char *text);

int32_t text_line_height(uint16_t font);

#endif
