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

void lessons_follow(struct pilot *pilot, uint32_t actions)
{
    if (pilot->instructed)
        pilot->instructed--;
    if (pilot->lesson == LESSON_DONE || pilot->homing)
        return;
    pilot->mercy = (uint8_t)most(pilot->mercy, SECOND);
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
