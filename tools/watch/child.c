#include "watch/child.h"

#include "dosbake/game.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* SDL's events have no descriptor, so this is the longest that a key waits. */
enum { NAP_MILLISECONDS = 4, CANNOT_RUN = 127 };

static int heeded(void)
{
    static int set = -1;
    if (set < 0)
        set = epoll_create1(EPOLL_CLOEXEC);
    return set;
}

/* A pipe whose writer has gone wakes us once, and not for ever. */
void children_heed(int descriptor)
{
    epoll_ctl(heeded(), EPOLL_CTL_ADD, descriptor,
              &(struct epoll_event){.events = EPOLLIN | EPOLLET});
}

void children_await(void)
{
    struct epoll_event ready[CHILD_FILES];
    epoll_wait(heeded(), ready, CHILD_FILES, NAP_MILLISECONDS);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int output_open(struct output *output)
{
    int ends[2];
    if (output->stream) {
        fclose(output->stream);
        free(output->text);
        close(output->pipe);
    }
    output->stream = open_memstream(&output->text, &output->size);
    if (!output->stream || fflush(output->stream) != 0 || pipe2(ends, O_CLOEXEC) != 0)
        fatal("cannot make a pipe: %s", strerror(errno));
    output->pipe = ends[0];
    fcntl(output->pipe, F_SETFL, O_NONBLOCK);
    children_heed(output->pipe);
    return ends[1];
}

void output_read(struct output *output, FILE *echo)
{
    char piece[BUFSIZ];
    for (ssize_t size; (size = read(output->pipe, piece, sizeof piece)) > 0;) {
        fwrite(piece, 1, (size_t)size, output->stream);
        if (echo)
            fwrite(piece, 1, (size_t)size, echo);
    }
    fflush(output->stream);
}

/* The marks are those of our tools and the compiler, of the linker, and of make. A compiler indents
 * the source that it quotes. */
char *output_first_error(const struct output *output)
{
    static const char *const marks[] = {"error: ", "undefined reference", "multiple definition",
                                        "*** "};
    for (const char *line = output->text; *line;) {
        size_t length = strcspn(line, "\n");
        for (size_t i = 0; *line != ' ' && i < sizeof marks / sizeof marks[0]; i++)
            if (memmem(line, length, marks[i], strlen(marks[i])))
                return strndup(line, length);
        line += length + (line[length] != '\0');
    }
    return NULL;
}

_Noreturn static void become(const struct child_plan *plan)
{
    int copies[CHILD_FILES]; /* out of the way of the numbers that they are to have */
    prctl(PR_SET_PDEATHSIG, plan->leads_group ? SIGTERM : SIGKILL);
    if (plan->leads_group)
        setpgid(0, 0);
    for (int i = 0; i < CHILD_FILES; i++)
        copies[i] = plan->files[i] ? fcntl(plan->files[i], F_DUPFD_CLOEXEC, CHILD_FILES) : i;
    for (int i = 0; i < CHILD_FILES; i++)
        dup2(copies[i], i);
    setenv(plan->variable, plan->value, true);
    union {
        const char *const *given;
        char *const *for_exec; /* which changes none of them */
    } arguments = {plan->arguments};
    execvp(plan->arguments[0], arguments.for_exec);
    fprintf(stderr, "%s: error: cannot run it: %s\n", plan->arguments[0], strerror(errno));
    _exit(CANNOT_RUN);
}

/* A signal waits until the child has given up our handlers. */
pid_t child_start(const struct child_plan *plan)
{
    sigset_t stops, before;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigprocmask(SIG_BLOCK, &stops, &before);
    pid_t child = fork();
    if (child == 0)
        signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (child == 0)
        become(plan);
    if (child < 0)
        fatal("cannot run %s: %s", plan->arguments[0], strerror(errno));
    if (plan->leads_group)
        setpgid(child, child);
    for (int i = 0; i < CHILD_FILES; i++)
        if (plan->files[i] && (i == 0 || plan->files[i] != plan->files[i - 1]))
            close(plan->files[i]);
    return child;
}

bool child_has_ended(pid_t *child, int *status)
{
    if (waitpid(*child, status, WNOHANG) != *child)
        return false;
    *child = 0;
    return true;
}
