/* The way through the campaign's screens. The host has DOS's arena, so each also shows that the
 * screen fits the game's memory. */
#include "support/dosbox.h"

#include "cockpit.h"
#include "common/text.h"

#define SOPWITH "sopwith --headless --fast "
#define ENTER "1c "
#define ESC "01 "
#define DOWN "e050 "
#define RIGHT "e04d "
#define GIVE_UP "46 "
#define WAIT "- - - - - - - - - - - - - - - " /* for a game's end to pass */

enum { SCREEN = 2, STATE = 3, KEY_MOVES = 8 };

/* Writes R.TXT: `won` missions in the save, the header's other lines, and a tap of each key. */
static void write_tour(int won, const char *header, const char *keys)
{
    run_ok("{ echo dosbake-replay 1 sopwith; printf '%s'; for ((n = 0; n < %d; n++)); do "
           "echo \"save 0 records[$n].medals $((2 * n %% 16 + 1))\"; done; frame=0; "
           "for key in %s; do ((frame += %d)); [ $key = - ] || "
           "printf '%%d key %%s %%s\\n' $frame $key down $((frame + 1)) $key up; done; "
           "echo $((frame + 3)) end; } > R.TXT",
           header, won, keys, KEY_MOVES);
}

static const char *after(int field, int won, const char *header, const char *keys)
{
    write_tour(won, header, keys);
    return run_ok(SOPWITH "--replay R.TXT --hashes h.txt >&2; tail -n 1 h.txt | cut -d ' ' -f %d",
                  field);
}

/* The state of `--mode campaign`, as many moves after its start as a tour ends after its last key.
 */
static const char *state_of_mission(int won, int seed)
{
    write_tour(won, arena_printf(&test_job->arena, "mode campaign\\nseed %d\\n", seed), "");
    return run_ok(SOPWITH "--replay R.TXT --hashes h.txt >&2; sed -n 2p h.txt | cut -d ' ' -f 3");
}

TEST_EACH(the_menu_briefs_and_starts_the_first_mission_that_is_not_won, MISSIONS_COUNT)
{
    ck_assert_str_eq(after(STATE, _i, "", ENTER ENTER ENTER), state_of_mission(_i, 0));
}

TEST(a_mission_is_locked_until_the_one_before_is_won)
{
    ck_assert_str_eq(after(STATE, 1, "", ENTER RIGHT RIGHT ENTER ENTER), state_of_mission(1, 0));
    ck_assert_str_ne(state_of_mission(1, 0), state_of_mission(2, 0));
}

TEST(a_lost_mission_is_debriefed_and_can_be_flown_again)
{
    ck_assert_str_eq(after(STATE, 2, "mode campaign\\n", GIVE_UP WAIT ENTER),
                     state_of_mission(2, 1));
    ck_assert_str_eq(after(SCREEN, 2, "mode campaign\\n", GIVE_UP WAIT ESC),
                     after(SCREEN, 2, "", ENTER));
}

TEST(starting_afresh_asks_first)
{
    const char *fresh = after(SCREEN, 0, "", ENTER);
    const char *begun = after(SCREEN, 2, "", ENTER);
    ck_assert_str_ne(fresh, begun);
    ck_assert_str_eq(after(SCREEN, 2, "", ENTER DOWN RIGHT ENTER ENTER), begun);
    ck_assert_str_eq(after(SCREEN, 2, "", ENTER DOWN RIGHT ENTER RIGHT ENTER ESC ENTER), fresh);
}

TEST(the_ending_and_the_screens_round_it_are_the_same_on_dos)
{
    const char *menu = after(SCREEN, MISSIONS_COUNT, "", ENTER);
    const char *to_ending = ENTER DOWN DOWN DOWN RIGHT RIGHT ENTER;
    ck_assert_str_ne(after(SCREEN, MISSIONS_COUNT, "", to_ending), menu);
    const char *back = arena_printf(&test_job->arena, "%s - " ENTER ENTER ESC, to_ending);
    ck_assert_str_eq(after(SCREEN, MISSIONS_COUNT, "", back), menu);
    assert_same_on_dos("sopwith", "R.TXT");
}

TEST_EACH(every_map_can_be_flown_to_its_debriefing, ATLAS_COUNT)
{
    write_text("r.txt", "dosbake-replay 1 sopwith\nmode computer\n0 key 46 down\n100 end\n");
    ck_assert_str_eq(run_ok(SOPWITH "--replay r.txt --option 'map=%s'", atlas_map(_i)->name),
                     "result: -50\n");
}
