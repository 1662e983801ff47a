#include "common/samples.h"

static const struct {
    const char *arguments;
    const char *message;
} misuses[] = {
    {"", "no input; usage: scanc [options] SPEC..."},
    {"a.yaml --chekc", "unknown option '--chekc'; did you mean '--check'?"},
    {"a.yaml --frobnicate=1", "unknown option '--frobnicate'; --help lists them"},
    {"a.yaml -x", "unknown option '-x'"},
    {"a.yaml -werror", "unknown option '-werror'; did you mean '--werror'?"},
    {"a.yaml -o", "-o needs a value"},
    {"a.yaml --prefix", "--prefix needs a value"},
    {"a.yaml --check=yes", "--check takes no value"},
    {"a.yaml --prefix 1st", "bad --prefix '1st': expected letters"},
    {"a.yaml --diagnostics=xml", "expected text, json or github"},
    {"a.yaml -o a.h -o a.png", "cannot tell what to write to 'a.png': its name must end in .h, "},
    {"a.yaml -o folder.h/", "cannot tell what to write"},
    {"a.yaml -o -", "-o - needs one --format"},
    {"a.yaml -o - --format h --format c", "-o - needs one --format"},
    {"a.yaml -o - --format png", "unknown --format 'png'"},
    {"a.yaml --format h", "--format goes with -o - or --out-dir"},
    {"a.yaml -o a.h --format c", "--format goes with"},
    {"a.yaml --out-dir out", "--out-dir needs --format"},
    {"a.yaml --out-dir= --format h", "expected a folder"},
    {"a.yaml b.yaml -o a.h", "2 inputs cannot all go to 'a.h'"},
    {"a.yaml -o a.h -o ./a.h", "'./a.h' is named as an output twice"},
    {"a.yaml x/a.keys.yaml --out-dir out --format h", "would both be written to 'out/a.h'"},
    {"a.yaml --verify", "--verify needs outputs"},
    {"a.yaml --verify --check -o a.h", "and no --check"},
    {"a.yaml --verify -o - --format h", "--verify cannot compare standard output"},
};

TEST_EACH(bad_usage_exits_with_2_and_writes_nothing, COUNT_OF(misuses))
{
    write_samples();
    struct outcome outcome = run("scanc %s", misuses[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    assert_contains(outcome.err, "scanc: error: ");
    assert_contains(outcome.err, misuses[_i].message);
    ck_assert_str_eq(other_files(), "");
}

TEST(help_and_version_go_to_standard_output)
{
    assert_contains(run_ok("scanc -h"), "Usage: scanc [options] SPEC...");
    ck_assert_str_eq(run_ok("scanc --version"), "scanc (dosbake) " DOSBAKE_VERSION "\n");
}

TEST(an_extension_picks_the_form_in_any_case)
{
    write_samples();
    run_ok("scanc a.yaml -o a.h -o KEYS.H --output=a.Json && cmp a.h KEYS.H");
    run_ok("scanc a.yaml -o a.txt --format .JSON && cmp a.txt a.Json");
}

TEST(options_and_inputs_come_in_any_order)
{
    write_samples();
    run_ok("POSIXLY_CORRECT=1 scanc a.yaml -o a.h && cp a.yaml ./-x && scanc -ob.h -- -x");
    assert_contains(read_text("a.h"), "ACTION_FIRE");
    assert_contains(read_text("b.h"), "ACTION_FIRE");
}

TEST(a_prefix_goes_before_every_symbol)
{
    write_samples();
    run_ok("scanc a.yaml --prefix p1_ -o a.c -o a.s && scanc a.yaml --prefix p2_ -o b.c");
    assert_contains(read_text("a.c"), "#define P1_ACTION_FIRE ");
    assert_contains(read_text("a.s"), ".equ p1_action_fire, ");
    run_ok("cat a.c b.c | cc -Werror -fsyntax-only -x c -");
}

TEST(check_reports_on_every_input_and_writes_nothing)
{
    write_samples();
    ck_assert_str_eq(run_ok("scanc --check a.yaml b.yaml --out-dir out --format h 2>&1"), "");
    struct outcome outcome = run("scanc --check bad.yaml a.yaml missing.yaml .");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "bad.yaml:1:17: error: ");
    assert_contains(outcome.err, "missing.yaml: error: cannot read: No such file or directory\n");
    assert_contains(outcome.err, ".: error: cannot read: Is a directory\n");
    ck_assert_str_eq(other_files(), "");
}

TEST(verify_names_each_stale_output_and_changes_none)
{
    write_samples();
    run_ok("scanc a.yaml -o a.h -o a.c -o a.s && scanc a.yaml --verify -o a.h -o a.c -o a.s");
    struct outcome outcome =
        run("echo x >>a.h; rm a.s; scanc a.yaml --verify -o a.h -o a.c -o a.s");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.err,
                     "a.h: error: out of date: it differs from what its input gives now\n"
                     "a.s: error: out of date: No such file or directory\n");
    assert_contains(read_text("a.h"), "\nx\n");
    ck_assert_str_eq(other_files(), "a.c a.h ");
}

