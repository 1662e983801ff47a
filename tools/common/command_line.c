#include "common/command_line.h"

#include "common/completion.h"
#include "common/names.h"
#include "common/suggest.h"
#include "common/text.h"

#include <ctype.h>
#include <getopt.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

const struct tool_form depfile_form = {"d", "make dependencies", NULL};

enum common_option {
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_OUT_DIR,
    OPTION_PREFIX,
    OPTION_CHECK,
    OPTION_VERIFY,
    OPTION_WERROR,
    OPTION_DIAGNOSTICS,
    OPTION_KEEP_HEADERS,
    OPTION_COMPLETION,
    OPTION_HELP,
    OPTION_VERSION,
    COMMON_OPTIONS,
};

/* getopt_long returns an option's index plus this, clear of every short option. */
enum { FIRST_LONG_OPTION = 256 };

/* What it returns for an input, when its string of options starts with '-'. That has options follow
 * inputs even under POSIXLY_CORRECT. */
enum { FOUND_INPUT = 1 };

static const char *const report_forms[] = {
    [REPORT_TEXT] = "text", [REPORT_JSON] = "json", [REPORT_GITHUB] = "github", NULL};

static const struct tool_option common_options[COMMON_OPTIONS] = {
    {.name = "output",
     "FILE",
     "write FILE, in the form that its extension names; repeats",
     .letter = 'o'},
    {.name = "format",
     "EXT",
     "the form for -o -, for --out-dir, or for one -o NAME.bin, .s, .asm or .inc"},
    {.name = "out-dir", "DIR", "write each input to DIR, once for each --format"},
    {.name = "prefix", "TEXT", "put TEXT before every symbol"},
    {.name = "check", NULL, "validate, and write nothing"},
    {.name = "verify", NULL, "fail if the named outputs are out of date; write nothing"},
    {.name = "werror", NULL, "fail on warnings"},
    {.name = "diagnostics",
     "FORM",
     "messages as text (the default), json or github",
     .words = report_forms},
    {.name = "keep-headers", NULL, "leave a .h, .inc, .s or .i untouched if it would not change"},
    {.name = "completion",
     "SHELL",
     "print the completion script for bash, zsh or fish",
     .words = completion_shells},
    {.name = "help", NULL, "show this text", .letter = 'h'},
    {.name = "version", NULL, "show the version"},
};

struct parser {
    struct job *job;
    const struct tool *tool;
    void *settings;
    struct request request;
    LIST(const struct tool_option *) options;
    LIST(char *) inputs;
    LIST(const char *) paths;
    LIST(const char *) formats;
};

#define USAGE_ERROR(parser, ...) job_error((parser)->job, in_file(NULL), __VA_ARGS__)

static const struct tool_form *find_form(const struct tool *tool, const char *extension)
{
    for (const struct tool_form *form = tool->forms; form->extension; form++)
        if (strcasecmp(form->extension, extension) == 0)
            return form;
    return strcasecmp(extension, depfile_form.extension) == 0 ? &depfile_form : NULL;
}

/* Each form's extension, after `before`. The list ends with NULL. */
static const char *const *name_forms(struct arena *arena, const struct tool *tool,
                                     const char *before)
{
    LIST(const char *) names = {0};
    for (const struct tool_form *form = tool->forms; form->extension; form++)
        *LIST_ADD(arena, &names) = arena_printf(arena, "%s%s", before, form->extension);
    *LIST_ADD(arena, &names) = arena_printf(arena, "%s%s", before, depfile_form.extension);
    *LIST_ADD(arena, &names) = NULL;
    return names.items;
}

static const char *list_forms(struct parser *parser)
{
    struct arena *arena = &parser->job->arena;
    return text_join_choices(arena, name_forms(arena, parser->tool, "."));
}

static void add_output(struct parser *parser, const char *path, const char *extension)
{
    const struct tool_form *form = find_form(parser->tool, extension + (*extension == '.'));
    if (form)
        *LIST_ADD(&parser->job->arena, &parser->request.outputs) =
            (struct requested_output){path, *form};
    else if (path && strcmp(path, "-") != 0)
        USAGE_ERROR(parser, "cannot tell what to write to '%s': its name must end in %s", path,
                    list_forms(parser));
    else
        USAGE_ERROR(parser, "unknown --format '%s': expected %s", extension, list_forms(parser));
}

static const char *parse_report_form(struct request *request, const char *value)
{
    size_t form;
    if (!text_find_choice(report_forms, value, &form))
        return "text, json or github";
    request->report_form = (enum report_form)form;
    return NULL;
}

