#include "presentation.h"

#include "dosbake/map.h"
#include "dosbake/pak.h"
#include "dosbake/sprite.h"

enum { STARS_TOP = BAND_HEIGHT + 16, STARS_APART = 18, FRAMES_A_STAR = SECOND / 2 };

static struct {
    struct place first_pointer;
    bool has_pointer;
    bool is_drawn; /* the console has been, since the start */
} screen;

/* The match moves the camera of a player's ship. Any other is followed here, in the same way. */
static void centre(struct view *view, bool afresh)
{
    const struct battle *battle = view->battle;
    const struct ship *eye = view->watched;
    struct ship copy;
    if (eye != view->own || !is_afloat(eye) || number_of(battle, eye) >= battle->human_count) {
        copy = *eye;
        copy.lean = view->lean;
        camera_follow(battle, &copy, afresh);
        eye = &copy;
    }
    struct place jolt = blows_jolt();
    view->lean = eye->lean;
    view->corner = place_at(eye->camera.x + jolt.x, eye->camera.y + jolt.y);
    if (battle->mission.is_on)
        map_scroll_to(view->corner.x, view->corner.y);
}

static void update_console(const struct view *view, bool afresh)
{
    radar_update(view, afresh);
    stats_bar_update(view, afresh);
    tally_update(view, afresh);
    messages_update(view, afresh);
}

void view_start(struct view *view, const struct battle *battle, uint8_t seat)
{
    PAK_LOAD_ALL(PAK_ART_SEA, PAK_ART_BAR, PAK_ART_BLAST, PAK_ART_BURST, PAK_ART_SMALL,
                 PAK_ART_MARK, PAK_ART_DIAGRAM, PAK_ART_DIGIT);
    sky_start(battle);
    fleet_load(battle);
    noises_load(battle);
    pool_zero(&screen, sizeof screen);
    *view = (struct view){battle, &battle->ships[seat], .watched = &battle->ships[seat]};
    blows_start(battle);
    centre(view, true);
    wakes_start();
    effects_start(battle->generator);
    update_console(view, true);
}

/* From a wreck, the view goes to whoever sank it, or else to the next ship afloat. */
static void follow_survivors(struct view *view, const struct seat *seat)
{
    const struct battle *battle = view->battle;
    const struct ship *watched = view->watched;
    bool is_gone = watched->condition == CONDITION_SUNK;
    bool is_asked = watched != view->own && (seat->pressed & ACTION_NEXT_TARGET);
    if (battle->ending || (!is_gone && !is_asked))
        return;
    uint32_t next = is_gone && watched->attacker != NOBODY ? watched->attacker
                                                           : number_of(battle, watched) + 1U;
    while (!is_afloat(&battle->ships[next % battle->ship_count]))
        next++;
    view->watched = &battle->ships[next % battle->ship_count];
}

static void notice_mouse(struct view *view, const struct seat *seat)
{
    if (!screen.has_pointer)
        screen.first_pointer = place_at(seat->x, seat->y);
    screen.has_pointer = true;
    view->has_mouse |= seat->x != screen.first_pointer.x || seat->y != screen.first_pointer.y ||
                       (seat->actions & (ACTION_AIMED_GUNS | ACTION_AIMED_TORPEDO));
}

void view_update(struct view *view, const struct seat *seat)
{
    notice_mouse(view, seat);
    follow_survivors(view, seat);
    lessons_notice(seat->pressed);
    blows_update(view);
    centre(view, false);
    sea_roll(view->battle->frame);
    wakes_update(view);
    sky_update(view);
    effects_update(view);
    noises_update(view);
    update_console(view, false);
}

/* They light up one by one. */
static void draw_stars(const struct battle *battle)
{
    for (int32_t star = 0; star < STAR_COUNT; star++) {
        bool is_lit =
            (battle->mission.stars >> star & 1) && battle->ending > (star + 1) * FRAMES_A_STAR;
        sprite_draw(PAK_ART_MARK, ART_MARK_STAR + is_lit, VIEW_CENTRE_X + (star - 1) * STARS_APART,
                    STARS_TOP);
    }
}

void view_draw(const struct view *view)
{
    bool afresh = !screen.is_drawn;
    screen.is_drawn = true;
    clip_and_claim(SEA_AREA);
    sea_draw(view);
    wakes_draw(view);
    ships_draw(view);
    shots_draw(view);
    effects_draw(view);
    sky_draw(view);
    sights_draw(view);
    blows_draw(view);
    if (view->battle->mission.verdict == VERDICT_WON)
        draw_stars(view->battle);
    video_unclip();
    if (afresh)
        console_draw();
    radar_draw(afresh);
    stats_bar_draw(afresh);
    tally_draw(view->battle, afresh);
    messages_draw(afresh);
}
