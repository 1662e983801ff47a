#include "simulation.h"

enum { DEBRIS_TURNS = ART_THINGS_DEBRIS_COUNT / TEAM_COUNT, SMOKE_RISE = UNIT_SPEED * 3 / 4 };

/* In moves; 0 for no limit. */
static const uint8_t lifetimes[KIND_COUNT] = {
    [KIND_BULLET] = BULLET_MOVES, [KIND_FLAK] = BULLET_MOVES, [KIND_MISSILE] = MISSILE_MOVES,
    [KIND_FLARE] = FLARE_MOVES,   [KIND_SMOKE] = SMOKE_MOVES, [KIND_FLASH] = FLASH_MOVES};

static bool is_effect(uint8_t kind)
{
    return kind == KIND_FLAK || kind == KIND_DEBRIS || kind == KIND_BIRD || kind >= KIND_SMOKE;
}

static void animate(struct object *object)
{
    int32_t age = object->age;
    int32_t frame = object->frame;
    switch (object->kind) {
    case KIND_BULLET:
        frame = ART_THINGS_BULLET;
        break;
    case KIND_FLAK:
        frame = ART_THINGS_FLAK;
        break;
    case KIND_BOMB:
        frame = ART_THINGS_BOMB + heading_of(object->motion.dx, object->motion.dy);
        break;
    case KIND_DEBRIS:
        frame = ART_THINGS_DEBRIS + object->team * DEBRIS_TURNS +
                (age + object->variant) % DEBRIS_TURNS;
        break;
    case KIND_FLOCK:
        frame = ART_THINGS_FLOCK + age / 2 % ART_THINGS_FLOCK_COUNT;
        break;
    case KIND_BIRD:
        frame = ART_THINGS_BIRD + age / 2 % ART_THINGS_BIRD_COUNT;
        break;
    case KIND_FLARE:
        frame = ART_THINGS_FLARE + age % ART_THINGS_FLARE_COUNT;
        break;
    case KIND_SMOKE:
        frame = ART_THINGS_SMOKE + age * ART_THINGS_SMOKE_COUNT / (SMOKE_MOVES + 1);
        break;
    default:
        break;
    }
    object->frame = (uint16_t)frame;
}

/* Planes are added only when a level starts, so a full pool can't refuse one. */
struct object *object_add(struct world *world, uint8_t kind, struct motion motion, uint8_t seat)
{
    if (is_effect(kind) && world->objects.count >= OBJECT_LIMIT - WEAPON_RESERVE)
        return NULL;
    struct object *object = LIST_POOL_NEW(&world->objects);
    if (object) {
        *object =
            (struct object){motion, .kind = kind, .seat = seat, .team = world->pilots[seat].team};
        animate(object);
    }
    return object;
}

void object_remove(struct world *world, struct object *object)
{
    LIST_POOL_FREE(&world->objects, object);
}

void add_smoke(struct world *world, const struct object *source)
{
    struct motion drift = source->motion;
    drift.dx = (int16_t)world_random(world, -UNIT_SPEED / 4, UNIT_SPEED / 2);
    drift.dy = SMOKE_RISE;
    object_add(world, KIND_SMOKE, drift, source->seat);
}

void add_blast(struct world *world, const struct object *source, int32_t fragments, int32_t speed)
{
    struct motion motion = motion_at(x_of(&source->motion), y_of(&source->motion));
    object_add(world, KIND_FLASH, motion, source->seat);
    motion.y = most(motion.y, (ground_at(world, x_of(&motion)) + 1) * PIXEL);
    for (int32_t i = 0; i < fragments; i++) {
        motion.dx = (int16_t)world_random(world, -speed * UNIT_SPEED, speed * UNIT_SPEED);
        motion.dy = (int16_t)world_random(world, UNIT_SPEED, speed * UNIT_SPEED);
        struct object *fragment = object_add(world, KIND_DEBRIS, motion, source->seat);
        if (fragment) {
            fragment->team = source->team;
            fragment->variant = (uint8_t)i;
        }
    }
}

static void drift(struct object *object)
{
    if ((object->kind == KIND_DEBRIS || object->kind == KIND_FLARE) &&
        object->age % DEBRIS_FALL_PERIOD == 0)
        sink(&object->motion);
    advance(&object->motion, 1);
}

static void move(struct world *world, struct object *object)
{
    if (object->kind == KIND_BOMB)
        bomb_move(world, object);
    else if (object->kind == KIND_MISSILE)
        missile_move(world, object);
    else if (object->kind == KIND_FLOCK)
        flock_move(object);
    else if (object->kind == KIND_BIRD)
        bird_move(world, object);
    else
        drift(object);
    if (object->kind < KIND_PLANE || object->kind == KIND_FLARE || object->kind == KIND_SMOKE)
        blow(world, &object->motion);
    animate(object);
}

static void smoulder(struct world *world, struct object *ruin)
{
    if (ruin->age < SMOULDER_MOVES && ++ruin->age % SMOULDER_PERIOD == 0)
        add_smoke(world, ruin);
}

static bool has_expired(struct object *object)
{
    uint8_t lifetime = is_shell(object) ? SHELL_MOVES : lifetimes[object->kind];
    return ++object->age > lifetime && lifetime;
}

void objects_move(struct world *world, const struct seat seats[SEAT_LIMIT])
{
    LIST_POOL_EACH(&world->objects, object) {
        if (object->kind == KIND_BUILDING)
            building_move(world, object);
        else if (object->kind == KIND_RUIN)
            smoulder(world, object);
        else if (object->kind == KIND_PLANE)
            plane_move(world, object, &seats[object->seat]);
        else if (has_expired(object))
            object_remove(world, object);
        else
            move(world, object);
    }
}
