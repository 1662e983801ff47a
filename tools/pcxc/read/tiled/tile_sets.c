#include "pcxc/read/tiled/tile_sets.h"

#include "common/staging.h"
#include "common/text.h"
#include "pcxc/picture/picture.h"
#include "pcxc/read/tiled/properties.h"

#include <stdlib.h>

static int32_t read_side(struct element element, const char *key)
{
    return (int32_t)element_integer(element, key, 0, PICTURE_SIDE_LIMIT, 0);
}

static struct tiled_tile read_tile(struct element element, int64_t id)
{
    struct arena *arena = &element.job->arena;
    element.title = arena_printf(arena, "%s, tile %d", element.title, (int)id);
    struct tiled_tile tile = {.id = (int32_t)id,
                              .where = element_position(element),
                              .class_name = element_class(element),
                              .properties = properties_read(element),
                              .image = element_image(element),
                              .area = {read_side(element, "x"), read_side(element, "y"),
                                       read_side(element, "width"), read_side(element, "height")},
                              .has_shapes = element_find(element, "objectgroup") != NULL};
    int64_t duration = 0;
    tile.image.has_key = false; /* Tiled heeds only a whole set's */
    for (size_t i = 0, count = element_count(element, "animation"); i < count; i++) {
        struct element frame = element_item(element, "animation", i);
        element_require(frame, "tileid");
        *LIST_ADD(arena, &tile.frames) =
            (struct tiled_frame){(int32_t)element_integer(frame, "tileid", 0, GID_NUMBER, 0),
                                 (int32_t)element_integer(frame, "duration", 0, INT32_MAX, 0)};
        duration += tile.frames.items[i].duration;
    }
    if (tile.frames.count > TILED_FRAME_LIMIT || duration > TILED_DURATION_LIMIT)
        element_error(element, "its animation passes the limit of %d frames, or of %d ms",
                      TILED_FRAME_LIMIT, TILED_DURATION_LIMIT);
    return tile;
}

/* Before Tiled 1.2, JSON kept tiles under their ids, and their properties apart. */
static void read_keyed_tiles(struct element element, struct tiled_set *set)
{
    struct element tiles = element_member(element, "tiles");
    struct element properties = element_member(element, "tileproperties");
    json_t *ids = json_object();
    json_object_update(ids, tiles.json);
    json_object_update(ids, properties.json);
    for (void *at = json_object_iter(ids); at; at = json_object_iter_next(ids, at)) {
        const char *key = json_object_iter_key(at);
        int64_t id = 0;
        if (!text_to_integer_within(key, 0, GID_NUMBER, &id))
            element_error(element, "'%s' is not a tile's id", key);
        struct tiled_tile tile = read_tile(element_member(tiles, key), id);
        tile.properties = properties_read_plain(element_member(properties, key));
        *LIST_ADD(&element.job->arena, &set->tiles) = tile;
    }
    json_decref(ids);
}

static int compare_tiles(const void *one, const void *other)
{
    return ((const struct tiled_tile *)one)->id - ((const struct tiled_tile *)other)->id;
}

static void read_tiles(struct element element, struct tiled_set *set)
{
    bool is_keyed =
        json_is_object(element_find(element, "tiles")) || element_find(element, "tileproperties");
    if (is_keyed)
        read_keyed_tiles(element, set);
    for (size_t i = 0, count = is_keyed ? 0 : element_count(element, "tiles"); i < count; i++) {
        struct element tile = element_item(element, "tiles", i);
        element_require(tile, "id");
        *LIST_ADD(&element.job->arena, &set->tiles) =
            read_tile(tile, element_integer(tile, "id", 0, GID_NUMBER, 0));
    }
    if (set->tiles.count)
        qsort(set->tiles.items, set->tiles.count, sizeof *set->tiles.items, compare_tiles);
    for (size_t i = 1; i < set->tiles.count; i++)
        if (set->tiles.items[i].id == set->tiles.items[i - 1].id)
            element_error(element, "it lists tile %d twice", set->tiles.items[i].id);
}

