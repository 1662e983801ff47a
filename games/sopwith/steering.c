/* A pilot takes the turn that it wants only if, from there, it could still climb away one way or
 * the other. It finds out by flying a copy of the plane. */
#include "simulation.h"

enum {
    ESCAPE_MOVES = 10,
    ESCAPE_PITCH = 2,
    ESCAPE_HEADROOM = 3, /* in moves: it levels off this far under the ceiling */
    STALL_RISK = 8,
    SCAN_POINTS = 6,   /* ahead, two moves apart */
    CLEARANCE = 6,     /* over the safe height, when only passing */
    TURNING_ROOM = 10, /* in moves: it flies this far past a place before it turns back */
    APPROACH_HEIGHT = 10,
    LOOKOUT_MOVES = 6, /* for other planes */
    SWERVE_HEADINGS = 2,
    SWERVE_MOVES = 4,
    BERTH = 3 * HALF_SIZE,
};

/* A way out: a climb to the east or the west, reached by turning one way or the other. */
struct escape {
    bool west;
    bool long_way;
};

static uint8_t heading_for(bool west, int32_t pitch)
{
    return wrap_heading(west ? HEADING_WEST - pitch : pitch);
}

/* How far, and how soon, the escape goes under the safe height. It gives up at `limit`. */
static int32_t risk_of_escape(const struct world *world, struct flight flight, int32_t turn,
                              struct escape escape, int32_t limit)
{
    int32_t risk = 0;
    for (int32_t left = ESCAPE_MOVES << flight.wounded; left > 0 && risk < limit; left--) {
        flight_step(&flight, ACTION_THROTTLE_UP | elevator_for(&flight, turn));
        int32_t y = y_of(&flight.motion);
        if (flight.stalled)
            return risk + STALL_RISK * left * left;
        risk += most(safe_height_at(world, x_of(&flight.motion)) - y, 0) * left * left;
        bool has_headroom = y + (ESCAPE_HEADROOM << flight.wounded) * flight.speed < CEILING;
        turn = turn_towards(flight.heading, heading_for(escape.west, has_headroom * ESCAPE_PITCH));
        if (escape.long_way && points_west(flight.heading) != escape.west)
            turn = escape.west ? -1 : 1;
    }
    return risk;
}

static int32_t risk_of_turn(const struct world *world, const struct flight *flight, int32_t turn,
                            int32_t limit)
{
    bool west = points_west(flight->heading);
    const struct escape escapes[] = {{west, false}, {!west, false}, {!west, true}};
    for (size_t i = 0; i < sizeof escapes / sizeof *escapes && limit; i++)
        limit = least(limit, risk_of_escape(world, *flight, turn, escapes[i], limit));
    return limit;
}

static int32_t safest_turn(const struct world *world, const struct flight *flight, int32_t wanted)
{
    int32_t upward = forwards(flight, 1);
    const int32_t turns[] = {wanted, wanted ? 0 : upward, wanted ? -wanted : -upward};
    int32_t best = wanted;
    int32_t least_risk = INT32_MAX;
    for (size_t i = 0; i < sizeof turns / sizeof *turns && least_risk; i++) {
        int32_t risk = risk_of_turn(world, flight, turns[i], least_risk);
        if (risk < least_risk) {
            least_risk = risk;
            best = turns[i];
        }
    }
    return best;
}

uint32_t steer_to_heading(const struct world *world, const struct flight *flight, int32_t heading)
{
    int32_t turn = turn_towards(flight->heading, flight->stalled ? HEADING_DOWN : heading);
    if (!flight->stalled)
        turn = safest_turn(world, flight, turn);
    bool rolls = !turn && flight_is_upside_down(flight);
    return ACTION_THROTTLE_UP | (rolls ? ACTION_FLIP : elevator_for(flight, turn));
}

uint32_t steer_safely(const struct world *world, const struct flight *flight, uint32_t actions)
{
    struct flight rolled = *flight;
    rolled.inverted ^= (actions & ACTION_FLIP) != 0;
    int32_t pull = !!(actions & ACTION_PULL_UP) - !!(actions & ACTION_PUSH_DOWN);
    int32_t wanted = rolled.inverted ? -pull : pull;
    int32_t turn = safest_turn(world, &rolled, wanted);
    if (turn == wanted)
        return actions;
    return (actions & ACTION_FLIP) | ACTION_THROTTLE_UP | elevator_for(&rolled, turn);
}

