/* The pause menu, a game's options, and what the settings and a recording keep of them. */
#include "at_the_keys.h"

#include "core/audio/audio.h"
#include "core/capture/capture.h"
#include "core/input/player.h"
#include "core/loop/replay.h"
#include "core/loop/seats.h"
#include "core/shell/game_options.h"
#include "core/shell/panel.h"
#include "core/shell/settings.h"
#include "core/shell/shell.h"
#include "dosbake/keys.h"

/* The menu's rows, when it has them all, and their place on the screen. */
enum { RESUME, HELP, CONTROLS, SOUND, MUSIC, RESTART, QUIT };
enum { FIRST_ROW_Y = 67, ROW_PITCH = 11, METER_X = 178, NOTCH_PITCH = 7 };
enum { MAP, STICK };

static char orders[16];
static int help_lines = 1;

static void restart(void)
{
    orders[strlen(orders)] = 'r';
}

static void quit(void)
{
    orders[strlen(orders)] = 'q';
}

static void help(void)
{
    for (int i = 0; i < help_lines; i++)
        shell_help_text("A paragraph that is long enough to take two lines, number %d.", i);
    shell_help_page("KEYS");
    shell_help_text("Fire\t%s", keys_of_action(FIRE));
}

/* Bomb's key, B, stands for Esc. */
static void declare(void)
{
    static const char *const maps[] = {"Fields", "High Alps", "Sea", NULL};
    static const char *const sticks[] = {"Plane", "Screen", NULL};
    harness_pause = (struct pause_menu){BOMB, NULL, help, restart, quit};
    harness_options[MAP] = (struct game_option){"map", "Map", maps, .is_shared = true};
    harness_options[STICK] = (struct game_option){"stick", "Stick", sticks, .action = UP};
}

static void start_with_settings(const char *lines, bool autoplay)
{
    run_ok("mkdir -p config/dosbake");
    write_text(SETTINGS, arena_printf(&test_job->arena, "dosbake-settings 2 test\n%send\n", lines));
    declare();
    start(autoplay);
}

static void assert_settings(const char *lines)
{
    ck_assert_str_eq(read_text(SETTINGS),
                     arena_printf(&test_job->arena, "dosbake-settings 2 test\n%send\n", lines));
}

static void pause_at(int row)
{
    tap(SDL_SCANCODE_B);
    ck_assert(panel_is_open());
    while (row--)
        tap(SDL_SCANCODE_DOWN);
}

TEST_EACH(the_pause_action_opens_the_menu_in_play_and_is_the_games_in_a_menu, 2)
{
    start_with_settings("", false);
    input_set_menu(_i);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_B), _i ? BOMB : 0);
    ck_assert_int_eq(panel_is_open(), !_i);
    ck_assert_int_eq(audio_mutes().paused, !_i);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_ESCAPE), 0);
    ck_assert(!panel_is_open() && !audio_mutes().paused && !*orders);
}

TEST(a_replay_gives_the_pause_action_to_the_game)
{
    start_with_settings("", false);
    write_text("replay.txt", "dosbake-replay 1 test\n0 key 30 down\n1 end\n");
    replay_open("replay.txt", &(struct start){.mode = MODE_MENU});
    ck_assert_uint_eq(seats_for_frame(0)->pressed, BOMB);
    ck_assert(!panel_is_open());
}

TEST(a_resumed_game_cannot_be_paused_until_it_has_caught_up)
{
    struct options options = {.resume = "replay.txt", .replay = "replay.txt"};
    start_with_settings("", false);
    seats_start(&options);
    tap(SDL_SCANCODE_P);
    ck_assert(!panel_is_open());
    options.replay = NULL;
    seats_hand_over(&options);
    tap(SDL_SCANCODE_P);
    ck_assert(panel_is_open());
}

/* As in a game that keeps its score in every frame. */
TEST_EACH(a_restarted_game_leaves_the_last_games_score_alone, 2)
{
    start_with_settings("", false);
    shell_keep_score(0, 500);
    pause_at(RESTART);
    tap(SDL_SCANCODE_RETURN);
    seats_for_frame(1);
    if (_i) /* from the game's `restart` */
        shell_submit_score(0, 500);
    shell_frame++;
    shell_keep_score(0, 0);
    type("al");
    shell_finish();
    assert_contains(read_text(SCORES),
                    _i ? "test\nscore easy 500 AL\nend\n" : "test\nscore easy 500 PLAYER\nend\n");
}

TEST(a_game_with_no_hooks_has_controls_volumes_and_an_exit)
{
    start(false);
    tap(SDL_SCANCODE_P);
    for (int i = 0; i < 3; i++)
        tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    ck_assert(audio_mutes().music);
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    ck_assert(!panel_is_open());
    assert_settings("volume music 10 muted\n");
}

