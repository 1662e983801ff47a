#include "presentation.h"

#include "dosbake/map.h"
#include "dosbake/palette.h"
#include "dosbake/pattern.h"

enum { SURF_TOP, SURF_RIGHT, SURF_BOTTOM, SURF_LEFT };

void sea_fill(struct rect area, struct place corner)
{
    pattern_fill((struct pattern){PAK_ART_SEA, ART_SEA_STRIP, SEA_STAGGER}, area, -corner.x,
                 -corner.y);
}

static void fill_storm(const struct view *view, int32_t left, int32_t top, int32_t right,
                       int32_t bottom)
{
    pattern_fill((struct pattern){PAK_ART_STORM, ART_STORM_WATER, STORM_STAGGER},
                 rect_at(left, top, right - left, bottom - top), -view->corner.x, -view->corner.y);
}

static void fill_surf(uint16_t side, struct rect area)
{
    pattern_fill((struct pattern){PAK_ART_STORM, ART_STORM_SURF + side, 0}, area, area.x, area.y);
}

/* `calm` is on the screen. The surf lies just outside it. */
static void draw_storm(const struct view *view, struct rect calm)
{
    int32_t left = calm.x - SURF_WIDTH;
    int32_t top = calm.y - SURF_WIDTH;
    int32_t right = calm.x + calm.width;
    int32_t bottom = calm.y + calm.height;
    fill_storm(view, 0, 0, SCREEN_WIDTH, calm.y);
    fill_storm(view, 0, calm.y, calm.x, bottom);
    fill_storm(view, right, calm.y, SCREEN_WIDTH, bottom);
    fill_storm(view, 0, bottom, SCREEN_WIDTH, BAR_TOP);
    fill_surf(SURF_TOP, rect_at(calm.x, top, calm.width, SURF_WIDTH));
    fill_surf(SURF_RIGHT, rect_at(right, calm.y, SURF_WIDTH, calm.height));
    fill_surf(SURF_BOTTOM, rect_at(calm.x, bottom, calm.width, SURF_WIDTH));
    fill_surf(SURF_LEFT, rect_at(left, calm.y, SURF_WIDTH, calm.height));
}

/* Lightning shows the storm's water as bright as the calm. */
void sea_draw(const struct view *view)
{
    const struct battle *battle = view->battle;
    const struct waters *waters = &battle->calm;
    struct place start = on_screen(view, place_at(waters->left, waters->top));
    struct rect calm =
        rect_at(start.x, start.y, waters->right - waters->left, waters->bottom - waters->top);
    if (!has_storm(battle) || sky_is_flashing()) {
        sea_fill(SEA_AREA, view->corner);
    } else {
        sea_fill(calm, view->corner);
        if (calm.x > 0 || calm.y > BAND_HEIGHT || calm.x + calm.width < SCREEN_WIDTH ||
            calm.y + calm.height < BAR_TOP)
            draw_storm(view, calm);
    }
    if (battle->mission.is_on)
        map_draw();
}

/* Each level of the water has an entry for each phase of a wave, so turning them moves the crests
 * at no cost in pixels. */
void sea_roll(uint32_t frame)
{
    if (frame % FRAMES_A_WAVE_PHASE == 0)
        palette_rotate(COLOUR_WATER, WATER_LEVELS * WATER_PHASES, WATER_LEVELS);
}
