/* The line that tells a player what to do next. No advice that names a key depends on timing. */
#include "simulation.h"

enum {
    HESITATION = 3 * SECOND,
    NOTICE_MOVES = 4 * SECOND,
    COUNTDOWN_SECONDS = 20,
};

static const char *const lesson_texts[LESSON_COUNT] = {
    [LESSON_CLIMB] = "Tap to climb",
    [LESSON_DIVE] = "Tap to dive",
    [LESSON_BOMB] = "Bomb when the dots meet a target",
    [LESSON_GUN] = "Or shoot it",
    [LESSON_TURN] = "To turn back, hold for half a loop",
    [LESSON_ROLL] = "Roll upright",
    [LESSON_HOME] = "Fly home to land and refit",
};

static struct advice advise_on_the_ground(const struct world *world, const struct pilot *pilot)
{
    if (!pilot->planes)
        return (struct advice){"You are a ghost. Take off to watch", ACTION_THROTTLE_UP};
    if (!is_refitted(pilot))
        return (struct advice){"Refitting", 0};
    if (pilot->flight.novice || is_mission(world) || pilot->status_moves > HESITATION)
        return (struct advice){"Hold to take off", ACTION_THROTTLE_UP};
    return (struct advice){0};
}

static bool is_nearly_over(const struct world *world)
{
    if (is_versus(world))
        return VERSUS_MOVES - world->clock <= COUNTDOWN_SECONDS * SECOND;
    return is_mission(world) && map_of(world)->time_limit &&
           map_of(world)->time_limit - seconds_of(world->clock) <= COUNTDOWN_SECONDS;
}

static struct advice advise_in_the_air(const struct world *world, const struct pilot *pilot)
{
    const struct flight *flight = &pilot->flight;
    uint8_t lesson = lesson_on_show(pilot);
    if (pilot->homing)
        return (struct advice){"Flying home", 0};
    if (flight->stalled)
        return (struct advice){"Stalled! Nose down", ACTION_PUSH_DOWN};
    if (is_low_on_fuel(world, pilot))
        return (struct advice){"Low on fuel! Fly home", ACTION_HOME};
    if (is_nearly_over(world))
        return (struct advice){"Time is nearly up", 0};
    if (!pilot->planes)
        return (struct advice){"No planes left: you are a ghost", 0};
    if (lesson != LESSON_DONE)
        return (struct advice){lesson_texts[lesson], lesson_action(lesson)};
    if (pilot->instructed)
        return (struct advice){"Your instructor steadies the plane", 0};
    if (is_mission(world) && flight->wounded && pilot->wounded_moves < NOTICE_MOVES)
        return (struct advice){"Hit! Fly home for repairs", ACTION_HOME};
    if (is_mission(world) && !pilot->bombs && pilot->bombed_moves < NOTICE_MOVES)
        return (struct advice){"No bombs left. Shoot, or fly home", ACTION_HOME};
    if (pilot->hands_off && pilot->lesson == LESSON_DONE && pilot->status_moves > 2 * SECOND &&
        pilot->status_moves < 2 * SECOND + NOTICE_MOVES)
        return (struct advice){"The plane flies itself until you steer", 0};
    return (struct advice){0};
}

struct advice advice_for(const struct world *world, const struct pilot *pilot)
{
    if (world->phase != PHASE_PLAYING || pilot->status > STATUS_FLYING)
        return (struct advice){0};
    return pilot->status == STATUS_PARKED ? advise_on_the_ground(world, pilot)
                                          : advise_in_the_air(world, pilot);
}
