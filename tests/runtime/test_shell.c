/* Rebinding, high scores and screenshots, driven by SDL's key events as a player would. */
#include "at_the_keys.h"

#include "core/draw/video.h"
#include "core/loop/replay.h"
#include "core/loop/seats.h"
#include "core/shell/notices.h"
#include "core/shell/panel.h"
#include "core/shell/scores.h"
#include "core/shell/settings.h"
#include "core/shell/shell.h"
#include "dosbake/keys.h"
#include "platform/far.h"
#include "platform/screen.h"

TEST(a_rebound_key_plays_and_is_there_next_time)
{
    start(false);
    shell_show_controls();
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_B); /* Bomb's only key, so Bomb gets one of Fire's. */
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_TAB);
    tap(SDL_SCANCODE_P);
    tap(SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(read_text(SETTINGS), "dosbake-settings 2 test\nkey fire 30\nkey left 19\n"
                                          "key left e04b\nkey bomb 1c\nend\n");
    seats_start(&(struct options){0});
    ck_assert_str_eq(keys_of_action(LEFT), "P, Left");
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_B), FIRE);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_RETURN), BOMB);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_P), LEFT);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_SPACE), 0);
    ck_assert_str_eq(keys_of_pause(), "Pause");
    input_set_menu(true);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_RETURN), FIRE);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_KP_ENTER), FIRE);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_P), LEFT);
}

TEST(a_long_list_of_keys_is_cut_between_names)
{
    struct keymap keymap;
    keymap_reset(&keymap, &game.bindings);
    keymap_bind(&keymap, FIRE_INDEX, 0x10, false);
    ck_assert_str_eq(keymap_describe(&keymap, FIRE_INDEX), "Q, Enter...");
}

