#include "core/shell/panel_input.h"

#include "core/input/player.h"
#include "platform/system.h"

enum { REPEAT_DELAY = 28, REPEAT_TICKS = 5 };
enum { FIRST_BUTTON = 1, SECOND_BUTTON = 2, NO_ROW = -1 };

static struct event stick;
static struct event mouse;
static bool uses_mouse;
static bool is_dragging;
static int32_t pointed_row; /* which a panel need not hear of again, at the cost of describing it */

static struct panel_input repeated; /* zeroed with none */
static uint32_t repeat_due;

/* "Fire" is whatever would answer a panel: Enter, Space, and the first two buttons. */
static bool is_guarded;
static bool fire_is_down; /* since a press that no panel took */
static uint32_t quiet_from;
static uint16_t key_from_play; /* still held, so the system may be repeating its character */

static bool is_quiet(void)
{
    return (int32_t)(platform_ticks() - quiet_from) >= 0;
}

static void note_fire(bool down)
{
    fire_is_down = down;
    quiet_from = platform_ticks() + PANEL_QUIET_TICKS;
}

void panel_input_begin(bool is_over_game, bool is_unasked)
{
    repeated = (struct panel_input){0};
    is_dragging = false;
    pointed_row = NO_ROW;
    is_guarded = is_over_game;
    if (is_unasked)
        note_fire(fire_is_down);
}

/* Follows each press and release of fire. Returns whether a panel may have it. */
static bool passes_guard(bool down)
{
    is_guarded = is_guarded && !(down && is_quiet());
    bool is_for_panel = panel_is_open() && !is_guarded;
    if (down ? !is_for_panel : fire_is_down)
        note_fire(down);
    return down && is_for_panel;
}

/* A key that the game has no use for was meant for the panel. */
static void notice_intent(uint16_t key)
{
    is_guarded = is_guarded && keymap_action(&local_player.controls.keymap, key) != NO_ACTION;
}

static void give_command(enum panel_command command)
{
    panel_give(&(struct panel_input){.command = command});
}

static void give_and_repeat(struct panel_input input)
{
    repeated = input;
    repeat_due = platform_ticks() + REPEAT_DELAY;
    panel_give(&input);
}

void panel_input_step(void)
{
    if ((repeated.command || repeated.key) && (int32_t)(platform_ticks() - repeat_due) >= 0) {
        repeat_due = platform_ticks() + REPEAT_TICKS;
        panel_give(&repeated);
    }
}

static enum panel_command command_of(uint16_t key)
{
    static const uint8_t keys[] = {
        [PANEL_UP] = (uint8_t)KEY_CODE_UP,     [PANEL_DOWN] = (uint8_t)KEY_CODE_DOWN,
        [PANEL_LEFT] = (uint8_t)KEY_CODE_LEFT, [PANEL_RIGHT] = (uint8_t)KEY_CODE_RIGHT,
        [PANEL_CHOOSE] = KEY_CODE_ENTER,       [PANEL_BACK] = KEY_CODE_ESCAPE};
    /* With the prefix or without, so that the keypad works too. */
    enum panel_command command = PANEL_BACK;
    while (command != PANEL_NOTHING && keys[command] != (uint8_t)key)
        command--;
    return command;
}

static void receive_key(uint16_t key, bool down)
{
    struct panel_input input = {command_of(key), .key = key};
    if (down || key == repeated.key)
        repeated = (struct panel_input){0};
    if (down ? !panel_is_open() : key == key_from_play)
        key_from_play = down ? key : 0;
    if (input.command == PANEL_CHOOSE || key == KEY_CODE_SPACE ? !passes_guard(down)
                                                               : !down || !panel_is_open())
        return;
    notice_intent(key);
    uses_mouse = false;
    pointed_row = NO_ROW;
    if ((input.command >= PANEL_UP && input.command <= PANEL_RIGHT) || key == KEY_CODE_BACKSPACE ||
        key == KEY_CODE_DELETE)
        give_and_repeat(input);
    else
        panel_give(&input);
}

static void receive_character(char character)
{
    uint16_t key = key_typing(character);
    if (key && key == key_from_play)
        return;
    notice_intent(key);
    panel_give(&(struct panel_input){.character = character});
}

/* Returns the one of the first two buttons that has been pressed for the panel, or 0. */
static uint32_t take_buttons(struct event *last, const struct event *event)
{
    uint32_t changed = (event->buttons ^ last->buttons) & (FIRST_BUTTON | SECOND_BUTTON);
    uint32_t pressed = changed & event->buttons;
    *last = *event;
    return changed && passes_guard(pressed != 0) ? pressed & -pressed : 0;
}

static void receive_mouse(const struct event *event)
{
    uint32_t pressed = take_buttons(&mouse, event);
    uses_mouse = true;
    if (!panel_is_open())
        return;
    struct panel_input input = panel_input_at(event->x, event->y);
    is_dragging = (is_dragging || pressed == FIRST_BUTTON) && (event->buttons & FIRST_BUTTON);
    input.is_mouse = is_dragging;
    int32_t row = input.command == PANEL_POINT ? input.row : NO_ROW;
    if (row != NO_ROW && (row != pointed_row || is_dragging))
        panel_give(&input);
    pointed_row = row;
    if (row != NO_ROW)
        input.command = PANEL_CHOOSE;
    if (pressed == SECOND_BUTTON)
        give_command(PANEL_BACK);
    else if (pressed && input.command)
        panel_give(&input);
}

static enum panel_command way_of(const struct event *event)
{
    if (event->y)
        return event->y < 0 ? PANEL_UP : PANEL_DOWN;
    return event->x < 0 ? PANEL_LEFT : event->x ? PANEL_RIGHT : PANEL_NOTHING;
}

static void receive_stick(const struct event *event)
{
    enum panel_command way = way_of(event);
    bool has_turned = way != way_of(&stick);
    uint32_t pressed = take_buttons(&stick, event);
    if (has_turned)
        repeated = (struct panel_input){0};
    if (has_turned && way)
        give_and_repeat((struct panel_input){.command = way});
    if (pressed)
        give_command(pressed == FIRST_BUTTON ? PANEL_CHOOSE : PANEL_BACK);
}

/* It follows the devices while no panel is open too, to know a new press from an old one. */
void panel_receive(const struct event *event)
{
    if (event->kind == EVENT_KEY)
        receive_key(event->key, event->down);
    else if (event->kind == EVENT_MOUSE)
        receive_mouse(event);
    else if (event->kind == EVENT_JOYSTICK)
        receive_stick(event);
    else if (event->kind == EVENT_CHARACTER)
        receive_character((char)event->key);
}

const struct event *panel_input_mouse(void)
{
    return uses_mouse ? &mouse : 0;
}
