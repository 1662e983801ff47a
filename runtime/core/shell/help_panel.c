/* The pause menu's help. The game describes all of it each time, and one page is shown. */
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/shell/panel.h"
#include "core/shell/pause.h"
#include "dosbake/game.h"
#include "dosbake/numbers.h"
#include "dosbake/shell.h"

enum { TEXT_SIZE = 200, TITLE_SIZE = 40, NO_PAGE = -1 };

static void (*when_done)(void);
static int32_t shown;
static int32_t page_count;
static int32_t most_rows;

/* Where the next line goes, and the page whose lines are drawn. */
static int32_t page;
static int32_t row;
static int32_t drawn_page = NO_PAGE;
static int32_t drawn_rows;
static char heading[TITLE_SIZE];

static void turn_page(void)
{
    page += row > 0;
    row = 0;
}

void shell_help_page(const char *title)
{
    turn_page();
    format_text(heading, sizeof heading, "%s", title);
}

static void add_line(const char *text)
{
    if (row == PANEL_ROW_LIMIT)
        turn_page();
    if (!row && !*text)
        return;
    if (page == drawn_page) {
        panel_title(heading);
        panel_row(row, ROW_PLAIN, has_character(text, '\t') ? "%s" : "%s\t", text);
        drawn_rows = row + 1;
    }
    most_rows = most(most_rows, ++row);
}

void shell_help_text(const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    char *rest = text;
    do {
        char *line = rest;
        rest = panel_wrap(line, PANEL_TEXT_WIDTH, '\0');
        add_line(line);
    } while (*rest);
}

static void lay_out(int32_t page_to_draw)
{
    drawn_page = page_to_draw;
    page = row = drawn_rows = most_rows = 0;
    shell_help_page("HELP");
    game.pause->help();
    turn_page();
    page_count = most(page, 1);
    drawn_page = NO_PAGE;
}

static void take(const struct panel_input *input)
{
    bool goes_on = panel_chooses(input);
    if (input->command == PANEL_BACK || (goes_on && shown == page_count - 1))
        when_done();
    else if (goes_on || input->command == PANEL_RIGHT || input->command == PANEL_DOWN)
        shown = least(shown + 1, page_count - 1);
    else if (input->command == PANEL_LEFT || input->command == PANEL_UP)
        shown = most(shown - 1, 0);
}

static void describe(void)
{
    char hint[PANEL_ROW_SIZE];
    lay_out(shown);
    for (int32_t blank = drawn_rows; blank < most_rows; blank++)
        panel_row(blank, ROW_PLAIN, "%s", "");
    format_text(hint, sizeof hint, seldom("Page %d of %d   Enter: %s"), shown + 1, page_count,
                shown == page_count - 1 ? "back" : "next");
    panel_hint_between_arrows(page_count > 1 ? hint : "Enter: back", page_count > 1);
}

void help_panel_open(void (*back)(void))
{
    static const struct panel panel = {.take = take, .describe = describe};
    when_done = back;
    shown = 0;
    lay_out(NO_PAGE);
    panel_open(&panel, most_rows);
}
