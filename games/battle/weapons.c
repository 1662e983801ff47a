#include "simulation.h"

#include "dosbake/random.h"

enum {
    GUNS = ACTION_GUNS | ACTION_AIMED_GUNS,
    TORPEDO = ACTION_TORPEDO | ACTION_AIMED_TORPEDO,
    NO_REFUSAL = REFUSAL_COUNT,
};

/* NULL if the sea is full of shots. */
static struct shot *launch(struct battle *battle, struct ship *ship, uint8_t weapon,
                           struct place from)
{
    struct shot *shot = LIST_POOL_NEW(&battle->shots);
    if (shot) {
        shot->weapon = weapon;
        shot->owner = number_of(battle, ship);
        shot->at = vector_of(from);
        ship->shots++;
    }
    return shot;
}

/* More often near 0 than near `reach`. */
static int32_t stray(struct battle *battle, int32_t reach)
{
    int32_t first = random_between(&battle->generator, 0, reach);
    return first - random_between(&battle->generator, 0, reach);
}

static int32_t for_rolling(const struct ship *ship, int32_t scatter)
{
    return is_wallowing(ship) ? scatter * WALLOW_SCATTER : scatter;
}

static int32_t scatter_of(struct aim aim, int32_t range)
{
    int32_t for_lock = UNLOCKED_SCATTER_PERCENT -
                       (UNLOCKED_SCATTER_PERCENT - LOCKED_SCATTER_PERCENT) * aim.lock / LOCK_FULL;
    int32_t for_speed = SITTING_SCATTER_PERCENT + (PERCENT - SITTING_SCATTER_PERCENT) * aim.speed /
                                                      order_rules[ORDER_HALF].speed;
    return (SCATTER_BASE + range) * for_lock * for_speed / (PERCENT * PERCENT);
}

static void fire_shell(struct battle *battle, struct ship *ship, struct place muzzle,
                       struct aim aim)
{
    struct shot *shell = launch(battle, ship, WEAPON_SHELL, muzzle);
    if (!shell)
        return;
    int32_t range = distance_between(ship->place, aim.place);
    int32_t scatter = for_rolling(ship, scatter_of(aim, range));
    int32_t frames = flight_frames(WEAPON_SHELL, range);
    /* For the middle of the pixel, so that rounding cannot move it to the next. */
    int32_t across = (aim.place.x + stray(battle, scatter) - muzzle.x) * SUBPIXELS + SUBPIXELS / 2;
    int32_t down = (aim.place.y + stray(battle, scatter) - muzzle.y) * SUBPIXELS + SUBPIXELS / 2;
    shell->life = (int16_t)frames;
    shell->velocity = (struct vector){across / frames, down / frames};
    ship->shells--;
}

static bool turret_bears(const struct ship *ship, uint32_t turret, struct place place)
{
    if (rule_of(ship)->turrets < TURRET_COUNT)
        return turret < rule_of(ship)->turrets;
    int32_t blind = ship->heading + turret_rules[turret].blind_bearing;
    return !is_wrecked(ship, turret_rules[turret].compartment) &&
           magnitude(turn_between(blind, bearing_between(ship->place, place))) > BLIND_ARC;
}

static void fire_turret(struct battle *battle, struct ship *ship, uint32_t turret, struct aim aim)
{
    const struct turret_rule *rule = &turret_rules[turret];
    const struct vessel_rule *vessel = rule_of(ship);
    struct place muzzle = ship_point(ship, rule->ahead * vessel->half_length / HALF_LENGTH, 0);
    ship->has_fired = true;
    for (int32_t i = 0; i < vessel->shells_a_turret && ship->shells; i++)
        fire_shell(battle, ship, muzzle, aim);
    ship->turret_reload[turret] =
        (int16_t)(ship->gun_reload + share_lost(ship, rule->compartment, ship->gun_reload));
    announce(battle, EVENT_KIND_FIRED, ship, turret,
             step_along(muzzle, direction_of(bearing_between(muzzle, aim.place)), BARREL_LENGTH));
}

