#include "presentation.h"

#include "dosbake/dots.h"
#include "dosbake/pak.h"
#include "dosbake/palette.h"
#include "dosbake/random.h"
#include "dosbake/sound.h"
#include "dosbake/sprite.h"

enum {
    /* Rain is a few showers of streaks. Each falls for some frames, and then starts elsewhere. */
    SHOWERS = 3,
    STREAKS = 15,
    STREAK_DOTS = 5,
    FALL_FRAMES = 2 * SHOWERS,
    FALL_ACROSS = 4,
    FALL_DOWN = 8,
    SHOWER_SCATTER = 24,
    PIXELS_A_SHOWER = 50, /* one more falls for each of these that the storm comes nearer */

    /* Lightning flashes once, and seconds apart, so that it is safe to watch. */
    BOLT_FRAMES = 9,
    FLASH_FRAMES = 4,
    THUNDER_DELAY = 10,
    LEAST_LULL = 4 * SECOND,
    MOST_LULL = 9 * SECOND,

    RING_DOTS = 64,
};

static struct {
    uint32_t generator;
    int32_t showers;
    struct place starts[SHOWERS];
    struct dot rain[SHOWERS][STREAKS * STREAK_DOTS];
    int32_t since_bolt;
    int32_t lull;
    struct place bolt;
    int32_t ring_radius;
    struct dot ring[RING_DOTS];
} sky;

static int32_t chance(int32_t least_value, int32_t most_value)
{
    return random_between(&sky.generator, least_value, most_value);
}

static void make_shower(struct dot *dot)
{
    for (int32_t streak = 0; streak < STREAKS; streak++) {
        int32_t x = (streak * SCREEN_WIDTH + chance(0, SCREEN_WIDTH)) / STREAKS;
        int32_t y = chance(-SHOWER_SCATTER, BAR_TOP - SHOWER_SCATTER / 2);
        for (int32_t i = 0; i < STREAK_DOTS; i++)
            *dot++ = (struct dot){(int16_t)(x - i * FALL_ACROSS / FALL_DOWN), (int16_t)(y + i),
                                  (uint8_t)(COLOUR_FOAM + 5 + i)};
    }
}

/* By day, a scenario keeps the palette of its map. */
void sky_start(const struct battle *battle)
{
    pool_zero(&sky, sizeof sky);
    sky.generator = random_seed(battle->generator, RANDOM_PRESENTATION);
    sky.since_bolt = LEAST_LULL / 2;
    sky.lull = LEAST_LULL;
    if (!battle->mission.is_on)
        palette_load(PAK_ART_PALETTE);
    else if (weather_of(battle) != WEATHER_FAIR)
        palette_load(weather_of(battle) == WEATHER_NIGHT ? PAK_NIGHT_PALETTE : PAK_TEMPEST_PALETTE);
    if (!has_storm(battle))
        return;
    PAK_LOAD_ALL(PAK_ART_STORM, PAK_ART_BOLT, PAK_SOUNDS_THUNDER);
    for (uint32_t shower = 0; shower < SHOWERS; shower++)
        make_shower(sky.rain[shower]);
}

/* In a scenario's storm, some rain falls even in the eye. */
static int32_t showers_at(const struct battle *battle, struct place place)
{
    const struct waters *calm = &battle->calm;
    int32_t shelter = least(least(place.x - calm->left, calm->right - place.x),
                            least(place.y - calm->top, calm->bottom - place.y));
    return clamp(SHOWERS - most(shelter, 0) / PIXELS_A_SHOWER, battle->mission.is_on ? 2 : 0,
                 SHOWERS);
}

static void blow(const struct view *view)
{
    uint32_t frame = view->battle->frame;
    sky.showers = showers_at(view->battle, view->watched->place);
    if (frame % (FALL_FRAMES / SHOWERS) == 0) {
        struct place *start = &sky.starts[frame / (FALL_FRAMES / SHOWERS) % SHOWERS];
        start->x = (int16_t)chance(-SHOWER_SCATTER / 2, SHOWER_SCATTER);
        start->y = (int16_t)chance(-SHOWER_SCATTER, SHOWER_SCATTER / 2);
    }
    for (struct place *start = sky.starts; start != sky.starts + SHOWERS; start++)
        *start = place_at(start->x - FALL_ACROSS, start->y + FALL_DOWN);
    if (++sky.since_bolt == THUNDER_DELAY)
        sound_play(PAK_SOUNDS_THUNDER, VOLUME_FULL);
    if (sky.since_bolt < sky.lull || !sky.showers)
        return;
    sky.since_bolt = 0;
    sky.lull = chance(LEAST_LULL, MOST_LULL);
    sky.bolt.x = (int16_t)(view->corner.x + chance(SHOWER_SCATTER, SCREEN_WIDTH - SHOWER_SCATTER));
    sky.bolt.y = (int16_t)(view->corner.y +
                           chance(VIEW_CENTRE_Y - SHOWER_SCATTER, VIEW_CENTRE_Y + BAND_HEIGHT));
}

/* How far off the enemy can see the player, by night. A quarter is worked out, and mirrored. */
static void measure_ring(int32_t radius)
{
    if (radius == sky.ring_radius)
        return;
    sky.ring_radius = radius;
    struct dot *dot = sky.ring;
    for (int32_t step = 0; step < RING_DOTS / 8; step++) {
        struct place at =
            step_along(place_at(0, 0),
                       direction_of((2 * step + 1) * (int32_t)(HALF_TURN / RING_DOTS)), radius);
        for (int32_t mirror = 0; mirror < 8; mirror++) {
            *dot++ = (struct dot){at.x, at.y, COLOUR_AMBER};
            at = mirror & 1 ? place_at(at.x, -at.y) : place_at(at.y, at.x);
        }
    }
}

static bool is_lurking(const struct view *view)
{
    return weather_of(view->battle) == WEATHER_NIGHT && is_afloat(view->own);
}

void sky_update(const struct view *view)
{
    if (has_storm(view->battle))
        blow(view);
    else if (is_lurking(view) && view->battle->frame % BAR_INTERVAL == 1)
        measure_ring(sight_range(view->battle, view->own));
}

bool sky_is_flashing(void)
{
    return sky.since_bolt < FLASH_FRAMES;
}

void sky_draw(const struct view *view)
{
    for (int32_t shower = 0; shower < sky.showers; shower++)
        dots_draw(sky.rain[shower], STREAKS * STREAK_DOTS, SEA_AREA, sky.starts[shower].x,
                  sky.starts[shower].y);
    if (sky.since_bolt < BOLT_FRAMES) {
        struct place spot = on_screen(view, sky.bolt);
        sprite_draw(PAK_ART_BOLT, sky.lull % ART_BOLT_FRAMES, spot.x, spot.y);
    }
    if (is_lurking(view) && sky.ring_radius) {
        struct place spot = on_screen(view, view->own->place);
        dots_draw(sky.ring, RING_DOTS, SEA_AREA, spot.x, spot.y);
    }
}
