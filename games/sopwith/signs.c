/* What is written into the sky for the player: points where they were won, the way to the
 * mission's targets, and where a novice's bomb would fall. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    POINTS_RISE = 20,
    POINTS_MARGIN = 16,
    MARK_RISE = 17,
    BOB_MOVES = 4,
    EDGE = 8,
    POINTER_Y = 88,
    SIGHT_MOVES = 70, /* more than any bomb takes to fall */
    DOT_MOVES = 3,
    SIGHT_ARM = 4,
    NOWHERE = 2 * WORLD_WIDTH,
};

/* Points that were won out of sight show at that edge of the screen. Those of one place stack. */
static void draw_points(const struct world *world, const struct pilot *pilot, int32_t camera)
{
    int32_t last_x = NOWHERE;
    int32_t last_y = 0;
    for (int32_t i = 1; i <= AWARD_LIMIT; i++) {
        const struct award *award =
            &world->awards[(world->next_award + AWARD_LIMIT - i) % AWARD_LIMIT];
        uint32_t age = world->clock - award->clock;
        if (!award->points || age >= POINTS_MOVES || world->pilots[award->seat].team != pilot->team)
            continue;
        int32_t x = clamp(award->x - camera, POINTS_MARGIN, SCREEN_WIDTH - POINTS_MARGIN);
        int32_t y = most(screen_y(award->y) - POINTS_RISE - (int32_t)age, ORDERS_HEIGHT + 1);
        if (magnitude(x - last_x) < 2 * POINTS_MARGIN && magnitude(y - last_y) < STRIP_ROW)
            y = last_y + (last_y > ORDERS_HEIGHT + STRIP_ROW ? -STRIP_ROW : STRIP_ROW);
        const struct tones *tones = tones_of(map_of(world)->look);
        struct pen pen = text_pen(x, y, ALIGN_CENTRE, award->points > 0 ? tones->good : tones->bad);
        struct pen rim = text_pen(x - 1, y - 1, ALIGN_CENTRE, tones->plate);
        char text[sizeof "-32768"];
        text_compose(text, sizeof text, "%s%d", award->points > 0 ? "+" : "", award->points);
        pen.shadow = tones->plate;
        text_print(&rim, text);
        text_print(&pen, text);
        last_x = x;
        last_y = y;
    }
}

static bool is_wanted(const struct world *world, const struct object *object)
{
    if (object->kind == KIND_BUILDING)
        return is_target(world, object);
    return object->kind == KIND_PLANE && object->team == TEAM_MAGENTA && !world->targets;
}

/* An arrow hangs over each target in view. With none in view, one points to the nearest. */
static void draw_arrows(const struct world *world, int32_t camera)
{
    int32_t bob = (int32_t)(world->clock / BOB_MOVES % 2);
    int32_t nearest = NOWHERE;
    LIST_POOL_EACH(&world->objects, object) {
        if (!is_wanted(world, object))
            continue;
        int32_t away = x_of(&object->motion) - camera - SCREEN_WIDTH / 2;
        if (magnitude(away) < magnitude(nearest))
            nearest = away;
        if (magnitude(away) < SCREEN_WIDTH / 2 && object->kind == KIND_BUILDING)
            sprite_draw(PAK_ART_SIGNS, ART_SIGNS_DOWN, SCREEN_WIDTH / 2 + away,
                        screen_y(y_of(&object->motion)) - MARK_RISE + bob);
    }
    if (nearest != NOWHERE && nearest >= SCREEN_WIDTH / 2)
        sprite_draw(PAK_ART_SIGNS, ART_SIGNS_EAST, SCREEN_WIDTH - EDGE + bob, POINTER_Y);
    else if (nearest <= -SCREEN_WIDTH / 2)
        sprite_draw(PAK_ART_SIGNS, ART_SIGNS_WEST, EDGE - bob, POINTER_Y);
}

/* White, with a shadow, so that it shows against any sky. */
static void draw_stroke(int32_t x, int32_t y, int32_t width, int32_t height)
{
    fill(x + 1, y + 1, width, height, COLOUR_BLACK);
    fill(x, y, width, height, COLOUR_WHITE);
}

/* Dots along the path of a bomb dropped now, and a cross where it would meet the ground. */
static void draw_bombsight(const struct world *world, const struct flight *flight, int32_t camera)
{
    struct object bomb = {.motion = bomb_from(world, flight)};
    for (bomb.age = 1; bomb.age <= SIGHT_MOVES; bomb.age++) {
        bomb_move(world, &bomb);
        blow(world, &bomb.motion);
        int32_t x = x_of(&bomb.motion) - camera;
        int32_t floor = ground_at(world, x_of(&bomb.motion)) + SIGHT_ARM;
        if (y_of(&bomb.motion) <= floor) {
            draw_stroke(x - SIGHT_ARM, screen_y(floor), 2 * SIGHT_ARM + 1, 1);
            draw_stroke(x, screen_y(floor) - SIGHT_ARM, 1, 2 * SIGHT_ARM + 1);
            return;
        }
        if (bomb.age % DOT_MOVES == 0)
            draw_stroke(x, screen_y(y_of(&bomb.motion)), 2, 1);
    }
}

static bool has_bombsight(const struct world *world, const struct pilot *pilot)
{
    return pilot->flight.novice && pilot->lesson >= LESSON_BOMB && pilot->bombs && !pilot->homing &&
           pilot->status == STATUS_FLYING && world->phase == PHASE_PLAYING;
}

void signs_draw(const struct world *world, const struct pilot *pilot)
{
    if (has_bombsight(world, pilot))
        draw_bombsight(world, &pilot->flight, camera_of(pilot));
    if (is_mission(world) && world->phase == PHASE_PLAYING)
        draw_arrows(world, camera_of(pilot));
    draw_points(world, pilot, camera_of(pilot));
}
