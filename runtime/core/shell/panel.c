#include "core/shell/panel.h"

#include "core/base/crc32.h"
#include "core/base/format.h"
#include "core/draw/video.h"
#include "core/input/controls.h"
#include "core/shell/dim.h"
#include "core/shell/notices.h"
#include "core/shell/panel_input.h"
#include "core/shell/pointer.h"
#include "dosbake/game.h"
#include "dosbake/text.h"
#include "platform/system.h"

enum { MARGIN = 10, GAP = 5, SHADOW = 3, NARROWING = 44, BUTTON_WIDTH = 20, CURSOR_WIDTH = 6 };
enum { NOTCH_PITCH = 7, METER_WIDTH = PANEL_NOTCHES * NOTCH_PITCH };
enum { TITLE_ROW = PANEL_ROW_LIMIT, HINT_ROW, ALL_ROWS };

static const struct panel *current;
static int32_t row_count;
static int32_t pitch;
static struct area box;
static bool stale;
static bool framed;
static bool has_arrows;
static uint32_t drawn[ALL_ROWS]; /* each row's checksum */

/* For the next row. Each is one more than its value, or 0 for none. */
static struct {
    int16_t cursor;
    int16_t meter;
} extras;

bool panel_is_possible(void)
{
    return game.shell.text != game.shell.background;
}

void panel_open_as(const struct panel *panel, int32_t rows, uint32_t manner)
{
    panel_input_begin(!current, manner & PANEL_UNASKED);
    platform_typing(false);
    current = panel;
    row_count = rows;
    framed = false;
    pitch = text_line_height(game.shell.font) + 1;
    int32_t height = (rows + 2) * pitch + 4 * GAP;
    int32_t top = least((panel->top + SCREEN_HEIGHT - height) / 2, SCREEN_HEIGHT - height - SHADOW);
    int32_t left =
        (SCREEN_WIDTH - PANEL_TEXT_WIDTH) / 2 - MARGIN + (manner & PANEL_NARROW ? NARROWING : 0);
    box = (struct area){left, top, SCREEN_WIDTH - left, top + height};
}

void panel_open(const struct panel *panel, int32_t rows)
{
    panel_open_as(panel, rows, 0);
}

void panel_hide(void)
{
    pointer_hide();
    dim_end();
    framed = false;
}

void panel_close(void)
{
    current = 0;
    platform_typing(false);
    panel_hide();
}

bool panel_is_open(void)
{
    return current != 0;
}

static int32_t top_of(int32_t row)
{
    if (row == TITLE_ROW)
        return box.top + GAP - 1;
    return row == HINT_ROW ? box.bottom - pitch - GAP + 2 : box.top + 2 * GAP + (row + 1) * pitch;
}

static void fill(int32_t x, int32_t y, int32_t width, int32_t height, enum ink colour)
{
    video_fill((struct rect){(int16_t)x, (int16_t)y, (int16_t)width, (int16_t)height}, ink(colour));
}

static void fill_across(int32_t inset, int32_t y, int32_t height, enum ink colour)
{
    fill(box.left + inset, y, box.right - box.left - 2 * inset, height, colour);
}

/* With its four corner pixels left out. */
static void fill_rounded(int32_t x, int32_t y, int32_t width, int32_t height, enum ink colour)
{
    fill(x + 1, y, width - 2, height, colour);
    fill(x, y + 1, 1, height - 2, colour);
    fill(x + width - 1, y + 1, 1, height - 2, colour);
}

