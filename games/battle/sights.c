#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    ARROW_INSET = 12,
    ARROW_BRACKET = 8, /* from the centre, with a full lock */
    BADGE_INSET = 10,  /* of a mark from its arrow */
    HULL_WIDTH = 18,
    LOWEST_GAUGE = 14,
    BUOY_COUNT = 8,
    FRAMES_A_BLINK = 12,
    NO_BADGE = -1,
};

/* Which of eight ways, clockwise from north. */
static int32_t way_of(int32_t x, int32_t y)
{
    if (5 * magnitude(x) < 2 * magnitude(y))
        return y < 0 ? 0 : 4;
    int32_t easterly = 5 * magnitude(y) < 2 * magnitude(x) ? 2 : y < 0 ? 1 : 3;
    return x < 0 ? ART_MARK_ARROW_COUNT - easterly : easterly;
}

/* On the screen's edge, on the line from its centre to `spot`. Returns where. */
static struct place draw_arrow(struct place spot, uint32_t team, int32_t badge)
{
    enum { ACROSS = VIEW_CENTRE_X - ARROW_INSET, DOWN = VIEW_HALF_HEIGHT - ARROW_INSET };
    _Static_assert(ART_MARK_ARROW_4 == ART_MARK_ARROW + 3 * ART_MARK_ARROW_COUNT, "in a row");
    int32_t x = spot.x - VIEW_CENTRE_X;
    int32_t y = spot.y - VIEW_CENTRE_Y;
    bool at_side = magnitude(x) * DOWN > magnitude(y) * ACROSS;
    int32_t reach = at_side ? ACROSS : DOWN;
    int32_t distance = magnitude(at_side ? x : y);
    struct place edge =
        place_at(VIEW_CENTRE_X + x * reach / distance, VIEW_CENTRE_Y + y * reach / distance);
    sprite_draw(PAK_ART_MARK, ART_MARK_ARROW + (int32_t)team * ART_MARK_ARROW_COUNT + way_of(x, y),
                edge.x, edge.y);
    int32_t inset = (at_side ? x : y) < 0 ? BADGE_INSET : -BADGE_INSET;
    if (badge != NO_BADGE)
        sprite_draw(PAK_ART_MARK, badge, edge.x + (at_side ? inset : 0),
                    edge.y + 2 + (at_side ? 0 : inset));
    return edge;
}

/* They close in as the lock builds. */
static void draw_brackets(int32_t lock, struct place spot, int32_t least_reach)
{
    int32_t reach = least_reach + least_reach / 2 * (LOCK_FULL - lock) / LOCK_FULL;
    int32_t first = lock >= GOOD_LOCK ? ART_MARK_BRACKET_LOCKED : ART_MARK_BRACKET;
    for (int32_t corner = 0; corner < ART_MARK_BRACKET_COUNT; corner++)
        sprite_draw(PAK_ART_MARK, first + corner, spot.x + (corner & 1 ? reach : -reach),
                    spot.y + (corner & 2 ? reach : -reach));
}

static int32_t badge_of(const struct view *view, const struct ship *ship)
{
    if (ship == view->own)
        return ART_MARK_OWN;
    if (ship->kind == KIND_FLAGSHIP)
        return ART_MARK_FLAGSHIP;
    if (!ship->is_objective)
        return NO_BADGE;
    return ship->team == view->own->team ? ART_MARK_WARD : ART_MARK_PREY;
}

/* Its hull, in its team's colour, and any badge above that. */
static void draw_gauge(const struct ship *ship, struct place spot, int32_t badge)
{
    int32_t height = magnitude(ship->forward.y) * rule_of(ship)->half_length / SINE_UNIT + 6;
    int32_t top = spot.y - most(height, LOWEST_GAUGE);
    video_fill(rect_at(spot.x - HULL_WIDTH / 2 - 1, top - 1, HULL_WIDTH + 2, 4), COLOUR_INK);
    video_fill(rect_at(spot.x - HULL_WIDTH / 2, top, hull_share(ship, HULL_WIDTH), 2),
               team_colour(ship->team));
    if (badge != NO_BADGE)
        sprite_draw(PAK_ART_MARK, badge, spot.x, top - 3);
}

/* A battery that is out of sight can wait, unless it is the goal or the target. */
static void mark_ship(const struct view *view, const struct ship *ship)
{
    struct place spot = on_screen(view, ship->place);
    bool is_target = number_of(view->battle, ship) == view->watched->target;
    int32_t badge = badge_of(view, ship);
    int32_t reach = rule_of(ship)->half_length + 3;
    if (is_in_sight(spot, 0)) {
        draw_gauge(ship, spot, badge);
    } else if (is_target || ship->is_objective || ship->kind != KIND_BATTERY) {
        spot = draw_arrow(spot, ship->team, badge);
        reach = ARROW_BRACKET;
    }
    if (is_target)
        draw_brackets(view->watched->lock, spot, reach);
}

/* In a storm, the waypoints are the eye's. */
bool has_haven(const struct battle *battle)
{
    return battle->mission.waypoint_count && weather_of(battle) != WEATHER_STORM;
}

/* A ring of buoys, round which a light runs. */
static void mark_haven(const struct view *view)
{
    const struct battle *battle = view->battle;
    struct place spot = on_screen(view, battle->mission.haven);
    uint8_t goal = scenario_of(battle)->goal;
    if (!is_in_sight(spot, 0) && (goal == GOAL_ESCORT || battle->mission.is_homeward))
        draw_arrow(spot, TEAM_GREEN, ART_MARK_BUOY + 1);
    if (!is_in_sight(spot, HAVEN_RADIUS))
        return;
    for (int32_t buoy = 0; buoy < BUOY_COUNT; buoy++) {
        struct place at =
            step_along(spot, direction_of(buoy * (FULL_TURN / BUOY_COUNT)), HAVEN_RADIUS);
        bool is_lit = (battle->frame / FRAMES_A_BLINK + buoy) % 4 == 0;
        if (is_in_sight(at, 0))
            sprite_draw(PAK_ART_MARK, ART_MARK_BUOY + is_lit, at.x, at.y);
    }
}

static void draw_pointer(const struct view *view)
{
    const struct ship *own = view->own;
    int32_t frame = ART_SMALL_CURSOR;
    if (!is_in_gun_range(own, pointed_place(own)))
        frame = ART_SMALL_CURSOR_TOO_FAR;
    else if (ship_pointed_at(view->battle, own) != NOBODY)
        frame = ART_SMALL_CURSOR_ON_SHIP;
    sprite_draw(PAK_ART_SMALL, frame, own->pointer.x, own->pointer.y);
}

void sights_draw(const struct view *view)
{
    const struct battle *battle = view->battle;
    if (has_haven(battle))
        mark_haven(view);
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship))
            mark_ship(view, ship);
    }
    if (view->has_mouse && is_afloat(view->own) && !battle->ending)
        draw_pointer(view);
}
