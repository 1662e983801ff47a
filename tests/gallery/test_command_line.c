/* The options, the replay format and the refusals that every game has from the runtime. */
#include "support/test.h"

#include "formats/pak.h"

#include <zlib.h>

#define GALLERY "gallery --headless --fast "
#define HEADER "dosbake-replay 1 gallery\n"

static void assert_refused(const char *options, int status, const char *message)
{
    write_text("old.txt", "old");
    struct outcome outcome = run(GALLERY "--hashes old.txt %s", options);
    assert_contains(outcome.err, message);
    ck_assert_int_eq(outcome.status, status);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_str_eq(run_ok("cat old.txt*"), "old");
}

static const struct {
    const char *options;
    int status;
    const char *message;
} refusals[] = {
    {"--sed 1", 2, "gallery: error: unknown option '--sed'"},
    {"--seed", 2, "--seed needs a value"},
    {"--seed -1", 2, "bad --seed '-1'"},
    {"--frames 4294967296", 2, "bad --frames"},
    {"--fast=yes", 2, "--fast takes no value"},
    {"--mode expert", 2, "unknown mode 'expert': expected arcade"},
    {"--autoplay --replay r.txt", 2, "cannot both"},
    {"--replay ./old.txt", 2, "would overwrite an input"},
    {"--record ./old.txt", 2, "would overwrite another output"},
    {"--replay none.txt", 1, "none.txt: error: cannot open the replay: No such file"},
    {"--replay .", 1, ".: error: cannot read"},
    {"--screenshot none/a.pcx", 1, "none/a.pcx: error: cannot write: No such file"},
    {"--screenshot .", 1, ".: error: cannot write: Is a directory"},
    {"--frames 1 --screenshot /dev/full", 1, "/dev/full: error: cannot write: No space"},
    {"--pak none.pak", 1, "none.pak: error: cannot open the pak"},
    {"--pak /dev/null", 1, "the pak is damaged"},
};

TEST_EACH(a_bad_command_line_names_its_cause_and_keeps_old_files, COUNT_OF(refusals))
{
    assert_refused(refusals[_i].options, refusals[_i].status, refusals[_i].message);
}

static const char *const bad_replays[][2] = {
    {"", "r.txt: error: the file should start with 'dosbake-replay 1 gallery'"},
    {"dosbake-replay 2 gallery\n", "r.txt:1: error: the replay has format version 2"},
    {"dosbake-replay 1 sopwith\n", "r.txt:1: error: the file is for sopwith"},
    {"\xFF\xFE"
     "d",
     "r.txt: error: the file should start with"},
    {HEADER "seed x\n", "r.txt:2: error: expected a seed"},
    {HEADER "seed 1\nseed 2\n", "r.txt:3: error: this seed differs"},
    {HEADER "mode solo\n", "r.txt:2: error: unknown mode 'solo'"},
    {HEADER "speed 2\n", "r.txt:2: error: expected seed, mode, option, save or a frame number"},
    {HEADER "5 key 39 down\n", "r.txt:2: error: the replay stops with no 'FRAME end' line"},
    {HEADER "5 key 39 down\r\n\r\n4 end\r\n", "r.txt:4: error: frame 4 comes after frame 5"},
    {HEADER "5 key b9 down\n", "r.txt:2: error: expected a make code"},
    {HEADER "5 key 39 pressed\n", "expected down or up"},
    {HEADER "5 key 39\n", "expected 'FRAME key CODE down|up'"},
    {HEADER "5 kye 39 up\n", "expected key, mouse, joy, seat, match, message, menu, option, "
                             "restart, quit or end, not 'kye'"},
    {HEADER "5 mouse 320 0 0\n", "expected x from 0 to 319, not '320'"},
    {HEADER "5 joy 0 2 0\n", "expected y from -1 to 1"},
    {HEADER "5 seat 4 0 0 0\n", "expected a seat from 0 to 3"},
    {HEADER "0 match 1 3 0 9\n", "expected players from 2 to 2"},
    {HEADER "0 match 1 2 2 9\n", "expected a seat from 0 to 1"},
    {HEADER "0 message 012\n", "expected up to 24 bytes in hex, not '012'"},
    {HEADER "5 end\n6 key 39 up\n", "r.txt:3: error: nothing may follow"},
    {HEADER "\x01\n", "r.txt:2: error: byte 0x01 is not text"},
};

TEST_EACH(a_bad_replay_gets_its_line_and_cause, COUNT_OF(bad_replays))
{
    write_text("r.txt", bad_replays[_i][0]);
    assert_refused("--replay r.txt", 1, bad_replays[_i][1]);
}

static const char *hashes_of(const char *replay)
{
    write_text("r.txt", replay);
    return run_ok(GALLERY "--replay r.txt --hashes /dev/stdout");
}

