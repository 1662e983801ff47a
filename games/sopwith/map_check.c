/* What a map must be. Each check may rely on those before it. */
#include "simulation.h"

#include "dosbake/text.h"

enum {
    FAULT_SIZE = 81,
    HIGHEST_AIRFIELD = 130,
    HIGHEST_PASS = 160, /* that a plane can fly over, under the birds */
    CLIMB_OUT = 240,    /* from the parking place: the ground may rise by 1 in 2 over this */
    SHORTEST_CABLE = 3 * HALF_SIZE,
};

static char text[FAULT_SIZE];
#define FAULT(...) (text_compose(text, sizeof text, __VA_ARGS__), text)

struct range {
    const char *name;
    int32_t value;
    int32_t low;
    int32_t high;
};

/* `owner` and `number` say whose fields these are, if they are not the map's. */
static const char *range_fault(const char *owner, int32_t number, const struct range *range)
{
    while (range->name && range->value >= range->low && range->value <= range->high)
        range++;
    if (!range->name)
        return NULL;
    if (!owner)
        return FAULT("%s is %d, and must be from %d to %d", range->name, range->value, range->low,
                     range->high);
    return FAULT("%s %d: %s is %d, and must be from %d to %d", owner, number + 1, range->name,
                 range->value, range->low, range->high);
}
#define RANGE_FAULT(owner, number, ...)                                                            \
    range_fault(owner, number, (const struct range[]){__VA_ARGS__, {0}})

static bool is_text(const char *field, size_t size)
{
    while (--size && ((*field >= ' ' && *field <= '~') || *field == '\n'))
        field++;
    return !*field;
}

static const char *heading_fault(const struct map *map)
{
    if (!map->name[0])
        return "the map has no name";
    if (!is_text(map->name, sizeof map->name) || !is_text(map->briefing, sizeof map->briefing))
        return "the name and the briefing must be plain ASCII text";
    return RANGE_FAULT(NULL, 0, {"look", map->look, 0, LOOK_COUNT - 1},
                       {"flak", map->flak, 0, TOP_FLAK}, {"wind", map->wind, -TOP_WIND, TOP_WIND},
                       {"goal", map->goal, 0, GOAL_COUNT - 1}, {"level", map->level, 1, TOP_LEVEL},
                       {"missiles", map->missiles, 0, 1}, {"training", map->training, 0, 1},
                       {"par", map->par, 1, LONGEST_MISSION},
                       {"time_limit", map->time_limit, 0, LONGEST_MISSION});
}

static const char *ground_fault(const struct map *map)
{
    const char *fault = map->corners[1].x ? NULL : "the ground needs at least two corners";
    for (int32_t i = 0; i < CORNER_LIMIT && !fault; i++) {
        const struct corner *corner = &map->corners[i];
        if (i && corner->x && (corner->x <= corner[-1].x || (i > 1 && !corner[-1].x)))
            return FAULT("corner %d, at %d, is not east of the one before it", i + 1, corner->x);
        fault = RANGE_FAULT("corner", i, {"x", corner->x, 0, WORLD_WIDTH - 1},
                            {"height", corner->height, LOWEST_GROUND, WORLD_HEIGHT - 1});
    }
    for (int32_t i = 0; i < WATER_LIMIT && !fault; i++)
        if (map->waters[i].to || map->waters[i].from)
            fault =
                RANGE_FAULT("water", i, {"from", map->waters[i].from, 0, WORLD_WIDTH - 2},
                            {"to", map->waters[i].to, map->waters[i].from + 1, WORLD_WIDTH - 1});
    return fault;
}

/* Before it is roughened or levelled. */
static int32_t height_at(const struct map *map, int32_t x)
{
    for (const struct corner *to = map->corners + 1; to < map->corners + CORNER_LIMIT; to++)
        if (to->x && x >= to[-1].x && x <= to->x)
            return to[-1].height +
                   (to->height - to[-1].height) * (x - to[-1].x) / (to->x - to[-1].x);
    return WORLD_HEIGHT - 1;
}

struct span {
    int32_t from;
    int32_t to;
};

static bool overlap(struct span first, struct span second)
{
    return first.from <= second.to && second.from <= first.to;
}

