/* What one player sees and hears of a match, and the screens round it. None of this is shared
 * with the other seats.
 *
 * What seldom changes is painted on the backdrop, from `enter` and `update`; `draw` adds what
 * moves. */
#ifndef SOPWITH_PRESENTATION_H
#define SOPWITH_PRESENTATION_H

#include "simulation.h"

#include "dosbake/keys.h"
#include "dosbake/option.h"
#include "dosbake/own_table.h"
#include "dosbake/scene.h"
#include "dosbake/shell.h"
#include "dosbake/text.h"
#include "dosbake/video.h"
#include "sopwith/look.h"

enum {
    MENU_CHOOSE = ACTION_CHOOSE | ACTION_GUN,
    MENU_UP = ACTION_PULL_UP | ACTION_STICK_FORWARD,
    MENU_DOWN = ACTION_PUSH_DOWN | ACTION_STICK_BACK,
    MENU_LEFT = ACTION_THROTTLE_DOWN,
    MENU_RIGHT = ACTION_THROTTLE_UP,
    CARD_WIDTH = 72,
    CARD_HEIGHT = 36,
};

extern const struct scene title_scene;
extern const struct scene help_scene;
extern const struct scene campaign_scene;
extern const struct scene briefing_scene;
extern const struct scene play_scene;
extern const struct scene debriefing_scene;
extern const struct scene ending_scene;
extern const struct scene demo_scene;
extern const struct scene waiting_scene;

struct session {
    uint32_t seed;   /* of the next match */
    uint8_t mode;    /* as the menu has it */
    uint8_t mission; /* the one in hand, from 0 */
    uint8_t players; /* of the network match that is on, or else 0 */
    uint8_t seat;    /* the local one */
    uint8_t scorers; /* the players of the latest game; a demonstration is none */
    int32_t scores[SEAT_LIMIT];
    struct progress progress;
    struct autoplayer autoplayers[SEAT_LIMIT];
    struct world world;
};
extern struct session session;

/* choices.c */
enum { OPTION_MAP, OPTION_LEVEL, OPTION_MISSILES, OPTION_UP };
extern const struct game_option game_options[];
extern const struct own_table own_map_table;
const struct map *players_own_map(void); /* from --map, for every mode; or NULL */
bool suits_network(const struct map *map);
void prepare_world(uint8_t mode); /* sets `session.world` at the start of the chosen game */

/* scenes.c */
void show_scene(const struct scene *scene); /* on a blank screen */
void show_menu(void);
void submit_score(void); /* for the solo game that has ended */
void leave_play(void);   /* for the menu that it came from */
void restart_play(void); /* these two submit the score first */
void quit_play(void);

/* records.c */
void campaign_load(void);
void campaign_erase(void);
uint8_t campaign_last_open(void); /* the latest mission that can be flown */
bool campaign_is_won(void);
struct record *campaign_record(void);          /* of the mission in hand */
void campaign_note(const struct world *world); /* saves whatever betters that record */
int32_t campaign_score(void);                  /* the sum of the records */
void campaign_submit_score(void);              /* if every mission is won, and the sum has risen */

/* campaign.c */
void show_campaign(void);

/* medals.c. `medal` counts from 0, and `earned` is a set of the flags `medal`. Each picture hangs
 * from x and y. */
enum { MEDAL_KINDS = ART_MEDALS_MEDAL_COUNT };
const char *medal_name(int32_t medal);
void medal_print_terms(struct pen *pen, int32_t medal, const struct map *map);
void medal_draw(int32_t medal, uint8_t earned, int32_t x, int32_t y);
void medal_draw_badge(int32_t medal, uint8_t earned, int32_t x, int32_t y);
int32_t medals_held(const struct progress *progress, int32_t medal);
int32_t medals_held_in_all(const struct progress *progress);

/* help.c */
void help_for_pause(void);

/* lettering.c */
struct tones {
    uint8_t plate;
    uint8_t edge;
    uint8_t good;
    uint8_t bad;
};
const struct tones *tones_of(uint8_t look); /* for writing over that look */
struct pen text_pen(int32_t x, int32_t y, enum text_align align, uint8_t colour);
struct pen centred_pen(int32_t y, uint8_t colour);
struct pen headline_pen(int32_t y);
void print_capitals(struct pen *pen, const char *name); /* the headline font has no others */
const char *time_text(int32_t seconds);                 /* as M:SS, until the next call */
void print_wrapped(struct pen *pen, const char *text, int32_t right);
void fill(int32_t x, int32_t y, int32_t width, int32_t height, uint8_t colour);
void fill_plate(uint8_t look, int32_t y, int32_t width, int32_t height); /* centred */
void paint_choices(const char *const *labels, int32_t count, int32_t chosen, int32_t y);
int32_t step_of(uint32_t pressed); /* through a list: -1, 0 or 1 */

