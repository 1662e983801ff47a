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

void buildings_add(struct world *world)
{
    const struct site *sites = map_of(world)->buildings;
    world->standing[TEAM_CYAN] = world->standing[TEAM_MAGENTA] = world->targets = 0;
    for (const struct site *site = sites; site < sites + BUILDING_LIMIT; site++) {
        if (!site->x)
            continue;
        uint8_t team = owner(world, site);
        struct object *building = object_add(
            world, KIND_BUILDING, motion_at(site->x, world->ground[site->x] + HALF_SIZE), team);
        building->team = team;
        building->variant = site->kind;
        building->frame = (uint16_t)(ART_THINGS_BUILDING +
                                     team * (ART_THINGS_BUILDING_COUNT / TEAM_COUNT) + site->kind);
        world->standing[team]++;
        world->targets += is_target(world, building);
    }
}

static void fire_flak(struct world *world, const struct object *building, struct motion aim)
{
    struct motion shell = building->motion;
    shell.y += HALF_SIZE * PIXEL;
    advance(&aim, FLAK_LEAD);
    aim.x += world_random(world, -FLAK_SCATTER, FLAK_SCATTER) * PIXEL;
    aim.y += world_random(world, -FLAK_SCATTER, FLAK_SCATTER) * PIXEL;
    int32_t range = most(distance(&shell, &aim), 1);
    int32_t speed = (BULLET_SPEED + haste(world)) * UNIT_SPEED;
    shell.dx = (int16_t)((x_of(&aim) - x_of(&shell)) * speed / range);
    shell.dy = (int16_t)((y_of(&aim) - y_of(&shell)) * speed / range);
    struct object *flak = object_add(world, KIND_FLAK, shell, building->seat);
    if (flak)
        flak->team = building->team;
}

static void defend(struct world *world, const struct object *building)
{
    int32_t range = least(FLAK_RANGE + FLAK_RANGE_A_LEVEL * world->level, FLAK_RANGE_LIMIT);
    for (const struct pilot *pilot = world->pilots; pilot < world->pilots + world->setup.humans;
         pilot++) {
        const struct motion *plane = &pilot->flight.motion;
        if (magnitude(plane->x - building->motion.x) <= range * PIXEL &&
            is_foe_in_the_air(pilot, building->team) && distance(plane, &building->motion) <= range)
            fire_flak(world, building, *plane);
    }
}

void building_move(struct world *world, struct object *building)
{
    if (building->damage)
        building->damage--;
    if (world->level > 1 || (world->level == 1 && world->clock % 2))
        defend(world, building);
}

void building_shoot(struct world *world, struct object *building, uint8_t culprit)
{
    building->damage += BULLET_DAMAGE;
    if (building->damage > BULLET_DAMAGE * (world->level + 1))
        building_destroy(world, building, culprit);
    else
        add_smoke(world, building);
}

void building_destroy(struct world *world, struct object *building, uint8_t culprit)
{
    bool burns = building->variant == BUILDING_KIND_FUEL;
    score_loss(world, &building->motion, culprit, building->team,
               building_points[building->variant]);
    world->standing[building->team]--;
    world->targets -= is_target(world, building);
    building->kind = KIND_RUIN;
    building->frame = ART_THINGS_RUIN + building->team;
    building->seat = culprit;
    add_blast(world, building, burns ? FUEL_FRAGMENTS : BLAST_FRAGMENTS,
              burns ? FUEL_FRAGMENT_SPEED : FRAGMENT_SPEED);
}
