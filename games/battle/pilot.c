/* A route is found by flooding the fairways from the destination, a few squares in each thought,
 * until the flood comes near the ship. Where it first does so is on a shortest way. */
#include "simulation.h"

enum {
    MARK_SQUARES = 3, /* how far along the route the ship steers for */
    SQUARES_A_THOUGHT = 3,
    SOUNDINGS = 4, /* along a course */
    SOUNDING_GAP = 15,
    EDGE_MARGIN = 40, /* a fight is kept this far from the map's edge, as from a shoal */
    SWERVE = 22 * DEGREE,
    MOST_SWERVES = 6, /* to each side */
    /* What a sounding counts against a course, where each swerve counts 1. The nearer count more.
     */
    COST_NEAR = 1,
    COST_OF_SHOAL = 3,
    COST_OF_LAND = 12,
};

struct square {
    int32_t column;
    int32_t row;
};

static struct square square_of(struct place place)
{
    return (struct square){clamp(place.x + TILE_SIZE / 2, 0, chart.bounds.right - 1) / ROUTE_SQUARE,
                           clamp(place.y + TILE_SIZE / 2, 0, chart.bounds.bottom - 1) /
                               ROUTE_SQUARE};
}

static struct place middle_of(int32_t column, int32_t row)
{
    return place_at(column * ROUTE_SQUARE + TILE_SIZE / 2, row * ROUTE_SQUARE + TILE_SIZE / 2);
}

/* By one square, within `count` rows. Returns whether it grew. */
static bool spread(uint32_t *flood, const uint32_t *fairway, int32_t count)
{
    uint32_t above = 0;
    uint32_t growth = 0;
    for (; count--; flood++, fairway++) {
        uint32_t here = *flood;
        uint32_t below = count ? flood[1] : 0;
        *flood = here | ((here << 1 | here >> 1 | above | below) & *fairway);
        growth |= *flood ^ here;
        above = here;
    }
    return growth;
}

/* From the fairways nearest to the place, which may itself be ashore. */
static void flood_start(uint32_t *flood, const uint32_t *fairway, struct place place)
{
    struct square square = square_of(place);
    uint32_t columns = 1U << square.column;
    uint32_t found = 0;
    pool_zero(flood, ROUTE_ROWS * sizeof *flood);
    for (int32_t reach = 0; !found && reach < ROUTE_ROWS; reach++) {
        int32_t last = least(square.row + reach, ROUTE_ROWS - 1);
        for (int32_t row = most(square.row - reach, 0); row <= last; row++) {
            flood[row] = columns & fairway[row];
            found |= flood[row];
        }
        columns |= columns << 1 | columns >> 1;
    }
}

/* The squares within MARK_SQUARES of a ship, by water. */
struct vicinity {
    int32_t first_row;
    int32_t count;
    uint32_t rows[2 * MARK_SQUARES + 1];
};

static void survey(struct vicinity *near, const uint32_t *fairway, struct place place)
{
    struct square square = square_of(place);
    pool_zero(near, sizeof *near);
    near->first_row = most(square.row - MARK_SQUARES, 0);
    near->count = least(square.row + MARK_SQUARES + 1, ROUTE_ROWS) - near->first_row;
    near->rows[square.row - near->first_row] = 1U << square.column;
    for (int32_t i = 0; i < MARK_SQUARES; i++)
        spread(near->rows, fairway + near->first_row, near->count);
}

/* Of equal ways it takes the one nearest to the bow, so that a ship keeps to its choice. */
static bool find_mark(struct captain *captain, const struct vicinity *near, struct place ahead)
{
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < near->count; i++) {
        for (uint32_t met = near->rows[i] & captain->flood[near->first_row + i]; met;
             met &= met - 1) {
            struct place mark = middle_of(__builtin_ctz(met), near->first_row + i);
            if (square_between(ahead, mark) < nearest) {
                nearest = square_between(ahead, mark);
                captain->mark = mark;
            }
        }
    }
    return nearest != INT32_MAX;
}