TEST(only_a_button_that_the_game_leaves_free_pauses_and_the_stick_works_the_menu)
{
    start_with_settings("", false);
    press_button(SDL_CONTROLLER_BUTTON_B);
    click(160, 100);
    ck_assert(!panel_is_open());
    press_button(SDL_CONTROLLER_BUTTON_Y);
    ck_assert(panel_is_open());
    harness_ticks += PANEL_QUIET_TICKS;
    press_button(SDL_CONTROLLER_BUTTON_DPAD_UP);
    press_button(SDL_CONTROLLER_BUTTON_A);
    ck_assert_uint_eq(seats_for_frame(0)->actions, 0);
    ck_assert_str_eq(orders, "q");
}

TEST(help_is_paged_and_leads_back_to_the_menu)
{
    start_with_settings("", false);
    help_lines = 7; /* 14 rows, which is a page and one more */
    pause_at(HELP);
    for (int i = 0; i < 1 + 3; i++)
        tap(SDL_SCANCODE_RETURN);
    for (int row = HELP; row < RESTART; row++)
        tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    ck_assert_str_eq(orders, "");
    seats_for_frame(0);
    ck_assert_str_eq(orders, "r");
}

TEST(volumes_follow_the_keys_and_the_mouse_and_are_there_next_time)
{
    start_with_settings("volume sound 2\n", false);
    pause_at(SOUND);
    for (int i = 0; i < 3; i++)
        tap(SDL_SCANCODE_LEFT);
    ck_assert(audio_mutes().sound);
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_RIGHT);
    click(METER_X + 6 * NOTCH_PITCH + 3, FIRST_ROW_Y + MUSIC * ROW_PITCH);
    click(100, FIRST_ROW_Y + RESUME * ROW_PITCH);
    ck_assert(!panel_is_open());
    tap(SDL_SCANCODE_F10);
    assert_settings("volume sound 3\nvolume music 7 muted\n");
    audio_set_loudness(CHANNEL_MUSIC, (struct loudness){LEVEL_FULL, false});
    seats_start(&(struct options){0});
    ck_assert(audio_mutes().music && audio_loudness(CHANNEL_MUSIC).level == 7);
}

TEST(a_volume_is_kept_if_the_window_closes_in_a_panel_of_the_menu)
{
    start_with_settings("", false);
    pause_at(SOUND);
    tap(SDL_SCANCODE_LEFT);
    tap(SDL_SCANCODE_UP);
    tap(SDL_SCANCODE_RETURN);
    shell_finish();
    assert_settings("volume sound 9\n");
}

TEST(a_released_settings_file_keeps_its_keys_when_more_is_saved)
{
    run_ok("mkdir -p config/dosbake && sed s/sample/test/ "
           "\"$SOURCE\"/tests/formats/samples/sample.cfg > " SETTINGS);
    const char *keys = run_ok("grep ^key " SETTINGS " | grep -v ' up '");
    declare();
    start(false);
    option_step(MAP, 1);
    settings_keep_address("pc-2.lan:21300");
    ck_assert_str_eq(run_ok("grep ^key " SETTINGS " | grep -v ' up '"), keys);
    assert_contains(read_text(SETTINGS), "\naddress pc-2.lan:21300\noption map High Alps\nend\n");
    ck_assert_str_eq(warnings(), "");
}

TEST(a_later_releases_settings_are_left_alone)
{
    run_ok("mkdir -p config/dosbake && printf 'dosbake-settings 3 test\\nnew thing\\nend\\n' "
           "> " SETTINGS);
    declare();
    start(false);
    option_step(MAP, -1);
    tap(SDL_SCANCODE_F9);
    settings_keep_address("a:1");
    ck_assert_str_eq(run_ok("cat config/dosbake/*"), "dosbake-settings 3 test\nnew thing\nend\n");
    ck_assert(option_get(MAP) == 2 && audio_mutes().sound);
    assert_contains(warnings(), "cannot save it: it is from a later release");
}

TEST(a_change_keeps_what_another_copy_has_saved_without_taking_it_up)
{
    start_with_settings("", false);
    write_text(SETTINGS,
               "dosbake-settings 2 test\nvolume music 0\naddress b:2\noption MAP sea\nend\n");
    option_set(STICK, 1);
    assert_settings("volume music 1 muted\naddress b:2\noption map Sea\noption stick Screen\n");
    ck_assert(option_get(MAP) == 0 && !audio_mutes().music);
}

TEST(an_option_or_a_value_that_has_gone_costs_only_its_line)
{
    start_with_settings("option map Moon\noption hat On\noption stick Screen\n", false);
    ck_assert(option_get(MAP) == 0 && option_get(STICK) == 1);
    assert_contains(warnings(), "test.cfg:2: warning: there is no option 'map Moon'");
}

TEST(an_address_that_would_not_read_back_is_not_kept)
{
    start_with_settings("address a:1\n", false);
    settings_keep_address("b #2");
    ck_assert_str_eq(settings_address(), "a:1");
    assert_settings("address a:1\n");
}

