/* --resume. */
#include "support/audio.h"
#include "support/dosbox.h"

#include <stdlib.h>
#include <sys/socket.h>

#define QUIET "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "

static void cut_replay(const char *from, uint32_t frames, const char *to)
{
    run_ok("awk '!/^[0-9]/ || $1 < %u; END { print \"%u end\" }' %s > %s", frames, frames, from,
           to);
}

static const char *const runs[] = {"gallery", "sopwith --mode computer", "battle --mode solo"};

/* The early cuts fall among the first fades and dissolves. */
TEST_EACH(a_resumed_run_has_the_hashes_and_the_recording_of_an_unbroken_one, COUNT_OF(runs))
{
    enum { FRAMES = 300, COMPARED = 10 };
    const char *game = arena_printf(&test_job->arena, "%s --headless --fast --autoplay", runs[_i]);
    run_ok("%s --seed 3 --frames %d --hashes all.txt --record all.rep", game, FRAMES);
    test_seed((uint32_t)_i);
    for (uint32_t cut = 0; cut < FRAMES - COMPARED; cut = 2 * cut + 3 + test_random(20)) {
        cut_replay("all.rep", cut, "part.rep");
        cut_replay("all.rep", cut + COMPARED, "longer.rep");
        run_ok("%s --resume part.rep --record part.rep --frames %u --hashes part.txt", game,
               cut + COMPARED);
        run_ok("sed -n %u,%up all.txt | cmp - part.txt && cmp part.rep longer.rep", cut + 1,
               cut + COMPARED);
    }
}

TEST(a_picture_that_builds_up_is_whole_and_no_key_sticks_on_the_host_and_on_dos)
{
    const char *start = "dosbake-replay 1 easel\n10 key e04d down\n";
    write_text("A.REP", arena_printf(&test_job->arena, "%s50 end\n", start));
    write_text("whole.rep", arena_printf(&test_job->arena, "%s50 key e04d up\n60 end\n", start));
    run_ok("easel --headless --fast --replay whole.rep --record whole2.rep --hashes - | "
           "sed -n 51,60p > expected.txt");
    ck_assert_str_eq(run_ok("easel --headless --fast --resume A.REP --frames 60 --hashes host.txt"),
                     "result: 40 1\n");
    struct outcome dos = dosbox((struct dos_script){
        .command = "easel --fast --resume A.REP --record A.REP --frames 60 --hashes -"});
    ck_assert_str_eq(dos.out, run_ok("cat expected.txt; echo result: 40 1"));
    run_ok("cmp expected.txt host.txt && cmp A.REP whole2.rep");
}

TEST(a_resumed_run_has_the_recordings_saves_and_leaves_the_players)
{
    run_ok(QUIET "keeper --fast --mode visit --frames 3 && cp -r data before");
    write_text("a.rep", "dosbake-replay 1 keeper\nmode visit\nsave 0 visits 100\n5 end\n");
    ck_assert_str_eq(run_ok(QUIET "keeper --fast --resume a.rep --frames 7"),
                     "result: 1 107 -5 0\n");
    run_ok("diff -r before data");
}

/* Unbroken, this run keeps its score: see tests/scores. The program prints the score. */
TEST(a_resumed_run_keeps_no_score)
{
    write_text("a.rep", "dosbake-replay 1 gallery\nseed 1\nmode arcade\n5 end\n");
    const char *score =
        run_ok("\"$TEST_BUILD\"/fixtures/gallery-cut-off --pak \"$TEST_BUILD\"/bin/GALLERY.PAK "
               "--headless --fast --autoplay --frames 20000 --resume a.rep");
    ck_assert_int_gt(strtol(score, NULL, 10), 0);
    ck_assert(!file_exists("data"));
}

