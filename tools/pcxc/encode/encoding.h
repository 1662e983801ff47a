/* The ways to lay pixels out in memory. docs/picture-formats.md gives each one. */
#ifndef PCXC_ENCODE_ENCODING_H
#define PCXC_ENCODE_ENCODING_H

#include "common/bytes.h"
#include "formats/picture.h"
#include "pcxc/picture/bitmap.h"

enum { ENCODING_COUNT = PIXEL_ENCODING_AMIGA_ATTACHED + 1, HARDWARE_SPRITE_HEIGHT_LIMIT = 511 };

struct pixel_format {
    int32_t encoding; /* a PIXEL_ENCODING_ value */
    int32_t planes;
    int32_t clear; /* the transparent index, or NO_INDEX */
};

/* The names that users choose from, in a list that ends in NULL, and the encoding of each. */
extern const char *const encoding_choices[];
int32_t encoding_of_choice(size_t choice);
const char *encoding_name(int32_t encoding);

/* How many colours it holds at most, and how many a palette has for it by default. */
int32_t encoding_colour_limit(int32_t encoding);
int32_t encoding_usual_colours(int32_t encoding);

/* Bits a channel in the colour registers of its usual machine. */
int32_t encoding_usual_depth(int32_t encoding);

int32_t encoding_planes(int32_t encoding, int32_t colours);
bool encoding_is_mask(int32_t encoding);
bool encoding_is_hardware_sprite(int32_t encoding);
bool encoding_is_for_68000(int32_t encoding);

/* Whether its data is big-endian words, which must be at even addresses. */
bool encoding_is_in_words(int32_t encoding);

/* NULL if a picture in this encoding may have so many planes; else how many it may have. */
const char *encoding_check_planes(int32_t encoding, int32_t planes);

/* How many bits it stores for each pixel. */
int32_t pixel_format_bits(struct pixel_format format);

/* The encoding of a whole screen, which for the CGA differs from that of a sprite. */
int32_t encoding_for_screen(int32_t encoding, struct size size);

/* Bytes in one row of one plane; 0 for spans. */
int32_t encoding_row_size(int32_t encoding, int32_t width);

/* The result may be a view of the bitmap. */
struct bytes encode(struct arena *arena, struct pixel_format format, struct bitmap bitmap);

/* Returns false if `data` is not exactly a picture of this size and format. */
bool decode(struct arena *arena, struct pixel_format format, struct bytes data, struct size size,
            struct bitmap *bitmap);

#endif
