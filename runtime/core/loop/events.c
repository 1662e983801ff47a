#include "core/loop/events.h"

#include "core/input/player.h"
#include "core/shell/panel.h"
#include "core/shell/pause.h"
#include "core/shell/shell.h"
#include "platform/events.h"

static bool leaving;

/* Whether it presses a button that the key spec leaves free. The left mouse button does not count,
 * since it also brings a window to the front. */
static bool presses_free_button(const struct event *event)
{
    static uint8_t held[2];
    bool is_stick = event->kind == EVENT_JOYSTICK;
    if (!is_stick && event->kind != EVENT_MOUSE)
        return false;
    uint32_t pressed = event->buttons & ~held[is_stick] & (is_stick ? 0xFU : 0x6U);
    const void *masks = is_stick ? game.bindings.joystick_buttons : game.bindings.mouse_buttons;
    held[is_stick] = event->buttons;
    for (int32_t button = 0; masks && pressed; pressed >>= 1, button++)
        if ((pressed & 1) && !bindings_mask(&game.bindings, masks, button))
            return true;
    return false;
}

/* After the controls have had the event. */
static bool asks_for_pause(const struct event *event)
{
    return presses_free_button(event) ||
           (game.pause && (local_player.controls.tapped & game.pause->action));
}

/* A key is the game's if it is bound, and otherwise the runtime's. A panel takes all but those
 * that the runtime reserves. */
static void route(const struct event *event)
{
    struct controls *controls = &local_player.controls;
    bool in_panel = panel_is_open();
    bool is_playing = local_player.kind == PLAYER_PERSON;
    uint16_t key = event->kind == EVENT_KEY && event->down ? event->key : 0;
    leaving |= event->kind == EVENT_QUIT || key == KEY_CODE_CTRL_BREAK ||
               (key == KEY_CODE_ESCAPE && !is_playing && !in_panel);
    if (event->kind == EVENT_UNFOCUSED && !controls->in_menu)
        shell_take_focus_loss();
    if (key &&
        (in_panel ? shell_reserves(key) : keymap_action(&controls->keymap, key) == NO_ACTION))
        shell_take_key(key);
    else
        panel_receive(event);
    if (is_playing)
        controls_receive(controls, event);
    bool pauses = asks_for_pause(event) && is_playing && !in_panel && shell_may_pause() &&
                  pause_game_is_playing();
    if (pauses)
        shell_pause();
    if (is_playing && (in_panel || pauses))
        controls_flush(controls);
}

bool events_poll(void)
{
    platform_poll(route);
    return !leaving;
}
