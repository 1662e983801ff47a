#include "presentation.h"

#include "dosbake/sprite.h"
#include "dosbake/video.h"

enum { BAR_WIDTH = TIMER_WIDTH - 2 * PLATE_INSET };

void clear_plate(int16_t left, int16_t width)
{
    video_fill((struct rect){left, PLATE_TOP, width, PLATE_HEIGHT}, COLOUR_PLATE);
}

/* The middle of one of `count` equal shares of a plate. */
static int32_t slot_x(int32_t left, int32_t width, int32_t slot, int32_t count)
{
    return left + width * (2 * slot + 1) / (2 * count);
}

static void paint_score(void)
{
    struct pen pen =
        text_pen(SCORE_LEFT + SCORE_WIDTH / 2, PLATE_TOP + PLATE_INSET, ALIGN_CENTRE, COLOUR_GOLD);
    const uint8_t *hits = gallery->versus.standing.hits;
    clear_plate(SCORE_LEFT, SCORE_WIDTH);
    if (gallery->mode == GAME_MODE_PRACTICE)
        text_print(&pen, "PRACTICE");
    else if (in_versus(gallery))
        text_format(&pen, "YOU %d - %d", hits[gallery->versus.seat], hits[!gallery->versus.seat]);
    else
        text_format(&pen, "%05d", gallery->tally.score);
}

int32_t outcome_icon(uint8_t outcome)
{
    static const uint8_t icons[OUTCOME_COUNT] = {ART_ICONS_CURRENT, ART_ICONS_HIT,
                                                 ART_ICONS_ESCAPED, ART_ICONS_LOST};
    return icons[outcome];
}

static void paint_markers(void)
{
    clear_plate(MARKERS_LEFT, MARKERS_WIDTH);
    for (int32_t slot = 0; slot < ROUNDS_A_LEVEL; slot++) {
        int32_t round = level_of(gallery) * ROUNDS_A_LEVEL + slot;
        sprite_draw(PAK_ART_ICONS,
                    round > gallery->round ? ART_ICONS_WAITING
                                           : outcome_icon(gallery->tally.outcomes[round]),
                    slot_x(MARKERS_LEFT, MARKERS_WIDTH, slot, ROUNDS_A_LEVEL), PLATE_MIDDLE);
    }
}

static void paint_bullets(void)
{
    clear_plate(BULLETS_LEFT, BULLETS_WIDTH);
    for (int32_t slot = 0; slot < BULLETS_A_ROUND; slot++)
        sprite_draw(PAK_ART_ICONS, slot < gallery->bullets ? ART_ICONS_BULLET : ART_ICONS_SPENT,
                    slot_x(BULLETS_LEFT, BULLETS_WIDTH, slot, BULLETS_A_ROUND), PLATE_MIDDLE);
}

static int16_t bar_width(int32_t time_left)
{
    return (int16_t)(BAR_WIDTH * time_left / round_rules[gallery->rule].frames);
}

static void paint_timer(void)
{
    int16_t width = bar_width(gallery->time_left);
    struct rect bar = {TIMER_LEFT + PLATE_INSET, PLATE_TOP + PLATE_INSET, BAR_WIDTH,
                       PLATE_HEIGHT - 2 * PLATE_INSET};
    video_fill(bar, COLOUR_SHADOW);
    bar.width = width;
    video_fill(bar, width > BAR_WIDTH / 2   ? COLOUR_GREEN
                    : width > BAR_WIDTH / 4 ? COLOUR_GOLD
                                            : COLOUR_RED);
}

void counter_paint(void)
{
    paint_score();
    paint_markers();
    paint_bullets();
    paint_timer();
}

void counter_update(void)
{
    bool new_round = happened(gallery, EVENT_ROUND);
    bool scored = happened(gallery, EVENT_HIT) || happened(gallery, EVENT_DECIDED);
    if (scored)
        paint_score();
    if (new_round || scored || happened(gallery, EVENT_ESCAPED))
        paint_markers();
    if (new_round || happened(gallery, EVENT_FIRED))
        paint_bullets();
    if (new_round || happened(gallery, EVENT_APPEARED) ||
        (target_is_up(gallery) &&
         bar_width(gallery->time_left) != bar_width(gallery->time_left + 1)))
        paint_timer();
}
