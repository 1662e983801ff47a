/* What the player sees and hears of the simulation.
 *
 * Each scene has a view. What seldom changes is painted on the backdrop, from `enter` and
 * `update`; `draw` adds what moves. */
#ifndef GALLERY_PRESENTATION_H
#define GALLERY_PRESENTATION_H

#include "endless.h"

#include "dosbake/scene.h"
#include "dosbake/text.h"
#include "dosbake/video.h"
#include "gallery/look.h"
#include "gallery/pak.h"

/* The simulation, which they only read. */
extern const struct gallery *const gallery;
extern const struct endless *const endless;

extern const struct scene title_view;
extern const struct scene help_view;
extern const struct scene range_view;
extern const struct scene endless_view;
extern const struct scene score_view;
extern const struct scene waiting_view;
extern const struct scene verdict_view;

/* stage.c: follows the simulation from scene to scene. */
void stage_start(void);
void stage_enter(void); /* for a jump between frames */
void stage_update(const struct seat seats[SEAT_LIMIT]);

/* Shared by the views. */
struct pen text_pen(int32_t x, int32_t y, enum text_align align, uint8_t colour);
struct pen headline_pen(int32_t x, int32_t y);
void paint_booth(const char *headline); /* the backdrop of each screen of text */
void paint_footer(const char *text);
void play(uint16_t sound);

/* range.c: what the modes share on the range. */
struct theme {
    const char *name;
    uint16_t screen;
    uint16_t target;
    uint16_t idle_left; /* its idle frames facing left; 0 if it faces the player */
    uint16_t cry;
    uint16_t song;
    /* For Endless alone. */
    uint16_t cast;
    uint16_t stirs;
    uint16_t splat;
    uint16_t boss;
    uint16_t laugh;
    uint16_t prop_sounds[PROPS_A_STAGE];
};
extern const struct rect range;
const struct theme *theme_in_use(void);
void range_enter(void); /* loads the backdrop, its target and its sounds, and starts its song */
void draw_target(const struct target *target, uint32_t age);
void draw_burst(const struct target *target, int32_t age, int32_t frames);
void paint_hole(void);
void draw_puff(void);
void draw_sight(void);

/* endless_view.c */
void draw_bar(int16_t top, int32_t part, int32_t whole, uint8_t colour);

/* boss_view.c */
void draw_boss(void);

/* figure_view.c: Endless's targets. */
void draw_figures(bool friends);
void draw_points(int32_t points, struct place at, int32_t age);

/* notice_view.c: what Endless says before and after each wave. */
void notice_update(void);
bool notice_shows_bonus(void);
void notice_draw(void);

/* endless_sounds.c */
void endless_sounds_load(void);
void endless_sounds_play(void);

/* endless_counter.c: the score, the lives, the multiplier and the bullets. */
void endless_counter_paint(void);
void endless_counter_update(void);

/* pause_help.c */
void describe_game(void);

/* counter.c: the score, the rounds, the time and the bullets. */
enum { PLATE_INSET = 3, PLATE_MIDDLE = PLATE_TOP + PLATE_HEIGHT / 2 };
void clear_plate(int16_t left, int16_t width);
void counter_paint(void);
void counter_update(void);
int32_t outcome_icon(uint8_t outcome);

#endif
