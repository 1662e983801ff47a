#include "range.h"

struct battle battle;
struct seat seats[SEAT_LIMIT];
struct ship *const own = &battle.ships[0];
struct ship *const enemy = &battle.ships[1];
int event_counts[EVENT_KIND_COUNT];

void range_start(int ships, int map_scale)
{
    match_start(&battle,
                &(struct match_setup){test_random(1000), ships, ships, SKILL_CAPTAIN, map_scale});
    memset(event_counts, 0, sizeof event_counts);
    memset(seats, 0, sizeof seats);
    EACH_SHIP(&battle, ship) {
        ship_place(ship,
                   place_at(battle.map.right / 2 + number_of(&battle, ship) * APART,
                            battle.map.bottom / 2),
                   NORTH);
        camera_follow(&battle, ship, true);
        get_under_way(ship, ORDER_STOP);
        ship->turret_reload[TURRET_FORE] = ship->turret_reload[TURRET_AFT] = ship->tube_reload = 0;
    }
}

void hold(uint32_t actions, int frames)
{
    seats[0].pressed = seats[0].actions = actions;
    for (int frame = 0; frame < frames; frame++) {
        match_step(&battle, seats);
        seats[0].pressed = 0;
        EACH_EVENT(&battle, event)
            event_counts[event->kind]++;
    }
    seats[0].actions = 0;
}

void get_under_way(struct ship *ship, int order)
{
    ship->order = order;
    ship->speed = order_rules[order].speed;
}

void wreck(struct ship *ship, int compartment)
{
    ship_strike(&battle, ship, compartment, compartment_rules[compartment].strength, NOBODY);
}
