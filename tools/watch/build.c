#include "watch/build.h"

#include "dosbake/game.h"
#include "watch/child.h"
#include "watch/inputs.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

/* The inputs must stand still for this long, so that a save in several steps is one build. */
static const double quiet_seconds = 0.25;

enum { MAKE_FAILED = 2 };

static struct build_plan plan;
static pid_t make;
static struct output output;
static enum { IDLE, BUILDING, SURVEYING } phase;
static char *error;

static bool wants_build;
static double build_due;
static struct timespec build_began; /* by the clock that dates files */
static bool wants_survey;
static bool is_surveyed; /* since the last build */

static void ask_for_build(void)
{
    wants_build = true;
    build_due = seconds_now() + quiet_seconds;
}

void build_start(const struct build_plan *wanted)
{
    plan = *wanted;
    inputs_start(plan.folder);
    wants_build = is_surveyed = true;
}

/* make goes by dates, so it would miss a file that was saved while it ran, or an old one that was
 * moved into place. -W has it take such a file as new. */
static void run_make(const char *option)
{
    const char *const fixed[] = {plan.make, "--no-print-directory", "-f", plan.makefile, option,
                                 plan.goal};
    const char **arguments = calloc(1, sizeof fixed + (2 * inputs.count + 1) * sizeof *arguments);
    if (!arguments)
        fatal("out of memory");
    const char **next = mempcpy(arguments, fixed, sizeof fixed);
    for (size_t i = 0; phase == BUILDING && i < inputs.count; i++) {
        if (inputs.items[i].is_unbuilt && inputs.items[i].status.st_ino) {
            *next++ = "-W";
            *next++ = inputs.items[i].path;
        }
    }
    int pipe = output_open(&output);
    make = child_start(&(struct child_plan){arguments,
                                            "LC_ALL",
                                            "C",
                                            {open("/dev/null", O_RDONLY | O_CLOEXEC), pipe, pipe},
                                            .leads_group = true});
    free(arguments);
}

static void begin_build(void)
{
    char jobs[sizeof "-sj2147483647"];
    const char *saved = inputs_last_saved();
    if (saved)
        printf("watch: building, for %s\n", saved);
    else
        printf("watch: building\n");
    snprintf(jobs, sizeof jobs, "-sj%d", get_nprocs());
    clock_gettime(CLOCK_REALTIME_COARSE, &build_began);
    phase = BUILDING;
    wants_build = is_surveyed = false;
    run_make(jobs);
}

/* A tool that fails lists no inputs. So a file outside the project that it could not use is known
 * only from its message. */
static void add_files_named_in(const char *message)
{
    char *copy = strdup(message);
    for (char *rest = copy, *word; (word = strsep(&rest, ":'\""));) {
        word += strspn(word, " ");
        if ((*word == '/' || strstr(word, "../")) && inputs_add(word, build_began))
            ask_for_build();
    }
    free(copy);
}

static enum build_news end_build(int status)
{
    if (inputs_have_changed())
        ask_for_build();
    if (wants_build)
        return BUILD_NO_NEWS;
    free(error);
    error = NULL;
    if (status != 0) {
        error = output_first_error(&output);
        error = error ? error : strdup("make failed");
        add_files_named_in(error);
        return BUILD_FAILED;
    }
    for (size_t i = 0; i < inputs.count; i++)
        inputs.items[i].is_unbuilt = false;
    return BUILD_SUCCEEDED;
}

/* With these options make builds nothing, and prints all that it knows. */
static void begin_survey(void)
{
    inputs_watch_project();
    if (inputs_have_changed())
        ask_for_build();
    phase = SURVEYING;
    wants_survey = false;
    run_make("-qkp");
}

/* make prints a paragraph for each file: comments, and a line "NAME:" or "NAME: PREREQUISITES". */
static const char *name_in(char *paragraph)
{
    for (char *line; (line = strsep(&paragraph, "\n"));) {
        char *colon = strstr(line, ": ") ? strstr(line, ": ") : strrchr(line, ':');
        if (*line != '#' && colon) {
            *colon = '\0';
            return line;
        }
    }
    return NULL;
}

/* An input is a file whose date make has asked for, and that no recipe makes. */
static void take_paragraph(char *paragraph, struct timespec since)
{
    bool is_made =
        strstr(paragraph, "\n#  recipe to execute") || strstr(paragraph, "\n#  Phony target");
    bool is_needed =
        strstr(paragraph, "\n#  Last modified") || strstr(paragraph, "\n#  File does not exist");
    const char *path = is_needed ? name_in(paragraph) : NULL;
    if (path && is_made)
        inputs_remove(path);
    else if (path && inputs_add(path, since))
        ask_for_build();
}

/* A file that the last build's own survey did not list is new, whatever its date. */
static void end_survey(int status)
{
    struct timespec since = is_surveyed ? (struct timespec){0} : build_began;
    char *next = strstr(output.text, "\n# Files\n");
    for (char *paragraph = next; paragraph && (next = strstr(paragraph, "\n\n"));
         paragraph = next) {
        *next++ = '\0';
        take_paragraph(paragraph, since);
    }
    if (is_surveyed && !error && WEXITSTATUS(status) == MAKE_FAILED)
        ask_for_build(); /* which will say why */
    is_surveyed = true;
}

/* After a failure, any file may be the one that was missing; but not one that the build writes. */
static void take_events(void)
{
    enum stir stir = inputs_take_events();
    wants_survey |= stir == STIR_FILES;
    if (stir != STIR_NONE && (inputs_have_changed() ||
                              (stir == STIR_FILES && error && phase != BUILDING && !wants_build)))
        ask_for_build();
}

/* Each build is followed by a survey, before any other build. */
static void begin_what_is_due(void)
{
    if (!is_surveyed || (wants_survey && !wants_build))
        begin_survey();
    else if (wants_build && seconds_now() >= build_due && inputs_have_changed())
        ask_for_build(); /* A file is still being written. */
    else if (wants_build && seconds_now() >= build_due)
        begin_build();
}

enum build_news build_tend(void)
{
    int status = 0;
    bool has_ended = make && child_has_ended(&make, &status);
    enum build_news news = BUILD_NO_NEWS;
    if (phase != IDLE)
        output_read(&output, phase == BUILDING ? stderr : NULL);
    take_events();
    if (has_ended && phase == BUILDING)
        news = end_build(status);
    else if (has_ended)
        end_survey(status);
    if (has_ended)
        phase = IDLE;
    else if (phase == IDLE)
        begin_what_is_due();
    return news;
}

const char *build_error(void)
{
    return error;
}

/* What make has started becomes ours when make ends, so that we can wait for that too. */
void build_stop(void)
{
    if (!make)
        return;
    double deadline = seconds_now() + CHILD_PATIENCE_SECONDS;
    prctl(PR_SET_CHILD_SUBREAPER, true);
    kill(-make, SIGTERM);
    for (; waitpid(-make, NULL, WNOHANG) >= 0; children_await()) {
        output_read(&output, NULL);
        if (seconds_now() > deadline)
            kill(-make, SIGKILL);
    }
}
