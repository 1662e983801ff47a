/* The way from screen to screen, through the whole program. */
#include "machine.h"
#include "range.h"

#include "battle/stage.h"
#include "core/base/memory.h"
#include "core/draw/video.h"
#include "dosbake/network.h"

static void start(int32_t mode)
{
    machine_start();
    game.init(1, mode);
}

static void wait_for(int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        game.update(seats);
        seats[0].pressed = seats[0].actions = 0;
    }
    video_compose(game.draw);
}

/* Leaves time for any fade that follows. */
static void press(uint32_t action)
{
    seats[0].pressed = seats[0].actions = action;
    wait_for(FADE_FRAMES + 2);
}

static void click_item(int row)
{
    seats[0].x = MENU_LEFT + MENU_WIDTH / 2;
    seats[0].y = (int16_t)(MENU_TOP + row * MENU_PITCH + MENU_PITCH / 2);
    press(ACTION_AIMED_GUNS);
}

TEST(the_menu_sets_up_a_match_by_keys_or_by_mouse)
{
    start(MODE_MENU);
    press(ACTION_AIMED_GUNS);
    ck_assert_ptr_eq(scene_current(), &title_scene);
    press(ACTION_SLOWER);
    press(ACTION_SLOWER);
    press(ACTION_PORT);
    click_item(3);
    click_item(1);
    ck_assert_ptr_eq(scene_current(), &play_scene);
    ck_assert_int_eq(session.battle.ship_count, 3);
    ck_assert_int_eq(session.battle.captains[2].skill, SKILL_ADMIRAL);
}

TEST(help_has_five_pages)
{
    start(MODE_MENU);
    scene_enter(&help_scene);
    for (int page = 0; page < 5; page++) {
        ck_assert_ptr_eq(scene_current(), &help_scene);
        press(ACTION_GUNS);
    }
    ck_assert_ptr_eq(scene_current(), &title_scene);
}

TEST(a_sunk_player_may_go_straight_to_the_result)
{
    start(MODE_SOLO);
    ship_strike(&session.battle, &session.battle.ships[0], COMPARTMENT_BOW, HULL_STRENGTH, 1);
    press(ACTION_BACK);
    press(ACTION_GUNS);
    ck_assert_ptr_eq(scene_current(), &result_scene);
    wait_for(RESULT_LOCK_FRAMES);
    press(ACTION_GUNS);
    ck_assert(scene_current() == &play_scene && is_afloat(&session.battle.ships[0]));
}

TEST(autoplay_starts_over_with_another_match)
{
    start(MODE_MENU);
    uint32_t generators[2];
    for (int matches = 0, frames = 0; matches < 2; frames++) {
        uint32_t before = seats[0].actions;
        game.autoplay(0, &seats[0]);
        seats[0].pressed = seats[0].actions & ~before;
        game.update(seats);
        if (scene_current() == &play_scene && scene_frames() == 0)
            generators[matches++] = session.battle.generator;
        if (frames == UINT16_MAX)
            ck_abort_msg("no second match has begun");
    }
    ck_assert_uint_ne(generators[0], generators[1]);
}

/* The second time, the machine has another seat, and has played with other settings first. */
TEST(a_network_match_is_the_same_whatever_the_seat_and_the_menu)
{
    struct battle ends[2];
    start(MODE_MENU);
    for (uint8_t machine = 0; machine < 2; machine++) {
        game.network->start_match(&(struct match){.seed = 9, .players = 3, .seat = 2 * machine});
        memset(seats, 0, sizeof seats);
        while (scene_current() == &play_scene) {
            for (uint8_t number = 0; number < 3; number++) {
                game.autoplay(number, &seats[number]);
                seats[number].pressed = seats[number].actions;
            }
            game.update(seats);
        }
        ends[machine] = session.battle;
        wait_for(RESULT_LOCK_FRAMES);
        press(ACTION_GUNS);
        ck_assert_ptr_eq(scene_current(), &result_scene);
        game.network->show_menu();
        click_item(2);
        click_item(1);
        ck_assert(session.seat == 0 && session.battle.human_count == 1);
    }
    ck_assert(match_is_over(&ends[0]));
    ck_assert_mem_eq(&ends[0], &ends[1], sizeof ends[0]);
}

static void win_with(uint8_t stars, int32_t score)
{
    struct battle won = {.mission = {.scenario = session.scenario, .stars = stars}};
    won.ships[0].score = score;
    career_record(&won);
}

/* By the rules: each objective is sunk or, for an escort, each enemy; and then the haven. */
static void carry_out_orders(void)
{
    struct battle *match = &session.battle;
    while (scene_current() == &play_scene) {
        EACH_SHIP(match, ship) {
            if (is_enemy_of(match->ships, ship))
                ship_strike(match, ship, COMPARTMENT_BOW, ship->hull, 0);
        }
        if (match->mission.is_homeward)
            ship_place(match->ships, match->mission.haven, NORTH);
        wait_for(SECOND / 2);
    }
}

