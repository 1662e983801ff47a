#include "presentation.h"

#include "dosbake/dots.h"
#include "dosbake/sprite.h"

enum {
    SHOT_REACH = 32,
    /* A shell's height is its age times the frames that it has left, over this. */
    ARC_FLATNESS = 64,
    TRACER_DOTS = 7,
    DOTS_A_SHELL = TRACER_DOTS + 5,
    SHELLS_A_BATCH = 8,
    FRAMES_A_BUBBLE = 3,
    FRAMES_A_PULSE = 8,
    THREAT_REACH = 150,
    THREAT_WIDTH = 26, /* each side of a torpedo's track, and wider further on */
};
_Static_assert(TORPEDO_BUBBLES <= 2 * FOAM_COLOURS_COUNT, "two bubbles have each shade");

static bool is_hostile(const struct view *view, const struct shot *shot)
{
    return view->battle->ships[shot->owner].team != view->watched->team;
}

/* An enemy's torpedo that is running towards the watched ship. */
bool is_threat(const struct view *view, const struct shot *shot)
{
    struct place place = place_of(shot->at);
    if (shot->weapon != WEAPON_TORPEDO || !is_hostile(view, shot) ||
        !is_near(place, view->watched->place, THREAT_REACH))
        return false;
    struct offset offset = offset_from(place, direction_of(shot->course), view->watched->place);
    return offset.ahead > 0 &&
           magnitude(offset.to_starboard) < THREAT_WIDTH * SUBPIXELS + offset.ahead * 2 / 3;
}

/* Its track is worked out from its age, so that each bubble stays where it rose. */
static void draw_torpedo(const struct shot *torpedo, struct place spot, struct place corner)
{
    static const int8_t wobble[] = {0, 1, 0, -1, 1, 0, 0, -1};
    struct dot bubbles[TORPEDO_BUBBLES];
    uint32_t risen = (uint32_t)torpedo->age / FRAMES_A_BUBBLE;
    uint32_t count = risen < TORPEDO_BUBBLES ? risen : TORPEDO_BUBBLES;
    int32_t since = torpedo->age % FRAMES_A_BUBBLE;
    struct vector at = {torpedo->at.x - torpedo->velocity.x * since,
                        torpedo->at.y - torpedo->velocity.y * since};
    struct vector step = {torpedo->velocity.x * FRAMES_A_BUBBLE,
                          torpedo->velocity.y * FRAMES_A_BUBBLE};
    for (uint32_t i = 0; i < count; i++) {
        int8_t aside = wobble[(risen - i) % sizeof wobble];
        at.x -= step.x;
        at.y -= step.y;
        bubbles[i] = (struct dot){(int16_t)(at.x / SUBPIXELS + aside), (int16_t)(at.y / SUBPIXELS),
                                  foam_colours[i / 2]};
    }
    dots_draw(bubbles, (uint16_t)count, SEA_AREA, -corner.x, -corner.y);
    sprite_draw(PAK_ART_SMALL,
                ART_SMALL_TORPEDO + picture_of(torpedo->course, 2 * ART_SMALL_TORPEDO_COUNT) %
                                        ART_SMALL_TORPEDO_COUNT,
                spot.x, spot.y);
}

/* Dots are quicker than a sprite. The tracer lies along the arc's tangent, two dots to a frame of
 * flight. The watched ship's team fires yellow, and its enemies red. Returns the end of the dots.
 */
static struct dot *plot_shell(struct dot *dot, const struct shot *shell, struct place spot,
                              bool is_foes)
{
    static const uint8_t heats[2][TRACER_DOTS] = {{14, 13, 13, 12, 11, 10, 9},
                                                  {8, 7, 6, 6, 5, 5, 4}};
    int32_t height = shell->age * (shell->life - shell->age) * SUBPIXELS / ARC_FLATNESS;
    int32_t rise = (shell->life - 2 * shell->age) * SUBPIXELS / ARC_FLATNESS;
    struct vector at = {spot.x * SUBPIXELS + SUBPIXELS, spot.y * SUBPIXELS - height + SUBPIXELS};
    struct vector step = {shell->velocity.x / 2, (shell->velocity.y - rise) / 2};
    int16_t right = (int16_t)(spot.x + 1);
    int16_t top = (int16_t)(spot.y - height / SUBPIXELS);
    int16_t bottom = (int16_t)(top + 1);
    uint8_t glow = is_foes ? COLOUR_RED : COLOUR_AMBER;
    *dot++ = (struct dot){right, spot.y, COLOUR_SHADE};
    for (int32_t i = 0; i < TRACER_DOTS && i < 2 * shell->age; i++) {
        at.x -= step.x;
        at.y -= step.y;
        *dot++ = (struct dot){(int16_t)(at.x >> 8), (int16_t)(at.y >> 8),
                              (uint8_t)(COLOUR_FIRE + heats[is_foes][i])};
    }
    _Static_assert(SUBPIXELS == 1 << 8, "a shift makes pixels");
    *dot++ = (struct dot){spot.x, top, COLOUR_WHITE};
    *dot++ = (struct dot){right, top, glow};
    *dot++ = (struct dot){spot.x, bottom, glow};
    *dot++ = (struct dot){right, bottom, COLOUR_WHITE};
    return dot;
}

void shots_draw(const struct view *view)
{
    struct dot dots[SHELLS_A_BATCH * DOTS_A_SHELL];
    struct dot *end = dots;
    LIST_POOL_EACH(&view->battle->shots, shot) {
        struct place spot = on_screen(view, place_of(shot->at));
        if (!is_in_sight(spot, SHOT_REACH))
            continue;
        if (shot->weapon == WEAPON_TORPEDO) {
            draw_torpedo(shot, spot, view->corner);
            if (is_threat(view, shot))
                sprite_draw(PAK_ART_MARK, ART_MARK_DANGER + shot->age / FRAMES_A_PULSE % 2, spot.x,
                            spot.y);
            continue;
        }
        if (end > dots + (SHELLS_A_BATCH - 1) * DOTS_A_SHELL) {
            dots_draw(dots, (uint16_t)(end - dots), SEA_AREA, 0, 0);
            end = dots;
        }
        end = plot_shell(end, shot, spot, is_hostile(view, shot));
    }
    dots_draw(dots, (uint16_t)(end - dots), SEA_AREA, 0, 0);
}