static void draw_frame(void)
{
    int32_t width = box.right - box.left;
    int32_t height = box.bottom - box.top;
    int32_t band = pitch + GAP;
    fill_rounded(box.right - 2, box.top + SHADOW, SHADOW + 2, height, INK_SHADOW);
    fill_rounded(box.left + SHADOW, box.bottom - 2, width, SHADOW + 2, INK_SHADOW);
    fill_across(1, box.top + 1, height - 2, INK_BACKGROUND);
    fill_across(1, box.top + 1, band, INK_BAND);
    fill_across(1, box.bottom - band, 1, INK_BAND);
    fill_across(1, box.top, 1, INK_HIGHLIGHT);
    fill_across(1, box.bottom - 1, 1, INK_HIGHLIGHT);
    fill(box.left, box.top + 1, 1, height - 2, INK_HIGHLIGHT);
    fill(box.right - 1, box.top + 1, 1, height - 2, INK_HIGHLIGHT);
    __builtin_memset(drawn, 0, sizeof drawn);
}

/* A chevron that points right for a `way` of 1, and left for -1, with its tip at x. */
static void draw_chevron(int32_t x, int32_t row, int32_t way, enum ink colour)
{
    for (int32_t y = -2; y <= 2; y++)
        fill(x - way * magnitude(y), top_of(row) + pitch / 2 + y, 2, 1, colour);
}

static void draw_meter(int32_t row, enum ink colour)
{
    int32_t floor = top_of(row) + pitch - 2;
    for (int32_t notch = 0; notch < PANEL_NOTCHES; notch++) {
        int32_t height =
            notch < extras.meter - 1 ? 2 + (pitch - 5) * notch / (PANEL_NOTCHES - 1) : 1;
        fill(box.right - MARGIN - METER_WIDTH + 2 + notch * NOTCH_PITCH, floor - height,
             NOTCH_PITCH - 2, height, colour);
    }
}

static void draw_extras(int32_t row, enum ink colour)
{
    if (extras.cursor)
        fill(box.left + MARGIN + extras.cursor - 1, top_of(row) + pitch - 2, CURSOR_WIDTH, 1,
             colour);
    if (extras.meter)
        draw_meter(row, colour);
    if (row == TITLE_ROW || (row == HINT_ROW && has_arrows)) {
        /* In the title, the two meet as the cross that closes the panel. */
        draw_chevron(box.right - MARGIN, row, 1, INK_HIGHLIGHT);
        draw_chevron(row == TITLE_ROW ? box.right - MARGIN : box.left + MARGIN - 2, row, -1,
                     INK_HIGHLIGHT);
    }
}

/* The chosen row is a bar, which reads even in a game of four colours. */
static void draw_row(int32_t row, enum row_style style, char *text)
{
    enum ink colour = row == TITLE_ROW      ? INK_HIGHLIGHT
                      : style == ROW_CHOSEN ? INK_BACKGROUND
                      : style == ROW_DIM    ? INK_DIM
                                            : INK_TEXT;
    struct pen pen =
        pen_styled(game.shell.font, SCREEN_WIDTH / 2, top_of(row) + 1, ALIGN_CENTRE, ink(colour));
    const char *right = split_at(text, '\t');
    struct rect bar = {(int16_t)(box.left + GAP), (int16_t)top_of(row),
                       (int16_t)(box.right - box.left - 2 * GAP), (int16_t)pitch};
    video_clip(bar);
    video_fill(bar, ink(row == TITLE_ROW ? INK_BAND : INK_BACKGROUND));
    if (style == ROW_CHOSEN)
        fill_rounded(bar.x, bar.y, bar.width, bar.height, INK_HIGHLIGHT);
    if (right) {
        pen.x = (int16_t)(box.right - MARGIN);
        pen.align = ALIGN_RIGHT;
        text_print(&pen, right);
        pen.x = (int16_t)(box.left + MARGIN);
        pen.align = ALIGN_LEFT;
    }
    text_print(&pen, text);
    draw_extras(row, colour);
    video_unclip();
}

void panel_row(int32_t row, enum row_style style, const char *format, ...)
{
    char text[PANEL_ROW_SIZE];
    va_list arguments;
    va_start(arguments, format);
    uint16_t length = format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    uint32_t checksum = crc32_add(crc32_add(style + 1, &extras, sizeof extras), text, length);
    if (checksum != drawn[row])
        draw_row(row, style, text);
    drawn[row] = checksum;
    extras.cursor = extras.meter = 0;
}

