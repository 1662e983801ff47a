/* The parts of Endless's simulation. Its rules and its waves are tables in specs/gallery/rules. */
#ifndef GALLERY_ENDLESS_H
#define GALLERY_ENDLESS_H

#include "simulation.h"

#include "dosbake/numbers.h"

enum { PERCENT = 100, WAVES_AND_BOSS = WAVES_A_STAGE + 1 };

ALWAYS_INLINE void cue(struct endless *endless, uint32_t number)
{
    endless->cues |= 1U << number;
}

ALWAYS_INLINE bool cued(const struct endless *endless, uint32_t number)
{
    return endless->cues >> number & 1;
}

static inline const struct stage *stage_of(const struct endless *endless)
{
    return &stages[endless->wave / WAVES_AND_BOSS % STAGES_COUNT];
}

/* How many times all the stages have been played. */
static inline int32_t lap_of(const struct endless *endless)
{
    return endless->wave / (WAVES_AND_BOSS * STAGES_COUNT);
}

static inline bool is_boss_wave(const struct endless *endless)
{
    return endless->wave % WAVES_AND_BOSS == WAVES_A_STAGE;
}

/* Not for a boss's wave. */
static inline const struct wave *wave_of(const struct endless *endless)
{
    return &stage_of(endless)->waves[endless->wave % WAVES_AND_BOSS];
}

static inline int32_t multiplier_of(const struct endless *endless)
{
    return least(1 + endless->run / HITS_A_STEP, TOP_MULTIPLIER);
}

static inline bool has_just_lost(const struct endless *endless)
{
    return !endless->lives && !endless->hurt_age;
}

static inline bool is_jammed(const struct gun *gun)
{
    return gun->hasty_misses >= HASTY_MISSES_A_JAM;
}

static inline bool needs_reloading(const struct gun *gun)
{
    return !gun->bullets && !gun->loading;
}

ALWAYS_INLINE uint8_t role_of(const struct figure *figure)
{
    return kind_rules[figure->kind].role;
}

ALWAYS_INLINE bool is_up(const struct figure *figure)
{
    return figure->state == FIGURE_STATE_GROWING || figure->state == FIGURE_STATE_STANDING;
}

ALWAYS_INLINE bool fuse_shows(const struct figure *figure)
{
    return role_of(figure) == ROLE_FOE && is_up(figure) && figure->frames_left <= WARNING_FRAMES;
}

/* endless.c: the phases of a wave, the lives and the score. */
const char *tip_of(const struct endless *endless); /* for the banner, or "" */
void gain_life(struct endless *endless);
void lose_life(struct endless *endless, const struct figure *cause);
void extend_run(struct endless *endless, int32_t hits);
void break_run(struct endless *endless);
uint16_t pay(struct gallery *gallery, int32_t points); /* returns them, multiplied */

/* waves.c: brings on the targets of a wave's groups, or of a boss's move. */
void groups_start(struct endless *endless);
/* Returns whether all of them have come. */
bool groups_step(struct gallery *gallery, const struct group *groups, int32_t count);
struct place mirrored(const struct endless *endless, struct place at);

/* figures.c: each target's life, from growing in to bursting. */
struct figure *figure_add(struct gallery *gallery, uint8_t kind, struct place at, uint8_t path,
                          int32_t speed); /* NULL if every slot is taken */
void figure_strike(struct gallery *gallery, struct figure *figure, bool bullseye);
void figures_step(struct gallery *gallery);
int32_t figures_up(const struct endless *endless, uint8_t last_role); /* of roles up to this */
void figures_dismiss(struct endless *endless, uint8_t role);

/* gun.c: aiming, reloading, and what a shot meets. */
void gun_step(struct gallery *gallery, const struct seat *seat);

/* boss.c */
void boss_start(struct endless *endless);
void boss_step(struct gallery *gallery);
const struct move *boss_move(const struct endless *endless);
bool boss_has_had_enough(const struct endless *endless); /* in this move */
bool boss_is_guarded(const struct endless *endless);
struct place boss_heart(const struct endless *endless);
bool boss_take_shot(struct gallery *gallery, struct place shot); /* returns whether it met him */

/* scenery.c */
void scenery_hide_prize(struct gallery *gallery);
void scenery_step(struct scenery *scenery);
bool scenery_take_shot(struct gallery *gallery, struct place shot); /* whether it found anything */

#endif
