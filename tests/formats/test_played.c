/* The replay, settings and scores in samples/ stand for what players keep. Each must open whole. */
#include "support/test.h"

#include "core/audio/audio.h"
#include "core/loop/replay.h"
#include "core/shell/game_options.h"
#include "core/shell/scores.h"
#include "core/shell/settings.h"
#include "sample_game.h"

TEST(the_replay_plays_every_kind_of_line)
{
    static const uint32_t actions[] = {0, FIRE, 0, UP, 0, FIRE, 0, LEFT | FIRE, 0, 0, 0, 0};
    struct start start = {.mode = MODE_MENU};
    struct seat seats[SEAT_LIMIT] = {0};
    struct replay_facts facts =
        replay_open(source_path("tests/formats/samples/sample.rep"), &start);
    ck_assert(start.seed == 7 && start.mode == MODE_HARD);
    ck_assert(facts.frames == 14 && !facts.other_rules);
    for (uint32_t frame = 0; frame < COUNT_OF(actions); frame++) {
        replay_play(frame, seats);
        ck_assert_uint_eq(seats[0].actions, actions[frame]);
    }
    ck_assert(seats[0].x == 10 && seats[0].y == 20);
    ck_assert(seats[3].actions == (LEFT | UP) && seats[3].x == 319 && seats[3].y == 199);
    ck_assert(told.match.seed == 99 && told.match.frames == 500);
    ck_assert(told.match.players == 4 && told.match.seat == 2);
    ck_assert(told.message_size == 2 && told.message[0] == 0x01 && told.message[1] == 0xFE);
    replay_play(12, seats);
    ck_assert(told.message_size == 0 && told.menus == 0);
    replay_play(13, seats);
    ck_assert_uint_eq(told.menus, 1);
}

TEST(a_recording_plays_with_no_warning)
{
    struct start start = {.mode = MODE_MENU};
    struct seat seats[SEAT_LIMIT] = {0};
    struct replay_facts facts =
        replay_open(source_path("tests/formats/samples/recorded.rep"), &start);
    ck_assert(start.seed == 7 && start.mode == MODE_HARD);
    ck_assert(facts.frames == 9 && !facts.other_rules);
    for (uint32_t frame = 0; frame < facts.frames; frame++)
        replay_play(frame, seats);
    ck_assert(seats[1].actions == UP && seats[1].x == 319 && seats[1].y == 199);
    ck_assert(told.match.seed == 99 && told.match.players == 2 && told.match.seat == 1);
    ck_assert(told.message_size == 2 && told.message[1] == 0xFE && told.menus == 1);
}

TEST(a_replay_gives_its_table_its_options_and_the_pause_menus_choices)
{
    struct seat seats[SEAT_LIMIT] = {0};
    struct replay_facts facts = replay_open(source_path("tests/formats/samples/chosen.rep"),
                                            &(struct start){.mode = MODE_MENU});
    ck_assert(facts.frames == 3 && !facts.other_rules);
    game_options_start(&(struct options){0}, false);
    ck_assert(option_get(OPTION_LEVEL) == 0 && option_get(OPTION_HAND) == 1);
    for (uint32_t frame = 0; frame < facts.frames; frame++)
        replay_play(frame, seats);
    ck_assert(told.restarts == 1 && told.quits == 1 && told.level_at_restart == 1 &&
              told.had_table);
    for (int i = 0; i < OWN_SIZE; i++)
        ck_assert_int_eq(own_rows[i], i);
}

static void give_to_player(const char *folder, const char *name)
{
    run_ok("mkdir -p %s/dosbake && cp \"$SOURCE/tests/formats/samples/%s\" %s/dosbake", folder,
           name, folder);
}

TEST(the_settings_give_every_key)
{
    enum { KEY_Z = 0x2C, RIGHT_CONTROL = 0xE01D };
    struct keymap keymap;
    give_to_player("config", "sample.cfg");
    settings_load(&keymap);
    ck_assert_int_eq(keymap_action(&keymap, KEY_Z), FIRE_INDEX);
    ck_assert_int_eq(keymap_action(&keymap, RIGHT_CONTROL), FIRE_INDEX);
    ck_assert_int_eq(keymap_action(&keymap, SPACE), LEFT_INDEX);
    ck_assert_int_eq(keymap_action(&keymap, LEFT_ARROW), NO_ACTION);
    ck_assert_int_eq(keymap_action(&keymap, UP_ARROW), UP_INDEX);
}

TEST(settings_of_version_2_give_the_volumes_the_address_and_the_options)
{
    struct keymap keymap;
    give_to_player("config", "second.cfg");
    run_ok("mv config/dosbake/second.cfg config/dosbake/sample.cfg");
    settings_load(&keymap);
    game_options_start(&(struct options){0}, true);
    struct loudness sound = audio_loudness(CHANNEL_SOUND);
    struct loudness music = audio_loudness(CHANNEL_MUSIC);
    ck_assert(sound.level == 3 && !sound.is_muted && music.level == 7 && music.is_muted);
    ck_assert_str_eq(settings_address(), "attic.lan:21300");
    ck_assert_str_eq(option_text(OPTION_LEVEL), "Very high");
    ck_assert_int_eq(keymap_action(&keymap, SPACE), NO_ACTION);
}

static void assert_score(int32_t mode, int32_t rank, int32_t points, const char *name)
{
    ck_assert_int_eq(scores_table(mode)[rank].points, points);
    ck_assert_str_eq(scores_table(mode)[rank].name, name);
}

TEST(the_scores_give_every_table)
{
    give_to_player("data", "sample.scores");
    scores_load();
    assert_score(MODE_EASY, 0, 900, "ANNA");
    assert_score(MODE_EASY, 1, 350, "B-52");
    assert_score(MODE_EASY, 2, 0, "");
    assert_score(MODE_HARD, 0, 12, "C");
}
