/* A novice is taught each control in turn, by an instructor who meanwhile keeps the plane off the
 * ground. No lesson can then be obeyed too late, or for too long. Nothing shoots at a pupil. */
#include "simulation.h"

uint8_t lesson_on_show(const struct pilot *pilot)
{
    return pilot->lesson_moves >= LESSON_GAP ? pilot->lesson : LESSON_DONE;
}

static bool is_learnt(const struct pilot *pilot, uint32_t actions)
{
    uint8_t lesson = lesson_on_show(pilot);
    if (lesson == LESSON_TURN)
        return actions & ELEVATOR && flight_is_upside_down(&pilot->flight);
    if (lesson == LESSON_ROLL)
        return !flight_is_upside_down(&pilot->flight);
    return lesson != LESSON_HOME && actions & lesson_action(lesson);
}

uint16_t lesson_action(uint8_t lesson)
{
    static const uint16_t actions[LESSON_COUNT] = {
        [LESSON_CLIMB] = ACTION_PULL_UP, [LESSON_DIVE] = ACTION_PUSH_DOWN,
        [LESSON_BOMB] = ACTION_BOMB,     [LESSON_GUN] = ACTION_GUN,
        [LESSON_TURN] = ACTION_PULL_UP,  [LESSON_ROLL] = ACTION_FLIP,
        [LESSON_HOME] = ACTION_HOME};
    return actions[lesson];
}

static bool is_needless(const struct pilot *pilot)
{
    return lesson_on_show(pilot) == LESSON_ROLL &&
           (pilot->actions & ACTION_FOLLOW_SCREEN || !flight_is_upside_down(&pilot->flight));
}

/* A lesson waits for the plane to level off, so nobody is told to dive while diving. The bomb waits
 * until it is clear of the base. */
static bool must_wait(const struct world *world, const struct pilot *pilot)
{
    int32_t from_home = magnitude(x_of(&pilot->flight.motion) - home_of(world, pilot)->x);
    if (pilot->lesson_moves != LESSON_GAP - 1)
        return false;
    return (pilot->hands_off && flight_pitch(&pilot->flight) > 1) ||
           (pilot->lesson == LESSON_DIVE && !pilot->hands_off &&
            flight_pitch(&pilot->flight) < 0) ||
           (pilot->lesson == LESSON_BOMB && from_home < BOMBING_RANGE / 2);
}

/* A first tap seldom leaves the plane as the pupil meant, so the instructor puts it right. He also
 * ends the climb with which he saved it, and leaves the ceiling, where no loop can be flown. */
static bool should_level_off(const struct pilot *pilot, uint32_t actions)
{
    bool was_tried = (pilot->lesson == LESSON_DIVE || pilot->lesson == LESSON_BOMB) &&
                     pilot->lesson_moves == LESSON_TRIAL;
    bool was_saved = pilot->instructed == SECOND / 2;
    if (actions & ELEVATOR || pilot->hands_off)
        return false;
    return y_of(&pilot->flight.motion) > CEILING - HALF_SIZE ||
           ((was_tried || was_saved) && flight_pitch(&pilot->flight));
}

void lessons_follow(const struct world *world, struct pilot *pilot, uint32_t actions)
{
    if (pilot->instructed)
        pilot->instructed--;
    if (pilot->lesson == LESSON_DONE || pilot->homing)
        return;
    pilot->mercy = (uint8_t)most(pilot->mercy, SECOND);
    if (should_level_off(pilot, actions)) {
        pilot->hands_off = true;
        pilot->instructed = SECOND;
    }
    if (must_wait(world, pilot))
        return;
    bool is_over = is_learnt(pilot, actions) || ++pilot->lesson_moves == LESSON_GAP + LESSON_MOVES;
    if (is_over || is_needless(pilot)) {
        pilot->lesson++;
        pilot->lesson_moves = 0;
    }
}

uint32_t instruct(const struct world *world, struct pilot *pilot, uint32_t actions)
{
    if (pilot->lesson == LESSON_DONE)
        return actions;
    uint32_t allowed = steer_safely(world, &pilot->flight, actions);
    if (allowed != actions)
        pilot->instructed = SECOND;
    return allowed;
}