/* Under `make watch`, a report from the game would make the watcher take the shorter recording. */
TEST_EACH(a_run_that_is_stopped_while_it_catches_up_leaves_the_recording_whole, 2)
{
    int watcher[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, watcher), 0);
    write_text("a.rep", "dosbake-replay 1 easel\n4000000000 end\n");
    run_ok("cp a.rep b.rep; %s easel --headless --resume a.rep --record a.rep 3<&%d & "
           "until [ /proc/$!/exe -ef \"$(command -v easel)\" ] && "
           "grep -q '^SigCgt:.*[4-7c-f]...$' /proc/$!/status; do sleep 0.01; done; "
           "kill $!; wait $!; cmp a.rep b.rep",
           _i ? QUIET "DOSBAKE_WATCH=running" : "", watcher[1]);
    ck_assert_int_eq(recv(watcher[0], &(char){0}, 1, MSG_DONTWAIT), -1);
    ck_assert_str_eq(run_ok("ls"), "a.rep\nb.rep\n");
}

/* The music has three notes of two seconds each, and the recording ends in the last. */
TEST(music_and_a_looping_sound_come_back_where_they_would_have_been)
{
    write_text("sounds.sounds.yaml", "sounds:\n"
                                     "  music: {file: music.wav, stream: true}\n"
                                     "  effect: {file: effect.wav, loop: true}\n"
                                     "  bulk: effect.wav\n");
    run_ok("tone() { sox -R -n -r 44100 -b 16 $1.wav synth $2 sine $3 vol 0.3; };"
           " tone a 2 300; tone b 2 500; tone c 2 700; tone effect 0.1 1300;"
           " sox a.wav b.wav c.wav music.wav; wavc sounds.sounds.yaml -o sounds.bin;"
           " pakc sounds.bin --runtime -o TONES.PAK");
    write_text("a.rep", "dosbake-replay 1 jukebox\nmode both\n150 end\n");
    struct audio heard = audio_slice(
        audio_trim(host_audio("jukebox --pak TONES.PAK --resume a.rep --frames 170")), 0, 0.1);
    ck_assert_double_gt(audio_amplitude(heard, 700), 0.05);
    ck_assert_double_gt(audio_amplitude(heard, 1300), 0.05);
    ck_assert_double_lt(audio_amplitude(heard, 300) + audio_amplitude(heard, 500), 0.01);
}

TEST(a_resumed_recording_keeps_its_own_map_its_options_and_its_pause_menu_choices)
{
    write_text("a.rep", "dosbake-replay 1 sopwith\nmode computer\noption missiles On\n"
                        "30 restart\n40 option up Screen\n40 end\n");
    run_ok("sopwith --headless --fast --resume a.rep --record a.rep --frames 50 --hashes a.txt "
           "--map \"$SOURCE\"/tests/formats/samples/sopwith-map-1.bin");
    run_ok("sopwith --headless --fast --resume a.rep --record a.rep --frames 60 --hashes - | "
           "grep -v result >> a.txt");
    run_ok("sopwith --headless --fast --replay a.rep --hashes - | sed -n 41,60p | cmp - a.txt");
    static const char *const lines[] = {"\ntable ", "\noption missiles On\n", "\n30 restart\n",
                                        "\n40 option up Screen\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(read_text("a.rep"), lines[i]);
}

TEST(a_match_that_the_recording_leaves_open_ends_at_the_menu)
{
    write_text("a.rep", "dosbake-replay 1 sopwith\nmode network\n0 match 1 2 0 9999\n20 end\n");
    run_ok("sopwith --headless --fast --resume a.rep --frames 25 --record b.rep");
    assert_contains(read_text("b.rep"), "0 match 1 2 0 9999\n20 menu\n25 end\n");
}

TEST(options_that_cannot_go_with_it_are_refused)
{
    assert_contains(run("sopwith --resume a --replay b").err, "only one of --replay and --resume");
    assert_contains(run("sopwith --resume a --hashes a").err, "would overwrite an input");
    write_text("a.rep", "dosbake-replay 1 easel\n9 end\n");
    assert_contains(run("easel --resume a.rep --record ./a.rep --frames 5").err,
                    "would cut './a.rep' short of its 9 frames");
    assert_contains(run("sopwith --resume a --players 2").err, "network play cannot go with");
}