static const char *parse_common(struct parser *parser, size_t option, const char *value)
{
    struct request *request = &parser->request;
    switch (option) {
    case OPTION_OUTPUT:
        *LIST_ADD(&parser->job->arena, &parser->paths) = value;
        return NULL;
    case OPTION_FORMAT:
        *LIST_ADD(&parser->job->arena, &parser->formats) = value;
        return NULL;
    case OPTION_OUT_DIR:
        request->out_dir = value;
        return *value ? NULL : "a folder";
    case OPTION_PREFIX:
        request->prefix = value;
        return !*value || name_is_identifier(value)
                   ? NULL
                   : "letters, digits and underscores, starting with a letter";
    case OPTION_DIAGNOSTICS:
        return parse_report_form(request, value);
    case OPTION_COMPLETION:
        request->completion = true;
        return text_find_choice(completion_shells, value, &request->shell) ? NULL
                                                                           : "bash, zsh or fish";
    default:
        request->check |= option == OPTION_CHECK;
        request->verify |= option == OPTION_VERIFY;
        request->werror |= option == OPTION_WERROR;
        request->keep_headers |= option == OPTION_KEEP_HEADERS;
        request->help |= option == OPTION_HELP;
        request->version |= option == OPTION_VERSION;
        return NULL;
    }
}

static void parse_option(struct parser *parser, size_t index, const char *value)
{
    const struct tool_option *option = parser->options.items[index];
    const char *expected = NULL;
    if (index < COMMON_OPTIONS)
        expected = parse_common(parser, index, value);
    else if (option->parse)
        expected = option->parse(parser->settings, value);
    else
        *LIST_ADD(&parser->job->arena, &parser->request.outputs) =
            (struct requested_output){value, {option->name, option->help, option->write}};
    if (option->is_input)
        *LIST_ADD(&parser->job->arena, &parser->inputs) = optarg;
    if (expected)
        USAGE_ERROR(parser, "bad --%s '%s': expected %s", option->name, value, expected);
}

static void report_unknown(struct parser *parser, const char *argument)
{
    struct arena *arena = &parser->job->arena;
    const char *typed = arena_text(arena, argument, strcspn(argument, "="));
    struct suggestion suggestion = {.job = parser->job, .wrong = typed};
    for (size_t i = 0; i < parser->options.count; i++)
        suggestion_consider(&suggestion,
                            arena_printf(arena, "--%s", parser->options.items[i]->name));
    USAGE_ERROR(parser, "unknown option '%s'%s", typed,
                suggestion.best ? suggestion_text(&suggestion) : "; --help lists them");
}

/* getopt's string of options. It would read an unknown -DDEBUG=1 as eight options, so every letter
 * is one, and takes the rest of its word. */
static const char *describe_letters(struct parser *parser)
{
    struct buffer letters = {.arena = &parser->job->arena};
    buffer_printf(&letters, "-:");
    for (size_t i = 0; i < parser->options.count; i++) {
        const struct tool_option *option = parser->options.items[i];
        if (option->letter && option->argument)
            buffer_printf(&letters, "%c:", option->letter);
    }
    for (int letter = 0; letter <= CHAR_MAX; letter++)
        if (isalnum(letter))
            buffer_printf(&letters, "%c::", letter);
    return (const char *)letters.data;
}

static void parse_letter(struct parser *parser, int letter, const char *argument)
{
    for (size_t i = 0; i < parser->options.count; i++) {
        if (parser->options.items[i]->letter == letter) {
            parse_option(parser, i, optarg ? optarg : "");
            return;
        }
    }
    report_unknown(parser, argument);
}

static struct option *describe_options(struct parser *parser)
{
    struct arena *arena = &parser->job->arena;
    for (size_t i = 0; i < COMMON_OPTIONS; i++)
        *LIST_ADD(arena, &parser->options) = &common_options[i];
    for (const struct tool_option *own = parser->tool->options; own && own->name; own++)
        *LIST_ADD(arena, &parser->options) = own;
    struct option *table = ARENA_NEW(arena, struct option, parser->options.count + 1);
    for (size_t i = 0; i < parser->options.count; i++) {
        const struct tool_option *option = parser->options.items[i];
        table[i] = (struct option){option->name, option->argument ? required_argument : no_argument,
                                   NULL, FIRST_LONG_OPTION + (int)i};
    }
    return table;
}

static void parse_options(struct parser *parser, int argc, char **argv)
{
    const struct option *table = describe_options(parser);
    const char *letters = describe_letters(parser);
    int found;
    optind = 0;
    for (int at = 1; (found = getopt_long(argc, argv, letters, table, NULL)) != -1; at = optind) {
        if (found == FOUND_INPUT)
            *LIST_ADD(&parser->job->arena, &parser->inputs) = optarg;
        else if (found == ':')
            USAGE_ERROR(parser, "%s needs a value", argv[at]);
        else if (found == '?' && optopt >= FIRST_LONG_OPTION)
            USAGE_ERROR(parser, "--%s takes no value", table[optopt - FIRST_LONG_OPTION].name);
        else if (found < FIRST_LONG_OPTION)
            parse_letter(parser, found, argv[at]);
        else
            parse_option(parser, (size_t)(found - FIRST_LONG_OPTION), optarg ? optarg : "");
    }
    for (; optind < argc; optind++)
        *LIST_ADD(&parser->job->arena, &parser->inputs) = argv[optind];
    parser->request.inputs = parser->inputs.items;
    parser->request.input_count = parser->inputs.count;
}

