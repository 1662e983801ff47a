/* What the player sees and hears of a match. Each part has an `update`, which runs every frame and
 * moves its own animation on, and a `draw`, which a slow machine may skip. None changes the match.
 */
#ifndef BATTLE_PRESENTATION_H
#define BATTLE_PRESENTATION_H

#include "simulation.h"

#include "battle/look.h"
#include "battle/pak.h"
#include "dosbake/video.h"

/* The part of the screen between the band of news and the stats bar. */
enum { SEA_HEIGHT = BAR_TOP - BAND_HEIGHT };
#define SEA_AREA ((struct rect){0, BAND_HEIGHT, SCREEN_WIDTH, SEA_HEIGHT})

/* A match from one seat. */
struct view {
    const struct battle *battle;
    const struct ship *own;
    const struct ship *watched; /* `own`, until that has sunk */
    struct place corner;        /* the place on the map of the screen's top left */
    struct place lean;          /* of the camera, as a ship keeps it */
    bool has_mouse;             /* the pointer has moved, so the sight is worth drawing */
};

ALWAYS_INLINE struct rect rect_at(int32_t x, int32_t y, int32_t width, int32_t height)
{
    return (struct rect){(int16_t)x, (int16_t)y, (int16_t)width, (int16_t)height};
}

ALWAYS_INLINE struct place on_screen(const struct view *view, struct place place)
{
    return place_at(place.x - view->corner.x, place.y - view->corner.y);
}

/* Whether anything that reaches `margin` from a place on the screen could show. */
ALWAYS_INLINE bool is_in_sight(struct place spot, int32_t margin)
{
    return (uint32_t)(spot.x + margin) < (uint32_t)(SCREEN_WIDTH + 2 * margin) &&
           (uint32_t)(spot.y - BAND_HEIGHT + margin) < (uint32_t)(SEA_HEIGHT + 2 * margin);
}

/* Which of `count` pictures, clockwise from north, is nearest to an angle. */
ALWAYS_INLINE int32_t picture_of(int32_t angle, int32_t count)
{
    return (uint16_t)(angle + HALF_TURN / count) * count / FULL_TURN;
}

ALWAYS_INLINE uint8_t team_colour(uint32_t team)
{
    return (uint8_t)(COLOUR_SEAT + team);
}

/* The part of `whole` that stands for the ship's hull. It is 0 only if none is left. */
ALWAYS_INLINE int32_t hull_share(const struct ship *ship, int32_t whole)
{
    return (ship->hull * whole + ship->full_hull - 1) / ship->full_hull;
}

enum { MINUTE = 60, STAR_COUNT = 3, GOOD_LOCK = LOCK_FULL * 3 / 4 };

/* view.c: the whole of a match's screen. `view_start` loads what it needs but a scenario's map. */
void view_start(struct view *view, const struct battle *battle, uint8_t seat);
void view_update(struct view *view, const struct seat *seat);
void view_draw(const struct view *view);

/* sea.c: calm water, the storm beyond it, the surf between them, and a scenario's land. */
void sea_fill(struct rect area, struct place corner);
void sea_draw(const struct view *view);
void sea_roll(uint32_t frame);

/* sky.c: the light of day or night, rain and lightning. */
void sky_start(const struct battle *battle);
void sky_update(const struct view *view);
bool sky_is_flashing(void);
void sky_draw(const struct view *view);

/* wakes.c */
void wakes_start(void);
void wakes_update(const struct view *view);
void wakes_draw(const struct view *view);

/* fleet.c: vessels, whole or wrecked. `fleet_load` loads the pictures of those in a match. */
void vessel_load(uint32_t kind, uint32_t team);
void fleet_load(const struct battle *battle);
void vessel_draw(uint32_t kind, uint32_t team, int32_t heading, struct place spot);
void wreck_draw(uint32_t kind, int32_t sinking, int32_t heading, struct place spot);
void ships_draw(const struct view *view);

/* shots.c: shells with their tracers, and torpedoes with their tracks. */
bool is_threat(const struct view *view, const struct shot *shot);
void shots_draw(const struct view *view);

/* effects.c: flashes, splashes, explosions, smoke and fire. */
void effects_start(uint32_t seed);
void effects_update(const struct view *view);
void effects_draw(const struct view *view);

/* blows.c: how a hit is felt. The vessel flashes, and the damage shows over it. One on the watched
 * ship also shakes the view, and edges it with red. */
void blows_start(const struct battle *battle);
void blows_update(const struct view *view);
struct place blows_jolt(void);
uint8_t blow_flash(uint32_t number); /* the colour that a vessel has for now, or 0 */
void blows_draw(const struct view *view);

/* sights.c: marks on vessels and the haven, arrows to those out of sight, and the pointer. */
bool has_haven(const struct battle *battle);
void sights_draw(const struct view *view);

/* The console. Its parts keep what they last drew, and draw only what has changed since, or
 * everything if `afresh`. `update` too takes every reading at once if `afresh`. */
void radar_update(const struct view *view, bool afresh);
void radar_draw(bool afresh);
void stats_bar_update(const struct view *view, bool afresh);
void stats_bar_draw(bool afresh);
void tally_update(const struct view *view, bool afresh);
void tally_draw(const struct battle *battle, bool afresh);

/* console.c: the plate and the labels under those parts. */
void console_draw(void);

/* `video_clip`, for an area that will be painted all over in pieces. The runtime then takes no note
 * of each piece, which is slow. */
void clip_and_claim(struct rect area);

/* A line just inside an area. */
void frame_draw(struct rect area, int32_t thickness, uint8_t colour);

/* messages.c: the band above the sea, with a line of news or advice. */
enum tone { TONE_PLAIN, TONE_LESSON, TONE_NEWS, TONE_GOOD, TONE_ALARM };
struct message {
    uint8_t tone;
    const char *subject;
    const char *predicate;
    uint32_t actions; /* whose keys are named between the two */
};
void message_post(enum tone tone, const char *subject, const char *predicate);
void messages_update(const struct view *view, bool afresh);
const struct message *message_now(void);
void messages_draw(bool afresh);

/* news.c: posts a message for each event that is worth one. */
extern const char *const team_names[TEAM_COUNT];
void news_update(const struct view *view, bool afresh);

/* advice.c: what to say when there is no news. A peril is worth interrupting the news for, and has
 * no subject if there is none. */
extern const char *const verdict_texts[VERDICT_COUNT];
struct message peril_of(const struct view *view);
struct message advice_for(const struct view *view);

/* lessons.c: teaches each control, until the player has used it. */
void lessons_notice(uint32_t pressed);
const struct message *lesson_due(const struct view *view); /* or NULL */

/* noises.c: the sounds of a match. */
void noises_load(const struct battle *battle);
uint8_t volume_at(int32_t distance);
void noises_update(const struct view *view);

#endif
