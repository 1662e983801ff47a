/* `make install` and `make dist`, from the programs that the tests were built with. */
#include "support/dosbox.h"
#include "support/installed.h"

#define TOOLS "midc pakc pcxc rsc scanc wavc"
#define EACH_GAME "for game in battle gallery sopwith; do GAME=$(echo $game | tr a-z A-Z); "

/* `$HERE` is the test's folder. */
static const char *make_in_source(const char *before, const char *arguments)
{
    return run_ok("HERE=$PWD && cd \"$SOURCE\" && %s make SANITIZE=1 "
                  "BUILD=\"$(realpath --relative-to=. \"$TEST_BUILD\")\" %s",
                  before, arguments);
}

static void assert_games_run(const char *prefix)
{
    run_ok(EACH_GAME "%s/bin/$game --headless --fast --frames 3 | grep result: && "
                     "test -f %s/share/dosbake/games/$GAME.EXE && "
                     "test -f %s/share/man/man6/$game.6* || exit; done",
           prefix, prefix, prefix);
    run_ok("%s/bin/rsc %s/share/dosbake/sopwith/own-map.layout.yaml -o own.bin && "
           "%s/bin/*sopwith --headless --fast --map own.bin --mode campaign --frames 3",
           prefix, prefix, prefix);
}

TEST(install_honours_destdir_and_uninstall_leaves_only_what_was_not_ours)
{
    static const char place[] = "DESTDIR=\"$HERE/it's #1\" PREFIX='/opt/dös bake'";
    struct arena *arena = &test_job->arena;
    make_in_source("umask 077 &&", arena_printf(arena, "install %s", place));
    run_ok("ln -s \"it's #1/opt/dös bake\" prefix && diff -r prefix/ \"$TEST_BUILD/stage\"");
    ck_assert_str_eq(run_ok("find prefix/ ! -perm -o=r"), "");
    assert_games_run("prefix");

    write_text("prefix/share/dosbake/games/GALLERY.SCO", "");
    write_text("prefix/bin/other", "");
    make_in_source("", arena_printf(arena, "uninstall %s", place));
    ck_assert_str_eq(run_ok("cd prefix && find . -type f -o -name 'dosbake*' | LC_ALL=C sort"),
                     "./bin/other\n./share/dosbake\n./share/dosbake/games/GALLERY.SCO\n");
}

TEST(install_expands_a_tilde_and_says_how_to_be_found)
{
    assert_contains(make_in_source("HOME=$HERE", "install 'PREFIX=~/own'"),
                    arena_printf(&test_job->arena, "export PKG_CONFIG_PATH='%s'/lib/pkgconfig\n",
                                 own_path("own")));
    assert_lacks(
        make_in_source("PKG_CONFIG_PATH=$HERE/own/lib/pkgconfig", "install PREFIX=$HERE/own"),
        "export");
}

TEST(the_tools_need_neither_sdl_nor_dosbox)
{
    const char *commands = make_in_source("", "-n BUILD=$HERE/build install-tools");
    assert_contains(commands, "tools/pcxc/main.c");
    assert_lacks(commands, "SDL");
    assert_lacks(commands, "-m16");
    make_in_source("", "install-tools PREFIX=$HERE");
    ck_assert_str_eq(run_ok("ls bin | xargs"), TOOLS "\n");
}

TEST(pkg_config_gives_the_flags_for_a_host_program)
{
    copy_example("aliens");
    run_ok("ln -s \"$TEST_BUILD/stage\" prefix");
    use_installed(own_path("prefix"));
    run_ok("make ALIENS.PAK build/generated/aliens/rules.c build/generated/aliens/controls.c && "
           "cc -DGAME_NAME='\"aliens\"' -iquote build/generated/aliens -c aliens.c "
           "build/generated/aliens/*.c $(pkg-config --cflags dosbake) && "
           "cc -fsanitize=address,undefined *.o $(pkg-config --libs dosbake)");
    ck_assert_str_eq(run_ok("./a.out --headless --fast --frames 3"), "result: 0\n");
    assert_contains(run_ok("rsc --version"), run_ok("pkg-config --modversion dosbake"));
}

