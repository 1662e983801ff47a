#include "simulation.h"

enum {
    AIMED = ACTION_AIMED_GUNS | ACTION_AIMED_TORPEDO,
    NUMBERED = ACTION_TARGET_1 | ACTION_TARGET_2 | ACTION_TARGET_3 | ACTION_TARGET_4,
    LEAD_REFINEMENTS = 4,
    REVIEW_INTERVAL = 16, /* frames between looks for a better target */
};

static bool is_enemy(const struct battle *battle, const struct ship *ship, uint32_t number)
{
    return number < battle->ship_count && is_enemy_of(ship, &battle->ships[number]);
}

/* Of the enemies less than `reach` from the place; or NOBODY. */
static uint8_t nearest_enemy(const struct battle *battle, const struct ship *ship,
                             struct place place, int32_t reach)
{
    uint8_t nearest = NOBODY;
    int32_t least_square = reach * reach;
    EACH_SHIP(battle, other) {
        if (is_enemy_of(ship, other) && square_between(place, other->place) < least_square) {
            least_square = square_between(place, other->place);
            nearest = number_of(battle, other);
        }
    }
    return nearest;
}

uint8_t ship_pointed_at(const struct battle *battle, const struct ship *ship)
{
    return nearest_enemy(battle, ship, pointed_place(ship), PICK_RADIUS);
}

uint32_t action_to_target(const struct battle *battle, const struct ship *ship,
                          const struct ship *enemy)
{
    if (!battle->mission.is_on)
        return target_action(number_of(battle, enemy));
    int32_t square = square_between(ship->place, enemy->place);
    uint32_t nearer = 0;
    EACH_SHIP(battle, other) {
        if (is_enemy_of(ship, other))
            nearer += square_between(ship->place, other->place) < square + (other < enemy);
    }
    return nearer < SHIP_LIMIT ? target_action(nearer) : 0;
}

/* A scenario has too many enemies to go through, so those far off come only if no other is near. */
static uint8_t next_enemy(const struct battle *battle, const struct ship *ship)
{
    uint8_t far_off = NOBODY;
    for (uint32_t step = 1; step < VESSEL_LIMIT; step++) {
        uint8_t number = (uint8_t)((ship->target + step) % VESSEL_LIMIT);
        if (!is_enemy(battle, ship, number))
            continue;
        if (!battle->mission.is_on || is_near(ship->place, battle->ships[number].place, LOCK_RANGE))
            return number;
        far_off = far_off == NOBODY ? number : far_off;
    }
    return far_off;
}

static uint8_t chosen_target(const struct battle *battle, const struct ship *ship,
                             const struct seat *seat)
{
    if (seat->pressed & NUMBERED) {
        EACH_SHIP(battle, other) {
            if (is_enemy_of(ship, other) && (seat->pressed & action_to_target(battle, ship, other)))
                return number_of(battle, other);
        }
    }
    if (seat->pressed & ACTION_NEXT_TARGET)
        return next_enemy(battle, ship);
    return seat->pressed & AIMED ? ship_pointed_at(battle, ship) : NOBODY;
}

/* An enemy in range that is loading after a salvo, and has this ship for its target; or NOBODY. */
static uint8_t attacker_in_range(const struct battle *battle, const struct ship *ship)
{
    EACH_SHIP(battle, other) {
        if (other->target == number_of(battle, ship) && is_afloat(other) && other->has_fired &&
            (other->turret_reload[TURRET_FORE] || other->turret_reload[TURRET_AFT]) &&
            is_in_gun_range(ship, other->place))
            return number_of(battle, other);
    }
    return NOBODY;
}

/* The guns keep a target that they can reach. They leave any other for an attacker, or for an enemy
 * in range if they are to fire. Unless it was chosen, they also leave it for one much nearer. */
static uint8_t reviewed_target(const struct battle *battle, const struct ship *ship,
                               bool wants_to_fire)
{
    struct place target = battle->ships[ship->target].place;
    if (is_in_gun_range(ship, target))
        return ship->target;
    uint8_t better = attacker_in_range(battle, ship);
    if (better != NOBODY)
        return better;
    int32_t reach = wants_to_fire || !ship->has_chosen ? rule_of(ship)->gun_range : 0;
    if (!ship->has_chosen)
        reach = most(reach, distance_between(ship->place, target) - LOYALTY);
    better = nearest_enemy(battle, ship, ship->place, reach);
    return better == NOBODY ? ship->target : better;
}

