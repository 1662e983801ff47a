/* Scrolling maps, which pcxc compiles from Tiled's. See docs/how-to/scroll-a-map.md.
 *
 * Positions here are in the map's pixels, as Tiled shows them. `sprite_draw` and text still use
 * the screen's pixels. Change the map or the camera only in `init` or `update`. */
#ifndef DOSBAKE_MAP_H
#define DOSBAKE_MAP_H

#include "dosbake/video.h"

#include <stdbool.h>
#include <stdint.h>

struct map_box {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
};

static inline bool map_boxes_touch(struct map_box first, struct map_box second)
{
    return first.x < second.x + second.width && second.x < first.x + first.width &&
           first.y < second.y + second.height && second.y < first.y + first.height;
}

/* Loads a map, with its tiles and its palette. `part` is the map's PAK_ id. Each `draw` now
 * starts from the map, until `map_hide` or a `far_release` that frees it. The camera starts at
 * 0, 0. Showing the same map again changes nothing. */
void map_show(uint16_t part);
void map_hide(void);

/* In place of `map_show`, for a game that paints its own background, such as a sea under islands.
 * Nothing of the map appears until `draw` calls `map_draw`, which puts all its layers over what has
 * been drawn so far, within the clip. Empty cells cost almost nothing, and no picture is kept.
 * Animated tiles stand still. */
void map_open(uint16_t part);
void map_draw(void);

/* Puts this pixel of the map at the view's top left. It may be anywhere, in the map or outside. */
void map_scroll_to(int32_t x, int32_t y);

/* Puts this pixel as near the view's centre as the map's edges allow. */
void map_centre_on(int32_t x, int32_t y);

/* The part of the map that is in view, and the whole map. */
struct map_box map_camera(void);
struct map_box map_bounds(void);

/* Confines the map to a part of the screen, until `map_hide` or the next map. Each `draw` starts
 * clipped to the view. After `video_unclip` it can draw a status area outside, where what it draws
 * stays from frame to frame. That area starts as colour 0. */
void map_set_view(struct rect view);

/* `sprite_draw_flipped`, with the hotspot at a pixel of the map. */
void map_draw_sprite(uint16_t bank, int32_t frame, int32_t x, int32_t y, uint32_t flips);

/* In `draw`: puts the map's front layers over what has been drawn so far. If `draw` does not call
 * it, they go over all that it drew. */
void map_draw_front(void);

/* The functions below take a `layer` by its id, such as ART_LAYER_GROUND. Outside a layer, every
 * cell is empty. */

/* A tile's flags are these, and those of the game's own classes and properties. */
enum { MAP_SOLID = 1, MAP_ONE_WAY = 2, MAP_SLOPE = 4 };
enum { MAP_NO_TILE = 0 };

/* The cell that holds a pixel: its box, its tile, and that tile's flags. */
struct map_box map_cell(uint16_t layer, int32_t x, int32_t y);
uint16_t map_tile(uint16_t layer, int32_t x, int32_t y);
uint32_t map_flags(uint16_t layer, int32_t x, int32_t y);

/* Changes the tile at a pixel, until the map is freed. Outside the layer it does nothing. */
void map_set_tile(uint16_t layer, int32_t x, int32_t y, uint16_t tile);

/* The flags of all the cells that a box touches. */
uint32_t map_flags_in(uint16_t layer, struct map_box box);

/* Finds the first cell that `box` touches and that has one of `flags`. */
bool map_find_cell(uint16_t layer, struct map_box box, uint32_t flags, struct map_box *cell);

/* Moves a box across and then up or down, at any speed, as far as the tiles let it. It walks up
 * slopes, and follows them down unless `dy` is negative. A one-way tile stops only a box that comes
 * down on its top. Returns what stopped it; MAP_HIT_FLOOR means that it now stands on something. */
enum { MAP_HIT_LEFT = 1, MAP_HIT_RIGHT = 2, MAP_HIT_CEILING = 4, MAP_HIT_FLOOR = 8 };
uint32_t map_move(uint16_t layer, struct map_box *box, int32_t dx, int32_t dy);

/* Like `map_move`, but the box falls through one-way tiles. */
uint32_t map_drop(uint16_t layer, struct map_box *box, int32_t dx, int32_t dy);

/* Read the map's objects, each of which is one of the game's own structs. `list` is an id such
 * as ART_OBJECTS_THING, and `size` is the struct's size. The count is 0 if the map has no such
 * list. */
uint32_t map_object_count(uint16_t list);
void map_object(uint16_t list, uint32_t index, void *row, uint32_t size);

#endif
