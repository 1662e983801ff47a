/* Files. A failure returns a negative number or false, and `platform_failure` says why. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>

/* The path of a file in the program's own folder or, on the host, where `make install` puts it.
 * The next call reuses the buffer. */
const char *platform_data_path(const char *name);

/* The path of a game's stored file or, for a `spare` from 1 to STORED_SPARES, of a place to keep a
 * damaged one. The file and the spares each have a buffer that the next call reuses. */
enum stored_kind { STORED_SETTINGS, STORED_SCORES, STORED_SAVE /* plus its slot, up to 9 */ };
enum { STORED_SPARES = 9 };
const char *platform_stored_path(enum stored_kind kind, const char *name, uint32_t spare);

/* Makes what it can of the folders on the way to a file. */
void platform_make_folders(const char *path);

/* Never onto a file that exists. */
bool platform_move(const char *from, const char *to);

bool platform_exists(const char *path);
bool platform_same_file(const char *left, const char *right);
int32_t platform_open(const char *path);
int32_t platform_read(int32_t file, void *to, uint16_t count);
bool platform_seek(int32_t file, uint32_t offset);
void platform_close(int32_t file);

/* A new file stays out of sight until it is committed, and `platform_exit` removes any other. */
enum { NEW_FILE_LIMIT = 4 };
#define STANDARD_OUTPUT_PATH "-"
int32_t platform_create(const char *path);
bool platform_write(int32_t file, const void *from, uint16_t count);
enum replacing { REPLACE_NOTHING, REPLACE_ANY };
bool platform_commit(int32_t file, enum replacing replacing);
void platform_discard(int32_t file);

/* Closes a new file, and leaves it under its temporary path, which it copies. False for a device.
 */
bool platform_abandon(int32_t file, char *path, uint16_t size);

/* Completes a commit to this path that a reset cut short. */
void platform_recover(const char *path);

const char *platform_failure(void);

/* Whether the failure was that there is no such file, and not that it could not be reached. */
bool platform_failure_is_absence(void);

#endif
