/* A pilot with only a player's controls, who flies any map to its goal. */
#include "simulation.h"

#include "dosbake/random.h"

enum {
    LEAST_HEIGHT = 62, /* over the target: above most of its debris */
    MOST_HEIGHT = 84,
    SHORTEST_REST = SECOND / 4,
    LONGEST_REST = SECOND,
    BLAST_MOVES = 4, /* allowed for a bomb to do its work */
    LONGEST_FALL = 10 * SECOND,
    THREAT_RANGE = 220,
    RAIDER_RANGE = 1100, /* from home */
    STRAFE_FROM = 230,
    STRAFE_TO = 70,     /* any nearer, and it would fly into the debris */
    STRAFE_RUN_UP = 50, /* beyond that of a bombing run */
    STRAFE_TOLERANCE = 7,
    STRAFE_BULLETS = 60, /* it keeps these for dogfights */
    LOOKOUT = 110,
    MISFIT = 256,
};

/* What it decides by: its own plane as it will be when its next actions arrive. */
struct view {
    struct autoplayer *player;
    const struct world *world;
    struct pilot pilot;
    int32_t lag;
    int32_t home_x;
    bool is_low_on_fuel;
};

void autoplay_start(struct autoplayer *player, uint32_t seed, uint8_t seat)
{
    *player = (struct autoplayer){.generator = random_seed(seed + seat, RANDOM_AUTOPLAY),
                                  .height = MOST_HEIGHT};
}

/* Over a network its actions arrive late. It tells how late from which of them arrived last. */
static int32_t measure_lag(struct autoplayer *player, const struct pilot *pilot)
{
    int32_t lag = 0;
    for (int32_t i = 0; i <= LAG_LIMIT; i++) {
        uint16_t *misfit = &player->misfit[i];
        if (player->sent[i] != pilot->actions)
            *misfit = (uint16_t)(*misfit + (UINT16_MAX - *misfit) / MISFIT);
        if (*misfit < player->misfit[lag])
            lag = i;
    }
    return lag;
}

static bool is_bombed(const struct view *view, const struct object *building)
{
    const struct autoplayer *player = view->player;
    for (int32_t i = 0; i < FULL_RACK; i++)
        if (player->bombed[i] == building->site &&
            player->bombed_until[i] - view->world->clock - 1 < LONGEST_FALL)
            return true;
    return false;
}

static bool can_strafe(const struct view *view, const struct object *building)
{
    return makes[building->variant].bullets &&
           view->pilot.bullets > (building->variant == BUILDING_KIND_BALLOON ? 0 : STRAFE_BULLETS);
}

static bool is_worth_attacking(const struct view *view, const struct object *object)
{
    if (object->kind != KIND_BUILDING || object->team == view->pilot.team ||
        (is_mission(view->world) && !is_target(view->world, object)) || is_bombed(view, object))
        return false;
    return can_strafe(view, object) ||
           (view->pilot.bombs && object->variant != BUILDING_KIND_BALLOON);
}

/* The nearest, but before all else one that is getting away. */
static const struct object *choose_target(const struct view *view)
{
    const struct world *world = view->world;
    const struct object *best = NULL;
    int32_t least_cost = INT32_MAX;
    for (const struct object *object = world->objects.items;
         object < world->objects.items + world->site_count; object++) {
        if (!is_worth_attacking(view, object))
            continue;
        int32_t cost = cost_of_run(world, &view->pilot.flight, &object->motion);
        if (!is_mission(world) || !site_of(world, object)->escapes)
            cost += WORLD_WIDTH;
        if (cost < least_cost) {
            least_cost = cost;
            best = object;
        }
    }
    return best;
}

static uint32_t bomb(const struct view *view, const struct object *target)
{
    struct autoplayer *player = view->player;
    struct flight next = view->pilot.flight;
    uint32_t actions = steer_bombing_run(view->world, &next, &target->motion, player->height);
    flight_step(&next, actions);
    int32_t moves = bomb_would_hit(view->world, &next, target);
    if (!moves)
        return actions;
    player->bombed[view->pilot.bombs - 1] = target->site;
    player->bombed_until[view->pilot.bombs - 1] =
        view->world->clock + (uint32_t)(moves + view->lag) + BLAST_MOVES;
    return actions | ACTION_BOMB;
}