TEST(a_replay_plays_the_same_however_it_was_typed_and_once_recorded)
{
    const char *clean = hashes_of(HEADER "seed 7\nmode arcade\n12 key 39 down\n13 key 39 up\n"
                                         "20 key e048 down\n40 mouse 160 90 1\n41 joy -1 0 2\n"
                                         "50 end\n");
    run_ok(GALLERY "--replay r.txt --record again.txt");
    assert_contains(read_text("again.txt"), "\n40 seat 0 0x0041 160 90\n");
    ck_assert_str_eq(hashes_of(read_text("again.txt")), clean);
    ck_assert_str_eq(hashes_of("\xEF\xBB\xBF# caf\xC3\xA9\r\n dosbake-replay\t1 Gallery \r\n\r\n"
                               "MODE Arcade\rseed 007\r12  key 0x39 Down # fire\r\n13 key 39 up\n"
                               "20 key E048 down\n40 mouse 160 +90 1\n41 joy -1 0 2\n50 end\x1A"),
                     clean);
    ck_assert_str_ne(hashes_of(HEADER "seed 7\nmode arcade\n50 end\n"), clean);
}

TEST_EACH(a_replay_saved_as_utf_16_plays_the_same_and_keeps_its_line_numbers, 2)
{
    const char *clean = hashes_of("\xEF\xBB\xBF" HEADER "mode arcade # \xC4\x8A\xE0\xA8\x85 x\r\n"
                                  "\r\n2 mouse 9 9 1\r\n5 end\r\n");
    const char *convert = _i ? "iconv -f UTF-8 -t UTF-16BE" : "iconv -f UTF-8 -t UTF-16LE";
    ck_assert_str_eq(
        run_ok("%s r.txt > wide.txt && " GALLERY "--replay wide.txt --hashes /dev/stdout", convert),
        clean);
    run_ok("sed 's/ouse/\xC5\xAFuse/' r.txt | %s > wide.txt", convert);
    assert_refused("--replay wide.txt", 1,
                   "wide.txt:4: error: expected key, mouse, joy, seat, match, message, menu, "
                   "option, restart, quit or end, not 'm?use'");
}

TEST(a_replay_that_reaches_the_lobby_with_no_match_goes_back_to_the_menu)
{
    write_text("r.txt", HEADER "mode network\n3 end\n");
    run_ok(GALLERY "--replay r.txt --record again.txt");
    assert_contains(read_text("again.txt"), "\n0 menu\n");
}

TEST(with_no_display_the_message_gives_sdls_cause)
{
    struct outcome outcome = run("SDL_VIDEODRIVER=nothing gallery");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "cannot open a window: nothing not available; --headless");
}

TEST_EACH(a_replay_from_other_rules_or_masks_plays_and_says_so, 2)
{
    write_text("r.txt",
               _i ? HEADER "option actions 1234\n3 end\n" : HEADER "option rules 1234\n3 end\n");
    struct outcome outcome = run(GALLERY "--replay r.txt");
    ck_assert_str_eq(outcome.out, "result: 0\n");
    assert_contains(outcome.err, "r.txt: warning: it was recorded under other rules");
}

TEST(the_screen_hash_is_the_checksum_of_the_screenshot)
{
    run_ok(GALLERY "--frames 30 --hashes h.txt --screenshot s.pcx && pcxc s.pcx -o s.raw");
    struct bytes indices = read_file("s.raw");
    struct bytes file = read_file("s.pcx");
    ck_assert_uint_eq(indices.size, 64000);
    uLong checksum = crc32(0, indices.data, indices.size);
    for (size_t at = file.size - 768; at < file.size; at++)
        checksum = crc32(checksum, &(uint8_t){file.data[at] >> 2}, 1);
    assert_contains(read_text("h.txt"), arena_printf(&test_job->arena, "\n29 %08lx ", checksum));
}

TEST(an_interrupted_run_ends_in_good_order)
{
    assert_contains(run_ok("gallery --headless --record r.txt --hashes /dev/stdout > out.txt &\n"
                           "until test -s out.txt; do sleep 0.05; done; kill $!; wait $!\n"
                           "tail -n 1 out.txt; tail -n 1 r.txt | cut -d ' ' -f 2"),
                    "result: 0\nend\n");
}

static void assert_pak_refused(struct bytes pak, const char *message)
{
    write_file("GALLERY.PAK", pak.data, pak.size);
    assert_refused("--pak GALLERY.PAK", 1, message);
}

TEST(a_damaged_or_foreign_pak_is_refused_and_says_which)
{
    struct bytes pak = read_file(build_path("bin/GALLERY.PAK"));
    uint8_t *bytes = (uint8_t *)pak.data;
    assert_pak_refused((struct bytes){bytes, pak.size - 1}, "damaged: it is truncated");
    bytes[pak.size / 2] ^= 1;
    assert_pak_refused(pak, "GALLERY.PAK: error: the pak is damaged: its checksum");
    bytes[pak.size / 2] ^= 1;
    bytes[PAK_HEADER_LAYOUTS_HASH] ^= 1;
    put_le32(bytes + PAK_HEADER_CHECKSUM,
             crc32(0, bytes + PAK_HEADER_SIZE, pak.size - PAK_HEADER_SIZE));
    assert_pak_refused(pak, "made for other layouts");
    run_ok("pakc \"$TEST_BUILD\"/generated/gallery/art.bin -o other.pak");
    assert_refused("--pak other.pak", 1, "other.pak: error: the pak was made for other ids");
}
