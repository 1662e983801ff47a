/* Channel 0 of the timer, which ticks, and channel 2, which is the speaker. */
#include "dos/devices.h"
#include "dos/machine.h"
#include "platform/sound.h"
#include "platform/system.h"

enum { CHANNEL_0 = 0x40, CHANNEL_2 = 0x42, COMMAND = 0x43, SPEAKER_CONTROL = 0x61 };
enum {
    SQUARE_WAVE_ON_0 = 0x36,
    PULSES_ON_0 = 0x34,
    SQUARE_WAVE_ON_2 = 0xB6,
    LATCH_0 = 0x00,
    SPEAKER_ON = 0x03
};
enum { INT_TIMER = 0x08, TIMER_IRQ = 0, TICKS_A_BIOS_TICK = 4, BIOS_CLOCK = 0x6C };

static struct hook hook;
static volatile uint32_t ticks;
static void (*volatile sound_tick)(void);

static void set_divisor(uint16_t channel, uint16_t divisor)
{
    port_out(channel, (uint8_t)divisor);
    port_out(channel, (uint8_t)(divisor >> 8));
}

static void set_rate(uint8_t mode, uint16_t divisor)
{
    interrupts_off();
    port_out(COMMAND, mode);
    set_divisor(CHANNEL_0, divisor);
    interrupts_on();
}

/* The old handler keeps the time of day, and ends the interrupt itself. */
uint32_t timer_interrupt(void)
{
    if (sound_tick)
        sound_tick();
    if (++ticks % TICKS_A_BIOS_TICK == 0)
        return hook.previous;
    end_of_interrupt(TIMER_IRQ);
    return 0;
}

void timer_start(void)
{
    platform_speaker(0); /* which an earlier program may have left on */
    hook_install(&hook, INT_TIMER, timer_entry);
    set_rate(PULSES_ON_0, TICK_DIVISOR); /* whose count, unlike a square wave's, tells the time */
}

void platform_start_sound(void (*tick)(void))
{
    sound_tick = tick;
}

void timer_stop(void)
{
    if (!hook.installed)
        return;
    set_rate(SQUARE_WAVE_ON_0, 0);
    hook_remove(&hook);
    platform_speaker(0);
}

uint32_t platform_ticks(void)
{
    return ticks;
}

uint16_t timer_count(void)
{
    port_out(COMMAND, LATCH_0);
    uint8_t low = port_in(CHANNEL_0);
    return (uint16_t)(port_in(CHANNEL_0) << 8 | low);
}

/* If a tick comes near the reading, its interrupt has run by the second look at `ticks`. */
uint32_t platform_clock(void)
{
    for (;;) {
        uint32_t tick = ticks;
        interrupts_off();
        uint16_t count = timer_count();
        interrupts_on();
        port_in(SPEAKER_CONTROL);
        if (tick == ticks)
            return (tick + 1) * TICK_DIVISOR - count;
    }
}

void timer_sleep_until(uint32_t tick)
{
    /* STI takes effect one instruction late, so no tick can slip in before the HLT. */
    for (interrupts_off(); (int32_t)(tick - ticks) > 0; interrupts_off())
        __asm__ volatile("sti\n hlt");
    interrupts_on();
}

uint32_t platform_entropy(void)
{
    interrupts_off();
    uint32_t entropy = timer_count();
    entropy = entropy << 8 | bios_byte(BIOS_CLOCK);
    entropy = entropy << 8 | bios_byte(BIOS_CLOCK + 1);
    interrupts_on();
    return entropy;
}

/* A new divisor alone takes effect at the end of a half wave, so a sweep does not click. */
void platform_speaker(uint16_t divisor)
{
    uint8_t control = port_in(SPEAKER_CONTROL);
    if (divisor && (control & SPEAKER_ON) != SPEAKER_ON)
        port_out(COMMAND, SQUARE_WAVE_ON_2);
    if (divisor)
        set_divisor(CHANNEL_2, divisor);
    port_out(SPEAKER_CONTROL, (uint8_t)(divisor ? control | SPEAKER_ON : control & ~SPEAKER_ON));
}

void platform_speaker_gain(uint32_t gain)
{
    (void)gain;
}
