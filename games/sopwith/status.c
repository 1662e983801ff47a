/* Each part of the strip is painted again only when what it shows has changed. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    TEXT_LEFT = 2,
    TEXT_TOP = STRIP_TOP + 2,
    TARGET_INDENT = 10,
    GAUGE_TOP = STRIP_TOP + 3,
    ICON_HALF = 4,
    BAR_INDENT = 10,
    BAR_WIDTH = 2,
    LOW_LEVEL = 3, /* of a bar, which then turns magenta */
    UNKNOWN = INT32_MIN,
};

/* In the order of their icons. */
enum gauge { PLANES, THROTTLE, FUEL, BOMBS, BULLETS, MISSILES, FLARES, GAUGE_COUNT };
_Static_assert((int32_t)GAUGE_COUNT == ART_THINGS_GAUGE_COUNT, "each has an icon");

static uint16_t things;
static int32_t shown_gauges[GAUGE_COUNT];
static int32_t shown_rows[TEAM_COUNT];

static bool has_changed(int32_t *shown, int32_t value)
{
    bool changed = *shown != value;
    *shown = value;
    return changed;
}

void status_paint(const struct world *world)
{
    things = things_of(world);
    fill(0, STRIP_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - STRIP_TOP, COLOUR_BLACK);
    fill(0, STRIP_TOP, SCREEN_WIDTH, 1, COLOUR_WHITE);
    for (int32_t gauge = 0; gauge < GAUGE_COUNT; gauge++)
        shown_gauges[gauge] = UNKNOWN;
    shown_rows[0] = shown_rows[1] = UNKNOWN;
}

static int32_t gauge_x(enum gauge gauge)
{
    return GAUGES_LEFT + (int32_t)gauge * GAUGE_PITCH;
}

/* The bar is empty only when nothing is left. */
static void show_bar(enum gauge gauge, int32_t amount, int32_t full)
{
    int32_t level = (amount * GAUGE_HEIGHT + full - 1) / full;
    int32_t x = gauge_x(gauge);
    if (shown_gauges[gauge] == UNKNOWN)
        sprite_draw(things, ART_THINGS_GAUGE + (int32_t)gauge, x + ICON_HALF,
                    GAUGE_TOP + GAUGE_HEIGHT / 2);
    if (!has_changed(&shown_gauges[gauge], level))
        return;
    fill(x + BAR_INDENT, GAUGE_TOP, BAR_WIDTH, GAUGE_HEIGHT, COLOUR_BLACK);
    fill(x + BAR_INDENT, GAUGE_TOP + GAUGE_HEIGHT - level, BAR_WIDTH, level,
         level > LOW_LEVEL ? COLOUR_WHITE : COLOUR_MAGENTA);
}

/* Five of a thing are five blocks, which can be counted. */
static void show_blocks(enum gauge gauge, int32_t count, int32_t full)
{
    int32_t pitch = (GAUGE_HEIGHT + 1) / full;
    bool changed = shown_gauges[gauge] != (count * GAUGE_HEIGHT + full - 1) / full;
    show_bar(gauge, count, full);
    for (int32_t i = 1; changed && pitch > 1 && i <= count; i++)
        fill(gauge_x(gauge) + BAR_INDENT, GAUGE_TOP + GAUGE_HEIGHT - i * pitch, BAR_WIDTH, 1,
             COLOUR_BLACK);
}

static void show_gauges(const struct world *world, const struct pilot *pilot)
{
    show_blocks(PLANES, pilot->planes, planes_issued(world, pilot));
    show_bar(THROTTLE, pilot->flight.throttle, FULL_THROTTLE);
    show_bar(FUEL, pilot->fuel, FULL_FUEL);
    show_blocks(BOMBS, pilot->bombs, FULL_RACK);
    show_bar(BULLETS, pilot->bullets, FULL_BULLETS);
    if (world->setup.missiles) {
        show_blocks(MISSILES, pilot->missiles, FULL_RACK);
        show_blocks(FLARES, pilot->flares, FULL_RACK);
    }
}

static void show_number(int32_t row, int32_t indent, int32_t number, uint8_t colour)
{
    if (!has_changed(&shown_rows[row], number))
        return;
    struct pen pen = text_pen(TEXT_LEFT + indent, TEXT_TOP + row * STRIP_ROW, ALIGN_LEFT, colour);
    fill(0, pen.y, GAUGES_LEFT, STRIP_ROW, COLOUR_BLACK);
    text_format(&pen, "%d", number);
    if (indent)
        sprite_draw(things, ART_THINGS_TARGET, TEXT_LEFT + ICON_HALF, pen.y + ICON_HALF);
}

void status_update(const struct world *world, const struct pilot *pilot)
{
    show_gauges(world, pilot);
    show_number(0, 0, team_score(world, TEAM_CYAN), COLOUR_CYAN);
    if (is_versus(world))
        show_number(1, 0, team_score(world, TEAM_MAGENTA), COLOUR_MAGENTA);
    else if (!is_mission(world)) /* whose orders count its targets */
        show_number(1, TARGET_INDENT, world->targets, COLOUR_MAGENTA);
}