TEST(keep_headers_leaves_an_unchanged_headers_time)
{
    write_samples();
    run_ok("scanc a.yaml -o a.h -o a.c && touch -d 2001-01-01 a.h a.c");
    const char *older = "find . -type f ! -newermt 2002-01-01";
    ck_assert_str_eq(run_ok("scanc a.yaml --keep-headers -o a.h -o a.c -o a.d; %s", older),
                     "./a.h\n");
    assert_lacks(read_text("a.d"), "a.h");
    run_ok("scanc a.yaml --keep-headers -o a.h -o a.c -o a.d --verify");
    ck_assert_str_eq(run_ok("scanc b.yaml --keep-headers -o a.h; %s", older), "");
}

TEST(an_unknown_letter_with_a_value_gives_one_message)
{
    ck_assert_str_eq(run("scanc -DDEBUG=1 a.yaml").err,
                     "scanc: error: unknown option '-DDEBUG'; --help lists them\n");
}

TEST(out_dir_takes_each_input_in_each_form)
{
    write_samples();
    run_ok("cp b.yaml c.keys.yaml; scanc a.yaml c.keys.yaml - --out-dir x/y/ --format h --format d"
           " <a.yaml");
    ck_assert_str_eq(other_files(),
                     "x x/y x/y/a.d x/y/a.h x/y/c.d x/y/c.h x/y/stdin.d x/y/stdin.h ");
    assert_contains(read_text("x/y/c.h"), "ACTION_JUMP");
    ck_assert_str_eq(read_text("x/y/c.d"), "x/y/c.h: \\\n  c.keys.yaml\n\nc.keys.yaml:\n");
}

TEST(a_batch_needs_few_open_files)
{
    write_samples();
    ck_assert_str_eq(run_ok("for i in $(seq 60); do ln a.yaml k$i.yaml; done; "
                            "(ulimit -n 20; scanc k*.yaml --out-dir o --format h); ls o | wc -l"),
                     "60\n");
}

TEST(pipes_stand_for_files)
{
    write_samples();
    run_ok("scanc a.yaml -o a.json && cat a.yaml | scanc - -o - --format bin | "
           "scanc /dev/stdin -o - --format json | cmp - a.json");
    assert_contains(run("scanc - <bad.yaml").err, "<stdin>:1:17: error: ");
    assert_contains(run("scanc -").err, "<stdin>:1:1: error: the spec is empty");
    assert_contains(run("yes | scanc -").err, "larger than the limit of 16 MB");
}

TEST(locale_time_and_folder_change_no_output)
{
    write_text("é.yaml", "actions: {i: {keys: I, doc: Déjà vu}}");
    run_ok("LC_ALL=C scanc é.yaml -o a.c -o a.json -o a.bin -o a.inc && mkdir d && cd d && "
           "LC_ALL=C.UTF-8 TZ=Asia/Tokyo scanc ../é.yaml --verify -o ../a.c -o ../a.json "
           "-o ../a.bin -o ../a.inc");
    assert_contains(read_text("a.c"), "Déjà vu");
}
