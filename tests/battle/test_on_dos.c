/* BATTLE.EXE against the host's program. With --hashes, each also checks every frame's video
 * memory against its back buffer. */
#include "range.h"

#include "support/audio.h"
#include "support/dosbox.h"

enum { UP = 0xE048, DOWN = 0xE050, LEFT = 0xE04B, RIGHT = 0xE04D, SPACE = 0x39, ENTER = 0x1C };
enum { ESCAPE = 0x01, TAB = 0x0F, KEY_1 = 0x02 };

/* Plays as --autoplay does, and returns how long that takes to reach the result and read it. */
static int frames_of_a_match(uint32_t seed)
{
    struct captain captain;
    match_start(&battle, &(struct match_setup){seed, LEAST_SHIPS, 1, SKILL_CADET, MAP_SCALE});
    captain_appoint(&captain, seed, 0, SKILL_ADMIRAL);
    while (!match_is_over(&battle)) {
        uint32_t actions = captain_command(&captain, &battle, 0);
        seats[0] = (struct seat){.actions = actions, .pressed = actions & ~seats[0].actions};
        match_step(&battle, seats);
    }
    return battle.frame + SECOND;
}

/* Hashing a frame is slow in DOSBox, so it is the shortest of many duels with a cadet. */
TEST(a_whole_match_is_the_same_on_dos)
{
    int seed = 0;
    int least = INT32_MAX;
    for (int other = 0; other < 60; other++) {
        int frames = frames_of_a_match(other);
        if (frames < least) {
            least = frames;
            seed = other;
        }
    }
    const char *result =
        run_ok("battle --headless --fast --mode solo --option ships=2 --option enemy=cadet "
               "--seed %d --autoplay --frames %d --record MATCH.TXT",
               seed, frames_of_a_match(seed));
    ck_assert_str_eq(result,
                     arena_printf(&test_job->arena, "result: %d %d\n", own->score, enemy->score));
    ck_assert_str_eq(assert_same_on_dos("battle", "MATCH.TXT"), result);
}

/* Between them they have every duty and every weather. */
TEST_EACH(a_scenario_is_the_same_on_dos, 3)
{
    static const int chosen[] = {SCENARIOS_RAID, SCENARIOS_NIGHT, SCENARIOS_STORM};
    const char *start = "dosbake-replay 1 battle\nseed 1\nmode campaign\n";
    for (int won = 0; won < chosen[_i]; won++)
        start = arena_printf(&test_job->arena, "%ssave 0 stars[%d].victory 1\n", start, won);
    write_text("start.txt", arena_printf(&test_job->arena, "%s0 end\n", start));
    run_ok("battle --headless --fast --resume start.txt --autoplay --frames 300 --record PLAY.TXT");
    assert_same_on_dos("battle", "PLAY.TXT");
    ck_assert_str_eq(run_ok("wc -l < host.txt"), "300\n");
}

TEST_EACH(seeded_random_input_is_the_same_on_dos, 2)
{
    static const uint16_t play_keys[] = {UP,  UP,    DOWN,      LEFT,      RIGHT,     SPACE, ENTER,
                                         TAB, KEY_1, KEY_1 + 1, KEY_1 + 2, KEY_1 + 3, 0};
    static const uint16_t menu_keys[] = {UP, DOWN, DOWN, LEFT, RIGHT, SPACE, ESCAPE, 0};
    write_random_replay("RANDOM.TXT", "battle", _i ? NULL : "solo", _i + 1, _i ? 200 : 700,
                        _i ? menu_keys : play_keys);
    assert_same_on_dos("battle", "RANDOM.TXT");
    ck_assert_str_eq(run_ok("wc -l < host.txt"), _i ? "200\n" : "700\n");
}

/* With no music, the guns are all that there is to hear after the first ping. */
TEST(the_guns_are_heard_on_dos)
{
    struct audio heard[2];
    for (int salvos = 0; salvos < 2; salvos++) {
        write_text(
            "GUNS.TXT",
            arena_printf(&test_job->arena,
                         "dosbake-replay 1 battle\nseed 1\nmode solo\n40 mouse 200 80 %d\n62 end\n",
                         salvos));
        dosbox((struct dos_script){.settings = DOSBOX_SLOW "[sblaster]\noplmode=none\n",
                                   .command = "BATTLE --replay GUNS.TXT",
                                   .capture_audio = true});
        heard[salvos] = audio_trim(dosbox_audio());
    }
    ck_assert_uint_gt(heard[1].count, heard[0].count + CAPTURE_RATE / 5);
    struct audio guns = {heard[1].samples + heard[0].count, heard[1].count - heard[0].count};
    ck_assert_double_gt(audio_rms(guns), 0.02);
}
