/* The screen above the lobby's panel. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum { HEADLINE_Y = 6, PLANES_Y = 38, PLANE_GAP = 40, WINGMAN_RISE = 6, TEXT_Y = 50 };

/* Each seat's plane, facing the other team. */
static void paint_planes(void)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool faces_west = seat % TEAM_COUNT == TEAM_MAGENTA;
        int32_t rank = seat / TEAM_COUNT;
        int32_t frame = seat * LIVERY_FRAMES + (faces_west ? HEADINGS + HEADING_WEST : 0);
        sprite_draw(PAK_ART_THINGS, ART_THINGS_PLANE + frame,
                    SCREEN_WIDTH / 2 + (faces_west ? PLANE_GAP : -PLANE_GAP) * (rank + 1),
                    PLANES_Y - rank * WINGMAN_RISE);
    }
}

static void enter(void)
{
    struct pen pen = headline_pen(HEADLINE_Y);
    text_print(&pen, "CYAN V MAGENTA");
    pak_load(PAK_ART_THINGS);
    paint_planes();
    pen = centred_pen(TEXT_Y, COLOUR_WHITE);
    text_print(&pen, "Flatten their buildings. The higher score wins.\n");
    if (players_own_map())
        text_format(&pen, "The map is your own: %s", players_own_map()->name);
    sounds_play_theme();
}

const struct scene waiting_scene = {.enter = enter};
