#include "support/test.h"

#include "gallery/simulation.h"

static struct gallery gallery;
static struct seat seat = {.x = 160, .y = 100};

static void step(uint32_t actions)
{
    seat.pressed = actions & ~seat.actions;
    seat.actions = actions;
    gallery_step(&gallery, &seat);
}

static void tap(uint32_t action)
{
    step(0);
    step(action);
}

static void wait_for(uint32_t event)
{
    do
        step(0);
    while (!happened(&gallery, event));
}

static void wait_for_full_size(void)
{
    while (gallery.phase != PHASE_ROAMING)
        step(0);
}

/* At this distance from the target's centre, towards the middle of the screen. */
static void shoot(int32_t distance)
{
    step(0);
    struct place centre = place_of(gallery.target.at);
    seat.x = (int16_t)(centre.x + (centre.x < 160 ? distance : -distance));
    seat.y = centre.y;
    step(ACTION_CLICK);
}

TEST(a_hit_scores_by_level_speed_first_shot_and_bullseye)
{
    gallery_start(&gallery, 1, GAME_MODE_ARCADE);
    wait_for_full_size();
    shoot(TARGET_RADIUS);
    ck_assert(happened(&gallery, EVENT_HIT) && !happened(&gallery, EVENT_BULLSEYE));
    ck_assert_int_eq(gallery.tally.score, 100 + 90 + 50);
    wait_for_full_size();
    shoot(TARGET_RADIUS + 1);
    ck_assert(happened(&gallery, EVENT_MISSED));
    while (gallery.time_left > round_rules[1].frames / 2)
        step(0);
    shoot(BULLSEYE_RADIUS);
    ck_assert_int_eq(gallery.shot.points, 200 + 40);
    ck_assert(gallery.tally.hits == 2 && gallery.tally.misses == 1 && gallery.tally.bullseyes == 1);
}

TEST(a_growing_target_is_smaller)
{
    gallery_start(&gallery, 1, GAME_MODE_ARCADE);
    wait_for(EVENT_APPEARED);
    shoot(TARGET_RADIUS / 2);
    ck_assert(happened(&gallery, EVENT_MISSED));
}

TEST(three_misses_lose_the_round_and_the_next_reloads)
{
    gallery_start(&gallery, 2, GAME_MODE_ARCADE);
    tap(ACTION_FIRE);
    ck_assert(happened(&gallery, EVENT_FIRED) && gallery.bullets == 3 && !gallery.tally.misses);
    wait_for_full_size();
    for (int i = 0; i < 3; i++)
        shoot(60);
    shoot(0);
    ck_assert(happened(&gallery, EVENT_DRY) && gallery.phase == PHASE_SHRINKING);
    wait_for(EVENT_ROUND);
    ck_assert(gallery.tally.outcomes[0] == OUTCOME_ESCAPED && gallery.tally.misses == 3);
    ck_assert(gallery.round == 1 && gallery.bullets == 3);
}

TEST_EACH(left_alone_every_target_stays_in_range_and_escapes_on_time, 20)
{
    int levels = 1;
    int roaming[ROUND_COUNT] = {0};
    int strayed = 0;
    gallery_start(&gallery, _i, GAME_MODE_ARCADE);
    while (gallery.scene == SCENE_RANGE) {
        struct place at = place_of(gallery.target.at);
        strayed += target_is_up(&gallery) && (at.x < RANGE_LEFT || at.x > RANGE_RIGHT ||
                                              at.y < RANGE_TOP || at.y > RANGE_BOTTOM);
        roaming[gallery.round] += gallery.phase == PHASE_ROAMING;
        step(0);
        levels += happened(&gallery, EVENT_ENTERED) && gallery.scene == SCENE_RANGE;
    }
    ck_assert(gallery.scene == SCENE_SCORE && levels == 3 && strayed == 0);
    ck_assert(gallery.tally.escapes == 15 && gallery.tally.score == 0);
    for (int round = 0; round < ROUND_COUNT; round++)
        ck_assert_int_eq(roaming[round], round_rules[round].frames);
}

