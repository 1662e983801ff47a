#include "simulation.h"

enum {
    ARRIVAL = 44, /* near enough to a waypoint */
    /* An escort's place, from the voyager that it keeps by. */
    ESCORT_ABEAM = 40,
    ESCORT_AHEAD = 50,
};

/* The voyager that an escort keeps by, or NULL. */
static const struct ship *charge_of(const struct battle *battle, const struct ship *escort)
{
    if (escort->duty != DUTY_ESCORT)
        return 0;
    EACH_SHIP(battle, other) {
        if (other->duty == DUTY_VOYAGE && other->team == escort->team && is_afloat(other))
            return other;
    }
    return 0;
}

static bool is_homeward(const struct battle *battle, const struct ship *ship)
{
    return ship == battle->ships && battle->mission.is_homeward;
}

struct watch duty_watch(const struct battle *battle, const struct ship *ship)
{
    const struct ship *charge = charge_of(battle, ship);
    bool is_roused = ship->attacker != NOBODY || battle->mission.is_alarmed;
    if (ship->duty == DUTY_VOYAGE || is_in_the_dark(battle, ship) || is_homeward(battle, ship))
        return (struct watch){ship->place, 0};
    if (charge)
        return (struct watch){charge->place, GUARD_RANGE + GUN_RANGE / 2};
    return (struct watch){ship->place,
                          ship->duty == DUTY_GUARD && !is_roused ? GUARD_RANGE : INT16_MAX};
}

static struct place next_waypoint(struct captain *captain, const struct mission *mission,
                                  struct place place)
{
    const struct place *leg = &mission->waypoints[captain->leg];
    if (captain->leg + 1 < mission->waypoint_count &&
        (is_near(place, leg[0], ARRIVAL) ||
         square_between(place, leg[1]) < square_between(leg[0], leg[1])))
        captain->leg++;
    return mission->waypoints[captain->leg];
}

static struct place end_of_beat(struct captain *captain, const struct ship *ship)
{
    const struct station *station = station_of(ship);
    struct place end =
        step_along(place_at(station->x, station->y), direction_of(station->heading * DEGREE),
                   captain->leg ? 0 : station->beat);
    if (is_near(ship->place, end, ARRIVAL / 2))
        captain->leg = !captain->leg;
    return end;
}

struct plan duty_plan(struct captain *captain, const struct battle *battle, const struct ship *ship)
{
    const struct ship *charge = charge_of(battle, ship);
    struct plan plan = {0, 2 * HELM_SLACK, station_of(ship)->order};
    struct place to;
    if (is_homeward(battle, ship)) {
        to = battle->mission.haven;
        plan.order = ORDER_FULL;
    } else if (charge) {
        bool is_to_port = offset_from(charge->place, charge->forward, ship->place).to_starboard < 0;
        to = ship_point(charge, ESCORT_AHEAD, is_to_port ? -ESCORT_ABEAM : ESCORT_ABEAM);
        plan.order = is_near(ship->place, to, ESCORT_AHEAD)       ? ORDER_SLOW
                     : is_near(ship->place, to, 2 * ESCORT_AHEAD) ? ORDER_HALF
                                                                  : ORDER_FULL;
    } else {
        to = ship->duty == DUTY_VOYAGE ? next_waypoint(captain, &battle->mission, ship->place)
                                       : end_of_beat(captain, ship);
    }
    if (ship->duty == DUTY_VOYAGE && ship->team == battle->ships[0].team &&
        !is_near(ship->place, battle->ships[0].place, CONVOY_LEASH))
        plan.order = ORDER_STOP;
    plan.course = pilot_course(captain, battle, ship, to);
    return plan;
}