ALWAYS_INLINE const char *plural(int32_t count)
{
    return count == 1 ? "" : "s";
}

ALWAYS_INLINE struct rect rect_of(int32_t x, int32_t y, int32_t width, int32_t height)
{
    return (struct rect){(int16_t)x, (int16_t)y, (int16_t)width, (int16_t)height};
}

/* The bank of sprites for the map's look. The frames have the same numbers in both. */
ALWAYS_INLINE uint16_t things_of(const struct world *world)
{
    return map_of(world)->look == LOOK_CLASSIC ? PAK_ART_THINGS : PAK_ART_PAINTED_THINGS;
}

/* For a painted look. */
ALWAYS_INLINE uint8_t shade_of(uint8_t look, uint8_t shade)
{
    return (uint8_t)(FIRST_LOOK_INK + (look - LOOK_DAY) * LOOK_INKS + shade);
}

ALWAYS_INLINE uint8_t colour_of(uint8_t team)
{
    return (uint8_t)(COLOUR_CYAN + team);
}

ALWAYS_INLINE int32_t screen_y(int32_t y)
{
    return SCREEN_HEIGHT - 1 - y;
}

/* The world's column at the screen's left edge. */
ALWAYS_INLINE int32_t camera_of(const struct pilot *pilot)
{
    return clamp(x_of(&pilot->flight.motion) - SCREEN_WIDTH / 2, 0, WORLD_WIDTH - SCREEN_WIDTH);
}

/* Whether a solo game's level, or a mission, has just been won. */
ALWAYS_INLINE bool is_won(const struct world *world)
{
    return world->phase == PHASE_WON || (is_mission(world) && world->tally.outcome == OUTCOME_WON);
}

/* Whether a solo game was lost with planes that never flew. */
ALWAYS_INLINE bool was_given_up(const struct world *world)
{
    bool is_out = is_mission(world) ? world->tally.outcome == OUTCOME_NO_PLANES
                                    : world->phase >= PHASE_ENDING;
    return is_out && world->tally.planes_lost < planes_issued(world, &world->pilots[0]);
}

/* Whether anyone flies from that seat's airfield in this game. */
ALWAYS_INLINE bool has_runway(const struct world *world, int32_t seat)
{
    const struct airfield *field = &map_of(world)->airfields[seat];
    return seat < world->pilot_count && field->x &&
           !(seat && is_mission(world) && field->pilot == SKILL_NOBODY);
}

/* landscape.c. What a look loads lasts until the scene ends. */
void landscape_load(uint8_t look);
void landscape_draw_clouds(const struct map *map, int32_t camera, uint32_t clock);
void landscape_draw_ranges(uint8_t look, int32_t camera);
void landscape_draw_ground(const struct world *world, int32_t camera);

/* weather.c */
void weather_draw_far(const struct world *world, int32_t camera); /* behind the ranges */
void weather_draw_near(const struct world *world, int32_t camera);
bool weather_thunders(const struct world *world);

/* Each of the rest shows the match as `pilot` meets it. */

/* sky.c: first what is behind the objects; then they, and the marks on the windscreen. */
void sky_draw_scenery(const struct world *world, const struct pilot *pilot);
void sky_draw_objects(const struct world *world, const struct pilot *pilot);

/* signs.c: points at the kill, arrows to the targets, and a novice's bombsight. */
void signs_draw(const struct world *world, const struct pilot *pilot);

/* orders.c: the bar over a mission. */
void orders_update(const struct world *world);
int32_t orders_seconds_left(const struct world *world); /* INT32_MAX with no deadline */

/* status.c: scores and gauges. */
void status_paint(const struct world *world);
void status_update(const struct world *world, const struct pilot *pilot);

/* minimap.c */
uint8_t colour_on_chart(const struct world *world, const struct object *building);
void minimap_update(const struct world *world);
void minimap_draw(const struct world *world, const struct pilot *pilot);

/* banners.c: the start and the end of a level. */
const char *outcome_text(const struct world *world);
void banners_draw_start(const struct world *world, const struct pilot *pilot);
void banners_draw_end(const struct world *world, const struct pilot *pilot);

/* hints.c */
void hint_draw(const char *text, uint32_t action); /* with the action's keys, unless it is 0 */
void hint_draw_advice(const struct world *world, const struct pilot *pilot);

/* sounds.c */
void sounds_load(void);
void sounds_play_theme(void);
void sounds_play(uint16_t tune, bool loop);
void sounds_update(const struct world *world, const struct pilot *pilot);

#endif
