/* The runtime's side of dosbake/video.h: the back buffer, and its way to the screen. */
#ifndef CORE_VIDEO_H
#define CORE_VIDEO_H

#include "core/draw/areas.h"
#include "dosbake/memory.h"
#include "dosbake/numbers.h"
#include "dosbake/video.h"
#include "platform/plot.h"
#include "platform/spans.h"

enum { SCREEN_SIZE = SCREEN_WIDTH * SCREEN_HEIGHT };

/* Allocates the buffers, black. Drawing goes to the backdrop, if there is one. */
void video_start(bool has_backdrop);

/* Moves a dissolve on. Call it before each update. */
void video_advance(void);

/* Composes the next picture in the back buffer. */
void video_compose(void (*draw)(void));

/* Whether the next picture will be made over the last, and not from a backdrop or a map. */
bool video_builds_on_last(void);

/* Copies what has changed to video memory. Returns the number of bytes. */
uint32_t video_present(void);

/* Draws straight to video memory, over the game's picture, which stays whole in the back buffer.
 * A present takes an overlay away again, at once or after `video_remove_overlays`. */
enum overlay_life { OVERLAY_UNTIL_PRESENT, OVERLAY_UNTIL_REMOVED };
void video_overlay(void (*draw)(void), enum overlay_life life);
void video_remove_overlays(void);

/* Keeps presents out of a box at the top centre, until `video_remove_overlays`: on a VGA, an
 * overlay that is drawn again after each one flickers. Returns the box, which may be wider. */
struct rect video_shield(int32_t width, int32_t height);
bool video_has_shield(void);

/* If a dissolve is under way, composes its picture whole again. The next frame catches up. */
void video_undo_dissolve(void (*draw)(void));

/* A canvas's picture is the last SCREEN_SIZE bytes of its block, since a map that scrolls starts
 * the back buffer at any byte. */
struct far_block video_back_buffer(void);

static inline uint16_t canvas_origin(struct far_block canvas)
{
    return (uint16_t)(canvas.size - SCREEN_SIZE);
}

/* What takes the backdrop's place, while a map is shown. */
struct scenery {
    void (*advance)(void); /* before each update */

    /* Calls `video_draw` in the midst of making the picture. The back buffer differs from the last
     * one's scenery only within `drawn`. */
    void (*compose)(void (*draw)(void), const struct areas *drawn);
};

/* Each of these is for the scenery. NULL ends it, and puts the back buffer back, black. */
void video_set_scenery(const struct scenery *wanted);
void video_move_back_buffer(struct far_block block);
void video_mark_unsent(const struct area *area);
void video_mark_all_unsent(const struct areas *areas);

/* Calls `draw`, clipped to `clip`. `drawn` then holds what it drew on. `claims_clip` counts all of
 * the clip as that, which saves noting each sprite. */
void video_draw(void (*draw)(void), const struct area *clip, bool claims_clip);

/* What copies an area from one canvas to another. */
ALWAYS_INLINE struct patch patch_between(struct far_block to, struct far_block from,
                                         const struct area *area)
{
    int32_t offset = area->top * SCREEN_WIDTH + area->left;
    return (struct patch){
        (uint16_t)(offset + canvas_origin(to)), (uint16_t)(offset + canvas_origin(from)),
        SCREEN_WIDTH, (uint16_t)(area->right - area->left), (uint16_t)(area->bottom - area->top)};
}

/* The rest is for the drawing routines. */

extern struct video_target {
    struct surface surface;
    struct areas *claims; /* where drawing on the canvas is noted */
    bool claimed_whole;   /* so nothing more need be */
    bool claimed_clip;    /* so nothing need be until the clip changes */
} video_target;

/* Cuts `area` down to the clip, and returns whether any of it is left. */
bool video_cut(struct area *area);

/* Notes an area inside the clip as drawn on. */
static inline void video_note(const struct area *area)
{
    if (!video_target.claimed_clip)
        video_target.claimed_clip = video_target.claimed_whole =
            areas_add(video_target.claims, area);
}

/* Does both, and returns the block to draw in, or NULL if none of `area` is left. */
const struct far_block *video_claim(struct area *area);

static inline struct area area_of(struct rect rect)
{
    return (struct area){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

/* In the canvas. */
ALWAYS_INLINE uint16_t screen_offset(int32_t x, int32_t y)
{
    return (uint16_t)(y * SCREEN_WIDTH + x + video_target.surface.origin);
}

#endif