TEST_EACH(losing_focus_pauses_play_but_not_a_menu_or_autoplay, 3)
{
    start(_i == 2);
    input_set_menu(_i == 1);
    send_event(
        (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    ck_assert_int_eq(panel_is_open(), _i == 0);
}

TEST(a_notice_over_a_panel_is_drawn_once_and_not_at_every_step)
{
    start(false);
    shell_show_controls();
    notice_show("Hello");
    panel_step();
    uint8_t mark = 99;
    far_write(platform_video_memory(), SCREEN_WIDTH / 2, &mark, 1);
    panel_step();
    notice_show("Hello");
    panel_step();
    far_read(&mark, platform_video_memory(), SCREEN_WIDTH / 2, 1);
    ck_assert_uint_eq(mark, 99);
    notice_hide();
    panel_step();
    far_read(&mark, platform_video_memory(), SCREEN_WIDTH / 2, 1);
    ck_assert_uint_eq(mark, 0);
}

static void paint_everything(void)
{
    video_fill((struct rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, 99);
}

static int painted_pixels(void)
{
    static uint8_t screen[SCREEN_SIZE];
    int count = 0;
    far_read(screen, platform_video_memory(), 0, SCREEN_SIZE);
    for (int i = 0; i < SCREEN_SIZE; i++)
        count += screen[i] == 99;
    return count;
}

TEST_EACH(a_present_changes_all_but_a_notice_so_that_it_never_flickers, 2)
{
    start(false);
    notice_show(_i ? "Hello" : "A notice so long that it takes more than a line");
    video_compose(paint_everything);
    video_present();
    notices_draw();
    int around_it = painted_pixels();
    ck_assert_int_lt(around_it, SCREEN_SIZE);
    far_fill_rows(platform_video_memory(), 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0);
    video_compose(paint_everything);
    ck_assert(!notices_have_changed());
    video_present();
    ck_assert_int_eq(painted_pixels(), around_it);
    notice_hide();
    ck_assert(notices_have_changed());
    video_remove_overlays();
    video_present();
    ck_assert_int_eq(painted_pixels(), SCREEN_SIZE);
}

TEST_EACH(any_rebinding_leaves_each_action_a_key_and_reads_back, 60)
{
    static const uint16_t keys[] = {SPACE, RETURN, LEFT_ARROW, KEY_B, 0x10, 0x11, 0xE048};
    static const int32_t actions[] = {FIRE_INDEX, LEFT_INDEX, BOMB_INDEX};
    struct keymap keymap;
    struct keymap loaded;
    test_seed(_i);
    settings_load(&keymap);
    for (int i = 0; i < 8; i++) {
        int32_t action = actions[test_random(COUNT_OF(actions))];
        uint16_t key = keys[test_random(COUNT_OF(keys))];
        keymap_bind(&keymap, action, key, test_random(2));
    }
    settings_save();
    settings_load(&loaded);
    ck_assert_mem_eq(loaded.actions, keymap.actions, sizeof keymap.actions);
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        ck_assert_uint_ne(keymap_next_key(&keymap, actions[i], 0), 0);
}

static void enter_score(int32_t mode, int32_t points, const char *name)
{
    shell_submit_score(mode, points);
    ck_assert(panel_is_open());
    for (int i = 0; i < SCORE_NAME_LENGTH; i++)
        tap(SDL_SCANCODE_BACKSPACE);
    type(name);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_RETURN);
    ck_assert(!panel_is_open());
}

TEST(the_ten_best_scores_of_each_mode_are_kept)
{
    start(false);
    enter_score(1, 50, "a very long name!");
    enter_score(0, 70, "");
    enter_score(1, 50, "late");
    ck_assert_str_eq(read_text(SCORES), "dosbake-scores 1 test\nscore easy 70 PLAYER\n"
                                        "score hard 50 AVERYLONGN\nscore hard 50 LATE\nend\n");
    for (int i = 0; i < 9; i++)
        enter_score(1, 60 + i, "x");
    assert_lacks(read_text(SCORES), "LATE");
    shell_submit_score(1, 50);
    shell_submit_score(0, 0);
    ck_assert(!panel_is_open());
}

TEST(a_score_is_kept_if_the_window_closes_while_it_is_being_named)
{
    start(false);
    shell_submit_score(0, 9);
    type("al");
    shell_finish();
    assert_contains(read_text(SCORES), "score easy 9 AL\n");
}

TEST(a_score_is_on_the_disk_before_it_has_a_name)
{
    start(false);
    shell_keep_score(0, 9);
    ck_assert(!panel_is_open());
    ck_assert_str_eq(read_text(SCORES), "dosbake-scores 1 test\nscore easy 9 PLAYER\nend\n");
    shell_frame += 100;
    enter_score(0, 9, "al");
    shell_submit_score(1, 4);
    shell_submit_score(1, 5);
    ck_assert_str_eq(read_text(SCORES), "dosbake-scores 1 test\nscore easy 9 AL\n"
                                        "score hard 5 AL\nscore hard 4 AL\nend\n");
}

TEST(a_kept_score_follows_its_game_and_is_not_replaced_by_the_next)
{
    start(false);
    for (int points = 11; points <= 20; points++, shell_frame += 100)
        shell_keep_score(0, points);
    const char *full = read_text(SCORES);
    assert_contains(full, "score easy 12 PLAYER\nscore easy 11 PLAYER\nend\n");
    for (int points = 15; points >= 10; points--, shell_frame++)
        shell_keep_score(0, points);
    ck_assert_str_eq(read_text(SCORES), full);
}

TEST(a_mode_with_a_space_in_its_name_keeps_its_scores_and_replays)
{
    start(false);
    enter_score(2, 7, "al");
    enter_score(2, 8, "bo");
    assert_contains(read_text(SCORES), "score time trial 8 BO\nscore time trial 7 AL\n");
    struct start begun = {.mode = MODE_MENU};
    write_text("replay.txt", "dosbake-replay 1 test\nmode  time \t trial\n1 end\n");
    replay_open("replay.txt", &begun);
    ck_assert_int_eq(begun.mode, 2);
}

static void submit_in_no_mode(void)
{
    shell_submit_score(3, 1);
}

TEST(a_score_in_a_mode_that_the_game_lacks_is_refused)
{
    start(false);
    assert_contains(harness_fatal(submit_in_no_mode), "mode 3 has no high scores");
}

TEST(a_file_that_cannot_be_read_is_reported_by_its_cause_and_kept)
{
    run_ok("mkdir -p " SCORES "/mine");
    start(false);
    enter_score(0, 3, "bo");
    assert_contains(warnings(), "test.scores: warning: cannot read it: Is a directory");
    ck_assert(file_exists(SCORES ".damaged1/mine"));
}

TEST_EACH(no_line_of_the_settings_is_passed_over_in_silence, 2)
{
    run_ok("mkdir -p config/dosbake");
    write_text(SETTINGS, _i ? "dosbake-settings 1 test\nkey bomb 10\nkey fier 2c\nend\n"
                            : "dosbake-settings 1 test\nkey bomb 10\nkey fire 10\nend\n");
    start(false);
    assert_contains(warnings(), _i ? "test.cfg:3: warning: there is no action 'fier'"
                                   : "test.cfg:3: warning: key 10 is given to 'bomb' already");
    ck_assert_str_eq(keys_of_action(BOMB), _i ? "Q" : "B");
}

TEST(a_key_that_another_copy_of_the_game_has_bound_is_not_lost)
{
    start(false);
    run_ok("mkdir -p config/dosbake");
    write_text(SETTINGS, "dosbake-settings 1 test\nkey bomb 10\nend\n");
    shell_show_controls();
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_W);
    ck_assert_str_eq(read_text(SETTINGS),
                     "dosbake-settings 2 test\nkey fire 11\nkey bomb 10\nend\n");
}

static const char *const damaged[][2] = {
    {"", "test.scores: warning: the file should start with"},
    {"dosbake-scores 1 test\nscore easy 5 AL\n", "test.scores:2: warning: it stops before"},
    {"dosbake-scores 1 test\nscore easy x AL\nend\n", "test.scores:2: warning: expected points"},
    {"dosbake-scores 1 test\n\x01\x02", "test.scores:2: warning: byte 0x01 is not text"},
};

TEST_EACH(a_damaged_file_is_reported_and_kept, COUNT_OF(damaged))
{
    run_ok("mkdir -p data/dosbake && echo older > " SCORES ".damaged1");
    write_text(SCORES, damaged[_i][0]);
    start(false);
    ck_assert_int_eq(scores_table(0)->points, 0);
    enter_score(0, 3, "bo");
    assert_contains(warnings(), damaged[_i][1]);
    ck_assert_str_eq(read_text(SCORES ".damaged2"), damaged[_i][0]);
    ck_assert_str_eq(read_text(SCORES ".damaged1"), "older\n");
    assert_contains(read_text(SCORES), "score easy 3 BO\n");
}

TEST(an_action_whose_only_key_the_settings_take_gets_a_free_one)
{
    run_ok("mkdir -p config/dosbake");
    write_text(SETTINGS, "dosbake-settings 1 test\nkey fire 2c\nkey fire 30\nend\n");
    start(false);
    assert_contains(warnings(), "test.cfg: warning: it takes the key of 'bomb', which is now on Q");
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_B), FIRE);
    ck_assert_uint_eq(actions_of(SDL_SCANCODE_Q), BOMB);
}

