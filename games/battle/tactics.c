#include "simulation.h"

enum {
    EDGE_IN = 30 * DEGREE, /* the most that a broadside is turned to mend the range */
    EDGE_IN_A_PIXEL = DEGREE,
    CLOSING_MARGIN = 55,            /* beyond the fighting range by this, head straight in */
    STANDING_ON_MARGIN = 30,        /* and within this, one who stands on holds its course */
    MOST_TURNING = 28,              /* thoughts, which is about three quarters of a circle */
    STEADYING = 14,                 /* thoughts, which is enough for a lock */
    LAYING_TOLERANCE = 70 * DEGREE, /* how wrong a course is held while the guns are laid */
    LAYING_SLACK = 25 * DEGREE,     /* and how near to the course a turn is broken off */
    REPAIR_RANGE = 260,   /* with the enemy further off, a badly hurt ship slows to mend */
    CREEPING_MARGIN = 30, /* at night, a ship slows this far outside an enemy's sight of it */
};

/* What a captain has in view for one thought. */
struct bridge {
    const struct battle *battle;
    const struct ship *ship;
    const struct ship *target; /* the captain's quarry */
    const struct skill_rule *skill;
    int32_t range;
    int32_t bearing;
};

static bool has_guns(const struct ship *ship)
{
    return ship->shells &&
           !(is_wrecked(ship, COMPARTMENT_FORE_TURRET) && is_wrecked(ship, COMPARTMENT_AFT_TURRET));
}

static bool needs_repair(const struct ship *ship)
{
    for (uint32_t compartment = 0; compartment < COMPARTMENT_COUNT; compartment++)
        if (ship->damage[compartment] > compartment_rules[compartment].strength / 2)
            return true;
    return false;
}

/* The screen is wider than it is high, so a captain comes nearer from north or south, to be seen.
 */
static int32_t excess_range(const struct bridge *bridge)
{
    int32_t excess = bridge->range -
                     bridge->skill->fighting_range * rule_of(bridge->ship)->gun_range / GUN_RANGE;
    int32_t unseen =
        (magnitude(bridge->target->place.y - bridge->ship->place.y) - IN_SIGHT) * SIGHT_WEIGHT;
    return most(unseen, excess);
}

/* Beam on to the target, so that both turrets bear. */
static struct plan plan_broadside(const struct bridge *bridge)
{
    const struct ship *ship = bridge->ship;
    bool guards_magazine = bridge->skill->shields_magazine &&
                           share_lost(ship, COMPARTMENT_MAGAZINE, PERCENT) > PERCENT / 5;
    bool to_port = guards_magazine || turn_between(ship->heading, bridge->bearing) < 0;
    int32_t too_far = excess_range(bridge);
    int32_t angle = QUARTER_TURN - clamp(too_far * EDGE_IN_A_PIXEL, -EDGE_IN, EDGE_IN);
    bool stands_on = bridge->skill->stands_on && !guards_magazine && too_far < STANDING_ON_MARGIN;
    return (struct plan){stands_on ? ship->heading : bridge->bearing + (to_port ? angle : -angle),
                         bridge->skill->course_tolerance,
                         is_wrecked(ship, COMPARTMENT_BOW) ? ORDER_SLOW : ORDER_HALF};
}

/* A ship that lives by its torpedoes goes round whatever would stop them. */
static bool needs_clear_run(const struct bridge *bridge)
{
    const struct ship *ship = bridge->ship;
    return rule_of(ship)->is_shallow && ship->torpedoes && bridge->target->kind != KIND_BATTERY &&
           !way_is_clear(ship->place, bridge->target->place, DEPTH_LAND);
}

static struct plan plan_attack(struct captain *captain, const struct bridge *bridge)
{
    const struct ship *ship = bridge->ship;
    if (!ship->shells) {
        struct place ahead = ship->target == captain->quarry
                                 ? aim_at_target(bridge->battle, ship, WEAPON_TORPEDO).place
                                 : bridge->target->place;
        return (struct plan){pilot_course(captain, bridge->battle, ship, ahead), HELM_SLACK,
                             ORDER_FULL};
    }
    struct plan plan =
        excess_range(bridge) < CLOSING_MARGIN && !needs_clear_run(bridge)
            ? plan_broadside(bridge)
            : (struct plan){pilot_course(captain, bridge->battle, ship, bridge->target->place),
                            bridge->skill->course_tolerance / 2, ORDER_FULL};
    if (!has_guns(ship) || (bridge->range > REPAIR_RANGE && needs_repair(ship)))
        plan.order = ORDER_SLOW;
    return plan;
}

static int32_t frames_to_salvo(const struct ship *ship)
{
    int32_t fore = ship->turret_reload[TURRET_FORE];
    int32_t aft = ship->turret_reload[TURRET_AFT];
    if (rule_of(ship)->turrets < TURRET_COUNT)
        return fore;
    if (is_wrecked(ship, COMPARTMENT_FORE_TURRET) || is_wrecked(ship, COMPARTMENT_AFT_TURRET))
        return is_wrecked(ship, COMPARTMENT_FORE_TURRET) ? aft : fore;
    return most(fore, aft);
}

/* A good captain turns only just after a salvo, and is steady again in time for the next. */
static void time_turns(struct captain *captain, const struct bridge *bridge, struct plan *plan)
{
    const struct ship *ship = bridge->ship;
    if (bridge->range > rule_of(ship)->gun_range || !has_guns(ship) ||
        frames_to_salvo(ship) >= bridge->skill->steady_frames)
        return;
    plan->tolerance = LAYING_TOLERANCE;
    if (magnitude(turn_between(ship->heading, plan->course)) <= LAYING_SLACK)
        captain->is_turning = false;
}

