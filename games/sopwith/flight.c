#include "simulation.h"

int32_t flight_pitch(const struct flight *flight)
{
    int32_t heading = flight->heading;
    if (heading <= HEADING_UP)
        return heading;
    return heading < HEADING_DOWN ? HEADING_WEST - heading : heading - HEADINGS;
}

int32_t flight_top_side(const struct flight *flight)
{
    return flight->heading + (flight->inverted ? HEADING_DOWN : HEADING_UP);
}

bool flight_is_upside_down(const struct flight *flight)
{
    return sines[wrap_heading(flight_top_side(flight))] < 0;
}

uint32_t elevator_for(const struct flight *flight, int32_t turn)
{
    if (!turn)
        return 0;
    return (turn > 0) == flight->inverted ? ACTION_PUSH_DOWN : ACTION_PULL_UP;
}

static void obey(struct flight *flight, uint32_t actions)
{
    if (actions & ACTION_THROTTLE_UP && flight->throttle < FULL_THROTTLE)
        flight->throttle++;
    if (actions & ACTION_THROTTLE_DOWN && flight->throttle > 0)
        flight->throttle--;
    int32_t pull = !!(actions & ACTION_PULL_UP) - !!(actions & ACTION_PUSH_DOWN);
    /* A stalled plane keeps its nose down once it is there, so holding the key is enough. */
    if (!flight->stalled || flight->heading != HEADING_DOWN)
        flight->heading = wrap_heading(flight->heading + (flight->inverted ? -pull : pull));
}

static void stall(struct flight *flight)
{
    flight->inverted = points_west(flight->heading);
    flight->heading = wrap_heading(flight->inverted ? HEADING_WEST - STALL_PITCH : STALL_PITCH);
    flight->speed = 0;
    flight->stalled = SPIN_PERIOD;
}

static void spin(struct flight *flight)
{
    if (flight->heading == HEADING_DOWN && flight->speed >= flight->least_speed) {
        flight->stalled = 0;
    } else if (--flight->stalled == 0) {
        flight->stalled = SPIN_PERIOD;
        flight->heading = wrap_heading(HEADING_WEST - flight->heading);
        flight->inverted = !flight->inverted;
    }
}

static void change_speed(struct flight *flight)
{
    int32_t wanted = flight->least_speed + flight->throttle - flight_pitch(flight);
    if (flight->novice)
        wanted = most(wanted, NOVICE_LEAST_SPEED);
    else if (flight->stalled)
        wanted = most(wanted, flight->least_speed);
    else if (flight->speed < flight->least_speed)
        wanted = 0;
    flight->speed = (uint8_t)(flight->speed + sign(wanted - flight->speed));
    if (!flight->speed)
        stall(flight);
}

static void meet_ceiling(struct flight *flight)
{
    flight->motion.y = (CEILING - 1) * PIXEL;
    if (!flight->novice)
        stall(flight);
    else
        flight->heading = wrap_heading(points_west(flight->heading) ? HEADING_WEST + 1 : -1);
}

void flight_step(struct flight *flight, uint32_t actions)
{
    flight->clock++;
    if (actions & ACTION_FLIP)
        flight->inverted = !flight->inverted;
    if (!flight->wounded || flight->clock % 2)
        obey(flight, actions);
    if (flight->stalled)
        spin(flight);
    if (flight->clock % SPEED_PERIOD == 0)
        change_speed(flight);
    set_course(&flight->motion, flight->stalled ? HEADING_DOWN : flight->heading, flight->speed);
    advance(&flight->motion, 1);
    flight->motion.x += flight->wind * PIXEL;
    if (y_of(&flight->motion) >= CEILING)
        meet_ceiling(flight);
}