/* Two planes that meet exactly head on both turn anticlockwise, and so part. */
int32_t turn_to_miss(const struct motion *own, const struct motion *other, int32_t berth)
{
    struct motion gap = {other->x - own->x, other->y - own->y, (int16_t)(other->dx - own->dx),
                         (int16_t)(other->dy - own->dy)};
    for (int32_t moves = 0; moves < LOOKOUT_MOVES; moves++) {
        advance(&gap, 1);
        if (magnitude(x_of(&gap)) < berth && magnitude(y_of(&gap)) < berth)
            return own->dx * y_of(&gap) > own->dy * x_of(&gap) ? -1 : 1;
    }
    return 0;
}

static bool has_room_to_swerve(const struct world *world, const struct flight *flight, int32_t turn)
{
    struct motion motion = flight->motion;
    set_course(&motion, flight->heading + SWERVE_HEADINGS * turn, flight->speed);
    advance(&motion, SWERVE_MOVES);
    return y_of(&motion) < CEILING && y_of(&motion) > safe_height_at(world, x_of(&motion));
}

uint32_t give_way(const struct world *world, const struct flight *flight, uint8_t seat, int32_t lag,
                  uint32_t actions)
{
    for (int32_t other = 0; other < world->pilot_count; other++) {
        const struct pilot *pilot = &world->pilots[other];
        if (other == seat || pilot->status == STATUS_PARKED || pilot->status >= STATUS_WRECKED ||
            !within(&flight->motion, &pilot->flight.motion, CHASE_RANGE))
            continue;
        struct motion plane = pilot->flight.motion;
        advance(&plane, lag);
        int32_t turn = turn_to_miss(&flight->motion, &plane, BERTH + lag);
        if (turn && !has_room_to_swerve(world, flight, turn))
            turn = -turn;
        if (turn)
            return (actions & ACTION_GUN) | steer_to_heading(world, flight, flight->heading + turn);
    }
    return actions;
}

/* Half a loop, on whichever side has the room. */
static int32_t heading_to_turn_back(const struct world *world, const struct flight *flight)
{
    int32_t y = y_of(&flight->motion);
    int32_t pitch = flight_pitch(flight);
    bool over = pitch ? pitch > 0 : CEILING - y > y - safe_height_at(world, x_of(&flight->motion));
    return heading_for(!points_west(flight->heading), over ? HEADING_UP - 1 : 1 - HEADING_UP);
}

/* The height from which a gentle climb clears whatever lies within `range` ahead. */
static int32_t height_to_clear(const struct world *world, const struct flight *flight, bool west,
                               int32_t range)
{
    int32_t height = 0;
    int32_t step = 2 * flight->speed;
    for (int32_t i = 1; i <= SCAN_POINTS && i * step < range; i++) {
        int32_t x = x_of(&flight->motion) + (west ? -i * step : i * step);
        height = most(height, safe_height_at(world, x) + CLEARANCE - (i - 1) * step / 2);
    }
    return height;
}

static int32_t pitch_for_rise(const struct flight *flight, int32_t rise)
{
    int32_t reach = flight->speed << flight->wounded;
    return sign(rise) * (magnitude(rise) > 2 * reach ? 2 : magnitude(rise) > reach / 3);
}

uint32_t steer_along(const struct world *world, const struct flight *flight, int32_t x,
                     int32_t height)
{
    int32_t east = x - x_of(&flight->motion);
    bool is_vertical = magnitude(flight_pitch(flight)) == HEADING_UP;
    bool west = is_vertical ? east < 0 : points_west(flight->heading);
    int32_t ahead = west ? -east : east;
    if (ahead < -TURNING_ROOM * flight->speed)
        return steer_to_heading(world, flight, heading_to_turn_back(world, flight));
    int32_t range = ahead > 0 ? ahead - HOME_REACH : WORLD_WIDTH;
    height = least(most(height, height_to_clear(world, flight, west, range)), CEILING - HALF_SIZE);
    int32_t pitch = pitch_for_rise(flight, height - y_of(&flight->motion));
    return steer_to_heading(world, flight, heading_for(west, pitch));
}

/* A bomb keeps pace with the plane that dropped it, just underneath. */
uint32_t steer_off_own_bomb(const struct world *world, const struct flight *flight)
{
    return steer_to_heading(world, flight, heading_for(points_west(flight->heading), 1));
}

uint32_t steer_home(const struct world *world, const struct pilot *pilot)
{
    if (pilot->bomb_wait)
        return steer_off_own_bomb(world, &pilot->flight);
    struct motion home = parking_place(world, pilot);
    int32_t range = magnitude(x_of(&home) - x_of(&pilot->flight.motion));
    int32_t glide_path = y_of(&home) + APPROACH_HEIGHT + most(range - 2 * HOME_REACH, 0) / 3;
    uint32_t actions =
        steer_along(world, &pilot->flight, x_of(&home), least(glide_path, CRUISING_HEIGHT));
    return give_way(world, &pilot->flight, seat_of(world, pilot), 0, actions);
}
