/* The program behind `make watch`: watch MAKE MAKEFILE BUILD-FOLDER GAME [OPTION...]
 *
 * It has make build GAME, runs it, and does both again after each saved edit. It owns the window
 * and the recording, so both outlast a rebuild or a crash. The game sends its pictures here, and
 * gets its keys from here: see host/sdl/watched.h. */
#include "dosbake/game.h"
#include "host/sdl/devices.h"
#include "watch/build.h"
#include "watch/child.h"
#include "watch/play.h"
#include "watch/screen.h"

#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/prctl.h>

enum { KEY_F5 = 0x3F, KEY_F6 = 0x40, STEP_BACK_SECONDS = 3, TEXT_SIZE = 1024 };
enum { MAKE = 1, MAKEFILE, BUILD_FOLDER, PROGRAM };
#define KEYS "F5 starts afresh, and F6 steps back three seconds."

static volatile sig_atomic_t quitting;
static bool is_built;

/* The kernel ends the children, as child.c has asked it to. */
void fatal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("watch: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    SDL_Quit();
    exit(EXIT_FAILURE);
}

static void quit(int number)
{
    (void)number;
    quitting = true;
}

static void take_event(const struct event *event)
{
    uint16_t key = event->kind == EVENT_KEY ? event->key : 0;
    if (event->kind == EVENT_QUIT)
        quitting = true;
    else if (key != KEY_F5 && key != KEY_F6)
        play_send(event);
    else if (is_built && event->down && key == KEY_F5)
        play_afresh();
    else if (is_built && event->down)
        play_step_back(STEP_BACK_SECONDS);
}

static void take_news(enum build_news news)
{
    if (news == BUILD_SUCCEEDED) {
        if (!is_built)
            printf("watch: save a file to see the change. In the game's window, " KEYS "\n");
        is_built = true;
        play_again();
    } else if (news == BUILD_FAILED) {
        printf("watch: the build failed: %s\n", build_error());
    }
}

static void refresh(void)
{
    char message[TEXT_SIZE] = "";
    if (build_error())
        snprintf(message, sizeof message, "%s", build_error());
    else if (play_failure())
        snprintf(message, sizeof message, "The game failed: %s\nSave a file to go on. " KEYS,
                 play_failure());
    else if (play_is_late())
        snprintf(message, sizeof message,
                 "The game is still catching up. If it is stuck in a loop, save a fix.");
    if (*message)
        screen_open(play_title(), 1);
    screen_refresh(play_title(), message);
}

int main(int argc, char **argv)
{
    if (argc <= PROGRAM)
        fatal("this program is for `make watch`");
    setlinebuf(stdout);
    signal(SIGINT, quit);
    signal(SIGTERM, quit);
    if (signal(SIGHUP, quit) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, quit);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (SDL_Init(SDL_INIT_EVENTS) != 0)
        fatal("cannot start SDL: %s", SDL_GetError());
    build_start(
        &(struct build_plan){argv[MAKE], argv[MAKEFILE], argv[PROGRAM], argv[BUILD_FOLDER]});
    play_prepare(argv + PROGRAM);
    while (!quitting && play_tend()) {
        take_news(build_tend());
        window_poll(take_event);
        refresh();
        children_await();
    }
    build_stop();
    play_finish();
    screen_close();
    SDL_Quit();
    return EXIT_SUCCESS;
}
