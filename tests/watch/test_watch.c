/* `make watch` in a copy of easel/, on an X server whose screen is a file. Each step waits for what
 * should come of it, so a slow machine only takes longer. */
#include "support/installed.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, GOLD = 0xFFFF00, WHITE = 0xFFFFFF };
enum { BANNER = 0x901018, SIDE = 16, FRAME_BITS = 16 };
enum { WIDTH = 320, HEIGHT = 240, PAUSE_MICROSECONDS = 10000, MOST_PAUSES = 6000 };

static pid_t make;

#define AWAIT(condition)                                                                           \
    for (int pauses = 0; !(condition); usleep(PAUSE_MICROSECONDS))                                 \
    ck_assert_msg(++pauses < MOST_PAUSES, "never %s:\n%s", #condition, run_ok("tail log"))

/* In a group of its own, as a terminal would have it. */
static pid_t start(const char *command)
{
    pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        setsid();
        execlp("bash", "bash", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
    return child;
}

/* The window fills the screen, which is an XWD file that ends with its pixels. */
static uint32_t pixel(int x, int y)
{
    uint32_t colour = 0;
    FILE *screen = fopen("Xvfb_screen0", "rb");
    fseek(screen, ((long)(y * HEIGHT / 200 - HEIGHT) * WIDTH + x) * (long)sizeof colour, SEEK_END);
    ck_assert_uint_eq(fread(&colour, sizeof colour, 1, screen), 1);
    fclose(screen);
    return colour & WHITE;
}

static uint32_t block(void)
{
    return pixel(SIDE / 2, 108);
}

static uint32_t mark(void)
{
    return pixel(SIDE + SIDE / 2, 108);
}

static bool has_banner(void)
{
    return pixel(1, 1) == BANNER;
}

static long shown_frame(void)
{
    long frame = 0;
    for (int bit = 0; bit < FRAME_BITS; bit++)
        frame |= (long)(pixel(bit * SIDE + SIDE / 2, 188) == WHITE) << bit;
    return frame;
}

static int times_said(const char *words)
{
    int count = 0;
    for (const char *at = read_text("log"); (at = strstr(at, words)); at++)
        count++;
    return count;
}

/* `first` is a command to run in the project. */
static void start_watching(const char *first, const char *arguments)
{
    use_installed(NULL);
    run_ok(
        "mkdir 'my game' art && cp \"$SOURCE\"/tests/watch/easel/* 'my game' && : > log > display");
    write_text("my game/Makefile",
               "GAME := easel\ninclude $(shell pkg-config --variable=rules dosbake)\n");
    start("exec Xvfb -displayfd 1 -screen 0 320x240x24 -fbdir . -nolisten tcp > display 2> "
          "/dev/null");
    AWAIT(strchr(read_text("display"), '\n'));
    setenv("DISPLAY", run_ok("printf :%%s $(cat display)"), true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true); /* Looking for a bus leaks. */
    make = start(
        arena_printf(&test_job->arena,
                     "cd 'my game' && %s && SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy "
                     "SDL_RENDER_DRIVER=software "
                     "SDL_FRAMEBUFFER_ACCELERATION=0 exec make watch ARGS='%s' >> ../log 2>&1",
                     first, arguments));
    AWAIT(block() == RED);
}

/* Returns the frame at which the game then stands. */
static long walk_and_go_to_the_editor(void)
{
    run_ok("xdotool search --name Easel windowfocus --sync keydown Right");
    AWAIT(pixel(SIDE, 148) == WHITE);
    run_ok("xdotool keyup Right windowfocus $(xdotool search --maxdepth 0 '')");
    AWAIT(run("xdotool search --name 'paused at frame %ld$'", shown_frame()).status == 0);
    return shown_frame();
}

static void press_ctrl_c(void)
{
    int status;
    kill(-make, SIGINT);
    ck_assert_int_eq(waitpid(make, &status, 0), make);
    AWAIT(!*run("pgrep --session %d --runstates R,S,D,T", make).out);
    ck_assert_str_eq(run("grep -m1 -A12 Sanitizer log").out, "");
}

TEST(the_game_comes_back_at_the_same_frame_with_each_change)
{
    start_watching("true", "--seed 5");
    long frame = walk_and_go_to_the_editor();
    const char *window = run_ok("xdotool search --name Easel");

    /* As an editor saves: beside its swap file, by renaming, and twice. The file is an old one. */
    run_ok("cd 'my game'; ppmmake blue 16 16 | pnmtopng -force > .a; cp .a .b; touch -d 2001-01-01 "
           ".a .b;"
           "touch .block.png.swp; mv block.png block.png~; mv .a block.png; mv .b block.png");
    AWAIT(block() == BLUE);
    ck_assert_int_eq(shown_frame(), frame);

    run_ok("sed -i 's,block.png,../art/new/block.png,' 'my game'/art.sheet.yaml");
    AWAIT(has_banner());
    assert_contains(read_text("log"), "watch: the build failed: art.sheet.yaml:6:");
    ck_assert_uint_eq(block(), BLUE);
    run_ok("mkdir art/new; ppmmake rgb:0/f/0 16 16 | pnmtopng -force > art/a; mv art/a "
           "art/new/block.png");
    AWAIT(block() == GREEN && !has_banner());
    ck_assert_int_eq(shown_frame(), frame);

    run_ok("sed -i 's/MARK_COLOUR = ART_WHITE/MARK_COLOUR = ART_GOLD/' 'my game'/easel.c");
    AWAIT(mark() == GOLD);
    ck_assert_int_eq(shown_frame(), frame);
    ck_assert_uint_eq(pixel(SIDE, 148), WHITE);
    ck_assert_str_eq(run_ok("xdotool search --name Easel"), window);
    ck_assert_int_eq(times_said("watch: at frame"), 4);

    /* A crash while it catches up costs none of the recording. */
    run_ok(
        "sed -i 's/state.frames++;/if (++state.frames == 3) __builtin_trap();/' 'my game'/easel.c");
    AWAIT(has_banner());
    assert_contains(read_text("log"), "build/watch/easel --replay build/watch/easel-crash.rep\n");
    ck_assert_int_eq(strtol(run_ok("tail -1 'my game'/build/watch/easel-crash.rep"), NULL, 10),
                     frame);
    run_ok("sed -i 's/frames == 3) __builtin_trap()/frames == %ld) fatal(\"lost\")/' 'my "
           "game'/easel.c",
           frame + 2);
    AWAIT(times_said("watch: at frame") == 5 && !has_banner());
    ck_assert_int_eq(shown_frame(), frame);

    run_ok("xdotool search --name Easel windowfocus --sync key space");
    AWAIT(has_banner());
    assert_contains(run("cd 'my game'; build/watch/easel --replay build/watch/easel-crash.rep "
                        "--headless --fast")
                        .err,
                    "easel: error: lost\n");
    run_ok("xdotool key F6");
    long earlier = frame + 2 > 218 ? frame + 2 - 218 : 1; /* three seconds */
    AWAIT(!has_banner() && shown_frame() == earlier);
    run_ok("xdotool key F5");
    AWAIT(times_said("watch: at frame 0\n") == 2);

    press_ctrl_c();
    ck_assert(!file_exists("data"));
}

/* The rule makes the picture from a file that it has already read when the test saves it again. */
TEST(an_earlier_days_game_follows_its_own_rules_and_a_save_during_a_build_and_starts_afresh)
{
    start_watching("mkdir -p build/watch && "
                   "printf 'dosbake-replay 1 easel\\n500 end\\n' > build/watch/easel.rep",
                   "--resume build/watch/easel.rep");
    ck_assert_int_eq(times_said("watch: at frame 500\n"), 1);
    run_ok("echo blue > art/colour; mkfifo read saved; printf '%%s\\n' 'block.png: ../art/colour' "
           "'\tc=$$(cat $<); [ $$c != blue ] || { echo > ../read; cat ../saved; }; "
           "ppmmake $$c 16 16 | pnmtopng -force > $@' >> 'my game'/Makefile;"
           "cat read; echo yellow > art/colour; echo > saved");
    AWAIT(block() == GOLD);
    run_ok("xdotool search --name Easel windowfocus --sync key F5");
    AWAIT(times_said("watch: at frame 0\n"));
    press_ctrl_c();
}
