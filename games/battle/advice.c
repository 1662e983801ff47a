#include "presentation.h"

enum {
    LAST_SECONDS = 30,
    ESCAPE_REACH = 130, /* an enemy's convoy this near its haven is nearly away */
    EDGE_REACH = 24 + BORDER_WIDTH,
    LOOKOUT_REACH = 56,
};

static struct message saying(enum tone tone, const char *text)
{
    return (struct message){(uint8_t)tone, text, "", 0};
}

struct message peril_of(const struct view *view)
{
    const struct battle *battle = view->battle;
    const struct ship *ship = view->own;
    if (!is_afloat(ship) || battle->ending)
        return saying(TONE_PLAIN, 0);
    LIST_POOL_EACH(&battle->shots, shot) {
        if (shot->weapon == WEAPON_TORPEDO && is_threat(view, shot))
            return saying(TONE_ALARM, "TORPEDO! Turn towards it, or away");
    }
    if (!is_within(&battle->calm, ship->place))
        return saying(TONE_ALARM, "SWAMPED! Make for calm water: see the radar");
    if (ship->depth >= hindrance_of(ship))
        return saying(TONE_ALARM, "AGROUND! Steer for the dark, deep water");
    return saying(TONE_PLAIN, 0);
}

static struct message verdict(const struct view *view)
{
    const struct battle *battle = view->battle;
    if (battle->mission.is_on)
        return saying(battle->mission.verdict == VERDICT_WON ? TONE_GOOD : TONE_ALARM,
                      verdict_texts[battle->mission.verdict]);
    if (battle->winner == NOBODY)
        return saying(TONE_NEWS, "There is no victor");
    bool has_won = battle->winner == number_of(battle, view->own);
    return (struct message){has_won ? TONE_GOOD : TONE_NEWS, team_names[battle->winner],
                            has_won ? " wins: victory is yours!" : " wins", 0};
}

const char *const verdict_texts[VERDICT_COUNT] = {
    [VERDICT_WON] = "Victory! Your orders are carried out",
    [VERDICT_SUNK] = "Your ship is lost",
    [VERDICT_CONVOY_LOST] = "Too much of the convoy is lost",
    [VERDICT_CONVOY_ESCAPED] = "Too many of them got away",
    [VERDICT_TOO_LATE] = "Time has run out",
};

/* What threatens a scenario's goal, or NULL. */
static const char *goal_warning(const struct battle *battle)
{
    const struct scenario *scenario = scenario_of(battle);
    if (!battle->mission.is_on)
        return 0;
    if (battle->frame > (scenario->seconds - LAST_SECONDS) * SECOND)
        return "HURRY! Less than half a minute is left";
    EACH_SHIP(battle, ship) {
        if (scenario->goal == GOAL_RAID && ship->is_objective && is_afloat(ship) &&
            is_near(ship->place, battle->mission.haven, ESCAPE_REACH))
            return "One of them is nearly away: stop her!";
    }
    return 0;
}

static const char *ship_warning(const struct ship *ship)
{
    if (is_wallowing(ship))
        return "Stopped, we cannot lock on: get under way";
    if (is_wrecked(ship, COMPARTMENT_BOW) && ship->order > ORDER_SLOW)
        return "The bow is FLOODING: slow down";
    return 0;
}

static bool is_damaged(const struct ship *ship)
{
    for (uint32_t compartment = 0; compartment < COMPARTMENT_COUNT; compartment++)
        if (ship->damage[compartment])
            return true;
    return false;
}

static bool is_at_edge(const struct battle *battle, const struct ship *ship)
{
    return ship->speed && !is_within(&battle->map, ship_point(ship, EDGE_REACH, 0));
}

static bool is_kept_waiting(const struct battle *battle, const struct ship *own)
{
    EACH_SHIP(battle, ship) {
        if (ship->team == own->team && ship->duty == DUTY_VOYAGE && is_afloat(ship) &&
            ship->order == ORDER_STOP)
            return true;
    }
    return false;
}

static bool is_nearly_aground(const struct battle *battle, const struct ship *ship)
{
    return battle->mission.is_on && ship->speed && !ship->rudder &&
           depth_at(ship_point(ship, LOOKOUT_REACH, 0)) >= hindrance_of(ship);
}

static struct message routine(const struct battle *battle, const struct ship *ship)
{
    if (battle->mission.is_homeward)
        return saying(TONE_PLAIN, "Follow the green arrow to the ring of buoys");
    if (battle->mission.is_on && battle->mission.done >= battle->mission.needed)
        return saying(TONE_PLAIN, scenario_of(battle)->goal == GOAL_ESCORT
                                      ? "Enough are safe. Now bring in the rest"
                                      : "Enough are sunk. Now go after the rest");
    if (ship->order <= ORDER_SLOW && is_damaged(ship))
        return saying(TONE_PLAIN, "The crew is making repairs");
    if (best_lock(ship) < GOOD_LOCK)
        return saying(TONE_PLAIN, "Damage spoils our lock. Slow down for repairs");
    if (is_unseen(battle))
        return saying(TONE_PLAIN, "Enemies inside the ring see you. Slow to shrink it");
    if (battle->mission.is_on)
        return (struct message){TONE_PLAIN, "Orders: ", scenario_of(battle)->orders, 0};
    if (ship->target == NOBODY)
        return saying(TONE_PLAIN, "");
    return (struct message){TONE_PLAIN, "Target: ", team_names[ship->target], 0};
}

struct message advice_for(const struct view *view)
{
    const struct battle *battle = view->battle;
    const struct ship *ship = view->own;
    if (battle->ending)
        return verdict(view);
    if (view->watched != ship)
        return (struct message){TONE_PLAIN, "Sunk. ", " watches another ship, and Esc leaves",
                                ACTION_NEXT_TARGET};
    if (!is_afloat(ship))
        return saying(TONE_ALARM, verdict_texts[VERDICT_SUNK]);
    if (is_at_edge(battle, ship))
        return saying(TONE_NEWS, "The map ends here: turn back");
    const char *warning = ship_warning(ship);
    if (!warning)
        warning = goal_warning(battle);
    if (warning)
        return saying(TONE_ALARM, warning);
    if (is_nearly_aground(battle, ship))
        return saying(TONE_LESSON,
                      rule_of(ship)->is_shallow ? "Land ahead: turn!" : "Shoals ahead: turn!");
    if (is_kept_waiting(battle, ship))
        return saying(TONE_LESSON, "The convoy waits for you: follow the blue arrows");
    const struct message *lesson = lesson_due(view);
    return lesson ? *lesson : routine(battle, ship);
}
