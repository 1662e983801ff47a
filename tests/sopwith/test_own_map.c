/* `sopwith --map`, from the sample that players copy. */
#include "support/audio.h"
#include "support/dosbox.h"

#include "common/text.h"

#include <zlib.h>

#define SOPWITH "sopwith --headless --fast "
#define PLAY "--mode campaign --seed 1 --autoplay "

enum { BLOB_CHECKSUM_AT = 8, BLOB_SIZE_AT = 12, FIRST_PART_AT = 32 };

/* Makes OWN.BIN from the sample and its types, after a sed script for each. */
static void make_map(const char *map_edit, const char *types_edit)
{
    run_ok("sed '%s' \"$SOURCE/specs/sopwith/own-map.layout.yaml\" > own.layout.yaml && "
           "sed '%s' \"$SOURCE/specs/sopwith/terrain.layout.yaml\" > terrain.layout.yaml && "
           "rsc own.layout.yaml -o OWN.BIN",
           map_edit, types_edit);
}

static void assert_refused(const char *options, const char *cause)
{
    /* With no video driver, a refusal that came after the window would be another. */
    struct outcome outcome = run("SDL_VIDEODRIVER=none sopwith --frames 1 %s", options);
    assert_contains(outcome.err, cause);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 1);
}

static const struct {
    const char *map_edit;
    const char *types_edit;
    const char *spoil;
    const char *cause;
} bad_maps[] = {
    {"", "", "rm OWN.BIN", "cannot open it"},
    {"", "", ": > OWN.BIN", "it is not a blob"},
    {"", "", "cp own.layout.yaml OWN.BIN", "it is not a blob; make one from the map's spec"},
    {"", "", "truncate -s 20 OWN.BIN", "it is cut short"},
    {"", "", "truncate -s 500 OWN.BIN", "it is cut short: it has 500 of its"},
    {"", "", "echo >> OWN.BIN", "it is damaged"},
    {"", "", "sed -i s/Polder/Folder/ OWN.BIN", "it is damaged: its checksum is wrong"},
    {"", "", "printf '\\2' | dd of=OWN.BIN bs=1 seek=4 conv=notrunc status=none",
     "the blob has format version 2"},
    {"s/own_map:/mine:/", "", ":", "it is not a map for sopwith: it has no table called 'own_map'"},
    {"", "s/ox_limit: 2/ox_limit: 3/", ":", "it has another layout"},
    {"s/^tables:/&\\n  format_version: {type: u8, rows: [2]}/", "s/ox_limit: 2/ox_limit: 3/", ":",
     "the map is for a later release of sopwith: it has version 2, and this one reads 1"},
    {"$a\\      - {name: Second}", "", ":", "its table has "},
    {"/{x: .*facing/d; /airfields:/d", "", ":", "the map can't be played: "},
};

TEST_EACH(a_bad_map_is_refused_with_its_cause_before_the_screen_is_taken, COUNT_OF(bad_maps))
{
    make_map(bad_maps[_i].map_edit, bad_maps[_i].types_edit);
    run_ok("%s", bad_maps[_i].spoil);
    assert_refused("--map OWN.BIN",
                   arena_printf(&test_job->arena, "OWN.BIN: error: %s", bad_maps[_i].cause));
}

TEST(dos_refuses_a_bad_map_in_the_same_words)
{
    make_map("", "");
    run_ok("truncate -s 500 OWN.BIN");
    struct outcome outcome = dosbox((struct dos_script){.command = "SOPWITH --map OWN.BIN"});
    assert_contains(outcome.out, run(SOPWITH "--map OWN.BIN").err);
    ck_assert_int_eq(outcome.status, 1);
}

TEST(a_map_with_one_airfield_is_for_solo_games_only)
{
    make_map("/guards_from/d", "");
    run_ok(SOPWITH "--map OWN.BIN --mode computer --autoplay --frames 40");
    assert_refused("--map OWN.BIN --mode network", "a network match needs four airfields");
}

