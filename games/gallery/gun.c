#include "endless.h"

enum { DIRECTIONS = ACTION_UP | ACTION_DOWN | ACTION_LEFT | ACTION_RIGHT };

/* Of the figures within `margin` of a point, the one that the player must have meant: a bullseye,
 * or else the most urgent. Friends are left out. */
static struct figure *figure_at(struct endless *endless, struct place at, int32_t margin)
{
    struct figure *best = 0;
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++) {
        const struct kind_rule *rule = &kind_rules[figure->kind];
        if (!is_up(figure) || rule->role == ROLE_FRIEND)
            continue;
        enum shot_result result =
            target_test(&figure->target, rule->radius + margin, rule->bullseye, at);
        if (result == SHOT_IN_BULLSEYE)
            return figure;
        if (result == SHOT_ON_TARGET &&
            (!best || rule->role < role_of(best) ||
             (rule->role == role_of(best) && figure->frames_left < best->frames_left)))
            best = figure;
    }
    return best;
}

/* It pulls only to the target's inner half, so a bullseye is still the player's own work. */
static void assist(struct gallery *gallery)
{
    struct vector *aim = &gallery->aim.at;
    struct place at = place_of(*aim);
    const struct figure *figure = figure_at(&gallery->endless, at, ASSIST_MARGIN);
    if (!figure || target_test(&figure->target, kind_rules[figure->kind].radius / 2, 0, at))
        return;
    int32_t pull = ASSIST_PULL + figure->target.speed;
    aim->x += clamp(figure->target.at.x - aim->x, -pull, pull);
    aim->y += clamp(figure->target.at.y - aim->y, -pull, pull);
}

static void take_aim(struct gallery *gallery, const struct seat *seat)
{
    struct gun *gun = &gallery->endless.gun;
    if (aim_move(&gallery->aim, seat, DIRECTIONS))
        gun->by_keys = false;
    else if (seat->actions & DIRECTIONS)
        gun->by_keys = true;
    else if (gun->by_keys)
        assist(gallery);
}

static bool shoot_figure(struct gallery *gallery, struct place at)
{
    struct endless *endless = &gallery->endless;
    struct figure *figure = figure_at(endless, at, 0);
    if (!figure)
        return false;
    const struct kind_rule *rule = &kind_rules[figure->kind];
    gallery->shot.bullseye =
        target_test(&figure->target, rule->radius, rule->bullseye, at) == SHOT_IN_BULLSEYE;
    if (figure->armour && !gallery->shot.bullseye) {
        figure->armour--;
        figure->age = 0;
        cue(endless, CUE_CLANGED);
    } else {
        figure_strike(gallery, figure, gallery->shot.bullseye);
    }
    return true;
}

/* A shot at what has only just gone was fairly aimed. */
static bool is_forgiven(const struct endless *endless, struct place at)
{
    for (const struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++)
        if (figure->state && !is_up(figure) && figure->age < FORGIVING_FRAMES &&
            in_circle(place_of(figure->target.at), kind_rules[figure->kind].radius, TARGET_SIZES,
                      at))
            return true;
    return false;
}

/* One that is still growing in could not have been seen in time. */
static bool shoot_friend(struct gallery *gallery, struct place at)
{
    struct endless *endless = &gallery->endless;
    for (struct figure *figure = endless->figures; figure < endless->figures + FIGURE_SLOTS;
         figure++)
        if (figure->state == FIGURE_STATE_STANDING && role_of(figure) == ROLE_FRIEND &&
            target_test(&figure->target, kind_rules[figure->kind].radius, 0, at)) {
            figure_strike(gallery, figure, false);
            return true;
        }
    return false;
}

/* From the front of the range to the back. Between waves, a shot at nothing is no miss. */
static void shoot(struct gallery *gallery, struct place at)
{
    struct endless *endless = &gallery->endless;
    struct tally *tally = &gallery->tally;
    bool in_fight = endless->phase == ENDLESS_PHASE_FIGHT;
    gallery->shot = (struct shot){.at = at};
    cue(endless, CUE_FIRED);
    if (shoot_figure(gallery, at) ||
        (in_fight && is_boss_wave(endless) && boss_take_shot(gallery, at))) {
        tally->hits++;
        tally->bullseyes += gallery->shot.bullseye;
        if (gallery->shot.bullseye)
            cue(endless, CUE_BULLSEYE);
    } else if (is_forgiven(endless, at)) {
        return;
    } else if (shoot_friend(gallery, at)) {
        tally->misses++;
    } else if (!scenery_take_shot(gallery, at)) {
        gallery->shot.missed = true;
        if (in_fight) {
            tally->misses++;
            break_run(endless);
            cue(endless, CUE_MISSED);
        }
    }
}

static void start_loading(struct gun *gun, uint8_t frames)
{
    if (!gun->loading && gun->bullets < CHAMBERS)
        gun->loading = frames;
}

static void load(struct endless *endless)
{
    struct gun *gun = &endless->gun;
    if (!gun->loading || --gun->loading)
        return;
    gun->bullets++;
    start_loading(gun, FRAMES_A_BULLET);
    if (!gun->loading || is_jammed(gun))
        gun->hasty_misses = 0;
    cue(endless, gun->loading ? CUE_LOADED : CUE_CLOSED);
}

static void jam(struct endless *endless)
{
    endless->gun.bullets = 0;
    endless->gun.loading = JAM_FRAMES;
    cue(endless, CUE_JAMMED);
}

/* A touch screen has no second button, so a shot at the counter reloads. So does an empty gun. */
static void pull_trigger(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    struct gun *gun = &endless->gun;
    struct place at = place_of(gallery->aim.at);
    if (at.y >= COUNTER_TOP) {
        start_loading(gun, OPENING_FRAMES);
    } else if (!gun->bullets) {
        start_loading(gun, FUMBLE_FRAMES);
        cue(endless, CUE_DRY);
    } else {
        bool is_hasty = gallery->shot.age < HASTY_FRAMES && !endless->belt_frames;
        gun->bullets--;
        gun->loading = 0;
        shoot(gallery, at);
        if (is_hasty && cued(endless, CUE_MISSED) && ++gun->hasty_misses >= HASTY_MISSES_A_JAM)
            jam(endless);
    }
}

void gun_step(struct gallery *gallery, const struct seat *seat)
{
    struct endless *endless = &gallery->endless;
    struct gun *gun = &endless->gun;
    take_aim(gallery, seat);
    if (gallery->shot.age < UINT16_MAX)
        gallery->shot.age++;
    if (endless->phase == ENDLESS_PHASE_LOST)
        return;
    load(endless);
    if (seat->pressed & (ACTION_FIRE | ACTION_CLICK))
        pull_trigger(gallery);
    if (seat->pressed & ACTION_RELOAD)
        start_loading(gun, OPENING_FRAMES);
    if (endless->belt_frames)
        *gun = (struct gun){.bullets = CHAMBERS, .by_keys = gun->by_keys};
}
