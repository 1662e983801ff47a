/* From a player's keys to a plane's controls, and the help that a player gets on the way. */
#include "simulation.h"

static uint32_t with_stick(uint32_t actions)
{
    return actions | (actions & ACTION_STICK_BACK ? ACTION_PULL_UP : 0) |
           (actions & ACTION_STICK_FORWARD ? ACTION_PUSH_DOWN : 0);
}

/* Up follows the screen if the plane is upright whenever a turn begins. It is left alone during
 * one, so that a held key still flies a loop. */
static bool rights_itself(const struct flight *flight, struct controls controls)
{
    bool is_mid_turn = controls.held & ELEVATOR && !(controls.pressed & ELEVATOR);
    return !is_mid_turn && flight_is_upside_down(flight);
}

/* A roll takes a fresh press, so that a held key does not spin the plane. */
struct controls controls_of(const struct pilot *pilot, const struct seat *seat)
{
    struct controls controls = {with_stick(seat->actions), with_stick(seat->pressed)};
    bool rolls = seat->actions & ACTION_FOLLOW_SCREEN ? rights_itself(&pilot->flight, controls)
                                                      : seat->pressed & ACTION_FLIP;
    controls.held = (controls.held & ~(uint32_t)ACTION_FLIP) | (rolls ? ACTION_FLIP : 0);
    return controls;
}

static bool is_rolling(const struct world *world, const struct pilot *pilot, int32_t run)
{
    struct motion home = parking_place(world, pilot);
    const struct flight *flight = &pilot->flight;
    return flight->motion.y == home.y && !flight_pitch(flight) &&
           magnitude(x_of(&flight->motion) - x_of(&home)) < run;
}

/* The keys that end hands-off flight. A novice can't dive into the runway, and nobody into the
 * ground by pushing on after a stall. */
static uint32_t keys_that_take_over(const struct world *world, const struct pilot *pilot)
{
    if (pilot->recovering || (pilot->flight.novice && is_rolling(world, pilot, RUNWAY_AHEAD)))
        return ACTION_PULL_UP;
    return FLIGHT_CONTROLS & ~(uint32_t)ACTION_THROTTLE_UP;
}

/* Only a fresh press takes a plane back, so a key that was never let go does no harm. */
void controls_hand_over(const struct world *world, struct pilot *pilot, struct controls controls)
{
    if (pilot->recovering && !pilot->flight.stalled)
        pilot->recovering--;
    if (controls.held & ACTION_HOME) {
        pilot->homing = true;
        pilot->hands_off = false;
    } else if (pilot->human && pilot->flight.stalled && controls.held & ACTION_PUSH_DOWN) {
        pilot->homing = false;
        pilot->hands_off = true;
        pilot->recovering = RECOVERY_MOVES;
    } else if (controls.pressed & FLIGHT_CONTROLS) {
        pilot->homing = false;
        pilot->hands_off &= !(controls.pressed & keys_that_take_over(world, pilot));
    }
}

/* It runs along the runway, climbs, and then flies from one end of the map to the other. */
uint32_t steer_hands_off(const struct world *world, const struct pilot *pilot)
{
    const struct flight *flight = &pilot->flight;
    if (is_rolling(world, pilot, TAKE_OFF_RUN - haste(world) * TAKE_OFF_RUN_A_LEVEL))
        return ACTION_THROTTLE_UP;
    if (pilot->bomb_wait)
        return steer_off_own_bomb(world, flight);
    int32_t end = points_west(flight->heading) ? 2 * EDGE_MARGIN : WORLD_WIDTH - 2 * EDGE_MARGIN;
    return give_way(world, flight, seat_of(world, pilot), 0,
                    steer_along(world, flight, end, HANDS_OFF_HEIGHT));
}
