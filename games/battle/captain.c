#include "simulation.h"

#include "dosbake/random.h"

enum { SECOND_THOUGHTS = 24 }; /* one thought in this many misjudges the course afresh */

void captain_appoint(struct captain *captain, uint32_t seed, uint8_t number, uint8_t skill)
{
    pool_zero(captain, sizeof *captain);
    captain->generator = random_seed(seed * VESSEL_LIMIT + number, RANDOM_AUTOPLAY);
    captain->skill = skill;
    captain->quarry = NOBODY;
}

static uint8_t choose_quarry(const struct captain *captain, const struct battle *battle,
                             const struct ship *ship)
{
    struct watch watch = duty_watch(battle, ship);
    uint8_t best = NOBODY;
    int32_t least_cost = INT32_MAX;
    EACH_SHIP(battle, other) {
        if (!is_enemy_of(ship, other) || !is_near(watch.centre, other->place, watch.reach))
            continue;
        if (is_in_the_dark(battle, other) && !other->is_objective)
            continue;
        uint8_t number = number_of(battle, other);
        int32_t cost = distance_between(watch.centre, other->place) +
                       other->hull * skill_rules[captain->skill].weakness_percent / PERCENT -
                       (number == captain->quarry ? LOYALTY : 0) -
                       (is_wallowing(other) && !battle->mission.is_on ? EASY_PREY : 0) -
                       (other->is_objective && ship->duty == DUTY_RAID ? PRIZE : 0);
        if (cost < least_cost) {
            least_cost = cost;
            best = number;
        }
    }
    return best;
}

static uint32_t navigate(struct captain *captain, const struct battle *battle,
                         const struct ship *ship)
{
    int32_t wander = skill_rules[captain->skill].wander;
    if (random_between(&captain->generator, 1, SECOND_THOUGHTS) == 1)
        captain->misjudgement = (int16_t)random_between(&captain->generator, -wander, wander);
    struct plan plan = tactics_plan(captain, battle, ship);
    if (magnitude(turn_between(ship->heading, plan.course)) > plan.tolerance)
        captain->is_turning = true;
    captain->course = (uint16_t)plan.course;
    return plan.order > ship->order ? ACTION_FASTER : plan.order < ship->order ? ACTION_SLOWER : 0;
}

static bool has_torpedo_shot(const struct skill_rule *skill, const struct battle *battle,
                             const struct ship *ship, const struct ship *target)
{
    if (!ship->torpedoes || ship->tube_reload || ship->lock < skill->least_lock ||
        target->kind == KIND_BATTERY)
        return false;
    if (ship->duty == DUTY_RAID && !target->is_objective && !battle->mission.is_homeward)
        return false;
    bool is_sitting = headway_of(battle, target) <= order_rules[ORDER_SLOW].speed;
    int32_t range = !is_sitting             ? skill->torpedo_range
                    : battle->mission.is_on ? GUN_RANGE
                                            : TORPEDO_RANGE;
    return square_between(ship->place, target->place) < range * range &&
           (!battle->mission.is_on || way_is_clear(ship->place, target->place, DEPTH_LAND));
}

static uint32_t fight(struct captain *captain, const struct battle *battle, const struct ship *ship)
{
    const struct skill_rule *skill = &skill_rules[captain->skill];
    const struct ship *target = &battle->ships[ship->target];
    uint32_t actions = has_torpedo_shot(skill, battle, ship, target) ? ACTION_TORPEDO : 0;
    bool would_be_seen = is_in_the_dark(battle, target) && ship->torpedoes;
    if (!has_loaded_turret(ship) || !is_in_gun_range(ship, target->place) || would_be_seen)
        return actions;
    /* A poor lock is worth waiting on, but not for ever. */
    captain->waited++;
    if (captain->waited > skill->hesitation &&
        (ship->lock >= skill->least_lock || captain->waited > skill->patience)) {
        captain->waited = 0;
        actions |= ACTION_GUNS;
    }
    return actions;
}

/* Until the quarry is in range, fire control has the guns on whoever is. */
uint32_t captain_think(struct captain *captain, const struct battle *battle,
                       const struct ship *ship)
{
    uint32_t actions = 0;
    if (ship->duty != DUTY_MOORED) {
        captain->quarry = choose_quarry(captain, battle, ship);
        actions = navigate(captain, battle, ship);
    }
    if (ship->target == NOBODY || is_in_the_dark(battle, ship))
        return actions;
    uint32_t change = 0;
    if (captain->quarry != NOBODY && captain->quarry != ship->target &&
        is_in_gun_range(ship, battle->ships[captain->quarry].place))
        change = action_to_target(battle, ship, &battle->ships[captain->quarry]);
    return actions | (change ? change : fight(captain, battle, ship));
}

uint32_t captain_steer(struct captain *captain, const struct ship *ship)
{
    int32_t error = turn_between(ship->heading, captain->course);
    if (magnitude(error) < HELM_SLACK)
        captain->is_turning = false;
    return !captain->is_turning ? 0 : error < 0 ? ACTION_PORT : ACTION_STARBOARD;
}

/* Captains take turns to think, which spreads the work over the frames. On the open sea the turns
 * are evenly spaced, since one who thinks just after another has the better news. */
uint32_t captain_command(struct captain *captain, const struct battle *battle, uint8_t number)
{
    const struct ship *ship = &battle->ships[number];
    if (!is_afloat(ship))
        return 0;
    int32_t turn = battle->mission.is_on ? number : number * THOUGHT_INTERVAL / battle->ship_count;
    bool thinks = battle->frame % THOUGHT_INTERVAL == turn % THOUGHT_INTERVAL;
    uint32_t actions = thinks ? captain_think(captain, battle, ship) : 0;
    return actions | captain_steer(captain, ship);
}
