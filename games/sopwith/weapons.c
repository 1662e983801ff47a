#include "simulation.h"

static int32_t missile_speed(const struct world *world)
{
    return (FIRST_LEAST_SPEED + FULL_THROTTLE + haste(world)) * 3 / 2;
}

/* With the plane's velocity, from `reach` pixels off its centre. */
static struct motion beside(const struct flight *flight, int32_t heading, int32_t reach)
{
    struct motion motion = flight->motion;
    set_course(&motion, heading, reach);
    advance(&motion, 1);
    motion.dx = flight->motion.dx;
    motion.dy = flight->motion.dy;
    return motion;
}

struct motion bullet_from(const struct world *world, const struct flight *flight)
{
    struct motion bullet = flight->motion;
    set_course(&bullet, flight->heading, flight->speed + BULLET_SPEED + haste(world));
    return bullet;
}

/* A weapon is added after its plane has moved, and then moves too, so it starts a move back. */
struct motion bomb_from(const struct world *world, const struct flight *flight)
{
    struct motion bomb = beside(flight, flight_top_side(flight), -BOMB_DROP);
    advance(&bomb, -1);
    if (is_mission(world))
        bomb.dx = (int16_t)(bomb.dx * MISSION_BOMB_PERCENT / 100);
    return bomb;
}

static bool is_unlimited(const struct world *world)
{
    return world->setup.mode == GAME_MODE_NOVICE;
}

static struct object *fire_gun(struct world *world, struct pilot *pilot)
{
    if (!pilot->bullets)
        return NULL;
    struct object *bullet =
        object_add(world, KIND_BULLET, bullet_from(world, &pilot->flight), seat_of(world, pilot));
    pilot->firing = bullet != NULL;
    if (bullet && pilot->human && !is_unlimited(world))
        pilot->bullets--;
    return bullet;
}

/* Takes nothing from the rack unless the weapon appears. */
static struct object *release(struct world *world, struct pilot *pilot, uint8_t *rack, uint8_t kind,
                              struct motion motion)
{
    struct object *weapon = *rack ? object_add(world, kind, motion, seat_of(world, pilot)) : NULL;
    if (weapon && !is_unlimited(world))
        --*rack;
    if (weapon && pilot->human && kind != KIND_FLARE)
        world->tally.attacks++;
    return weapon;
}

static void fire_missile(struct world *world, struct pilot *pilot)
{
    struct object *missile =
        release(world, pilot, &pilot->missiles, KIND_MISSILE, pilot->flight.motion);
    if (!missile)
        return;
    missile->variant = pilot->flight.heading;
    pilot->missile_wait = pilot->human ? MISSILE_INTERVAL : ENEMY_MISSILE_INTERVAL;
}

static void fire_flare(struct world *world, struct pilot *pilot)
{
    struct motion flare = beside(&pilot->flight, flight_top_side(&pilot->flight), HALF_SIZE);
    set_course(&flare, flight_top_side(&pilot->flight), FLARE_SPEED);
    if (release(world, pilot, &pilot->flares, KIND_FLARE, flare))
        pilot->flare_wait = MISSILE_INTERVAL;
}

static bool is_ready(uint8_t *wait)
{
    return !*wait || !--*wait;
}

void weapons_fire(struct world *world, struct pilot *pilot, uint32_t actions)
{
    struct object *bullet = actions & ACTION_GUN ? fire_gun(world, pilot) : NULL;
    if (pilot->human)
        tally_gun(world, bullet);
    if (is_ready(&pilot->bomb_wait) && actions & ACTION_BOMB && pilot->status == STATUS_FLYING &&
        release(world, pilot, &pilot->bombs, KIND_BOMB, bomb_from(world, &pilot->flight))) {
        pilot->bomb_wait = BOMB_INTERVAL;
        pilot->bombed_moves = 0;
    }
    if (is_ready(&pilot->missile_wait) && actions & ACTION_MISSILE)
        fire_missile(world, pilot);
    if (is_ready(&pilot->flare_wait) && actions & ACTION_FLARE)
        fire_flare(world, pilot);
}

void weapons_refit(struct world *world, struct pilot *pilot)
{
    pilot->fuel = (int16_t)least(pilot->fuel + FUEL_REFILL, FULL_FUEL);
    pilot->bullets = (int16_t)least(pilot->bullets + BULLET_REFILL, FULL_BULLETS);
    if (world->clock % RACK_REFILL_PERIOD)
        return;
    pilot->bombs = (uint8_t)least(pilot->bombs + 1, FULL_RACK);
    if (world->setup.missiles) {
        pilot->missiles = (uint8_t)least(pilot->missiles + 1, FULL_RACK);
        pilot->flares = (uint8_t)least(pilot->flares + 1, FULL_RACK);
    }
}

bool is_refitted(const struct pilot *pilot)
{
    return pilot->fuel == FULL_FUEL && pilot->bombs == FULL_RACK && pilot->bullets == FULL_BULLETS;
}

void bomb_move(const struct world *world, struct object *bomb)
{
    if (bomb->age % (is_mission(world) ? MISSION_FALL_PERIOD : FALL_PERIOD) == 0)
        sink(&bomb->motion);
    advance(&bomb->motion, 1);
}

/* A foe's flare, or else the nearest foe; or NULL. */
static const struct motion *quarry(const struct world *world, const struct object *missile)
{
    LIST_POOL_EACH(&world->objects, flare) {
        if (flare->kind == KIND_FLARE && flare->team != missile->team &&
            within(&flare->motion, &missile->motion, CHASE_RANGE))
            return &flare->motion;
    }
    const struct pilot *foe = nearest_foe(world, &missile->motion, missile->team);
    return foe ? &foe->flight.motion : NULL;
}

void missile_move(struct world *world, struct object *missile)
{
    const struct motion *goal = world->pilots[missile->seat].human ? NULL : quarry(world, missile);
    if (goal)
        missile->variant = wrap_heading(
            missile->variant + turn_towards(missile->variant, heading_to(&missile->motion, goal)));
    if (missile->age % 2 == 0)
        add_smoke(world, missile);
    set_course(&missile->motion, missile->variant, missile_speed(world));
    advance(&missile->motion, 1);
    missile->frame = ART_THINGS_MISSILE + missile->variant;
}
