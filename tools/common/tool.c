#include "common/tool.h"

#include "common/command_line.h"
#include "common/depfile.h"
#include "common/exports.h"
#include "common/map.h"
#include "common/ownership.h"
#include "common/staging.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

struct run {
    const struct tool *tool;
    const void *settings;
    struct request request;
    struct job job; /* for what concerns the run as a whole */
    struct report report;
    struct staging staging;
    size_t job_count;
    const char **paths; /* of each job's outputs, job by job */
    LIST(char *) folders_made;
    bool failed;
};

static const char *output_path(struct run *run, const char *input,
                               const struct requested_output *output)
{
    if (output->path)
        return output->path;
    const char *folder = run->request.out_dir;
    return arena_printf(&run->job.arena, "%s%s%s.%s", folder, *path_base(folder) ? "/" : "",
                        strcmp(input, "-") == 0 ? "stdin" : path_stem(&run->job.arena, input),
                        output->form.extension);
}

static void name_outputs(struct run *run)
{
    struct arena *arena = &run->job.arena;
    size_t each = run->request.outputs.count;
    struct map sources = {0};
    run->job_count = run->tool->merges_inputs ? 1 : run->request.input_count;
    run->paths = ARENA_NEW(arena, const char *, run->job_count *each);
    for (size_t i = 0; i < run->job_count * each; i++) {
        char *input = run->request.inputs[i / each];
        const char *path = output_path(run, input, &run->request.outputs.items[i % each]);
        const char *rival = map_add(arena, &sources, staging_target(arena, path), input);
        if (rival == input)
            job_error(&run->job, in_file(NULL), "'%s' is named as an output twice", path);
        else if (rival)
            job_error(&run->job, in_file(NULL), "'%s' and '%s' would both be written to '%s'",
                      rival, input, path);
        run->paths[i] = path;
    }
}

/* A folder that can't be made is reported when the first file in it can't be written. */
static void make_out_dir(struct run *run)
{
    const char *path = run->request.out_dir;
    for (size_t end = 1; end <= strlen(path); end++) {
        char *folder = !path[end] || path[end] == '/' ? arena_text(&run->job.arena, path, end) : 0;
        if (folder && mkdir(folder, ACCESSPERMS) == 0)
            *LIST_ADD(&run->job.arena, &run->folders_made) = folder;
    }
}

static bool is_kept_header(const struct request *request, const char *form)
{
    unsigned content = exports_content(form);
    return request->keep_headers && content && !(content & EXPORTS_DATA);
}

static enum staging_purpose purpose_of(const struct request *request, const char *form)
{
    if (request->check)
        return STAGE_TO_DISCARD;
    if (request->verify)
        return STAGE_TO_VERIFY;
    return is_kept_header(request, form) ? STAGE_TO_WRITE_IF_CHANGED : STAGE_TO_WRITE;
}

/* The rule's targets are the other outputs or, with none, the .d file itself. */
static void write_depfile(struct run *run, struct job *job, const char **paths, size_t own,
                          FILE *stream)
{
    LIST(const char *) targets = {0};
    for (size_t i = 0; i < run->request.outputs.count; i++) {
        const struct tool_form *form = &run->request.outputs.items[i].form;
        if (form->write && strcmp(paths[i], "-") != 0 &&
            !is_kept_header(&run->request, form->extension))
            *LIST_ADD(&job->arena, &targets) = paths[i];
    }
    if (!targets.count)
        *LIST_ADD(&job->arena, &targets) = paths[own];
    depfile_write(job, targets.items, targets.count, stream);
}

static void write_outputs(struct run *run, struct job *job, const void *compiled,
                          const char **paths)
{
    for (size_t i = 0; i < run->request.outputs.count && !job->errors; i++) {
        const struct requested_output *output = &run->request.outputs.items[i];
        const struct tool_form *form = &output->form;
        enum staging_purpose purpose = purpose_of(&run->request, form->extension);
        FILE *stream = staging_open(&run->staging, paths[i], purpose);
        if (!stream)
            return;
        if (form->write)
            form->write(job, compiled, &(struct output){form->extension, stream});
        else
            write_depfile(run, job, paths, i, stream);
        if (job->errors)
            staging_discard(&run->staging);
        else if (output->path || purpose == STAGE_TO_VERIFY)
            staging_close(&run->staging);
        else
            ownership_close(&run->staging, paths[i], stream, purpose);
    }
}

static bool asks_for(const struct request *request, const char *form)
{
    for (size_t i = 0; i < request->outputs.count; i++)
        if (strcmp(request->outputs.items[i].form.extension, form) == 0)
            return true;
    return false;
}

/* On the Amiga and the ST, these extensions mean other things. A run that names its form, or that
 * also asks for a sibling, shows that its author knows. */
