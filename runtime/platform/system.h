/* A program's life, its clock and its console. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* The timer and the speaker count down from this clock. A tick is 1/72.826 s. */
enum { PIT_HZ = 1193182, TICK_DIVISOR = 16384 };

struct platform_setup {
    const char *title;
    uint8_t ticks_per_frame;
    bool fast;
    bool headless;
    bool bios_keys;
};

/* Core asks what a platform can do, and never which one it is. */
extern const struct platform_abilities {
    bool run_headless;
    bool read_bios_keys;
    bool calibrate_joystick;
    bool show_pointer; /* so a panel need not draw one */
    bool scale_speaker;
} platform_can;

/* Takes over the screen, the timer and the devices. `platform_stop` gives back whatever has been
 * taken, and is safe at any time. */
void platform_start(const struct platform_setup *setup);
void platform_stop(void);
_Noreturn void platform_exit(uint8_t status);

/* Text for the user. If the console is the game's screen, it is held until `platform_stop`. */
void platform_print(const char *text, bool is_message);

uint32_t platform_entropy(void);
uint32_t platform_ticks(void);
uint32_t platform_clock(void); /* at PIT_HZ */

#endif