TEST_EACH(a_map_with_wrong_bytes_and_a_right_checksum_plays_or_is_refused, 12)
{
    make_map("", "");
    test_seed(_i);
    struct bytes blob = read_file("OWN.BIN");
    uint8_t *bytes = (uint8_t *)blob.data;
    for (int i = 0; i < 3; i++) {
        uint32_t place = FIRST_PART_AT + test_random(_i % 4 ? 900 : 48);
        bytes[place] = (uint8_t)test_random(256);
    }
    put_le32(bytes + BLOB_CHECKSUM_AT, crc32(0, bytes + BLOB_SIZE_AT, blob.size - BLOB_SIZE_AT));
    write_file("OWN.BIN", bytes, blob.size);
    struct outcome outcome = run(SOPWITH PLAY "--map OWN.BIN --frames 20");
    ck_assert_int_le(outcome.status, 1);
    assert_contains(outcome.status ? outcome.err : outcome.out,
                    outcome.status ? "OWN.BIN: error: " : "result: ");
}

TEST(a_recording_holds_its_map_and_plays_the_same_on_dos)
{
    make_map("s/look: day/look: storm/; s/wind: 0/wind: -1/", "");
    const char *result = run_ok(SOPWITH PLAY "--map OWN.BIN --frames 150 --record OWN.TXT "
                                             "--hashes made.txt");
    run_ok("rm OWN.BIN && " SOPWITH "--replay OWN.TXT --hashes h.txt && cmp made.txt h.txt");
    ck_assert_str_eq(assert_same_on_dos("sopwith", "OWN.TXT"), result);
    run_ok("sed '/^table .* 64 /d' OWN.TXT > gap.txt");
    assert_refused("--replay gap.txt", "expected the map's bytes from 64 on");
    make_map("", "");
    assert_contains(run(SOPWITH "--replay OWN.TXT --map OWN.BIN --frames 1").err,
                    "it holds another table than the one on the command line");
}

TEST(a_recording_that_was_made_with_no_map_warns_of_one)
{
    make_map("", "");
    run_ok(SOPWITH PLAY "--frames 5 --record r.txt");
    ck_assert_str_eq(run(SOPWITH "--replay r.txt").err, "");
    assert_contains(run(SOPWITH "--replay r.txt --map OWN.BIN").err,
                    "r.txt: warning: it was recorded without the file on the command line");
}

TEST(no_output_may_replace_the_map)
{
    make_map("", "");
    assert_contains(run(SOPWITH "--map OWN.BIN --record OWN.BIN").err, "would overwrite an input");
}

/* Never make this sample again: it stands for the maps that players keep. */
TEST(a_map_of_version_1_opens)
{
    const char *result = run_ok(SOPWITH PLAY "--frames 200 --record r.txt --map "
                                             "\"$SOURCE/tests/formats/samples/sopwith-map-1.bin\"");
    ck_assert_str_ne(result, "result: 0\n");
    assert_contains(read_text("r.txt"), " 0 506f6c646572"); /* Polder */
}

TEST(a_mission_ticks_out_its_last_seconds_on_dos)
{
    make_map("s/par: 180/time_limit: 10/", "");
    dosbox((struct dos_script){.settings = DOSBOX_SLOW,
                               .command = "SOPWITH --map OWN.BIN --mode campaign --frames 18",
                               .capture_audio = true});
    struct audio heard = dosbox_audio();
    int ticking = 0; /* slices of 20 ms */
    for (int i = 0; (i + 2) * CAPTURE_RATE / 50 < (int)heard.count; i++)
        ticking += audio_amplitude(audio_slice(heard, i * 0.02, 0.02), 1760) > 0.05;
    ck_assert_msg(ticking >= 1 && ticking <= 8, "1,760 Hz is in %d slices", ticking);
}
