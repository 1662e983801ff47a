/* A scenario's waters and stations, as its Tiled map has them. The chart never changes during a
 * match, so it is no part of the match's state. The open sea has none. */
#ifndef BATTLE_CHART_H
#define BATTLE_CHART_H

#include "geometry.h"

/* A cell of the chart is its depth and these, which say what the eight around it have. */
enum { CHART_DEPTH = 3, CHART_BY_SHOAL = 4, CHART_BY_LAND = 8 };

/* Routes are found on coarser squares, so that a row of them is the bits of a word. */
_Static_assert(ROUTE_SQUARE == 2 * TILE_SIZE && CHART_COLUMNS == 2 * 32, "32 squares to a row");

struct chart {
    struct waters bounds;
    /* Each is centred on a tile's top left corner. */
    uint8_t cells[CHART_ROWS][CHART_COLUMNS];
    /* The squares with nothing to hinder a deep hull, and then a shallow one. */
    uint32_t fairways[2][ROUTE_ROWS];
    uint8_t station_count;
    struct station stations[VESSEL_LIMIT + WAYPOINT_LIMIT];
};
extern struct chart chart;

/* The part of the pak that is a scenario's map. */
uint16_t chart_part(uint32_t scenario);

/* From the map that is open. */
void chart_read(void);

/* For a place that is on the map, and not in the last half tile of its right or bottom edge. */
ALWAYS_INLINE uint32_t chart_cell_within(int32_t x, int32_t y)
{
    return chart.cells[(uint32_t)(y + TILE_SIZE / 2) / TILE_SIZE]
                      [(uint32_t)(x + TILE_SIZE / 2) / TILE_SIZE];
}

/* Beyond the chart, it is as at the nearest edge. */
uint32_t chart_cell(int32_t x, int32_t y);
uint8_t depth_at(struct place place);

/* Whether the straight way has no water as bad as `depth`. */
bool way_is_clear(struct place from, struct place to, uint32_t depth);

#endif
