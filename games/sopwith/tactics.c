/* How any pilot of the computer's, friend or foe, brings a gun or a bomb to bear. */
#include "simulation.h"

enum {
    AIM_TOLERANCE = 6,
    LINE_TOLERANCE = 3,
    BREAK_OFF_MOVES = 4, /* this close, it makes for the tail and not for the plane */
    FIGHTING_ROOM = 45,
    BOMB_MOVES = 70,
    USUAL_FALL = 30, /* in moves */
    BOMB_TOLERANCE = 7,
    RUN_UP = 190, /* it flies this much further on before it turns for another run */
    MISSION_RUN_UP = 130,
};

/* Flies the bullet, and the prey in its present turn. The wind carries both alike. */
static bool shot_would_hit(const struct world *world, const struct flight *flight,
                           const struct pilot *prey)
{
    struct motion bullet = bullet_from(world, flight);
    struct flight target = prey->flight;
    target.wind = 0;
    bullet.dx /= 2;
    bullet.dy /= 2;
    for (int32_t half_moves = 0; half_moves < 2 * BULLET_MOVES; half_moves++) {
        if (half_moves % 2 == 0)
            flight_step(&target, elevator_for(&target, prey->turn));
        advance(&bullet, 1);
        if (within(&bullet, &target.motion, AIM_TOLERANCE))
            return true;
    }
    return false;
}

int32_t offset_from_line(const struct motion *from, int32_t heading, const struct motion *point)
{
    struct motion line = *from;
    set_course(&line, heading, 1);
    return (line.dx * (y_of(point) - y_of(from)) - line.dy * (x_of(point) - x_of(from))) /
           UNIT_SPEED;
}

/* With 16 headings, the nearest one seldom points at the mark. The next one, held for a move or
 * two, slides the plane on to a line that does. */
int32_t heading_to_line_up(const struct motion *from, const struct motion *mark)
{
    int32_t heading = heading_to(from, mark);
    int32_t offset = offset_from_line(from, heading, mark);
    return magnitude(offset) > LINE_TOLERANCE ? heading + sign(offset) : heading;
}

/* Where the prey will be when a bullet gets there. Two pilots who each led the other without limit
 * would dive together to the ground, or climb to the ceiling, and there have no room to part. */
static struct motion lead_point(const struct world *world, const struct flight *flight,
                                const struct motion *prey)
{
    struct motion point = *prey;
    int32_t moves = 0;
    while (moves < BULLET_MOVES &&
           distance(&flight->motion, &point) > moves++ * (flight->speed + BULLET_SPEED))
        advance(&point, 1);
    int32_t floor = safe_height_at(world, x_of(prey)) + FIGHTING_ROOM;
    point.y = clamp(point.y, least(prey->y, floor * PIXEL),
                    most(prey->y, (CEILING - FIGHTING_ROOM) * PIXEL));
    return point;
}

int32_t heading_to_attack(const struct world *world, const struct flight *flight,
                          const struct flight *prey)
{
    struct motion point = prey->motion;
    if (distance(&flight->motion, &point) > BREAK_OFF_MOVES * flight->speed) {
        point = lead_point(world, flight, &prey->motion);
        return heading_to_line_up(&flight->motion, &point);
    }
    set_course(&point, prey->heading, TAIL_DISTANCE);
    advance(&point, -1);
    return heading_to(&flight->motion, &point);
}

uint32_t take_aim(const struct world *world, const struct flight *flight, const struct pilot *prey,
                  uint32_t actions)
{
    struct flight next = *flight;
    flight_step(&next, actions);
    if (shot_would_hit(world, &next, prey))
        actions |= ACTION_GUN;
    if (next.heading == heading_to(&next.motion, &prey->flight.motion))
        actions |= ACTION_MISSILE;
    return actions;
}

int32_t bomb_would_hit(const struct world *world, const struct flight *flight,
                       const struct object *building)
{
    if (flight->motion.dy < 0 || flight_pitch(flight) > 1 || flight_is_upside_down(flight) ||
        !within(&flight->motion, &building->motion, BOMBING_RANGE))
        return 0;
    struct object bomb = {.motion = bomb_from(world, flight)};
    int32_t roof = y_of(&building->motion) + HALF_SIZE / 2;
    for (bomb.age = 1; bomb.age <= BOMB_MOVES; bomb.age++) {
        bomb_move(world, &bomb);
        blow(world, &bomb.motion);
        int32_t x = x_of(&bomb.motion);
        if (y_of(&bomb.motion) <= roof && bomb.motion.dy < 0) {
            struct motion target = building->motion;
            advance(&target, bomb.age);
            return magnitude(x - x_of(&target)) <= BOMB_TOLERANCE ? bomb.age : 0;
        }
        if (y_of(&bomb.motion) <= ground_at(world, x) + HALF_SIZE / 2)
            break;
    }
    return 0;
}

static int32_t run_up_in(const struct world *world)
{
    return is_mission(world) ? MISSION_RUN_UP : RUN_UP;
}

/* How much further the wind carries a bomb from a plane that points this way. */
static int32_t carry(const struct flight *flight)
{
    return forwards(flight, flight->wind) * USUAL_FALL;
}

uint32_t steer_bombing_run(const struct world *world, const struct flight *flight,
                           const struct motion *target, int32_t height)
{
    int32_t run_up = run_up_in(world) * (4 + haste(world)) / 4 - least(carry(flight), 0);
    int32_t turning_point = clamp(x_of(target) + forwards(flight, run_up), EDGE_MARGIN + RUN_UP / 2,
                                  WORLD_WIDTH - EDGE_MARGIN - RUN_UP / 2);
    return steer_along(world, flight, turning_point, least(y_of(target) + height, UNDER_THE_BIRDS));
}

int32_t cost_of_run(const struct world *world, const struct flight *flight,
                    const struct motion *target)
{
    int32_t ahead = forwards(flight, x_of(target) - x_of(&flight->motion));
    return ahead > run_up_in(world) * 3 / 4 + carry(flight) ? ahead
                                                            : 2 * BOMBING_RANGE + magnitude(ahead);
}
