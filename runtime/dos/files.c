/* Files and the console, through INT 21h. */
#include "platform/files.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "dos/machine.h"
#include "dos/process.h"
#include "platform/system.h"

enum {
    OPEN_TO_READ = 0x3D00,
    OPEN_TO_WRITE = 0x3D01,
    CLOSE = 0x3E00,
    READ = 0x3F00,
    WRITE = 0x4000,
    DELETE = 0x4100,
    SEEK = 0x4200,
    GET_ATTRIBUTES = 0x4300,
    GET_DEVICE_FLAGS = 0x4400,
    DUPLICATE = 0x4500,
    RENAME = 0x5600,
    GET_EXTENDED_ERROR = 0x5900,
    CREATE_NEW = 0x5B00,
    TRUE_NAME = 0x6000,
};
enum { NO_FILE = 2, NO_PATH = 3, NO_HANDLE = 4, DISK_FULL = 39, FILE_EXISTS = 80 };
enum { FIRST_DEVICE_ERROR = 19, FAILED_BY_HANDLER = 83 };
enum { STANDARD_OUTPUT = 1, SCREEN_IS_TAKEN = 0x100 /* an error of our own */ };
enum { IS_DEVICE = 0x80, IS_SCREEN = 0x82, TEMPORARY_NAMES = 100, NO_TEMPORARY = -1 };

static struct new_file {
    const char *path; /* NULL when the slot is free */
    uint16_t handle;
    int16_t temporary; /* the number in its name; a device has none, and is written directly */
} new_files[NEW_FILE_LIMIT];

static uint16_t last_error;

/* Returns AX, or -1. A call's own code is one of the few that DOS 2 had, so the cause is asked for.
 * After a disk error, MS-DOS has told it only to INT 24h. */
static int32_t call_dos(struct registers registers)
{
    if (!call_interrupt(INT_DOS, &registers))
        return registers.ax;
    struct registers cause = {.ax = GET_EXTENDED_ERROR};
    call_interrupt(INT_DOS, &cause);
    last_error = cause.ax == FAILED_BY_HANDLER ? FIRST_DEVICE_ERROR + (uint8_t)device_error
                 : cause.ax                    ? cause.ax
                                               : registers.ax;
    return -1;
}

static int32_t on_path(uint16_t function, const char *path)
{
    return call_dos((struct registers){.ax = function, .dx = near_offset(path)});
}

static int32_t on_handle(uint16_t function, int32_t handle, uint16_t cx, uint16_t dx)
{
    return call_dos((struct registers){.ax = function, .bx = (uint16_t)handle, .cx = cx, .dx = dx});
}

const char *platform_failure(void)
{
    static const struct {
        uint16_t code;
        const char *text;
    } known[] = {{NO_FILE, "no such file"},
                 {NO_PATH, "no such folder"},
                 {NO_HANDLE, "too many open files"},
                 {5, "access denied"},
                 {15, "no such drive"},
                 {19, "the disk is write-protected"},
                 {21, "the drive is not ready"},
                 {23, "the disk is damaged"},
                 {26, "the disk is not formatted"},
                 {27, "the disk is damaged"},
                 {31, "the drive has failed"},
                 {32, "another program is using it"},
                 {82, "the folder is full"},
                 {DISK_FULL, "the disk is full"}};
    static char other[sizeof "DOS error 65535"];
    for (uint32_t i = 0; i < sizeof known / sizeof known[0]; i++)
        if (known[i].code == last_error)
            return known[i].text;
    if (last_error == SCREEN_IS_TAKEN)
        return seldom("the game has the screen; add > FILE");
    format_text(other, sizeof other, "DOS error %u", last_error);
    return other;
}

bool platform_failure_is_absence(void)
{
    return last_error == NO_FILE || last_error == NO_PATH;
}

static bool true_name(const char *path, char name[DOS_PATH_SIZE])
{
    return call_dos((struct registers){
               .ax = TRUE_NAME, .si = near_offset(path), .di = near_offset(name)}) >= 0;
}

bool platform_same_file(const char *left, const char *right)
{
    char names[2][DOS_PATH_SIZE] = {"", ""};
    return true_name(left, names[0]) && true_name(right, names[1]) && same_word(names[0], names[1]);
}

bool platform_exists(const char *path)
{
    return on_path(GET_ATTRIBUTES, path) >= 0;
}

bool platform_move(const char *from, const char *to)
{
    return call_dos((struct registers){
               .ax = RENAME, .dx = near_offset(from), .di = near_offset(to)}) >= 0;
}

void platform_make_folders(const char *path)
{
    (void)path; /* Stored files go beside the program. */
}

void platform_close(int32_t file)
{
    on_handle(CLOSE, file, 0, 0);
}

int32_t platform_open(const char *path)
{
    return on_path(OPEN_TO_READ, path);
}

int32_t platform_read(int32_t file, void *to, uint16_t count)
{
    return on_handle(READ, file, count, near_offset(to));
}

