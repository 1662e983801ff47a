/* The whole program, on the host and against SOPWITH.EXE. */
#include "support/audio.h"
#include "support/dosbox.h"

#include "cockpit.h"

#include <stdlib.h>

#define SOPWITH "sopwith --headless --fast "
#define HEADER "dosbake-replay 1 sopwith\nseed 3\n"
#define TAP(frame, key) #frame "0 key " key " down\n" #frame "1 key " key " up\n"

enum { SEED = 3 };

TEST(a_won_level_is_the_same_on_dos)
{
    start_solo(GAME_MODE_EXPERT, 0);
    struct level_flown level = fly_level(SEED, world.setup);
    ck_assert(level.won);
    const char *result =
        run_ok(SOPWITH "--mode expert --seed %d --autoplay --frames %d --record WON.TXT", SEED,
               level.moves + WINNING_MOVES + SECOND);
    ck_assert_int_gt(strtol(result + strlen("result:"), NULL, 10), 1500);
    ck_assert_str_eq(assert_same_on_dos("sopwith", "WON.TXT"), result);
}

/* Between them, these have every feature that a map can switch on. */
TEST_EACH(a_mission_is_the_same_on_dos, 3)
{
    static const int numbers[] = {5, MISSIONS_COUNT - 2, MISSIONS_COUNT - 1};
    run_ok("{ echo dosbake-replay 1 sopwith; echo mode campaign; "
           "seq -f 'save 0 records[%%g].medals 1' 0 %d; echo 1 end; } > start.txt",
           numbers[_i] - 1);
    const char *result =
        run_ok(SOPWITH "--resume start.txt --autoplay --frames 450 --record FLOWN.TXT");
    ck_assert_int_gt(strtol(result + strlen("result:"), NULL, 10), 0);
    ck_assert_str_eq(assert_same_on_dos("sopwith", "FLOWN.TXT"), result);
}

TEST_EACH(seeded_random_input_is_the_same_on_dos, 2)
{
    static const uint16_t play_keys[] = {0x2D, 0x2D, 0x33, 0x33, 0x35, 0x34, 0x39, 0x30, 0x23, 0};
    static const uint16_t menu_keys[] = {0xE048, 0xE050, 0xE050, 0xE04D, 0x1C, 0x2F, 0x01, 0};
    write_random_replay("RANDOM.TXT", "sopwith", _i ? NULL : "computer", _i + 1, 400,
                        _i ? menu_keys : play_keys);
    assert_same_on_dos("sopwith", "RANDOM.TXT");
}

/* The last frame's SCREEN or STATE. */
static const char *last_hash(const char *replay, int field)
{
    write_text("r.txt", replay);
    return run_ok(SOPWITH "--replay r.txt --hashes h.txt >&2; tail -n 1 h.txt | cut -d ' ' -f %d",
                  field);
}

static const char *state_after(const char *replay)
{
    return last_hash(replay, 3);
}

TEST(the_arrows_fly_as_the_original_keys_do)
{
    const char *original = state_after(HEADER "mode expert\n" TAP(1, "2d") TAP(2, "33") "40 end\n");
    ck_assert_str_eq(state_after(HEADER "mode expert\n" TAP(1, "e04d") TAP(2, "e048") "40 end\n"),
                     original);
    ck_assert_str_ne(state_after(HEADER "mode expert\n" TAP(1, "2d") "40 end\n"), original);
}

TEST(the_menu_starts_the_game_that_the_option_does)
{
    ck_assert_str_eq(state_after(HEADER TAP(1, "e050") TAP(2, "e050") TAP(3, "1c") "51 end\n"),
                     state_after(HEADER "mode expert\n20 end\n"));
}

TEST(it_takes_a_second_escape_to_leave_a_game)
{
    const char *title = last_hash(HEADER TAP(1, "e050") "12 end\n", 2);
    ck_assert_str_ne(last_hash(HEADER "mode novice\n" TAP(1, "01") "23 end\n", 2), title);
    ck_assert_str_eq(last_hash(HEADER "mode novice\n" TAP(1, "01") TAP(2, "01") "23 end\n", 2),
                     title);
}

TEST(an_idle_title_shows_a_demonstration_which_scores_nothing_and_a_key_ends)
{
    ck_assert_str_eq(run_ok(SOPWITH "--seed 3 --frames 900 --screenshot demo.pcx"), "result: 0\n");
    run_ok(SOPWITH "--frames 1 --screenshot title.pcx && ! cmp -s demo.pcx title.pcx");
    write_text("r.txt", HEADER TAP(50, "39") "503 end\n");
    run_ok(SOPWITH "--replay r.txt --screenshot back.pcx && cmp back.pcx title.pcx");
}

TEST(the_result_of_a_lost_game_outlasts_the_demonstration)
{
    write_text("r.txt", HEADER "mode expert\n" TAP(1, "46") "600 end\n");
    ck_assert_str_eq(run_ok(SOPWITH "--replay r.txt --frames 200"), "result: -50\n");
    ck_assert_str_eq(run_ok(SOPWITH "--replay r.txt"), "result: -50\n");
}

TEST(a_bomb_whistles_over_the_engine_on_dos)
{
    write_text("BOMB.TXT", HEADER "mode expert\n0 key 2d down\n2 key 33 down\n4 key 33 up\n"
                                  "14 key 35 down\n16 key 35 up\n18 key 30 down\n19 key 30 up\n"
                                  "27 end\n");
    dosbox((struct dos_script){
        .settings = DOSBOX_SLOW, .command = "SOPWITH --replay BOMB.TXT", .capture_audio = true});
    struct audio heard = audio_trim(dosbox_audio());
    double pitch = audio_pitch(audio_slice(heard, (double)heard.count / CAPTURE_RATE - 0.5, 0.2));
    ck_assert_msg(pitch > 1350 && pitch < 1554, "the pitch is %.0f Hz", pitch);
}
