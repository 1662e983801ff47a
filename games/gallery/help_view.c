#include "presentation.h"

#include "dosbake/keys.h"

enum { MARGIN = 12, KEYS_Y = PANEL_TOP + 23, RULES_Y = PANEL_TOP + 129 };

static const int16_t columns[] = {64, 0};

static void print_row(struct pen *pen, const char *label, const char *mouse, const char *keys)
{
    pen->colour = COLOUR_WHITE;
    text_format(pen, "%s\t", label);
    pen->colour = COLOUR_GOLD;
    text_format(pen, "%s%s\n", mouse, keys);
}

static void enter(void)
{
    paint_booth("HOW TO PLAY");

    struct pen pen = text_pen(PANEL_LEFT + MARGIN, KEYS_Y, ALIGN_LEFT, COLOUR_WHITE);
    pen.tab_stops = columns;
    print_row(&pen, "Aim, fire", "Mouse, click", "");
    for (int32_t i = 0; i < ACTIONS_COUNT; i++)
        if (action_masks[i] != ACTION_CLICK)
            print_row(&pen, action_labels[i],
                      action_masks[i] == ACTION_RELOAD ? "Right click, " : "",
                      keys_of_action(action_masks[i]));
    print_row(&pen, "Pause", "", keys_of_pause());
    print_row(&pen, "Mute", "", keys_of_mute());

    pen = text_pen(SCREEN_WIDTH / 2, RULES_Y, ALIGN_CENTRE, COLOUR_BLUE);
    text_print(&pen, "A bullseye pays double!\nThe pause menu has the rules.");
    paint_footer("Fire to go back");
}

const struct scene help_view = {.enter = enter, .fade_frames = FADE_FRAMES};