/* Level at a balloon, and in a shallow dive at anything on the ground. */
static uint32_t strafe(const struct view *view, const struct object *target)
{
    const struct world *world = view->world;
    struct flight next = view->pilot.flight;
    struct motion mark = target->motion;
    int32_t ahead = forwards(&next, x_of(&mark) - x_of(&next.motion));
    int32_t height = target->variant == BUILDING_KIND_BALLOON ? 0 : view->player->height;
    if (ahead < STRAFE_TO)
        mark.x += forwards(&next, STRAFE_RUN_UP) * PIXEL;
    if (ahead > STRAFE_FROM || ahead < STRAFE_TO)
        return steer_bombing_run(world, &next, &mark, height);
    int32_t moves = ahead / (next.speed + BULLET_SPEED);
    advance(&mark, moves);
    mark.x -= next.wind * moves * PIXEL;
    uint32_t actions = steer_to_heading(world, &next, heading_to_line_up(&next.motion, &mark));
    flight_step(&next, actions);
    bool would_hit =
        distance(&next.motion, &mark) < BULLET_MOVES * (next.speed + BULLET_SPEED) &&
        magnitude(offset_from_line(&next.motion, next.heading, &mark)) <= STRAFE_TOLERANCE;
    return would_hit ? actions | ACTION_GUN : actions;
}

static uint32_t dogfight(const struct view *view, const struct pilot *foe)
{
    const struct flight *flight = &view->pilot.flight;
    struct pilot prey = *foe;
    for (int32_t i = 0; i < view->lag; i++)
        flight_step(&prey.flight, 0);
    if (!within(&flight->motion, &prey.flight.motion, THREAT_RANGE))
        return steer_along(view->world, flight, x_of(&prey.flight.motion),
                           y_of(&prey.flight.motion));
    return take_aim(view->world, flight, &prey,
                    steer_to_heading(view->world, flight,
                                     heading_to_attack(view->world, flight, &prey.flight)));
}

/* A plane that is close, or else a raider that is nearing the base with its bomb. */
static const struct pilot *choose_foe(const struct view *view)
{
    const struct world *world = view->world;
    const struct motion *own = &view->pilot.flight.motion;
    const struct pilot *foe = nearest_foe(world, own, view->pilot.team);
    if (!view->pilot.bullets || !foe)
        return NULL;
    if (within(&foe->flight.motion, own, THREAT_RANGE) && !foe->homing)
        return foe;
    for (foe = world->pilots; foe < world->pilots + world->pilot_count; foe++)
        if (is_foe_in_the_air(foe, view->pilot.team) && duty_of(world, foe) == DUTY_RAID &&
            !foe->homing && map_of(world)->keep &&
            magnitude(x_of(&foe->flight.motion) - view->home_x) < RAIDER_RANGE)
            return foe;
    return NULL;
}

/* With nothing left to bomb, it makes for the nearest pilot who still has a plane. */
static uint32_t hunt(const struct view *view)
{
    const struct world *world = view->world;
    const struct flight *flight = &view->pilot.flight;
    int32_t x = x_of(&flight->motion);
    int32_t nearest = INT16_MAX;
    for (const struct pilot *foe = world->pilots; foe < world->pilots + world->pilot_count; foe++) {
        int32_t place = x_of(&foe->flight.motion);
        if (duty_of(world, foe) == DUTY_RAID && (foe->homing || foe->status != STATUS_FLYING))
            place = view->home_x + sign(place - view->home_x) * RAIDER_RANGE * 2 / 3;
        if (foe->team != view->pilot.team && foe->planes &&
            magnitude(place - x) < magnitude(nearest - x))
            nearest = place;
    }
    return steer_along(world, flight, nearest, HANDS_OFF_HEIGHT);
}

static uint32_t wait_for_refit(struct autoplayer *player, const struct pilot *pilot)
{
    if (!is_refitted(pilot) || player->rest-- > 0)
        return 0;
    player->rest = 0;
    return ACTION_THROTTLE_UP;
}

