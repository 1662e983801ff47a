/* Describes a game to the runtime, which is the library that runs it. The runtime has the main loop
 * and reads the command line. A game defines one constant, `game`, whose functions the runtime
 * calls. None of those functions may wait.
 *
 * A frame is one step of the game: one call of `update`, and then one of `draw`. A slow machine
 * skips some draws, but never an update. Replays and network play need each frame to depend only on
 * the seed and the input so far. So `draw` and `autoplay` must change nothing that `update`
 * reads. */
#ifndef DOSBAKE_GAME_H
#define DOSBAKE_GAME_H

#include "dosbake/pak.h"

#include <stdbool.h>
#include <stdint.h>

enum { SEAT_LIMIT = 4, MODE_MENU = -1 };

/* A seat is one player's place in the game, and this is that player's input for one frame. A lone
 * player has seat 0. An action is something that a player can do, such as firing. The key spec
 * binds keys to actions, and gives each action a bit, such as ACTION_FIRE. */
struct seat {
    uint32_t actions; /* the actions that are held; even the shortest tap lasts one frame */
    uint32_t pressed; /* the actions that are held now, and were not a frame ago */
    int16_t x;        /* the mouse's pointer, which is always on the screen */
    int16_t y;
};

/* The tables that scanc makes from the key spec. A game only writes `.bindings = GAME_BINDINGS` in
 * its `game`, after including the key spec's generated header. */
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

/* The font and the palette entries for panels and notices. A panel is a box that the runtime draws
 * over the game, such as the pause menu (see shell.h). `font` is a font's PAK_ id. That font must
 * stay loaded from `init` on, and be at most 10 pixels from line to line. A game that leaves this
 * struct zeroed has no panels or notices, and cannot be paused. */
struct shell_style {
    uint16_t font;
    uint8_t background;
    uint8_t text;
    uint8_t highlight;
    uint8_t dim;
};

struct game {
    const char *name;         /* up to 8 lower-case letters and digits, for the game's files */
    const char *title;        /* for the window */
    const char *const *modes; /* names for --mode and the high scores, ending with NULL */
    uint8_t ticks_per_frame;  /* a tick is one beat of the timer, which runs at 72.8 Hz */
    bool has_backdrop;        /* whether each draw starts from a still picture; see video.h */
    uint32_t rules;           /* change this number when old replays would play differently */
    struct bindings bindings;
    struct pak_identity pak; /* the pak is the file of the game's data; see pak.h */
    struct shell_style shell;
    uint16_t sound_key; /* the scan code of a key that mutes sound and music, or 0 */

    /* The variable that holds the game's state. --hashes writes its checksum for each frame, and a
     * network match compares it between the machines. */
    const void *state;
    uint16_t state_size;

    /* `init` is called once, before the first frame. Start every random generator from `seed`.
     * `mode` is an index into `modes`, or MODE_MENU if the player named no mode. */
    void (*init)(uint32_t seed, int32_t mode);
    void (*update)(const struct seat seats[SEAT_LIMIT]);
    void (*draw)(void);

    /* Optional. Lets the computer play seat `number`, for --autoplay and for an empty seat in a
     * network match. It sets the seat's actions and pointer, which arrive with the last frame's
     * values. */
    void (*autoplay)(uint8_t number, struct seat *seat);

    /* Optional. Fills in each seat's score for the `result:` line that is printed at exit, and
     * returns the number of seats. */
    uint8_t (*scores)(int32_t scores[SEAT_LIMIT]);

    const struct network_play *network; /* see network.h; or NULL */
    const struct saves *saves;          /* see save.h; or NULL */
    const struct own_table *own_table;  /* see own_table.h; or NULL */
    const struct game_option *options;  /* see option.h; or NULL */
    const struct pause_menu *pause;     /* see shell.h; or NULL */
};

extern const struct game game;

/* Ends the program after this frame. It does nothing during a replay, which runs to its own end. */
void game_quit(void);

/* Stops the game with an error. It restores the screen, prints the message, and exits with status
 * 1. The format is that of `text_format`, in text.h. */
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