static struct span runway_of(const struct airfield *field)
{
    if (field->facing == FACING_EAST)
        return (struct span){field->x - RUNWAY_BEHIND, field->x + RUNWAY_AHEAD};
    return (struct span){field->x - RUNWAY_AHEAD, field->x + RUNWAY_BEHIND};
}

/* The first of the first `count` airfields whose runway is in the span, from 1; or 0. */
static int32_t runway_in(const struct map *map, struct span span, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (map->airfields[i].x && overlap(span, runway_of(&map->airfields[i])))
            return i + 1;
    return 0;
}

static const struct water *water_in(const struct map *map, struct span span)
{
    for (const struct water *water = map->waters; water < map->waters + WATER_LIMIT; water++)
        if (water->to && overlap(span, (struct span){water->from, water->to}))
            return water;
    return NULL;
}

static const char *airfield_fault(const struct map *map, int32_t i)
{
    const struct airfield *field = &map->airfields[i];
    int32_t height = height_at(map, field->x);
    const char *fault = RANGE_FAULT(
        "airfield", i, {"x", field->x, EDGE_MARGIN, WORLD_WIDTH - EDGE_MARGIN},
        {"the ground's height", height, LOWEST_GROUND, HIGHEST_AIRFIELD},
        {"facing", field->facing, 0, FACING_COUNT - 1},
        {"guards_to", field->guards_to, 0, WORLD_WIDTH},
        {"guards_from", field->guards_from, 0, field->guards_to},
        {"pilot", field->pilot, 0, SKILL_COUNT - 1}, {"duty", field->duty, 0, DUTY_COUNT - 1},
        {"planes", field->planes, 1, MOST_PLANES});
    if (fault)
        return fault;
    if (i && !field[-1].x)
        return FAULT("airfield %d has no x", i);
    if (runway_in(map, runway_of(field), i) || water_in(map, runway_of(field)))
        return FAULT("airfield %d: its runway meets water, or another runway", i + 1);
    for (int32_t run = RUNWAY_AHEAD; run <= CLIMB_OUT; run++) {
        int32_t x = field->facing == FACING_EAST ? field->x + run : field->x - run;
        if (height_at(map, x) > height + (run - RUNWAY_AHEAD) / 2 + HALF_SIZE)
            return FAULT("airfield %d: a plane can't climb over the ground at %d", i + 1, x);
    }
    return NULL;
}

static struct span span_of(const struct site *site)
{
    int32_t end = site->to ? site->to : site->x;
    return (struct span){least(site->x, end) - HALF_SIZE, most(site->x, end) + HALF_SIZE};
}

/* Why the site is wrong for that kind of building; or NULL. */
static const char *misfit(const struct map *map, const struct site *site)
{
    struct span span = span_of(site);
    const struct water *water = water_in(map, span);
    bool is_ship = site->kind == BUILDING_KIND_SHIP;
    bool is_balloon = site->kind == BUILDING_KIND_BALLOON;
    if (site->to && !is_ship && site->kind != BUILDING_KIND_TANK &&
        site->kind != BUILDING_KIND_LORRY)
        return "only a tank, a ship or a lorry can go `to` a place";
    if (site->to == site->x || (site->escapes && !site->to))
        return "it needs another place to go `to`";
    if (site->ours && (site->target || site->escapes))
        return "one of ours can't be a target, or escape";
    if (site->height && !is_balloon)
        return "only a balloon has a height";
    if (runway_in(map, span, SEAT_COUNT))
        return "it is on a runway, or would cross one";
    if (is_ship && !(water && water->from <= span.from && water->to >= span.to))
        return "a ship must stay in one stretch of water";
    if (water && !is_ship && !is_balloon)
        return "it is in the water, or would cross it";
    for (const struct site *other = map->buildings; other < site; other++)
        if (other->x && magnitude(other->x - site->x) < 2 * HALF_SIZE)
            return "it overlaps another building";
    return NULL;
}

