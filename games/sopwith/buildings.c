#include "simulation.h"

/* In a match between teams, each has the half of the buildings on its own side. */
static uint8_t owner(const struct world *world, const struct site *site)
{
    const struct map *map = map_of(world);
    if (!is_versus(world))
        return site->ours ? TEAM_CYAN : TEAM_MAGENTA;
    int32_t more_to_the_east = 0;
    for (const struct site *other = map->buildings; other < map->buildings + BUILDING_LIMIT;
         other++)
        more_to_the_east += other->x ? sign(other->x - site->x) : 0;
    bool cyan_is_west = map->airfields[TEAM_CYAN].x < map->airfields[TEAM_MAGENTA].x;
    return (more_to_the_east > 0) == cyan_is_west ? TEAM_CYAN : TEAM_MAGENTA;
}

static bool marks_targets(const struct map *map)
{
    for (const struct site *site = map->buildings; site < map->buildings + BUILDING_LIMIT; site++)
        if (site->x && site->target)
            return true;
    return false;
}

static bool must_be_destroyed(const struct world *world, const struct site *site)
{
    const struct map *map = map_of(world);
    return !is_mission(world) || site->escapes ||
           (map->goal != GOAL_SWEEP && (site->target || !marks_targets(map)));
}

static void add_building(struct world *world, const struct site *site)
{
    uint8_t team = owner(world, site);
    int32_t y =
        site->kind == BUILDING_KIND_BALLOON ? site->height : world->ground[site->x] + HALF_SIZE;
    struct object *building = object_add(world, KIND_BUILDING, motion_at(site->x, y), team);
    building->team = team;
    building->variant = site->kind;
    building->site = (uint8_t)(site - map_of(world)->buildings);
    building->mark = team == TEAM_MAGENTA && must_be_destroyed(world, site);
    building->frame = (uint16_t)(ART_THINGS_BUILDING +
                                 team * (ART_THINGS_BUILDING_COUNT / TEAM_COUNT) + site->kind);
    if (site->to)
        building->motion.dx =
            (int16_t)(sign(site->to - site->x) * site->pace * UNIT_SPEED / SECOND);
    world->standing[team]++;
    world->targets += building->mark;
    world->site_count++;
}

void buildings_add(struct world *world)
{
    const struct site *sites = map_of(world)->buildings;
    world->standing[TEAM_CYAN] = world->standing[TEAM_MAGENTA] = 0;
    world->targets = world->site_count = 0;
    for (const struct site *site = sites; site < sites + BUILDING_LIMIT; site++)
        if (site->x)
            add_building(world, site);
}

static void drive(struct world *world, struct object *vehicle)
{
    const struct site *site = site_of(world, vehicle);
    struct motion *motion = &vehicle->motion;
    advance(motion, 1);
    int32_t x = x_of(motion);
    motion->y = (ground_at(world, x) + HALF_SIZE) * PIXEL;
    if (motion->dx > 0 ? x < most(site->x, site->to) : x > least(site->x, site->to))
        return;
    motion->dx = (int16_t)-motion->dx;
    if (site->escapes && is_mission(world) && world->phase == PHASE_PLAYING)
        world->tally.outcome = OUTCOME_ESCAPED;
}

/* Buildings move before planes do, so this looks back over each plane's last move. */
static void catch_planes(struct world *world, const struct object *balloon)
{
    for (struct pilot *pilot = world->pilots; pilot < world->pilots + world->pilot_count; pilot++) {
        const struct flight *flight = &pilot->flight;
        int32_t east = flight->motion.x - balloon->motion.x;
        int32_t step = flight->motion.dx * (PIXEL / UNIT_SPEED) + flight->wind * PIXEL;
        if ((east < 0) != (east - step < 0) && is_foe_in_the_air(pilot, balloon->team) &&
            flight->motion.y < balloon->motion.y && world->phase == PHASE_PLAYING)
            plane_wound(world, pilot, seat_of(world, pilot));
    }
}

void building_move(struct world *world, struct object *building)
{
    uint8_t kind = building->variant;
    if (building->damage)
        building->damage--;
    if (building->motion.dx)
        drive(world, building);
    if (kind == BUILDING_KIND_BALLOON) {
        catch_planes(world, building);
    } else if (kind == BUILDING_KIND_BATTERY || kind == BUILDING_KIND_SHIP) {
        if (map_of(world)->flak && world->setup.mode != GAME_MODE_NOVICE)
            flak_battery(world, building);
    } else if (!is_mission(world) &&
               (world->level > 1 || (world->level == 1 && world->clock % 2))) {
        flak_stream(world, building);
    }
}

void building_shoot(struct world *world, struct object *building, uint8_t culprit)
{
    int32_t bullets = is_mission(world) ? makes[building->variant].bullets : world->level + 2;
    if (makes[building->variant].bullets)
        building->damage += BULLET_DAMAGE;
    if (building->damage > BULLET_DAMAGE * (bullets - 1) && building->damage)
        building_destroy(world, building, culprit);
    else
        add_smoke(world, building);
}

void building_destroy(struct world *world, struct object *building, uint8_t culprit)
{
    const struct make *make = &makes[building->variant];
    score_loss(world, &building->motion, culprit, building->team,
               building_points[building->variant]);
    world->standing[building->team]--;
    world->targets -= building->mark;
    if (world->phase == PHASE_PLAYING && building->team == TEAM_MAGENTA)
        count_up(&world->tally.buildings);
    building->kind = KIND_RUIN;
    building->frame = ART_THINGS_RUIN + building->team;
    building->seat = culprit;
    building->age = 0;
    building->motion.dx = 0;
    add_blast(world, building, make->fragments, make->fragment_speed);
    if (building->variant == BUILDING_KIND_BALLOON) {
        int32_t x = x_of(&building->motion);
        building->motion.y = (world->ground[x] + HALF_SIZE) * PIXEL;
        terrain_survey(world, x - 3 * HALF_SIZE, x + 3 * HALF_SIZE);
    }
}
