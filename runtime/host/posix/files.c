/* Files and the terminal, through POSIX. */
#include "platform/files.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_SUFFIX ".XXXXXX"

static struct new_file {
    bool in_use;
    int descriptor;
    char target[PATH_MAX];
    char temporary[PATH_MAX + sizeof TEMPORARY_SUFFIX]; /* "" for a device or a pipe */
} new_files[NEW_FILE_LIMIT];

const char *platform_failure(void)
{
    return strerror(errno);
}

bool platform_failure_is_absence(void)
{
    return errno == ENOENT || errno == ENOTDIR;
}

/* One spelling for all that name the same file, whether or not it exists yet. */
static bool resolve(const char *path, char resolved[PATH_MAX])
{
    if (realpath(path, resolved))
        return true;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    char folder[PATH_MAX];
    char real_folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    if (!realpath(folder, real_folder))
        return false;
    errno = ENAMETOOLONG;
    return snprintf(resolved, PATH_MAX, "%s/%s", real_folder, name) < PATH_MAX;
}

static bool is_standard_output(const char *path)
{
    struct stat status;
    struct stat output;
    if (strcmp(path, STANDARD_OUTPUT_PATH) == 0)
        return true;
    return stat(path, &status) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           output.st_dev == status.st_dev && output.st_ino == status.st_ino;
}

/* What must be written, not replaced: a device, a pipe, or /dev/stdout when it leads to a file. */
static bool is_stream(const char *path)
{
    struct stat status;
    return is_standard_output(path) || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

bool platform_same_file(const char *left, const char *right)
{
    char names[2][PATH_MAX];
    return !is_stream(left) && resolve(left, names[0]) && resolve(right, names[1]) &&
           strcmp(names[0], names[1]) == 0;
}

bool platform_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool platform_move(const char *from, const char *to)
{
    errno = EEXIST;
    return !platform_exists(to) && rename(from, to) == 0;
}

void platform_close(int32_t file)
{
    close(file);
}

int32_t platform_open(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC);
}

int32_t platform_read(int32_t file, void *to, uint16_t count)
{
    return (int32_t)TEMP_FAILURE_RETRY(read(file, to, count));
}

bool platform_seek(int32_t file, uint32_t offset)
{
    return lseek(file, offset, SEEK_SET) >= 0;
}

static int create_temporary(struct new_file *file, const char *path)
{
    /* A rename would replace a read-only file. */
    if (!resolve(path, file->target) || (access(path, W_OK) != 0 && errno != ENOENT))
        return -1;
    memcpy(stpcpy(file->temporary, file->target), TEMPORARY_SUFFIX, sizeof TEMPORARY_SUFFIX);
    int descriptor = mkostemp(file->temporary, O_CLOEXEC);
    if (descriptor < 0)
        return -1;
    struct stat old;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, stat(path, &old) == 0 ? old.st_mode & ACCESSPERMS : DEFFILEMODE & ~mask);
    return descriptor;
}

int32_t platform_create(const char *path)
{
    for (int32_t slot = 0; slot < NEW_FILE_LIMIT; slot++) {
        struct new_file *file = &new_files[slot];
        if (file->in_use)
            continue;
        *file->temporary = '\0';
        file->descriptor = is_standard_output(path) ? dup(STDOUT_FILENO)
                           : is_stream(path)        ? open(path, O_WRONLY | O_CLOEXEC)
                                                    : create_temporary(file, path);
        file->in_use = file->descriptor >= 0;
        return file->in_use ? slot : -1;
    }
    errno = EMFILE;
    return -1;
}

bool platform_write(int32_t file, const void *from, uint16_t count)
{
    for (const char *at = from, *end = at + count; at < end;) {
        ssize_t written =
            TEMP_FAILURE_RETRY(write(new_files[file].descriptor, at, (size_t)(end - at)));
        if (written < 0)
            return false;
        at += written;
    }
    return true;
}

bool platform_commit(int32_t file, enum replacing replacing)
{
    struct new_file *own = &new_files[file];
    if (*own->temporary &&
        (fsync(own->descriptor) != 0 ||
         !(replacing == REPLACE_ANY ? rename(own->temporary, own->target) == 0
                                    : platform_move(own->temporary, own->target))))
        return false;
    close(own->descriptor);
    own->in_use = false;
    return true;
}

void platform_recover(const char *path)
{
    (void)path; /* A rename is one step. */
}

bool platform_abandon(int32_t file, char *path, uint16_t size)
{
    struct new_file *own = &new_files[file];
    snprintf(path, size, "%s", own->temporary);
    own->in_use = false;
    return close(own->descriptor) == 0 && *own->temporary;
}

void platform_discard(int32_t file)
{
    struct new_file *own = &new_files[file];
    if (own->in_use)
        close(own->descriptor);
    if (own->in_use && *own->temporary)
        unlink(own->temporary);
    own->in_use = false;
}

void platform_print(const char *text, bool is_message)
{
    fputs(text, is_message ? stderr : stdout);
}
