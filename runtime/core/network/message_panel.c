/* The panel that says why network play has ended. */
#include "core/audio/audio.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/network/network.h"
#include "core/shell/panel.h"

enum { TEXT_SIZE = 100 };

static const char *message;
static int32_t line_count;

void message_rows(int32_t row, int32_t rows, enum row_style style, const char *lines)
{
    char text[TEXT_SIZE];
    for (; rows--; row++) {
        format_text(text, sizeof text, "%s", lines);
        const char *rest = split_at(text, '\n');
        panel_row(row, style, "%s", text);
        lines = rest ? lines + (rest - text) : "";
    }
}

static void take(const struct panel_input *input)
{
    if (input->command != PANEL_CHOOSE && input->command != PANEL_BACK)
        return;
    panel_close();
    audio_pause(false);
    netplay_show_menu();
}

static void describe(void)
{
    panel_title("NETWORK");
    message_rows(0, line_count, ROW_PLAIN, message);
    panel_hint(seldom("Enter: back to the menu"));
}

void message_panel_open(const char *text)
{
    static const struct panel panel = {take, describe, .top = LOBBY_TOP};
    line_count = 1;
    for (message = text; *text; text++)
        line_count += *text == '\n';
    audio_pause(true); /* or an engine would drone on */
    panel_open_as(&panel, line_count, PANEL_UNASKED);
}