bool platform_seek(int32_t file, uint32_t offset)
{
    return on_handle(SEEK, file, (uint16_t)(offset >> 16), (uint16_t)offset) >= 0;
}

static bool is_of_kind(int32_t handle, uint16_t flags)
{
    struct registers registers = {.ax = GET_DEVICE_FLAGS, .bx = (uint16_t)handle};
    return !call_interrupt(INT_DOS, &registers) && (registers.dx & flags) == flags;
}

/* Beside the file's own place, since DOS can't rename to another drive. */
static const char *name_temporary(char name[DOS_PATH_SIZE], const struct new_file *file)
{
    format_text(name, DOS_PATH_SIZE, "%s", file->path);
    uint16_t folder = (uint16_t)(file_name_of(name) - name);
    format_text(name + folder, (uint16_t)(DOS_PATH_SIZE - folder), "BAKE%d.$$$", file->temporary);
    return name;
}

static int32_t create_temporary(struct new_file *file)
{
    char name[DOS_PATH_SIZE];
    int32_t handle;
    do {
        file->temporary++;
        handle = on_path(CREATE_NEW, name_temporary(name, file));
    } while (handle < 0 && last_error == FILE_EXISTS && file->temporary < TEMPORARY_NAMES);
    return handle;
}

int32_t platform_create(const char *path)
{
    int32_t slot = 0;
    while (slot < NEW_FILE_LIMIT && new_files[slot].path)
        slot++;
    last_error = NO_HANDLE;
    if (slot == NEW_FILE_LIMIT)
        return -1;
    struct new_file file = {.path = path, .temporary = NO_TEMPORARY};
    bool is_standard = same_word(path, STANDARD_OUTPUT_PATH);
    last_error = SCREEN_IS_TAKEN;
    if (is_standard && is_of_kind(STANDARD_OUTPUT, IS_SCREEN))
        return -1;
    /* Opening what is there finds a folder or a read-only file now, and not after the game. */
    int32_t handle =
        is_standard ? on_handle(DUPLICATE, STANDARD_OUTPUT, 0, 0) : on_path(OPEN_TO_WRITE, path);
    if (handle < 0 ? last_error == NO_FILE : !is_standard && !is_of_kind(handle, IS_DEVICE)) {
        if (handle >= 0)
            on_handle(CLOSE, handle, 0, 0);
        handle = create_temporary(&file);
    }
    if (handle < 0)
        return -1;
    file.handle = (uint16_t)handle;
    new_files[slot] = file;
    return slot;
}

bool platform_write(int32_t file, const void *from, uint16_t count)
{
    last_error = DISK_FULL; /* which DOS reports only by writing less */
    return on_handle(WRITE, new_files[file].handle, count, near_offset(from)) == count;
}

/* DOS can't rename onto a file. So a whole new file waits under this name, such as GAME.SC$, while
 * the old one is deleted. */
static void name_bridge(char bridge[DOS_PATH_SIZE], const char *path)
{
    bridge[format_text(bridge, DOS_PATH_SIZE, "%s", path) - 1] = '$';
}

void platform_recover(const char *path)
{
    char bridge[DOS_PATH_SIZE];
    name_bridge(bridge, path);
    if (!platform_exists(bridge))
        return;
    on_path(DELETE, path);
    platform_move(bridge, path);
}

bool platform_commit(int32_t file, enum replacing replacing)
{
    struct new_file *own = &new_files[file];
    const char *path = own->path;
    char temporary[DOS_PATH_SIZE];
    char bridge[DOS_PATH_SIZE];
    const char *whole = name_temporary(temporary, own);
    if (on_handle(CLOSE, own->handle, 0, 0) < 0)
        return false;
    if (own->temporary != NO_TEMPORARY && replacing == REPLACE_ANY && platform_exists(path)) {
        name_bridge(bridge, path);
        if (platform_move(temporary, bridge))
            whole = bridge;
        own->path = 0; /* From here on, the new file is kept whatever happens. */
        if (on_path(DELETE, path) < 0)
            return false;
    }
    if (own->temporary != NO_TEMPORARY && !platform_move(whole, path))
        return false;
    own->path = 0;
    return true;
}

bool platform_abandon(int32_t file, char *path, uint16_t size)
{
    struct new_file *own = &new_files[file];
    char temporary[DOS_PATH_SIZE];
    format_text(path, size, "%s", name_temporary(temporary, own));
    own->path = 0;
    return on_handle(CLOSE, own->handle, 0, 0) >= 0 && own->temporary != NO_TEMPORARY;
}

void platform_discard(int32_t file)
{
    char temporary[DOS_PATH_SIZE];
    if (!new_files[file].path)
        return;
    platform_abandon(file, temporary, sizeof temporary);
    if (new_files[file].temporary != NO_TEMPORARY)
        on_path(DELETE, temporary);
}
