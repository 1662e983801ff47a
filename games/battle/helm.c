#include "simulation.h"

void ship_place(struct ship *ship, struct place place, int32_t heading)
{
    ship->at = vector_of(place);
    ship->place = place;
    ship->heading = (uint16_t)heading;
    ship->forward = direction_of(heading);
}

struct place ship_point(const struct ship *ship, int32_t ahead, int32_t to_starboard)
{
    enum { SCALE = SINE_UNIT / SUBPIXELS };
    struct place forward = ship->forward;
    return place_of(
        (struct vector){ship->at.x + (forward.x * ahead - forward.y * to_starboard) / SCALE,
                        ship->at.y + (forward.y * ahead + forward.x * to_starboard) / SCALE});
}

static int16_t approach(int32_t value, int32_t wanted, int32_t step)
{
    return (int16_t)(value + clamp(wanted - value, -step, step));
}

/* The way that a pair of actions points: -1, 0 or 1. */
static int32_t lever(uint32_t actions, uint32_t less, uint32_t more)
{
    return !!(actions & more) - !!(actions & less);
}

static int32_t percent_left(const struct ship *ship, uint32_t port, uint32_t starboard,
                            int32_t each)
{
    if (!(ship->damage[port] | ship->damage[starboard]))
        return PERCENT;
    return PERCENT - share_lost(ship, port, each) - share_lost(ship, starboard, each);
}

static void turn(struct ship *ship)
{
    int32_t left = percent_left(ship, COMPARTMENT_PORT_STEERING, COMPARTMENT_STARBOARD_STEERING,
                                STEERING_LOSS_PERCENT);
    left = left * rule_of(ship)->turn_percent / PERCENT;
    int32_t rate = order_rules[ship->order].turn * left * ship->rudder / (PERCENT * RUDDER_FRAMES);
    ship->heading = (uint16_t)(ship->heading + rate);
    ship->forward = direction_of(ship->heading);
}

void helm_obey(struct battle *battle, struct ship *ship, const struct seat *seat)
{
    int32_t order = clamp(ship->order + lever(seat->pressed, ACTION_SLOWER, ACTION_FASTER),
                          ORDER_STOP, ORDER_FULL);
    if (order != ship->order) {
        ship->order = (uint8_t)order;
        announce(battle, EVENT_KIND_ORDERED, ship, 0, ship->place);
    }
    ship->rudder = approach(ship->rudder,
                            lever(seat->actions, ACTION_PORT, ACTION_STARBOARD) * RUDDER_FRAMES, 1);
    if (ship->rudder)
        turn(ship);
}

static bool is_land(int32_t x, int32_t y)
{
    return chart_cell(x, y) & DEPTH_LAND;
}

static int32_t margin_of(const struct battle *battle)
{
    return battle->mission.is_on ? BORDER_WIDTH : 0;
}

/* The map's edge stops a ship, which slides along it. So does land, whatever pushes it there. */
void ship_shift(const struct battle *battle, struct ship *ship, int32_t x, int32_t y)
{
    if (ship->duty == DUTY_MOORED)
        return;
    int32_t margin = margin_of(battle);
    struct vector at = {
        clamp(ship->at.x + x, margin * SUBPIXELS, (battle->map.right - 1 - margin) * SUBPIXELS),
        clamp(ship->at.y + y, margin * SUBPIXELS, (battle->map.bottom - 1 - margin) * SUBPIXELS)};
    if (battle->mission.is_on && is_land(at.x / SUBPIXELS, at.y / SUBPIXELS)) {
        if (is_land(at.x / SUBPIXELS, ship->place.y))
            at.x = ship->at.x;
        if (is_land(at.x / SUBPIXELS, at.y / SUBPIXELS))
            at.y = ship->at.y;
    }
    ship->at = at;
    ship->place = place_of(at);
}

