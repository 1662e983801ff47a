#include "simulation.h"

enum {
    FINE = 16,   /* parts of a pixel */
    EASING = 18, /* a frame takes the view this part of the way */
    FASTEST = 2 * FINE,
    LINGER_FRAMES = 3 * SECOND / 2, /* on a ship that the team has just sunk */
};

static bool is_in_reach(const struct ship *ship, const struct ship *other)
{
    return magnitude(other->place.x - ship->place.x) <= LEAN_REACH_X &&
           magnitude(other->place.y - ship->place.y) <= LEAN_REACH_Y;
}

/* What the view should take in besides the ship, or NULL. */
static const struct ship *subject_of(const struct battle *battle, const struct ship *ship)
{
    if (!is_afloat(ship))
        return ship;
    EACH_SHIP(battle, other) {
        if (other->condition == CONDITION_SINKING && other->sinking < LINGER_FRAMES &&
            other->attacker != NOBODY && battle->ships[other->attacker].team == ship->team &&
            is_in_reach(ship, other))
            return other;
    }
    if (ship->target != NOBODY && is_in_reach(ship, &battle->ships[ship->target]))
        return &battle->ships[ship->target];
    return 0;
}

/* Along one axis, on which the ship's heading has the sine `forward`. */
static int32_t limited(const struct battle *battle, int32_t lean, int32_t limit, int32_t forward)
{
    if (battle->mission.is_on && lean * forward < 0)
        limit -= limit * LEAN_YIELD_PERCENT / PERCENT * magnitude(forward) / SINE_UNIT;
    return clamp(lean, -limit, limit);
}

static struct place wanted_lean(const struct battle *battle, const struct ship *ship)
{
    const struct ship *subject = subject_of(battle, ship);
    if (!subject)
        return step_along(place_at(0, 0), ship->forward, LEAN_AHEAD);
    return place_at(
        limited(battle, (subject->place.x - ship->place.x) / 2, LEAN_MOST_X, ship->forward.x),
        limited(battle, (subject->place.y - ship->place.y) / 2, LEAN_MOST_Y, ship->forward.y));
}

static int32_t eased(int32_t lean, int32_t wanted, bool afresh)
{
    return afresh ? wanted * FINE
                  : lean + clamp((wanted * FINE - lean) / EASING, -FASTEST, FASTEST);
}

/* The open sea's edge shows as a storm. A scenario's view stays on its map, where land may end. */
void camera_follow(const struct battle *battle, struct ship *ship, bool afresh)
{
    struct place wanted = wanted_lean(battle, ship);
    ship->lean =
        place_at(eased(ship->lean.x, wanted.x, afresh), eased(ship->lean.y, wanted.y, afresh));
    int32_t x = ship->place.x + ship->lean.x / FINE;
    int32_t y = ship->place.y + ship->lean.y / FINE;
    if (battle->mission.is_on) {
        x = clamp(x, VIEW_CENTRE_X, battle->map.right - VIEW_CENTRE_X);
        y = clamp(y, VIEW_HALF_HEIGHT, battle->map.bottom - VIEW_HALF_HEIGHT);
    }
    ship->camera = place_at(x - VIEW_CENTRE_X, y - VIEW_CENTRE_Y);
}
