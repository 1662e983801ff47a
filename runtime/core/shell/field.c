#include "core/shell/field.h"

#include "core/base/format.h"
#include "core/input/key_names.h"
#include "dosbake/game.h"
#include "dosbake/numbers.h"
#include "dosbake/text.h"

enum { GAP = 8 };

void field_start(struct field *field, char *buffer, int32_t size, char (*filter)(char typed))
{
    int32_t length = 0;
    while (length < size - 1 && buffer[length])
        length++;
    *field = (struct field){
        .size = size, .length = length, .cursor = length, .is_suggestion = true, .filter = filter};
    field->text = buffer;
}

static bool insert(struct field *field, char character)
{
    if (field->is_suggestion)
        field->text[field->length = field->cursor = 0] = '\0';
    field->is_suggestion = false;
    if (field->length == field->size - 1)
        return false;
    for (int32_t i = ++field->length; i > field->cursor; i--)
        field->text[i] = field->text[i - 1];
    field->text[field->cursor++] = character;
    return true;
}

static bool erase(struct field *field, int32_t at)
{
    if (at < 0 || at == field->length)
        return false;
    for (field->cursor = at; at < field->length; at++)
        field->text[at] = field->text[at + 1];
    field->length--;
    return true;
}

/* The keypad's arrows are digits too, so only the separate ones move the cursor. */
bool field_take(struct field *field, const struct panel_input *input)
{
    char typed = input->character;
    uint16_t key = input->key;
    bool changed = false;
    if (typed >= ' ' && typed <= '~') {
        if (field->filter)
            typed = field->filter(typed);
        return typed && insert(field, typed);
    }
    if (key == KEY_CODE_BACKSPACE || key == KEY_CODE_DELETE)
        changed = erase(field, field->cursor - (key == KEY_CODE_BACKSPACE));
    else if (key == KEY_CODE_LEFT || key == KEY_CODE_RIGHT)
        field->cursor = clamp(field->cursor + (key == KEY_CODE_LEFT ? -1 : 1), 0, field->length);
    else if (key == KEY_CODE_HOME || key == KEY_CODE_END)
        field->cursor = key == KEY_CODE_HOME ? 0 : field->length;
    else
        return false;
    field->is_suggestion = false;
    return changed;
}

static int32_t width_of(const struct field *field, int32_t first, int32_t end)
{
    char kept = field->text[end];
    field->text[end] = '\0';
    int32_t width = text_measure(game.shell.font, field->text + first);
    field->text[end] = kept;
    return width;
}

void field_row(struct field *field, int32_t row, const char *before, const char *right)
{
    char shown[PANEL_ROW_SIZE];
    int32_t left = text_measure(game.shell.font, before);
    int32_t room = PANEL_TEXT_WIDTH - left - text_measure(game.shell.font, right) - GAP;
    int32_t first = least(field->first_shown, field->cursor);
    while (first < field->cursor && width_of(field, first, field->cursor) > room)
        first++;
    while (first && width_of(field, first - 1, field->length) <= room)
        first--;
    int32_t end = field->length;
    while (end > field->cursor && width_of(field, first, end) > room)
        end--;
    field->first_shown = first;
    format_text(shown, (uint16_t)least(end - first + 1, sizeof shown), "%s", field->text + first);
    panel_cursor(left + width_of(field, first, field->cursor));
    panel_row(row, ROW_CHOSEN, "%s%s\t%s", before, shown, right);
}
