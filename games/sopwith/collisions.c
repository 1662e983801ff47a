#include "simulation.h"

#include "dosbake/mask.h"

/* Targets are listed by band, so that a hitter is tested only against those near it. */
enum {
    BAND_WIDTH = 64,
    BAND_COUNT = WORLD_WIDTH / BAND_WIDTH + 1,
    TOUCH_REACH = 2 * HALF_SIZE,
    BULLET_REACH = 40, /* more than half a target and the fastest bullet's move */
};
_Static_assert(BULLET_REACH <= BAND_WIDTH, "a hitter looks one band each way");

struct crowd {
    uint8_t first_in_band[BAND_COUNT]; /* links */
    uint8_t next_in_band[OBJECT_LIMIT + 1];
    uint8_t hitters[OBJECT_LIMIT];
    uint8_t hitter_count;
};

static bool is_shot(const struct object *object)
{
    return object->kind <= KIND_FLAK;
}

static struct mask mask_of(const struct object *object)
{
    return (struct mask){PAK_ART_THINGS_MASK, object->frame, x_of(&object->motion),
                         -y_of(&object->motion)};
}

static bool shot_passed_through(const struct object *shot, const struct object *target)
{
    struct mask mask = mask_of(target);
    struct motion point = shot->motion;
    point.dx /= BULLET_SAMPLES;
    point.dy /= BULLET_SAMPLES;
    for (int32_t i = 0; i < BULLET_SAMPLES; i++, advance(&point, -1))
        if (within(&point, &target->motion, HALF_SIZE) &&
            ((target->kind == KIND_PLANE && within(&point, &target->motion, COCKPIT_REACH)) ||
             mask_touches_point(&mask, x_of(&point), -y_of(&point))))
            return true;
    return false;
}

static bool touches(const struct object *hitter, const struct object *target)
{
    if (is_shot(hitter))
        return shot_passed_through(hitter, target);
    struct mask first = mask_of(hitter);
    struct mask second = mask_of(target);
    return mask_touches_mask(&first, &second);
}

static bool touches_ground(const struct world *world, const struct object *object)
{
    int32_t x = x_of(&object->motion);
    int32_t y = y_of(&object->motion);
    if (y <= ground_at(world, x) || (uint32_t)x >= WORLD_WIDTH)
        return true;
    if (is_shot(object) || object->kind == KIND_DEBRIS || y >= safe_height_at(world, x))
        return false;
    struct mask mask = mask_of(object);
    return mask_touches_skyline(&mask, &(struct skyline){world->ground, WORLD_WIDTH, 0, 0});
}

/* Wrecks, ghosts and a winner are not. */
static bool is_solid_plane(const struct world *world, const struct object *plane)
{
    const struct pilot *pilot = &world->pilots[plane->seat];
    return pilot->status != STATUS_WRECKED && pilot->planes &&
           (world->phase == PHASE_PLAYING || !pilot->human);
}

/* A mission is kinder than the 1984 rules. Your own side's weapons pass you by, and so does a plane
 * that is already going down. */
static bool can_hit_in_mission(const struct world *world, const struct object *hitter,
                               const struct object *plane)
{
    if (hitter->kind == KIND_PLANE && (world->pilots[hitter->seat].status == STATUS_FALLING ||
                                       world->pilots[plane->seat].status == STATUS_FALLING))
        return false;
    return hitter->kind == KIND_DEBRIS || hitter->team != plane->team;
}

/* A novice comes to no harm from their own bombs, or from what those throw up. A parked plane
 * can't be rammed, since the autopilot may pass low over it. */
static bool can_hit_plane(const struct world *world, const struct object *hitter,
                          const struct object *plane)
{
    if (hitter->kind == KIND_FLAK)
        return hitter->team != plane->team;
    const struct pilot *pilot = &world->pilots[plane->seat];
    if ((hitter->seat == plane->seat && pilot->flight.novice) ||
        (hitter->kind == KIND_PLANE && pilot->status == STATUS_PARKED))
        return false;
    if (is_mission(world))
        return can_hit_in_mission(world, hitter, plane);
    if (hitter->seat != plane->seat || hitter->kind == KIND_DEBRIS)
        return true;
    return hitter->kind != KIND_BULLET && hitter->age > ARMING_MOVES;
}

static bool can_hit(const struct world *world, const struct object *hitter,
                    const struct object *target)
{
    switch (target->kind) {
    case KIND_PLANE:
        return is_solid_plane(world, target) && can_hit_plane(world, hitter, target);
    case KIND_BUILDING:
    case KIND_OX:
        return hitter->kind != KIND_DEBRIS && hitter->kind != KIND_FLAK;
    case KIND_FLOCK:
    case KIND_BIRD:
        if (hitter->kind == KIND_PLANE && world->pilots[hitter->seat].mercy)
            return false;
        return hitter->kind != KIND_FLAK && (!target->variant || target->age > SCATTER_MOVES);
    case KIND_FLARE:
        return hitter->kind == KIND_MISSILE && hitter->team != target->team;
    default:
        return false;
    }
}

static void strike_plane(struct world *world, const struct object *hitter, struct pilot *pilot)
{
    if (!is_shot(hitter)) {
        plane_down(world, pilot, hitter->seat);
        return;
    }
    const struct pilot *shooter = &world->pilots[hitter->seat];
    pilot->holes = (uint8_t)least(pilot->holes + 1, UINT8_MAX);
    /* One burst of the computer's wounds a player, and it takes another to down them. */
    if (pilot->human && (is_shell(hitter) || (hitter->kind == KIND_BULLET && !shooter->human))) {
        if (pilot->mercy)
            return;
        pilot->mercy = is_shell(hitter) ? SHELL_MERCY : temper_of(world, shooter)->mercy;
    }
    plane_wound(world, pilot, hitter->seat);
}

