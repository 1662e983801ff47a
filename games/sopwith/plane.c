#include "simulation.h"

enum { WOUND_SMOKE_PERIOD = 2, ESCORT_LIVERY = 2 };

struct motion parking_place(const struct world *world, const struct pilot *pilot)
{
    int32_t x = home_of(world, pilot)->x;
    return motion_at(x, world->ground[x] + PARKED_HEIGHT);
}

/* A move burns the plane's speed in fuel, so a pixel costs one unit in still air. The rest is for
 * climbs, and for turning round. */
bool is_low_on_fuel(const struct world *world, const struct pilot *pilot)
{
    int32_t east = home_of(world, pilot)->x - x_of(&pilot->flight.motion);
    int32_t speed = pilot->flight.least_speed + FULL_THROTTLE;
    int32_t way_home = magnitude(east) * speed / (speed + sign(east) * map_of(world)->wind);
    return pilot->fuel < way_home + way_home / 4 + SPARE_FUEL;
}

bool is_foe_in_the_air(const struct pilot *pilot, uint8_t team)
{
    return pilot->team != team && pilot->status == STATUS_FLYING && pilot->planes;
}

const struct pilot *nearest_foe(const struct world *world, const struct motion *from, uint8_t team)
{
    const struct pilot *nearest = NULL;
    for (const struct pilot *pilot = world->pilots; pilot < world->pilots + world->pilot_count;
         pilot++)
        if (is_foe_in_the_air(pilot, team) &&
            (!nearest ||
             distance(from, &pilot->flight.motion) < distance(from, &nearest->flight.motion)))
            nearest = pilot;
    return nearest;
}

static int32_t least_speed_of(const struct world *world, const struct pilot *pilot)
{
    int32_t speed = FIRST_LEAST_SPEED + haste(world);
    if (!is_mission(world) || pilot->human)
        return speed;
    return speed + temper_of(world, pilot)->speed - (duty_of(world, pilot) == DUTY_RAID);
}

static void park(struct world *world, struct pilot *pilot)
{
    bool faces_west = home_of(world, pilot)->facing == FACING_WEST;
    pilot->flight = (struct flight){.motion = parking_place(world, pilot),
                                    .heading = faces_west ? HEADING_WEST : 0,
                                    .inverted = faces_west,
                                    .least_speed = (uint8_t)least_speed_of(world, pilot),
                                    .novice = pilot->human && is_for_novices(world),
                                    .wind = map_of(world)->wind};
    pilot->status = STATUS_PARKED;
    pilot->status_moves = 0;
    pilot->homing = pilot->recovering = pilot->holes = pilot->splats = 0;
    pilot->hands_off = pilot->human;
    pilot->mercy = pilot->human ? TAKE_OFF_MERCY : 0;
    pilot->sortie++;
}

static void replace(struct world *world, struct pilot *pilot)
{
    park(world, pilot);
    pilot->fuel = FULL_FUEL;
    pilot->bullets = FULL_BULLETS;
    pilot->bombs = FULL_RACK;
    pilot->missiles = pilot->flares = world->setup.missiles ? FULL_RACK : 0;
}

/* The object in the pool is what others see and hit. */
static void show(const struct world *world, const struct pilot *pilot, struct object *plane)
{
    const struct flight *flight = &pilot->flight;
    int32_t livery = is_versus(world) ? plane->seat : pilot->team;
    if (duty_of(world, pilot) == DUTY_ESCORT)
        livery = ESCORT_LIVERY;
    plane->motion = flight->motion;
    plane->frame = (uint16_t)(pilot->status == STATUS_WRECKED
                                  ? ART_THINGS_WRECK + pilot->team
                                  : ART_THINGS_PLANE + livery * LIVERY_FRAMES +
                                        flight->inverted * HEADINGS + flight->heading);
}

void plane_add(struct world *world, struct pilot *pilot)
{
    replace(world, pilot);
    struct object *plane =
        object_add(world, KIND_PLANE, pilot->flight.motion, seat_of(world, pilot));
    pilot->plane = LIST_POOL_LINK(&world->objects, plane);
    show(world, pilot, plane);
}

void plane_down(struct world *world, struct pilot *pilot, uint8_t culprit)
{
    if (pilot->status >= STATUS_FALLING)
        return;
    if (pilot->planes)
        score_loss(world, &pilot->flight.motion, culprit, pilot->team, PLANE_POINTS);
    if (world->phase == PHASE_PLAYING && (pilot->human || pilot->team == TEAM_MAGENTA))
        count_up(pilot->human ? &world->tally.planes_lost : &world->tally.planes);
    pilot->status = STATUS_FALLING;
    pilot->homing = false;
    pilot->wait = FALL_PERIOD;
}

void plane_wound(struct world *world, struct pilot *pilot, uint8_t culprit)
{
    if (pilot->flight.wounded)
        plane_down(world, pilot, culprit);
    pilot->flight.wounded = true;
    pilot->wounded_moves = 0;
}

void plane_crash(struct world *world, struct pilot *pilot)
{
    struct object *plane = LIST_POOL_AT(&world->objects, pilot->plane);
    struct motion home = parking_place(world, pilot);
    int32_t x = clamp(x_of(&plane->motion), 0, WORLD_WIDTH - 1);
    plane_down(world, pilot, plane->seat);
    if (pilot->planes) {
        add_blast(world, plane, PLANE_FRAGMENTS, FRAGMENT_SPEED);
        terrain_dig(world, x);
    }
    if ((pilot->human || is_mission(world)) && pilot->planes)
        pilot->planes--;
    pilot->status = STATUS_WRECKED;
    pilot->wait = within(&plane->motion, &home, WRECK_NEAR_HOME) ? 2 * WRECK_MOVES : WRECK_MOVES;
    pilot->flight.motion = motion_at(x, least(y_of(&plane->motion), world->ground[x] + HALF_SIZE));
    show(world, pilot, plane);
}

