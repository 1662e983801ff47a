#include "core/draw/video.h"

#include "core/base/memory.h"
#include "core/files/pak.h"
#include "dosbake/numbers.h"
#include "formats/picture.h"
#include "platform/far.h"
#include "platform/screen.h"

_Static_assert(SCREEN_HEADER_LEN % PARAGRAPH == 0, "a screen unpacks in place as the backdrop");

/* A stride is blanked in interleaved passes, since the shortest would take more than a tick. */
enum { DISSOLVE_FIRST_STRIDE = 13, PASSES_A_STRIDE = 3 };
enum { DISSOLVE_PASSES = DISSOLVE_FIRST_STRIDE * PASSES_A_STRIDE };

struct video_target video_target;

static const struct area whole_screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

static const struct scenery *scenery;
static struct far_block back_buffer;
static struct far_region backdrop_part;
static struct far_block backdrop;
static struct areas drawn;   /* where the back buffer may differ from the backdrop */
static struct areas unsent;  /* where else video memory may differ from the back buffer */
static struct areas lasting; /* overlays that have not been removed */
static struct area shield;   /* empty with none */

static struct {
    uint32_t frames; /* 0 with none running */
    uint32_t elapsed;
    uint32_t blanked; /* passes made over the back buffer so far */
} dissolve;

static void cover_all(struct areas *areas)
{
    areas->count = 1;
    areas->items[0] = whole_screen;
}

static void clear(struct far_block block)
{
    far_fill_rows(block, canvas_origin(block), SCREEN_WIDTH, SCREEN_HEIGHT, 0);
}

static void draw_on(struct far_block canvas, struct areas *claims)
{
    video_target = (struct video_target){
        .surface = {.canvas = canvas, .origin = canvas_origin(canvas)}, .claims = claims};
    video_unclip();
}

static void place_back_buffer(void)
{
    back_buffer = (struct far_block){far_reserve(SCREEN_SIZE, 0), SCREEN_SIZE};
    clear(back_buffer);
}

void video_start(bool has_backdrop)
{
    place_back_buffer();
    if (has_backdrop) {
        backdrop_part = far_allocate(SCREEN_HEADER_LEN + SCREEN_SIZE);
        backdrop = far_window(backdrop_part, SCREEN_HEADER_LEN);
        clear(backdrop);
    }
    draw_on(backdrop, &drawn);
}

void backdrop_load(uint16_t part)
{
    if (video_target.surface.canvas.paragraph != backdrop.paragraph || !backdrop.size)
        fatal("backdrop_load is for init or update, in a game with has_backdrop");
    struct screen_header header;
    pak_unpack(part, SCREEN_PART_KIND, backdrop_part);
    far_region_read(&header, backdrop_part, 0, sizeof header);
    if (header.width != SCREEN_WIDTH || header.encoding != PIXEL_ENCODING_LINEAR)
        fatal("%s is not a linear 320x200 screen", pak_name(part));
    cover_all(&drawn);
}

void video_clip(struct rect area)
{
    struct area wanted = area_of(area);
    video_unclip();
    area_clip(&video_target.surface.clip, &wanted);
}

void video_unclip(void)
{
    video_target.surface.clip = video_target.surface.canvas.size ? whole_screen : (struct area){0};
    video_target.claimed_clip = video_target.claimed_whole;
}

bool video_cut(struct area *area)
{
    if (!video_target.surface.canvas.size)
        fatal("a game with no backdrop may draw only in draw");
    return area_clip(area, &video_target.surface.clip);
}

const struct far_block *video_claim(struct area *area)
{
    if (!video_cut(area))
        return 0;
    video_note(area);
    if (!video_target.claimed_clip)
        video_target.claimed_clip = area_holds(area, &video_target.surface.clip);
    return &video_target.surface.canvas;
}

void video_fill(struct rect area, uint8_t colour)
{
    struct area shown = area_of(area);
    const struct far_block *block = video_claim(&shown);
    if (block)
        far_fill_rows(*block, screen_offset(shown.left, shown.top),
                      (uint16_t)(shown.right - shown.left), (uint16_t)(shown.bottom - shown.top),
                      colour);
}

void video_write_row(int32_t x, int32_t y, const uint8_t *pixels, int32_t count)
{
    struct area shown = {x, y, x + count, y + 1};
    const struct far_block *block = video_claim(&shown);
    if (block)
        far_write(*block, screen_offset(shown.left, y), pixels + (shown.left - x),
                  (uint16_t)(shown.right - shown.left));
}

ALWAYS_INLINE void copy_area(struct far_block to, struct far_block from, const struct area *area)
{
    struct patch patch = patch_between(to, from, area);
    far_copy_patch(to, from, &patch);
}

static void copy_areas(struct far_block to, struct far_block from, const struct areas *areas)
{
    for (const struct area *area = areas->items; area != areas->items + areas->count; area++)
        copy_area(to, from, area);
}

