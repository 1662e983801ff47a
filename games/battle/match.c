#include "simulation.h"

#include "dosbake/random.h"
#include "dosbake/video.h"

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

void ship_commission(struct ship *ship, uint8_t kind, uint8_t team, uint8_t order)
{
    const struct vessel_rule *rule = &vessel_rules[kind];
    ship->kind = kind;
    ship->team = team;
    ship->condition = CONDITION_AFLOAT;
    ship->order = order;
    ship->speed = (int16_t)(order_rules[order].speed * rule->speed_percent / PERCENT);
    ship->hull = ship->full_hull = rule->hull;
    ship->target = ship->attacker = NOBODY;
    ship->shells = rule->turrets ? SHELLS_CARRIED : 0;
    ship->torpedoes = TORPEDOES_CARRIED;
    ship->gun_reload = rule->gun_reload;
    ship->turret_reload[TURRET_FORE] = ship->turret_reload[TURRET_AFT] = FIRST_RELOAD;
    ship->tube_reload = FIRST_TUBE_RELOAD;
}

/* Round an oval and sailing along it, with the stations dealt at random. They are a little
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
    int32_t first = random_between(&battle->generator, 0, UINT16_MAX);
    EACH_SHIP(battle, ship) {
        int32_t angle = first + stations[number_of(battle, ship)] * FULL_TURN / battle->ship_count;
        angle += random_between(&battle->generator, -START_UNEVENNESS, START_UNEVENNESS);
        struct place way = direction_of(angle);
        ship_commission(ship, KIND_BATTLESHIP, number_of(battle, ship), ORDER_HALF);
        ship_place(ship,
                   place_at(centre.x + way.x * START_ACROSS / SINE_UNIT,
                            centre.y + way.y * START_DOWN / SINE_UNIT),
                   (uint16_t)(angle + QUARTER_TURN));
    }
    EACH_SHIP(battle, ship)
        camera_follow(battle, ship, true);
}

void match_clear(struct battle *battle, uint32_t seed, struct waters map)
{
    pool_zero(battle, sizeof *battle);
    battle->generator = random_seed(seed, RANDOM_SIMULATION);
    battle->winner = NOBODY;
    battle->map = battle->calm = map;
}

void match_start(struct battle *battle, const struct match_setup *setup)
{
    match_clear(battle, setup->seed,
                (struct waters){0, 0, (int16_t)(SCREEN_WIDTH * setup->map_scale),
                                (int16_t)(SCREEN_HEIGHT * setup->map_scale)});
    battle->ship_count = setup->ships;
    battle->human_count = setup->humans;
    battle->skill = setup->skill;
    station_ships(battle);
    for (uint8_t number = setup->humans; number < setup->ships; number++)
        captain_appoint(&battle->captains[number], battle->generator, number, setup->skill);
}

static void command(struct battle *battle, struct ship *ship, const struct seat seats[SEAT_LIMIT])
{
    uint8_t number = number_of(battle, ship);
    struct seat computer = {0};
    const struct seat *seat = number < battle->human_count ? &seats[number] : &computer;
    if (number >= battle->human_count) {
        computer.actions = captain_command(&battle->captains[number], battle, number);
        computer.pressed = computer.actions;
    }
    ship->pointer = place_at(seat->x, clamp(seat->y, 0, VIEW_CENTRE_Y + VIEW_HALF_HEIGHT - 1));
    helm_obey(battle, ship, seat);
    if (battle->ending || !rule_of(ship)->turrets)
        return;
    fire_control_obey(battle, ship, seat);
    weapons_obey(battle, ship, seat);
}

void match_decide(struct battle *battle, struct ship *winner)
{
    battle->ending = 1;
    if (winner) {
        battle->winner = number_of(battle, winner);
        winner->target = NOBODY;
        winner->lock = 0;
        award(battle, winner, VICTORY_POINTS + winner->hull);
    }
    announce(battle, EVENT_KIND_DECIDED, winner, 0, place_at(0, 0));
}

/* To outlast the others in the storm is no victory for a ship that has hurt none of them. */
static void judge(struct battle *battle)
{
    struct ship *survivor = 0;
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship) && survivor)
            return;
        if (is_afloat(ship))
            survivor = ship;
    }
    bool only_waited = survivor && !survivor->score && battle->frame > STORM_START;
    match_decide(battle, only_waited ? 0 : survivor);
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
    weather_step(battle);
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship))
            command(battle, ship, seats);
    }
    EACH_SHIP(battle, ship) {
        if (!is_afloat(ship) && ship->condition != CONDITION_SINKING)
            continue;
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
    else if (battle->mission.is_on)
        mission_step(battle);
    else
        judge(battle);
}
