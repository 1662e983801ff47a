/* The files that a run leaves behind: its recording, its hashes and its screenshot.
 * They are opened before the game starts, and take their places only when it ends well. */
#ifndef CORE_CAPTURE_H
#define CORE_CAPTURE_H

#include "core/base/options.h"
#include "core/files/writer.h"
#include "dosbake/game.h"
#include "dosbake/network.h"

/* A recording's format, which core/loop/replay.c reads. */
#define REPLAY_MAGIC "dosbake-replay"
#define REPLAY_NO_BYTES "-"
enum { REPLAY_VERSION = 1 };

void capture_start(const struct options *options);

/* Before the first frame: where more lines of the recording's header go. */
struct writer *capture_header(void);

/* Records each seat that differs from the frame before. */
void capture_input(uint32_t frame, const struct seat *seats, const struct seat *before);

/* A change to one of the game's options, and the pause menu's "restart" or "quit", before the next
 * frame. */
void capture_option(const char *name, const char *value);
void capture_order(const char *order);

/* What the network does to the game before the next frame. */
void capture_match(const struct match *match);
void capture_message(const uint8_t *message, uint8_t size);
void capture_menu(void);

/* Reads video memory and the DAC, so it is of what the player saw. */
void capture_hashes(uint32_t frame, uint32_t state_checksum);

void capture_screenshot(void);

/* Writes out the recording so far, so that a crash cannot lose it. */
void capture_flush(void);

/* The recording will replace nothing. */
void capture_drop_recording(void);

void capture_finish(uint32_t frames);

#endif