/* Other toolchains use these names for other forms, so --format may overrule them. */
static bool means_more_than_one_form(const char *path)
{
    return path_has_extension(path, "bin") || path_has_extension(path, "s") ||
           path_has_extension(path, "asm") || path_has_extension(path, "inc");
}

static void choose_forms(struct parser *parser)
{
    bool format_used = parser->request.out_dir != NULL;
    parser->request.names_format = parser->formats.count > 0;
    for (size_t i = 0; i < parser->paths.count; i++) {
        const char *path = parser->paths.items[i];
        const char *extension = path_extension(path);
        bool is_open = !find_form(parser->tool, extension) ||
                       (parser->paths.count == 1 && !parser->request.out_dir &&
                        means_more_than_one_form(path));
        if (parser->formats.count == 1 && is_open) {
            add_output(parser, path, parser->formats.items[0]);
            format_used = true;
        } else if (strcmp(path, "-") == 0) {
            USAGE_ERROR(parser, "-o - needs one --format, to name the form");
        } else {
            add_output(parser, path, extension);
            format_used |=
                parser->formats.count == 1 && strcasecmp(parser->formats.items[0], extension) == 0;
        }
    }
    for (size_t i = 0; parser->request.out_dir && i < parser->formats.count; i++)
        add_output(parser, NULL, parser->formats.items[i]);
    if (parser->request.out_dir && !parser->formats.count)
        USAGE_ERROR(parser, "--out-dir needs --format, to name the form");
    if (parser->formats.count && !format_used && !parser->job->errors)
        USAGE_ERROR(parser, "--format goes with -o - or --out-dir");
}

static void check_request(struct parser *parser)
{
    const struct request *request = &parser->request;
    const struct tool *tool = parser->tool;
    if (!request->input_count)
        USAGE_ERROR(parser, "no input; usage: %s [options] %s [-o OUTPUT]...", tool->name,
                    tool->inputs);
    if (request->verify && (request->check || !request->outputs.count))
        USAGE_ERROR(parser, "--verify needs outputs to compare, and no --check");
    for (size_t i = 0; i < request->outputs.count; i++) {
        const char *path = request->outputs.items[i].path;
        if (path && request->input_count > 1 && !tool->merges_inputs)
            USAGE_ERROR(parser, "%zu inputs cannot all go to '%s'; use --out-dir and --format",
                        request->input_count, path);
        if (path && request->verify && strcmp(path, "-") == 0)
            USAGE_ERROR(parser, "--verify cannot compare standard output");
    }
    const char *conflict = tool->check_settings ? tool->check_settings(parser->settings) : NULL;
    if (conflict)
        USAGE_ERROR(parser, "%s", conflict);
}

struct request command_line_parse(struct job *job, const struct tool *tool, void *settings,
                                  int argc, char **argv)
{
    struct parser parser = {.job = job, .tool = tool, .settings = settings};
    parse_options(&parser, argc, argv);
    if (parser.request.help || parser.request.version || parser.request.completion || job->errors)
        return parser.request;
    choose_forms(&parser);
    if (!job->errors)
        check_request(&parser);
    return parser.request;
}

static void print_option(const struct tool_option *option, FILE *stream)
{
    enum { HELP_COLUMN = 24 };
    int used = fprintf(stream, "  --%s %s", option->name, option->argument ? option->argument : "");
    fprintf(stream, "%*s ", used < HELP_COLUMN ? HELP_COLUMN - used : 0, "");
    if (option->letter)
        fprintf(stream, "(-%c) ", option->letter);
    fprintf(stream, "%s\n", option->help);
}

void command_line_help(const struct tool *tool, FILE *stream)
{
    fprintf(stream, "Usage: %s [options] %s [-o OUTPUT]...\n%s\n", tool->name, tool->inputs,
            tool->purpose);
    fputs("With no output, prints a summary of the input.\n\nOutputs:\n", stream);
    for (const struct tool_form *form = tool->forms; form->extension; form++)
        fprintf(stream, "  .%-6s %s\n", form->extension, form->help);
    fprintf(stream, "  .%-6s %s\n\nOptions:\n", depfile_form.extension, depfile_form.help);
    for (const struct tool_option *own = tool->options; own && own->name; own++)
        print_option(own, stream);
    for (size_t i = 0; i < COMMON_OPTIONS; i++)
        print_option(&common_options[i], stream);
    fprintf(stream, "\nExamples:\n%s\n", tool->examples);
    fputs("Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.\n", stream);
}

void command_line_completion(struct arena *arena, const struct tool *tool, size_t shell,
                             FILE *stream)
{
    LIST(struct tool_option) options = {0};
    for (size_t i = 0; i < COMMON_OPTIONS; i++)
        *LIST_ADD(arena, &options) = common_options[i];
    options.items[OPTION_FORMAT].words = name_forms(arena, tool, "");
    for (const struct tool_option *own = tool->options; own && own->name; own++)
        *LIST_ADD(arena, &options) = *own;
    completion_write(arena, shell, tool->name, options.items, options.count, stream);
}
