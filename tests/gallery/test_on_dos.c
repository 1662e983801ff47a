/* GALLERY.EXE against the host's program. With --hashes, each also checks every frame's video
 * memory against its back buffer. */
#include "support/audio.h"
#include "support/dosbox.h"

#include "dosbake/random.h"
#include "gallery/simulation.h"

#include <stdlib.h>

enum { SEED = 7 };

/* How long autoplay takes to reach the score screen and read it. */
static int frames_of_a_game(int32_t *score)
{
    struct gallery gallery;
    struct autoplayer player = {.generator = random_seed(SEED, RANDOM_AUTOPLAY)};
    struct seat seat = {.x = 160, .y = 100};
    int frames = 0;
    gallery_start(&gallery, SEED, GAME_MODE_ARCADE);
    for (; gallery.scene != SCENE_SCORE || gallery.scene_frames < 2 * SECOND; frames++) {
        autoplay(&player, &gallery, &seat);
        seat.pressed = seat.actions;
        gallery_step(&gallery, &seat);
    }
    *score = gallery.tally.score;
    return frames;
}

TEST(a_recorded_arcade_game_is_the_same_on_dos)
{
    int32_t score;
    const char *result = run_ok("gallery --headless --fast --mode arcade --seed %d --autoplay "
                                "--frames %d --record GAME.TXT --hashes recorded.txt",
                                SEED, frames_of_a_game(&score));
    ck_assert_str_eq(result, arena_printf(&test_job->arena, "result: %d\n", score));
    ck_assert_str_eq(assert_same_on_dos("gallery", "GAME.TXT"), result);
    run_ok("cmp recorded.txt host.txt");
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
