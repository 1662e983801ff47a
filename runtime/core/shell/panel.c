#include "core/shell/panel.h"

#include "core/base/crc32.h"
#include "core/base/format.h"
#include "core/draw/palette.h"
#include "core/draw/video.h"
#include "core/input/key_names.h"
#include "core/shell/notices.h"
#include "dosbake/game.h"
#include "dosbake/text.h"
#include "platform/events.h"

enum { WIDTH = 280, LEFT = (SCREEN_WIDTH - WIDTH) / 2, MARGIN = 10, GAP = 5 };
enum { TITLE_ROW = PANEL_ROW_LIMIT, HINT_ROW, ALL_ROWS };

static const struct panel *current;
static int32_t row_count;
static bool stale;
static bool framed;
static uint32_t drawn[ALL_ROWS]; /* each row's checksum */
static int32_t cursor;           /* for the next row, from the panel's left; or 0 */
static struct event stick;
static struct event mouse;

bool panel_is_possible(void)
{
    return game.shell.text != game.shell.background;
}

void panel_open(const struct panel *panel, int32_t rows)
{
    panel_close();
    current = panel;
    row_count = rows;
    stale = true;
    palette_ignore_fade(true);
}

void panel_close(void)
{
    current = 0;
    framed = false;
    platform_typing(false);
    palette_ignore_fade(false);
    video_remove_overlays();
}

bool panel_is_open(void)
{
    return current != 0;
}

static int32_t pitch(void)
{
    return text_line_height(game.shell.font) + 1;
}

static int32_t height(void)
{
    return (row_count + 2) * pitch() + 4 * GAP;
}

static int32_t top_of(int32_t row)
{
    int32_t title = (current->top + SCREEN_HEIGHT - height()) / 2 + GAP;
    if (row == TITLE_ROW)
        return title;
    return title + pitch() + GAP + (row == HINT_ROW ? row_count * pitch() + GAP : row * pitch());
}

static void fill(int32_t inset, int32_t y, int32_t rows, uint8_t colour)
{
    video_fill((struct rect){(int16_t)(LEFT + inset), (int16_t)y, (int16_t)(WIDTH - 2 * inset),
                             (int16_t)rows},
               colour);
}

/* So that the game's own hints are not read as the panel's. A pause and a lobby leave it clear. */
static bool dims_game(void)
{
    return row_count && !current->top;
}

static void draw_frame(void)
{
    int32_t top = top_of(TITLE_ROW) - GAP;
    if (dims_game())
        video_dim();
    fill(0, top, height(), game.shell.highlight);
    fill(1, top + 1, height() - 2, game.shell.background);
    fill(MARGIN, top_of(0) - GAP + 1, 1, game.shell.dim);
    __builtin_memset(drawn, 0, sizeof drawn);
}

/* The chosen row is a bar, which reads even in a game of four colours. */
static void draw_row(int32_t row, enum row_style style, char *text)
{
    const struct shell_style *shell = &game.shell;
    int32_t colour = row == TITLE_ROW      ? shell->highlight
                     : style == ROW_CHOSEN ? shell->background
                     : style == ROW_DIM    ? shell->dim
                                           : shell->text;
    struct pen pen =
        pen_styled(shell->font, SCREEN_WIDTH / 2, top_of(row) + 1, ALIGN_CENTRE, colour);
    const char *right = split_at(text, '\t');
    fill(GAP, top_of(row), pitch(), style == ROW_CHOSEN ? shell->highlight : shell->background);
    video_clip((struct rect){LEFT + GAP, (int16_t)top_of(row), WIDTH - 2 * GAP, (int16_t)pitch()});
    if (right) {
        pen.x = LEFT + WIDTH - MARGIN;
        pen.align = ALIGN_RIGHT;
        text_print(&pen, right);
        pen.x = LEFT + MARGIN;
        pen.align = ALIGN_LEFT;
    }
    text_print(&pen, text);
    if (cursor)
        video_fill(
            (struct rect){(int16_t)(LEFT + cursor), (int16_t)top_of(row), 1, (int16_t)pitch()},
            (uint8_t)colour);
    video_unclip();
}

