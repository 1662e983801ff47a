/* The make rules for a game, on a copy of examples/aliens. */
#include "support/installed.h"

#include <stdio.h>

#define EVERY_OBJECT "aliens.o aliens.o arena.o controls.o controls.o rules.o rules.o"

/* Makes, and returns the names of what that made, sorted. A further run must have nothing to do. */
static const char *remade(void)
{
    run_ok("make > made.txt && make -q");
    return run_ok("printf %%s \"$(sed -n 's,^  .*[ /],,p' made.txt | sort | xargs)\"");
}

static void start_built(void)
{
    copy_example("aliens");
    remade();
}

static void assert_plays(void)
{
    assert_contains(run_ok("./aliens --headless --fast --autoplay --frames 5"), "result: 0\n");
}

static void assert_refused(const char *message)
{
    struct outcome outcome = run("make");
    ck_assert_int_eq(outcome.status, 2);
    assert_contains(outcome.err, message);
}

TEST(each_change_rebuilds_what_it_must_and_no_more)
{
    start_built();
    ck_assert_str_eq(run_ok("make"), "make: Nothing to be done for 'all'.\n");
    run_ok("cp ALIENS.PAK old.pak && cp aliens.pcx shots.pcx");
    ck_assert_str_eq(remade(), "ALIENS.PAK ALIENS.PAK art.bin");
    run_ok("! cmp -s ALIENS.PAK old.pak");
    assert_plays();

    run_ok("touch boom.wav");
    ck_assert_str_eq(remade(), "ALIENS.PAK ALIENS.PAK effects.bin");
    run_ok("touch art.sheet.yaml");
    ck_assert_str_eq(remade(), "ALIENS.PAK ALIENS.PAK art.bin");

    run_ok("echo '  new: boom.wav' >> effects.sounds.yaml");
    ck_assert_str_eq(
        remade(),
        "ALIENS.EXE ALIENS.PAK ALIENS.PAK ALIENS.elf aliens aliens.o aliens.o arena.o effects.bin");
    assert_plays();

    run_ok("touch controls.keys.yaml");
    ck_assert_str_eq(
        remade(),
        "ALIENS.EXE ALIENS.elf aliens aliens.o aliens.o arena.o controls.h controls.o controls.o");

    write_text("extra.h", "int extra(void);\n");
    write_text("extra.c", "#include \"extra.h\"\nint extra(void) { return 1; }\n");
    ck_assert_str_eq(remade(),
                     "ALIENS.EXE ALIENS.PAK ALIENS.PAK ALIENS.elf aliens arena.o extra.o extra.o");
    run_ok("touch extra.h");
    ck_assert_str_eq(remade(), "ALIENS.EXE ALIENS.elf aliens arena.o extra.o extra.o");

    run_ok("rm extra.c extra.h");
    remade();
    assert_lacks(run_ok("nm aliens"), " extra\n");
}

TEST(files_can_come_and_go)
{
    start_built();
    run_ok("mv ship.pcx 'my #1 $hip é.pcx'");
    assert_refused("cannot read 'ship.pcx'");
    run_ok("sed -i 's/ship.pcx/\"my #1 $hip é.pcx\"/' art.sheet.yaml");
    ck_assert_str_eq(remade(), "ALIENS.PAK ALIENS.PAK art.bin");
    run_ok("touch my*.pcx");
    ck_assert_str_eq(remade(), "ALIENS.PAK ALIENS.PAK art.bin");

    /* An old file that is moved in keeps its old date. */
    write_text("more.sounds.yaml", "sounds: {again: boom.wav}\n");
    write_text("extra.layout.yaml", "constants: {extra: 1}\n");
    run_ok("touch -d 2000-01-01 more.sounds.yaml && make");
    assert_contains(read_text("build/generated/aliens/pak.h"), "PAK_MORE_AGAIN");

    run_ok("rm extra.layout.yaml more.sounds.yaml");
    write_text("more.sheet.yaml", "sprites: {other: logo.pcx}\n");
    run_ok("touch -d 2000-01-01 more.sheet.yaml");
    remade();
    assert_contains(read_text("build/generated/aliens/pak.h"), "PAK_MORE_OTHER");
    assert_lacks(read_text("build/generated/aliens/pak.h"), "PAK_MORE_AGAIN");
    ck_assert(!file_exists("build/generated/aliens/extra.h"));

    run_ok("rm ALIENS.PAK build/generated/aliens/pak.h build/generated/aliens/rules.c");
    remade();
    assert_plays();
}

