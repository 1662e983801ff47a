/* The real programs, over real sockets. DOSBox's own relay listens on every interface, so it is
 * left to bench/network_dosbox.sh. */
#include "players.h"

#include "common/text.h"
#include "formats/pak.h"
#include "support/dosbox.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#define PLAY "--autoplay --fast --players 2"
#define ON_HOST "%s --headless " PLAY

static const struct {
    const char *name;
    const char *options;
    int frames; /* in lockstep, or 0 for a whole match */
} games[] = {
    {"gallery", "", 0},
    {"sopwith", "--frames 60 --hashes H.TXT", 60},
    {"battle", "--frames 60 --hashes H.TXT", 60},
};

enum pairing { HOST_AND_HOST, HOST_AND_DOS, DOS_AND_DOS, PAIRINGS };

static void assert_played(struct outcome outcome)
{
    ck_assert_str_eq(outcome.err, "");
    assert_contains(outcome.out, "result: ");
    ck_assert_int_eq(outcome.status, 0);
}

struct table {
    struct player relay;
    struct player first;
    struct player second;
};

static const char *folder(const char *letter, enum pairing pairing)
{
    return arena_printf(&test_job->arena, "%s%d", letter, pairing);
}

static struct table start_pairing(const char *name, const char *options, enum pairing pairing)
{
    int port = free_port();
    const char *on_dos =
        arena_printf(&test_job->arena, "%s " PLAY " %s --record R.TXT", name, options);
    struct table table;
    table.relay = pairing == DOS_AND_DOS
                      ? start_on_host("relay", "%s --relay %d", name, port)
                      : start_on_host(folder("a", pairing), ON_HOST " %s --seed 5 --host %d", name,
                                      options, port);
    await_relay(port);
    table.first =
        pairing == DOS_AND_DOS ? start_in_dosbox(folder("a", pairing), port, on_dos) : table.relay;
    table.second =
        pairing == HOST_AND_HOST
            ? start_on_host(folder("b", pairing), ON_HOST " %s --record R.TXT --join localhost:%d",
                            name, options, port)
            : start_in_dosbox(folder("b", pairing), port, on_dos);
    return table;
}

static void finish_pairing(struct table table, int game_index, enum pairing pairing)
{
    struct outcome outcomes[] = {finish(table.first), finish(table.second)};
    assert_played(outcomes[0]);
    assert_played(outcomes[1]);
    ck_assert_str_eq(outcomes[0].out, outcomes[1].out);
    if (pairing == DOS_AND_DOS)
        ck_assert_int_eq(stop(table.relay).status, 0);
    else
        assert_contains(run_ok("grep match b%d/R.TXT", pairing), "0 match 5 2 ");
    struct outcome replayed = finish(start_on_host(
        folder("c", pairing), "%s --headless --fast --replay ../b%d/R.TXT %s",
        games[game_index].name, pairing, games[game_index].frames ? "--hashes H.TXT" : ""));
    ck_assert_str_eq(replayed.out, outcomes[1].out);
    if (!games[game_index].frames) {
        ck_assert_str_ne(outcomes[0].out, "result: 0 0\n");
        return;
    }
    const char *states = run_ok("cut -d ' ' -f 1,3 a%d/H.TXT", pairing);
    ck_assert_str_eq(run_ok("cut -d ' ' -f 1,3 b%d/H.TXT", pairing), states);
    ck_assert_str_eq(
        run_ok("cmp b%d/H.TXT c%d/H.TXT && wc -l < a%d/H.TXT", pairing, pairing, pairing),
        arena_printf(&test_job->arena, "%d\n", games[game_index].frames));
}

/* A game's pairings play at once, since each spends most of its time waiting. */
TEST_EACH(each_pairing_agrees_and_replays, COUNT_OF(games))
{
    struct table tables[PAIRINGS];
    for (int pairing = PAIRINGS - 1; pairing >= 0; pairing--)
        tables[pairing] = start_pairing(games[_i].name, games[_i].options, pairing);
    for (int pairing = 0; pairing < PAIRINGS; pairing++)
        finish_pairing(tables[pairing], _i, pairing);
}

TEST_EACH(one_players_frame_limit_ends_the_match_for_a_guest_who_has_none, 2)
{
    const char *name = games[_i].name;
    int port = free_port();
    struct player host = start_on_host("a", ON_HOST " --frames 20 --host %d", name, port);
    await_relay(port);
    struct outcome guest = finish(start_on_host(
        "b", "%s --headless --autoplay --fast --hashes H.TXT --join 127.0.0.1:%d", name, port));
    assert_played(guest);
    ck_assert_str_eq(finish(host).out, guest.out);
    if (games[_i].frames)
        ck_assert_str_eq(run_ok("wc -l < b/H.TXT"), "20\n");
}

