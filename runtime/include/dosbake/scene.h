/* Divides a game into scenes, such as a title, the play and a result. Scenes are optional. To use
 * them, call `scene_enter` from `init`, and write `.update = scene_update, .draw = scene_draw` in
 * `game`.
 *
 * Pictures and sounds that were loaded before the first scene stay loaded. Those that a scene loads
 * are freed when that scene ends. */
#ifndef DOSBAKE_SCENE_H
#define DOSBAKE_SCENE_H

#include "dosbake/game.h"

struct scene {
    void (*enter)(void);                                 /* loads and paints what the scene needs */
    void (*update)(const struct seat seats[SEAT_LIMIT]); /* or NULL */
    void (*draw)(void);                                  /* or NULL */
    uint16_t fade_frames; /* how long it fades in from black, and out in `scene_leave_for` */
    bool is_play;         /* false for a menu; see `input_set_menu` in keys.h */
    bool is_still; /* draw it once, and after each `scene_redraw`; for a game with no backdrop */
};

/* Changes scene at once. The new scene does not get keys that are already held. */
void scene_enter(const struct scene *scene);

/* Fades the present scene out, and then changes scene. The present scene gets no updates while it
 * fades. */
void scene_leave_for(const struct scene *scene);

/* Keeps all that is loaded now. The end of a scene will free only what is loaded after this
 * call. */
void scene_keep_memory(void);

/* Has a scene with `is_still` drawn again. */
void scene_redraw(void);

const struct scene *scene_current(void);

/* How many updates the present scene has had, counting the one that is running. */
uint32_t scene_frames(void);

void scene_update(const struct seat seats[SEAT_LIMIT]);
void scene_draw(void);

#endif
