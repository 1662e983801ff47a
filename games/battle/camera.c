#include "simulation.h"

void camera_follow(const struct battle *battle, struct ship *ship, bool afresh)
{
    (void)battle;
    (void)afresh;
    ship->camera = place_at(ship->place.x - VIEW_CENTRE_X, ship->place.y - VIEW_CENTRE_Y);
}
