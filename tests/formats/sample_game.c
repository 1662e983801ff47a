#include "sample_game.h"

#include "dosbake/option.h"
#include "dosbake/own_table.h"
#include "dosbake/shell.h"

#include <string.h>

struct told told;
uint8_t own_rows[OWN_SIZE];

static void start_match(const struct match *match)
{
    told.match = *match;
}

static void show_menu(void)
{
    told.menus++;
}

static void receive(const void *message, uint8_t size)
{
    memcpy(told.message, message, size);
    told.message_size = size;
}

static const struct network_play network = {
    .most_players = 4, .start_match = start_match, .show_menu = show_menu, .receive = receive};

static void restart(void)
{
    told.restarts++;
    told.level_at_restart = option_get(OPTION_LEVEL);
    told.had_table = own_table_is_loaded();
}

static void quit(void)
{
    told.quits++;
}

static const struct game_option options[] = {
    [OPTION_LEVEL] = {"level", "Level", (const char *const[]){"Low", "Very high", NULL},
                      .is_shared = true},
    [OPTION_HAND] = {"hand", "Hand", .values = (const char *const[]){"Right", "Left", NULL}},
    {0}};

const struct game game = {
    .name = "sample",
    .modes = (const char *const[]){"easy", "hard", "network", NULL},
    .rules = 0x1234ABCD,
    .network = &network,
    .options = options,
    .pause = &(const struct pause_menu){.restart = restart, .quit = quit},
    .own_table =
        &(const struct own_table){
            .noun = "map", .rows = own_rows, .size = sizeof own_rows, .layout = 0x5EED},
    .bindings = {.key_count = 4,
                 .action_count = 3,
                 .mask_size = sizeof(uint16_t),
                 .scan_codes = (const uint16_t[]){SPACE, RETURN, LEFT_ARROW, UP_ARROW},
                 .keys = (const uint16_t[]){FIRE, FIRE, LEFT, UP},
                 .mouse_buttons = (const uint16_t[]){FIRE, 0, 0},
                 .joystick_grid = (const uint16_t[]){UP | LEFT, UP, UP, LEFT, 0, 0, LEFT, 0, 0},
                 .joystick_buttons = (const uint16_t[]){0, FIRE, 0, 0},
                 .actions = (const uint16_t[]){FIRE, LEFT, UP},
                 .names = (const char *const[]){"fire", "left", "up"},
                 .labels = (const char *const[]){"Fire", "Left", "Up"},
                 .key_labels = (const char *const[]){"Space, Enter", "Left", "Up"}},
};
