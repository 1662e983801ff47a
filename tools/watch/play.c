#include "watch/play.h"

#include "core/input/key_names.h"
#include "dosbake/game.h"
#include "host/sdl/devices.h"
#include "host/sdl/watched.h"
#include "watch/child.h"
#include "watch/inputs.h"
#include "watch/recording.h"
#include "watch/screen.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RECORDING_PIPE = WATCH_SOCKET + 1, ADDED_ARGUMENTS = 4, BAD_USAGE = 2, KEY_INDICES = 256 };
enum { LATE_SECONDS = 3 };

static const char **arguments;
static size_t given_count;
static const char *given_recording; /* by --resume, which is left out of `arguments` */
static char recording_path[PATH_MAX];
static char crash_path[PATH_MAX];
static struct recording recording;

static pid_t process;
static double started_at;
static int link_socket;
static struct output messages;
static struct output written;
static bool has_caught_up; /* so what this run has written is the whole recording */
static struct watch_status status;
static char *failure;

/* What a new run must be told of the devices. */
static struct event keys[KEY_INDICES];
static struct event stick = {.kind = EVENT_JOYSTICK};
static bool is_unfocused;

static bool is_option(const char *argument, const char *name)
{
    return strcspn(argument, "=") == strlen(name) && strncasecmp(argument, name, strlen(name)) == 0;
}

/* If the argument names a file that the game reads, such as a player's own map. */
static void watch_given_file(const char *before, const char *argument)
{
    const char *equals = strchr(argument, '=');
    const char *option = equals ? argument : before;
    const char *path = equals ? equals + 1 : argument;
    if (!is_option(option, "--hashes") && !is_option(option, "--screenshot") &&
        access(path, R_OK) == 0)
        inputs_add(path, (struct timespec){.tv_sec = time(NULL) + 1});
}

void play_prepare(char *const *given)
{
    size_t count = 0;
    snprintf(recording_path, sizeof recording_path, "%s.rep", given[0]);
    snprintf(crash_path, sizeof crash_path, "%s-crash.rep", given[0]);
    snprintf(status.title, sizeof status.title, "%s", basename(given[0]));
    while (given[count])
        count++;
    arguments = calloc(count + ADDED_ARGUMENTS + 1, sizeof *arguments);
    if (!arguments)
        fatal("out of memory");
    arguments[given_count++] = given[0];
    for (size_t i = 1; i < count; i++) {
        const char *argument = given[i];
        const char *equals = strchr(argument, '=');
        if (is_option(argument, "--record"))
            fatal("leave out --record: the recording is always left in %s", recording_path);
        if (is_option(argument, "--replay"))
            fatal("--replay cannot be watched: use --resume, which starts at the replay's end");
        if (is_option(argument, "--resume")) {
            given_recording = equals ? equals + 1 : given[++i];
            if (!given_recording)
                fatal("--resume needs a value");
        } else {
            arguments[given_count++] = argument;
            watch_given_file(given[i - 1], argument);
        }
    }
}

void play_send(const struct event *event)
{
    if (event->kind == EVENT_KEY)
        keys[key_index(event->key)] = *event;
    if (event->kind == EVENT_JOYSTICK)
        stick = *event;
    is_unfocused = event->kind == EVENT_UNFOCUSED || (is_unfocused && !watch_is_press(event));
    if (process)
        send(link_socket, event, sizeof *event, MSG_DONTWAIT | MSG_NOSIGNAL);
}

static void tell_of_devices(void)
{
    if (is_unfocused) {
        play_send(&(struct event){.kind = EVENT_UNFOCUSED});
        return;
    }
    for (size_t i = 0; i < KEY_INDICES; i++)
        if (keys[i].down)
            play_send(&keys[i]);
    play_send(&stick);
}

static void start(void)
{
    char pipe_path[sizeof "/dev/fd/0"];
    int ends[2];
    const char **added = arguments + given_count;
    snprintf(pipe_path, sizeof pipe_path, "/dev/fd/%d", RECORDING_PIPE);
    added[0] = "--record";
    added[1] = pipe_path;
    added[3] = recording.frames ? recording_path : given_recording;
    added[2] = added[3] ? "--resume" : NULL;
    if (recording.frames)
        recording_write(&recording, recording_path);
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        fatal("cannot make a socket: %s", strerror(errno));
    link_socket = ends[0];
    children_heed(link_socket);
    struct child_plan plan = {.arguments = arguments,
                              .variable = WATCH_VARIABLE,
                              .value = status.stands_still ? WATCH_HELD : WATCH_RUNNING};
    plan.files[STDERR_FILENO] = output_open(&messages);
    plan.files[WATCH_SOCKET] = ends[1];
    plan.files[RECORDING_PIPE] = output_open(&written);
    process = child_start(&plan);
    started_at = seconds_now();
    free(failure);
    failure = NULL;
    has_caught_up = false;
    if (!status.stands_still)
        tell_of_devices();
}