/* Pushes a point of the keel back out of any land that it is in. Returns whether it was. */
static bool fend_off(const struct battle *battle, struct ship *ship, int32_t ahead)
{
    enum { REACH = TILE_SIZE / 2 };
    struct place end = ship_point(ship, ahead, 0);
    if (!is_land(end.x, end.y))
        return false;
    int32_t x = is_land(end.x - REACH, end.y) - is_land(end.x + REACH, end.y);
    int32_t y = is_land(end.x, end.y - REACH) - is_land(end.x, end.y + REACH);
    if (!x && !y) {
        x = sign(ship->place.x - end.x);
        y = sign(ship->place.y - end.y);
    }
    ship_shift(battle, ship, x * SHORE_PUSH, y * SHORE_PUSH);
    return true;
}

static uint8_t touch_bottom(const struct battle *battle, struct ship *ship)
{
    const struct vessel_rule *rule = rule_of(ship);
    uint32_t cell = chart_cell(ship->place.x, ship->place.y);
    if (cell & CHART_BY_LAND) {
        fend_off(battle, ship, -rule->half_length);
        /* A corner of the shore can come between the bow and the middle. */
        if (fend_off(battle, ship, rule->half_length) ||
            fend_off(battle, ship, rule->half_length / 3))
            return DEPTH_LAND;
    }
    return (cell & CHART_DEPTH) >= hindrance_of(ship) ? DEPTH_SHOAL : DEPTH_DEEP;
}

/* Only a ship that comes on at speed is hurt, or is news, since one aground touches again and
 * again. */
static void ground(struct battle *battle, struct ship *ship)
{
    uint8_t depth = touch_bottom(battle, ship);
    if (depth > ship->depth && ship->speed > GROUNDING_LEAST_SPEED) {
        announce(battle, EVENT_KIND_GROUNDED, ship, depth,
                 ship_point(ship, rule_of(ship)->half_length, 0));
        if (depth == DEPTH_LAND)
            ship_strike(battle, ship, COMPARTMENT_BOW,
                        GROUNDING_DAMAGE * (ship->speed - SHOAL_SPEED) /
                            (order_rules[ORDER_FULL].speed - SHOAL_SPEED),
                        NOBODY);
    }
    if (depth == DEPTH_LAND)
        ship->speed = 0;
    ship->depth = depth;
}

static void drive(struct ship *ship)
{
    int32_t left = percent_left(ship, COMPARTMENT_PORT_ENGINE, COMPARTMENT_STARBOARD_ENGINE,
                                ENGINE_LOSS_PERCENT);
    int32_t wanted =
        order_rules[ship->order].speed * left * rule_of(ship)->speed_percent / (PERCENT * PERCENT);
    if (ship->depth)
        wanted = least(wanted, SHOAL_SPEED);
    ship->speed = approach(ship->speed, wanted,
                           ship->depth && ship->speed > wanted ? SHOAL_DRAG : ACCELERATION);
}

static void roll(struct battle *battle, struct ship *ship)
{
    if (headway_of(battle, ship) >= WALLOW_SPEED)
        ship->still_frames = 0;
    else if (!is_wallowing(ship) && ++ship->still_frames == WALLOW_FRAMES)
        announce(battle, EVENT_KIND_WALLOWING, ship, 0, ship->place);
}

void ship_move(struct battle *battle, struct ship *ship)
{
    if (ship->duty == DUTY_MOORED)
        return;
    struct vector before = ship->at;
    drive(ship);
    ship_shift(battle, ship, ship->forward.x * ship->speed / SINE_UNIT,
               ship->forward.y * ship->speed / SINE_UNIT);
    ship->velocity = (struct vector){ship->at.x - before.x, ship->at.y - before.y};
    if (battle->mission.is_on)
        ground(battle, ship);
    if (is_afloat(ship))
        roll(battle, ship);
}

int16_t headway_of(const struct battle *battle, const struct ship *ship)
{
    int16_t inset = (int16_t)(margin_of(battle) + 1);
    struct waters open = {.left = inset,
                          .top = inset,
                          .right = (int16_t)(battle->map.right - inset),
                          .bottom = (int16_t)(battle->map.bottom - inset)};
    if (is_within(&open, ship->place))
        return ship->speed;
    return (int16_t)distance_between(place_at(0, 0), place_at(ship->velocity.x, ship->velocity.y));
}