static void check_source(void)
{
    run_ok("mkdir source && tar -xf one/*.tar.gz -C source --strip-components=1 && "
           "test -x source/bootstrap && ! test -e source/build && cd source && make -n all && "
           "make dist-source && cmp build/dist/*.tar.gz ../one/*.tar.gz");
}

static void check_deb(void)
{
    const char *depends = run_ok("dpkg-deb --field one/*.deb Depends");
    assert_contains(depends, "libimagequant0 (");
    assert_contains(depends, "libsdl2-dev");
    ck_assert_str_eq(run_ok("dpkg-deb --contents one/*.deb | cut -c-20 | LC_ALL=C sort -u"),
                     "-rw-r--r-- root/root\n-rwxr-xr-x root/root\ndrwxr-xr-x root/root\n");
    run_ok("dpkg-deb --raw-extract one/*.deb deb && cd deb && md5sum --quiet -c DEBIAN/md5sums");
    ck_assert_str_eq(
        run_ok("cd deb/usr && find . -name 'sopwith*' -path '*/bin/*' -o -name 'sopwith.6*'"), "");
    assert_contains(run_ok("zcat deb/usr/share/man/man6/dosbake-sopwith.6.gz"),
                    "\ndosbake\\-sopwith \\-");
    run_ok("for game in battle gallery dosbake-sopwith; do "
           "deb/usr/bin/$game --headless --fast --frames 3 | grep result:; done && "
           "test -f deb/usr/share/zsh/vendor-completions/_pcxc");
}

static void check_dos(void)
{
    ck_assert_str_eq(run_ok("cp one/*.img FLOPPY.IMG && wc -c < FLOPPY.IMG"), "1474560\n");
    run_ok("PATH=$PATH:/usr/sbin fsck.fat -n FLOPPY.IMG && unzip -d zip one/*-dos.zip && mkdir "
           "floppy && "
           "mcopy -i FLOPPY.IMG '::*' floppy && diff -r zip floppy");
    run_ok(EACH_GAME "cmp zip/$GAME.EXE \"$TEST_BUILD/dos/$GAME.EXE\" && test -f zip/$GAME.PAK && "
                     "grep -q \"^  $GAME \" zip/README.TXT || exit; done");
    ck_assert_str_eq(run_ok("LC_ALL=C sed -E '/^[ -~]{0,79}\\r$/d' zip/README.TXT"), "");
    struct outcome played = dosbox((struct dos_script){.before = "imgmount a FLOPPY.IMG -t floppy",
                                                       .command = "A:\\GALLERY --fast --frames 3"});
    ck_assert_str_eq(played.out, "result: 0\n");
}

static void check_web(void)
{
    run_ok("unzip -d web one/*-web.zip && " EACH_GAME
           "cmp web/$game.html \"$TEST_BUILD/web/$game.html\" && "
           "grep -q \"href=.$game.html\" web/index.html || exit; done");
    ck_assert_str_eq(run_ok("grep -c 'src=\"data:image/png;base64,iVBOR' web/index.html"),
                     run_ok("grep -c '<a class=.game' web/index.html"));
    assert_lacks(read_text("web/index.html"), "@version@");
}

TEST(dist_is_complete_and_the_same_every_time)
{
    /* The sanitizers make the programs large, and xz slow. */
    make_in_source("DPKG_DEB_COMPRESSOR_TYPE=none", "dist DIST=$HERE/one");
    make_in_source("sleep 2 && umask 077 && TZ=XYZ-9 DPKG_DEB_COMPRESSOR_TYPE=none",
                   "dist-deb dist-dos dist-web DIST=$HERE/two");
    ck_assert_str_eq(run_ok("diff -r -x '*.tar.gz' one two && ls one | wc -l"), "5\n");
    check_source();
    check_deb();
    check_dos();
    check_web();
}
