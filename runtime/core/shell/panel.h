/* A box of text rows over the game's dimmed picture, in the game's `shell` style. While one is open
 * it gets all the input, and the game stands still. */
#ifndef CORE_PANEL_H
#define CORE_PANEL_H

#include "platform/events.h"

enum { PANEL_ROW_LIMIT = 13, PANEL_ROW_SIZE = 64, PANEL_TEXT_WIDTH = 260, PANEL_NOTCHES = 10 };

/* A panel that opens over the game takes no press of Enter, Space or a button until those have been
 * left alone for half a second, or some key that the game has no use for has been pressed. */
enum { PANEL_QUIET_TICKS = 36 };

enum panel_command {
    PANEL_NOTHING, /* some other key, or a character */
    PANEL_UP,
    PANEL_DOWN,
    PANEL_LEFT,
    PANEL_RIGHT,
    PANEL_CHOOSE,
    PANEL_BACK,
    PANEL_POINT,   /* the mouse is on `row` */
    PANEL_OUTSIDE, /* a click on the picture around the panel */
};

/* A press of a key, a button or the stick. A click is a PANEL_POINT, then a PANEL_CHOOSE. The
 * arrows, Backspace, Delete and the stick repeat while they are held. */
struct panel_input {
    enum panel_command command;
    uint16_t key;   /* or 0 */
    char character; /* typed, while `platform_typing` is on; or 0 */
    int32_t row;
    int32_t notch; /* of a meter that the mouse is on; 0 just left of it, and less beyond that */
    bool is_mouse; /* with its button down */
};

struct panel {
    void (*take)(const struct panel_input *input);
    /* Sets the title, the rows and the hint, with the functions below. It is called after any
     * input, and only what has changed is drawn. */
    void (*describe)(void);
    /* Optional: called every tick. Returns whether to describe again. */
    bool (*tick)(void);
    /* It is centred in the screen's rows from this one down, as far as it fits. Unless this is 0,
     * what is above it is still to be read, and is dimmed less. */
    uint8_t top;
};

/* Whether the game has a style for panels. */
bool panel_is_possible(void);

/* Replaces any that is open. `rows` is at most PANEL_ROW_LIMIT. */
void panel_open(const struct panel *panel, int32_t rows);

/* The same, with any of these. A panel that is unasked may find the player just about to fire, even
 * after a rest. */
enum { PANEL_NARROW = 1, PANEL_UNASKED = 2 };
void panel_open_as(const struct panel *panel, int32_t rows, uint32_t manner);

void panel_close(void);
bool panel_is_open(void);

/* Shows the game's picture as it is, until the next step. */
void panel_hide(void);

enum row_style { ROW_PLAIN, ROW_CHOSEN, ROW_DIM };

/* One text is centred. With a tab in it, the two parts go to the left and the right. */
void panel_row(int32_t row, enum row_style style, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void panel_title(const char *text);
void panel_hint(const char *text);

/* A click on an arrow is a PANEL_LEFT or a PANEL_RIGHT. */
void panel_hint_between_arrows(const char *text, bool with_arrows);

/* Gives the next row that is described a cursor, this many pixels into its left part. */
void panel_cursor(int32_t x);

/* Gives it a meter at the right, with this many of PANEL_NOTCHES raised. */
void panel_meter(int32_t notches);

/* Ends the text's first line with `mark`: at a new line, or at the last space that fits in `width`
 * pixels. Returns the rest. */
char *panel_wrap(char *text, int32_t width, char mark);

/* PANEL_CHOOSE or Space, for a panel that takes no text. */
bool panel_chooses(const struct panel_input *input);

/* Moves a choice among `count` rows, the first of which is shown in row 0, by the input. */
int32_t panel_move(const struct panel_input *input, int32_t choice, int32_t count);

/* For the main loop: it gives a panel every event, and a step each tick. */
void panel_receive(const struct event *event);
void panel_step(void);

#endif
