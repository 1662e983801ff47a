/* Draws sprites and plays their animations. A bank is one sprite's numbered frames. Name it by
 * its PAK_ id, and load it first with `pak_load`. A frame is drawn with its hotspot at (x, y),
 * and may be of any size.
 *
 * Frames in the default `spans` encoding draw fastest. `linear` frames draw too. */
#ifndef DOSBAKE_SPRITE_H
#define DOSBAKE_SPRITE_H

#include "dosbake/video.h"

#include <stdint.h>

void sprite_draw(uint16_t bank, int32_t frame, int32_t x, int32_t y);

/* Draws the frame's shape in one colour. */
void sprite_fill(uint16_t bank, int32_t frame, int32_t x, int32_t y, uint8_t colour);

/* Draws the frame mirrored about its hotspot's left edge, its top edge, or both. With `hotspot:
 * bottom` and cells of an even width, a sprite turns round where it stands. SPRITE_FLIP_X draws
 * five times as slowly, so for a crowd, have pcxc make flipped frames. */
enum { SPRITE_FLIP_X = 1, SPRITE_FLIP_Y = 2 };
void sprite_draw_flipped(uint16_t bank, int32_t frame, int32_t x, int32_t y, uint32_t flips);

/* The functions below read only the game's data, so a simulation may use them. Boxes are
 * measured from the hotspot. To flip a box, change its x to -x - width. */

/* The box round a frame's solid pixels. */
struct rect sprite_bounds(uint16_t bank, int32_t frame);

/* A frame's box from one of Aseprite's slices. `boxes` is the slice's PAK_ id, which must be
 * loaded. The width is 0 if the frame has no such box. */
struct rect sprite_box(uint16_t boxes, int32_t frame);

/* A frame's duration in milliseconds, which is 100 if the frame was given none. */
uint32_t sprite_duration(uint16_t bank, int32_t frame);

/* A tag is a named run of frames, such as ART_HERO_WALK with ART_HERO_WALK_COUNT. These return
 * the frame to draw when the game has run for `frames` frames since the tag began.
 * `sprite_looped` repeats the tag, and `sprite_once` stays on its last frame. */
int32_t sprite_looped(uint16_t bank, int32_t first, int32_t count, uint32_t frames);
int32_t sprite_once(uint16_t bank, int32_t first, int32_t count, uint32_t frames);

/* How many of the game's frames a tag takes to play once. */
uint32_t sprite_tag_frames(uint16_t bank, int32_t first, int32_t count);

#endif