/* The arena is as large as on DOS in the game's MEMORY, and running out of it is fatal. The spare
 * bytes are for the runtime's panels and recordings. */
TEST(the_whole_campaign_and_its_screens_fit_in_memory)
{
    enum { SPARE = 2048 };
    start(MODE_MENU);
    press(ACTION_GUNS);
    ck_assert_ptr_eq(scene_current(), &campaign_scene);
    press(ACTION_GUNS);
    for (int scenario = 0; scenario < SCENARIOS_COUNT; scenario++) {
        ck_assert_ptr_eq(scene_current(), &briefing_scene);
        press(ACTION_GUNS);
        ck_assert_int_eq(session.battle.mission.scenario, scenario);
        far_allocate(SPARE);
        carry_out_orders();
        ck_assert_ptr_eq(scene_current(), &debriefing_scene);
        wait_for(RESULT_LOCK_FRAMES);
        press(ACTION_GUNS);
    }
    ck_assert_ptr_eq(scene_current(), &ending_scene);
    ck_assert_int_eq(career_stars(), STAR_COUNT * SCENARIOS_COUNT);
    wait_for(RESULT_LOCK_FRAMES);
    press(ACTION_GUNS);
    ck_assert_ptr_eq(scene_current(), &title_scene);
}

TEST(a_victory_is_saved_at_once_and_a_worse_one_keeps_the_best)
{
    start(MODE_CAMPAIGN);
    win_with(STARS_VICTORY | STARS_HULL, 700);
    win_with(STARS_VICTORY, 900);
    win_with(STARS_VICTORY, 100);
    memset(&session.progress, 0, sizeof session.progress);
    career_load();
    ck_assert_int_eq(session.progress.stars[0], STARS_VICTORY | STARS_HULL);
    ck_assert_int_eq(career_score(), 900);
    ck_assert_int_eq(career_next(), 1);
}

TEST(a_scenario_is_shut_until_the_one_before_it_is_won)
{
    start(MODE_CAMPAIGN);
    win_with(STARS_VICTORY, 1);
    scene_enter(&campaign_scene);
    press(ACTION_SLOWER);
    press(ACTION_GUNS);
    ck_assert_ptr_eq(scene_current(), &campaign_scene);
    press(ACTION_FASTER);
    press(ACTION_GUNS);
    ck_assert(scene_current() == &briefing_scene && session.scenario == 1);
}

TEST(starting_afresh_takes_two_choices_in_a_row)
{
    start(MODE_CAMPAIGN);
    win_with(STARS_VICTORY, 1);
    scene_enter(&campaign_scene);
    static const uint32_t presses[] = {ACTION_FASTER, ACTION_FASTER, ACTION_FASTER, ACTION_GUNS,
                                       ACTION_FASTER, ACTION_SLOWER, ACTION_GUNS};
    for (size_t i = 0; i < COUNT_OF(presses); i++)
        press(presses[i]);
    ck_assert_int_eq(career_stars(), 1);
    press(ACTION_GUNS);
    career_load();
    ck_assert_int_eq(career_stars(), 0);
}

TEST(a_defeat_saves_nothing_and_offers_the_same_scenario_again)
{
    start(MODE_CAMPAIGN);
    ck_assert(game.pause->is_playing());
    ship_strike(&session.battle, session.battle.ships, COMPARTMENT_BOW, INT16_MAX, 1);
    wait_for(ENDING_FRAMES + FADE_FRAMES + RESULT_LOCK_FRAMES + 2);
    ck_assert(scene_current() == &debriefing_scene && !career_stars());
    press(ACTION_GUNS);
    ck_assert(game.pause->is_playing() && session.battle.mission.scenario == 0);
}

TEST(the_pause_menu_restarts_a_scenario_or_quits_to_the_list)
{
    start(MODE_CAMPAIGN);
    wait_for(SECOND);
    game.pause->restart();
    ck_assert(session.battle.mission.is_on && session.battle.frame == 0);
    game.pause->quit();
    wait_for(FADE_FRAMES + 2);
    ck_assert_ptr_eq(scene_current(), &campaign_scene);
}

static struct pen story;
static const char *story_text;

static void print_story(void)
{
    story = text_pen(0, 0, ALIGN_LEFT, COLOUR_WHITE);
    paragraph_print(&story, story_text, STORY_WIDTH);
}

TEST_EACH(a_scenarios_words_fit_their_places, SCENARIOS_COUNT)
{
    start(MODE_MENU);
    story_text = scenarios[_i].briefing;
    video_compose(print_story);
    ck_assert_int_le(story.y + text_line_height(PAK_ART_FONT), STORY_HEIGHT);
    ck_assert_int_le(text_measure(PAK_ART_FONT, arena_printf(&test_job->arena, "Orders: %s",
                                                             scenarios[_i].orders)),
                     SCREEN_WIDTH - 8);
}
