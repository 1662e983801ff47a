/* The rules of each mode, as pages of the pause menu's help. */
#include "presentation.h"

#include "dosbake/keys.h"
#include "dosbake/shell.h"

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
