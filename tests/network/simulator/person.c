/* A scripted person at a simulated machine, in place of --autoplay and --headless. A script is
 * steps with commas between them:
 *
 *     ?TEXT          waits until a panel's row has this text, in which _ stands for a space
 *     +MS            waits that long
 *     'TEXT          types it
 *     *TEXT          clicks on the row that has the text
 *     Outside        clicks beside the panel
 *     Enter, Esc, Up, Down, Left, Right, Home, Delete or Quit
 *
 * Each different row that the machine shows goes to the file M.seen. */
#include "core/base/format.h"
#include "core/input/key_names.h"
#include "core/shell/panel.h"
#include "platform/system.h"
#include "simulator.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_GAP = 100 * MILLISECOND, LINE_SIZE = 100, SEEN_SIZE = 16384, MIDDLE = 160, LOW = 170 };

void start_unseen(const struct platform_setup *setup) __asm__("__wrap_platform_start");
void real_start(const struct platform_setup *setup) __asm__("__real_platform_start");
void poll_person(void (*receive)(const struct event *)) __asm__("__wrap_platform_poll");
void real_poll(void (*receive)(const struct event *)) __asm__("__real_platform_poll");
void watch_row(int32_t row, enum row_style style, const char *format,
               ...) __asm__("__wrap_panel_row") __attribute__((format(printf, 3, 4)));

static char rows[PANEL_ROW_LIMIT][LINE_SIZE];
static int32_t chosen_row = -1;

void start_unseen(const struct platform_setup *setup)
{
    struct platform_setup unseen = *setup;
    unseen.headless = true;
    real_start(&unseen);
}

void person_sees(const char *line)
{
    static char seen[SEEN_SIZE];
    char path[sizeof "4294967295.seen"];
    if (!this_machine->script || strstr(seen, line))
        return;
    snprintf(seen + strlen(seen), sizeof seen - strlen(seen), "%s\n", line);
    snprintf(path, sizeof path, "%u.seen", (unsigned)(this_machine - simulator->machines));
    FILE *file = fopen(path, "w");
    if (!file || fputs(seen, file) < 0 || fclose(file) != 0)
        err(1, "%s", path);
}

void watch_row(int32_t row, enum row_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list(rows[row], LINE_SIZE, format, arguments);
    va_end(arguments);
    if (style == ROW_CHOSEN)
        chosen_row = row;
    person_sees(rows[row]);
}

static int32_t row_with(const char *text)
{
    for (int32_t row = 0; row < PANEL_ROW_LIMIT && panel_is_open(); row++)
        if (strstr(rows[row], text))
            return row;
    return -1;
}

static void click_at(void (*receive)(const struct event *), struct event mouse)
{
    receive(&(struct event){EVENT_MOUSE, .buttons = 1, .x = mouse.x, .y = mouse.y});
    receive(&mouse);
}

/* The pointer goes down the screen, a little with each call, until the bar is on the row. */
static bool click(void (*receive)(const struct event *), const char *text)
{
    static struct event mouse = {EVENT_MOUSE, .x = MIDDLE};
    if (row_with(text) < 0 || chosen_row != row_with(text) || !mouse.y) {
        mouse.y = (int16_t)((mouse.y + 3) % 200);
        receive(&mouse);
        return false;
    }
    click_at(receive, mouse);
    return true;
}

static void press(void (*receive)(const struct event *), const char *name)
{
    static const char *const names[] = {"Enter", "Esc",  "Up",     "Down", "Left",
                                        "Right", "Home", "Delete", NULL};
    static const uint16_t keys[] = {KEY_CODE_ENTER, KEY_CODE_ESCAPE, KEY_CODE_UP,
                                    KEY_CODE_DOWN,  KEY_CODE_LEFT,   KEY_CODE_RIGHT,
                                    KEY_CODE_HOME,  KEY_CODE_DELETE};
    int32_t index = find_word(names, name);
    if (index < 0)
        errx(2, "unknown step '%s'", name);
    receive(&(struct event){EVENT_KEY, keys[index], .down = true});
    receive(&(struct event){EVENT_KEY, keys[index], .down = false});
}

void poll_person(void (*receive)(const struct event *))
{
    static uint64_t next_step;
    const char *script = this_machine->script;
    char step[LINE_SIZE];
    real_poll(receive);
    if (!script || !*script || simulator->now < next_step)
        return;
    size_t length = strcspn(script, ",");
    snprintf(step, sizeof step, "%.*s", (int)length, script);
    for (char *at = step; (at = strchr(at, '_')) != NULL;)
        *at = ' ';
    if ((*step == '?' && row_with(step + 1) < 0) || (*step == '*' && !click(receive, step + 1)))
        return;
    this_machine->script += length + (script[length] == ',');
    next_step = simulator->now + (*step == '+' ? strtoull(step, NULL, 10) * MILLISECOND : STEP_GAP);
    for (const char *at = step + 1; *step == '\'' && *at; at++)
        receive(&(struct event){EVENT_CHARACTER, .key = (uint16_t)*at});
    if (same_word(step, "Quit"))
        receive(&(struct event){.kind = EVENT_QUIT});
    else if (same_word(step, "Outside"))
        click_at(receive, (struct event){EVENT_MOUSE, .y = LOW});
    else if (!strchr("?+'*", *step))
        press(receive, step);
}