static void plot(struct captain *captain, const struct ship *ship, struct place destination)
{
    const uint32_t *fairway = chart.fairways[rule_of(ship)->is_shallow];
    struct place ahead = step_along(ship->place, ship->forward, ROUTE_SQUARE);
    struct vicinity near;
    survey(&near, fairway, ship->place);
    if (!captain->is_plotting)
        flood_start(captain->flood, fairway, destination);
    captain->is_plotting = false;
    for (int32_t i = 0; i < SQUARES_A_THOUGHT; i++) {
        if (find_mark(captain, &near, ahead)) {
            captain->has_mark = true;
            return;
        }
        if (!spread(captain->flood, fairway, chart.bounds.bottom / ROUTE_SQUARE)) {
            captain->has_mark = false;
            return;
        }
    }
    captain->is_plotting = true;
}

uint16_t pilot_course(struct captain *captain, const struct battle *battle, const struct ship *ship,
                      struct place destination)
{
    if (!battle->mission.is_on || way_is_clear(ship->place, destination, hindrance_of(ship)))
        captain->has_mark = captain->is_plotting = false;
    else
        plot(captain, ship, destination);
    return bearing_between(ship->place, captain->has_mark ? captain->mark : destination);
}

/* What lies along a course. It stops counting at `enough`. */
static int32_t peril_of(const struct ship *ship, int32_t course, int32_t enough)
{
    struct place direction = direction_of(course);
    int32_t step_x = direction.x * SOUNDING_GAP / SINE_UNIT;
    int32_t step_y = direction.y * SOUNDING_GAP / SINE_UNIT;
    uint32_t marks = rule_of(ship)->is_shallow ? DEPTH_LAND | CHART_BY_LAND : UINT8_MAX;
    uint32_t across = (uint32_t)chart.bounds.right - 2 * EDGE_MARGIN;
    uint32_t down = (uint32_t)chart.bounds.bottom - 2 * EDGE_MARGIN;
    int32_t x = ship->place.x;
    int32_t y = ship->place.y;
    int32_t peril = 0;
    for (int32_t weight = SOUNDINGS; weight && peril < enough; weight--) {
        x += step_x;
        y += step_y;
        uint32_t cell = DEPTH_LAND;
        if ((uint32_t)(x - EDGE_MARGIN) < across && (uint32_t)(y - EDGE_MARGIN) < down)
            cell = chart_cell_within(x, y) & marks;
        else if (is_within(&chart.bounds, place_at(x, y)))
            cell = depth_at(place_at(x, y)) | DEPTH_SHOAL;
        if (cell)
            peril += cell & DEPTH_LAND    ? weight * COST_OF_LAND
                     : cell & DEPTH_SHOAL ? weight * COST_OF_SHOAL
                                          : COST_NEAR;
    }
    return peril;
}

void pilot_keep_off(const struct ship *ship, struct plan *plan)
{
    int32_t wanted = plan->course;
    int32_t best = peril_of(ship, wanted, INT32_MAX);
    /* The side that the bow is already on comes first, and wins a tie. */
    int32_t swerve = turn_between(wanted, ship->heading) < 0 ? -SWERVE : SWERVE;
    for (int32_t swerves = 1; swerves < best && swerves <= MOST_SWERVES; swerves++) {
        for (int32_t is_across = 0; is_across < 2 && swerves + 2 * is_across < best; is_across++) {
            int32_t course = wanted + (is_across ? -swerve : swerve) * swerves;
            int32_t cost = swerves + 2 * is_across;
            cost += peril_of(ship, course, best - cost);
            if (cost < best) {
                best = cost;
                plan->course = course;
            }
        }
    }
    int32_t ahead = peril_of(ship, ship->heading, COST_OF_LAND);
    if (ahead > SOUNDINGS * COST_NEAR)
        plan->tolerance = HELM_SLACK;
    /* A wide turn goes the long way round, if the short way sweeps over the shore. */
    int32_t turn = turn_between(ship->heading, plan->course);
    int32_t sweep = turn < 0 ? -QUARTER_TURN * 2 / 3 : QUARTER_TURN * 2 / 3;
    if (magnitude(turn) > QUARTER_TURN &&
        peril_of(ship, ship->heading + sweep, INT32_MAX) >
            peril_of(ship, ship->heading - sweep, INT32_MAX) + 3 * COST_OF_LAND)
        plan->course = ship->heading - (ahead > SOUNDINGS * COST_NEAR ? sweep : 0);
    /* A ship turns tightest at half speed. */
    if (ahead >= COST_OF_LAND)
        plan->order = (uint8_t)least(plan->order, ORDER_HALF);
}
