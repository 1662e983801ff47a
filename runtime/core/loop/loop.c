#include "core/loop/loop.h"

#include "core/audio/audio.h"
#include "core/audio/stream.h"
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/base/memory.h"
#include "core/base/options.h"
#include "core/capture/capture.h"
#include "core/capture/stats.h"
#include "core/draw/palette.h"
#include "core/draw/video.h"
#include "core/files/own_table.h"
#include "core/files/pak.h"
#include "core/input/player.h"
#include "core/loop/events.h"
#include "core/loop/pace.h"
#include "core/loop/replay.h"
#include "core/loop/seats.h"
#include "core/network/netplay.h"
#include "core/saves/saves.h"
#include "core/shell/game_options.h"
#include "core/shell/notices.h"
#include "core/shell/panel.h"
#include "core/shell/scores.h"
#include "core/shell/shell.h"
#include "platform/files.h"
#include "platform/system.h"

/* Only a game that uses one of these modules links it. */
#pragma weak own_table_open
#pragma weak own_table_check
#pragma weak own_table_record
#pragma weak saves_start
#pragma weak saves_record
#pragma weak game_options_return
#pragma weak scores_load
#pragma weak stream_refill

static struct options options;
static struct pace pace;
static enum { CATCHING_UP, BETWEEN_FRAMES, PRESENTING, LEAVING } stage;
static uint32_t frame;
static uint32_t resumed_frames;
static bool loaded;  /* the frame in hand has read from the pak */
static bool held;    /* the last step ran no frame, for a panel or the network */
static bool undrawn; /* the last frame's draw was skipped */
static bool quitting;
static bool watched;

void game_quit(void)
{
    quitting = !options.replay;
}

/* Returns the bytes that it wrote to video memory, whose hash must be of the game's picture. */
static uint32_t present(void)
{
    if (options.hashes || notices_have_changed())
        video_remove_overlays();
    return video_present();
}

static void compose(void)
{
    video_compose(game.draw);
    palette_compose();
}

static void catch_up_drawing(void)
{
    if (!undrawn)
        return;
    compose();
    palette_present();
    present();
    undrawn = false;
}

static struct step end_frame(void)
{
    stats_resume();
    if (!undrawn)
        palette_present();
    uint32_t video_bytes = undrawn ? 0 : present();
    stats_suspend();
    stats_end_frame(!undrawn, loaded, video_bytes);
    if (loaded) /* A new scene's first picture is slow too, and is not made up either. */
        pace_restart(&pace, platform_ticks() + 1);
    if (options.hashes)
        capture_hashes(frame, netplay_state_checksum());
    if (!undrawn) {
        stats_draw_meter();
        notices_draw();
    }
    netplay_after_frame();
    frame++;
    stage = BETWEEN_FRAMES;
    return (struct step){.drew = !undrawn};
}

static void update(void)
{
    const struct seat *seats = seats_for_frame(frame);
    if (watched && !options.replay)
        capture_flush();
    shell_frame++;
    video_advance();
    palette_advance();
    game.update(seats);
    loaded = pak_was_busy();
}

static struct step begin_frame(void)
{
    stats_resume();
    update();
    if (loaded)
        pace_restart(&pace, platform_ticks());
    undrawn = !pace_frame(&pace, platform_ticks()) && !options.fast && !options.hashes;
    if (!undrawn)
        compose();
    stats_suspend();
    if (undrawn || options.fast)
        return end_frame();
    stage = PRESENTING;
    return (struct step){.wait = WAIT_FOR_RETRACE, .until = pace.due};
}

static struct step step_panel(void)
{
    uint32_t next_tick = platform_ticks() + 1;
    catch_up_drawing();
    panel_step();
    held = true;
    return (struct step){.wait = WAIT_FOR_TICK, .until = next_tick, .drew = true};
}

static struct step step_game(void)
{
    enum frame_verdict verdict = netplay_before_frame();
    if (verdict == FRAME_RUNS)
        return begin_frame();
    if (verdict == FRAME_IS_LATE) {
        catch_up_drawing();
        present();
        notices_draw();
    }
    held = true;
    return (struct step){.wait = verdict == FRAME_IS_OFF ? WAIT_NOT : WAIT_FOR_PACKET,
                         .drew = verdict == FRAME_IS_LATE};
}

static struct step stop_playing(void)
{
    stats_stop();
    shell_finish();
    catch_up_drawing();
    stage = LEAVING;
    return (struct step){.wait = WAIT_NOT};
}

static void start_playing(void)
{
    stage = BETWEEN_FRAMES;
    pace = (struct pace){game.ticks_per_frame, platform_ticks(), platform_ticks()};
    stats_start(options.stats, frame);
}

/* The saved games are the replay's, and any score is partly the replay's. So neither is kept. */
static void hand_over(void)
{
    replay_close(frame);
    options.replay = 0;
    options.start.mode = MODE_MENU;
    if (netplay_in_match() || netplay_wants_lobby() || netplay_wants_rematch()) {
        if (game_options_return)
            game_options_return();
        netplay_show_menu(); /* The other players are long gone. */
    }
    netplay_prepare(&options);
    seats_hand_over(&options);
    catch_up_drawing();
    if (!watched && !options.autoplay && (saves_start || scores_load))
        notice_show("%s", seldom("A resumed game keeps no scores or saves"));
    start_playing();
    pace_restart(&pace, platform_ticks() + 1); /* The tick in hand may be nearly over. */
    audio_pause(false);
}