static uint8_t wanted_target(const struct battle *battle, struct ship *ship,
                             const struct seat *seat)
{
    uint8_t target = seat->pressed ? chosen_target(battle, ship, seat) : NOBODY;
    if (target != NOBODY) {
        ship->has_chosen = true;
        return target;
    }
    bool is_due = (battle->frame + number_of(battle, ship)) % REVIEW_INTERVAL == 0;
    if (!is_enemy(battle, ship, ship->target))
        target = nearest_enemy(battle, ship, ship->place, INT16_MAX);
    else if (is_due || (seat->pressed & ACTION_GUNS))
        target = reviewed_target(battle, ship, seat->actions & ACTION_GUNS);
    else
        return ship->target;
    ship->has_chosen &= target == ship->target;
    return target;
}

static int32_t lock_range(const struct battle *battle, const struct ship *ship)
{
    if (weather_of(battle) != WEATHER_NIGHT)
        return LOCK_RANGE;
    return is_in_the_dark(battle, ship) ? 0 : NIGHT_LOCK_RANGE;
}

static void track(const struct battle *battle, struct ship *ship, const struct ship *target)
{
    int32_t range = lock_range(battle, ship);
    bool is_near_enough = square_between(ship->place, target->place) <= range * range;
    int32_t change = ship->rudder || is_wallowing(ship) || !is_near_enough ? -LOCK_LOSS
                     : target->rudder ? LOCK_GAIN_ON_TURNING_TARGET
                                      : LOCK_GAIN;
    ship->lock = (int16_t)clamp(ship->lock + change, 0, best_lock(ship));
    /* A battery is all turret. */
    if (ship->kind == KIND_BATTERY && is_near_enough &&
        (battle->frame + number_of(battle, ship)) % THOUGHT_INTERVAL == 0)
        ship_place(ship, ship->place, bearing_between(ship->place, target->place));
}

void fire_control_obey(struct battle *battle, struct ship *ship, const struct seat *seat)
{
    uint8_t target = wanted_target(battle, ship, seat);
    if (target != ship->target) {
        ship->target = target;
        ship->lock = 0;
        announce(battle, EVENT_KIND_TARGETED, ship, target, ship->place);
    }
    if (target != NOBODY)
        track(battle, ship, &battle->ships[target]);
}

int32_t flight_frames(uint8_t weapon, int32_t distance)
{
    return weapon == WEAPON_SHELL ? SHELL_LEAST_FRAMES + distance * SUBPIXELS / SHELL_SPEED
                                  : 1 + distance * SUBPIXELS / TORPEDO_SPEED;
}

/* Where a spot on the other ship will be when a shot gets there, if it holds its course. */
static struct place lead(const struct ship *ship, const struct ship *other, struct place spot,
                         uint8_t weapon)
{
    struct place meeting = spot;
    for (int32_t i = 0; i < LEAD_REFINEMENTS; i++) {
        int32_t frames = flight_frames(weapon, distance_between(ship->place, meeting));
        meeting = place_at(spot.x + other->velocity.x * frames / SUBPIXELS,
                           spot.y + other->velocity.y * frames / SUBPIXELS);
    }
    return meeting;
}

struct aim aim_at_target(const struct battle *battle, const struct ship *ship, uint8_t weapon)
{
    const struct ship *target = &battle->ships[ship->target];
    return (struct aim){lead(ship, target, target->place, weapon), ship->lock,
                        headway_of(battle, target)};
}

struct aim aim_at_pointer(const struct battle *battle, const struct ship *ship, uint8_t weapon)
{
    struct place spot = pointed_place(ship);
    uint8_t pointed = ship_pointed_at(battle, ship);
    if (pointed == NOBODY)
        return (struct aim){spot, ship->lock, order_rules[ORDER_HALF].speed};
    /* A click beside a hull means that part of it, not the water. */
    const struct ship *other = &battle->ships[pointed];
    struct offset offset = offset_from(other->place, other->forward, spot);
    int32_t along = AIM_HALF_LENGTH * rule_of(other)->half_length / HALF_LENGTH;
    int32_t across = AIM_HALF_BEAM * rule_of(other)->half_beam / HALF_BEAM;
    int32_t ahead = clamp(offset.ahead / SUBPIXELS, -along, along);
    int32_t abeam = clamp(offset.to_starboard / SUBPIXELS, -across, across);
    spot = ship_point(other, ahead, abeam);
    return (struct aim){lead(ship, other, spot, weapon), pointed == ship->target ? ship->lock : 0,
                        headway_of(battle, other)};
}
