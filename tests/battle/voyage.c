#include "voyage.h"

#include "core/base/memory.h"
#include "core/draw/video.h"
#include "core/files/pak.h"
#include "dosbake/map.h"

void voyage_start(int scenario, uint32_t seed)
{
    static int charted = -1;
    if (charted < 0) {
        pak_open(build_path("bin/BATTLE.PAK"), game.pak);
        far_start();
        video_start(false);
    }
    if (charted != scenario) {
        struct far_mark mark = far_mark();
        map_open(chart_part(scenario));
        chart_read();
        far_release(mark);
        charted = scenario;
    }
    scenario_start(&battle, scenario, seed);
    memset(event_counts, 0, sizeof event_counts);
    memset(seats, 0, sizeof seats);
}

void disarm_the_rest(void)
{
    for (struct ship *ship = enemy; ship != battle.ships + battle.ship_count; ship++) {
        ship->duty = DUTY_MOORED;
        ship->shells = ship->torpedoes = 0;
        get_under_way(ship, ORDER_STOP);
    }
}

void step_under(struct captain *captain)
{
    hold(captain_command(captain, &battle, 0), 1);
}

bool sees_an_enemy(void)
{
    struct place centre = place_at(own->camera.x + VIEW_CENTRE_X, own->camera.y + VIEW_CENTRE_Y);
    EACH_SHIP(&battle, ship) {
        if (is_enemy_of(own, ship) && magnitude(ship->place.x - centre.x) < VIEW_CENTRE_X &&
            magnitude(ship->place.y - centre.y) < VIEW_HALF_HEIGHT)
            return true;
    }
    return false;
}

void sink(struct ship *ship)
{
    ship_strike(&battle, ship, COMPARTMENT_BOW, ship->hull, NOBODY);
}

struct ship *first_afloat(int team, int kind)
{
    EACH_SHIP(&battle, ship) {
        if (is_afloat(ship) && ship->team == team && ship->kind == kind)
            return ship;
    }
    return NULL;
}

struct place open_water(void)
{
    for (;;) {
        int x = (int)test_random(chart.bounds.right);
        int y = (int)test_random(chart.bounds.bottom);
        if (!chart_cell(x, y))
            return place_at(x, y);
    }
}