/* A key that has been held since before the landing waits for the refit. */
static void stand(struct world *world, struct pilot *pilot, struct controls controls)
{
    weapons_refit(world, pilot);
    if ((is_refitted(pilot) ? controls.held : controls.pressed) & (ACTION_THROTTLE_UP | ELEVATOR)) {
        pilot->status = STATUS_FLYING;
        pilot->status_moves = 0;
        pilot->flight.speed = pilot->flight.least_speed;
    }
}

/* The autopilot flies a wounded plane as well as a whole one. */
static void fly_itself(struct world *world, struct pilot *pilot)
{
    struct flight *flight = &pilot->flight;
    struct motion home = parking_place(world, pilot);
    uint8_t wounded = flight->wounded;
    flight->wounded = false;
    flight_step(flight, pilot->homing ? steer_home(world, pilot) : steer_hands_off(world, pilot));
    flight->wounded = wounded;
    if (!pilot->homing || !within(&flight->motion, &home, HOME_REACH))
        return;
    park(world, pilot);
    if (pilot->lesson == LESSON_HOME)
        pilot->lesson = LESSON_DONE;
}

static void fly(struct world *world, struct pilot *pilot, struct controls controls)
{
    struct flight *flight = &pilot->flight;
    int32_t heading = flight->heading;
    if (pilot->mercy)
        pilot->mercy--;
    controls_hand_over(world, pilot, controls);
    if (pilot->homing || pilot->hands_off)
        fly_itself(world, pilot);
    else
        flight_step(flight, instruct(world, pilot, controls.held));
    lessons_follow(world, pilot, controls.held);
    pilot->turn = (int8_t)turn_towards(heading, flight->heading);
    if (pilot->human)
        pilot->fuel = (int16_t)most(pilot->fuel - flight->speed, 0);
    if (!pilot->fuel && pilot->status == STATUS_FLYING)
        plane_down(world, pilot, seat_of(world, pilot));
}

/* Pulling up stretches the glide, and pushing down shortens it. */
static void fall(const struct world *world, struct pilot *pilot, uint32_t actions)
{
    struct flight *flight = &pilot->flight;
    int32_t pace = actions & ACTION_PUSH_DOWN ? 2 : 1;
    if (actions & ACTION_PULL_UP && world->clock % 2)
        pace = 0;
    pilot->wait = (uint8_t)most(pilot->wait - pace, 0);
    if (!pilot->wait) {
        pilot->wait = FALL_PERIOD;
        sink(&flight->motion);
    }
    if (y_of(&flight->motion) >= CEILING)
        flight->motion.dy = (int16_t)least(flight->motion.dy, 0);
    advance(&flight->motion, 1);
    if (flight->motion.dy)
        flight->heading = heading_of(flight->motion.dx, flight->motion.dy);
}

static void lie_wrecked(struct world *world, struct pilot *pilot)
{
    if (pilot->wait)
        pilot->wait--;
    if (pilot->wait || world->phase != PHASE_PLAYING)
        return;
    if (pilot->planes || pilot->human) {
        replace(world, pilot);
        return;
    }
    pilot->status = STATUS_GONE;
    object_remove(world, LIST_POOL_AT(&world->objects, pilot->plane));
}

static struct controls read_controls(struct world *world, struct pilot *pilot,
                                     const struct seat *seat)
{
    if (!pilot->human) {
        uint32_t actions = enemy_actions(world, pilot);
        return (struct controls){actions, actions};
    }
    pilot->actions = (uint16_t)seat->actions;
    if (seat->pressed & ACTION_GIVE_UP && pilot->planes && pilot->status != STATUS_WRECKED) {
        pilot->planes = 1;
        plane_down(world, pilot, seat_of(world, pilot));
    }
    return controls_of(pilot, seat);
}

static void count_moves(struct pilot *pilot)
{
    if (pilot->gored)
        pilot->gored--;
    if (pilot->status_moves < UINT16_MAX)
        pilot->status_moves++;
    count_up(&pilot->wounded_moves);
    count_up(&pilot->bombed_moves);
}

static void trail_smoke(struct world *world, const struct pilot *pilot, const struct object *plane)
{
    if (pilot->status == STATUS_FALLING ||
        (pilot->flight.wounded && world->clock % WOUND_SMOKE_PERIOD == 0))
        add_smoke(world, plane);
}

void plane_move(struct world *world, struct object *plane, const struct seat *seat)
{
    struct pilot *pilot = &world->pilots[plane->seat];
    pilot->firing = false;
    count_moves(pilot);
    if (world->phase == PHASE_WON && pilot->human)
        return;
    struct controls controls = read_controls(world, pilot, seat);
    trail_smoke(world, pilot, plane);
    if (pilot->status == STATUS_PARKED)
        stand(world, pilot, controls);
    if (pilot->status == STATUS_FLYING)
        fly(world, pilot, controls);
    else if (pilot->status == STATUS_FALLING)
        fall(world, pilot, controls.held);
    else if (pilot->status == STATUS_WRECKED)
        lie_wrecked(world, pilot);
    if (pilot->status <= STATUS_FLYING && pilot->planes)
        weapons_fire(world, pilot, controls.held);
    show(world, pilot, plane);
}