static void hint_at_68000_forms(const struct request *request, struct job *job)
{
    static const struct {
        const char *form;
        const char *siblings[2];
        const char *hint;
    } hints[] = {
        {"bin",
         {"raw", "68k"},
         "a .bin is a blob, for pakc; for the bare bytes, write a .raw or add --format raw"},
        {"s",
         {"i", "gas"},
         "a .s holds constants for GNU as; in Motorola's syntax, a .i holds the constants "
         "and a .68k the data"},
        {"asm",
         {"68k", "inc"},
         "an .asm is in Intel's syntax; for Motorola's, write a .68k or add --format 68k"},
    };
    for (size_t i = 0; job->is_for_68000 && !request->names_format && i < COUNT_OF(hints); i++)
        if (asks_for(request, hints[i].form) && !asks_for(request, hints[i].siblings[0]) &&
            !asks_for(request, hints[i].siblings[1]))
            job_note(job, in_file(job->input), "%s", hints[i].hint);
}

static void run_job(struct run *run, size_t index)
{
    const struct request *request = &run->request;
    struct job job = {
        .tool = run->tool->name, .input = request->inputs[index], .prefix = request->prefix};
    const void *compiled = run->tool->compile(&job, run->settings, request->inputs + index,
                                              run->tool->merges_inputs ? request->input_count : 1);
    if (!job.errors)
        hint_at_68000_forms(request, &job);
    if (!job.errors && request->outputs.count)
        write_outputs(run, &job, compiled, run->paths + index * request->outputs.count);
    else if (!job.errors && !request->check)
        run->tool->summarise(&job, compiled, stdout);
    for (size_t i = 0; i < job.dependencies.count; i++) {
        struct dependency input = job.dependencies.items[i];
        input.path = NULL; /* It goes with the job; the run needs only to know the file again. */
        *LIST_ADD(&run->job.arena, &run->job.dependencies) = input;
    }
    run->failed |= report_fails(&run->report, &job);
    fflush(stdout);
    report_job(&run->report, &job);
    job_free(&job);
}

/* The cursor goes back to the line's start, so the next message overwrites the count. */
static void show_progress(const struct run *run, size_t done)
{
    fputs("\033[K", stderr);
    if (done < run->job_count)
        fprintf(stderr, "%zu of %zu\r", done, run->job_count);
    fflush(stderr);
}

static void run_jobs(struct run *run)
{
    const struct request *request = &run->request;
    bool watched = request->out_dir && request->report_form == REPORT_TEXT && isatty(STDERR_FILENO);
    time_t start = time(NULL);
    if (request->out_dir && !request->check && !request->verify)
        make_out_dir(run);
    for (size_t i = 0; i < run->job_count; i++) {
        run_job(run, i);
        if (watched && time(NULL) > start)
            show_progress(run, i + 1);
    }
    if (!run->failed && !run->job.errors)
        staging_commit(&run->staging);
    staging_discard(&run->staging);
    if (run->failed && run->job_count > 1 && run->request.outputs.count && !request->check &&
        !request->verify)
        job_note(&run->job, in_file(NULL), "nothing was written, for any of the %zu inputs",
                 run->job_count);
    while ((run->failed || run->job.errors) && run->folders_made.count)
        rmdir(run->folders_made.items[--run->folders_made.count]);
}

static int carry_out(struct run *run)
{
    bool informs = run->request.help || run->request.version || run->request.completion;
    if (!run->job.errors && !informs)
        name_outputs(run);
    if (run->job.errors)
        return EXIT_BAD_USAGE;
    if (run->request.help)
        command_line_help(run->tool, stdout);
    else if (run->request.version)
        printf("%s (dosbake) %s\n", run->tool->name, DOSBAKE_VERSION);
    else if (run->request.completion)
        command_line_completion(&run->job.arena, run->tool, run->request.shell, stdout);
    else
        run_jobs(run);
    if (!run->job.errors && (fflush(stdout) != 0 || ferror(stdout)))
        job_error(&run->job, in_file("<stdout>"), "cannot write: %s", strerror(errno));
    return run->failed || run->job.errors ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

/* A closed standard stream's number would go to the next file opened, and its text with it. Each
 * is opened the wrong way round, so that using it still fails. */
static void occupy_closed_streams(void)
{
    for (int number = STDIN_FILENO; number <= STDERR_FILENO; number++)
        if (fcntl(number, F_GETFD) < 0)
            open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

/* Left to itself, Jansson drops what it has no memory for, or calls it bad syntax. */
static void *allocate_for_jansson(size_t size)
{
    return must_allocate(malloc(size ? size : 1));
}

int tool_main(const struct tool *tool, void *settings, int argc, char **argv)
{
    occupy_closed_streams();
    json_set_alloc_funcs(allocate_for_jansson, free);
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is a failed write like any other */
    setvbuf(stderr, NULL, _IOLBF, 0); /* whole lines, so that parallel runs don't mix theirs */
    struct run run = {.tool = tool, .settings = settings, .job.tool = tool->name};
    run.staging.job = &run.job;
    run.request = command_line_parse(&run.job, tool, settings, argc, argv);
    run.report = (struct report){stderr, run.request.report_form, run.request.werror, 0};
    int status = carry_out(&run);
    report_job(&run.report, &run.job);
    report_finish(&run.report);
    job_free(&run.job);
    return status;
}
