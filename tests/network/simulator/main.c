/* Usage: GAME-simulator [SETTING=VALUE]... -- GAME'S OPTIONS
 *
 *     machines=N seed=N                            the rest is seeded: starting times, clock rates
 *     loss= duplicates= junk= delay= jitter=       see `struct weather`
 *     kill=M@MS quit=M@MS corrupt=M@MS             mishaps for machine M, from 0
 *     freeze=M@MS thaw=M@MS relay_goes=MS
 *     record=1                                     machine M records M.txt
 *     person=M@SCRIPT                              a person plays machine M: see person.c
 *
 * An option that is written M:OPTION is for machine M alone.
 *
 * It prints a line for each machine: its exit status, the frames that it played, their checksum,
 * its frame rate as a percentage of the game's, when it exited in ms, and all that it printed. */
#include "dosbake/game.h"
#include "platform/system.h"
#include "simulator.h"

#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LATEST_START = 1000, TIME_LIMIT = 30 * 60 * 1000, TRUE_RATE = 1000000, RATE_ERROR = 2000 };
enum { ARGUMENT_LIMIT = 32 };

static uint32_t recording;

static void apply(const char *setting)
{
    char name[16];
    char *rest;
    const char *value = strchr(setting, '=');
    if (!value)
        errx(2, "bad setting '%s'", setting);
    snprintf(name, sizeof name, "%.*s", (int)(value - setting), setting);
    uint32_t number = (uint32_t)strtoul(value + 1, &rest, 10);
    uint64_t time = (*rest == '@' ? strtoull(rest + 1, NULL, 10) : number) * MILLISECOND;
    struct machine *machine = &simulator->machines[number % MACHINE_LIMIT];
    struct weather *weather = &simulator->weather;
    if (strcmp(name, "person") == 0 && *rest == '@') {
        machine->script = rest + 1;
        return;
    }
    const struct {
        const char *name;
        uint32_t *number;
        uint64_t *time;
    } settings[] = {{"machines", .number = &simulator->machine_count},
                    {"seed", .number = &simulator->generator},
                    {"loss", .number = &weather->loss},
                    {"duplicates", .number = &weather->duplicates},
                    {"junk", .number = &weather->junk},
                    {"delay", .number = &weather->delay},
                    {"jitter", .number = &weather->jitter},
                    {"record", .number = &recording},
                    {"kill", .time = &machine->killed},
                    {"quit", .time = &machine->quits},
                    {"corrupt", .time = &machine->corrupted},
                    {"freeze", .time = &machine->freezes},
                    {"thaw", .time = &machine->thaws},
                    {"relay_goes", .time = &simulator->relay_goes}};
    for (size_t i = 0; i < sizeof settings / sizeof settings[0]; i++) {
        if (strcmp(name, settings[i].name) != 0)
            continue;
        if (settings[i].number)
            *settings[i].number = number;
        if (settings[i].time)
            *settings[i].time = time;
        return;
    }
    errx(2, "unknown setting '%s'", name);
}

static void create_simulator(void)
{
    simulator =
        mmap(NULL, sizeof *simulator, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (simulator == MAP_FAILED)
        err(1, "mmap");
    simulator->relay_goes = NEVER;
    for (struct machine *at = simulator->machines; at < simulator->machines + MACHINE_LIMIT; at++) {
        sem_init(&at->turn, true, 0);
        at->killed = (uint64_t)TIME_LIMIT * MILLISECOND;
        at->quits = at->freezes = at->corrupted = NEVER;
    }
}

_Noreturn static void run_machine(uint32_t index, FILE *output, char **options)
{
    static char record[sizeof "--record=4294967295.txt"];
    static char headless[] = "--headless";
    static char autoplay[] = "--autoplay";
    static char join[] = "--join=simulator";
    char *arguments[ARGUMENT_LIMIT] = {program_invocation_name, headless, autoplay, join};
    int count = simulator->machines[index].script ? 1 : 4;
    if (recording)
        arguments[count++] = record;
    snprintf(record, sizeof record, "--record=%u.txt", index);
    for (; *options && count < ARGUMENT_LIMIT - 1; options++)
        if (!**options || (*options)[1] != ':')
            arguments[count++] = *options;
        else if (**options == (char)('0' + index))
            arguments[count++] = *options + 2;
    arguments[count] = NULL;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    this_machine = &simulator->machines[index];
    sem_wait(&this_machine->turn);
    machine_run(count, arguments);
}

static void report(const struct machine *machine, int status, FILE *output)
{
    double frame_length = 1e6 * game.ticks_per_frame * TICK_DIVISOR / PIT_HZ;
    double span = (double)(machine->last_frame - machine->first_frame);
    printf("%d %u %08x %.2f %u ", WIFEXITED(status) ? WEXITSTATUS(status) : -1, machine->frames,
           machine->trail, span > 0 ? 100 * frame_length * (machine->frames - 1) / span : 0,
           (uint32_t)(machine->exited / MILLISECOND));
    rewind(output);
    for (int character; (character = getc(output)) != EOF;)
        putchar(character == '\n' ? '|' : character);
    putchar('\n');
}

int main(int argc, char **argv)
{
    pid_t processes[MACHINE_LIMIT] = {0};
    FILE *outputs[MACHINE_LIMIT] = {0};
    int statuses[MACHINE_LIMIT] = {0};
    int next = 1;
    create_simulator();
    for (; next < argc && strcmp(argv[next], "--") != 0; next++)
        apply(argv[next]);
    uint32_t count = simulator->machine_count;
    if (next == argc || count > MACHINE_LIMIT ||
        simulator->weather.jitter > simulator->weather.delay)
        errx(2, "bad usage");
    for (uint32_t i = 0; i < count; i++) {
        struct machine *machine = &simulator->machines[i];
        machine->wakes = machine->started = (uint64_t)simulator_random(LATEST_START) * MILLISECOND;
        machine->clock_rate = TRUE_RATE - RATE_ERROR + simulator_random(2 * RATE_ERROR);
        if (!(outputs[i] = tmpfile()) || (processes[i] = fork()) < 0)
            err(1, "cannot start a machine");
        if (!processes[i])
            run_machine(i, outputs[i], argv + next + 1);
    }
    /* Only the machine whose turn it is can exit. */
    for (uint32_t left = count; left; left--) {
        int status;
        simulator_pass_turn();
        pid_t process = wait(&status);
        for (uint32_t i = 0; i < count; i++)
            if (processes[i] == process) {
                statuses[i] = status;
                simulator->machines[i].wakes = NEVER;
                simulator->machines[i].exited = simulator->now;
            }
    }
    for (uint32_t i = 0; i < count; i++)
        report(&simulator->machines[i], statuses[i], outputs[i]);
    return 0;
}
