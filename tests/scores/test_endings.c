#include "support/test.h"

#include "common/text.h"

static const char *const games[][2] = {
    {"gallery", "arcade"}, {"gallery", "endless"}, {"sopwith", "expert"}, {"battle", "solo"}};

TEST_EACH(a_high_score_is_on_the_disk_before_the_game_asks_for_a_name, COUNT_OF(games))
{
    const char *name = games[_i][0];
    const char *mode = games[_i][1];
    const char *score =
        run_ok("\"$TEST_BUILD\"/fixtures/%s-cut-off --pak \"$TEST_BUILD\"/bin/%s.PAK "
               "--headless --fast --autoplay --seed 1 --frames 80000 --mode %s",
               name, text_upper(&test_job->arena, name), mode);
    ck_assert_str_eq(run_ok("cat data/dosbake/%s.scores", name),
                     arena_printf(&test_job->arena,
                                  "dosbake-scores 1 %s\nscore %s %s PLAYER\nend\n", name, mode,
                                  score));
}

/* The fixture stops at the question for a name, and otherwise the game prints its result. */
TEST_EACH(crackshot_asks_for_a_name_only_when_the_player_goes_on, 2)
{
    write_text("r.txt", _i ? "dosbake-replay 1 gallery\nmode endless\n40 mouse 160 106 1\n"
                             "41 mouse 160 106 0\n50 quit\n900 mouse 160 193 1\n1000 end\n"
                           : "dosbake-replay 1 gallery\nmode endless\n40 mouse 160 106 1\n"
                             "41 mouse 160 106 0\n50 quit\n1000 end\n");
    ck_assert_str_eq(run_ok("\"$TEST_BUILD\"/fixtures/gallery-cut-off --pak "
                            "\"$TEST_BUILD\"/bin/GALLERY.PAK --headless --fast --replay r.txt"),
                     _i ? "200" : "result: 200\n");
}
