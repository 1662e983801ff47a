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

/* The map's edge stops a ship, which slides along it. So does land, whatever pushes it there. */
static void shift(const struct battle *battle, struct ship *ship, int32_t x, int32_t y)
{
    if (ship->duty == DUTY_MOORED)
        return;
    struct vector at = {clamp(ship->at.x + x, 0, (battle->map.right - 1) * SUBPIXELS),
                        clamp(ship->at.y + y, 0, (battle->map.bottom - 1) * SUBPIXELS)};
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
    shift(battle, ship, x * SHORE_PUSH, y * SHORE_PUSH);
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
    shift(battle, ship, ship->forward.x * ship->speed / SINE_UNIT,
          ship->forward.y * ship->speed / SINE_UNIT);
    ship->velocity = (struct vector){ship->at.x - before.x, ship->at.y - before.y};
    if (battle->mission.is_on)
        ground(battle, ship);
    if (is_afloat(ship))
        roll(battle, ship);
}

int16_t headway_of(const struct battle *battle, const struct ship *ship)
{
    struct waters open = {.left = 1,
                          .top = 1,
                          .right = (int16_t)(battle->map.right - 1),
                          .bottom = (int16_t)(battle->map.bottom - 1)};
    if (is_within(&open, ship->place))
        return ship->speed;
    return (int16_t)distance_between(place_at(0, 0), place_at(ship->velocity.x, ship->velocity.y));
}

static void push_apart(const struct battle *battle, struct ship *ship, struct ship *other)
{
    struct place away = direction_of(bearing_between(ship->place, other->place));
    int32_t x = away.x * RAM_PUSH / SINE_UNIT;
    int32_t y = away.y * RAM_PUSH / SINE_UNIT;
    shift(battle, other, x, y);
    shift(battle, ship, -x, -y);
}

struct blow {
    struct place place;
    uint8_t compartment;
    int32_t force; /* 0 if there is none */
    int32_t damage;
};

/* It is as hard as the bow closes on the other hull. */
static struct blow blow_of(const struct ship *ship, const struct ship *other)
{
    struct place bow = ship_point(ship, rule_of(ship)->half_length, 0);
    int32_t fleeing =
        (other->velocity.x * ship->forward.x + other->velocity.y * ship->forward.y) / SINE_UNIT;
    int32_t force = RAM_DAMAGE * (ship->speed - fleeing) / order_rules[ORDER_FULL].speed;
    uint8_t compartment = compartment_at(other, bow);
    if (compartment == NO_COMPARTMENT || ship->ram_wait || ship->team == other->team ||
        force < RAM_LEAST_DAMAGE)
        force = 0;
    return (struct blow){bow, compartment, force,
                         force -
                             force * share_lost(ship, COMPARTMENT_BOW, BOW_LOSS_PERCENT) / PERCENT};
}

static void ram(struct battle *battle, struct ship *ship, struct ship *other, struct blow blow)
{
    if (!blow.force)
        return;
    ship->ram_wait = RAM_FRAMES;
    ship->speed = 0;
    announce(battle, EVENT_KIND_RAMMED, other, number_of(battle, ship), blow.place);
    ship_strike(battle, other, blow.compartment, blow.damage, number_of(battle, ship));
    ship_strike(battle, ship, COMPARTMENT_BOW, blow.force * RAMMER_SHARE_PERCENT / PERCENT, NOBODY);
}

/* Whether a ship's keel lies wholly to one side of the other hull, or beyond an end of it. Most
 * that are near do, and this is quicker to find than where they touch. */
static bool is_clear_of(const struct ship *ship, const struct ship *other)
{
    enum { SLACK = 2 * SUBPIXELS }; /* for the rounding of places */
    struct offset middle = offset_from(other->place, other->forward, ship->place);
    struct offset bow = offset_from(place_at(0, 0), other->forward, ship->forward);
    int32_t half_length = rule_of(ship)->half_length;
    return magnitude(middle.to_starboard) - magnitude(bow.to_starboard) * half_length / SINE_UNIT >
               rule_of(other)->half_beam * SUBPIXELS + SLACK ||
           magnitude(middle.ahead) - magnitude(bow.ahead) * half_length / SINE_UNIT >
               rule_of(other)->half_length * SUBPIXELS + SLACK;
}

static bool overlaps(const struct ship *ship, const struct ship *other)
{
    int32_t half_length = rule_of(ship)->half_length;
    if (is_clear_of(ship, other))
        return false;
    for (int32_t ahead = half_length; ahead >= -half_length; ahead -= half_length / 2)
        if (compartment_at(other, ship_point(ship, ahead, 0)) != NO_COMPARTMENT)
            return true;
    return false;
}

/* Both blows are judged before either lands, so that neither seat has the advantage. */
static void collide(struct battle *battle, struct ship *ship, struct ship *other)
{
    if (!overlaps(ship, other) && !overlaps(other, ship))
        return;
    struct blow answer = blow_of(other, ship);
    ram(battle, ship, other, blow_of(ship, other));
    ram(battle, other, ship, answer);
    push_apart(battle, ship, other);
}

void ships_collide(struct battle *battle)
{
    EACH_SHIP(battle, ship) {
        if (!is_afloat(ship))
            continue;
        if (ship->ram_wait)
            ship->ram_wait--;
        for (struct ship *other = battle->ships; other != ship; other++) {
            if (is_afloat(other) && is_near(ship->place, other->place, 2 * HALF_LENGTH) &&
                is_afloat(ship))
                collide(battle, ship, other);
        }
    }
}
