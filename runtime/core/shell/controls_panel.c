/* The panel in which the player rebinds keys. */
#include "core/input/player.h"
#include "core/shell/game_options.h"
#include "core/shell/notices.h"
#include "core/shell/panel.h"
#include "core/shell/pause.h"
#include "core/shell/settings.h"
#include "core/shell/shell.h"
#include "dosbake/numbers.h"
#include "platform/events.h"
#include "platform/system.h"

#include "core/base/fatal.h"
/* Only a game that reads its options links them. */
#pragma weak game_options_choose
#pragma weak game_options_count
#pragma weak option_text

/* An item is an action's index, FIRST_OPTION plus an option's, or one of the others. */
enum {
    ACTION_LIMIT = 32,
    FIRST_OPTION = ACTION_LIMIT,
    ITEM_RESET = -1,
    ITEM_CALIBRATE = -2,
    ITEM_DONE = -3
};

static struct keymap *const keymap = &local_player.controls.keymap;
static int16_t items[ACTION_LIMIT + OPTION_LIMIT + 3];
static int32_t item_count;
static int32_t row_count;
static int32_t choice;
static int32_t first_shown;
static void (*when_done)(void);
static enum { BROWSING, REPLACING, ADDING } mode;

static bool is_action(int32_t item)
{
    return item >= 0 && item < FIRST_OPTION;
}

static void bind(uint16_t key)
{
    if (!key_name(key) || key == KEY_CODE_PAUSE)
        notice_show(seldom("That key cannot be bound"));
    else if (keymap_bind(keymap, items[choice], key, mode == REPLACING))
        settings_save();
    else
        notice_show("%s has no other key", game.bindings.labels[keymap_action(keymap, key)]);
}

static void choose(int32_t item)
{
    if (item >= FIRST_OPTION) {
        game_options_choose(item - FIRST_OPTION, 1);
    } else if (item >= 0) {
        mode = REPLACING;
    } else if (item == ITEM_RESET) {
        keymap_reset(keymap, &game.bindings);
        settings_save();
    } else if (item == ITEM_CALIBRATE) {
        notice_show(platform_calibrate_joystick() ? "Joystick centred" : "No joystick found");
    } else {
        when_done();
    }
}

static void take(const struct panel_input *input)
{
    if (mode != BROWSING) {
        if (input->key && input->command != PANEL_BACK)
            bind(input->key);
        if (input->key || input->command == PANEL_BACK)
            mode = BROWSING;
        return;
    }
    choice = input->command == PANEL_POINT ? first_shown + input->row
                                           : panel_move(input, choice, item_count);
    if (choice < first_shown)
        first_shown = choice;
    if (choice >= first_shown + row_count)
        first_shown = choice - row_count + 1;
    if (panel_chooses(input))
        choose(items[choice]);
    else if (items[choice] >= FIRST_OPTION &&
             (input->command == PANEL_LEFT || input->command == PANEL_RIGHT))
        game_options_choose(items[choice] - FIRST_OPTION, input->command == PANEL_LEFT ? -1 : 1);
    else if (input->key == KEY_CODE_TAB && is_action(items[choice]))
        mode = ADDING;
    else if (input->command == PANEL_BACK)
        when_done();
}

static void describe(void)
{
    static const char *const others[] = {"Reset all keys", "Calibrate the joystick (let go of it)",
                                         "Done"};
    panel_title(first_shown + row_count < item_count ? "CONTROLS (more below)" : "CONTROLS");
    for (int32_t row = 0; row < row_count; row++) {
        int32_t item = items[first_shown + row];
        bool chosen = first_shown + row == choice;
        enum row_style style = chosen ? ROW_CHOSEN : ROW_PLAIN;
        if (item < 0)
            panel_row(row, style, "%s", others[-item - 1]);
        else if (item >= FIRST_OPTION)
            panel_row(row, style, "%s\t%s", game.options[item - FIRST_OPTION].label,
                      option_text(item - FIRST_OPTION));
        else
            panel_row(row, style, "%s\t%s", game.bindings.labels[item],
                      chosen && mode != BROWSING ? "press a key" : keymap_describe(keymap, item));
    }
    panel_hint(mode != BROWSING           ? seldom("Esc: keep it as it is")
               : is_action(items[choice]) ? seldom("Enter: change   Tab: add a key")
                                          : seldom("Enter: choose   Esc: back"));
}

/* Esc always leaves, so its action is not offered; nor is one that the spec gives no key. */
void controls_panel_open(void (*back)(void))
{
    static const struct panel panel = {.take = take, .describe = describe};
    struct keymap spec;
    when_done = back;
    settings_reload();
    keymap_reset(&spec, &game.bindings);
    item_count = choice = first_shown = 0;
    mode = BROWSING;
    for (int32_t option = 0; game_options_count && option < game_options_count(); option++)
        if (!game.options[option].is_shared)
            items[item_count++] = (int16_t)(FIRST_OPTION + option);
    for (int32_t action = 0; action < game.bindings.action_count; action++)
        if (keymap_next_key(&spec, action, 0) && action != keymap_action(&spec, KEY_CODE_ESCAPE))
            items[item_count++] = (int16_t)action;
    items[item_count++] = ITEM_RESET;
    if (platform_can.calibrate_joystick)
        items[item_count++] = ITEM_CALIBRATE;
    items[item_count++] = ITEM_DONE;
    row_count = least(item_count, PANEL_ROW_LIMIT);
    panel_open(&panel, row_count);
}

void shell_show_controls(void)
{
    if (shell_may_open_panel())
        controls_panel_open(panel_close);
}
