/* The ground is on the backdrop, and everything on it is drawn in each frame, since some drive. */
#include "presentation.h"

#include "dosbake/dots.h"
#include "dosbake/skyline.h"

enum {
    WIDTH = (WORLD_WIDTH + MINIMAP_ACROSS - 1) / MINIMAP_ACROSS,
    HEIGHT = (WORLD_HEIGHT + MINIMAP_UP - 1) / MINIMAP_UP,
    TOP = SCREEN_HEIGHT - HEIGHT,
    BUILDING_HEIGHT = 2,
    PLANE_DOTS = 4,
    BLINK_MOVES = 4,
};

static uint8_t heights[WIDTH];

uint8_t colour_on_chart(const struct world *world, const struct object *building)
{
    return is_mission(world) && is_target(world, building) ? COLOUR_GOLD
                                                           : colour_of(building->team);
}

void minimap_update(const struct world *world)
{
    const struct map *map = map_of(world);
    if (world->clock)
        return;
    for (int32_t column = 0; column < WIDTH; column++)
        heights[column] = world->ground[column * MINIMAP_ACROSS] / MINIMAP_UP;
    skyline_draw(&(struct skyline){heights, WIDTH, MINIMAP_LEFT, screen_y(0)},
                 map->look == LOOK_CLASSIC ? COLOUR_WHITE : COLOUR_GREY, NULL);
    for (const struct water *water = map->waters; water < map->waters + WATER_LIMIT; water++)
        fill(MINIMAP_LEFT + water->from / MINIMAP_ACROSS,
             screen_y(world->ground[water->from] / MINIMAP_UP),
             (water->to - water->from) / MINIMAP_ACROSS, 1, shade_of(LOOK_DAY, SHADE_WATER));
}

static struct dot *add_building(struct dot *end, const struct world *world,
                                const struct object *building)
{
    int32_t x = x_of(&building->motion) / MINIMAP_ACROSS;
    int32_t foot = building->variant == BUILDING_KIND_BALLOON
                       ? y_of(&building->motion) / MINIMAP_UP - 1
                       : heights[x];
    uint8_t colour = colour_on_chart(world, building);
    for (int32_t row = 1; row <= BUILDING_HEIGHT; row++)
        *end++ = (struct dot){(int16_t)x, (int16_t)(-foot - row), colour};
    return end;
}

/* The local plane blinks. */
static uint8_t colour_on_map(const struct world *world, const struct object *object, uint8_t seat)
{
    bool blinks = object->kind == KIND_PLANE && object->seat == seat;
    return object->kind == KIND_FLOCK || (blinks && world->clock / BLINK_MOVES % 2)
               ? COLOUR_WHITE
               : colour_of(object->team);
}

void minimap_draw(const struct world *world, const struct pilot *pilot)
{
    enum { SHOWN = 1 << KIND_PLANE | 1 << KIND_BOMB | 1 << KIND_MISSILE | 1 << KIND_FLOCK };
    struct dot dots[OBJECT_LIMIT + BUILDING_LIMIT * BUILDING_HEIGHT + SEAT_COUNT * PLANE_DOTS];
    struct dot *end = dots;
    LIST_POOL_EACH(&world->objects, object) {
        if (object->kind == KIND_BUILDING)
            end = add_building(end, world, object);
        if (!(SHOWN >> object->kind & 1))
            continue;
        int32_t x = x_of(&object->motion) / MINIMAP_ACROSS;
        int32_t y = y_of(&object->motion) / MINIMAP_UP;
        uint8_t colour = colour_on_map(world, object, seat_of(world, pilot));
        for (int32_t i = 0; i < (object->kind == KIND_PLANE ? PLANE_DOTS : 1); i++)
            *end++ = (struct dot){(int16_t)(x + i % 2), (int16_t)(-y - i / 2), colour};
    }
    dots_draw(dots, (uint16_t)(end - dots), (struct rect){MINIMAP_LEFT, TOP, WIDTH, HEIGHT},
              MINIMAP_LEFT, screen_y(0));
}
