/* A wake is a ring of flecks on the map. Each frame lays one, and touches only those few that are
 * due to fade and spread, so that the rest cost nothing but their drawing. */
#include "presentation.h"

#include "dosbake/dots.h"

enum {
    FRAMES_A_SHADE = WAKE_FLECKS / FOAM_COLOURS_COUNT,
    REACH = 60, /* of a wake from its ship */
    LEAST_SPEED = 16,
    NOWHERE = -1000,
    FINE = 4, /* parts of a pixel, for drift */
};
_Static_assert(WAKE_FLECKS % FOAM_COLOURS_COUNT == 0, "every shade lasts as long");

/* Where flecks are laid in turn, and how fast they go outwards: two bow waves, and the screws. */
static const struct source {
    int8_t ahead;
    int8_t to_starboard;
    int8_t spread;
} sources[] = {{14, 4, 7},    {14, -4, -7}, {-18, 0, 0}, {-17, 2, 3},   {-17, -2, -3},
               {-19, 1, 1},   {4, 7, 6},    {4, -7, -6}, {-18, -1, -1}, {-16, 3, 4},
               {-16, -3, -4}, {-20, 0, 0},  {-18, 1, 0}};

/* A ship has one while it is near the screen. */
static struct wake {
    const struct ship *ship; /* or NULL */
    struct dot flecks[WAKE_FLECKS];
    struct place drifts[WAKE_FLECKS];
} wakes[WAKE_LIMIT];

#define EACH_WAKE(wake) for (struct wake *wake = wakes; wake != wakes + WAKE_LIMIT; wake++)

void wakes_start(void)
{
    EACH_WAKE(wake)
    wake->ship = 0;
}

/* Rounds differently from frame to frame, so that a slow drift is right on average. */
ALWAYS_INLINE int32_t dithered(int32_t sine, int32_t spread, uint32_t frame)
{
    return (sine * spread + (int32_t)(frame % FINE) * SINE_UNIT + SINE_UNIT / 2 +
            FINE * FINE * SINE_UNIT) /
               (FINE * SINE_UNIT) -
           FINE;
}

static void lay(struct wake *wake, uint32_t slot, uint32_t frame)
{
    const struct ship *ship = wake->ship;
    const struct source *source = &sources[frame % (sizeof sources / sizeof sources[0])];
    struct place place = ship_point(ship, source->ahead * rule_of(ship)->half_length / HALF_LENGTH,
                                    source->to_starboard * rule_of(ship)->half_beam / HALF_BEAM);
    bool churns = is_afloat(ship) && ship->speed >= LEAST_SPEED;
    wake->flecks[slot] =
        (struct dot){place.x, (int16_t)(churns ? place.y : NOWHERE), foam_colours[0]};
    wake->drifts[slot] = place_at(dithered(-ship->forward.y, source->spread, frame),
                                  dithered(ship->forward.x, source->spread, frame));
}

static void age(struct wake *wake, uint32_t slot)
{
    for (uint32_t shade = 1; shade < FOAM_COLOURS_COUNT; shade++) {
        slot += slot < FRAMES_A_SHADE ? WAKE_FLECKS - FRAMES_A_SHADE : -(uint32_t)FRAMES_A_SHADE;
        struct dot *fleck = &wake->flecks[slot];
        fleck->x = (int16_t)(fleck->x + wake->drifts[slot].x);
        fleck->y = (int16_t)(fleck->y + wake->drifts[slot].y);
        fleck->colour = foam_colours[shade];
    }
}

static bool may_show(const struct view *view, const struct ship *ship)
{
    return (is_afloat(ship) || ship->condition == CONDITION_SINKING) &&
           is_in_sight(on_screen(view, ship->place), REACH);
}

static void offer_wake(const struct ship *ship)
{
    struct wake *spare = 0;
    EACH_WAKE(wake)
    {
        if (wake->ship == ship)
            return;
        if (!wake->ship)
            spare = wake;
    }
    if (!spare)
        return;
    spare->ship = ship;
    for (uint32_t i = 0; i < WAKE_FLECKS; i++) {
        spare->flecks[i].y = NOWHERE;
        spare->drifts[i].y = 0;
    }
}

/* The ships take turns to ask for one. */
void wakes_update(const struct view *view)
{
    const struct battle *battle = view->battle;
    const struct ship *ship = &battle->ships[battle->frame % battle->ship_count];
    uint32_t slot = (uint32_t)battle->frame % WAKE_FLECKS;
    if (ship->speed >= LEAST_SPEED && may_show(view, ship))
        offer_wake(ship);
    EACH_WAKE(wake)
    {
        if (wake->ship && !may_show(view, wake->ship))
            wake->ship = 0;
        if (wake->ship) {
            lay(wake, slot, battle->frame);
            age(wake, slot);
        }
    }
}

void wakes_draw(const struct view *view)
{
    EACH_WAKE(wake)
    {
        if (wake->ship)
            dots_draw(wake->flecks, WAKE_FLECKS, SEA_AREA, -view->corner.x, -view->corner.y);
    }
}
