/* The gallery's simulation: functions of a `struct gallery` and one seat's input. They draw and
 * play nothing; each frame's `events` say what the presentation should. */
#ifndef GALLERY_SIMULATION_H
#define GALLERY_SIMULATION_H

#include "dosbake/game.h"
#include "dosbake/network.h"
#include "gallery/keys.h"
#include "gallery/rules.h"

static inline void announce(struct gallery *gallery, uint32_t event)
{
    gallery->events |= 1U << event;
}

static inline bool happened(const struct gallery *gallery, uint32_t event)
{
    return gallery->events >> event & 1;
}

static inline int32_t level_of(const struct gallery *gallery)
{
    return gallery->mode == GAME_MODE_ENDLESS
               ? gallery->endless.wave / (WAVES_A_STAGE + 1) % STAGES_COUNT
               : gallery->round / ROUNDS_A_LEVEL;
}

static inline bool in_versus(const struct gallery *gallery)
{
    return gallery->mode == GAME_MODE_VERSUS;
}

static inline uint8_t first_scene(const struct gallery *gallery)
{
    if (gallery->mode == GAME_MODE_ENDLESS)
        return SCENE_ENDLESS;
    return in_versus(gallery) ? SCENE_WAITING : SCENE_RANGE;
}

static inline struct place place_of(struct vector at)
{
    return (struct place){(int16_t)(at.x / SUBPIXELS), (int16_t)(at.y / SUBPIXELS)};
}

/* scenes.c: the way from one screen to the next. `mode` may be MODE_MENU. */
void gallery_start(struct gallery *gallery, uint32_t seed, int32_t mode);
void gallery_step(struct gallery *gallery, const struct seat *seat);
void new_game(struct gallery *gallery, uint8_t mode);
void leave_for(struct gallery *gallery, uint8_t scene);
void jump_to(struct gallery *gallery, uint8_t scene); /* with no dissolve */

/* menu.c */
struct menu_page {
    int32_t first;
    int32_t count;
    int32_t top; /* on the screen */
};
struct menu_page menu_page_of(const struct gallery *gallery);
void menu_step(struct gallery *gallery, const struct seat *seat);

/* rounds.c: a level's banner, then its rounds, their shots and their points. */
void start_level(struct gallery *gallery);
void play_round(struct gallery *gallery, const struct seat *seat);
bool target_is_up(const struct gallery *gallery);
void burst_target(struct gallery *gallery);
const struct medal_rule *medals_of(const struct gallery *gallery); /* its mode's table */
int32_t medal_for(const struct gallery *gallery);

/* endless.c: waves and bosses until the lives run out. endless.h has its parts. */
void endless_start(struct gallery *gallery);
void endless_enter_stage(struct gallery *gallery);
void endless_step(struct gallery *gallery, const struct seat *seat);

/* versus.c: two machines race for the same targets. What one has to tell the other is in
 * `versus.outbox` after each step. */
void versus_start(struct gallery *gallery, const struct match *match);
void versus_receive(struct gallery *gallery, const void *bytes, uint8_t size);
void versus_step(struct gallery *gallery); /* after the rest of the frame */
void versus_leave(struct gallery *gallery);
/* The first also sets the round up, once the server has announced it. */
bool versus_round_has_begun(struct gallery *gallery);
bool versus_round_is_over(const struct gallery *gallery);

/* target.c: where a target starts, how it moves, and what a shot at it does. */
enum shot_result { SHOT_WIDE, SHOT_ON_TARGET, SHOT_IN_BULLSEYE };
void target_launch(struct target *target, struct place at, uint8_t path, uint16_t speed,
                   uint32_t *generator);
void target_place(struct target *target, uint8_t rule, int32_t aim_x, uint32_t *generator);
void target_move(struct target *target, uint32_t *generator);
enum shot_result target_test(const struct target *target, int32_t radius, int32_t bullseye,
                             struct place shot);
/* The circle is round on a 4:3 screen, and `size` is in TARGET_SIZES of the radius. */
bool in_circle(struct place centre, int32_t radius, int32_t size, struct place point);

/* aim.c. Returns whether the mouse placed the aim. `keys` are the direction actions that count. */
bool aim_move(struct aim *aim, const struct seat *seat, uint32_t keys);

/* marksman.c: plays Endless with a person's eyes and hands. Times are in frames. */
struct skill {
    uint8_t reaction;     /* to notice a target */
    uint8_t settling;     /* to line up and fire, once the sight is near */
    uint8_t sluggishness; /* the mouse closes this fraction of the gap each frame */
    uint8_t unsteadiness; /* pixels either way, at worst */
    uint8_t lapses;       /* the percentage of friends that it takes for foes */
    bool plans;           /* leads its targets, reloads in a lull, and looks in the scenery */
    bool uses_keys;
};
struct marksman {
    uint8_t quarry;
    uint8_t patience; /* frames until it fires */
    uint8_t judged;   /* a bit for each slot whose friend it has had a look at */
    struct place error;
};
void marksman_play(struct marksman *marksman, const struct skill *skill, uint32_t *generator,
                   const struct gallery *gallery, struct seat *seat);

/* autoplay.c: a fair shot with a human's delay. */
struct autoplayer {
    uint32_t generator;
    int32_t patience; /* frames until it may fire */
    struct place error;
    struct marksman marksman;
};
extern const struct skill autoplay_skill;
void autoplay(struct autoplayer *player, const struct gallery *gallery, struct seat *seat);

#endif
