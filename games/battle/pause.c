/* What the runtime's pause menu offers. */
#include "stage.h"

#include "dosbake/keys.h"

static void describe_orders(const struct scenario *scenario)
{
    shell_help_page("ORDERS");
    shell_help_text("%s", scenario->briefing);
    for (uint32_t star = 0; star < STAR_COUNT; star++)
        shell_help_text("%sStar %u: %s", star ? "" : "\n", star + 1,
                        star_condition(scenario, 1U << star));
}

static void describe(const char *title, const struct tip *tip)
{
    shell_help_page(title);
    for (; tip->label; tip++)
        shell_help_text("%s: %s", tip->label, tip->text);
}

static void help(void)
{
    if (play_is_live() && session.mode == MODE_CAMPAIGN)
        describe_orders(&scenarios[session.scenario]);
    shell_help_page("SAILING AND FIGHTING");
    for (int32_t i = 0; i < ACTIONS_COUNT; i++)
        if (action_masks[i] < ACTION_TARGET_1 || action_masks[i] > ACTION_BACK)
            shell_help_text("%s\t%s", action_labels[i], keys_of_action(action_masks[i]));
    describe("THE PANEL", panel_tips);
    describe("DAMAGE", damage_tips);
    describe("TACTICS", tactics_tips);
}

static void restart(void)
{
    scene_enter(&play_scene);
}

const struct pause_menu pause_menu = {ACTION_BACK, play_is_live, help, restart, play_quit};
