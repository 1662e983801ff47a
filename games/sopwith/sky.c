/* The view from the plane: the scenery, and then every object over it. */
#include "presentation.h"

#include "dosbake/random.h"
#include "dosbake/sprite.h"

enum {
    MARGIN = 2 * HALF_SIZE, /* half the widest object */
    WINDSOCK_BEHIND = 22,
    FLUTTER_MOVES = 4,
    VANISHING_Y = 24,
    MARK_MARGIN = 24,
    SINKING_MOVES = 4, /* for each pixel */
    SUNKEN_DEPTH = 10, /* the funnel and the mast still show */
};

/* The banks of the map's look. */
static uint16_t things;
static uint16_t effects;

static bool is_in_view(int32_t x)
{
    return (uint32_t)(x + MARGIN) < SCREEN_WIDTH + 2 * MARGIN;
}

/* Only a plane may cover the bar of a mission's orders. */
static void clip_to_sky(const struct world *world, int32_t bottom)
{
    int32_t top = is_mission(world) ? ORDERS_HEIGHT : 0;
    video_clip(rect_of(0, top, SCREEN_WIDTH, least(bottom, STRIP_TOP) - top));
}

static void draw_windsocks(const struct world *world, int32_t camera)
{
    const struct map *map = map_of(world);
    uint32_t flutter = world->clock / (map->wind ? 1 : FLUTTER_MOVES) % 2;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        const struct airfield *field = &map->airfields[seat];
        int32_t x = field->x + (field->facing == FACING_EAST ? -WINDSOCK_BEHIND : WINDSOCK_BEHIND);
        if (has_runway(world, seat) && is_in_view(x - camera))
            sprite_draw_flipped(things, ART_THINGS_WINDSOCK + (int32_t)flutter, x - camera,
                                screen_y(world->ground[x] + HALF_SIZE),
                                map->wind < 0 ? SPRITE_FLIP_X : 0);
    }
}

void sky_draw_scenery(const struct world *world, const struct pilot *pilot)
{
    const struct map *map = map_of(world);
    int32_t camera = camera_of(pilot);
    things = things_of(world);
    effects = map->look == LOOK_CLASSIC ? PAK_ART_EFFECTS : PAK_ART_PAINTED_EFFECTS;
    clip_to_sky(world, STRIP_TOP);
    if (pilot->gored)
        fill(0, 0, SCREEN_WIDTH, STRIP_TOP * pilot->gored / GORED_MOVES, tones_of(map->look)->bad);
    weather_draw_far(world, camera);
    landscape_draw_clouds(map, camera, world->clock);
    landscape_draw_ranges(map->look, camera);
    weather_draw_near(world, camera);
    landscape_draw_ground(world, camera);
    draw_windsocks(world, camera);
    video_unclip();
}

/* It flies away from the viewer, towards the middle of the sky. */
static void draw_victor(const struct world *world, int32_t x, int32_t y)
{
    int32_t moves = world->phase_moves;
    sprite_draw(things, ART_THINGS_VICTOR + moves * ART_THINGS_VICTOR_COUNT / WINNING_MOVES,
                x + (SCREEN_WIDTH / 2 - x) * moves / WINNING_MOVES,
                y + (VANISHING_Y - y) * moves / WINNING_MOVES);
}

static void draw_plane(const struct world *world, const struct object *plane, int32_t x, int32_t y)
{
    const struct pilot *pilot = &world->pilots[plane->seat];
    bool is_ghost = !pilot->planes && pilot->status != STATUS_WRECKED;
    video_clip(rect_of(0, 0, SCREEN_WIDTH, STRIP_TOP));
    if (world->phase == PHASE_WON && pilot->human)
        draw_victor(world, x, y);
    else if (is_ghost)
        sprite_fill(things, plane->frame, x, y,
                    things == PAK_ART_THINGS ? COLOUR_WHITE : COLOUR_GREY);
    else
        sprite_draw(things, plane->frame, x, y);
    clip_to_sky(world, STRIP_TOP);
}

/* What drives or sails faces the way that it goes, and the pictures face east. */
static void draw_building(const struct world *world, const struct object *building, int32_t x,
                          int32_t y)
{
    if (building->variant == BUILDING_KIND_BALLOON) {
        int32_t length = y_of(&building->motion) - ground_at(world, x_of(&building->motion));
        fill(x - 1, y + HALF_SIZE, 1, length - HALF_SIZE, COLOUR_WHITE);
        fill(x, y + HALF_SIZE, 1, length - HALF_SIZE, tones_of(map_of(world)->look)->plate);
    }
    if (building->motion.dx < 0)
        sprite_draw_flipped(things, building->frame, x, y, SPRITE_FLIP_X);
    else
        sprite_draw(things, building->frame, x, y);
}

static void draw_sunken_ship(const struct world *world, const struct object *ruin, int32_t x,
                             int32_t y)
{
    clip_to_sky(world, screen_y(ground_at(world, x_of(&ruin->motion))));
    sprite_fill(things, ART_THINGS_BUILDING + BUILDING_KIND_SHIP, x,
                y + least(ruin->age / SINKING_MOVES, SUNKEN_DEPTH),
                things == PAK_ART_THINGS ? COLOUR_WHITE : COLOUR_INK);
    clip_to_sky(world, STRIP_TOP);
}

static void draw_objects(const struct world *world, int32_t camera)
{
    LIST_POOL_EACH(&world->objects, object) {
        int32_t x = x_of(&object->motion) - camera;
        if (!is_in_view(x))
            continue;
        int32_t y = screen_y(y_of(&object->motion));
        if (object->kind == KIND_PLANE)
            draw_plane(world, object, x, y);
        else if (object->kind == KIND_BUILDING)
            draw_building(world, object, x, y);
        else if (object->kind == KIND_RUIN && object->variant == BUILDING_KIND_SHIP)
            draw_sunken_ship(world, object, x, y);
        else if (object->kind == KIND_BOMB && object->team == TEAM_MAGENTA &&
                 things != PAK_ART_THINGS)
            sprite_draw(PAK_ART_ENEMY_BOMBS, object->frame - ART_THINGS_BOMB, x, y);
        else if (object->kind == KIND_FLASH)
            sprite_draw(effects, ART_EFFECTS_FLASH + most(object->age - 1, 0), x, y);
        else
            sprite_draw(things, object->frame, x, y);
    }
}

/* The same seed puts a mark in the same place for as long as the plane lasts. */
static void draw_marks(int32_t frame, int32_t count, uint32_t seed)
{
    uint32_t generator = count ? random_seed(seed, RANDOM_PRESENTATION) : 0;
    for (int32_t i = 0; i < least(count, MARK_LIMIT); i++) {
        int32_t x = random_between(&generator, MARK_MARGIN, SCREEN_WIDTH - MARK_MARGIN);
        int32_t y = random_between(&generator, MARK_MARGIN, STRIP_TOP - MARK_MARGIN);
        sprite_draw(effects, frame, x, y);
    }
}

void sky_draw_objects(const struct world *world, const struct pilot *pilot)
{
    clip_to_sky(world, STRIP_TOP);
    draw_objects(world, camera_of(pilot));
    signs_draw(world, pilot);
    if (world->phase == PHASE_PLAYING) {
        draw_marks(ART_EFFECTS_HOLE, pilot->holes, pilot->sortie);
        draw_marks(ART_EFFECTS_SPLAT, pilot->splats, ~(uint32_t)pilot->sortie);
    }
    video_unclip();
}
