#include "presentation.h"

#include "dosbake/keys.h"
#include "dosbake/sprite.h"

enum {
    TEXT_Y = PLATE_TOP + PLATE_INSET,
    LIVES_X = MARKERS_LEFT + 8,
    LIFE_PITCH = 12,
    STEPS_LEFT = TIMER_LEFT + 22,
    STEP_PITCH = (TIMER_LEFT + TIMER_WIDTH - STEPS_LEFT) / HITS_A_STEP,
    BAR_HEIGHT = PLATE_HEIGHT - 2 * PLATE_INSET,
    BULLET_PITCH = BULLETS_WIDTH / CHAMBERS,
    BULLETS_X = BULLETS_LEFT + (BULLETS_WIDTH - (CHAMBERS - 1) * BULLET_PITCH) / 2,
    BELT_WIDTH = BULLETS_WIDTH - 2 * PLATE_INSET,
    ALARM_FRAMES = 48, /* the lives' plate flashes for so long when one is lost */
    FRAMES_A_FLASH = 8,
};

static void paint_score(int32_t score)
{
    struct pen pen = text_pen(SCORE_LEFT + SCORE_WIDTH / 2, TEXT_Y, ALIGN_CENTRE, COLOUR_GOLD);
    clear_plate(SCORE_LEFT, SCORE_WIDTH);
    text_format(&pen, "%06d", score);
}

static bool alarm_is_lit(void)
{
    return endless->hurt_age < ALARM_FRAMES && endless->hurt_age / FRAMES_A_FLASH % 2 == 0;
}

static void paint_lives(int32_t unused)
{
    (void)unused;
    video_fill((struct rect){MARKERS_LEFT, PLATE_TOP, MARKERS_WIDTH, PLATE_HEIGHT},
               alarm_is_lit() ? COLOUR_RED : COLOUR_PLATE);
    for (int32_t life = 0; life < MOST_LIVES; life++)
        sprite_draw(PAK_ART_SIGNALS, life < endless->lives ? ART_SIGNALS_LIFE : ART_SIGNALS_NO_LIFE,
                    LIVES_X + life * LIFE_PITCH, PLATE_MIDDLE);
    struct pen pen =
        text_pen(MARKERS_LEFT + MARKERS_WIDTH - PLATE_INSET, TEXT_Y, ALIGN_RIGHT, COLOUR_DIM);
    text_format(&pen, "W%d", endless->wave + 1);
}

/* While the gun cannot fire, advice takes the multiplier's plate, which is next to the bullets. */
enum advice { ADVICE_SLOW_DOWN = -1, ADVICE_RIGHT_CLICK = -2, ADVICE_PRESS_KEY = -3 };

static int32_t run_or_advice(void)
{
    if (is_jammed(&endless->gun))
        return ADVICE_SLOW_DOWN;
    if (needs_reloading(&endless->gun))
        return endless->gun.by_keys ? ADVICE_PRESS_KEY : ADVICE_RIGHT_CLICK;
    return least(endless->run, TOP_MULTIPLIER * HITS_A_STEP);
}

static void paint_advice(enum advice advice)
{
    struct rect plate = {TIMER_LEFT, PLATE_TOP, TIMER_WIDTH, PLATE_HEIGHT};
    struct pen pen = text_pen(TIMER_LEFT + TIMER_WIDTH / 2, TEXT_Y, ALIGN_CENTRE, COLOUR_WHITE);
    video_fill(plate, COLOUR_RED);
    video_clip(plate); /* the player's own keys may have long names */
    if (advice == ADVICE_PRESS_KEY)
        text_format(&pen, "Press %s", keys_of_action(ACTION_RELOAD));
    else
        text_print(&pen, advice == ADVICE_SLOW_DOWN ? "Too hasty!" : "Right click");
    video_unclip();
}

/* A lamp for each hit on the way to the next multiplier. */
static void paint_run(int32_t run)
{
    if (run < 0) {
        paint_advice(run);
        return;
    }
    int32_t multiplier = multiplier_of(endless);
    bool is_top = multiplier == TOP_MULTIPLIER;
    uint8_t colour = is_top ? COLOUR_GOLD : COLOUR_GREEN;
    struct pen pen = text_pen(TIMER_LEFT + PLATE_INSET, TEXT_Y, ALIGN_LEFT,
                              multiplier > 1 ? colour : COLOUR_DIM);
    clear_plate(TIMER_LEFT, TIMER_WIDTH);
    text_format(&pen, "x%d", multiplier);
    for (int32_t step = 0; step < HITS_A_STEP; step++)
        video_fill((struct rect){(int16_t)(STEPS_LEFT + step * STEP_PITCH), TEXT_Y, STEP_PITCH - 2,
                                 BAR_HEIGHT},
                   is_top || step < run % HITS_A_STEP ? colour : COLOUR_SHADOW);
}

/* More than a gunful is what is left of the belt, in pixels. */
static void paint_bullets(int32_t bullets)
{
    clear_plate(BULLETS_LEFT, BULLETS_WIDTH);
    if (bullets > CHAMBERS) {
        video_fill((struct rect){BULLETS_LEFT + PLATE_INSET, TEXT_Y, (int16_t)(bullets - CHAMBERS),
                                 BAR_HEIGHT},
                   COLOUR_GOLD);
        return;
    }
    for (int32_t slot = 0; slot < CHAMBERS; slot++)
        sprite_draw(PAK_ART_ICONS, slot < bullets ? ART_ICONS_BULLET : ART_ICONS_SPENT,
                    BULLETS_X + slot * BULLET_PITCH, PLATE_MIDDLE);
}

enum plate { PLATE_BULLETS, PLATE_LIVES, PLATE_RUN, PLATE_SCORE, PLATE_COUNT };

static void (*const painters[PLATE_COUNT])(int32_t) = {paint_bullets, paint_lives, paint_run,
                                                       paint_score};
static int32_t painted[PLATE_COUNT];

/* A number that changes whenever the plate should. */
static int32_t reading(enum plate plate)
{
    if (plate == PLATE_BULLETS)
        return endless->gun.bullets +
               (endless->belt_frames * BELT_WIDTH + GIFT_FRAMES - 1) / GIFT_FRAMES;
    if (plate == PLATE_LIVES)
        return (endless->wave * (MOST_LIVES + 1) + endless->lives) * 2 + alarm_is_lit();
    return plate == PLATE_RUN ? run_or_advice() : gallery->tally.score;
}

static void paint(enum plate plate)
{
    painted[plate] = reading(plate);
    painters[plate](painted[plate]);
}

void endless_counter_paint(void)
{
    for (enum plate plate = 0; plate < PLATE_COUNT; plate++)
        paint(plate);
}

/* The plates take turns, since a hit changes three and a slow PC has time for one. */
void endless_counter_update(void)
{
    enum plate plate = gallery->scene_frames % PLATE_COUNT;
    if (reading(plate) != painted[plate])
        paint(plate);
}