TEST(a_failed_step_leaves_the_game_whole_and_the_next_make_recovers)
{
    start_built();
    run_ok("mkdir kept && cp aliens ALIENS.* kept && cp rules.layout.yaml aliens.c kept");
    run_ok("echo 'nonsense: 1' >> rules.layout.yaml");
    assert_refused("rules.layout.yaml:");
    run_ok("cp kept/rules.layout.yaml .");

    /* The limit kills each compiler in mid-write. */
    ck_assert_int_ne(run("ulimit -f 16 && make -k").status, 0);
    run_ok("for file in aliens ALIENS.*; do cmp $file kept/$file || exit; done");
    remade();
    run_ok("for file in aliens ALIENS.*; do cmp $file kept/$file || exit; done");
}

TEST(any_folder_and_any_number_of_jobs_give_the_same_files)
{
    static const char odd[] = "'my #1 $game (é) & 100%'";
    use_installed(NULL);
    run_ok("cp -r \"$TEST_BUILD/stage/share/dosbake/examples/aliens\" plain");
    run_ok("cp -r plain %s && make -C plain", odd);

    /* dosbake itself is in an odd place too. */
    run_ok("ln -s \"$TEST_BUILD/stage\" 'a #2 $prefix (é)'");
    use_installed(own_path("a #2 $prefix (é)"));
    const char *made = run_ok("cd %s && make -j16 && make -q", odd);
    write_text("made.txt", made);
    ck_assert_str_eq(run_ok("sort made.txt | uniq -d"), "");
    ck_assert_str_eq(run_ok("sed -n 's,^  CC.*/,,p' made.txt | sort | xargs"), EVERY_OBJECT "\n");
    run_ok("for file in ALIENS.EXE ALIENS.PAK build/generated/aliens/pak.h "
           "build/generated/aliens/rules.h; do cmp plain/$file %s/$file || exit; done",
           odd);
    run_ok("cd %s && ./aliens --headless --fast --frames 5 && make check-specs", odd);

    run_ok(
        "make -C plain clean && diff -r plain \"$TEST_BUILD/stage/share/dosbake/examples/aliens\"");
}

TEST(new_flags_or_a_new_dosbake_rebuild_everything)
{
    copy_example("aliens");
    run_ok("cp -rs \"$TEST_BUILD/stage\" prefix");
    use_installed(own_path("prefix"));
    run_ok("make ALIENS.EXE && make -q ALIENS.EXE");
    ck_assert(!file_exists("aliens"));
    assert_contains(run_ok("make -n ALIENS.EXE CPPFLAGS=\"-DNAME='a, b'\""), "-DNAME='a, b'");

    /* A package's files are older than what was built with the last version. */
    run_ok("cd prefix/include/dosbake && sed -i '$a /* */' game.h && touch -d 2000-01-01 game.h");
    assert_contains(run_ok("make -n ALIENS.EXE"), "-c aliens.c");
}

/* As under /usr, where the C library's stdint.h must not come before the compiler's own. */
TEST(dosbake_may_be_among_the_system_headers)
{
    copy_example("aliens");
    run_ok("cp -rs \"$TEST_BUILD/stage\" prefix");
    write_text("prefix/include/stdint.h", "#error This is not for DOS\n");
    use_installed(own_path("prefix"));
    run_ok("make build/real-mode/aliens.o DOS_CC='gcc -idirafter prefix/include'");
}

TEST(a_game_may_use_any_name_that_the_runtime_keeps_to_itself)
{
    copy_example("aliens");
    run_ok("nm -Pg --defined-only \"$TEST_BUILD\"/lib/libdosbake.a "
           "\"$TEST_BUILD\"/lib/libdosbake-dos.a |"
           "sed -n 's/^runtime\\.\\([a-z][a-z0-9_]*\\) .*/\\1/p' | sort -u |"
           "sed 's/.*/char &;/' > names.c");
    assert_contains(read_text("names.c"), "char video_start;");
    remade();
    assert_plays();
}