TEST(a_perfect_game_wins_gold_and_a_new_one_starts_from_nothing)
{
    gallery_start(&gallery, 3, GAME_MODE_ARCADE);
    for (int round = 0; round < ROUND_COUNT; round++) {
        wait_for_full_size();
        shoot(0);
    }
    wait_for(EVENT_ENTERED);
    ck_assert_int_eq(gallery.tally.score, 5 * (200 + 300 + 400) + 15 * (90 + 50));
    ck_assert_int_eq(medal_for(&gallery), 3);
    tap(ACTION_CLICK);
    ck_assert_int_eq(gallery.leaving, 0);
    while (gallery.scene != SCENE_RANGE)
        tap(ACTION_FIRE);
    ck_assert(gallery.round == 0 && gallery.tally.score == 0 && gallery.tally.hits == 0);
}

TEST_EACH(gold_takes_bullseyes_however_quick_the_hits, 2)
{
    int bullseyes = medal_rules[3].least_bullseyes - 1 + _i;
    gallery_start(&gallery, 3, GAME_MODE_ARCADE);
    for (int round = 0; round < ROUND_COUNT; round++) {
        wait_for_full_size();
        shoot(round < bullseyes ? 0 : 9);
    }
    ck_assert_int_ge(gallery.tally.score, medal_rules[3].least_score);
    ck_assert_int_eq(medal_for(&gallery), 2 + _i);
}

TEST(practice_has_no_score_no_bullet_limit_and_no_end_but_esc)
{
    gallery_start(&gallery, 4, GAME_MODE_PRACTICE);
    for (int round = 0; round < 2 * ROUND_COUNT + 2; round++) {
        wait_for_full_size();
        ck_assert_int_eq(gallery.round, round % ROUND_COUNT);
        for (int i = 0; i < 5; i++)
            shoot(60);
        shoot(0);
        ck_assert(happened(&gallery, EVENT_HIT));
    }
    ck_assert(gallery.tally.score == 0 && gallery.scene == SCENE_RANGE);
    tap(ACTION_BACK);
    wait_for(EVENT_ENTERED);
    ck_assert_int_eq(gallery.scene, SCENE_TITLE);
}

TEST(the_keys_aim_finely_then_fast_and_stop_at_the_edge)
{
    gallery_start(&gallery, 5, GAME_MODE_PRACTICE);
    for (int i = 0; i < 4; i++)
        step(ACTION_RIGHT);
    ck_assert_int_eq(place_of(gallery.aim.at).x, 163);
    for (int i = 0; i < SECOND; i++)
        step(ACTION_RIGHT | ACTION_UP);
    ck_assert(place_of(gallery.aim.at).x == 319 && place_of(gallery.aim.at).y == 0);
    tap(ACTION_CLICK);
    ck_assert(gallery.shot.at.x == 160 && gallery.shot.at.y == 100);
}

TEST(the_menu_takes_keys_and_the_mouse)
{
    gallery_start(&gallery, 6, MODE_MENU);
    tap(ACTION_UP);
    ck_assert_int_eq(gallery.menu_item, MENU_ITEM_QUIT);
    tap(ACTION_DOWN);
    tap(ACTION_CLICK);
    ck_assert(gallery.menu_item == MENU_ITEM_ARCADE && !gallery.leaving);
    tap(ACTION_BACK);
    ck_assert(!happened(&gallery, EVENT_ASKED));
    tap(ACTION_BACK);
    ck_assert(happened(&gallery, EVENT_ASKED));
    seat.y = (int16_t)(menu_page_of(&gallery).top + MENU_PITCH);
    tap(ACTION_CLICK);
    wait_for(EVENT_ENTERED);
    ck_assert(gallery.scene == SCENE_RANGE && gallery.mode == GAME_MODE_PRACTICE);
}

TEST_EACH(autoplay_hits_most_targets_and_starts_over, 10)
{
    struct autoplayer player = {.generator = _i};
    gallery_start(&gallery, _i, MODE_MENU);
    for (int games = 0; games < 2;) {
        struct seat hands = seat;
        autoplay(&player, &gallery, &hands);
        seat.x = hands.x;
        seat.y = hands.y;
        step(hands.actions);
        if (happened(&gallery, EVENT_ENTERED) && gallery.scene == SCENE_SCORE) {
            ck_assert_uint_ge(gallery.tally.hits, 11);
            games++;
        }
    }
}
