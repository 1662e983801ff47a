#include "simulation.h"

#include "dosbake/random.h"
#include "dosbake/video.h"

_Static_assert(STORM_START + STORM_CLOSING + HULL_STRENGTH * STORM_INTERVAL + ENDING_FRAMES <
                   UINT16_MAX,
               "the storm ends every match before its frame count wraps");

void announce(struct battle *battle, uint8_t kind, const struct ship *ship, uint32_t detail,
              struct place place)
{
    if (battle->event_count == EVENT_LIMIT)
        return;
    struct event *event = &battle->events[battle->event_count++];
    event->kind = kind;
    event->ship = ship ? number_of(battle, ship) : NOBODY;
    event->detail = (uint8_t)detail;
    event->place = place;
}

static void commission(struct ship *ship)
{
    ship->condition = CONDITION_AFLOAT;
    ship->order = ORDER_HALF;
    ship->speed = order_rules[ORDER_HALF].speed;
    ship->hull = ship->full_hull = HULL_STRENGTH;
    ship->target = ship->attacker = NOBODY;
    ship->shells = SHELLS_CARRIED;
    ship->torpedoes = TORPEDOES_CARRIED;
    ship->turret_reload[TURRET_FORE] = ship->turret_reload[TURRET_AFT] = FIRST_RELOAD;
    ship->tube_reload = FIRST_RELOAD;
}

/* Round a circle and facing its centre, with the stations dealt at random. They are a little
 * uneven, since ties between distances would always fall on the first seats. */
static void station_ships(struct battle *battle)
{
    int32_t stations[SHIP_LIMIT] = {0};
    for (int32_t i = 0; i < battle->ship_count; i++) {
        int32_t other = random_between(&battle->generator, 0, i);
        stations[i] = stations[other];
        stations[other] = i;
    }
    struct place centre = place_at(battle->map.right / 2, battle->map.bottom / 2);
    int32_t radius = battle->map.bottom * START_RADIUS_PERCENT / PERCENT;
    int32_t first = random_between(&battle->generator, 0, UINT16_MAX);
    EACH_SHIP(battle, ship) {
        int32_t angle = first + stations[number_of(battle, ship)] * FULL_TURN / battle->ship_count;
        angle += random_between(&battle->generator, -START_UNEVENNESS, START_UNEVENNESS);
        commission(ship);
        ship->team = number_of(battle, ship);
        ship_place(ship, step_along(centre, direction_of(angle), radius),
                   (uint16_t)(angle + HALF_TURN));
        camera_follow(battle, ship, true);
    }
}

void match_start(struct battle *battle, const struct match_setup *setup)
{
    pool_zero(battle, sizeof *battle);
    battle->generator = random_seed(setup->seed, RANDOM_SIMULATION);
    battle->ship_count = setup->ships;
    battle->human_count = setup->humans;
    battle->skill = setup->skill;
    battle->winner = NOBODY;
    battle->map.right = (int16_t)(SCREEN_WIDTH * setup->map_scale);
    battle->map.bottom = (int16_t)(SCREEN_HEIGHT * setup->map_scale);
    battle->calm = battle->map;
    station_ships(battle);
    for (uint8_t number = setup->humans; number < setup->ships; number++)
        captain_appoint(&battle->captains[number], battle->generator, number, setup->skill);
}

static void close_storm(struct battle *battle)
{
    int32_t elapsed = battle->frame - STORM_START;
    if (elapsed < 0 || elapsed > STORM_CLOSING)
        return;
    if (elapsed == 0)
        announce(battle, EVENT_KIND_STORM, 0, 0, place_at(0, 0));
    battle->calm.left = (int16_t)(battle->map.right / 2 * elapsed / STORM_CLOSING);
    battle->calm.top = (int16_t)(battle->map.bottom / 2 * elapsed / STORM_CLOSING);
    battle->calm.right = (int16_t)(battle->map.right - battle->calm.left);
    battle->calm.bottom = (int16_t)(battle->map.bottom - battle->calm.top);
}

static void command(struct battle *battle, struct ship *ship, const struct seat *seat)
{
    uint8_t number = number_of(battle, ship);
    struct seat computer = {0};
    if (number >= battle->human_count) {
        computer.actions = captain_command(&battle->captains[number], battle, number);
        computer.pressed = computer.actions;
        seat = &computer;
    }
    ship->pointer = place_at(seat->x, clamp(seat->y, 0, 2 * VIEW_CENTRE_Y - 1));
    helm_obey(battle, ship, seat);
    if (battle->ending)
        return;
    fire_control_obey(battle, ship, seat);
    weapons_obey(battle, ship, seat);
}

static void judge(struct battle *battle)
{
    struct ship *survivor = 0;
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship) && survivor)
            return;
        if (is_afloat(ship))
            survivor = ship;
    }
    battle->ending = 1;
    if (survivor) {
        battle->winner = number_of(battle, survivor);
        survivor->target = NOBODY;
        survivor->lock = 0;
        award(battle, survivor, VICTORY_POINTS + survivor->hull);
    }
    announce(battle, EVENT_KIND_DECIDED, survivor, 0, place_at(0, 0));
}

bool match_is_over(const struct battle *battle)
{
    return battle->ending == ENDING_FRAMES;
}

/* Every ship is commanded before any moves, so that no seat sees further ahead than another. */
void match_step(struct battle *battle, const struct seat seats[SEAT_LIMIT])
{
    battle->event_count = 0;
    if (match_is_over(battle))
        return;
    close_storm(battle);
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship))
            command(battle, ship, &seats[number_of(battle, ship)]);
    }
    EACH_SHIP(battle, ship) {
        ship_move(battle, ship);
        ship_weather(battle, ship);
    }
    ships_collide(battle);
    for (uint32_t number = 0; number < battle->human_count; number++)
        camera_follow(battle, &battle->ships[number], false);
    shots_move(battle);
    battle->frame++;
    if (battle->ending)
        battle->ending++;
    else
        judge(battle);
}