static struct aim take_aim(const struct battle *battle, const struct ship *ship, uint8_t weapon,
                           const struct seat *seat)
{
    uint32_t aimed = weapon == WEAPON_SHELL ? ACTION_AIMED_GUNS : ACTION_AIMED_TORPEDO;
    return seat->actions & aimed ? aim_at_pointer(battle, ship, weapon)
                                 : aim_at_target(battle, ship, weapon);
}

/* Returns why the guns cannot fire, if it is not just that they are loading. */
static uint32_t fire_guns(struct battle *battle, struct ship *ship, const struct seat *seat)
{
    if (!ship->shells)
        return REFUSAL_NO_SHELLS;
    if (!has_loaded_turret(ship))
        return NO_REFUSAL;
    struct aim aim = take_aim(battle, ship, WEAPON_SHELL, seat);
    if (!is_in_gun_range(ship, aim.place))
        return REFUSAL_OUT_OF_RANGE;
    uint32_t refusal = REFUSAL_NO_BEARING;
    for (uint32_t turret = 0; turret < TURRET_COUNT; turret++) {
        if (!turret_bears(ship, turret, aim.place))
            continue;
        refusal = NO_REFUSAL;
        if (!ship->turret_reload[turret] && ship->shells)
            fire_turret(battle, ship, turret, aim);
    }
    return refusal;
}

static uint32_t fire_torpedo(struct battle *battle, struct ship *ship, const struct seat *seat)
{
    if (!ship->torpedoes)
        return REFUSAL_NO_TORPEDOES;
    if (is_wrecked(ship, COMPARTMENT_TUBES))
        return REFUSAL_TUBES_WRECKED;
    if (ship->tube_reload)
        return NO_REFUSAL;
    struct aim aim = take_aim(battle, ship, WEAPON_TORPEDO, seat);
    if (distance_between(ship->place, aim.place) > TORPEDO_RANGE)
        return REFUSAL_OUT_OF_RANGE;
    struct shot *torpedo = launch(battle, ship, WEAPON_TORPEDO, ship->place);
    if (!torpedo)
        return NO_REFUSAL;
    int32_t error =
        stray(battle, for_rolling(ship, TORPEDO_SCATTER * (LOCK_FULL - aim.lock) / LOCK_FULL));
    torpedo->course = (uint16_t)(bearing_between(ship->place, aim.place) + error);
    struct place course = direction_of(torpedo->course);
    torpedo->velocity =
        (struct vector){course.x * TORPEDO_SPEED / SINE_UNIT, course.y * TORPEDO_SPEED / SINE_UNIT};
    torpedo->life = (int16_t)flight_frames(WEAPON_TORPEDO, TORPEDO_RANGE);
    ship->torpedoes--;
    int32_t reload = rule_of(ship)->torpedo_reload;
    ship->tube_reload = (int16_t)(reload + share_lost(ship, COMPARTMENT_TUBES, reload));
    announce(battle, EVENT_KIND_LAUNCHED, ship, 0, ship->place);
    return NO_REFUSAL;
}

static void report(struct battle *battle, const struct ship *ship, uint32_t refusal, bool is_fresh)
{
    if (refusal != NO_REFUSAL && is_fresh)
        announce(battle, EVENT_KIND_REFUSED, ship, refusal, ship->place);
}

void weapons_obey(struct battle *battle, struct ship *ship, const struct seat *seat)
{
    for (uint32_t turret = 0; turret < TURRET_COUNT; turret++)
        if (ship->turret_reload[turret])
            ship->turret_reload[turret]--;
    if (ship->tube_reload)
        ship->tube_reload--;
    if (ship->target == NOBODY)
        return;
    if (seat->actions & GUNS)
        report(battle, ship, fire_guns(battle, ship, seat), seat->pressed & GUNS);
    if (seat->actions & TORPEDO)
        report(battle, ship, fire_torpedo(battle, ship, seat), seat->pressed & TORPEDO);
}