TEST(autoplay_neither_reads_nor_changes_options_or_volumes)
{
    static const char lines[] = "volume sound 3\naddress a:1\noption map Sea\n";
    start_with_settings(lines, true);
    ck_assert(!option_get(MAP) && !*settings_address() &&
              audio_loudness(CHANNEL_SOUND).level == 10);
    option_step(STICK, 1);
    tap(SDL_SCANCODE_F9);
    settings_keep_address("b:2");
    assert_settings(lines);
}

TEST(a_hosts_shared_options_hold_for_the_match_and_are_not_remembered)
{
    start_with_settings("option map Sea\n", false);
    game_options_borrow((uint8_t[OPTION_LIMIT]){1, 1});
    ck_assert_str_eq(option_text(MAP), "High Alps");
    ck_assert_str_eq(option_text(STICK), "Plane");
    option_set(STICK, 1);
    assert_settings("option map Sea\noption stick Screen\n");
    game_options_return();
    ck_assert(option_get(MAP) == 2 && option_get(STICK) == 1);
}

TEST(the_command_line_sets_an_option_for_one_run)
{
    start_with_settings("option map Sea\n", false);
    seats_start(&(struct options){.game_options = {"Map=high alps"}, .game_option_count = 1});
    option_set(STICK, 1);
    ck_assert_int_eq(option_get(MAP), 1);
    assert_settings("option map Sea\noption stick Screen\n");
}

TEST(an_options_action_is_held_but_never_pressed_and_a_typed_replay_gets_it_too)
{
    start_with_settings("option stick Screen\n", false);
    const struct seat *seat = seats_for_frame(0);
    ck_assert(seat->actions == UP && !seat->pressed);
    write_text(
        "replay.txt",
        "dosbake-replay 1 test\noption stick screen\n0 seat 0 0 0 0\n1 key 39 down\n2 end\n");
    struct options options = {.replay = "replay.txt", .start.mode = MODE_MENU};
    ck_assert(!replay_open("replay.txt", &options.start).other_rules);
    seats_start(&options);
    ck_assert_uint_eq(seats_for_frame(0)->actions, 0);
    ck_assert_uint_eq(seats_for_frame(1)->actions, UP | FIRE);
}

static const char *describe_frame(uint32_t frame)
{
    uint32_t actions = seats_for_frame(frame)->actions;
    return arena_printf(&test_job->arena, "%x %s %s %s", actions, option_text(MAP),
                        option_text(STICK), orders);
}

TEST_EACH(a_recording_replays_every_order_and_option_in_its_frame, 6)
{
    enum { FRAMES = 14 };
    const char *played[FRAMES];
    struct options options = {.record = "run.replay", .start.mode = MODE_MENU};
    test_seed(_i);
    start_with_settings(_i % 2 ? "option map High Alps\noption stick Screen\n" : "", false);
    capture_start(&options);
    seats_start(&options);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        static const int rows[] = {CONTROLS, RESTART, QUIT};
        uint32_t deed = test_random(6);
        if (deed < COUNT_OF(rows)) {
            pause_at(rows[deed]);
            tap(SDL_SCANCODE_RETURN);
        } else if (deed == 3) {
            game_options_borrow((uint8_t[OPTION_LIMIT]){(uint8_t)test_random(3)});
        }
        if (deed == 0)
            tap(SDL_SCANCODE_RIGHT); /* The personal option is the panel's first row. */
        while (panel_is_open())
            tap(SDL_SCANCODE_ESCAPE);
        played[frame] = describe_frame(frame);
    }
    capture_finish(FRAMES);
    assert_contains(read_text("run.replay"),
                    _i % 2 ? "\noption map High Alps\n" : "\noption map Fields\n");
    memset(orders, 0, sizeof orders);
    options = (struct options){.replay = "run.replay", .start.mode = MODE_MENU};
    capture_start(&options);
    ck_assert(!replay_open(options.replay, &options.start).other_rules);
    seats_start(&options);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        const char *replayed = describe_frame(frame);
        ck_assert_str_eq(replayed, played[frame]);
    }
}

static void open_replay_with_a_restart(void)
{
    write_text("replay.txt", "dosbake-replay 1 test\n3 restart\n4 end\n");
    replay_open("replay.txt", &(struct start){.mode = MODE_MENU});
}

TEST(a_replay_with_an_order_that_the_game_lacks_is_refused_before_it_plays)
{
    assert_contains(harness_fatal(open_replay_with_a_restart),
                    "replay.txt:2: error: test has no use for a 'restart' line");
}

static void start_seats(void)
{
    seats_start(&(struct options){0});
}

TEST_EACH(a_value_that_would_not_read_back_from_a_recording_is_refused, 5)
{
    static const char *const bad[] = {"Track #1", "a b c d e f", "two  spaces", " Alps", ""};
    harness_options[MAP] = (struct game_option){
        "map", "Map", .values = (const char *const[]){"a b c d e", bad[_i], NULL}};
    assert_contains(harness_fatal(start_seats),
                    arena_printf(&test_job->arena, "has '%s'", bad[_i]));
}
