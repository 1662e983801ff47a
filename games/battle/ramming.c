#include "simulation.h"

static void push_apart(const struct battle *battle, struct ship *ship, struct ship *other)
{
    struct place away = direction_of(bearing_between(ship->place, other->place));
    int32_t x = away.x * RAM_PUSH / SINE_UNIT;
    int32_t y = away.y * RAM_PUSH / SINE_UNIT;
    ship_shift(battle, other, x, y);
    ship_shift(battle, ship, -x, -y);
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
