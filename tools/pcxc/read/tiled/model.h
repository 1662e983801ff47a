/* A map as Tiled means it, whichever syntax it was saved in: groups are applied to their layers,
 * templates to their objects, and cells are decoded. No picture has been read. */
#ifndef PCXC_READ_TILED_MODEL_H
#define PCXC_READ_TILED_MODEL_H

#include "common/job.h"
#include "common/map.h"
#include "pcxc/picture/bitmap.h"
#include "pcxc/picture/colour.h"

enum {
    TILED_FILE_LIMIT = 64 * 1024 * 1024,
    TILED_DEPTH_LIMIT = 200,                  /* of XML elements */
    TILED_SIDE_LIMIT = 30000,                 /* of a layer, in cells */
    TILED_LAYER_LIMIT = 4096 * 4096,          /* cells */
    TILED_CELL_LIMIT = 4 * TILED_LAYER_LIMIT, /* in all the layers of all of a sheet's maps */
    TILED_TILE_SIDE_LIMIT = 4096,
    TILED_FRAME_LIMIT = 10000,                  /* in an animation */
    TILED_DURATION_LIMIT = 24 * 60 * 60 * 1000, /* and its milliseconds */
    TILED_SET_LIMIT = 1000,                     /* tile sets in a map */
    TILED_PLACE_LIMIT = 1 << 27,                /* pixels from the origin */
};

/* A cell holds a gid, which is a tile's number among all the map's tile sets, or 0, under these. */
#define GID_FLIPPED_X 0x80000000U
#define GID_FLIPPED_Y 0x40000000U
#define GID_TRANSPOSED 0x20000000U
#define GID_FLIPS (GID_FLIPPED_X | GID_FLIPPED_Y | GID_TRANSPOSED)
#define GID_NUMBER 0x0FFFFFFFU

struct place {
    double x, y;
};

enum property_kind {
    PROPERTY_TEXT,
    PROPERTY_NUMBER,
    PROPERTY_BOOL,
    PROPERTY_COLOUR, /* its number is 0xAARRGGBB */
    PROPERTY_OBJECT, /* its number is the object's id, or 0 */
    PROPERTY_CLASS,
    PROPERTY_LIST,
};

typedef LIST(struct property) property_list;

/* An empty colour is empty text. */
struct property {
    const char *name;
    enum property_kind kind;
    const char *text;
    double number;
    property_list members; /* of a class or a list */
};

struct tiled_image {
    const char *path; /* NULL if there is none */
    struct position where;
    struct size size; /* as the file says; may be zero, or out of date */
    bool is_embedded;
    bool has_key;
    colour key;
};

struct tiled_frame {
    int32_t tile;
    int32_t duration;
};

/* A tile that has an image of its own, or that its set says more of. */
struct tiled_tile {
    int32_t id;
    struct position where;
    const char *class_name; /* or "" */
    property_list properties;
    struct tiled_image image;
    struct area area; /* in its own image; a side of 0 is the image's */
    LIST(struct tiled_frame) frames;
    bool has_shapes; /* from Tiled's collision editor */
};

struct tiled_set {
    const char *name;
    struct position where;
    struct size tile_size;
    int32_t margin, spacing;
    struct point offset;
    struct point alignment; /* of an object's origin in its tile, in halves from 0 to 2 */
    bool fits_grid;         /* its tiles are scaled to the map's cells */
    bool keeps_aspect;
    struct tiled_image image;      /* none in a collection of images */
    LIST(struct tiled_tile) tiles; /* by id */
};

/* A file of its own is read only when one of its tiles is used. */
struct tiled_set_link {
    uint32_t first_gid;
    const char *path;
    struct position where;
    const struct tiled_set *set;
};

/* From the most binding to the least. */
enum { FROM_OBJECT, FROM_TEMPLATE, FROM_TILE, PROPERTY_ORIGINS };

typedef LIST(struct place) place_list;

struct tiled_object {
    int32_t id;
    struct position where;
    const char *name, *class_name, *text; /* or "" */
    struct place at;                      /* its top left corner in the map, before it is rotated */
    double width, height, rotation;
    bool is_visible;
    uint32_t flips;
    int32_t tile;      /* its id in its set, or NO_INDEX */
    place_list points; /* of a polygon or a line, from `at` */
    property_list properties[PROPERTY_ORIGINS];
};

enum tiled_layer_kind { TILED_TILES, TILED_IMAGE, TILED_OBJECTS };

struct tiled_layer {
    enum tiled_layer_kind kind;
    const char *name;
    struct position where;
    bool is_visible, is_front, is_editable;
    double opacity;
    const char *blend_mode;    /* NULL for the normal one */
    double tint[RGB_CHANNELS]; /* from 0 to 1 */
    struct place offset, parallax;
    struct area area; /* in cells */
    uint32_t *gids;
    struct tiled_image image;
    bool repeats_x, repeats_y;
    LIST(struct tiled_object) objects;
};

struct tiled_map {
    struct position where;
    const char *orientation; /* NULL for orthogonal */
    struct size cell;
    struct area area; /* in cells; an infinite map's holds just its tiles */
    bool is_infinite;
    bool has_area; /* it is finite, or has a tile; if not, `area` is one cell */
    bool draws_leftward, draws_upward;
    bool has_background;
    colour background;
    struct place parallax_origin;
    LIST(struct tiled_set_link) sets;
    LIST(struct tiled_layer) layers; /* from back to front */
};

/* What the maps of one sheet share. Zeroed but for its job, it is empty. */
struct tiled_reader {
    struct job *job;
    struct map sets, templates; /* by their files */
    size_t cells;
};

#endif