TEST(another_game_and_another_build_are_turned_away)
{
    struct bytes pak = read_file(build_path("bin/GALLERY.PAK"));
    uint8_t *bytes = (uint8_t *)pak.data;
    bytes[PAK_HEADER_CONTENT_HASH] ^= 1;
    put_le32(bytes + PAK_HEADER_CHECKSUM,
             crc32(0, bytes + PAK_HEADER_SIZE, pak.size - PAK_HEADER_SIZE));
    write_file("other.pak", pak.data, pak.size);
    int port = free_port();
    struct player host = start_on_host("host", ON_HOST " --frames 9 --host %d", "gallery", port);
    await_relay(port);
    struct player game = start_on_host("game", ON_HOST " --join 127.0.0.1:%d", "tag", port);
    struct player build =
        start_on_host("build", ON_HOST " --pak ../other.pak --join 127.0.0.1:%d", "gallery", port);
    struct outcome outcome = finish(game);
    assert_contains(outcome.err, "tag: error: The host has another game: gallery, not tag.\n");
    ck_assert_int_eq(outcome.status, 1);
    outcome = finish(build);
    assert_contains(outcome.err, "gallery: error: The host has another build");
    ck_assert_int_eq(outcome.status, 1);
    assert_played(finish(start_on_host("guest", ON_HOST " --join 127.0.0.1:%d", "gallery", port)));
    ck_assert_int_eq(finish(host).status, 0);
}

/* The replay sets the same three in the title's menu, and then has the same match. */
TEST(the_hosts_map_level_and_missiles_hold_for_all_in_sopwith)
{
    const char *play = "sopwith --headless --fast --players 2 --frames 5 --hashes H.TXT";
    int port = free_port();
    struct player host = start_on_host(
        "a", "%s --seed 5 --host %d --option map=Dolomites --option level=3 --option missiles=on",
        play, port);
    await_relay(port);
    assert_played(finish(
        start_on_host("b", "%s --join 127.0.0.1:%d --option level=6 --record R.TXT", play, port)));
    assert_played(finish(host));
    const char *states = run_ok("cut -d ' ' -f 3 a/H.TXT");
    ck_assert_str_eq(run_ok("cut -d ' ' -f 3 b/H.TXT"), states);

    const char *replay = "{ echo dosbake-replay 1 sopwith; frame=0; for key in %s; do "
                         "echo $frame key $key down; echo $((frame + 1)) key $key up; "
                         "frame=$((frame + 2)); done; echo 50 match 5 2 0 5; echo 55 end; } > r.txt"
                         " && sopwith --headless --fast --replay r.txt --hashes h.txt >&2 && "
                         "tail -n 5 h.txt | cut -d ' ' -f 3";
    const char *keys = "e050 e050 e050 e050 e050 e04d e050 e04d e04d e050 e04d";
    ck_assert_str_eq(run_ok(replay, keys), states);
    ck_assert_str_ne(run_ok(replay, "e050"), states);
}

TEST(sopwith_on_an_own_map_meets_only_players_who_have_the_same)
{
    run_ok("cp \"$SOURCE\"/specs/sopwith/{own-map,terrain}.layout.yaml . && "
           "rsc own-map.layout.yaml -o own.bin && sed -i 's/wind: 0/wind: 1/' own-map.layout.yaml "
           "&& rsc own-map.layout.yaml -o other.bin");
    int port = free_port();
    struct player host = start_on_host(
        "a", ON_HOST " --map ../own.bin --frames 30 --hashes H.TXT --host %d", "sopwith", port);
    await_relay(port);
    struct player strangers[2];
    for (int i = 0; i < 2; i++)
        strangers[i] = start_on_host(i ? "other" : "none", ON_HOST " %s --join 127.0.0.1:%d",
                                     "sopwith", i ? "--map ../other.bin" : "", port);
    for (int i = 0; i < 2; i++) {
        struct outcome refused = finish(strangers[i]);
        assert_contains(refused.err, "The host has another map. All need the same --map, or none.");
        ck_assert_int_eq(refused.status, 1);
    }
    assert_played(finish(start_on_host(
        "b", ON_HOST " --map ../own.bin --hashes H.TXT --join 127.0.0.1:%d", "sopwith", port)));
    ck_assert_int_eq(finish(host).status, 0);
    ck_assert_str_eq(run_ok("cut -d ' ' -f 1,3 a/H.TXT"), run_ok("cut -d ' ' -f 1,3 b/H.TXT"));
}

