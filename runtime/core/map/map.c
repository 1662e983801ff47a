/* Showing a map, its camera and its objects. */
#include "dosbake/map.h"

#include "core/base/memory.h"
#include "core/draw/video.h"
#include "core/files/pak.h"
#include "core/map/animation.h"
#include "core/map/painter.h"
#include "core/map/picture.h"
#include "dosbake/palette.h"
#include "dosbake/sprite.h"

enum { FARTHEST = 1 << 28 }; /* a camera may go this far, and no sum overflows */

/* The highest of the parts that the map needs. */
static uint16_t last_paragraph;

void map_hide(void)
{
    if (shown_map.region.size && !shown_map.is_drawn_by_game)
        video_set_scenery(0);
    shown_map.region.size = 0;
}

static void forget(struct far_mark mark)
{
    if (last_paragraph >= mark.paragraph)
        map_hide();
}

static struct far_region load(int32_t part, uint32_t kind)
{
    struct far_region region = pak_load((uint16_t)part);
    if (region.paragraph > last_paragraph)
        last_paragraph = region.paragraph;
    return pak_loaded((uint16_t)part, kind);
}

/* Returns false if that map is in use already, in the same way. */
static bool take_up(uint16_t part, bool is_drawn_by_game)
{
    static struct far_watcher watcher = {.forget = forget};
    if (shown_map.region.size && shown_map.part == part &&
        shown_map.is_drawn_by_game == is_drawn_by_game)
        return false;
    far_watch(&watcher);
    map_hide();
    last_paragraph = 0;
    shown_map = (struct shown_map){.region = load(part, LEVEL_PART_KIND),
                                   .part = part,
                                   .is_drawn_by_game = is_drawn_by_game,
                                   .view = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}};
    far_region_read(&shown_map.header, shown_map.region, 0, MAP_HEADER_LEN);
    if (shown_map.header.layer_count > MAP_MOST_LAYERS)
        fatal("%s has too many layers", pak_name(part));
    palette_load((uint16_t)(part + shown_map.header.palette));
    for (uint32_t i = 0; i < shown_map.header.layer_count; i++) {
        struct map_layer layer;
        layer_read(&layer, i);
        load(part + layer.tile_set, TILE_SET_PART_KIND);
        if (!(layer.traits & LAYER_IS_SHOWN) || !layer.width || !layer.height)
            continue;
        shown_map.drawn[shown_map.drawn_count++] = (uint8_t)i;
        if (!(layer.traits & LAYER_IS_IN_FRONT))
            shown_map.behind_count = shown_map.drawn_count;
    }
    return true;
}

void map_show(uint16_t part)
{
    if (!take_up(part, false))
        return;
    animation_start();
    picture_start();
}

void map_open(uint16_t part)
{
    take_up(part, true);
}

void map_draw(void)
{
    struct area shown = shown_map.view;
    map_require();
    const struct far_block *canvas = video_claim(&shown);
    if (canvas)
        paint_over(*canvas, &shown);
}

void map_scroll_to(int32_t x, int32_t y)
{
    map_require();
    shown_map.x = clamp(x, -FARTHEST, FARTHEST);
    shown_map.y = clamp(y, -FARTHEST, FARTHEST);
}

/* A map that is smaller than the view goes in its middle. */
static int32_t centred(int32_t at, int32_t view_size, int32_t start, int32_t size)
{
    if (size <= view_size)
        return start - (view_size - size) / 2;
    return clamp(clamp(at, -FARTHEST, FARTHEST) - view_size / 2, start, start + size - view_size);
}

void map_centre_on(int32_t x, int32_t y)
{
    const struct map_header *map = &shown_map.header;
    const struct area *view = &shown_map.view;
    map_scroll_to(centred(x, view->right - view->left, map->left, map->width),
                  centred(y, view->bottom - view->top, map->top, map->height));
}

struct map_box map_camera(void)
{
    const struct area *view = &shown_map.view;
    map_require();
    return (struct map_box){shown_map.x, shown_map.y, view->right - view->left,
                            view->bottom - view->top};
}

struct map_box map_bounds(void)
{
    const struct map_header *map = &shown_map.header;
    map_require();
    return (struct map_box){map->left, map->top, map->width, map->height};
}

void map_set_view(struct rect view)
{
    struct area wanted = area_of(view);
    map_require();
    if (!area_clip(&wanted, &(struct area){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}))
        fatal("map_set_view was given a view that has none of the screen");
    if (area_holds(&wanted, &shown_map.view) && area_holds(&shown_map.view, &wanted))
        return;
    shown_map.view = wanted;
    if (!shown_map.is_drawn_by_game)
        picture_start();
}

void map_draw_sprite(uint16_t bank, int32_t frame, int32_t x, int32_t y, uint32_t flips)
{
    map_require();
    sprite_draw_flipped(bank, frame, x - shown_map.x + shown_map.view.left,
                        y - shown_map.y + shown_map.view.top, flips);
}

static struct map_object_list find_list(uint16_t id)
{
    map_require();
    uint32_t first = MAP_HEADER_LEN + shown_map.header.layer_count * (uint32_t)MAP_LAYER_LEN;
    for (uint32_t i = 0; i < shown_map.header.object_list_count; i++) {
        struct map_object_list list;
        far_region_read(&list, shown_map.region, first + i * MAP_OBJECT_LIST_LEN, sizeof list);
        if (list.id == id)
            return list;
    }
    return (struct map_object_list){0};
}

uint32_t map_object_count(uint16_t list)
{
    return find_list(list).count;
}

void map_object(uint16_t list, uint32_t index, void *row, uint32_t size)
{
    struct map_object_list found = find_list(list);
    if (index >= found.count)
        fatal("%s has no object %u in list %u", pak_name(shown_map.part), index, list);
    if (size != found.row_size)
        fatal("the objects of %s take %u bytes each, and not %u", pak_name(shown_map.part),
              found.row_size, size);
    far_region_read(row, shown_map.region, found.offset + index * size, found.row_size);
}
