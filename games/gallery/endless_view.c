#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/shell.h"
#include "dosbake/sprite.h"

enum {
    STIR_POSES = ART_POND_STIRS_FRAMES / PROPS_A_STAGE,
    FRAMES_A_POSE = 9,
    FRAMES_A_TWINKLE = 6,

    SPLAT_FRAMES = SECOND,
    FRAMES_A_DRIP = 8,
    LOSS_RISE = 30,

    BAR_WIDTH = 120,
    BAR_HEIGHT = 4,
    GIFT_Y = COUNTER_TOP - BAR_HEIGHT - 3,

    MULTIPLIER_X = 13,
    MULTIPLIER_Y = -4,
    PIPS_DROP = 13,
    TAG_DROP = 18,
    TAG_MARGIN = 24,
};

/* A new multiplier shows beside the sight, where the player is looking. */
static int32_t multiplier_frames;

static void enter(void)
{
    multiplier_frames = 0;
    range_enter();
    const struct theme *theme = theme_in_use();
    PAK_LOAD_ALL(theme->cast, theme->stirs, theme->boss, PAK_ART_TRINKETS, PAK_ART_SIGNALS,
                 theme->splat, PAK_ART_POINTS);
    endless_sounds_load();
    endless_counter_paint();
    notice_update();
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    (void)seats;
    if (has_just_lost(endless))
        shell_keep_score(gallery->mode, gallery->tally.score);
    endless_counter_update();
    notice_update();
    endless_sounds_play();
    multiplier_frames = cued(endless, CUE_MULTIPLIED) ? SECOND
                        : endless->run                ? most(multiplier_frames - 1, 0)
                                                      : 0;
    if (cued(endless, CUE_FIRED))
        paint_hole();
}

static void draw_scenery(void)
{
    static const uint8_t twinkles[] = {0, 1, 2, 1, 0};
    const struct scenery *scenery = &endless->scenery;
    const struct prop *props = stage_of(endless)->props;
    uint32_t twinkle = gallery->scene_frames / FRAMES_A_TWINKLE % (2 * sizeof twinkles);
    if (scenery->stirred != NOBODY)
        sprite_draw(theme_in_use()->stirs,
                    scenery->stirred * STIR_POSES + scenery->age / FRAMES_A_POSE % STIR_POSES,
                    props[scenery->stirred].at.x, props[scenery->stirred].at.y);
    if (scenery->hiding != NOBODY && twinkle < sizeof twinkles)
        sprite_draw(PAK_ART_SIGNALS, ART_SIGNALS_TWINKLE + twinkles[twinkle],
                    props[scenery->hiding].at.x, props[scenery->hiding].at.y);
}

void draw_bar(int16_t top, int32_t part, int32_t whole, uint8_t colour)
{
    int16_t left = (SCREEN_WIDTH - BAR_WIDTH) / 2;
    int16_t width = (int16_t)(BAR_WIDTH * part / whole);
    video_fill(
        (struct rect){(int16_t)(left - 1), (int16_t)(top - 1), BAR_WIDTH + 2, BAR_HEIGHT + 2},
        COLOUR_SHADOW);
    video_fill((struct rect){left, top, width, BAR_HEIGHT}, colour);
    video_fill((struct rect){(int16_t)(left + width), (int16_t)(top + 1),
                             (int16_t)(BAR_WIDTH - width), BAR_HEIGHT - 2},
               COLOUR_DIM);
}

static void draw_gun(void)
{
    const struct gun *gun = &endless->gun;
    struct place aim = place_of(gallery->aim.at);
    draw_sight();
    if (multiplier_frames) {
        struct pen pen = pen_at(PAK_ART_POINTS, aim.x + MULTIPLIER_X, aim.y + MULTIPLIER_Y);
        text_format(&pen, "x%d", multiplier_of(endless));
    }
    if (!is_jammed(gun) && !needs_reloading(gun))
        sprite_draw(PAK_ART_SIGNALS, ART_SIGNALS_PIPS + gun->bullets, aim.x, aim.y + PIPS_DROP);
    else
        sprite_draw(PAK_ART_SIGNALS, is_jammed(gun) ? ART_SIGNALS_JAMMED : ART_SIGNALS_RELOAD,
                    clamp(aim.x, TAG_MARGIN, SCREEN_WIDTH - TAG_MARGIN),
                    least(aim.y + PIPS_DROP, SCREEN_HEIGHT - TAG_DROP));
}

/* The splat goes under the targets, so that one lost life never hides the next threat. */
static void draw(void)
{
    const struct shot *shot = &gallery->shot;
    video_clip(range);
    draw_scenery();
    if (endless->hurt_age < SPLAT_FRAMES && endless->hurt_by != KIND_FRIEND)
        sprite_draw(theme_in_use()->splat, 0, endless->hurt_at.x,
                    least(endless->hurt_at.y, RANGE_BOTTOM - SPLAT_FRAMES / FRAMES_A_DRIP - 4) +
                        endless->hurt_age / FRAMES_A_DRIP);
    draw_figures(true);
    if (is_boss_wave(endless))
        draw_boss();
    notice_draw();
    draw_figures(false);
    if (endless->hurt_age < SPLAT_FRAMES)
        sprite_draw(PAK_ART_SIGNALS, ART_SIGNALS_LOST_LIFE, endless->hurt_at.x,
                    endless->hurt_at.y - LOSS_RISE - endless->hurt_age / FRAMES_A_DRIP);
    draw_puff();
    if (shot->points && shot->age < STRUCK_FRAMES)
        draw_points(shot->points, shot->at, shot->age);
    if (endless->slow_frames)
        draw_bar(GIFT_Y, endless->slow_frames, GIFT_FRAMES, COLOUR_BLUE);
    video_unclip();
    draw_gun();
}

const struct scene endless_view = {enter, update, draw, .fade_frames = FADE_FRAMES,
                                   .is_play = true};
