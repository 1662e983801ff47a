/* The manual against the programs. */
#include "support/installed.h"

#include <stdio.h>

static void check_with(const char *script)
{
    use_installed(NULL);
    struct outcome outcome = run("/usr/bin/python3 -B \"$SOURCE/tests/manual/%s\"", script);
    fputs(outcome.err, stderr);
    ck_assert_int_eq(outcome.status, 0);
}

TEST(the_tutorial_works_word_for_word)
{
    check_with("follow_tutorial.py");
}

TEST(the_scrolling_tutorial_works_word_for_word)
{
    check_with("follow_platformer.py");
}

TEST(the_tutorial_with_your_own_hero_works_word_for_word)
{
    check_with("follow_own_hero.py");
}

TEST(the_examples_in_docs_help_and_man_pages_run)
{
    check_with("run_examples.py");
}

TEST(help_and_man_pages_list_the_real_options)
{
    check_with("check_options.py");
}

TEST(the_tab_key_completes_options_values_and_paths_in_each_shell)
{
    check_with("check_completions.py");
}

TEST(links_and_quoted_code_are_current)
{
    check_with("check_references.py");
}

TEST(man_pages_are_well_formed)
{
    run_ok("mandoc -T lint -W warning \"$TEST_BUILD\"/stage/share/man/*/*");
}