void panel_row(int32_t row, enum row_style style, const char *format, ...)
{
    char text[PANEL_ROW_SIZE];
    va_list arguments;
    va_start(arguments, format);
    uint16_t length = format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    uint32_t checksum = crc32_add(style + 1 + ((uint32_t)cursor << 8), text, length);
    if (checksum != drawn[row])
        draw_row(row, style, text);
    drawn[row] = checksum;
    cursor = 0;
}

void panel_cursor(int32_t x)
{
    cursor = MARGIN + x - 1;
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

void panel_hint(const char *text)
{
    panel_row(HINT_ROW, ROW_DIM, "%s", text);
}

int32_t panel_move(const struct panel_input *input, int32_t choice, int32_t count)
{
    if (input->command == PANEL_POINT && input->row < count)
        return input->row;
    return (choice + count + (input->command == PANEL_DOWN) - (input->command == PANEL_UP)) % count;
}

static void give(struct panel_input input)
{
    if (current)
        current->take(&input);
    stale = true;
}

static void give_if(bool condition, enum panel_command command)
{
    if (condition)
        give((struct panel_input){.command = command});
}

static enum panel_command command_of(uint16_t key)
{
    static const struct {
        uint16_t key;
        uint8_t command;
    } commands[] = {{KEY_CODE_UP, PANEL_UP},        {KEY_CODE_DOWN, PANEL_DOWN},
                    {KEY_CODE_LEFT, PANEL_LEFT},    {KEY_CODE_RIGHT, PANEL_RIGHT},
                    {KEY_CODE_ENTER, PANEL_CHOOSE}, {KEY_CODE_ESCAPE, PANEL_BACK}};
    /* With the prefix or without, so that the keypad works too. */
    for (uint32_t i = 0; i < sizeof commands / sizeof commands[0]; i++)
        if ((uint8_t)commands[i].key == (uint8_t)key)
            return commands[i].command;
    return PANEL_NOTHING;
}

static void receive_buttons(uint32_t pressed)
{
    give_if(pressed & 1, PANEL_CHOOSE);
    give_if(pressed & 2, PANEL_BACK);
}

/* Where there are rows, a click counts only on one, so that one more shot at the end of a game does
 * nothing. */
static void receive_mouse(const struct event *event)
{
    int32_t below = event->y - top_of(0);
    bool on_row =
        below >= 0 && below < row_count * pitch() && event->x >= LEFT && event->x < LEFT + WIDTH;
    if (on_row)
        give((struct panel_input){.command = PANEL_POINT, .row = below / pitch()});
    receive_buttons(event->buttons & ~mouse.buttons & (on_row || !row_count ? 3U : 2U));
}

static void receive_stick(const struct event *event)
{
    give_if(event->y && event->y != stick.y, event->y < 0 ? PANEL_UP : PANEL_DOWN);
    give_if(event->x && event->x != stick.x && !event->y, event->x < 0 ? PANEL_LEFT : PANEL_RIGHT);
    receive_buttons(event->buttons & ~stick.buttons & 3U);
}

/* It follows the mouse and the stick while closed too, to know a new press from an old one. */
void panel_receive(const struct event *event)
{
    if (current && event->kind == EVENT_KEY && event->down)
        give((struct panel_input){command_of(event->key), .key = event->key});
    if (current && event->kind == EVENT_CHARACTER)
        give((struct panel_input){.character = (char)event->key});
    if (current && event->kind == EVENT_MOUSE)
        receive_mouse(event);
    if (current && event->kind == EVENT_JOYSTICK)
        receive_stick(event);
    if (event->kind == EVENT_MOUSE)
        mouse = *event;
    if (event->kind == EVENT_JOYSTICK)
        stick = *event;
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
    if (current->tick && current->tick())
        stale = true;
    if (notices_have_changed()) {
        video_remove_overlays();
        framed = false;
    }
    palette_compose();
    palette_present();
    video_present();
    if (current && (stale || !framed)) {
        video_overlay(draw, OVERLAY_UNTIL_REMOVED);
        notices_draw();
    }
    stale = false;
}
