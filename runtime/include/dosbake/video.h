/* The 320x200 picture. A colour is an index into the palette.
 *
 * A game with `has_backdrop` has a still picture, called the backdrop. Each `draw` starts from
 * the backdrop, and what it draws lasts for one frame. Drawing in `init` or `update` paints the
 * backdrop itself, which is the cheap way to show what seldom changes.
 *
 * A game with no backdrop draws only in `draw`, over its last picture. A slow machine skips
 * draws, so the picture must not depend on which draws happened. */
#ifndef DOSBAKE_VIDEO_H
#define DOSBAKE_VIDEO_H

#include <stdint.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };

struct rect {
    int16_t x;
    int16_t y;
    int16_t width;
    int16_t height;
};

/* Replaces the backdrop with a 320x200 screen. `part` is the screen's PAK_ id. */
void backdrop_load(uint16_t part);

/* Confines drawing to `area`, until `video_unclip` or the end of this update or draw. */
void video_clip(struct rect area);
void video_unclip(void);

void video_fill(struct rect area, uint8_t colour);

/* Draws `count` of the game's own pixels, from x and y rightward. */
void video_write_row(int32_t x, int32_t y, const uint8_t *pixels, int32_t count);

/* Dissolves the picture to colour 0 over the next `frames` frames. `draw` is called only once in
 * that time, so keep the scene still. */
void dissolve_start(uint16_t frames);

#endif
