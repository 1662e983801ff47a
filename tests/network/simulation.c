#include "simulation.h"

#include "common/text.h"

#include <stdio.h>

struct machine machines[MACHINES];
const char *report;

void simulate(const char *game, int count, const char *options, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *settings = arena_vprintf(&test_job->arena, format, arguments);
    va_end(arguments);
    const char *line = report =
        run_ok("\"$TEST_BUILD\"/fixtures/%s-simulator machines=%d %s -- --pak "
               "\"$TEST_BUILD\"/generated/%s/%s.PAK %s",
               game, count, settings, game, text_upper(&test_job->arena, game), options);
    for (struct machine *at = machines; at < machines + count; at++) {
        *at->said = '\0';
        /* NOLINTNEXTLINE(cert-err34-c) */
        ck_assert_int_ge(sscanf(line, "%d %d %x %lf %d%399[^\n]", &at->status, &at->frames,
                                &at->trail, &at->rate, &at->exited, at->said),
                         5);
        line = strchr(line, '\n') + 1;
    }
}

static const char *result_of(const struct machine *machine)
{
    const char *result = strstr(machine->said, "result:");
    return result ? result : "";
}

void assert_agreement(unsigned mask, bool in_lockstep)
{
    const struct machine *first = &machines[__builtin_ctz(mask)];
    for (const struct machine *at = machines; mask; at++, mask >>= 1)
        ck_assert_msg(!(mask & 1) ||
                          (at->status == 0 && strcmp(result_of(at), result_of(first)) == 0 &&
                           at->frames > 0 && (!in_lockstep || at->trail == first->trail)),
                      "the machines disagree:\n%s", report);
}
