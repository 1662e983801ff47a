#include "core/capture/capture.h"

#include "core/base/crc32.h"
#include "core/base/fatal.h"
#include "core/capture/screenshot.h"
#include "core/draw/video.h"
#include "core/files/writer.h"
#include "core/input/keymap.h"
#include "platform/far.h"
#include "platform/files.h"
#include "platform/screen.h"

enum { RESCUED_PATH_SIZE = 512 };

static struct writer recording;
static struct writer hashes;
static struct writer screenshot;
static uint32_t next_frame;

/* The recording of a run that fails is how the failure can be seen again. It replaces nothing. */
static void rescue_recording(void)
{
    char path[RESCUED_PATH_SIZE];
    recording.tolerant = true;
    writer_format(&recording, "%u end\n", next_frame);
    writer_flush(&recording);
    if (recording.path && next_frame && platform_abandon(recording.file, path, sizeof path))
        warn_in(path, 0, seldom("the recording, up to the failure, is kept under this name"));
}

void capture_start(const struct options *options)
{
    writer_open(&recording, options->record);
    fatal_rescue = rescue_recording;
    writer_open(&hashes, options->hashes);
    writer_open(&screenshot, options->screenshot);
    writer_format(&recording, REPLAY_MAGIC " %d %s\nseed %u\n", REPLAY_VERSION, game.name,
                  options->start.seed);
    if (options->start.mode != MODE_MENU)
        writer_format(&recording, "mode %s\n", game.modes[options->start.mode]);
    writer_format(&recording, seldom("option rules %08x\noption actions %08x\n"), game.rules,
                  bindings_hash(&game.bindings));
}

struct writer *capture_header(void)
{
    return &recording;
}

void capture_input(uint32_t frame, const struct seat *seats, const struct seat *before)
{
    next_frame = frame + 1;
    for (int32_t i = 0; recording.path && i < SEAT_LIMIT; i++)
        if (seats[i].actions != before[i].actions || seats[i].x != before[i].x ||
            seats[i].y != before[i].y)
            writer_format(&recording, "%u seat %d 0x%04x %d %d\n", frame, i, seats[i].actions,
                          seats[i].x, seats[i].y);
}

void capture_option(const char *name, const char *value)
{
    writer_format(&recording, "%u option %s %s\n", next_frame, name, value);
}

void capture_order(const char *order)
{
    writer_format(&recording, "%u %s\n", next_frame, order);
}

void capture_match(const struct match *match)
{
    writer_format(&recording, seldom("%u match %u %d %d %u\n"), next_frame, match->seed,
                  match->players, match->seat, match->frames);
}

void capture_message(const uint8_t *message, uint8_t size)
{
    writer_format(&recording, "%u message %s", next_frame, size ? "" : REPLAY_NO_BYTES);
    for (int32_t i = 0; i < size; i++)
        writer_format(&recording, "%02x", message[i]);
    writer_format(&recording, "\n");
}

void capture_menu(void)
{
    writer_format(&recording, "%u menu\n", next_frame);
}

static uint32_t screen_checksum(void)
{
    enum { PIECE = SCREEN_WIDTH * 4 };
    _Static_assert(SCREEN_SIZE % PIECE == 0 && PIECE >= (int32_t)PALETTE_SIZE, "one buffer serves");
    uint8_t piece[PIECE];
    uint32_t checksum = 0;
    for (uint32_t offset = 0; offset < SCREEN_SIZE; offset += PIECE) {
        far_read(piece, platform_video_memory(), (uint16_t)offset, PIECE);
        checksum = crc32_add(checksum, piece, PIECE);
    }
    platform_get_palette(piece);
    return crc32_add(checksum, piece, PALETTE_SIZE);
}

void capture_hashes(uint32_t frame, uint32_t state_checksum)
{
    if (!far_equal(platform_video_memory(), video_back_buffer()))
        fatal("video memory differs from the back buffer at frame %u", frame);
    writer_format(&hashes, "%u %08x %08x\n", frame, screen_checksum(), state_checksum);
}

void capture_screenshot(void)
{
    if (screenshot.path)
        screenshot_write(&screenshot);
}

void capture_flush(void)
{
    writer_flush(&recording);
}

void capture_drop_recording(void)
{
    recording.path = 0;
}

void capture_finish(uint32_t frames)
{
    fatal_rescue = 0;
    writer_format(&recording, "%u end\n", frames);
    /* A full disk must show before any file is replaced. */
    writer_flush(&hashes);
    writer_flush(&screenshot);
    writer_finish(&recording, REPLACE_ANY);
    writer_finish(&hashes, REPLACE_ANY);
    writer_finish(&screenshot, REPLACE_ANY);
}