/* A frame of --resume. Its draw is skipped, as a slow machine's is, unless a later picture may be
 * made over it. Sound goes by in silence, so that it comes back where it would have been. */
static struct step catch_up(void)
{
    enum { FRAMES_A_POLL = 32 };
    if (frame == resumed_frames) {
        hand_over();
        return (struct step){.drew = true};
    }
    if (frame % FRAMES_A_POLL == 0 && !events_poll()) {
        capture_drop_recording(); /* which is shorter than the one that it might replace */
        start_playing();
        return stop_playing();
    }
    update();
    undrawn = frame + 1 == resumed_frames || !video_builds_on_last();
    if (!undrawn)
        video_compose(game.draw);
    if (stream_refill)
        stream_refill();
    audio_skip(game.ticks_per_frame);
    netplay_after_frame();
    frame++;
    return (struct step){.wait = WAIT_NOT};
}

struct step runtime_step(void)
{
    if (stage == CATCHING_UP)
        return catch_up();
    if (stage == PRESENTING)
        return end_frame();
    if (stage == LEAVING)
        return (struct step){.wait = WAIT_FOR_PACKET, .is_last = netplay_leave()};
    if (quitting || (frame >= options.frames && !netplay_is_busy()))
        return stop_playing();
    if (stream_refill)
        stream_refill();
    uint32_t now = platform_ticks();
    /* Time that was held up is not made up: so a machine that is ahead falls into step. */
    if (held)
        pace_restart(&pace, now);
    held = false;
    if (!options.fast && !panel_is_open() && (int32_t)(pace.due - now) > 0)
        return (struct step){.wait = WAIT_FOR_TICK,
                             .until = netplay_keep_alive() ? now + 1 : pace.due};
    if (!events_poll())
        return stop_playing();
    return panel_is_open() ? step_panel() : step_game();
}

void runtime_set_watched(void)
{
    watched = true;
}

struct progress runtime_progress(void)
{
    return (struct progress){.frames = frame,
                             .is_catching_up = options_catch_up(&options),
                             .is_in_panel = panel_is_open(),
                             .is_in_play = local_player.kind == PLAYER_PERSON &&
                                           !local_player.in_menu && !netplay_is_busy()};
}

struct step runtime_stand_still(void)
{
    if (stage != BETWEEN_FRAMES)
        return runtime_step();
    if (!events_poll())
        return stop_playing();
    bool draws = undrawn;
    catch_up_drawing();
    held = true;
    return (struct step){.wait = WAIT_FOR_TICK, .until = platform_ticks() + 1, .drew = draws};
}

static void print_result(void)
{
    char text[sizeof " -2147483648"];
    int32_t scores[SEAT_LIMIT];
    uint8_t seats = game.scores ? game.scores(scores) : 0;
    platform_print("result:", false);
    for (uint8_t seat = 0; seat < seats; seat++) {
        format_text(text, sizeof text, " %d", scores[seat]);
        platform_print(text, false);
    }
    platform_print("\n", false);
}

static void open_replay(void)
{
    struct replay_facts replay = replay_open(options.replay, &options.start);
    if (options.frames < replay.frames && options.record &&
        platform_same_file(options.record, options.replay))
        fatal_usage("--frames counts from the start, so it would cut '%s' short of its %u frames",
                    options.record, replay.frames);
    resumed_frames = replay.frames < options.frames ? replay.frames : options.frames;
    if (!options.resume)
        options.frames = resumed_frames;
    if (replay.other_rules && !watched)
        notice_warn(options.replay, 0,
                    "it was recorded under other rules, and may play differently");
}

/* Checks every input before the screen is taken over. */
static void prepare(void)
{
    far_start();
    if (options.resume)
        options.replay = options.resume;
    shell_drops_scores = options.resume || watched;
    if (saves_start)
        saves_start(!options.replay && !options.autoplay && !options.headless, !watched);
    if (game.own_table)
        own_table_open(options.table);
    if (options.replay)
        open_replay();
    if (game.own_table)
        own_table_check(options.start.mode, watched ? 0 : options.replay);
    if (!options.start.has_seed)
        options.start.seed = platform_entropy();
    pak_open(options.pak, game.pak);
    netplay_prepare(&options);
    capture_start(&options);
    if (saves_record && options.record)
        saves_record(capture_header());
    if (game.own_table)
        own_table_record(capture_header());
    video_start(game.has_backdrop);
    seats_start(&options);
}

void runtime_start(int argc, char **argv)
{
    if (!game.name || !game.title || !game.ticks_per_frame || !game.init || !game.update ||
        !game.draw)
        fatal_in("struct game", 0,
                 "it needs a name, a title, ticks_per_frame, init, update and draw");
    if ((game.options && !game_options_return) || (game.own_table && !own_table_open))
        fatal_in("struct game", 0,
                 "`options` needs a call of option_get, and `own_table` of own_table_is_loaded");
    options_parse(&options, argc, argv);
    prepare();
    platform_start(&(struct platform_setup){game.title, game.ticks_per_frame, options.fast,
                                            options.headless, options.bios_keys});
    audio_start();
    audio_pause(options.resume != 0);
    game.init(options.start.seed, options.start.mode);
    if (!options.resume)
        start_playing();
    undrawn = netplay_wants_lobby(); /* which opens over the game's first picture */
}

void runtime_finish(void)
{
    const char *failure = netplay_failure();
    capture_screenshot();
    platform_stop();
    capture_finish(frame);
    stats_print();
    if (!watched)
        print_result();
    if (failure)
        fatal("%s", failure);
    platform_exit(0);
}
