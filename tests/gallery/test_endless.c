#include "support/test.h"

#include "players.h"

static struct gallery gallery;
static struct endless *const endless = &gallery.endless;
static struct seat seat;

static const struct place middle = {160, 96};
static const struct place nowhere = {160, 4}; /* no target and no prop reaches it */

static void step(uint32_t actions)
{
    seat.pressed = actions & ~seat.actions;
    seat.actions = actions;
    gallery_step(&gallery, &seat);
}

static void wait(int frames)
{
    while (frames--)
        step(0);
}

static void shoot(struct place at, int right, int down)
{
    step(0);
    seat.x = (int16_t)(at.x + right);
    seat.y = (int16_t)(at.y + down);
    step(ACTION_CLICK);
}

static void start_wave(int wave)
{
    gallery_start(&gallery, 1, GAME_MODE_ENDLESS);
    endless->wave = (uint16_t)wave;
    endless_enter_stage(&gallery);
    while (endless->phase != ENDLESS_PHASE_FIGHT)
        step(0);
}

/* A fight to which the wave itself brings nothing for a long time. */
static void start_on_an_empty_range(void)
{
    start_wave(0);
    memset(endless->figures, 0, sizeof endless->figures);
    memset(endless->made, 0, sizeof endless->made);
    endless->clock = INT32_MIN;
}

static struct figure *stand(uint8_t kind, struct place at)
{
    struct figure *figure = figure_add(&gallery, kind, at, PATH_GLIDE, 0);
    while (figure->state != FIGURE_STATE_STANDING)
        step(0);
    return figure;
}

static void hit_a_grunt(int right)
{
    endless->gun.bullets = CHAMBERS;
    stand(KIND_GRUNT, middle);
    shoot(middle, right, 0);
    ck_assert(cued(endless, CUE_HIT));
}

TEST(a_circle_is_as_tall_as_it_is_wide_at_four_by_three)
{
    ck_assert(in_circle(middle, 24, TARGET_SIZES, (struct place){184, 96}));
    ck_assert(!in_circle(middle, 24, TARGET_SIZES, (struct place){185, 96}));
    ck_assert(in_circle(middle, 24, TARGET_SIZES, (struct place){160, 116}));
    ck_assert(!in_circle(middle, 24, TARGET_SIZES, (struct place){160, 117}));
}

TEST(a_run_multiplies_the_points_and_a_miss_ends_it)
{
    start_on_an_empty_range();
    for (int i = 0; i < HITS_A_STEP; i++)
        hit_a_grunt(10);
    ck_assert(cued(endless, CUE_MULTIPLIED) && gallery.tally.score == HITS_A_STEP * 100);
    hit_a_grunt(0);
    ck_assert(gallery.tally.score == HITS_A_STEP * 100 + 2 * 200 &&
              endless->run == HITS_A_STEP + 2);
    shoot(middle, 0, 0);
    ck_assert_msg(endless->run == HITS_A_STEP + 2, "a second click on a burst is forgiven");
    shoot(nowhere, 0, 0);
    ck_assert(cued(endless, CUE_RUN_BROKEN) && multiplier_of(endless) == 1);
}

TEST_EACH(hasty_misses_jam_the_gun_for_a_while_and_aimed_ones_never_do, 2)
{
    start_on_an_empty_range();
    for (int i = 0; i <= HASTY_MISSES_A_JAM; i++) {
        wait(_i ? 0 : HASTY_FRAMES);
        shoot(nowhere, 0, 0);
    }
    ck_assert(is_jammed(&endless->gun) == _i && (endless->gun.bullets == 0) == _i);
    wait(JAM_FRAMES + CHAMBERS * FRAMES_A_BULLET);
    ck_assert(!is_jammed(&endless->gun) && (endless->gun.bullets == CHAMBERS) == _i);
}

TEST_EACH(the_key_the_counter_and_an_empty_gun_each_reload, 3)
{
    start_on_an_empty_range();
    endless->gun.bullets = 0;
    if (_i == 0)
        step(ACTION_RELOAD);
    else
        shoot(middle, 0, _i == 1 ? COUNTER_TOP - middle.y : 0);
    wait((_i == 2 ? FUMBLE_FRAMES : OPENING_FRAMES) - 1);
    ck_assert_int_eq(endless->gun.bullets, 0);
    wait(1 + (CHAMBERS - 1) * FRAMES_A_BULLET);
    ck_assert(endless->gun.bullets == CHAMBERS && cued(endless, CUE_CLOSED));
    ck_assert_int_eq(gallery.tally.misses, 0);
}

TEST(a_friend_costs_a_life_but_not_from_behind_a_foe_or_while_growing_in)
{
    start_on_an_empty_range();
    figure_add(&gallery, KIND_FRIEND, middle, PATH_GLIDE, 0);
    shoot(middle, 0, 0);
    hit_a_grunt(0);
    ck_assert_int_eq(endless->lives, MOST_LIVES);
    wait(FORGIVING_FRAMES);
    shoot(middle, 0, 0);
    ck_assert(cued(endless, CUE_WRONGED) && endless->lives == MOST_LIVES - 1 && !endless->run);
}

