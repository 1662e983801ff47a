#include "core/loop/events.h"

#include "core/input/player.h"
#include "core/shell/panel.h"
#include "core/shell/pause.h"
#include "core/shell/shell.h"
#include "platform/events.h"

static bool leaving;

/* The action that opens the pause menu, if it would now. */
static uint32_t pause_action(void)
{
    return game.pause && shell_may_pause() && pause_game_is_playing() ? game.pause->action : 0;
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
    if (is_playing && in_panel)
        controls_flush(controls);
    else if (is_playing && (controls->tapped & pause_action())) {
        controls_flush(controls);
        shell_pause();
    }
}

bool events_poll(void)
{
    platform_poll(route);
    return !leaving;
}
