#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/sprite.h"

enum { SHIP_REACH = 22, WRECK_HEADINGS = 8, WRECKS_DRAWN = WRECK_HEADINGS / 2 + 1 };
enum { UPRIGHT_FRAMES = SINKING_FRAMES / 5 }; /* before a sinking ship heels over */

/* `hull` is blue. A battleship's `red`, and the banks after it, are what each other team paints
 * over that. Any other kind's `red` is whole. */
static const struct pictures {
    uint16_t hull;
    uint16_t red;
    uint16_t wreck;
    uint8_t headings;
    uint8_t wreck_stages;
} pictures[KIND_WAYPOINT] = {
    [KIND_BATTLESHIP] = {PAK_ART_SHIP, PAK_ART_SHIP_RED, PAK_ART_SHIP_WRECK, ART_SHIP_RED_FRAMES,
                         ART_SHIP_WRECK_FRAMES / WRECKS_DRAWN},
    [KIND_FLAGSHIP] = {PAK_ART_SHIP, PAK_ART_FLAGSHIP, PAK_ART_SHIP_WRECK, ART_FLAGSHIP_FRAMES,
                       ART_SHIP_WRECK_FRAMES / WRECKS_DRAWN},
    [KIND_DESTROYER] = {PAK_ART_DESTROYER, PAK_ART_DESTROYER_RED, PAK_ART_DESTROYER_WRECK,
                        ART_DESTROYER_FRAMES, ART_DESTROYER_WRECK_FRAMES / WRECKS_DRAWN},
    [KIND_FREIGHTER] = {PAK_ART_FREIGHTER, PAK_ART_FREIGHTER_RED, PAK_ART_FREIGHTER_WRECK,
                        ART_FREIGHTER_FRAMES, ART_FREIGHTER_WRECK_FRAMES / WRECKS_DRAWN},
    [KIND_BATTERY] = {PAK_ART_BATTERY, PAK_ART_BATTERY_RED, PAK_ART_BATTERY_WRECK,
                      ART_BATTERY_FRAMES, 0},
};
_Static_assert(PAK_ART_SHIP_GOLD == PAK_ART_SHIP_RED + TEAM_GOLD - TEAM_RED, "in the teams' order");

static uint16_t bank_of(const struct pictures *set, uint32_t team)
{
    return team == TEAM_BLUE ? set->hull : (uint16_t)(set->red + team - TEAM_RED);
}

void vessel_load(uint32_t kind, uint32_t team)
{
    const struct pictures *set = &pictures[kind];
    PAK_LOAD_ALL(bank_of(set, team), set->wreck);
    if (set->hull == PAK_ART_SHIP)
        PAK_LOAD_ALL(PAK_ART_SHIP, PAK_ART_SHIP_BETWEEN);
}

void fleet_load(const struct battle *battle)
{
    EACH_SHIP(battle, ship)
        vessel_load(ship->kind, ship->team);
}

/* With a colour, it is only the shape. A battleship's odd headings have a bank of their own. */
static void draw_vessel(const struct pictures *set, uint32_t team, int32_t heading,
                        struct place spot, uint8_t colour)
{
    int32_t picture = picture_of(heading, set->headings);
    bool is_split = set->hull == PAK_ART_SHIP;
    uint16_t bank = !is_split ? bank_of(set, team) : picture & 1 ? PAK_ART_SHIP_BETWEEN : set->hull;
    if (colour) {
        sprite_fill(bank, picture >> is_split, spot.x, spot.y, colour);
        return;
    }
    sprite_draw(bank, picture >> is_split, spot.x, spot.y);
    if (is_split && team != TEAM_BLUE)
        sprite_draw(bank_of(set, team), picture, spot.x, spot.y);
}

void vessel_draw(uint32_t kind, uint32_t team, int32_t heading, struct place spot)
{
    draw_vessel(&pictures[kind], team, heading, spot, 0);
}

/* From UPRIGHT_FRAMES on. A battery's ruin has one picture. */
void wreck_draw(uint32_t kind, int32_t sinking, int32_t heading, struct place spot)
{
    const struct pictures *set = &pictures[kind];
    int32_t picture = set->wreck_stages ? picture_of(heading, WRECK_HEADINGS) : 0;
    int32_t first = (sinking - UPRIGHT_FRAMES) * set->wreck_stages /
                    (SINKING_FRAMES - UPRIGHT_FRAMES) * WRECKS_DRAWN;
    if (picture < WRECKS_DRAWN)
        sprite_draw(set->wreck, first + picture, spot.x, spot.y);
    else
        sprite_draw_flipped(set->wreck, first + WRECK_HEADINGS - picture, spot.x + 1, spot.y,
                            SPRITE_FLIP_X);
}

static void draw_ship(const struct view *view, const struct ship *ship)
{
    struct place spot = on_screen(view, ship->place);
    if (!is_in_sight(spot, SHIP_REACH))
        return;
    if (is_afloat(ship) || (ship->condition == CONDITION_SINKING && ship->sinking < UPRIGHT_FRAMES))
        draw_vessel(&pictures[ship->kind], ship->team, ship->heading, spot,
                    blow_flash(number_of(view->battle, ship)));
    else if (ship->condition == CONDITION_SINKING ||
             (ship->condition == CONDITION_SUNK && ship->kind == KIND_BATTERY))
        wreck_draw(ship->kind, ship->sinking, ship->heading, spot);
}

void ships_draw(const struct view *view)
{
    draw_ship(view, view->watched);
    EACH_SHIP(view->battle, ship) {
        if (ship != view->watched)
            draw_ship(view, ship);
    }
}
