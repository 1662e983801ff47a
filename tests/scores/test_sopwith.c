/* What Sopwith keeps of a campaign, and that it keeps nothing from a player's own map. */
#include "support/test.h"

#define FIXTURE(name)                                                                              \
    "\"$TEST_BUILD\"/fixtures/sopwith-" name " --pak \"$TEST_BUILD\"/bin/SOPWITH.PAK "             \
    "--headless --fast --autoplay --seed 1 "
#define SAVE "data/dosbake/sopwith.save0"

enum { FIRST_MISSION_MOVES = 1500 };

/* Every building but the tank is taken out, so that the map is soon won. */
static void make_short_map(void)
{
    run_ok("cp \"$SOURCE\"/specs/sopwith/{own-map,terrain}.layout.yaml . && "
           "sed -i '/kind: /{/ours\\|tank/!d}' own-map.layout.yaml && "
           "rsc own-map.layout.yaml -o own.bin");
}

TEST(a_won_mission_is_saved_and_the_next_run_starts_at_the_one_after_it)
{
    run_ok(FIXTURE("personal") "--mode campaign --frames 1 --hashes first.txt");
    ck_assert(!file_exists(SAVE));
    run_ok(FIXTURE("personal") "--mode campaign --frames %d", FIRST_MISSION_MOVES);
    assert_lacks(read_text(SAVE), "records[0].medals 0\n");
    assert_contains(read_text(SAVE), "records[0].medals ");
    run_ok(FIXTURE("personal") "--mode campaign --frames 1 --hashes next.txt");
    ck_assert_str_ne(read_text("next.txt"), read_text("first.txt"));
}

TEST(a_mission_that_is_won_on_an_own_map_is_not_saved)
{
    make_short_map();
    const char *results = run_ok("for frames in 140 180 220; do " FIXTURE(
        "personal") "--map own.bin --mode campaign --frames $frames; done");
    assert_contains(results, "result: 475\n"); /* the tank, and the bonus for five planes */
    ck_assert(!file_exists(SAVE));
}

/* The fixture stops at a score that is submitted, and prints no result. */
TEST(a_game_on_an_own_map_has_no_high_score)
{
    make_short_map();
    write_text("r.txt", "dosbake-replay 1 sopwith\nmode expert\n"
                        "0 key 2d down\n200 quit\n210 end\n");
    const char *play = "\"$TEST_BUILD\"/fixtures/sopwith-cut-off --headless --fast --replay r.txt "
                       "--pak \"$TEST_BUILD\"/bin/SOPWITH.PAK";
    assert_lacks(run_ok("%s", play), "result: ");
    assert_contains(run_ok("%s --map own.bin", play), "result: ");
}
