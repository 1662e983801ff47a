/* GALLERY.EXE against the host's program. With --hashes, each also checks every frame's video
 * memory against its back buffer. */
#include "support/audio.h"
#include "support/dosbox.h"

#include "dosbake/random.h"
#include "gallery/simulation.h"

#include <stdlib.h>

enum { SEED = 7 };

/* How long autoplay takes to finish so many of Arcade's rounds. */
static int frames_of_rounds(int rounds, int32_t *score)
{
    struct gallery gallery;
    struct autoplayer player = {.generator = random_seed(SEED, RANDOM_AUTOPLAY)};
    struct seat seat = {.x = 160, .y = 100};
    int frames = 0;
    gallery_start(&gallery, SEED, GAME_MODE_ARCADE);
    for (; !gallery.tally.outcomes[rounds - 1]; frames++) {
        autoplay(&player, &gallery, &seat);
        seat.pressed = seat.actions;
        gallery_step(&gallery, &seat);
    }
    *score = gallery.tally.score;
    return frames;
}

/* Checking a frame is slow on DOS, so this resumes at the end of the second level and of the third,
 * where the state depends on all that came before, and checks the way into the next scene. */
TEST_EACH(a_recorded_arcade_game_is_the_same_on_dos, 2)
{
    enum { CHECKED_FRAMES = 4 * SECOND };
    int32_t score;
    int frames = frames_of_rounds(ROUND_COUNT - _i * ROUNDS_A_LEVEL, &score);
    ck_assert_str_eq(run_ok("gallery --headless --fast --mode arcade --seed %d --autoplay "
                            "--frames %d --record GAME.TXT",
                            SEED, frames),
                     arena_printf(&test_job->arena, "result: %d\n", score));
    const char *options =
        arena_printf(&test_job->arena, "--fast --resume GAME.TXT --autoplay --frames %d",
                     frames + CHECKED_FRAMES);
    const char *result = run_ok("gallery --headless %s --hashes host.txt", options);
    struct outcome dos = dosbox((struct dos_script){
        .command = arena_printf(&test_job->arena, "GALLERY %s --hashes DOS.TXT", options)});
    ck_assert_str_eq(dos.out, result);
    ck_assert_int_eq(dos.status, 0);
    ck_assert_str_eq(run_ok("cmp host.txt DOS.TXT && wc -l < DOS.TXT"),
                     arena_printf(&test_job->arena, "%d\n", CHECKED_FRAMES));
}

TEST_EACH(seeded_random_input_is_the_same_on_dos, 2)
{
    static const uint16_t play_keys[] = {0xE048, 0xE050, 0xE04B, 0xE04D, 0x11, 0x39, 0x1C, 0x44, 0};
    static const uint16_t menu_keys[] = {0xE048, 0xE050, 0xE050, 0x1F, 0x11, 0x1E, 0x39, 0x01, 0};
    write_random_replay("RANDOM.TXT", "gallery", _i ? NULL : "arcade", _i + 1, 700,
                        _i ? menu_keys : play_keys);
    assert_same_on_dos("gallery", "RANDOM.TXT");
    ck_assert_str_eq(run_ok("wc -l < host.txt"), "700\n");
}

/* The computer's game, with its aim spoilt for a while so that it misses and loses lives. */
TEST(endless_is_the_same_on_dos)
{
    run_ok("gallery --headless --fast --mode endless --seed %d --autoplay --frames 1500 --record "
           "all.txt\n"
           "awk '$1 ~ /^[0-9]/ && $1 > 450 && $1 < 1000 && $2 == \"seat\" {$5 = 9} 1' all.txt > "
           "GAME.TXT",
           SEED);
    ck_assert_str_ne(assert_same_on_dos("gallery", "GAME.TXT"), "result: 0\n");
}

/* Between the jingle and the first target, with no music, a shot is all that there is to hear. */
TEST(a_shot_is_heard_on_dos)
{
    struct audio heard[2];
    for (int shots = 0; shots < 2; shots++) {
        write_text("SHOT.TXT", arena_printf(&test_job->arena,
                                            "dosbake-replay 1 gallery\nmode arcade\n"
                                            "80 mouse 10 10 %d\n125 end\n",
                                            shots));
        dosbox((struct dos_script){.settings = DOSBOX_SLOW "[sblaster]\noplmode=none\n",
                                   .command = "GALLERY --replay SHOT.TXT",
                                   .capture_audio = true});
        heard[shots] = audio_trim(dosbox_audio());
    }
    ck_assert_uint_gt(heard[1].count, heard[0].count + CAPTURE_RATE / 10);
    struct audio shot = {heard[1].samples + heard[0].count, heard[1].count - heard[0].count};
    ck_assert_double_gt(audio_rms(shot), 0.02);
}
