/* The instruments are in groups, which take turns with the radar to be read. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum { DEGREES = 360, MOST_SHOWN = 999, BLANK = -1, UNKNOWN = -2, DECIMAL = 10 };

enum { GROUP_SIZE = 10 };
_Static_assert((int32_t)READOUTS_COUNT <= GROUP_SIZE && GAUGES_COUNT + 1 <= GROUP_SIZE &&
                   (int32_t)COMPARTMENT_COUNT <= GROUP_SIZE,
               "every group fits");
enum { TELEGRAPH = GAUGES_COUNT }; /* after the gauges, in their group */

struct group {
    void (*read)(const struct view *view, int16_t *values);
    void (*paint)(uint32_t index, int32_t value, int32_t before);
    uint32_t count;
};

static struct readings {
    bool is_drawn;
    int16_t values[GROUP_SIZE];
    int16_t shown[GROUP_SIZE];
} readings[BAR_INTERVAL - 1];

static void read_numbers(const struct view *view, int16_t *values)
{
    const struct ship *ship = view->watched;
    int32_t full_speed = order_rules[ORDER_FULL].speed;
    values[READOUT_KIND_SPEED] =
        (int16_t)((headway_of(view->battle, ship) * FULL_SPEED_KNOTS + full_speed / 2) /
                  full_speed);
    values[READOUT_KIND_HEADING] = (int16_t)(ship->heading * DEGREES / FULL_TURN);
    values[READOUT_KIND_HULL] = (int16_t)hull_share(ship, PERCENT);
    values[READOUT_KIND_SHELLS] = (int16_t)least(ship->shells, MOST_SHOWN);
    values[READOUT_KIND_TORPEDOES] = ship->torpedoes;
    values[READOUT_KIND_RANGE] = values[READOUT_KIND_LOCK] = values[READOUT_KIND_TARGET_HULL] =
        BLANK;
    if (ship->target == NOBODY)
        return;
    const struct ship *target = &view->battle->ships[ship->target];
    values[READOUT_KIND_RANGE] =
        (int16_t)clamp(distance_between(ship->place, target->place), 0, MOST_SHOWN);
    values[READOUT_KIND_LOCK] = (int16_t)(ship->lock * PERCENT / LOCK_FULL);
    values[READOUT_KIND_TARGET_HULL] = (int16_t)hull_share(target, PERCENT);
}

/* Takes a number's last digit, and leaves the rest, with no leading zeros. */
static int32_t take_digit(int32_t *value)
{
    int32_t whole = *value;
    if (whole < 0)
        return whole;
    *value = whole < DECIMAL ? BLANK : whole / DECIMAL;
    return whole % DECIMAL;
}

static void paint_number(uint32_t index, int32_t value, int32_t before)
{
    const struct readout *readout = &readouts[index];
    for (int32_t x = readout->x + (READOUT_DIGITS - 1) * DIGIT_WIDTH; x >= readout->x;
         x -= DIGIT_WIDTH) {
        int32_t digit = take_digit(&value);
        if (digit == take_digit(&before))
            continue;
        video_fill(rect_at(x, readout->y, DIGIT_WIDTH - 1, DIGIT_HEIGHT), COLOUR_WELL);
        if (digit != BLANK)
            sprite_fill(PAK_ART_DIGIT, ART_DIGIT_ZERO + digit, x, readout->y, readout->colour);
    }
}

/* Full only when the weapon is ready. */
static int16_t loading(uint32_t gauge, bool can_fire, int32_t left, int32_t whole)
{
    int32_t width = gauges[gauge].width;
    return (int16_t)(can_fire ? clamp(width - (left * width + whole - 1) / whole, 0, width) : 0);
}

