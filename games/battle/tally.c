/* The top row of the stats bar: how the match stands. On the left are the goal and a clock. On the
 * right is every ship's hull or, in a scenario, the player's. */
#include "presentation.h"

#include "dosbake/text.h"

enum { TURN = 2, CLOCK_WIDTH = 24 };
enum { ROSTER_GAUGE = 22, NUMBER_WIDTH = 6, HULL_GAUGE = 98, LABEL_WIDTH = 22, HULL_HEIGHT = 3 };

struct standing {
    int16_t done; /* in a scenario; on the open sea, whether the storm has begun */
    int16_t left; /* objectives that are afloat or yet to come */
    int16_t seconds;
    int16_t target;
    int16_t hulls[SHIP_LIMIT];
};
static struct standing now;
static struct standing shown;

static void read_scenario(const struct view *view)
{
    const struct battle *battle = view->battle;
    now.done = battle->mission.done;
    now.left = 0;
    EACH_SHIP(battle, ship) {
        if (ship->is_objective && (is_afloat(ship) || ship->condition == CONDITION_ABSENT))
            now.left++;
    }
    now.seconds = (int16_t)((battle->frame - battle->ending) / SECOND);
    now.hulls[0] = (int16_t)hull_share(view->own, HULL_GAUGE);
}

static void read_open_sea(const struct view *view)
{
    const struct battle *battle = view->battle;
    now.done = (int16_t)(battle->frame >= STORM_START);
    int32_t due = STORM_START + (now.done ? STORM_CLOSING : 0);
    now.seconds = (int16_t)(most(due - battle->frame + SECOND - 1, 0) / SECOND);
    now.target = view->watched->target;
    EACH_SHIP(battle, ship)
        now.hulls[number_of(battle, ship)] = (int16_t)hull_share(ship, ROSTER_GAUGE);
}

void tally_update(const struct view *view, bool afresh)
{
    if (!afresh && view->battle->frame % BAR_INTERVAL != TURN)
        return;
    if (afresh)
        pool_zero(&now, sizeof now);
    if (view->battle->mission.is_on)
        read_scenario(view);
    else
        read_open_sea(view);
}

static struct pen cleared(int32_t x, int32_t width, uint8_t colour)
{
    video_fill(rect_at(x, TALLY_TOP, width, SMALL_HEIGHT), COLOUR_WELL);
    return pen_styled(PAK_ART_SMALL_FONT, x, TALLY_TOP, ALIGN_LEFT, colour);
}

static void draw_goal(const struct battle *battle)
{
    const struct mission *mission = &battle->mission;
    struct pen pen = cleared(TALLY_LEFT, TALLY_WIDTH - CLOCK_WIDTH, COLOUR_AMBER);
    if (!mission->is_on) {
        text_print(&pen, now.done ? "CALM WATER ENDS IN" : "STORM DUE IN");
        return;
    }
    uint8_t goal = scenario_of(battle)->goal;
    if (mission->is_homeward) {
        text_print(&pen, "MAKE FOR THE HAVEN");
        return;
    }
    text_format(&pen, "%s %d OF %d", goal == GOAL_ESCORT ? "SAFE" : "SUNK", now.done,
                now.done > mission->needed ? mission->total : mission->needed);
    pen.colour = COLOUR_PALE;
    if (goal == GOAL_ESCORT || goal == GOAL_RAID)
        text_format(&pen, "   AT SEA %d", now.left);
}

/* It is green while there is a star for speed to be had. */
static void draw_clock(const struct battle *battle)
{
    bool is_quick = battle->mission.is_on && now.seconds < scenario_of(battle)->par_seconds;
    struct pen pen = cleared(TALLY_LEFT + TALLY_WIDTH - CLOCK_WIDTH, CLOCK_WIDTH,
                             is_quick ? COLOUR_GREEN : COLOUR_PALE);
    if (now.seconds < 10 * MINUTE)
        pen.x += SMALL_HEIGHT;
    text_format(&pen, "%d:%02d", now.seconds / MINUTE, now.seconds % MINUTE);
}

static void draw_gauge(int32_t x, int32_t width, int32_t value, uint8_t colour)
{
    video_fill(rect_at(x, TALLY_TOP + 1, value, HULL_HEIGHT), colour);
    video_fill(rect_at(x + value, TALLY_TOP + 1, width - value, HULL_HEIGHT), COLOUR_PANEL);
}

/* A line marks the hull that earns a star. */
static void draw_own_hull(const struct battle *battle, bool afresh)
{
    enum { LEFT = ROSTER_LEFT + LABEL_WIDTH };
    int32_t par = scenario_of(battle)->par_hull * HULL_GAUGE / PERCENT;
    if (afresh) {
        struct pen pen = cleared(ROSTER_LEFT + 1, LABEL_WIDTH, COLOUR_PALE);
        text_print(&pen, "HULL");
    }
    draw_gauge(LEFT, HULL_GAUGE, now.hulls[0],
               now.hulls[0] > HULL_GAUGE / 4 ? team_colour(TEAM_BLUE) : COLOUR_RED);
    video_fill(rect_at(LEFT + par, TALLY_TOP, 1, SMALL_HEIGHT), COLOUR_AMBER);
}

/* Its number is lit from behind if it is the target. */
static void draw_roster(int32_t number, bool afresh)
{
    int32_t left = ROSTER_LEFT + number * ROSTER_PITCH;
    int32_t hull = now.hulls[number];
    bool is_target = now.target == number;
    if (afresh || hull != shown.hulls[number])
        draw_gauge(left + NUMBER_WIDTH, ROSTER_GAUGE, hull, team_colour((uint32_t)number));
    if (!afresh && is_target == (shown.target == number) && !hull == !shown.hulls[number])
        return;
    video_fill(rect_at(left, TALLY_TOP - 1, SMALL_HEIGHT, SMALL_HEIGHT + 2),
               is_target ? COLOUR_WHITE : COLOUR_WELL);
    struct pen pen = pen_styled(PAK_ART_SMALL_FONT, left + 1, TALLY_TOP, ALIGN_LEFT,
                                is_target ? COLOUR_INK : COLOUR_SEAT + number);
    if (hull)
        text_print(&pen, (const char[]){(char)('1' + number), 0});
}

void tally_draw(const struct battle *battle, bool afresh)
{
    if (afresh || now.done != shown.done || now.left != shown.left)
        draw_goal(battle);
    if (afresh || now.seconds != shown.seconds)
        draw_clock(battle);
    if (!battle->mission.is_on)
        for (int32_t number = 0; number < battle->ship_count; number++)
            draw_roster(number, afresh);
    else if (afresh || now.hulls[0] != shown.hulls[0])
        draw_own_hull(battle, afresh);
    shown = now;
}