static struct point read_alignment(struct element element)
{
    enum { A_ROW = 3 };
    static const char *const names[] = {"unspecified", "topleft",     "top",   "topright",
                                        "left",        "center",      "right", "bottomleft",
                                        "bottom",      "bottomright", NULL};
    int32_t place = (int32_t)element_choice(element, "objectalignment", names) - 1;
    return place < 0 ? (struct point){0, 2} : (struct point){place % A_ROW, place / A_ROW};
}

/* NULL after an error. */
static const struct tiled_set *read_set(struct element element)
{
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    struct job *job = element.job;
    size_t errors = job->errors;
    struct tiled_set *set = ARENA_NEW(&job->arena, struct tiled_set, 1);
    set->name = element_text(element, "name");
    element.title = arena_printf(&job->arena, "tile set '%.100s'", set->name);
    struct element offset = element_member(element, "tileoffset");
    set->where = element_position(element);
    set->tile_size =
        (struct size){read_side(element, "tilewidth"), read_side(element, "tileheight")};
    set->margin = read_side(element, "margin");
    set->spacing = read_side(element, "spacing");
    set->offset =
        (struct point){(int32_t)element_integer(offset, "x", INT16_MIN / 2, INT16_MAX / 2, 0),
                       (int32_t)element_integer(offset, "y", INT16_MIN / 2, INT16_MAX / 2, 0)};
    set->alignment = read_alignment(element);
    set->fits_grid = element_choice(element, "tilerendersize", sizes);
    set->keeps_aspect = element_choice(element, "fillmode", fills);
    set->image = element_image(element);
    if (set->image.path && (!set->tile_size.width || !set->tile_size.height))
        element_error(element, "it needs a 'tilewidth' and a 'tileheight'");
    read_tiles(element, set);
    return job->errors == errors ? set : NULL;
}

struct tiled_set_link tile_set_link_read(struct element element)
{
    element.title = "a tile set";
    element_require(element, "firstgid");
    struct tiled_set_link link = {(uint32_t)element_integer(element, "firstgid", 1, GID_NUMBER, 1),
                                  element_path(element, "source"),
                                  .where = element_position(element)};
    if (!link.path)
        link.set = read_set(element);
    return link;
}

static const struct tiled_set *load_once(struct tiled_reader *reader,
                                         const struct tiled_set_link *link)
{
    struct job *job = reader->job;
    const char *file = staging_target(&job->arena, link->path);
    const struct tiled_set **known = map_find(&reader->sets, file);
    if (!known) {
        struct element top =
            element_load(job, link->path, &link->where, (struct bytes){0}, "tileset");
        known = ARENA_NEW(&job->arena, const struct tiled_set *, 1);
        *known = top.json ? read_set(top) : NULL;
        map_add(&job->arena, &reader->sets, file, known);
    }
    return *known;
}

struct tile_reference tile_of_gid(struct tiled_reader *reader, struct tiled_set_link *links,
                                  size_t count, uint32_t gid, struct position where,
                                  const char *user)
{
    struct tiled_set_link *link = NULL;
    gid &= GID_NUMBER;
    for (size_t i = 0; i < count; i++)
        if (links[i].first_gid <= gid && (!link || links[i].first_gid >= link->first_gid))
            link = &links[i];
    if (!link) {
        job_error(reader->job, where, "%s: no tile set has the tile numbered %u", user, gid);
        return (struct tile_reference){0};
    }
    if (link->path)
        link->set = load_once(reader, link);
    link->path = NULL;
    return (struct tile_reference){link->set, (int32_t)(gid - link->first_gid)};
}

const struct tiled_tile *tile_details(struct tile_reference tile)
{
    static const struct tiled_tile plain = {.class_name = ""};
    struct tiled_tile key = {.id = tile.id};
    const struct tiled_tile *found =
        tile.set->tiles.count
            ? bsearch(&key, tile.set->tiles.items, tile.set->tiles.count, sizeof key, compare_tiles)
            : NULL;
    return found ? found : &plain;
}
