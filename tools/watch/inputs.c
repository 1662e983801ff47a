#include "watch/inputs.h"

#include "dosbake/game.h"
#include "watch/child.h"

#include <errno.h>
#include <fnmatch.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16 };

struct inputs inputs;

static int events;
static const char *build;

void inputs_start(const char *build_folder)
{
    build = build_folder;
    events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (events < 0)
        fatal("cannot watch files: %s", strerror(errno));
    children_heed(events);
}

static bool watch_folder(const char *folder)
{
    static bool has_warned;
    if (inotify_add_watch(events, folder,
                          IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ONLYDIR) >= 0)
        return true;
    if (errno == ENOSPC && !has_warned) {
        fprintf(stderr, "%s: warning: cannot watch it; raise fs.inotify.max_user_watches\n",
                folder);
        has_warned = true;
    }
    return false;
}

/* If the file's folder has yet to be made, this watches for that. */
static void watch_around(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    for (char *folder = dirname(copy); !watch_folder(folder) && strlen(folder) > 1;)
        folder = dirname(folder);
}

static bool is_built(const char *path)
{
    size_t length = strlen(build);
    return strncmp(path, build, length) == 0 && (path[length] == '/' || !path[length]);
}

static int visit(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    if (kind != FTW_D)
        return FTW_CONTINUE;
    if (place->level && (path[place->base] == '.' || is_built(path + strlen("./"))))
        return FTW_SKIP_SUBTREE;
    watch_folder(path);
    return FTW_CONTINUE;
}

/* A link changes in one folder, and the file that it leads to in another. */
static void watch_input(const char *path)
{
    char real[PATH_MAX];
    watch_around(path);
    if (realpath(path, real) && !watch_folder(real))
        watch_around(real);
}

void inputs_watch_project(void)
{
    nftw(".", visit, OPEN_FOLDERS, FTW_PHYS | FTW_ACTIONRETVAL);
    for (size_t i = 0; i < inputs.count; i++)
        watch_input(inputs.items[i].path);
}

static struct stat look_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool is_before(struct timespec left, struct timespec right)
{
    return left.tv_sec != right.tv_sec ? left.tv_sec < right.tv_sec : left.tv_nsec < right.tv_nsec;
}

static struct input *find(const char *path)
{
    for (size_t i = 0; i < inputs.count; i++)
        if (strcmp(inputs.items[i].path, path) == 0)
            return &inputs.items[i];
    return NULL;
}

void inputs_remove(const char *path)
{
    struct input *input = find(path);
    if (!input)
        return;
    free(input->path);
    *input = inputs.items[--inputs.count];
}

bool inputs_add(const char *path, struct timespec since)
{
    if (is_built(path) || find(path))
        return false;
    watch_input(path);
    struct input fresh = {strdup(path), look_at(path), false};
    fresh.is_unbuilt = !is_before(fresh.status.st_ctim, since);
    inputs.items = reallocarray(inputs.items, inputs.count + 1, sizeof fresh);
    if (!inputs.items || !fresh.path)
        fatal("out of memory");
    inputs.items[inputs.count++] = fresh;
    return fresh.is_unbuilt;
}

/* Vim makes a file called 4913 to see whether it may. */
static bool is_scratch(const char *name)
{
    static const char *const patterns[] = {".*",    "#*",    "*~",     "4913",           "*.sw?",
                                           "*.bak", "*.tmp", "*.orig", "*.tiled-session"};
    for (size_t i = 0; i < sizeof patterns / sizeof patterns[0]; i++)
        if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

enum stir inputs_take_events(void)
{
    _Alignas(struct inotify_event) char buffer[BUFSIZ];
    enum stir stir = STIR_NONE;
    for (ssize_t size; (size = read(events, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const void *)at;
            if (stir != STIR_FILES)
                stir = event->len && is_scratch(event->name) ? STIR_SCRATCH : STIR_FILES;
            at += sizeof *event + event->len;
        }
    }
    return stir;
}

/* A folder's date moves with each swap file in it, so a folder is left to make. */
static bool differ(const struct stat *left, const struct stat *right)
{
    return left->st_ino != right->st_ino ||
           (!S_ISDIR(left->st_mode) &&
            (left->st_size != right->st_size || is_before(left->st_ctim, right->st_ctim) ||
             is_before(right->st_ctim, left->st_ctim)));
}

bool inputs_have_changed(void)
{
    bool any = false;
    for (size_t i = 0; i < inputs.count; i++) {
        struct input *input = &inputs.items[i];
        struct stat status = look_at(input->path);
        if (differ(&status, &input->status))
            any = input->is_unbuilt = true;
        input->status = status;
    }
    return any;
}

const char *inputs_last_saved(void)
{
    const struct input *last = NULL;
    for (size_t i = 0; i < inputs.count; i++) {
        const struct input *input = &inputs.items[i];
        if (input->is_unbuilt && (!last || is_before(last->status.st_ctim, input->status.st_ctim)))
            last = input;
    }
    return last ? last->path : NULL;
}