static uint32_t go_home(struct autoplayer *player)
{
    player->rest = (int16_t)random_between(&player->generator, SHORTEST_REST, LONGEST_REST);
    return ACTION_HOME;
}

static bool has_bombs_falling(const struct view *view)
{
    return view->pilot.bombs && view->pilot.bombed_moves < 4 * SECOND;
}

static uint32_t fly(const struct view *view)
{
    const struct pilot *pilot = &view->pilot;
    const struct pilot *foe = choose_foe(view);
    if (view->is_low_on_fuel)
        return go_home(view->player);
    if (foe &&
        (!pilot->flight.wounded || within(&foe->flight.motion, &pilot->flight.motion, CHASE_RANGE)))
        return dogfight(view, foe);
    if (pilot->homing || pilot->flight.wounded)
        return go_home(view->player);
    if (pilot->bomb_wait && !is_mission(view->world))
        return steer_off_own_bomb(view->world, &pilot->flight);
    const struct object *target = choose_target(view);
    if (target)
        return pilot->bombs && target->variant != BUILDING_KIND_BALLOON ? bomb(view, target)
                                                                        : strafe(view, target);
    if (planes_to_down(view->world) && pilot->bullets > STRAFE_BULLETS / 2 && !view->world->targets)
        return hunt(view);
    return has_bombs_falling(view)
               ? steer_along(view->world, &pilot->flight, view->home_x, CRUISING_HEIGHT)
               : go_home(view->player);
}

static bool is_hazard(const struct view *view, const struct object *object)
{
    if (object->kind == KIND_BOMB)
        return !is_mission(view->world) || object->team != view->pilot.team;
    return object->kind == KIND_DEBRIS || object->kind == KIND_BIRD ||
           (is_shell(object) && object->team != view->pilot.team);
}

static uint32_t dodge(const struct view *view, uint32_t actions)
{
    const struct flight *flight = &view->pilot.flight;
    LIST_POOL_EACH(&view->world->objects, object) {
        if (!is_hazard(view, object) || !within(&object->motion, &flight->motion, LOOKOUT))
            continue;
        struct motion hazard = object->motion;
        advance(&hazard, view->lag);
        hazard.x += flight->wind * view->lag * PIXEL;
        int32_t turn = turn_to_miss(&flight->motion, &hazard, HALF_SIZE + 2);
        if (turn)
            return steer_to_heading(view->world, flight, flight->heading + turn);
    }
    return actions;
}

/* A run that keeps failing, perhaps for a hill in the way, may work from another height. */
static void vary_height(struct autoplayer *player, const struct pilot *pilot)
{
    if (magnitude(flight_pitch(&pilot->flight)) == HEADING_UP)
        player->height = (int16_t)random_between(&player->generator, LEAST_HEIGHT, MOST_HEIGHT);
}

uint32_t autoplay(struct autoplayer *player, const struct world *world, uint8_t seat)
{
    struct view view = {player,
                        world,
                        world->pilots[seat],
                        measure_lag(player, &world->pilots[seat]),
                        map_of(world)->airfields[seat].x,
                        is_low_on_fuel(world, &world->pilots[seat])};
    struct pilot *pilot = &view.pilot;
    uint32_t actions = 0;
    if (pilot->status == STATUS_PARKED) {
        actions = wait_for_refit(player, pilot);
    } else if (pilot->status == STATUS_FLYING) {
        for (int32_t i = view.lag; i-- > 0;) {
            flight_step(&pilot->flight, player->sent[i]);
            pilot->bomb_wait |= player->sent[i] & ACTION_BOMB ? 1 : 0;
        }
        vary_height(player, pilot);
        actions = fly(&view);
        if (actions != ACTION_HOME)
            actions = give_way(world, &pilot->flight, seat, view.lag, dodge(&view, actions));
    }
    actions &= ~(player->sent[0] & (uint32_t)ACTION_FLIP);
    for (int32_t i = LAG_LIMIT; i > 0; i--)
        player->sent[i] = player->sent[i - 1];
    player->sent[0] = (uint16_t)actions;
    return actions;
}
