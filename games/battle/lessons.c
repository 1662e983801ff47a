#include "presentation.h"

enum {
    LESSON_TURNS = 10 * SECOND / BAR_INTERVAL, /* for which one is shown, at most */
    TORPEDO_REACH = 110,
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
    return range < rule_of(own)->gun_range && !is_unseen(view->battle) &&
           (lesson == GUNS || (own->lock < GOOD_LOCK / 2 && best_lock(own) >= GOOD_LOCK));
}

/* There is no winning without the guns, so that lesson stays until it is learnt. */
const struct message *lesson_due(const struct view *view)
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
