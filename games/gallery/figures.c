#include "endless.h"

static void set_state(struct figure *figure, uint8_t state)
{
    figure->state = state;
    figure->age = 0;
}

/* An empty slot, or else that of the oldest burst. */
static struct figure *free_slot(struct endless *endless)
{
    struct figure *oldest = 0;
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++) {
        if (figure->state == FIGURE_STATE_ABSENT)
            return figure;
        if (!is_up(figure) && (!oldest || figure->age > oldest->age))
            oldest = figure;
    }
    return oldest;
}

struct figure *figure_add(struct gallery *gallery, uint8_t kind, struct place at, uint8_t path,
                          int32_t speed)
{
    const struct kind_rule *rule = &kind_rules[kind];
    struct figure *figure = free_slot(&gallery->endless);
    if (!figure)
        return 0;
    int32_t fuse = most(rule->frames * PERCENT / gallery->endless.pace, WARNING_FRAMES);
    *figure = (struct figure){.frames_left = rule->role == ROLE_FOE ? (uint16_t)fuse : rule->frames,
                              .kind = kind,
                              .state = FIGURE_STATE_GROWING,
                              .armour = rule->armour};
    target_launch(&figure->target, at, path, (uint16_t)speed, &gallery->generator);
    return figure;
}

int32_t figures_up(const struct endless *endless, uint8_t last_role)
{
    int32_t count = 0;
    for (const struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++)
        count += is_up(figure) && role_of(figure) <= last_role;
    return count;
}

void figures_dismiss(struct endless *endless, uint8_t role)
{
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++)
        if (is_up(figure) && role_of(figure) == role)
            set_state(figure, FIGURE_STATE_SHRINKING);
}

/* The foes go one after another, and friends come to no harm. */
static void light_keg(struct endless *endless, struct place at)
{
    uint8_t delay = 0;
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++)
        if (is_up(figure) && role_of(figure) == ROLE_FOE &&
            in_circle(at, KEG_REACH, TARGET_SIZES, place_of(figure->target.at))) {
            delay += FRAMES_A_LINK;
            figure->doom = delay;
            figure->frames_left += delay;
        }
}

static void take_effect(struct endless *endless, const struct figure *figure)
{
    if (figure->kind == KIND_KEG)
        light_keg(endless, place_of(figure->target.at));
    else if (figure->kind == KIND_HEART)
        gain_life(endless);
    else if (figure->kind == KIND_CLOCK)
        endless->slow_frames = GIFT_FRAMES;
    else if (figure->kind == KIND_BELT)
        endless->belt_frames = GIFT_FRAMES;
}

void figure_strike(struct gallery *gallery, struct figure *figure, bool bullseye)
{
    struct endless *endless = &gallery->endless;
    const struct kind_rule *rule = &kind_rules[figure->kind];
    set_state(figure, FIGURE_STATE_STRUCK);
    cue(endless, rule->cue);
    if (rule->role == ROLE_FRIEND) {
        if (endless->phase == ENDLESS_PHASE_FIGHT)
            lose_life(endless, figure);
        return;
    }
    figure->bullseye = bullseye;
    if (!figure->is_free)
        figure->points = pay(gallery, bullseye ? 2 * rule->points : rule->points);
    extend_run(endless, 1 + bullseye);
    take_effect(endless, figure);
}

static void run_out(struct gallery *gallery, struct figure *figure)
{
    struct endless *endless = &gallery->endless;
    set_state(figure, FIGURE_STATE_SHRINKING);
    if (figure->kind == KIND_PLATE)
        endless->is_perfect = false;
    if (role_of(figure) == ROLE_FOE) {
        cue(endless, CUE_HURT);
        lose_life(endless, figure);
    }
}

static void live(struct gallery *gallery, struct figure *figure)
{
    target_move(&figure->target, &gallery->generator);
    if (--figure->frames_left == 0)
        run_out(gallery, figure);
    else if (role_of(figure) == ROLE_FOE && figure->frames_left <= WARNING_FRAMES &&
             figure->frames_left % (WARNING_FRAMES / 4) == 0)
        cue(&gallery->endless, CUE_WARNED);
}

static void age(struct figure *figure)
{
    uint8_t *size = &figure->target.size;
    figure->age++;
    if (figure->state == FIGURE_STATE_GROWING) {
        if (figure->age % FRAMES_A_SIZE == 0 && ++*size == TARGET_SIZES)
            figure->state = FIGURE_STATE_STANDING;
    } else if (figure->state == FIGURE_STATE_SHRINKING) {
        if (figure->age % FRAMES_A_SIZE == 0 && --*size == 0)
            figure->state = FIGURE_STATE_ABSENT;
    } else if (figure->state == FIGURE_STATE_STRUCK && figure->age == STRUCK_FRAMES) {
        figure->state = FIGURE_STATE_ABSENT;
    }
}

void figures_step(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    bool time_passes = !endless->slow_frames || gallery->scene_frames % 2;
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++) {
        if (figure->state == FIGURE_STATE_ABSENT)
            continue;
        age(figure);
        if (is_up(figure) && figure->doom && --figure->doom == 0)
            figure_strike(gallery, figure, false);
        if (is_up(figure) && time_passes)
            live(gallery, figure);
    }
}
