/* The checks by which a reader accounts for all of its file. Each one that fails reports why. */
#ifndef PCXC_READ_CHECKS_H
#define PCXC_READ_CHECKS_H

#include "pcxc/read/reader.h"

enum { DEFLATE_RATIO_LIMIT = 1032 }; /* the most bytes that one packed byte can give */

/* Reports an error in the file, and returns false. */
bool reading_fail(const struct reading *reading, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for pixels that end in this row, which counts from 0. */
bool reading_fail_in_row(const struct reading *reading, int32_t row, int32_t height);

/* Whether the header's size is within the limits, and no more than the `most_pixels` that the file
 * could hold. */
bool reading_check_size(const struct reading *reading, int64_t width, int64_t height,
                        uint64_t most_pixels);

/* Whether the bytes after the last pixel are harmless: padding, or too few to be another row. */
bool reading_check_surplus(const struct reading *reading, struct bytes surplus, size_t row_size);

/* Whether what follows a file's stated end is free of another picture's `signature`. */
bool reading_check_alone(const struct reading *reading, size_t end, const char *signature);

/* Whether every index of an indexed picture is in its palette. */
bool reading_check_indices(const struct reading *reading, const struct picture *picture);

/* Whether they are all zeros, or the end-of-file marks that DOS and XMODEM fill blocks with. */
bool is_padding(struct bytes bytes);

#endif
