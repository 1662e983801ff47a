/* A program's life in a page, its clock and its console. */
#include "platform/system.h"
#include "core/base/options.h"
#include "core/loop/loop.h"
#include "dosbake/game.h"
#include "web/page.h"

uint32_t page_argument(uint32_t index, char *to, uint32_t size) FROM_PAGE(argument);
void page_started(bool fast) FROM_PAGE(started);
double page_seconds(void) FROM_PAGE(seconds);
uint32_t page_entropy(void) FROM_PAGE(entropy);
void page_print(const char *text, bool is_message) FROM_PAGE(print);
void page_drew(void) FROM_PAGE(drew);
_Noreturn void page_exit(uint8_t status) FROM_PAGE(exit);

enum { ARGUMENT_LIMIT = 32, ARGUMENT_SIZE = 300 };

const struct platform_abilities platform_can = {.show_pointer = true, .scale_speaker = true};

FOR_PAGE(const char *, title, (void))
{
    return game.title;
}

FOR_PAGE(const char *, option_name, (uint32_t index))
{
    return options_name(index);
}

FOR_PAGE(void, start, (uint32_t count))
{
    static char texts[ARGUMENT_LIMIT][ARGUMENT_SIZE];
    static char *arguments[1 + ARGUMENT_LIMIT + 1];
    if (count > ARGUMENT_LIMIT)
        fatal("the page's address has more than %d options", ARGUMENT_LIMIT);
    for (uint32_t i = 0; i < count; i++) {
        arguments[1 + i] = texts[i];
        if (page_argument(i, texts[i], ARGUMENT_SIZE) >= ARGUMENT_SIZE)
            fatal("an option in the page's address is longer than %d bytes", ARGUMENT_SIZE - 1);
    }
    runtime_start((int)(1 + count), arguments);
}

/* Takes a step if one is due, and returns whether the next may follow at once. The page shows
 * video memory at the display's own pace, so there is no retrace to wait for. */
FOR_PAGE(bool, step, (void))
{
    static struct step last;
    if (last.wait == WAIT_FOR_TICK && (int32_t)(last.until - platform_ticks()) > 0)
        return false;
    last = runtime_step();
    if (last.drew || last.is_last)
        page_drew();
    if (last.is_last)
        runtime_finish();
    return last.wait != WAIT_FOR_PACKET;
}

void platform_start(const struct platform_setup *setup)
{
    page_started(setup->fast);
}

void platform_stop(void)
{
    /* The page keeps its devices for the next run. */
}

void platform_exit(uint8_t status)
{
    page_exit(status);
}

void platform_print(const char *text, bool is_message)
{
    page_print(text, is_message);
}

uint32_t platform_entropy(void)
{
    return page_entropy();
}

uint32_t platform_ticks(void)
{
    return (uint32_t)(page_seconds() * PIT_HZ / TICK_DIVISOR);
}

uint32_t platform_clock(void)
{
    return (uint32_t)(uint64_t)(page_seconds() * PIT_HZ);
}
