#include "presentation.h"

enum {
    LESSON_TURNS = 10 * SECOND / BAR_INTERVAL, /* for which one is shown, at most */
    LAST_SECONDS = 30,
    ESCAPE_REACH = 130, /* an enemy's convoy this near its haven is nearly away */
    TORPEDO_REACH = 110,
    EDGE_REACH = 24,
    LOOKOUT_REACH = 56,
};

enum lesson { GUNS, SPEED, STEERING, LOCK, TORPEDO, TARGET, LESSON_COUNT };

static const struct message lessons[LESSON_COUNT] = {
    [GUNS] = {TONE_LESSON, "Press ", " to fire at the ship in brackets", ACTION_GUNS},
    [SPEED] = {TONE_LESSON, "Press ", " to change speed", ACTION_FASTER | ACTION_SLOWER},
    [STEERING] = {TONE_LESSON, "Hold ", " to steer", ACTION_PORT | ACTION_STARBOARD},
    [LOCK] = {TONE_LESSON, "Steer straight until the brackets turn green", "", 0},
    [TORPEDO] = {TONE_LESSON, "Press ", " to launch a torpedo", ACTION_TORPEDO},
    [TARGET] = {TONE_LESSON, "Press ", " to choose another target", ACTION_NEXT_TARGET},
};

/* These last from match to match. */
static uint32_t used_actions;
static uint8_t turns_shown[LESSON_COUNT];

static struct message saying(enum tone tone, const char *text)
{
    return (struct message){(uint8_t)tone, text, "", 0};
}

void lessons_notice(uint32_t pressed)
{
    used_actions |= pressed | (pressed & ACTION_AIMED_GUNS ? ACTION_GUNS : 0) |
                    (pressed & ACTION_AIMED_TORPEDO ? ACTION_TORPEDO : 0);
}

static bool has_other_enemy(const struct battle *battle, const struct ship *own)
{
    EACH_SHIP(battle, ship) {
        if (is_enemy_of(own, ship) && number_of(battle, ship) != own->target &&
            is_near(own->place, ship->place, rule_of(own)->gun_range))
            return true;
    }
    return false;
}

static bool is_timely(const struct view *view, uint32_t lesson)
{
    const struct ship *own = view->own;
    if (lesson == SPEED || lesson == STEERING)
        return true;
    if (own->target == NOBODY)
        return false;
    const struct ship *target = &view->battle->ships[own->target];
    int32_t range = distance_between(own->place, target->place);
    if (lesson == TORPEDO)
        return range < TORPEDO_REACH && own->torpedoes && target->kind != KIND_BATTERY;
    if (lesson == TARGET)
        return has_other_enemy(view->battle, own);
    bool would_betray =
        weather_of(view->battle) == WEATHER_NIGHT && !view->battle->mission.is_alarmed;
    return range < rule_of(own)->gun_range && !would_betray &&
           (lesson == GUNS || own->lock < GOOD_LOCK / 2);
}

/* There is no winning without the guns, so that lesson stays until it is learnt. */
static const struct message *lesson_due(const struct view *view)
{
    for (uint32_t lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if ((used_actions & lessons[lesson].actions) || turns_shown[lesson] == LESSON_TURNS ||
            !is_timely(view, lesson))
            continue;
        turns_shown[lesson] = (uint8_t)(turns_shown[lesson] + (lesson != GUNS));
        return &lessons[lesson];
    }
    return 0;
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
    if (share_lost(ship, COMPARTMENT_MAGAZINE, PERCENT) >= PERCENT / 2)
        return "MAGAZINE hit! Keep the enemy on your left";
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
    if (ship->order <= ORDER_SLOW && is_damaged(ship))
        return saying(TONE_PLAIN, "The crew is making repairs");
    if (weather_of(battle) == WEATHER_NIGHT && !battle->mission.is_alarmed)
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
    const char *warning = ship_warning(ship);
    if (!warning)
        warning = goal_warning(battle);
    if (warning)
        return saying(TONE_ALARM, warning);
    if (is_at_edge(battle, ship))
        return saying(TONE_NEWS, "The map ends here: turn back");
    if (is_nearly_aground(battle, ship))
        return saying(TONE_LESSON,
                      rule_of(ship)->is_shallow ? "Land ahead: turn!" : "Shoals ahead: turn!");
    if (is_kept_waiting(battle, ship))
        return saying(TONE_LESSON, "The convoy waits for you: follow the blue arrows");
    const struct message *lesson = lesson_due(view);
    return lesson ? *lesson : routine(battle, ship);
}
