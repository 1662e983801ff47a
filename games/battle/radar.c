#include "presentation.h"

#include "dosbake/dots.h"

enum { TURN = 0, BLIP_DOTS = 4, SWEEP_DOTS = RADAR_WIDTH / 2, SWEEP_COLOUR = COLOUR_PHOSPHOR + 5 };
enum { GRID_ACROSS = 14, GRID_DOWN = 12, FRAMES_A_BLINK = 16 };

#define RADAR_AREA ((struct rect){RADAR_LEFT, RADAR_TOP, RADAR_WIDTH, RADAR_HEIGHT})

static struct {
    bool is_drawn;
    bool has_storm;
    bool hides_storm; /* the open sea has nothing to show under it */
    struct place calm_start;
    struct place calm_end;
    uint16_t blip_count;
    struct dot blips[(VESSEL_LIMIT + 1) * BLIP_DOTS];
    struct dot sweep[SWEEP_DOTS];
    uint8_t chart[RADAR_HEIGHT][RADAR_WIDTH];
} radar;

static uint8_t chart_colour(const struct battle *battle, int32_t x, int32_t y)
{
    uint8_t depth = DEPTH_DEEP;
    if (battle->mission.is_on)
        depth = depth_at(place_at((2 * x + 1) * battle->map.right / (2 * RADAR_WIDTH),
                                  (2 * y + 1) * battle->map.bottom / (2 * RADAR_HEIGHT)));
    if (depth != DEPTH_DEEP)
        return depth == DEPTH_LAND ? COLOUR_PHOSPHOR + 6 : COLOUR_PHOSPHOR + 3;
    bool is_on_grid = (x && x % GRID_ACROSS == 0) || y % GRID_DOWN == GRID_DOWN - 1;
    return is_on_grid ? COLOUR_PHOSPHOR + 2 : COLOUR_PHOSPHOR + 1;
}

/* The top left of a blip, which is two dots each way. */
static struct place radar_spot(const struct waters *map, struct place place)
{
    return place_at(RADAR_LEFT + place.x * (RADAR_WIDTH - 1) / map->right,
                    RADAR_TOP + place.y * (RADAR_HEIGHT - 1) / map->bottom);
}

static void add_blip(const struct battle *battle, struct place place, uint8_t colour)
{
    struct place spot = radar_spot(&battle->map, place);
    for (int32_t i = 0; i < BLIP_DOTS; i++)
        radar.blips[radar.blip_count++] =
            (struct dot){(int16_t)(spot.x + (i & 1)), (int16_t)(spot.y + (i >> 1)), colour};
}

static void turn_sweep(uint32_t frame)
{
    enum { BITS = 12 };
    _Static_assert(SINE_UNIT == 1 << BITS, "a shift scales a direction");
    struct place way =
        direction_of((int32_t)(frame / BAR_INTERVAL * (FULL_TURN / RADAR_SWEEP_STEPS)));
    for (int32_t i = 0; i < SWEEP_DOTS; i++)
        radar.sweep[i] =
            (struct dot){(int16_t)(way.x * i >> BITS), (int16_t)(way.y * i >> BITS), SWEEP_COLOUR};
}

/* The haven and the vessels that are to be sunk blink. */
static void find_blips(const struct view *view)
{
    const struct battle *battle = view->battle;
    bool blinks = battle->frame / FRAMES_A_BLINK % 2;
    radar.blip_count = 0;
    if (has_haven(battle) && blinks)
        add_blip(battle, battle->mission.haven, COLOUR_GREEN);
    EACH_SHIP(battle, ship) {
        bool is_prey = ship->is_objective && ship->team != view->own->team;
        if (ship != view->own && is_afloat(ship))
            add_blip(battle, ship->place,
                     is_prey && blinks ? COLOUR_AMBER : team_colour(ship->team));
    }
    if (is_afloat(view->own))
        add_blip(battle, view->own->place, RADAR_OWN_COLOUR);
}

void radar_update(const struct view *view, bool afresh)
{
    const struct battle *battle = view->battle;
    if (!afresh && battle->frame % BAR_INTERVAL != TURN)
        return;
    for (int32_t y = 0; afresh && y < RADAR_HEIGHT; y++)
        for (int32_t x = 0; x < RADAR_WIDTH; x++)
            radar.chart[y][x] = chart_colour(battle, x, y);
    radar.is_drawn = false;
    radar.hides_storm = !battle->mission.is_on;
    radar.has_storm = has_storm(battle) && (battle->mission.is_on || battle->frame >= STORM_START);
    radar.calm_start = radar_spot(&battle->map, place_at(battle->calm.left, battle->calm.top));
    radar.calm_end = radar_spot(&battle->map, place_at(battle->calm.right, battle->calm.bottom));
    find_blips(view);
    turn_sweep(battle->frame);
}

/* Round the calm water: all of it on the open sea, and otherwise a line. */
static void draw_storm(void)
{
    int32_t thickness = radar.hides_storm ? RADAR_WIDTH : 1;
    uint8_t colour = radar.hides_storm ? RADAR_STORM_COLOUR : COLOUR_RED;
    struct place start = radar.calm_start;
    int32_t across = radar.calm_end.x + 1 - start.x;
    int32_t down = radar.calm_end.y + 1 - start.y;
    frame_draw(rect_at(start.x - thickness, start.y - thickness, across + 2 * thickness,
                       down + 2 * thickness),
               thickness, colour);
}

void radar_draw(bool afresh)
{
    if (radar.is_drawn && !afresh)
        return;
    radar.is_drawn = true;
    clip_and_claim(RADAR_AREA);
    for (int32_t y = 0; y < RADAR_HEIGHT; y++)
        video_write_row(RADAR_LEFT, RADAR_TOP + y, radar.chart[y], RADAR_WIDTH);
    if (radar.has_storm)
        draw_storm();
    dots_draw(radar.sweep, SWEEP_DOTS, RADAR_AREA, RADAR_LEFT + RADAR_WIDTH / 2,
              RADAR_TOP + RADAR_HEIGHT / 2);
    dots_draw(radar.blips, radar.blip_count, RADAR_AREA, 0, 0);
    video_unclip();
}