TEST(a_later_releases_file_is_left_alone)
{
    run_ok("mkdir -p data/dosbake && echo 'dosbake-scores 2 test' > " SCORES);
    start(false);
    enter_score(0, 3, "bo");
    ck_assert_str_eq(run_ok("cat data/dosbake/*"), "dosbake-scores 2 test\n");
    assert_contains(warnings(), "cannot save it: it is from a later release");
}

TEST(a_disk_that_cannot_be_written_keeps_scores_for_the_run)
{
    write_text("data", "a file, where a folder should be");
    start(false);
    enter_score(0, 3, "bo");
    enter_score(0, 4, "cy");
    ck_assert(scores_table(0)[0].points == 4 && scores_table(0)[1].points == 3);
    assert_contains(warnings(), "test.scores: warning: cannot save it: Not a directory");
}

TEST(autoplay_neither_reads_nor_changes_the_players_files)
{
    run_ok("mkdir -p config/dosbake");
    write_text(SETTINGS, "dosbake-settings 1 test\nkey bomb 10\nend\n");
    start(true);
    shell_submit_score(0, 100);
    shell_show_controls();
    ck_assert(!panel_is_open() && !file_exists("data"));
    ck_assert_str_eq(keys_of_action(BOMB), "B");
}

TEST(a_screenshot_overwrites_no_earlier_one)
{
    start(false);
    write_text("TEST0002.PCX", "mine");
    tap(SDL_SCANCODE_F12);
    tap(SDL_SCANCODE_PRINTSCREEN);
    ck_assert_str_eq(run_ok("cmp TEST0001.PCX TEST0003.PCX && cat TEST0002.PCX"), "mine");
    assert_contains(run_ok("pcxc TEST0003.PCX"), "320x200");
}

TEST(every_key_has_the_name_that_scanc_gives_it)
{
    int named = 0;
    FILE *spec = fopen("all.keys.yaml", "w");
    fputs("actions:\n- all:\n    keys:\n", spec);
    for (uint32_t index = 1; index < KEY_CODE_COUNT; index++)
        if (key_name(key_at_index(index)))
            named += fprintf(spec, "    - '%s'\n", key_name(key_at_index(index))) > 0;
    fclose(spec);
    ck_assert_int_eq(named, 105);
    const char *summary = run_ok("scanc all.keys.yaml");
    for (uint32_t index = 1; index < KEY_CODE_COUNT; index++)
        if (key_name(key_at_index(index)))
            assert_contains(summary,
                            arena_printf(&test_job->arena, " %s (%02X)",
                                         key_name(key_at_index(index)), key_at_index(index)));
}