static void read_gauges(const struct view *view, int16_t *values)
{
    const struct ship *ship = view->watched;
    const struct vessel_rule *rule = rule_of(ship);
    for (uint32_t turret = 0; turret < TURRET_COUNT; turret++)
        values[GAUGE_KIND_FORE_RELOAD + turret] =
            loading(GAUGE_KIND_FORE_RELOAD + turret,
                    turret < rule->turrets && ship->shells &&
                        !is_wrecked(ship, turret_rules[turret].compartment),
                    ship->turret_reload[turret], rule->gun_reload);
    values[GAUGE_KIND_TUBE_RELOAD] =
        loading(GAUGE_KIND_TUBE_RELOAD, ship->torpedoes && !is_wrecked(ship, COMPARTMENT_TUBES),
                ship->tube_reload, rule->torpedo_reload);
    values[TELEGRAPH] = ship->order;
}

static void paint_telegraph(int32_t order)
{
    for (int32_t lamp = 0; lamp < ORDER_COUNT; lamp++)
        sprite_fill(PAK_ART_DIGIT, ART_DIGIT_LAMP + lamp,
                    TELEGRAPH_LEFT + 1 + lamp * TELEGRAPH_PITCH, TELEGRAPH_TOP,
                    lamp == order ? COLOUR_AMBER : COLOUR_FRAME);
}

static void paint_gauge(uint32_t index, int32_t value, int32_t before)
{
    if (index == TELEGRAPH) {
        paint_telegraph(value);
    } else {
        const struct gauge *gauge = &gauges[index];
        if (value < before)
            video_fill(rect_at(gauge->x + value, gauge->y, before - value, gauge->height),
                       COLOUR_WELL);
        video_fill(rect_at(gauge->x, gauge->y, value, gauge->height),
                   value == gauge->width ? gauge->full_colour : gauge->colour);
    }
}

/* The first colour is for no damage at all, and the last for a wreck. A vessel that has no
 * compartments shows its hull's damage in them all. */
static void read_damage(const struct view *view, int16_t *values)
{
    const struct ship *ship = view->watched;
    int32_t whole = rule_of(ship)->compartment_percent
                        ? 0
                        : DAMAGE_COLOURS_COUNT - hull_share(ship, DAMAGE_COLOURS_COUNT - 1) - 1;
    for (uint32_t compartment = 0; compartment < COMPARTMENT_COUNT; compartment++)
        values[compartment] =
            (int16_t)(ship->damage[compartment]
                          ? 1 + share_lost(ship, compartment, DAMAGE_COLOURS_COUNT - 2)
                          : whole);
}

static void paint_damage(uint32_t index, int32_t value, int32_t before)
{
    (void)before;
    sprite_fill(PAK_ART_DIAGRAM, (int32_t)index, DIAGRAM_LEFT, DIAGRAM_TOP, damage_colours[value]);
}

static const struct group groups[BAR_INTERVAL - 1] = {
    {read_numbers, paint_number, READOUTS_COUNT},
    {read_gauges, paint_gauge, TELEGRAPH + 1},
    {read_damage, paint_damage, COMPARTMENT_COUNT},
};

void stats_bar_update(const struct view *view, bool afresh)
{
    for (uint32_t i = 0; i < BAR_INTERVAL - 1; i++) {
        if (afresh || view->battle->frame % BAR_INTERVAL == i + 1) {
            groups[i].read(view, readings[i].values);
            readings[i].is_drawn = false;
        }
    }
}

static void paint_changes(const struct group *group, struct readings *read, bool afresh)
{
    for (uint32_t i = 0; i < group->count; i++) {
        int32_t before = afresh ? UNKNOWN : read->shown[i];
        if (read->values[i] != before)
            group->paint(i, read->values[i], before);
        read->shown[i] = read->values[i];
    }
    read->is_drawn = true;
}

void stats_bar_draw(bool afresh)
{
    for (uint32_t i = 0; i < BAR_INTERVAL - 1; i++)
        if (afresh || !readings[i].is_drawn)
            paint_changes(&groups[i], &readings[i], afresh);
}
