#include "rsc/plan/plan.h"

#include "common/text.h"
#include "rsc/layout.h"

#include <string.h>

static const char *parse_conform(void *plan, const char *value)
{
    ((struct plan *)plan)->conform = value;
    return NULL;
}

static const char *parse_table(void *plan, const char *value)
{
    ((struct plan *)plan)->table = value;
    return NULL;
}

static const char *parse_skip_included(void *plan, const char *value)
{
    (void)value;
    ((struct plan *)plan)->skip_included = true;
    return NULL;
}

static const char *parse_rs_align(void *plan, const char *value)
{
    ((struct plan *)plan)->rs_alignment = strcmp(value, "word") == 0 ? RS_ALIGNS : RS_PACKS;
    return strcmp(value, "word") == 0 || strcmp(value, "packed") == 0 ? NULL : "word or packed";
}

static const char *parse_case(void *plan, const char *value)
{
    ((struct plan *)plan)->letter_case = strcmp(value, "mind") == 0 ? CASE_MINDED : CASE_IGNORED;
    return strcmp(value, "mind") == 0 || strcmp(value, "ignore") == 0 ? NULL : "mind or ignore";
}

static const char *parse_include_dir(void *settings, const char *value)
{
    struct plan *plan = settings;
    *LIST_ADD(&plan->arena, &plan->folders) = value;
    return NULL;
}

static const char *parse_define(void *settings, const char *value)
{
    struct plan *plan = settings;
    size_t length = strcspn(value, "=");
    struct definition_option option = {arena_text(&plan->arena, value, length), 1};
    if (!is_spelling(option.name) ||
        (value[length] &&
         !text_to_integer_within(value + length + 1, INT32_MIN, UINT32_MAX, &option.value)))
        return "a symbol's name, alone or with '=' and a 32-bit number";
    *LIST_ADD(&plan->arena, &plan->definitions) = option;
    return NULL;
}

const struct tool_option plan_options[] = {
    {"conform", "OLD.json", "fail if a field of OLD.json has moved, changed or gone",
     .parse = parse_conform},
    {"table", "NAME", "write only this table to .raw", .parse = parse_table},
    {"skip-included", NULL, "leave out included specs' data and assembler symbols",
     .parse = parse_skip_included},
    {"include-dir", "DIR", "on import: look for included files here too",
     .parse = parse_include_dir, .letter = 'I'},
    {"define", "NAME[=N]", "on import: define a symbol, as 1 if no value is given",
     .parse = parse_define, .letter = 'D'},
    {"case", "HOW", "on import: mind or ignore the letter case of symbols", .parse = parse_case,
     .words = (const char *const[]){"mind", "ignore", NULL}},
    {"rs-align", "HOW", "on import: word if rs.w skips an odd byte, packed if not",
     .parse = parse_rs_align, .words = (const char *const[]){"word", "packed", NULL}},
    {0},
};
