#include "presentation.h"

#include "dosbake/keys.h"
#include "dosbake/shell.h"

enum {
    MARGIN = 12,
    HEADLINE_Y = PANEL_TOP + 4,
    KEYS_Y = PANEL_TOP + 23,
    RULES_Y = PANEL_TOP + 129
};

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
    backdrop_load(PAK_ART_BOOTH);
    struct pen pen = headline_pen(HEADLINE_Y);
    text_print(&pen, "HOW TO PLAY");

    pen = text_pen(PANEL_LEFT + MARGIN, KEYS_Y, ALIGN_LEFT, COLOUR_WHITE);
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

static void describe_endless(void)
{
    shell_help_page("ENDLESS");
    shell_help_text("Shoot each foe before its fuse burns down, or lose a life. Shooting a friend, "
                    "who says NO!, costs one too. Beating a boss wins one back.");
    shell_help_text("\nTo reload, right click, press %s or shoot the bar at the bottom. Hasty "
                    "misses jam the gun for a moment.",
                    keys_of_action(ACTION_RELOAD));
    shell_help_page("POINTS AND PRIZES");
    shell_help_text("Every %d hits in a row raise the multiplier, and a miss resets it. A "
                    "bullseye pays double and goes through armour.",
                    HITS_A_STEP);
    shell_help_text("\nScenery that twinkles hides a prize: shoot it out, then shoot the prize. A "
                    "clock slows time, and a belt needs no reloading.");
}

void describe_game(void)
{
    if (gallery->mode == GAME_MODE_ENDLESS) {
        describe_endless();
    } else if (gallery->mode == GAME_MODE_ARCADE) {
        shell_help_page("ARCADE");
        shell_help_text("Hit each of %d targets before its time runs out, with %d bullets. Quick "
                        "hits and first shots earn more, and a bullseye pays double.",
                        ROUND_COUNT, BULLETS_A_ROUND);
        shell_help_text("\nGold takes %u points and %d bullseyes.",
                        medal_rules[MEDAL_RULES_COUNT - 1].least_score,
                        medal_rules[MEDAL_RULES_COUNT - 1].least_bullseyes);
    } else {
        shell_help_page("PRACTICE");
        shell_help_text("There is no score, and the targets and bullets never run out.");
    }
    shell_help_page("AIMING");
    shell_help_text("Aim with the mouse and click, or tap the screen.");
    for (int32_t i = 0; i < ACTIONS_COUNT; i++)
        if (!(action_masks[i] & (ACTION_CLICK | ACTION_BACK)))
            shell_help_text("%s\t%s", action_labels[i], keys_of_action(action_masks[i]));
}
