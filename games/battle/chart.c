#include "chart.h"

#include "battle/pak.h"
#include "dosbake/game.h"
#include "dosbake/list_pool.h"
#include "dosbake/map.h"

struct chart chart;

uint16_t chart_part(uint32_t scenario)
{
    return (uint16_t)(PAK_COAST_DUEL + scenario);
}

static void mark_around(int32_t column, int32_t row, uint8_t marks)
{
    for (int32_t y = most(row - 1, 0); y <= least(row + 1, CHART_ROWS - 1); y++)
        for (int32_t x = most(column - 1, 0); x <= least(column + 1, CHART_COLUMNS - 1); x++)
            chart.cells[y][x] |= marks;
}

static void sound(int32_t column, int32_t row, uint32_t flags)
{
    bool is_land = flags & COAST_FLAG_LAND;
    if (!is_land && !(flags & COAST_FLAG_SHOAL))
        return;
    chart.cells[row][column] |= is_land ? DEPTH_LAND : DEPTH_SHOAL;
    mark_around(column, row, is_land ? CHART_BY_LAND | CHART_BY_SHOAL : CHART_BY_SHOAL);
    for (int32_t is_shallow = 0; is_shallow <= is_land; is_shallow++)
        chart.fairways[is_shallow][row / 2] &= ~(1U << column / 2);
}

void chart_read(void)
{
    struct map_box bounds = map_bounds();
    int32_t columns = bounds.width / TILE_SIZE;
    int32_t rows = bounds.height / TILE_SIZE;
    uint32_t count = map_object_count(COAST_OBJECTS_STATION);
    if (bounds.width < SCREEN_WIDTH || bounds.height < SCREEN_HEIGHT || columns > CHART_COLUMNS ||
        rows > CHART_ROWS)
        fatal("a scenario's map must fill the screen, and have at most %d by %d tiles",
              CHART_COLUMNS, CHART_ROWS);
    if (count > VESSEL_LIMIT + WAYPOINT_LIMIT)
        fatal("a scenario's map has more than %d objects", VESSEL_LIMIT + WAYPOINT_LIMIT);
    pool_zero(&chart, sizeof chart);
    chart.bounds = (struct waters){0, 0, (int16_t)bounds.width, (int16_t)bounds.height};
    for (int32_t row = 0; row < rows / 2; row++)
        chart.fairways[0][row] = chart.fairways[1][row] = UINT32_MAX >> (32 - columns / 2);
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++)
            sound(column, row, map_flags(COAST_LAYER_COAST, column * TILE_SIZE, row * TILE_SIZE));
    chart.station_count = (uint8_t)count;
    for (uint32_t i = 0; i < count; i++)
        map_object(COAST_OBJECTS_STATION, i, &chart.stations[i], sizeof chart.stations[i]);
}

uint32_t chart_cell(int32_t x, int32_t y)
{
    return chart_cell_within(clamp(x, 0, chart.bounds.right - TILE_SIZE),
                             clamp(y, 0, chart.bounds.bottom - TILE_SIZE));
}

uint8_t depth_at(struct place place)
{
    return chart_cell(place.x, place.y) & CHART_DEPTH;
}

static struct place onto_chart(struct place place)
{
    return place_at(clamp(place.x, 0, chart.bounds.right - TILE_SIZE),
                    clamp(place.y, 0, chart.bounds.bottom - TILE_SIZE));
}

bool way_is_clear(struct place from, struct place to, uint32_t depth)
{
    enum { STRIDE = TILE_SIZE * 3 / 4 };
    from = onto_chart(from);
    to = onto_chart(to);
    int32_t steps = most(magnitude(to.x - from.x), magnitude(to.y - from.y)) / STRIDE + 1;
    struct vector at = vector_of(from);
    struct vector step = {(to.x - from.x) * SUBPIXELS / steps, (to.y - from.y) * SUBPIXELS / steps};
    while (steps--) {
        at.x += step.x;
        at.y += step.y;
        if ((chart_cell_within(at.x / SUBPIXELS, at.y / SUBPIXELS) & CHART_DEPTH) >= depth)
            return false;
    }
    return true;
}