/* Two ships that each keep the other abeam can circle for ever, with no lock on either side. */
static void break_circles(struct captain *captain, const struct bridge *bridge, struct plan *plan)
{
    if (captain->is_turning && is_in_gun_range(bridge->ship, bridge->target->place))
        captain->turned++;
    else if (captain->turned)
        captain->turned--;
    if (captain->turned == MOST_TURNING) {
        captain->turned = 0;
        captain->steadying = STEADYING;
    }
    if (captain->steadying) {
        captain->steadying--;
        plan->course = bridge->ship->heading;
    }
}

/* Turns along the track of any torpedo that is coming, to show it the least of the hull. */
static void comb_torpedoes(const struct bridge *bridge, struct plan *plan)
{
    const struct ship *ship = bridge->ship;
    LIST_POOL_EACH(&bridge->battle->shots, shot) {
        if (shot->weapon != WEAPON_TORPEDO ||
            bridge->battle->ships[shot->owner].team == ship->team ||
            !is_near(ship->place, place_of(shot->at), bridge->skill->lookout))
            continue;
        struct place from = place_of(shot->at);
        int32_t track = shot->course;
        int32_t frames = flight_frames(WEAPON_TORPEDO, distance_between(from, ship->place));
        struct place then =
            step_along(ship->place, ship->forward, ship->speed * frames / SUBPIXELS);
        struct offset offset = offset_from(from, direction_of(track), then);
        if (offset.ahead < 0 || magnitude(offset.to_starboard) > TORPEDO_DANGER * SUBPIXELS)
            continue;
        if (magnitude(turn_between(ship->heading, track)) > QUARTER_TURN)
            track += HALF_TURN;
        *plan = (struct plan){track, HELM_SLACK, ORDER_HALF};
    }
}

static void keep_clear(const struct bridge *bridge, struct plan *plan)
{
    const struct ship *ship = bridge->ship;
    EACH_SHIP(bridge->battle, other) {
        if (!is_afloat(other) || other == ship || other->kind == KIND_BATTERY ||
            !is_near(ship->place, other->place, COLLISION_RANGE))
            continue;
        int32_t bearing = bearing_between(ship->place, other->place);
        int32_t off_bow = turn_between(ship->heading, bearing);
        if (magnitude(off_bow) < QUARTER_TURN / 2)
            *plan = (struct plan){bearing + (off_bow < 0 ? QUARTER_TURN : -QUARTER_TURN),
                                  HELM_SLACK, ORDER_HALF};
    }
}

static void shun_storm(struct captain *captain, const struct bridge *bridge, struct plan *plan)
{
    const struct ship *ship = bridge->ship;
    const struct battle *battle = bridge->battle;
    struct place ahead = step_along(ship->place, direction_of(plan->course), STORM_LOOKAHEAD);
    struct place centre = place_at((battle->calm.left + battle->calm.right) / 2,
                                   (battle->calm.top + battle->calm.bottom) / 2);
    if (!is_within(&battle->calm, ahead) || !is_within(&battle->calm, ship->place))
        *plan = (struct plan){pilot_course(captain, battle, ship, centre), 2 * HELM_SLACK,
                              is_within(&battle->calm, ship->place) ? ORDER_HALF : ORDER_FULL};
}

/* Slows near a lookout that has not seen the ship, and passes it at a distance. */
static void creep(const struct bridge *bridge, struct plan *plan)
{
    const struct ship *ship = bridge->ship;
    int32_t reach = sight_range(bridge->battle, ship) + CREEPING_MARGIN;
    EACH_SHIP(bridge->battle, other) {
        if (!is_enemy_of(ship, other) || !rule_of(other)->turrets ||
            !is_in_the_dark(bridge->battle, other) ||
            square_between(ship->place, other->place) >= reach * reach)
            continue;
        int32_t bearing = bearing_between(ship->place, other->place);
        int32_t aside = turn_between(bearing, plan->course);
        if (magnitude(aside) < QUARTER_TURN)
            plan->course = bearing + (aside < 0 ? -QUARTER_TURN : QUARTER_TURN);
        plan->order = (uint8_t)most(ORDER_SLOW, ship->order - 1);
    }
}

struct plan tactics_plan(struct captain *captain, const struct battle *battle,
                         const struct ship *ship)
{
    struct bridge bridge = {battle, ship, 0, &skill_rules[captain->skill], 0, 0};
    struct plan plan = {ship->heading, QUARTER_TURN, ship->order};
    if (captain->quarry != NOBODY) {
        bridge.target = &battle->ships[captain->quarry];
        bridge.range = distance_between(ship->place, bridge.target->place);
        bridge.bearing = bearing_between(ship->place, bridge.target->place);
        plan = plan_attack(captain, &bridge);
        plan.course += captain->misjudgement;
        time_turns(captain, &bridge, &plan);
        break_circles(captain, &bridge, &plan);
    } else if (battle->mission.is_on) {
        plan = duty_plan(captain, battle, ship);
    }
    if (ship->shells || !bridge.target)
        keep_clear(&bridge, &plan);
    if (has_storm(battle))
        shun_storm(captain, &bridge, &plan);
    if (ship->duty != DUTY_VOYAGE)
        comb_torpedoes(&bridge, &plan);
    if (weather_of(battle) == WEATHER_NIGHT)
        creep(&bridge, &plan);
    if (battle->mission.is_on)
        pilot_keep_off(ship, &plan);
    return plan;
}