/* A game that ends with events unread makes one `recv` fail, ahead of its last reports. */
static void take_reports(void)
{
    static struct watch_report report;
    for (ssize_t size; (size = recv(link_socket, &report, sizeof report, MSG_DONTWAIT)) > 0 ||
                       (size < 0 && errno == ECONNRESET);) {
        if (size < 0)
            continue;
        if (report.status.is_typing != status.is_typing)
            platform_typing(report.status.is_typing);
        status = report.status;
        if (size == sizeof report)
            screen_set_picture(&report.picture);
        if (has_caught_up)
            continue;
        has_caught_up = true;
        screen_open(status.title, status.ticks_per_frame);
        printf("watch: at frame %u%s\n", status.frames,
               status.stands_still ? "; press a key in the game to go on" : "");
    }
}

/* Returns whether the game has ended. If it was cut short, the frame in hand is in the recording,
 * since that is the frame that shows the fault. */
static bool take_output(int *ending)
{
    bool has_ended = child_has_ended(&process, ending);
    take_reports();
    output_read(&messages, stderr);
    output_read(&written, NULL);
    if (has_ended)
        close(link_socket);
    if (has_ended && has_caught_up) {
        bool was_idle = status.stands_still && WIFSIGNALED(*ending) && WTERMSIG(*ending) == SIGKILL;
        recording_take(&recording, written.text, status.frames + !was_idle);
    }
    return has_ended;
}

/* A game closes its panel as it quits, and the next must still wait for the player. */
static void stop(void)
{
    bool stood_still = status.stands_still;
    double deadline = seconds_now() + CHILD_PATIENCE_SECONDS;
    if (process)
        kill(process, SIGTERM);
    for (int ending; process && !take_output(&ending); children_await())
        if (seconds_now() > deadline)
            kill(process, SIGKILL);
    status.stands_still = stood_still;
}

void play_again(void)
{
    stop();
    start();
}

/* One frame is kept, so that there is a picture. */
void play_step_back(uint32_t seconds)
{
    stop();
    if (recording.frames) {
        uint32_t step = seconds * PIT_HZ / TICK_DIVISOR / status.ticks_per_frame;
        recording.frames = recording.frames > step ? recording.frames - step : 1;
        status.stands_still = true;
    }
    start();
}

void play_afresh(void)
{
    stop();
    recording.frames = 0;
    given_recording = NULL;
    status.stands_still = is_unfocused = false;
    start();
}

static void report_failure(int ending)
{
    failure = output_first_error(&messages);
    if (!failure &&
        (WIFSIGNALED(ending) ? asprintf(&failure, "%s", strsignal(WTERMSIG(ending)))
                             : asprintf(&failure, "exit status %d", WEXITSTATUS(ending))) < 0)
        fatal("out of memory");
    printf("watch: the game failed: %s\n", failure);
    if (recording.frames)
        recording_write(&recording, crash_path);
    if (recording.frames || given_recording)
        printf("watch: to see it again: %s --replay %s\n", arguments[0],
               recording.frames ? crash_path : given_recording);
}

bool play_tend(void)
{
    int ending;
    if (!process || !take_output(&ending))
        return true;
    /* Ctrl-C reaches the game too, and may come before the game is ready for it. */
    if (ending == 0 || (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGINT))
        return false;
    if (WIFEXITED(ending) && WEXITSTATUS(ending) == BAD_USAGE && !status.ticks_per_frame)
        fatal("the game refuses the options in ARGS");
    report_failure(ending);
    return true;
}

const char *play_title(void)
{
    static char title[sizeof status.title + sizeof " - paused at frame 4294967295"];
    snprintf(title, sizeof title, "%s - paused at frame %u", status.title, status.frames);
    return status.stands_still ? title : status.title;
}

bool play_is_late(void)
{
    return process && !has_caught_up && seconds_now() > started_at + LATE_SECONDS;
}

const char *play_failure(void)
{
    return failure;
}

void play_finish(void)
{
    stop();
    if (!recording.frames)
        return;
    recording_write(&recording, recording_path);
    printf("watch: to go on from frame %u next time, add ARGS='--resume %s'\n", recording.frames,
           recording_path);
}
