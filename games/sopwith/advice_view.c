#include "presentation.h"

static struct advice advice;

void advice_start(void)
{
    advice = (struct advice){0};
}

void advice_update(const struct world *world, const struct pilot *pilot)
{
    advice = advice_for(world, pilot);
}

void advice_draw(const struct pilot *pilot)
{
    if (!advice.text)
        return;
    bool would_hide_plane =
        screen_y(y_of(&pilot->flight.motion)) < ADVICE_Y + 2 * MENU_PITCH + HALF_SIZE;
    struct pen pen = centred_pen(would_hide_plane ? LOW_ADVICE_Y : ADVICE_Y, COLOUR_WHITE);
    text_print(&pen, advice.text);
    if (!advice.action)
        return;
    pen = centred_pen(pen.y + MENU_PITCH, COLOUR_CYAN);
    text_format(&pen, "[ %s ]", keys_of_action(advice.action));
}
