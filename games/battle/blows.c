#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    FLASH_FRAMES = 3,
    FIGURE_FRAMES = SECOND, /* a hit within them adds to the figure */
    FIGURE_HEIGHT = 30,
    EDGE_FRAMES = 14,
    EDGE_WIDTH = 3,
    SHAKE_REACH = 2,
    DECIMAL = 10,
};

static struct {
    int32_t shake;
    int32_t edge;
    struct blow {
        int16_t hull; /* in the last frame */
        int16_t figure;
        uint8_t frames_left; /* of the figure, which only the watched ship's fights have */
        uint8_t flash;
        bool is_taken;
    } of[VESSEL_LIMIT];
} blows;

void blows_start(const struct battle *battle)
{
    pool_zero(&blows, sizeof blows);
    EACH_SHIP(battle, ship)
        blows.of[number_of(battle, ship)].hull = ship->hull;
}

/* A salvo flashes once, so that a hull does not flicker. */
static void feel(const struct view *view, const struct event *event)
{
    const struct ship *ship = &view->battle->ships[event->ship];
    struct blow *blow = &blows.of[event->ship];
    blow->is_taken = ship == view->watched;
    if (!blow->is_taken && ship->attacker != number_of(view->battle, view->watched))
        return;
    if (blow->frames_left < FIGURE_FRAMES / 2)
        blow->flash = FLASH_FRAMES;
    blow->figure = (int16_t)((blow->frames_left ? blow->figure : 0) + blow->hull - ship->hull);
    blow->hull = ship->hull;
    blow->frames_left = FIGURE_FRAMES;
    if (blow->is_taken) {
        blows.edge = EDGE_FRAMES;
        blows.shake = most(blows.shake, SHAKE_FRAMES / 2);
    }
}

void blows_update(const struct view *view)
{
    const struct battle *battle = view->battle;
    blows.shake -= blows.shake > 0;
    blows.edge -= blows.edge > 0;
    EACH_EVENT(battle, event) {
        bool is_heavy = event->kind == EVENT_KIND_TORPEDO_HIT || event->kind == EVENT_KIND_RAMMED;
        if (is_heavy || event->kind == EVENT_KIND_SHELL_HIT)
            feel(view, event);
        is_heavy |= event->kind == EVENT_KIND_BLEW_UP || event->kind == EVENT_KIND_GROUNDED;
        if (is_heavy && is_near(event->place, view->watched->place, 2 * HALF_LENGTH))
            blows.shake = SHAKE_FRAMES;
    }
    struct blow *blow = blows.of;
    EACH_SHIP(battle, ship) {
        blow->hull = ship->hull;
        if (blow->frames_left) {
            blow->frames_left--;
            blow->flash = (uint8_t)(blow->flash - (blow->flash > 0));
        }
        blow++;
    }
}

struct place blows_jolt(void)
{
    int32_t jolt = (blows.shake * SHAKE_REACH + SHAKE_FRAMES - 1) / SHAKE_FRAMES;
    return place_at(blows.shake & 2 ? jolt : -jolt, blows.shake & 1 ? jolt : -jolt);
}

uint8_t blow_flash(uint32_t number)
{
    const struct blow *blow = &blows.of[number];
    return !blow->flash ? 0 : blow->is_taken ? COLOUR_RED : COLOUR_WHITE;
}

/* From its last digit, at `spot`, leftward. */
static void draw_figure(int32_t figure, struct place spot, bool is_taken)
{
    for (int32_t x = spot.x; figure > 0; figure /= DECIMAL, x -= DIGIT_WIDTH)
        sprite_draw(PAK_ART_MARK, (is_taken ? ART_MARK_TAKEN : ART_MARK_GIVEN) + figure % DECIMAL,
                    x, spot.y);
}

void blows_draw(const struct view *view)
{
    const struct blow *blow = blows.of;
    EACH_SHIP(view->battle, ship) {
        if (blow->frames_left) {
            struct place spot = on_screen(view, ship->place);
            spot = place_at(spot.x + HALF_LENGTH + DIGIT_WIDTH,
                            spot.y - FIGURE_HEIGHT + blow->frames_left / 3);
            draw_figure(blow->figure, spot, blow->is_taken);
        }
        blow++;
    }
    if (blows.edge)
        frame_draw(SEA_AREA, (blows.edge * EDGE_WIDTH + EDGE_FRAMES - 1) / EDGE_FRAMES, COLOUR_RED);
}
