/* What the user asked for, from a sheet spec or from the command line. No picture is read yet. */
#ifndef PCXC_PLAN_PLAN_H
#define PCXC_PLAN_PLAN_H

#include "pcxc/read/reader.h"
#include "pcxc/sheet/sheet.h"

enum { QUARTER_TURNS = 4, LAST_SPRITE_CHANNEL = 7 };

enum choice { CHOICE_DEFAULT, CHOICE_NO, CHOICE_YES };

static inline bool chosen(enum choice choice, bool by_default)
{
    return choice == CHOICE_DEFAULT ? by_default : choice == CHOICE_YES;
}

typedef LIST(int32_t) number_list;

typedef LIST(struct located_text) located_text_list;

/* Something that may be given as a palette index or as a colour. */
struct entry_choice {
    enum { BY_DEFAULT, NO_ENTRY, BY_INDEX, BY_COLOUR } kind;
    uint32_t value;
};

struct hotspot {
    enum { HOTSPOT_DEFAULT, HOTSPOT_ANCHOR, HOTSPOT_PIXEL } kind;
    struct point at; /* an anchor's is in halves of the frame, from 0 to 2 */
};

/* What the solid pixels in a picture's top row mark, for each cell. */
enum marking { MARKS_STARTS, MARKS_ENDS, MARKS_WIDTHS, MARKS_GAPS };

struct grid {
    enum {
        GRID_NONE,
        GRID_CELLS,
        GRID_STRIP,
        GRID_COLUMN,
        GRID_BOXES,
        GRID_MARKERS,
        GRID_SLICES
    } kind;
    struct position where;
    struct size cell;
    int32_t count; /* of the cells in a strip or a column */
    struct point margin, spacing;
    enum marking marking;
};

struct recolouring {
    struct entry_choice from, to;
    int32_t count; /* of consecutive indices */
    struct position where;
};

/* One name under `frames`. Its frames come from cells, from a rectangle or from earlier names. */
struct frames_plan {
    struct located_text name;
    number_list cells; /* if empty, `count` cells from `first` */
    int32_t first, count;
    struct area rectangle; /* if it has a width: the first of `count`, side by side */
    located_text_list from;
    bool is_range;
    enum flip flip;
    number_list turns; /* in quarters, clockwise; the frames repeat for each */
    LIST(struct recolouring) recolourings;
    struct hotspot hotspot;
    number_list durations; /* one for all, or one each */
};

struct font_plan {
    int32_t first, count; /* `first` may be NOT_GIVEN, and `count` is 0 for every cell */
    const char *characters;
    bool proportional;
    int32_t spacing, space; /* may be NOT_GIVEN */
};

enum mask_layout { MASK_LAYOUT_DEFAULT, MASK_LAYOUT_BIT, MASK_LAYOUT_SAME };

/* A field that holds one of the picture's values, and is not named after it. */
struct header_field {
    struct located_text field, value;
};

struct header_plan {
    struct located_text layout; /* the path of an rsc spec */
    const char *name;           /* of the struct; NULL if the layout has only one */
    LIST(struct header_field) fields;
    bool for_each_frame;
};

struct asset_plan {
    enum asset_kind kind;
    struct located_text name; /* "" for a picture from the command line */
    struct located_text file;
    struct located_text aseprite;
    const struct document *document; /* if the file has been read already */
    struct read_choices reading;
    int32_t encoding;
    int32_t planes;  /* 0 for as many as the palette needs */
    int32_t channel; /* of an Amiga hardware sprite; or NOT_GIVEN */
    struct header_plan header;
    enum mask_layout mask_layout;
    struct entry_choice transparent;
    int32_t alpha_threshold; /* or NOT_GIVEN */
    enum choice quantise, dither, remap, trim, share, mask, mask_inverted, large, flips, crop;
    located_text_list cycles; /* the ranges that its pixels may land on */
    struct grid grid;
    struct hotspot hotspot;
    struct located_text hotspot_slice;
    located_text_list boxes; /* slices' names */
    LIST(struct frames_plan) frames;
    struct font_plan font;
};

/* Pinned entries or a cycling range. With no colours, it keeps those that are there. */
struct reservation {
    struct located_text name; /* its text may be NULL */
    bool cycling;
    bool is_range;
    int32_t first, count;
    const colour *colours;
    int32_t duration; /* of a cycle's step; or 0 */
    bool backward;
};
typedef LIST(struct reservation) reservation_list;

struct palette_plan {
    struct position where;
    struct located_text fixed, lock;
    int32_t size;  /* 0 for what the encodings usually have */
    int32_t depth; /* bits a channel; 0 likewise */
    int32_t spare;
    int32_t transparent; /* or NO_INDEX */
    reservation_list reservations;
    unsigned register_forms; /* a bit for each `register_form` */
};

/* An object layer whose objects are rows of a struct of their own. */
struct layer_struct {
    struct located_text layer;
    const char *name;
};

struct objects_plan {
    struct located_text layout; /* the path of an rsc spec; with none, objects are left out */
    const char *name;           /* of the usual struct; may be NULL */
    LIST(struct layer_struct) layers;
    located_text_list ignored; /* layers and properties */
};

struct map_plan {
    struct located_text name; /* "" for a map from the command line */
    struct located_text file;
    struct bytes content; /* if the file has been read already */
    struct objects_plan objects;
};

enum numbering { NUMBERING_DEFAULT, NUMBERING_COMPACT, NUMBERING_TILED };

struct maps_plan {
    LIST(struct map_plan) list;
    struct asset_plan tiles;     /* for all their pictures */
    struct objects_plan objects; /* for a map that has no plan of its own for them */
    located_text_list flags;     /* that get their bits first */
    size_t cell_size;            /* in bytes; 0 if it is not given */
    enum numbering numbering;
};

struct plan {
    struct palette_plan palette;
    LIST(struct asset_plan) assets;
    struct maps_plan maps;
};

/* Plans with every default. */
struct palette_plan palette_plan_new(void);
struct asset_plan asset_plan_new(enum asset_kind kind);

/* The character in a sheet's first cell. */
int32_t font_plan_first(const struct font_plan *font);

/* The asset's `reading`, with the characters that its font asks for. */
struct read_choices asset_plan_choices(struct arena *arena, const struct asset_plan *asset);

/* Whether a bank of masks goes with the picture. */
bool asset_plan_has_masks(const struct asset_plan *asset);

/* NULL, or why the keys that choose a layout in memory don't go together. */
const char *asset_plan_fault(struct arena *arena, const struct asset_plan *asset);

/* The names of each `header_palette` and `marking`, and of each `mask_layout` but the first. The
 * lists end in NULL. */
extern const char *const header_palette_names[], *const marking_names[], *const mask_layout_names[];

/* The places in a cell that a hotspot can name, row by row. */
extern const char *const anchor_names[];

/* The names of each `cell_size` and `numbering` but 0. */
extern const char *const cell_bits_names[], *const numbering_names[];

/* The values that specs and options spell alike. Each returns NULL, or what it expected. */
const char *parse_grid(const char *text, struct grid *grid);
const char *parse_size(const char *text, struct size *size);
const char *parse_characters(const char *text);
const char *parse_gap(const char *text, struct point *gap);
const char *parse_entry_choice(const char *text, struct entry_choice *entry);
const char *parse_hotspot(const char *text, struct hotspot *hotspot);

#endif
