/* A game, as the runtime sees it. The runtime owns the main loop and the command line; a game
 * defines `game`, and never blocks.
 *
 * Each frame is one `update` and, unless the machine is behind, one `draw`. A frame must be a
 * function of the seed and the input so far, so `draw` and `autoplay` change nothing that
 * `update` reads. */
#ifndef DOSBAKE_GAME_H
#define DOSBAKE_GAME_H

#include "dosbake/pak.h"

#include <stdbool.h>
#include <stdint.h>

enum { SEAT_LIMIT = 4, MODE_MENU = -1 };

/* One player's input for one frame, from devices, a replay or autoplay. */
struct seat {
    uint32_t actions; /* the key spec's masks; a tap shorter than a frame lasts one frame */
    uint32_t pressed; /* those of them that were clear a frame ago */
    int16_t x;        /* the pointer, always on the screen */
    int16_t y;
};

/* scanc's tables: write `.bindings = GAME_BINDINGS` where its header is included. */
struct bindings {
    uint16_t key_count;
    uint8_t action_count;
    uint8_t mask_size; /* 2 or 4 bytes, by the spec's `bits` */
    const uint16_t *scan_codes;
    const void *keys;
    const void *mouse_buttons;
    const void *joystick_grid;
    const void *joystick_buttons;
    const void *actions;
    const char *const *names;
    const char *const *labels;
    const char *const *key_labels;
};
#define GAME_BINDINGS                                                                              \
    {                                                                                              \
        KEY_COUNT, ACTIONS_COUNT, sizeof key_masks[0], key_scan_codes, key_masks, mouse_masks,     \
            joystick_grid_masks, joystick_button_masks, action_masks, action_names, action_labels, \
            action_keys                                                                            \
    }

/* The look of the runtime's own panels and notices. The font must stay loaded from `init` on, and
 * be at most 10 pixels from line to line. A game that leaves this zeroed has none, and no pause. */
struct shell_style {
    uint16_t font;
    uint8_t background;
    uint8_t text;
    uint8_t highlight;
    uint8_t dim;
};

struct game {
    const char *name;         /* up to 8 lower-case letters: names the pak, and heads replays */
    const char *title;        /* for the window */
    const char *const *modes; /* only for --mode and high scores; ends with NULL */
    uint8_t ticks_per_frame;  /* of the 72.8 Hz timer */
    bool has_backdrop;        /* see video.h */
    uint32_t rules;           /* changes when old replays would play differently */
    struct bindings bindings;
    struct pak_identity pak;
    struct shell_style shell;
    uint16_t sound_key; /* a make code that mutes sound and music together, or 0 */

    /* The simulation's state, whose checksum --hashes writes. */
    const void *state;
    uint16_t state_size;

    /* `mode` is an index into `modes`, or MODE_MENU. */
    void (*init)(uint32_t seed, int32_t mode);
    void (*update)(const struct seat seats[SEAT_LIMIT]);
    void (*draw)(void);

    /* Plays a seat for --autoplay: sets the actions and the pointer, which hold last frame's. This
     * and `scores` are optional. */
    void (*autoplay)(uint8_t number, struct seat *seat);

    /* Fills in each seat's score for the `result:` line, and returns the number of seats. */
    uint8_t (*scores)(int32_t scores[SEAT_LIMIT]);

    const struct network_play *network; /* see network.h; or NULL */
    const struct saves *saves;          /* see save.h; or NULL */
    const struct own_table *own_table;  /* see own_table.h; or NULL */
    const struct game_option *options;  /* see option.h; or NULL */
    const struct pause_menu *pause;     /* see shell.h; or NULL */
};

extern const struct game game;

/* Ends the program after this frame. A replay runs to its own end regardless. */
void game_quit(void);

/* Puts the machine back as it was, prints the cause, and exits with 1. The format is that of
 * `text_format`. */
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
