/* The bar over a mission: how much of its goal is met, and its clock. Each half is painted again
 * only when what it shows has changed. */
#include "presentation.h"

enum { TEXT_Y = 1, MARGIN = 3, CLOCK_LEFT = 238, URGENT_SECONDS = 30, NO_DEADLINE = INT32_MAX };

static struct goal_count {
    int32_t targets;
    int32_t planes;
    int32_t ours;
} at_start, shown;
static int32_t shown_seconds;

int32_t orders_seconds_left(const struct world *world)
{
    const struct map *map = map_of(world);
    int32_t left = map->time_limit ? map->time_limit - seconds_of(world->clock) : NO_DEADLINE;
    LIST_POOL_EACH(&world->objects, object) {
        const struct site *site = object->kind == KIND_BUILDING ? site_of(world, object) : NULL;
        if (site && site->escapes)
            left = least(left, magnitude(site->to - x_of(&object->motion)) / site->pace);
    }
    return most(left, 0);
}

static void print_count(struct pen *pen, const char *label, int32_t left, int32_t all)
{
    if (!all)
        return;
    pen->colour = COLOUR_SILVER;
    text_print(pen, label);
    pen->colour = left ? COLOUR_GOLD : COLOUR_CYAN;
    text_format(pen, " %d/%d  ", all - left, all);
}

static void paint_goal(const struct map *map)
{
    struct pen pen = text_pen(MARGIN, TEXT_Y, ALIGN_LEFT, COLOUR_SILVER);
    fill(0, 0, CLOCK_LEFT, ORDERS_HEIGHT, COLOUR_BLACK);
    print_count(&pen, "Targets", shown.targets, at_start.targets);
    print_count(&pen, "Planes", shown.planes, at_start.planes);
    if (!map->keep)
        return;
    pen.colour = COLOUR_SILVER;
    text_print(&pen, "Base ");
    pen.colour = shown.ours > map->keep ? COLOUR_CYAN : COLOUR_RED;
    text_format(&pen, "%d/%d", shown.ours, at_start.ours);
}

static void paint_clock(const struct world *world)
{
    int32_t left = orders_seconds_left(world);
    int32_t seconds = left == NO_DEADLINE ? seconds_of(world->clock) : left;
    if (world->clock && seconds == shown_seconds)
        return;
    struct pen pen = text_pen(SCREEN_WIDTH - MARGIN, TEXT_Y, ALIGN_RIGHT,
                              left <= URGENT_SECONDS ? COLOUR_RED : COLOUR_SILVER);
    fill(CLOCK_LEFT, 0, SCREEN_WIDTH - CLOCK_LEFT, ORDERS_HEIGHT, COLOUR_BLACK);
    text_format(&pen, "%s%s", time_text(seconds), left == NO_DEADLINE ? "" : " left");
    shown_seconds = seconds;
}

void orders_update(const struct world *world)
{
    struct goal_count now = {world->targets, planes_to_down(world), world->standing[TEAM_CYAN]};
    if (!world->clock)
        at_start = now;
    if (!world->clock || __builtin_memcmp(&now, &shown, sizeof now) != 0) {
        shown = now;
        paint_goal(map_of(world));
    }
    if (world->phase == PHASE_PLAYING || !world->phase_moves)
        paint_clock(world);
}