void panel_cursor(int32_t x)
{
    extras.cursor = (int16_t)(x + 1);
}

void panel_meter(int32_t notches)
{
    extras.meter = (int16_t)(notches + 1);
}

char *panel_wrap(char *text, int32_t width, char mark)
{
    char *cut = 0;
    for (char *at = text;; at++) {
        char character = *at;
        if (character && character != ' ' && character != '\n')
            continue;
        *at = '\0';
        bool fits = text_measure(game.shell.font, text) <= width;
        *at = character;
        if (!fits && cut)
            break;
        if (!character)
            return at;
        cut = at;
        if (character == '\n')
            break;
    }
    *cut = mark;
    return cut + 1;
}

void panel_title(const char *text)
{
    panel_row(TITLE_ROW, ROW_PLAIN, "%s", text);
}

void panel_hint_between_arrows(const char *text, bool with_arrows)
{
    if (with_arrows != has_arrows)
        drawn[HINT_ROW] = 0;
    has_arrows = with_arrows;
    panel_row(HINT_ROW, ROW_DIM, "%s", text);
}

void panel_hint(const char *text)
{
    panel_hint_between_arrows(text, false);
}

bool panel_chooses(const struct panel_input *input)
{
    return input->command == PANEL_CHOOSE || input->key == KEY_CODE_SPACE;
}

int32_t panel_move(const struct panel_input *input, int32_t choice, int32_t count)
{
    if (input->command == PANEL_POINT && input->row < count)
        return input->row;
    return (choice + count + (input->command == PANEL_DOWN) - (input->command == PANEL_UP)) % count;
}

void panel_give(const struct panel_input *input)
{
    if (current)
        current->take(input);
    stale = true;
}

/* Only a click on a row chooses, so that a stray shot does not. */
struct panel_input panel_input_at(int32_t x, int32_t y)
{
    struct panel_input input = {PANEL_NOTHING, .row = (y - top_of(0)) / pitch};
    bool at_right = x >= box.right - BUTTON_WIDTH;
    if (x < box.left || x >= box.right || y < box.top || y >= box.bottom)
        input.command = PANEL_OUTSIDE;
    else if (y < top_of(0))
        input.command = at_right && y < top_of(TITLE_ROW) + pitch ? PANEL_BACK : PANEL_NOTHING;
    else if (input.row < row_count)
        input.command = PANEL_POINT;
    else if (has_arrows && (at_right || x < box.left + BUTTON_WIDTH))
        input.command = at_right ? PANEL_RIGHT : PANEL_LEFT;
    input.notch = (x - (box.right - MARGIN - METER_WIDTH - 2 * NOTCH_PITCH)) / NOTCH_PITCH - 1;
    return input;
}

static void draw(void)
{
    if (!framed)
        draw_frame();
    framed = true;
    current->describe();
}

void panel_step(void)
{
    static struct point shown = {-1, -1};
    panel_input_step();
    if (current && current->tick && current->tick())
        stale = true;
    if (!current)
        return;
    const struct event *mouse = platform_can.show_pointer ? 0 : panel_input_mouse();
    struct point pointer = mouse ? point_on_screen(mouse->x, mouse->y) : (struct point){-1, -1};
    framed = framed && !notices_have_changed();
    if (framed && !stale && pointer.x == shown.x && pointer.y == shown.y)
        return;
    pointer_hide();
    if (!framed) {
        video_remove_overlays();
        dim_around(&(struct area){box.left, box.top + 1, box.right, box.bottom - 1},
                   current->top != 0);
    }
    if (stale || !framed) {
        video_overlay(draw, OVERLAY_UNTIL_REMOVED);
        notices_draw();
    }
    stale = false;
    shown = pointer;
    if (mouse)
        pointer_show(pointer.x, pointer.y);
}
