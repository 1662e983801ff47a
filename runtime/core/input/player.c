#include "core/input/player.h"

#include "dosbake/keys.h"

struct player local_player;

void player_start(enum player_kind kind)
{
    local_player.kind = kind;
    local_player.has_devices = kind == PLAYER_PERSON;
    controls_start(&local_player.controls, &game.bindings);
}

void autoplay_take(uint8_t number, struct seat *seat)
{
    game.autoplay(number, seat);
    struct point pointer = point_on_screen(seat->x, seat->y);
    seat->x = pointer.x;
    seat->y = pointer.y;
}

void player_take(uint8_t number, struct seat *seat)
{
    if (local_player.kind == PLAYER_COMPUTER)
        autoplay_take(number, seat);
    else
        controls_take(&local_player.controls, seat);
    if (local_player.has_devices)
        seat->actions |= local_player.options_hold;
}

bool player_take_tap(uint32_t actions)
{
    uint32_t tapped =
        local_player.kind == PLAYER_PERSON ? local_player.controls.tapped & actions : 0;
    local_player.controls.tapped &= ~tapped;
    return tapped != 0;
}

void input_flush(void)
{
    controls_flush(&local_player.controls);
}

/* A replay's keys do what the key spec says, in a menu or not. */
void input_set_menu(bool is_menu)
{
    local_player.in_menu = is_menu;
    local_player.controls.in_menu = is_menu && local_player.kind != PLAYER_REPLAY;
}

const char *keys_of_action(uint32_t action)
{
    for (int32_t index = 0; index < game.bindings.action_count; index++)
        if (bindings_mask(&game.bindings, game.bindings.actions, index) == action)
            return keymap_describe(&local_player.controls.keymap, index);
    fatal("the key spec has no action with the mask 0x%x", action);
}

const char *keys_of_pause(void)
{
    return keymap_action(&local_player.controls.keymap, KEY_CODE_P) == NO_ACTION ? "Pause, P"
                                                                                 : "Pause";
}

const char *keys_of_mute(void)
{
    bool has_one =
        game.sound_key && keymap_action(&local_player.controls.keymap, game.sound_key) == NO_ACTION;
    return has_one ? key_name(game.sound_key) : "F9, F10";
}
