#include "core/shell/pause.h"

#include "core/audio/audio.h"
#include "core/capture/capture.h"
#include "core/input/player.h"
#include "core/shell/panel.h"
#include "core/shell/settings.h"
#include "core/shell/shell.h"
#include "dosbake/keys.h"
#include "dosbake/numbers.h"
#include "dosbake/video.h"

/* Only a game that writes help links its panel. */
#pragma weak help_panel_open

enum item { RESUME, HELP, CONTROLS, SOUND, MUSIC, RESTART, QUIT, EXIT, ITEM_LIMIT };

static uint8_t items[ITEM_LIMIT];
static int32_t item_count;
static int32_t choice;
static enum pause_order pending;

static const struct pause_menu *hooks(void)
{
    static const struct pause_menu none;
    return game.pause ? game.pause : &none;
}

bool pause_game_is_playing(void)
{
    return hooks()->is_playing ? hooks()->is_playing() : !local_player.controls.in_menu;
}

bool pause_can_obey(enum pause_order order)
{
    return (order == ORDER_RESTART ? hooks()->restart : hooks()->quit) != 0;
}

void pause_obey(enum pause_order order)
{
    capture_order(order == ORDER_RESTART ? "restart" : "quit");
    dissolve_start(0);
    input_flush();
    (order == ORDER_RESTART ? hooks()->restart : hooks()->quit)();
    shell_frame += order == ORDER_RESTART;
}

void pause_obey_player(void)
{
    if (pending != ORDER_NONE)
        pause_obey(pending);
    pending = ORDER_NONE;
}

static void resume(void)
{
    panel_close();
    audio_pause(false);
    settings_keep_audio();
}

static void show(void);

static void choose(enum item item)
{
    if (item == HELP) {
        help_panel_open(show);
    } else if (item == CONTROLS) {
        controls_panel_open(show);
    } else {
        pending = item == RESTART ? ORDER_RESTART : item == QUIT ? ORDER_QUIT : ORDER_NONE;
        if (item == EXIT)
            game_quit();
        resume();
    }
}

static enum channel channel_of(enum item item)
{
    return item == SOUND ? CHANNEL_SOUND : CHANNEL_MUSIC;
}

/* Below the lowest level is the mute. Choosing the row, but for a click on its meter, toggles it.
 */
static void adjust(enum channel channel, const struct panel_input *input)
{
    _Static_assert((int32_t)LEVEL_FULL == PANEL_NOTCHES, "a notch is a level");
    struct loudness before = audio_loudness(channel);
    struct loudness now = before;
    bool has_levels = audio_has_levels(channel);
    int32_t step = (input->command == PANEL_RIGHT) - (input->command == PANEL_LEFT);
    if (has_levels && (step || (input->is_mouse && input->notch >= 0))) {
        int32_t level = step ? before.level + (before.is_muted ? 0 : step) : input->notch;
        now = (struct loudness){(uint8_t)clamp(level, 1, LEVEL_FULL),
                                !level || (before.is_muted && step < 0)};
    } else if (step || panel_chooses(input)) {
        now.is_muted = !now.is_muted;
    }
    audio_set_loudness(channel, now);
    if (step || now.level != before.level || now.is_muted != before.is_muted)
        audio_try(channel);
}

static void take(const struct panel_input *input)
{
    choice = panel_move(input, choice, item_count);
    enum item item = items[choice];
    if (input->command == PANEL_BACK || input->command == PANEL_OUTSIDE ||
        input->key == KEY_CODE_P || input->key == KEY_CODE_PAUSE)
        resume();
    else if (item == SOUND || item == MUSIC)
        adjust(channel_of(item), input);
    else if (panel_chooses(input))
        choose(item);
}

/* What goes at the row's right. */
static const char *describe_volume(enum channel channel)
{
    struct loudness loudness = audio_loudness(channel);
    if (loudness.is_muted || !audio_has_levels(channel))
        return loudness.is_muted ? "Off" : "On";
    panel_meter(loudness.level);
    return "";
}

static void describe(void)
{
    static const char *const labels[ITEM_LIMIT] = {
        "Resume", "Help",    "Controls",         "Sound",
        "Music",  "Restart", "Quit to the menu", "Exit the game"};
    const char *hint = "Esc: resume";
    panel_title("PAUSED");
    for (int32_t row = 0; row < item_count; row++) {
        enum item item = items[row];
        bool is_volume = item == SOUND || item == MUSIC;
        panel_row(row, row == choice ? ROW_CHOSEN : ROW_PLAIN, "%s\t%s", labels[item],
                  is_volume ? describe_volume(channel_of(item)) : "");
        if (is_volume && row == choice)
            hint = "Left, Right: change";
    }
    panel_hint(hint);
}

static void show(void)
{
    static const struct panel panel = {.take = take, .describe = describe};
    panel_open_as(&panel, item_count, PANEL_NARROW);
}

static void offer(enum item item, bool is_offered)
{
    if (is_offered)
        items[item_count++] = (uint8_t)item;
}

void pause_open(bool is_the_players)
{
    bool takes_orders = is_the_players && pause_game_is_playing();
    bool can_quit = takes_orders && pause_can_obey(ORDER_QUIT);
    item_count = choice = 0;
    offer(RESUME, true);
    offer(HELP, hooks()->help && help_panel_open);
    offer(CONTROLS, is_the_players);
    offer(SOUND, audio_uses(CHANNEL_SOUND));
    offer(MUSIC, audio_uses(CHANNEL_MUSIC));
    offer(RESTART, takes_orders && pause_can_obey(ORDER_RESTART));
    offer(can_quit ? QUIT : EXIT, is_the_players);
    audio_pause(true);
    show();
}