static void strike(struct world *world, const struct object *hitter, struct object *target)
{
    if (target->kind == KIND_PLANE)
        strike_plane(world, hitter, &world->pilots[target->seat]);
    else if (target->kind == KIND_BUILDING && is_shot(hitter))
        building_shoot(world, target, hitter->seat);
    else if (target->kind == KIND_BUILDING)
        building_destroy(world, target, hitter->seat);
    else if (target->kind == KIND_FLARE)
        object_remove(world, target);
    else
        animal_kill(world, target, hitter->seat);
}

/* In a mission, two planes that touch are both wounded, and have a moment in which to part. */
static void brush(struct world *world, const struct object *first, const struct object *second)
{
    struct pilot *one = &world->pilots[first->seat];
    struct pilot *other = &world->pilots[second->seat];
    if (one->mercy || other->mercy)
        return;
    one->mercy = other->mercy = SHELL_MERCY;
    plane_wound(world, one, second->seat);
    plane_wound(world, other, first->seat);
}

/* What flying into something does to the plane itself. */
static void ram(struct world *world, struct pilot *pilot, const struct object *target)
{
    if (target->kind == KIND_PLANE) {
        plane_down(world, pilot, target->seat);
    } else if (target->kind == KIND_BUILDING) {
        plane_down(world, pilot, seat_of(world, pilot));
    } else {
        if (target->kind == KIND_OX)
            pilot->gored = GORED_MOVES;
        else
            pilot->splats++;
        plane_wound(world, pilot, seat_of(world, pilot));
    }
}

static bool is_explosive(const struct object *object)
{
    return object->kind == KIND_BOMB || object->kind == KIND_MISSILE;
}

/* Returns whether the hitter is spent. A building makes its own blast. */
static bool hit(struct world *world, struct object *hitter, struct object *target)
{
    if (hitter->kind == KIND_PLANE && target->kind == KIND_PLANE && is_mission(world)) {
        brush(world, hitter, target);
        return false;
    }
    if (hitter->kind == KIND_PLANE)
        ram(world, &world->pilots[hitter->seat], target);
    else if (is_explosive(hitter) && target->kind != KIND_BUILDING)
        add_blast(world, hitter, BLAST_FRAGMENTS, FRAGMENT_SPEED);
    tally_hit(world, hitter, target);
    strike(world, hitter, target);
    return hitter->kind != KIND_PLANE;
}

static int32_t band_of(const struct object *object)
{
    return clamp(x_of(&object->motion) / BAND_WIDTH, 0, BAND_COUNT - 1);
}

static bool spend_on_targets(struct world *world, const struct crowd *crowd, struct object *hitter)
{
    int32_t reach = is_shot(hitter) ? BULLET_REACH : TOUCH_REACH;
    int32_t middle = band_of(hitter);
    for (int32_t band = most(middle - 1, 0); band <= least(middle + 1, BAND_COUNT - 1); band++) {
        for (uint8_t link = crowd->first_in_band[band]; link; link = crowd->next_in_band[link]) {
            struct object *target = &world->objects.items[link - 1];
            if (target != hitter && within(&hitter->motion, &target->motion, reach) &&
                can_hit(world, hitter, target) && LIST_POOL_AT(&world->objects, link) &&
                touches(hitter, target) && hit(world, hitter, target))
                return true;
        }
    }
    return false;
}

static void collide_plane(struct world *world, const struct crowd *crowd, struct object *plane)
{
    struct pilot *pilot = &world->pilots[plane->seat];
    if (pilot->status == STATUS_PARKED || pilot->status == STATUS_WRECKED ||
        (world->phase == PHASE_WON && pilot->human))
        return;
    if (is_solid_plane(world, plane))
        spend_on_targets(world, crowd, plane);
    if (touches_ground(world, plane))
        plane_crash(world, pilot);
}

static void collide_projectile(struct world *world, const struct crowd *crowd,
                               struct object *projectile)
{
    if (!spend_on_targets(world, crowd, projectile)) {
        if (!touches_ground(world, projectile))
            return;
        if (is_explosive(projectile)) {
            add_blast(world, projectile, BLAST_FRAGMENTS, FRAGMENT_SPEED);
            terrain_dig(world, x_of(&projectile->motion));
        }
    }
    object_remove(world, projectile);
}

static void gather(const struct world *world, struct crowd *crowd)
{
    LIST_POOL_EACH(&world->objects, object) {
        uint8_t link = (uint8_t)LIST_POOL_LINK(&world->objects, object);
        if (object->kind <= KIND_PLANE)
            crowd->hitters[crowd->hitter_count++] = link;
        if (object->kind >= KIND_PLANE && object->kind <= KIND_FLARE) {
            uint8_t *first = &crowd->first_in_band[band_of(object)];
            crowd->next_in_band[link] = *first;
            *first = link;
        }
    }
}

void collide(struct world *world)
{
    struct crowd crowd = {0};
    gather(world, &crowd);
    for (int32_t i = 0; i < crowd.hitter_count; i++) {
        struct object *hitter = &world->objects.items[crowd.hitters[i] - 1];
        if (hitter->kind == KIND_PLANE)
            collide_plane(world, &crowd, hitter);
        else
            collide_projectile(world, &crowd, hitter);
    }
}
