/* Fire from the ground: a battery's slow, aimed shells, and from the second level of the 1984
 * modes, a stream from every building. */
#include "simulation.h"

static void fire(struct world *world, const struct object *building, struct motion aim,
                 int32_t scatter, int32_t speed, uint8_t is_shell)
{
    struct motion shell = building->motion;
    shell.y += HALF_SIZE * PIXEL;
    aim.x += world_random(world, -scatter, scatter) * PIXEL;
    aim.y += world_random(world, -scatter, scatter) * PIXEL;
    int32_t range = most(distance(&shell, &aim), 1);
    shell.dx = (int16_t)((x_of(&aim) - x_of(&shell)) * speed * UNIT_SPEED / range);
    shell.dy = (int16_t)((y_of(&aim) - y_of(&shell)) * speed * UNIT_SPEED / range);
    struct object *flak = object_add(world, KIND_FLAK, shell, building->seat);
    if (flak) {
        flak->team = building->team;
        flak->variant = is_shell;
    }
}

static bool is_in_range(const struct object *building, const struct pilot *pilot, int32_t range)
{
    const struct motion *plane = &pilot->flight.motion;
    return magnitude(plane->x - building->motion.x) <= range * PIXEL &&
           is_foe_in_the_air(pilot, building->team) && !pilot->mercy &&
           distance(plane, &building->motion) <= range;
}

void flak_stream(struct world *world, const struct object *building)
{
    int32_t range = least(FLAK_RANGE + FLAK_RANGE_A_LEVEL * world->level, FLAK_RANGE_LIMIT);
    for (const struct pilot *pilot = world->pilots; pilot < world->pilots + world->setup.humans;
         pilot++) {
        if (!is_in_range(building, pilot, range))
            continue;
        struct motion aim = pilot->flight.motion;
        advance(&aim, FLAK_LEAD);
        fire(world, building, aim, FLAK_SCATTER, BULLET_SPEED + haste(world), false);
    }
}

/* It aims where a plane that flies straight will meet the shell, so a turn is the way to dodge. */
static struct motion meeting_point(const struct object *battery, struct motion plane)
{
    for (int32_t moves = 1; moves < SHELL_MOVES; moves++) {
        advance(&plane, 1);
        if (distance(&battery->motion, &plane) <= moves * SHELL_SPEED + HALF_SIZE)
            break;
    }
    return plane;
}

/* A battery's `age` counts down while it reloads. */
void flak_battery(struct world *world, struct object *battery)
{
    const struct gunnery *gunnery = &gunneries[map_of(world)->flak - 1];
    if (battery->age && --battery->age)
        return;
    for (const struct pilot *pilot = world->pilots; pilot < world->pilots + world->pilot_count;
         pilot++) {
        if (is_in_range(battery, pilot, gunnery->range)) {
            fire(world, battery, meeting_point(battery, pilot->flight.motion), gunnery->scatter,
                 SHELL_SPEED, true);
            battery->age = gunnery->reload;
            return;
        }
    }
}
