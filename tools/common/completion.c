#include "common/completion.h"

#include "common/text.h"

#include <string.h>

struct script {
    struct arena *arena;
    const char *program;
    const struct tool_option *options;
    const struct tool_option *end;
    FILE *stream;
};

static bool takes_file(const struct tool_option *option)
{
    static const char *const names[] = {"FILE", "LAYOUT", "JSON", "OLD.json", NULL};
    return text_find_choice(names, option->argument, NULL);
}

static bool takes_folder(const struct tool_option *option)
{
    return strcmp(option->argument, "DIR") == 0;
}

static const char *words_of(const struct script *script, const struct tool_option *option)
{
    const char *text = "";
    for (const char *const *word = option->words; word && *word; word++)
        text = arena_printf(script->arena, "%s%s%s", text, *text ? " " : "", *word);
    return text;
}

/* The help, for a place between single quotes, with a backslash before each of `special`. */
static const char *help_of(const struct script *script, const struct tool_option *option,
                           const char *special)
{
    struct buffer text = {.arena = script->arena};
    for (const char *at = option->help; *at; at++) {
        if (*at == '\'')
            buffer_printf(&text, "'\\''");
        else
            buffer_printf(&text, "%s%c", strchr(special, *at) ? "\\" : "", *at);
    }
    return (const char *)text.data;
}

static void write_bash_value(const struct script *script, const struct tool_option *option)
{
    fprintf(script->stream, "    --%s", option->name);
    if (option->letter)
        fprintf(script->stream, " | -%c", option->letter);
    fprintf(script->stream, ") words='%s' paths='%s' ;;\n", words_of(script, option),
            takes_file(option)     ? "default"
            : takes_folder(option) ? "dirnames"
                                   : "");
}

/* Bash splits --name=value into three words, and lists the paths if no word matches. */
static void write_bash(const struct script *script)
{
    fprintf(script->stream,
            "_dosbake_%s() {\n"
            "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
            "    local words='' paths=default\n"
            "    [[ $word != = ]] || word=''\n"
            "    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}\n"
            "    case $before in\n",
            script->program);
    for (const struct tool_option *option = script->options; option < script->end; option++)
        if (option->argument)
            write_bash_value(script, option);
    fputs("    *) [[ $word != -* ]] || words='", script->stream);
    for (const struct tool_option *option = script->options; option < script->end; option++)
        fprintf(script->stream, " --%s", option->name);
    fprintf(
        script->stream,
        "' ;;\n"
        "    esac\n"
        "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
        "    [[ $paths == default ]] || compopt +o default ${paths:+-o \"$paths\"} 2>/dev/null\n"
        "    return 0\n"
        "}\n"
        "complete -o default -F _dosbake_%s %s\n",
        script->program, script->program);
}

static const char *zsh_value(const struct script *script, const struct tool_option *option)
{
    if (!option->argument)
        return "";
    const char *words = arena_printf(script->arena, "(%s)", words_of(script, option));
    const char *action = takes_folder(option) ? "_files -/"
                         : takes_file(option) ? "_files"
                         : option->words      ? words
                                              : " ";
    if (takes_file(option) && option->words)
        action = arena_printf(script->arena, "{compadd %s; _files}", words_of(script, option));
    return arena_printf(script->arena, ":%s:%s", option->argument, action);
}

static void write_zsh(const struct script *script)
{
    fprintf(script->stream, "#compdef %s\n_arguments -S \\\n", script->program);
    for (const struct tool_option *option = script->options; option < script->end; option++) {
        const char *rest = arena_printf(script->arena, "[%s]%s", help_of(script, option, "[]\\"),
                                        zsh_value(script, option));
        if (option->argument)
            fprintf(script->stream, "    '*--%s=%s' \\\n", option->name, rest);
        else
            fprintf(script->stream, "    '--%s%s' \\\n", option->name, rest);
        if (option->letter)
            fprintf(script->stream, "    '*-%c%s%s' \\\n", option->letter,
                    option->argument ? "+" : "", rest);
    }
    fputs("    '*:input:_files'\n", script->stream);
}

static void write_fish(const struct script *script)
{
    for (const struct tool_option *option = script->options; option < script->end; option++) {
        fprintf(script->stream, "complete -c %s -l %s", script->program, option->name);
        if (option->letter)
            fprintf(script->stream, " -s %c", option->letter);
        if (option->argument)
            fprintf(script->stream, " %s -a '%s'", takes_file(option) ? "-r" : "-x",
                    takes_folder(option) ? "(__fish_complete_directories)"
                                         : words_of(script, option));
        fprintf(script->stream, " -d '%s'\n", help_of(script, option, "\\"));
    }
}

const char *const completion_shells[] = {"bash", "zsh", "fish", NULL};

void completion_write(struct arena *arena, size_t shell, const char *program,
                      const struct tool_option *options, size_t count, FILE *stream)
{
    static void (*const writers[])(const struct script *) = {write_bash, write_zsh, write_fish};
    writers[shell](&(struct script){arena, program, options, options + count, stream});
}
