/* The computer's pilots: guards, raiders and the player's escorts. */
#include "simulation.h"

enum {
    PATROL_MARGIN = 250,
    FIRING_RANGE = 60,
    GAP_A_SPEED = 12, /* it closes in faster by 1 for each such stretch that it is further off */
    RAID_HEIGHT = 70,
    ESCORT_RANGE = 400, /* from the player */
};

const struct temper *temper_of(const struct world *world, const struct pilot *pilot)
{
    if (is_mission(world))
        return &tempers[home_of(world, pilot)->pilot];
    return &tempers[skill_by_level[haste(world)]];
}

uint8_t duty_of(const struct world *world, const struct pilot *pilot)
{
    return is_mission(world) && !pilot->human ? home_of(world, pilot)->duty : DUTY_GUARD;
}

static bool is_in_its_sky(const struct world *world, const struct pilot *guard,
                          const struct motion *foe)
{
    const struct airfield *home = home_of(world, guard);
    if (duty_of(world, guard) == DUTY_ESCORT)
        return within(foe, &world->pilots[0].flight.motion, ESCORT_RANGE);
    return x_of(foe) >= home->guards_from && x_of(foe) < home->guards_to;
}

static bool is_taking_off(const struct pilot *pilot)
{
    return pilot->hands_off && pilot->status_moves < TAKE_OFF_MERCY;
}

static const struct pilot *find_intruder(const struct world *world, const struct pilot *guard)
{
    const struct motion *own = &guard->flight.motion;
    const struct pilot *nearest = NULL;
    for (const struct pilot *foe = world->pilots; foe < world->pilots + world->pilot_count; foe++)
        if (is_foe_in_the_air(foe, guard->team) && !is_taking_off(foe) &&
            is_in_its_sky(world, guard, &foe->flight.motion) &&
            (!nearest ||
             distance(own, &foe->flight.motion) < distance(own, &nearest->flight.motion)))
            nearest = foe;
    return world->phase == PHASE_PLAYING ? nearest : NULL;
}

static uint32_t patrol(const struct world *world, const struct pilot *pilot)
{
    const struct airfield *home = home_of(world, pilot);
    int32_t end = points_west(pilot->flight.heading) ? home->guards_from + PATROL_MARGIN
                                                     : home->guards_to - PATROL_MARGIN;
    if (duty_of(world, pilot) == DUTY_ESCORT)
        end = x_of(&world->pilots[0].flight.motion);
    return steer_along(world, &pilot->flight, end, CRUISING_HEIGHT);
}

/* A pilot must have had its prey in its sights for a while, which gives a player time to break. */
static uint32_t mind_the_trigger(const struct world *world, struct pilot *pilot,
                                 const struct pilot *prey, uint32_t actions)
{
    const struct temper *temper = temper_of(world, pilot);
    pilot->aim = (uint8_t)clamp(pilot->aim + (actions & ACTION_GUN ? 1 : -1), 0, temper->aim + 1);
    if (pilot->aim <= temper->aim || world->clock % temper->gun_period)
        actions &= ~(uint32_t)ACTION_GUN;
    return prey->mercy ? actions & ~(uint32_t)(ACTION_GUN | ACTION_MISSILE) : actions;
}

static bool is_next_to(int32_t heading, int32_t other)
{
    return wrap_heading(heading - other + 1) <= 2;
}

/* On a tail, it closes to firing range and then keeps pace. Steering opens the throttle by a step
 * in every move, so this sets it one short. */
static void mind_the_throttle(struct flight *flight, const struct flight *prey, int32_t sprint)
{
    if (!is_next_to(flight->heading, prey->heading) || flight_pitch(flight) > 1)
        return;
    int32_t gap = distance(&flight->motion, &prey->motion) - FIRING_RANGE;
    int32_t throttle = prey->speed + gap / GAP_A_SPEED - flight->least_speed;
    throttle = clamp(throttle, 1, FULL_THROTTLE + sprint);
    flight->throttle = (uint8_t)(throttle > FULL_THROTTLE ? throttle : throttle - 1);
}

static uint32_t chase(const struct world *world, struct pilot *pilot, const struct pilot *prey)
{
    struct flight *flight = &pilot->flight;
    const struct temper *temper = temper_of(world, pilot);
    if (!within(&flight->motion, &prey->flight.motion, CHASE_RANGE))
        return steer_along(world, flight, x_of(&prey->flight.motion), CRUISING_HEIGHT);
    mind_the_throttle(flight, &prey->flight, temper->sprint);
    int32_t heading = heading_to_attack(world, flight, &prey->flight);
    if (world->clock % 4 >= temper->agility && !is_next_to(heading, flight->heading))
        heading = flight->heading;
    uint32_t actions = take_aim(world, flight, prey, steer_to_heading(world, flight, heading));
    return mind_the_trigger(world, pilot, prey, actions);
}

static const struct object *choose_victim(const struct world *world, const struct pilot *raider)
{
    const struct object *best = NULL;
    for (const struct object *object = world->objects.items;
         object < world->objects.items + world->site_count; object++)
        if (object->kind == KIND_BUILDING && object->team != raider->team &&
            (!best || cost_of_run(world, &raider->flight, &object->motion) <
                          cost_of_run(world, &raider->flight, &best->motion)))
            best = object;
    return best;
}

/* One bomb a sortie, and then home for the next. */
static uint32_t raid(const struct world *world, const struct pilot *pilot)
{
    const struct object *victim = choose_victim(world, pilot);
    if (!victim || pilot->bombs < FULL_RACK)
        return ACTION_HOME;
    struct flight next = pilot->flight;
    uint32_t actions = steer_bombing_run(world, &next, &victim->motion, RAID_HEIGHT);
    actions = give_way(world, &next, seat_of(world, pilot), 0, actions);
    flight_step(&next, actions);
    return bomb_would_hit(world, &next, victim) ? actions | ACTION_BOMB : actions;
}

static bool should_start(const struct world *world, const struct pilot *pilot)
{
    if (is_mission(world) && pilot->status_moves < home_of(world, pilot)->delay * SECOND)
        return false;
    switch (duty_of(world, pilot)) {
    case DUTY_RAID:
        return pilot->bombs == FULL_RACK && choose_victim(world, pilot);
    case DUTY_ESCORT:
        return world->pilots[0].status == STATUS_FLYING;
    default:
        return find_intruder(world, pilot);
    }
}

uint32_t enemy_actions(const struct world *world, struct pilot *pilot)
{
    if (pilot->status >= STATUS_FALLING)
        return 0;
    if (pilot->status == STATUS_PARKED)
        return should_start(world, pilot) ? ACTION_THROTTLE_UP : 0;
    if (duty_of(world, pilot) == DUTY_RAID)
        return raid(world, pilot);
    pilot->flight.throttle = (uint8_t)least(pilot->flight.throttle, FULL_THROTTLE);
    const struct pilot *intruder = find_intruder(world, pilot);
    uint32_t actions = intruder ? chase(world, pilot, intruder) : patrol(world, pilot);
    return give_way(world, &pilot->flight, seat_of(world, pilot), 0, actions);
}