TEST(armour_takes_two_hits_or_one_bullseye)
{
    start_on_an_empty_range();
    const struct figure *figure = stand(KIND_ARMOURED, middle);
    shoot(middle, 10, 0);
    ck_assert(cued(endless, CUE_CLANGED) && is_up(figure));
    shoot(middle, 10, 0);
    ck_assert(!is_up(figure));
    figure = stand(KIND_ARMOURED, middle);
    shoot(middle, 0, 0);
    ck_assert(!is_up(figure));
}

TEST(a_keg_takes_the_foes_near_it_and_spares_friends)
{
    start_on_an_empty_range();
    const struct figure *near = stand(KIND_ARMOURED, (struct place){100, 96});
    const struct figure *far = stand(KIND_GRUNT, (struct place){RANGE_RIGHT, 96});
    const struct figure *friend = stand(KIND_FRIEND, (struct place){200, 96});
    stand(KIND_KEG, middle);
    shoot(middle, 0, 0);
    wait(FRAMES_A_LINK);
    ck_assert(near->state == FIGURE_STATE_STRUCK && is_up(far) && is_up(friend));
}

TEST(the_clock_halves_time_the_belt_needs_no_reloading_and_a_heart_is_a_life)
{
    start_on_an_empty_range();
    endless->lives = 1;
    for (int kind = KIND_HEART; kind <= KIND_BELT; kind++) {
        stand((uint8_t)kind, middle);
        shoot(middle, 0, 0);
    }
    const struct figure *foe = stand(KIND_GRUNT, middle);
    int fuse = foe->frames_left;
    shoot(nowhere, 0, 0);
    wait(18);
    ck_assert(foe->frames_left == fuse - 10 && endless->gun.bullets == CHAMBERS &&
              endless->lives == 2);
}

TEST_EACH(every_prop_reacts_and_pays_once_and_one_hides_a_prize, STAGES_COUNT)
{
    int prizes = 0;
    start_wave(_i * WAVES_AND_BOSS);
    endless->clock = INT32_MIN;
    memset(endless->made, 0, sizeof endless->made);
    for (int pass = 0; pass < 2; pass++)
        for (int prop = 0; prop < PROPS_A_STAGE; prop++) {
            memset(endless->figures, 0, sizeof endless->figures);
            endless->gun.bullets = CHAMBERS;
            wait(HASTY_FRAMES);
            shoot(stages[_i].props[prop].at, 0, 0);
            ck_assert(endless->scenery.stirred == prop && gallery.shot.missed == pass);
            prizes += figures_up(endless, ROLE_PRIZE);
        }
    ck_assert_int_eq(prizes, 1);
    ck_assert_int_eq(gallery.tally.score, (PROPS_A_STAGE - 1) * PROP_POINTS + EXPLORER_POINTS);
}

TEST_EACH(a_banners_example_does_no_harm_whether_it_is_shot_or_left,
          2 * WAVES_AND_BOSS * STAGES_COUNT)
{
    gallery_start(&gallery, 1, GAME_MODE_ENDLESS);
    endless->wave = (uint16_t)(_i / 2);
    endless_enter_stage(&gallery);
    wait(SECOND);
    if (_i % 2)
        shoot((struct place){EXAMPLE_X, EXAMPLE_Y}, 0, 0);
    wait(TIP_BANNER_FRAMES - SECOND + 2);
    ck_assert(endless->phase == ENDLESS_PHASE_FIGHT && endless->lives == MOST_LIVES);
}

TEST_EACH(a_boss_shows_both_patterns_to_the_best_shot_and_gives_back_a_life, STAGES_COUNT)
{
    struct sitting sitting;
    struct endless *own = &sitting.gallery.endless;
    int guarded = 0;
    int angry = 0;
    sit_down(&sitting, EXPERT, 1);
    own->wave = (uint16_t)(_i * WAVES_AND_BOSS + WAVES_A_STAGE);
    own->lives = 1;
    endless_enter_stage(&sitting.gallery);
    while (own->phase != ENDLESS_PHASE_CLEARED) {
        ck_assert(play_frame(&sitting));
        guarded += boss_is_guarded(own);
        angry += own->boss.is_angry;
    }
    ck_assert(guarded > 2 * SECOND && angry > 2 * SECOND && own->lives == 2);
    while (is_boss_wave(own))
        play_frame(&sitting);
    ck_assert_int_eq(level_of(&sitting.gallery), (_i + 1) % STAGES_COUNT);
}

