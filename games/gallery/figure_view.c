#include "presentation.h"

#include "dosbake/sprite.h"

/* A row of a cast or of the trinkets. */
enum { ROW_GROW = 0, ROW_GROW_COUNT = 2, ROW_IDLE = 2, ROW_STRUCK = 5, ROW_STRUCK_COUNT = 3 };
_Static_assert(ROW_STRUCK + ROW_STRUCK_COUNT == ART_TRINKETS_KEG_COUNT,
               "the sheets have such rows");

enum {
    SHATTER_FRAMES = 24,
    FLASH_FRAMES = 8, /* of the blast behind a foe; a keg's lasts for all of the shatter */
    POINTS_RISE = 14,
    POINTS_MARGIN = 18,
    FRAMES_A_PIXEL = 3,
    LEAVING_FRAMES = SECOND, /* a prize blinks for so long before it goes */
    FRAMES_A_BLINK = 5,
};

enum sheet { SHEET_TARGET, SHEET_CAST, SHEET_TRINKETS };

static const struct look {
    uint8_t sheet;
    uint8_t first;
    uint8_t tag; /* shown in place of its points, unless 0 */
} looks[KIND_COUNT] = {
    [KIND_RUNT] = {SHEET_CAST, ART_POND_CAST_RUNT, 0},
    [KIND_MISSILE] = {SHEET_CAST, ART_POND_CAST_MISSILE, 0},
    [KIND_FRIEND] = {SHEET_CAST, ART_POND_CAST_FRIEND, 0},
    [KIND_PLATE] = {SHEET_TRINKETS, ART_TRINKETS_PLATE, 0},
    [KIND_KEG] = {SHEET_TRINKETS, ART_TRINKETS_KEG, 0},
    [KIND_COIN] = {SHEET_TRINKETS, ART_TRINKETS_COIN, 0},
    [KIND_HEART] = {SHEET_TRINKETS, ART_TRINKETS_HEART, ART_SIGNALS_EXTRA_LIFE},
    [KIND_CLOCK] = {SHEET_TRINKETS, ART_TRINKETS_CLOCK, ART_SIGNALS_SLOW},
    [KIND_BELT] = {SHEET_TRINKETS, ART_TRINKETS_BELT, ART_SIGNALS_RAPID},
};

static void draw_from_row(const struct look *look, int32_t frame, struct place at)
{
    sprite_draw(look->sheet == SHEET_CAST ? theme_in_use()->cast : PAK_ART_TRINKETS,
                look->first + frame, at.x, at.y);
}

static int32_t row_frame(const struct figure *figure)
{
    static const uint8_t sway[] = {0, 1, 2, 1};
    if (figure->target.size < TARGET_SIZES - 1)
        return ROW_GROW + figure->target.size * ROW_GROW_COUNT / (TARGET_SIZES - 1);
    return ROW_IDLE + sway[figure->age / FRAMES_A_FLAP % sizeof sway];
}

/* A hit starts the wearer's age again, so armour that has gone falls away for a moment. */
static void draw_armour(const struct figure *figure, struct place at)
{
    int32_t age = figure->age;
    if (figure->armour)
        sprite_draw(PAK_ART_TRINKETS, ART_TRINKETS_ARMOUR + row_frame(figure), at.x, at.y);
    else if (is_up(figure) && age < SHATTER_FRAMES)
        sprite_draw(PAK_ART_TRINKETS,
                    ART_TRINKETS_ARMOUR + ROW_STRUCK + age * ROW_STRUCK_COUNT / SHATTER_FRAMES,
                    at.x + age, at.y + age * (age - SHATTER_FRAMES / 2) / SHATTER_FRAMES);
}

static void draw_whole(const struct figure *figure, struct place at)
{
    const struct look *look = &looks[figure->kind];
    if (look->sheet == SHEET_TARGET)
        draw_target(&figure->target, figure->age);
    else
        draw_from_row(look, row_frame(figure), at);
    if (figure->kind == KIND_ARMOURED)
        draw_armour(figure, at);
}

/* Not over a wave's bonus, where the two would read as one number. */
void draw_points(int32_t points, struct place at, int32_t age)
{
    struct pen pen = pen_styled(
        PAK_ART_POINTS, clamp(at.x, POINTS_MARGIN, SCREEN_WIDTH - POINTS_MARGIN),
        most(at.y - POINTS_RISE - age / FRAMES_A_PIXEL, 0), ALIGN_CENTRE, PEN_OWN_COLOURS);
    if (points && !notice_shows_bonus())
        text_format(&pen, "%d", points);
}

static void draw_shards(const struct figure *figure, struct place at)
{
    const struct look *look = &looks[figure->kind];
    int32_t age = figure->age;
    if (figure->kind == KIND_KEG || (role_of(figure) == ROLE_FOE && age < FLASH_FRAMES))
        sprite_draw(PAK_ART_BLAST, age * ART_BLAST_FRAMES / SHATTER_FRAMES, at.x, at.y);
    if (look->sheet == SHEET_TARGET)
        draw_burst(&figure->target, age, SHATTER_FRAMES);
    else
        draw_from_row(look, ROW_STRUCK + age * ROW_STRUCK_COUNT / SHATTER_FRAMES, at);
}

/* The points take over from the shards, so that each hit is cheap to draw. */
static void draw_struck(const struct figure *figure, struct place at)
{
    const struct look *look = &looks[figure->kind];
    if (role_of(figure) == ROLE_FRIEND) {
        draw_from_row(look, ROW_STRUCK, at);
        return;
    }
    if (figure->age < SHATTER_FRAMES)
        draw_shards(figure, at);
    if (figure->age < FLASH_FRAMES)
        return;
    if (look->tag)
        sprite_draw(PAK_ART_SIGNALS, look->tag, at.x,
                    at.y - POINTS_RISE - figure->age / FRAMES_A_PIXEL);
    else
        draw_points(figure->points, at, figure->age);
    if (figure->bullseye)
        sprite_draw(PAK_ART_ICONS, ART_ICONS_STAR, at.x, at.y + 2 - figure->age / FRAMES_A_PIXEL);
}

static void draw_figure(const struct figure *figure)
{
    struct place at = place_of(figure->target.at);
    if (figure->state == FIGURE_STATE_STRUCK) {
        draw_struck(figure, at);
        return;
    }
    if (role_of(figure) != ROLE_PRIZE || figure->frames_left > LEAVING_FRAMES ||
        figure->frames_left / FRAMES_A_BLINK % 2)
        draw_whole(figure, at);
    if (fuse_shows(figure))
        sprite_draw(PAK_ART_SIGNALS,
                    (looks[figure->kind].sheet == SHEET_TARGET ? ART_SIGNALS_FUSE
                                                               : ART_SIGNALS_SMALL_FUSE) +
                        (figure->frames_left - 1) * ART_SIGNALS_FUSE_COUNT / WARNING_FRAMES,
                    at.x, at.y);
}

/* Friends stand behind all else that can be shot, as they do for a bullet. */
void draw_figures(bool friends)
{
    const struct figure *figures = gallery->endless.figures;
    for (const struct figure *figure = figures; figure < figures + FIGURE_SLOTS; figure++)
        if (figure->state && (figure->kind == KIND_FRIEND) == friends)
            draw_figure(figure);
}
