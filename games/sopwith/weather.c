/* Rain, snow, dust, embers, leaves and lightning. Each is a function of the clock, and none
 * touches play. */
#include "presentation.h"

#include "dosbake/dots.h"
#include "dosbake/sprite.h"

enum {
    DOT_LIMIT = 224,
    LONGEST_STREAK = 5,
    ACROSS = 512, /* the specks wrap round a field of this size, of which the screen shows part */
    DOWN = 256,
    LIGHTNING_PERIOD = 9 * SECOND + 5,
    LIGHTNING_MOVES = 3,
    THUNDER_DELAY = 6,
    THUNDER_MOVES = 8,
    BOLT_WIDTH = 48,
};

static const struct fall {
    uint8_t specks;
    uint8_t length;
    int16_t across; /* in a move, before the wind */
    int16_t down;
    uint8_t colour;
} falls[LOOK_COUNT] = {
    [LOOK_DESERT] = {24, 3, 7, 0, COLOUR_BRONZE},
    [LOOK_ALPINE] = {110, 1, -1, 2, COLOUR_PALE},
    [LOOK_STORM] = {150, LONGEST_STREAK, 2, 13, COLOUR_GREY},
    [LOOK_AUTUMN] = {30, 2, 2, 1, COLOUR_FLAME},
    [LOOK_DUSK] = {30, 1, 1, -1, COLOUR_FLAME},
};

static uint32_t scatter(uint32_t number)
{
    uint32_t mixed = (number + 1) * 0x9E3779B1U;
    return (mixed ^ mixed >> 15) * 0x85EBCA6BU >> 8;
}

/* The moves since lightning last struck, or more than a period if it never does. */
static uint32_t since_lightning(const struct world *world)
{
    bool has_struck = map_of(world)->look == LOOK_STORM && world->clock >= LIGHTNING_PERIOD;
    return has_struck ? world->clock % LIGHTNING_PERIOD : UINT32_MAX;
}

bool weather_thunders(const struct world *world)
{
    return since_lightning(world) - THUNDER_DELAY < THUNDER_MOVES;
}

static void draw_lightning(const struct world *world)
{
    if (since_lightning(world) >= LIGHTNING_MOVES)
        return;
    uint32_t place = scatter(world->clock / LIGHTNING_PERIOD);
    int32_t x = BOLT_WIDTH + (int32_t)(place % (SCREEN_WIDTH - 2 * BOLT_WIDTH));
    sprite_draw_flipped(PAK_ART_LIGHTNING, 0, x, 0, place / SCREEN_WIDTH & SPRITE_FLIP_X);
}

/* The near half of the specks fall faster than the far half. */
static void draw_fall(const struct world *world, int32_t camera, bool is_near)
{
    const struct fall *fall = &falls[map_of(world)->look];
    int32_t down = fall->down;
    int32_t across = fall->across + map_of(world)->wind * (down > 2 ? 4 : 2);
    int32_t speed = most(most(magnitude(across), magnitude(down)), 1);
    struct dot streak[LONGEST_STREAK];
    struct dot dots[DOT_LIMIT];
    struct dot *end = dots;
    for (int32_t i = 0; i < fall->length; i++)
        streak[i] =
            (struct dot){(int16_t)(i * across / speed), (int16_t)(i * down / speed), fall->colour};
    uint32_t moved_x = world->clock * (uint32_t)across - (uint32_t)camera;
    uint32_t moved_y = world->clock * (uint32_t)down * (is_near ? 3 : 2) / 2;
    for (uint32_t i = is_near; i < fall->specks && end + fall->length <= dots + DOT_LIMIT; i += 2) {
        uint32_t place = scatter(i);
        int32_t x = (int32_t)((place + moved_x) % ACROSS);
        int32_t y = (int32_t)((place / ACROSS + moved_y) % DOWN);
        if (x >= SCREEN_WIDTH || y >= STRIP_TOP)
            continue;
        for (const struct dot *dot = streak; dot < streak + fall->length; dot++)
            *end++ = (struct dot){(int16_t)(x + dot->x), (int16_t)(y + dot->y), dot->colour};
    }
    dots_draw(dots, (uint16_t)(end - dots), rect_of(0, 0, SCREEN_WIDTH, STRIP_TOP), 0, 0);
}

void weather_draw_far(const struct world *world, int32_t camera)
{
    draw_fall(world, camera / 2, false);
    draw_lightning(world);
}

void weather_draw_near(const struct world *world, int32_t camera)
{
    draw_fall(world, camera, true);
}