TEST(a_renamed_game_needs_nothing_of_its_old_name)
{
    start_built();
    run_ok("sed -i 's/:= aliens/:= hero/' Makefile && make && rm ALIENS.PAK");
    assert_contains(run_ok("./hero --headless --fast --frames 1"), "result: 0\n");
    run_ok("! grep -q ALIENS HERO.EXE && sed -i 's/columns: 8/columns: 9/' rules.layout.yaml");
    assert_contains(remade(), "aliens.o aliens.o");
}

TEST(a_backdrop_of_the_wrong_size_stops_the_build_and_the_check)
{
    copy_example("aliens");
    run_ok("cp ship.pcx space.pcx");
    assert_refused("art.sheet.yaml:12:3: error: this screen is ");
    assert_contains(run("make check-specs").err, "and must be 320x200");
}

TEST(run_dos_shows_a_failure_and_fails)
{
    copy_example("aliens");
    /* The shell in DOSBox has a command of this name. */
    struct outcome outcome =
        run("HOME=. SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "
            "make run-dos GAME=shift DOSBOX='timeout -s KILL 100 dosbox' ARGS=--nonsense");
    assert_contains(outcome.out, "unknown option '--nonsense'");
    ck_assert_int_eq(outcome.status, 2);
}

TEST(a_newcomers_slips_are_named)
{
    start_built();
    write_text("extra.c", "void extra(void) { fatal(\"%d\", 1); }\n");
    assert_refused("error: implicit declaration of function");
    write_text("extra.c",
               "#include <limits.h>\n"
               "int extra(void) { volatile char map[8000] = {CHAR_MAX}; return *map; }\n");
    assert_refused("is larger than 6144 bytes");
    write_text("extra.c", "int main(void) { return 0; }\n");
    assert_refused("aliens: error: the runtime has the main function");
    run_ok("rm extra.c && sed -i 's/.has_backdrop = true,/& .own_table = (const void *)\\&world,/' "
           "aliens.c && make aliens");
    assert_contains(run("./aliens").err, "`own_table` of own_table_is_loaded");
    run_ok("sed -i '/GAME_NAME/d' aliens.c && make aliens");
    assert_contains(run("./aliens --headless").err, "struct game: error: it needs a name");
}

TEST(what_cannot_be_built_is_refused_by_name)
{
    static const struct {
        const char *file;
        const char *message;
    } cases[] = {
        {"rules.keys.yaml", "rules.h: rename one of ./rules.keys.yaml ./rules.layout.yaml"},
        {"art.music.yaml", "art.bin: rename one of ./art.music.yaml ./art.sheet.yaml"},
        {"pak.layout.yaml", "pak.h: rename one of ./pak.layout.yaml"},
        {"art copy.sheet.yaml", "cannot build 'art copy.sheet.yaml'"},
        {"aliens (1).c", "cannot build 'aliens (1).c'"},
        {"art.sheet.yml", "art.bin: rename one of ./art.sheet.yaml ./art.sheet.yml"},
        {"ART COPY.SHEET.YML", "cannot build 'ART COPY.SHEET.YML'"},
        {"more.sound.yaml", "more.sound.yaml would be left out"},
        {"MORE.SHEETS.YML", "MORE.SHEETS.YML would be left out"},
        {"sheet.yaml", "sheet.yaml would be left out"},
        {"more.music.yaml.txt", "more.music.yaml.txt would be left out"},
        {"a$b#.c", "cannot build 'a$b#.c'"},
    };
    copy_example("aliens");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(cases[i].file, "");
        assert_refused(cases[i].message);
        ck_assert_int_eq(remove(cases[i].file), 0);
    }
    assert_contains(run("make GAME=galaxians").err, "'galaxians' cannot name a game");
    assert_contains(run("make GAME=aux").err, "it is a device in DOS");
    assert_contains(run("make GAME=run").err, "these rules use that name");
    assert_contains(run("make GAME=").err, "Set GAME");
    assert_contains(run("make -f Makefile -f <(echo 'MEMORY := 600')").err,
                    "Set MEMORY before the line that includes");
    run_ok("rm art.sheet.yaml effects.sounds.yaml");
    assert_refused("aliens has no data");
}
