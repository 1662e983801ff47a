#include "endless.h"

#include "dosbake/random.h"

_Static_assert(STAGES_COUNT == LEVEL_COUNT, "each backdrop has a stage");
_Static_assert(KIND_RULES_COUNT == KIND_COUNT, "each kind has a rule");

/* Far above any game that has been played, and far below an overflow. */
enum { TOP_SCORE = 99999999 };

static void set_phase(struct endless *endless, uint8_t phase)
{
    endless->phase = phase;
    endless->phase_frames = 0;
}

uint16_t pay(struct gallery *gallery, int32_t points)
{
    points *= multiplier_of(&gallery->endless);
    gallery->tally.score = least(gallery->tally.score + points, TOP_SCORE);
    return (uint16_t)points;
}

void extend_run(struct endless *endless, int32_t hits)
{
    int32_t before = multiplier_of(endless);
    endless->run = (uint16_t)least(endless->run + hits, UINT16_MAX);
    endless->best_run = (uint16_t)most(endless->best_run, endless->run);
    if (multiplier_of(endless) > before)
        cue(endless, CUE_MULTIPLIED);
}

void break_run(struct endless *endless)
{
    if (multiplier_of(endless) > 1)
        cue(endless, CUE_RUN_BROKEN);
    endless->run = 0;
    endless->is_perfect = false;
}

static void dismiss_all_but_prizes(struct endless *endless)
{
    figures_dismiss(endless, ROLE_FOE);
    figures_dismiss(endless, ROLE_TRINKET);
    figures_dismiss(endless, ROLE_FRIEND);
}

void gain_life(struct endless *endless)
{
    endless->lives = (uint8_t)least(endless->lives + 1, MOST_LIVES);
}

void lose_life(struct endless *endless, const struct figure *cause)
{
    break_run(endless);
    endless->hurt_age = 0;
    endless->hurt_at = place_of(cause->target.at);
    endless->hurt_by = cause->kind;
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++)
        if (role_of(figure) == ROLE_FOE)
            figure->frames_left += MERCY_FRAMES;
    if (--endless->lives)
        return;
    set_phase(endless, ENDLESS_PHASE_LOST);
    dismiss_all_but_prizes(endless);
    figures_dismiss(endless, ROLE_PRIZE);
}

const char *tip_of(const struct endless *endless)
{
    if (lap_of(endless))
        return "";
    return is_boss_wave(endless) ? stage_of(endless)->boss.tip : wave_of(endless)->tip;
}

/* It does no harm: its fuse outlasts the banner, and it leaves with it. */
static void show_example(struct gallery *gallery)
{
    struct figure *example = figure_add(gallery, wave_of(&gallery->endless)->shows,
                                        (struct place){EXAMPLE_X, EXAMPLE_Y}, PATH_GLIDE, 0);
    if (example)
        example->frames_left = TIP_BANNER_FRAMES + 1;
}

static void show_banner(struct endless *endless)
{
    bool lingers = is_boss_wave(endless) || figures_up(endless, ROLE_FRIEND);
    int32_t frames = !*tip_of(endless) ? WAVE_BANNER_FRAMES
                     : lingers         ? TIP_BANNER_FRAMES
                                       : LEAST_TIP_FRAMES;
    if (endless->phase_frames < frames)
        return;
    set_phase(endless, ENDLESS_PHASE_FIGHT);
    dismiss_all_but_prizes(endless);
}

static void start_wave(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    set_phase(endless, ENDLESS_PHASE_BANNER);
    endless->pace = (uint16_t)least(FIRST_PACE + endless->wave * PACE_A_WAVE, TOP_PACE);
    endless->is_mirrored = (uint8_t)random_between(&gallery->generator, 0, 1);
    endless->is_perfect = true;
    groups_start(endless);
    scenery_hide_prize(gallery);
    if (is_boss_wave(endless))
        boss_start(endless);
    else if (*tip_of(endless))
        show_example(gallery);
    cue(endless, CUE_BANNER);
}

void endless_start(struct gallery *gallery)
{
    gallery->endless = (struct endless){.lives = MOST_LIVES, .hurt_age = UINT16_MAX};
}

void endless_enter_stage(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    if (endless->phase == ENDLESS_PHASE_CLEARED)
        endless->wave++;
    __builtin_memset(endless->figures, 0, sizeof endless->figures);
    endless->scenery = (struct scenery){.stirred = NOBODY};
    endless->gun = (struct gun){.bullets = CHAMBERS};
    start_wave(gallery);
}

static void clear_wave(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    set_phase(endless, ENDLESS_PHASE_CLEARED);
    dismiss_all_but_prizes(endless);
    endless->bonus = endless->is_perfect ? pay(gallery, PERFECT_POINTS) : 0;
}

static void fight(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    if (!is_boss_wave(endless)) {
        if (groups_step(gallery, wave_of(endless)->groups, GROUPS_A_WAVE) &&
            !figures_up(endless, ROLE_TRINKET)) {
            clear_wave(gallery);
            cue(endless, CUE_CLEARED);
        }
    } else if (endless->boss.health) {
        boss_step(gallery);
    } else {
        clear_wave(gallery);
        endless->bonus += pay(gallery, stage_of(endless)->boss.points);
        gain_life(endless);
    }
}

static void run_phase(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    uint16_t frames = ++endless->phase_frames;
    if (endless->phase == ENDLESS_PHASE_FIGHT) {
        fight(gallery);
    } else if (endless->phase == ENDLESS_PHASE_BANNER) {
        show_banner(endless);
    } else if (endless->phase == ENDLESS_PHASE_LOST) {
        if (frames == LOST_FRAMES)
            leave_for(gallery, SCENE_SCORE);
    } else if (is_boss_wave(endless)) {
        if (frames == BOSS_FALL_FRAMES)
            leave_for(gallery, SCENE_ENDLESS);
    } else if (frames == CLEARED_FRAMES) {
        endless->wave++;
        start_wave(gallery);
    }
}

/* The shot comes before the move, so it meets each target where the player saw it. */
void endless_step(struct gallery *gallery, const struct seat *seat)
{
    struct endless *endless = &gallery->endless;
    if (endless->hurt_age < UINT16_MAX)
        endless->hurt_age++;
    scenery_step(&endless->scenery);
    gun_step(gallery, seat);
    figures_step(gallery);
    run_phase(gallery);
    /* A gift keeps between waves. */
    if (endless->phase == ENDLESS_PHASE_FIGHT) {
        endless->slow_frames = (uint16_t)most(endless->slow_frames - 1, 0);
        endless->belt_frames = (uint16_t)most(endless->belt_frames - 1, 0);
    }
}
