#include "core/shell/shell.h"

#include "core/audio/audio.h"
#include "core/base/format.h"
#include "core/capture/screenshot.h"
#include "core/capture/stats.h"
#include "core/input/player.h"
#include "core/shell/notices.h"
#include "core/shell/panel.h"
#include "core/shell/pause.h"
#include "core/shell/scores.h"
#include "core/shell/settings.h"
#include "platform/events.h"
#include "platform/files.h"

/* Only a game that has high scores links them. */
#pragma weak scores_load

uint32_t shell_frame;
bool shell_drops_scores;

static bool personal;
static bool (*is_hurried)(void);

void shell_start(bool at_the_controls, bool (*cannot_wait)(void))
{
    personal = at_the_controls && panel_is_possible();
    is_hurried = cannot_wait;
    if (personal)
        settings_load(&local_player.controls.keymap);
    if (personal && scores_load)
        scores_load();
}

bool shell_may_open_panel(void)
{
    if (!panel_is_possible())
        fatal("panels need `game.shell`: a font, and text of another colour than the background");
    return personal && !is_hurried();
}

/* Leaving a panel in any way keeps what was done in it. */
void shell_finish(void)
{
    for (int32_t i = 0; i < 3 && panel_is_open(); i++)
        panel_receive(&(struct event){EVENT_KEY, KEY_CODE_ESCAPE, .down = true});
    settings_keep_audio();
}

bool shell_may_pause(void)
{
    return panel_is_possible() && !panel_is_open() && !is_hurried();
}

void shell_pause(void)
{
    if (shell_may_pause())
        pause_open(personal);
}

void shell_take_focus_loss(void)
{
    if (personal)
        shell_pause();
}

bool shell_reserves(uint16_t key)
{
    return key == KEY_CODE_F9 || key == KEY_CODE_F10 || key == KEY_CODE_F11 ||
           key == KEY_CODE_F12 || key == KEY_CODE_PRINT_SCREEN;
}

static bool toggle_everything(void)
{
    bool audible = audio_toggle_sound();
    if (audio_mutes().music == audible)
        audio_toggle_music();
    return audible;
}

/* To the first free name such as GALL0001.PCX, in the current folder. */
static void save_screenshot(void)
{
    enum { STEM = 4, LAST_NUMBER = 9999 };
    static int32_t number;
    struct writer writer = {.tolerant = true};
    char stem[STEM + 1];
    char name[sizeof "GAME0000.PCX"];
    format_text(stem, sizeof stem, "%s", game.name);
    make_upper_case(stem);
    do {
        number += number < LAST_NUMBER;
        format_text(name, sizeof name, "%s%04d.PCX", stem, number);
    } while (number < LAST_NUMBER && platform_exists(name));
    panel_hide();
    writer_open(&writer, name);
    screenshot_write(&writer);
    writer_finish(&writer, REPLACE_NOTHING);
    if (writer.failure)
        notice_warn(name, 0, "cannot write: %s", writer.failure);
    else
        notice_show("Saved %s", name);
}

void shell_take_key(uint16_t key)
{
    if (key == game.sound_key)
        notice_show("Sound %s", toggle_everything() ? "on" : "off");
    else if (key == KEY_CODE_F9)
        notice_show("Sound %s", audio_toggle_sound() ? "on" : "off");
    else if (key == KEY_CODE_F10)
        notice_show("Music %s", audio_toggle_music() ? "on" : "off");
    else if (key == KEY_CODE_F11)
        stats_toggle_meter();
    else if (key == KEY_CODE_F12 || key == KEY_CODE_PRINT_SCREEN)
        save_screenshot();
    else if (key == KEY_CODE_PAUSE || key == KEY_CODE_P)
        shell_pause();
    if (!is_hurried()) /* Other players would be kept waiting for the disk. */
        settings_keep_audio();
}
