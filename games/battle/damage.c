#include "simulation.h"

uint8_t compartment_at(const struct ship *ship, struct place place)
{
    struct offset offset = offset_from(ship->place, ship->forward, place);
    /* Every hull is a battleship's, to scale. */
    int32_t from_bow =
        HALF_LENGTH * SUBPIXELS - offset.ahead * HALF_LENGTH / rule_of(ship)->half_length;
    int32_t half_beam =
        rule_of(ship)->half_beam * SUBPIXELS / (from_bow < BOW_TAPER * SUBPIXELS ? 2 : 1);
    uint8_t side = offset.to_starboard < 0 ? SIDE_PORT : SIDE_STARBOARD;
    if (from_bow < 0 || magnitude(offset.to_starboard) > half_beam)
        return NO_COMPARTMENT;
    for (uint8_t compartment = 0; compartment < COMPARTMENT_COUNT; compartment++) {
        if (compartment_rules[compartment].side != side)
            continue;
        from_bow -= compartment_rules[compartment].length * SUBPIXELS;
        if (from_bow < 0)
            return compartment;
    }
    return NO_COMPARTMENT;
}

void award(const struct battle *battle, struct ship *ship, int32_t points)
{
    ship->score += points * skill_rules[battle->skill].points_percent / PERCENT;
}

/* Whoever did the last damage has the credit, though the sea may finish the work. */
static void lose(struct battle *battle, struct ship *ship, uint8_t how)
{
    ship->condition = CONDITION_SINKING;
    ship->hull = ship->lock = ship->rudder = 0;
    ship->order = ORDER_STOP;
    ship->target = NOBODY;
    ship->lost_at = battle->frame;
    if (ship->attacker != NOBODY) {
        battle->ships[ship->attacker].sinkings++;
        award(battle, &battle->ships[ship->attacker], SINKING_POINTS);
    }
    announce(battle, how, ship, ship->attacker, ship->place);
}

static void hole(struct battle *battle, struct ship *ship, int32_t damage)
{
    ship->hull = (int16_t)(ship->hull - damage);
    if (ship->hull <= 0)
        lose(battle, ship, EVENT_KIND_FOUNDERED);
}

void ship_strike(struct battle *battle, struct ship *ship, uint8_t compartment, int32_t damage,
                 uint8_t attacker)
{
    if (battle->ending || !is_afloat(ship))
        return;
    bool was_wrecked = is_wrecked(ship, compartment);
    ship->damage[compartment] = (int16_t)clamp(
        ship->damage[compartment] + damage * rule_of(ship)->compartment_percent / PERCENT, 0,
        compartment_rules[compartment].strength);
    if (attacker != NOBODY) {
        ship->attacker = attacker;
        award(battle, &battle->ships[attacker], clamp(damage, 0, ship->hull));
    }
    if (is_wrecked(ship, COMPARTMENT_MAGAZINE)) {
        lose(battle, ship, EVENT_KIND_BLEW_UP);
        return;
    }
    if (!was_wrecked && is_wrecked(ship, compartment))
        announce(battle, EVENT_KIND_WRECKED, ship, compartment, ship->place);
    hole(battle, ship, damage);
}

/* The crew works on whatever is nearest to being wrecked. The hull cannot be mended. */
static void repair(struct ship *ship)
{
    uint32_t worst = 0;
    for (uint32_t compartment = 1; compartment < COMPARTMENT_COUNT; compartment++)
        if (share_lost(ship, compartment, INT16_MAX) > share_lost(ship, worst, INT16_MAX))
            worst = compartment;
    if (ship->damage[worst])
        ship->damage[worst]--;
}

void ship_weather(struct battle *battle, struct ship *ship)
{
    if (ship->condition == CONDITION_SINKING && ++ship->sinking == SINKING_FRAMES)
        ship->condition = CONDITION_SUNK;
    if (battle->ending || !is_afloat(ship))
        return;
    bool is_slow = ship->order <= ORDER_SLOW;
    /* Ships take turns, which spreads the work over the frames. */
    if (is_slow && rule_of(ship)->compartment_percent &&
        (battle->frame + number_of(battle, ship)) % REPAIR_INTERVAL == 0)
        repair(ship);
    bool floods =
        is_wrecked(ship, COMPARTMENT_BOW) && !is_slow && battle->frame % FLOODING_INTERVAL == 0;
    bool swamped = !is_within(&battle->calm, ship->place) && battle->frame % STORM_INTERVAL == 0;
    if (floods || swamped)
        hole(battle, ship, floods + swamped);
}

struct place compartment_place(const struct ship *ship, uint32_t compartment)
{
    const struct compartment_rule *rule = &compartment_rules[compartment];
    int32_t ahead = HALF_LENGTH - rule->length / 2;
    for (const struct compartment_rule *other = compartment_rules; other != rule; other++)
        if (other->side == rule->side)
            ahead -= other->length;
    return ship_point(ship, ahead * rule_of(ship)->half_length / HALF_LENGTH,
                      rule->side == SIDE_PORT ? -HALF_BEAM / 3 : HALF_BEAM / 3);
}