TEST(with_the_keys_the_sight_rides_on_a_target_and_with_the_mouse_it_does_not)
{
    start_on_an_empty_range();
    const struct figure *foe =
        figure_add(&gallery, KIND_GRUNT, (struct place){100, 96}, PATH_GLIDE, 300);
    for (int by_keys = 0; by_keys < 2; by_keys++) {
        wait(SECOND / 2);
        seat.x = place_of(foe->target.at).x;
        seat.y = 96;
        step(0);
        step(by_keys ? ACTION_RIGHT : 0);
        wait(SECOND / 2);
        step(ACTION_FIRE);
        ck_assert_int_eq(cued(endless, CUE_HIT), by_keys);
    }
}

/* Whatever the player does, and at any pace. */
TEST_EACH(every_threat_warns_lives_go_one_at_a_time_and_the_range_is_never_overfull,
          4 * PLAYER_COUNT)
{
    struct sitting sitting;
    struct endless *own = &sitting.gallery.endless;
    int warned[FIGURE_SLOTS] = {0};
    int since_hurt = MERCY_FRAMES;
    int faults = 0;
    sit_down(&sitting, _i % PLAYER_COUNT, _i);
    own->wave = (uint16_t)(_i * _i % 151);
    endless_enter_stage(&sitting.gallery);
    for (bool goes_on = true; goes_on; since_hurt++) {
        goes_on = play_frame(&sitting);
        int longest = 0;
        for (int slot = 0; slot < FIGURE_SLOTS; slot++) {
            const struct figure *figure = &own->figures[slot];
            if (figure->state == FIGURE_STATE_SHRINKING && !figure->age)
                longest = most(longest, warned[slot]);
            warned[slot] = is_up(figure) ? warned[slot] + fuse_shows(figure) : 0;
        }
        if (cued(own, CUE_HURT)) {
            faults += longest < WARNING_FRAMES - 1 || since_hurt < MERCY_FRAMES;
            since_hurt = 0;
        }
        faults += figures_up(own, ROLE_FRIEND) > MOST_STANDING + 2;
    }
    ck_assert(faults == 0 && own->lives == 0);
    while (sitting.gallery.scene == SCENE_ENDLESS)
        play_frame(&sitting);
    ck_assert_int_eq(sitting.gallery.scene, SCENE_SCORE);
}

TEST(a_better_player_lasts_longer_and_neither_idling_nor_spraying_pays)
{
    enum { GAMES = 7 };
    int waves[PLAYER_COUNT] = {0};
    int scores[PLAYER_COUNT] = {0};
    for (int player = 0; player < PLAYER_COUNT; player++)
        for (int seed = 1; seed <= GAMES; seed++) {
            struct sitting sitting;
            play_game(&sitting, player, seed);
            waves[player] += sitting.gallery.endless.wave;
            scores[player] += sitting.gallery.tally.score;
        }
    ck_assert(waves[IDLER] == 0 && scores[IDLER] == 0 &&
              waves[SPRAYER] < GAMES * WAVES_A_STAGE / 2);
    ck_assert(waves[NOVICE] > GAMES * WAVES_AND_BOSS && waves[NOVICE] < GAMES * 2 * WAVES_AND_BOSS);
    ck_assert(waves[NOVICE] < waves[ON_KEYS] && waves[NOVICE] < waves[REGULAR]);
    ck_assert(waves[REGULAR] < waves[GOOD] && waves[GOOD] < waves[EXPERT]);
    ck_assert(waves[HASTY] < waves[REGULAR] && 2 * scores[HASTY] < scores[REGULAR]);
}

/* The arena is nearly full, so this is the test that more code or art would fail. */
TEST(autoplay_beats_every_boss_with_all_that_each_stage_loads_and_draws)
{
    struct autoplayer player = {.generator = random_seed(1, RANDOM_AUTOPLAY)};
    int frames = 0;
    seat = (struct seat){.x = SCREEN_WIDTH / 2, .y = SCREEN_HEIGHT / 2};
    for (gallery_start(&gallery, 1, GAME_MODE_ENDLESS); !lap_of(endless) && endless->lives;
         frames++) {
        struct seat hands = seat;
        autoplay(&player, &gallery, &hands);
        seat.x = hands.x;
        seat.y = hands.y;
        step(hands.actions);
    }
    ck_assert_int_eq(lap_of(endless), 1);
    ck_assert_str_eq(
        run_ok("gallery --headless --fast --mode endless --autoplay --seed 1 --frames %d", frames),
        arena_printf(&test_job->arena, "result: %d\n", gallery.tally.score));
}

TEST(the_pause_menu_starts_again_from_nothing_and_quits_to_the_score)
{
    const char *hit = "dosbake-replay 1 gallery\nmode endless\n40 mouse 160 106 1\n";
    write_text("quit.txt", arena_printf(&test_job->arena, "%s50 quit\n400 end\n", hit));
    write_text("again.txt", arena_printf(&test_job->arena, "%s50 restart\n400 end\n", hit));
    ck_assert_str_eq(run_ok("gallery --headless --fast --replay quit.txt"), "result: 200\n");
    ck_assert_str_eq(run_ok("gallery --headless --fast --replay again.txt"), "result: 0\n");
}
