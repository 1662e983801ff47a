/* A line of text that the player edits in a panel's row, with Left, Right, Home, End, Delete and
 * Backspace. Characters come only while `platform_typing` is on. */
#ifndef CORE_FIELD_H
#define CORE_FIELD_H

#include "core/shell/panel.h"

struct field {
    char *text;
    int32_t size; /* of the text's buffer */
    int32_t length;
    int32_t cursor;
    int32_t first_shown;
    bool is_suggestion; /* untouched so far, so the first character that is typed replaces it */
    char (*filter)(char typed);
};

/* The buffer's text is the suggestion. `filter` returns the character to put in for one that is
 * typed, or 0 for none; NULL lets in any that can be printed. */
void field_start(struct field *field, char *buffer, int32_t size, char (*filter)(char typed));

/* Returns whether the text has changed. */
bool field_take(struct field *field, const struct panel_input *input);

/* Describes the chosen row: `before`, the text with its cursor, and `right` at the right. A text
 * that is too long scrolls. */
void field_row(struct field *field, int32_t row, const char *before, const char *right);

#endif
