#include "core/shell/notices.h"

#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/draw/video.h"
#include "core/shell/dim.h"
#include "core/shell/panel.h"
#include "dosbake/game.h"
#include "dosbake/text.h"
#include "platform/system.h"

enum { SHOWN_TICKS = 180, WARNING_TICKS = 500, PADDING = 2, LINE_SIZE = 200 };

static char line[LINE_SIZE];
static uint32_t ticks_to_show; /* counted from its first draw, since a load may come first */
static uint32_t shown_until;

void notice_show(const char *format, ...)
{
    char before[LINE_SIZE];
    __builtin_memcpy(before, line, sizeof line);
    va_list arguments;
    va_start(arguments, format);
    format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    if (!ticks_to_show && video_has_shield() && same_word(line, before))
        shown_until = platform_ticks() + SHOWN_TICKS;
    else
        ticks_to_show = SHOWN_TICKS;
}

void notice_hide(void)
{
    ticks_to_show = 0;
    shown_until = platform_ticks();
}

void(notice_warn)(const char *file, uint32_t number, const char *format, ...)
{
    char cause[LINE_SIZE];
    char place[sizeof ":4294967295"];
    va_list arguments;
    va_start(arguments, format);
    format_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    format_text(place, sizeof place, ":%u", number);
    warn_in(file, number, cause);
    notice_show("%s%s: %s", file_name_of(file), number ? place : "", cause);
    ticks_to_show = WARNING_TICKS;
}

static void draw_line(void)
{
    static int16_t rows;
    static int16_t width;
    if (ticks_to_show) {
        shown_until = platform_ticks() + ticks_to_show;
        ticks_to_show = 0;
        rows = 0;
        for (char *rest = line; *rest; rest = panel_wrap(rest, SCREEN_WIDTH - 2 * PADDING, '\n'))
            rows++;
        width =
            (int16_t)(rows > 1 ? SCREEN_WIDTH : text_measure(game.shell.font, line) + 4 * PADDING);
    }
    struct pen pen =
        pen_styled(game.shell.font, SCREEN_WIDTH / 2, PADDING, ALIGN_CENTRE, ink(INK_HIGHLIGHT));
    video_fill(video_shield(width, rows * text_line_height(game.shell.font) + PADDING + 1),
               ink(INK_BACKGROUND));
    text_print(&pen, line);
}

static bool is_due(void)
{
    return ticks_to_show || (int32_t)(shown_until - platform_ticks()) > 0;
}

void notices_draw(void)
{
    if (panel_is_possible() && is_due() && (panel_is_open() || !video_has_shield()))
        video_overlay(draw_line, OVERLAY_UNTIL_REMOVED);
}

bool notices_have_changed(void)
{
    return ticks_to_show || (video_has_shield() && !is_due());
}
