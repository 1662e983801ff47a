/* What the runtime's pause menu offers. */
#include "stage.h"

#include "dosbake/keys.h"

static void describe_key(const char *label, uint32_t action)
{
    shell_help_text("%s\t%s", label, keys_of_action(action));
}

static void help(void)
{
    if (play_is_live() && session.mode == MODE_CAMPAIGN) {
        shell_help_page("ORDERS");
        shell_help_text("%s.", scenarios[session.scenario].orders);
        shell_help_text("%s", scenarios[session.scenario].briefing);
    }
    shell_help_page("SAILING AND FIGHTING");
    describe_key("Faster", ACTION_FASTER);
    describe_key("Slower", ACTION_SLOWER);
    describe_key("Turn left", ACTION_PORT);
    describe_key("Turn right", ACTION_STARBOARD);
    describe_key("Guns", ACTION_GUNS);
    describe_key("Torpedo", ACTION_TORPEDO);
    describe_key("Next target", ACTION_NEXT_TARGET);
    shell_help_text("The mouse's buttons fire the guns and torpedoes at the pointer.");
    shell_help_page("TACTICS");
    shell_help_text("Steer straight until the brackets turn green, and your shells fall tighter. "
                    "Turn just after you fire.");
    shell_help_text("Both turrets bear to the side, and only one ahead or astern.");
    shell_help_text("Pale water is a shoal, which slows big ships.");
    shell_help_text("At slow speed the crew mends the compartments, but never the hull.");
}

static void restart(void)
{
    scene_enter(&play_scene);
}

const struct pause_menu pause_menu = {ACTION_BACK, play_is_live, help, restart, play_quit};