/* The local addresses of the process's UDP sockets that anyone could send to. */
static const char *listening_on(struct player player)
{
    return run_ok("ls -l /proc/%d/fd | sed -n 's/.*socket:.\\([0-9]*\\).*/\\1/p' | "
                  "awk 'FILENAME == \"-\" { own[$1] } FILENAME != \"-\" && $10 in own && "
                  "$3 == \"00000000:0000\" { print $2 }' - /proc/net/udp",
                  player.process);
}

TEST(only_a_host_listens_and_a_bare_port_is_loopback)
{
    int port = free_port();
    struct player host = start_on_host("host", "tag --headless --players 3 --host %d", port);
    await_relay(port);
    struct player guest =
        start_on_host("guest", "tag --headless --players 2 --join 127.0.0.1:%d", port);
    run_ok("until grep -qs 'a match of' guest/err.txt; do sleep 0.05; done");
    ck_assert_str_eq(listening_on(host), arena_printf(&test_job->arena, "0100007F:%04X\n", port));
    ck_assert_str_eq(listening_on(guest), "");
    assert_contains(run("gallery --relay %d", port).err, "cannot listen on");
    assert_contains(stop(guest).err, "The host wants a match of 3 players, not 2.");
    ck_assert_int_eq(stop(host).status, 0);
}

/* Any two of the first three may meet. */
TEST(a_guest_at_a_full_match_says_so_and_waits_to_start_another)
{
    int port = free_port();
    const char *play = "battle --headless --autoplay --players 2 --record r.txt";
    struct player host = start_on_host("host", "%s --host %d", play, port);
    await_relay(port);
    struct player guests[2];
    for (int i = 0; i < 2; i++)
        guests[i] = start_on_host(i ? "b" : "a", "%s --join 127.0.0.1:%d", play, port);
    run_ok("timeout 60 sh -c \"until grep -qs . */err.txt; do sleep 0.05; done\"");
    const char *said = run_ok("cat */err.txt");
    assert_contains(said, "battle: warning: The match here is full.");
    struct outcome fourth =
        finish(start_on_host("c", "%s --frames 9 --join 127.0.0.1:%d", play, port));
    ck_assert_int_eq(fourth.status, 0);
    assert_contains(read_text("c/r.txt"), "\n9 end\n");
    for (int i = 0; i < 2; i++)
        stop(guests[i]);
    stop(host);
}

TEST(a_relay_closes_once_its_match_is_over_and_everyone_has_left)
{
    int port = free_port();
    struct player host = start_on_host("host", "tag --headless --fast --host %d", port);
    struct player guest = start_on_host("guest", ON_HOST " --join 127.0.0.1:%d", "tag", port);
    assert_played(finish(guest));
    while (*listening_on(host))
        usleep(50000);
    ck_assert_msg(waitpid(host.process, NULL, WNOHANG) == 0, "the host should play on alone");
    assert_played(stop(host));
}

static const char *const refusals[][2] = {
    {"--players 3 --host 1", "bad --players '3': expected 2"},
    {"--players 2", "needs --host or --join"},
    {"--host 0", "bad --host '0': expected a port from 1 to 65535"},
    {"--host 127.0.0.1", "expected PORT or ADDRESS:PORT"},
    {"--host :2000", "expected PORT or ADDRESS:PORT"},
    {"--relay 127.0.0.1:65536", "expected a port"},
    {"--join 2000", "bad --join '2000': expected HOST:PORT"},
    {"--join [::1]:2000", "only IPv4"},
    {"--host 2000 --join 127.0.0.1:2000", "only one of"},
    {"--host 2000 --mode arcade", "another --mode"},
};

TEST_EACH(a_bad_network_option_names_its_cause, COUNT_OF(refusals))
{
    struct outcome outcome = run("gallery --headless %s", refusals[_i][0]);
    assert_contains(outcome.err, refusals[_i][1]);
    ck_assert_int_eq(outcome.status, 2);
}

TEST_EACH(dos_says_what_ipx_lacks, 2)
{
    struct outcome outcome = dosbox((struct dos_script){.settings = _i ? "[ipx]\nipx=true\n" : "",
                                                        .command = "TAG --players 2"});
    assert_contains(outcome.out, _i ? "run ipxnet connect" : "No IPX driver is loaded");
    ck_assert_int_eq(outcome.status, 1);
}
