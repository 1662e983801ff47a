/* The container of every .bin file: named parts and ids under a checksum. docs/formats.md gives
 * it byte by byte. It is written by hand, since rsc needs it; the parts' payloads come from
 * specs/formats.
 *
 * Names are identifiers without --prefix, which pakc puts in a game's header after the blob's own
 * name. A game is checked against them, so keep out whatever an art or sound edit would change. */
#ifndef TOOLS_BLOB_H
#define TOOLS_BLOB_H

#include "common/input.h"

enum { BLOB_VERSION = 1, BLOB_SIZE_LIMIT = 1024 * MEBIBYTE, BLOB_NAME_LIMIT = 255 };

/* Four letters that read in order in a hex dump. */
#define BLOB_KIND(a, b, c, d)                                                                      \
    ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)

struct blob_part {
    const char *name; /* "" for the part that the blob's own name stands for */
    uint32_t kind;    /* four letters */
    uint32_t version; /* of that kind's layout; for a table, the hash of the user's types */
    bool for_tools;   /* needed only to read the blob back, so left out of paks */
    struct bytes data;
    bool is_streamed; /* a game reads it from the pak in pieces, so it is not compressed */
};

/* A number that a program needs by name, such as a frame's. */
struct blob_id {
    const char *name;
    int32_t value;
};

struct blob {
    char tool[8]; /* the name of the tool that made it */
    LIST(struct blob_part) parts;
    LIST(struct blob_id) ids;
};

/* Whether the bytes start as a blob does. */
bool blob_recognise(struct bytes file);

/* The tool that made the blob which starts with these bytes, or NULL if none does. */
const char *blob_maker(struct bytes start);

/* Writes the blob as made by the job's tool. */
void blob_write(struct job *job, const struct blob *blob, FILE *stream);

/* Checks the container, and that `tool` made it (NULL for any). The parts point into `file`,
 * and have been through core/files/migration.h. Returns NULL after reporting why not. */
const struct blob *blob_read(struct job *job, const char *path, struct bytes file,
                             const char *tool);

/* Whether the part has the version that this build reads; an error if not. */
bool blob_expect_version(struct job *job, const char *path, const struct blob_part *part,
                         uint32_t version);

/* A kind's four letters, fit to print. */
const char *blob_kind_text(struct arena *arena, uint32_t kind);

#endif
