#include "harness.h"

#include "core/audio/audio.h"
#include "core/base/memory.h"
#include "core/files/pak.h"
#include "formats/pak.h"
#include "formats/sound.h"
#include "host/sdl/devices.h"
#include "model/sound_card.h"
#include "platform/sound.h"

#include <sys/wait.h>
#include <unistd.h>

struct game_option harness_options[OPTION_LIMIT + 1];
struct pause_menu harness_pause;

const struct game game = {
    .name = "test",
    .ticks_per_frame = 2,
    .modes = (const char *const[]){"easy", "hard", "time trial", NULL},
    .pak.music = {&dosbake_songs, &dosbake_logs, &dosbake_modules, &dosbake_streams},
    .shell = {.font = 0, .background = 1, .text = 2, .highlight = 3, .dim = 4},
    .options = harness_options,
    .pause = &harness_pause,
    .bindings =
        {
            4,
            4,
            sizeof(uint16_t),
            (const uint16_t[]){SPACE, RETURN, LEFT_ARROW, KEY_B},
            (const uint16_t[]){FIRE, FIRE, LEFT, BOMB},
            (const uint16_t[]){FIRE, 0, 0},
            (const uint16_t[]){UP | LEFT, UP, UP, LEFT, 0, 0, LEFT, 0, 0},
            (const uint16_t[]){0, FIRE, 0, 0},
            (const uint16_t[]){FIRE, LEFT, UP, BOMB},
            (const char *const[]){"fire", "left", "up", "bomb"},
            (const char *const[]){"Fire", "Left", "Up", "Bomb"},
            (const char *const[]){"Space, Enter", "Left", "", "B"},
        },
};

static struct blob blob;

uint16_t harness_part(uint32_t kind, uint32_t version, struct bytes data)
{
    const char *name = arena_printf(&test_job->arena, "part%zu", blob.parts.count);
    *LIST_ADD(&test_job->arena, &blob.parts) = (struct blob_part){
        name, kind, version, .data = data, .is_streamed = kind == STREAM_PART_KIND};
    return (uint16_t)(blob.parts.count - 1);
}

void harness_open(const char *path)
{
    const uint8_t *header = read_file(path).data;
    uint32_t count = get_le32(header + PAK_HEADER_ENTRY_COUNT);
    pak_open(path,
             (struct pak_identity){get_le32(header + PAK_HEADER_IDS_HASH),
                                   get_le32(header + PAK_HEADER_LAYOUTS_HASH), count,
                                   .slots = ARENA_NEW(&test_job->arena, struct pak_slot, count)});
}

void harness_start(void)
{
    FILE *stream = fopen("parts.bin", "wb");
    test_job->tool = "test";
    blob_write(test_job, &blob, stream);
    fclose(stream);
    run_ok("pakc parts.bin -o test.pak");
    harness_open("test.pak");
    far_start();
    audio_start();
}

const char *harness_fatal(void (*action)(void))
{
    int status = 0;
    if (fork() == 0) {
        if (freopen("fatal.txt", "w", stderr))
            action();
        _exit(0);
    }
    wait(&status);
    ck_assert_int_eq(WEXITSTATUS(status), 1);
    return read_text("fatal.txt");
}

uint32_t harness_ticks;

/* The link puts this in the place of `platform_ticks`. */
uint32_t stopped_clock(void) __asm__("__wrap_platform_ticks");

uint32_t stopped_clock(void)
{
    return harness_ticks;
}

/* These stand in for host/sdl/audio_device.c. */

static bool locked;

void platform_start_sound(void (*tick)(void))
{
    sound_card_start(tick);
}

void audio_device_stop(void)
{
}

/* On DOS the lock is the interrupt flag, which does not nest. */
void platform_audio_lock(void)
{
    ck_assert(!locked);
    locked = true;
}

void platform_audio_unlock(void)
{
    ck_assert(locked);
    locked = false;
}