void video_mark_all_unsent(const struct areas *areas)
{
    areas_add_all(&unsent, areas);
}

void video_mark_unsent(const struct area *area)
{
    areas_add(&unsent, area);
}

void video_set_scenery(const struct scenery *wanted)
{
    scenery = wanted;
    place_back_buffer();
    cover_all(&drawn);
    cover_all(&unsent);
}

void video_move_back_buffer(struct far_block block)
{
    back_buffer = block;
}

void video_draw(void (*draw)(void), const struct area *clip, bool claims_clip)
{
    drawn.count = 0;
    draw_on(back_buffer, &drawn);
    video_target.surface.clip = *clip;
    if (claims_clip)
        video_note(clip);
    video_target.claimed_clip = claims_clip;
    draw();
    draw_on(backdrop, &drawn);
    video_mark_all_unsent(&drawn);
}

static void redraw(void (*draw)(void))
{
    if (scenery) {
        scenery->compose(draw, &drawn);
        return;
    }
    if (backdrop.size) {
        copy_areas(back_buffer, backdrop, &drawn);
        video_mark_all_unsent(&drawn);
    }
    video_draw(draw, &whole_screen, false);
}

void dissolve_start(uint16_t frames)
{
    dissolve.frames = frames;
    dissolve.elapsed = 0;
    dissolve.blanked = 0;
}

void video_advance(void)
{
    video_unclip();
    if (dissolve.frames && ++dissolve.elapsed == dissolve.frames)
        dissolve.frames = 0;
    if (scenery && !dissolve.frames)
        scenery->advance();
}

/* The passes pile up in the back buffer, so each is applied once, however many draws are
 * skipped. */
static void apply_dissolve(void)
{
    uint32_t due = 1 + ((dissolve.elapsed + 1) * DISSOLVE_PASSES - 1) / dissolve.frames;
    if (dissolve.blanked == due)
        return;
    if (due > DISSOLVE_PASSES - PASSES_A_STRIDE) {
        clear(back_buffer);
        dissolve.blanked = due;
    }
    for (; dissolve.blanked < due; dissolve.blanked++) {
        uint32_t stride = DISSOLVE_FIRST_STRIDE - dissolve.blanked / PASSES_A_STRIDE;
        uint32_t first = dissolve.blanked % PASSES_A_STRIDE * stride;
        far_clear_every(back_buffer, (uint16_t)(canvas_origin(back_buffer) + first),
                        (uint16_t)(PASSES_A_STRIDE * stride));
    }
    cover_all(&drawn);
    cover_all(&unsent);
}

void video_compose(void (*draw)(void))
{
    if (!dissolve.frames || !dissolve.blanked)
        redraw(draw);
    if (dissolve.frames)
        apply_dissolve();
}

bool video_builds_on_last(void)
{
    return dissolve.frames || !(scenery || backdrop.size);
}

void video_undo_dissolve(void (*draw)(void))
{
    if (dissolve.frames && dissolve.blanked)
        redraw(draw);
    dissolve.blanked = 0;
}

static void send_within(int32_t left, int32_t top, int32_t right, int32_t bottom)
{
    for (uint32_t i = 0; i < unsent.count; i++) {
        struct area part = {left, top, right, bottom};
        if (area_clip(&part, &unsent.items[i]))
            copy_area(platform_video_memory(), back_buffer, &part);
    }
}

uint32_t video_present(void)
{
    int32_t bytes = 0;
    if (video_has_shield()) {
        send_within(0, 0, shield.left, shield.bottom);
        send_within(shield.right, 0, SCREEN_WIDTH, shield.bottom);
        send_within(0, shield.bottom, SCREEN_WIDTH, SCREEN_HEIGHT);
    } else {
        copy_areas(platform_video_memory(), back_buffer, &unsent);
    }
    for (; unsent.count; unsent.count--) {
        const struct area *area = &unsent.items[unsent.count - 1];
        bytes += (area->right - area->left) * (area->bottom - area->top);
    }
    return (uint32_t)bytes;
}

void video_overlay(void (*draw)(void), enum overlay_life life)
{
    draw_on(platform_video_memory(), life == OVERLAY_UNTIL_PRESENT ? &unsent : &lasting);
    draw();
    draw_on(backdrop, &drawn);
}

struct rect video_shield(int32_t width, int32_t height)
{
    int32_t margin = most(SCREEN_WIDTH - width, 0) / 2 & -AREA_ALIGNMENT;
    shield = (struct area){margin, 0, SCREEN_WIDTH - margin, height};
    return (struct rect){(int16_t)margin, 0, (int16_t)(SCREEN_WIDTH - 2 * margin), (int16_t)height};
}

bool video_has_shield(void)
{
    return shield.bottom != 0;
}

void video_remove_overlays(void)
{
    video_mark_all_unsent(&lasting);
    lasting.count = 0;
    shield.bottom = 0;
}

struct far_block video_back_buffer(void)
{
    return back_buffer;
}