static const char *building_fault(const struct map *map, int32_t i)
{
    const struct site *site = &map->buildings[i];
    bool is_balloon = site->kind == BUILDING_KIND_BALLOON;
    const char *fault =
        RANGE_FAULT("building", i, {"x", site->x, EDGE_MARGIN, WORLD_WIDTH - EDGE_MARGIN},
                    {"kind", site->kind, 0, BUILDING_KIND_COUNT - 1}, {"ours", site->ours, 0, 1},
                    {"target", site->target, 0, 1}, {"escapes", site->escapes, 0, 1},
                    {"to", site->to, site->to ? EDGE_MARGIN : 0, WORLD_WIDTH - EDGE_MARGIN},
                    {"pace", site->pace, 1, TOP_PACE},
                    {"the ground's height", height_at(map, site->x), LOWEST_GROUND,
                     is_balloon ? HIGHEST_BALLOON - SHORTEST_CABLE : HIGHEST_PASS - 2 * HALF_SIZE},
                    {"height", site->height,
                     is_balloon ? height_at(map, site->x) + SHORTEST_CABLE : 0, HIGHEST_BALLOON});
    if (fault)
        return fault;
    fault = misfit(map, site);
    return fault ? FAULT("building %d, at %d: %s", i + 1, site->x, fault) : NULL;
}

static const char *ox_fault(const struct map *map, int32_t i)
{
    int32_t x = map->oxen[i];
    struct span span = {x - HALF_SIZE, x + HALF_SIZE};
    if (runway_in(map, span, SEAT_COUNT) || water_in(map, span))
        return FAULT("ox %d, at %d, is on a runway or in the water", i + 1, x);
    return RANGE_FAULT("ox", i, {"x", x, EDGE_MARGIN, WORLD_WIDTH - EDGE_MARGIN});
}

static const char *places_fault(const struct map *map)
{
    const char *fault = map->airfields[0].x ? NULL : "the player has no airfield";
    for (int32_t i = 0; i < SEAT_COUNT && !fault; i++)
        fault = map->airfields[i].x ? airfield_fault(map, i) : NULL;
    for (int32_t i = 0; i < BUILDING_LIMIT && !fault; i++)
        fault = map->buildings[i].x ? building_fault(map, i) : NULL;
    for (int32_t i = 0; i < OX_LIMIT && !fault; i++)
        fault = map->oxen[i] ? ox_fault(map, i) : NULL;
    return fault;
}

static const char *way_fault(const struct map *map, int32_t x)
{
    struct span way = {least(x, map->airfields[0].x), most(x, map->airfields[0].x)};
    for (const struct corner *corner = map->corners; corner < map->corners + CORNER_LIMIT; corner++)
        if (corner->height > HIGHEST_PASS && overlap(way, (struct span){corner->x, corner->x}))
            return FAULT("the peak at %d is over %d, and bars the way to %d", corner->x,
                         HIGHEST_PASS, x);
    return NULL;
}

static const char *goal_fault(const struct map *map)
{
    const char *fault = NULL;
    int32_t ours = 0;
    int32_t theirs = 0;
    int32_t foes = 0;
    for (const struct site *site = map->buildings; site < map->buildings + BUILDING_LIMIT; site++) {
        ours += site->x && site->ours;
        theirs += site->x && !site->ours;
        if (site->x && !fault)
            fault = way_fault(map, site->x);
    }
    for (int32_t i = 1; i < SEAT_COUNT && map->airfields[i].x && !fault; i++) {
        const struct airfield *field = &map->airfields[i];
        if (field->pilot == SKILL_NOBODY || field->duty == DUTY_ESCORT)
            continue;
        if (field->duty == DUTY_RAID && !ours)
            return FAULT("airfield %d: its raider has no building of ours to bomb", i + 1);
        foes++;
        fault = way_fault(map, field->x);
    }
    if (fault)
        return fault;
    if (!theirs)
        return "the enemy has no building";
    if (map->goal != GOAL_RAZE && !foes)
        return "the goal is to down planes, and the enemy has no pilot";
    return RANGE_FAULT(NULL, 0, {"keep", map->keep, 0, ours});
}

const char *map_fault(const struct map *map)
{
    const char *fault = heading_fault(map);
    fault = fault ? fault : ground_fault(map);
    fault = fault ? fault : places_fault(map);
    return fault ? fault : goal_fault(map);
}
