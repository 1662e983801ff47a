/* What is drawn of a match, read from the back buffer. */
#include "machine.h"
#include "range.h"

#include "battle/presentation.h"
#include "core/base/memory.h"
#include "core/draw/video.h"
#include "dosbake/pak.h"
#include "dosbake/sound.h"

struct picture {
    uint8_t at[SCREEN_HEIGHT][SCREEN_WIDTH];
};

static struct view view;

static void start(int ships, int map_scale)
{
    machine_start();
    pak_load(PAK_ART_FONT);
    pak_load(PAK_ART_SMALL_FONT);
    range_start(ships, map_scale);
    camera_follow(&battle, own, true);
    view_start(&view, &battle, 0);
}

static struct picture *picture_by(void (*draw)(void))
{
    struct picture *picture = ARENA_NEW(&test_job->arena, struct picture, 1);
    video_compose(draw);
    far_read(picture, video_back_buffer(), 0, sizeof *picture);
    return picture;
}

static void draw_all(void)
{
    view_draw(&view);
}

static void draw_sea(void)
{
    video_clip(SEA_AREA);
    sea_draw(&view);
}

static void draw_fleet(void)
{
    video_fill(rect_at(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), 0);
    video_clip(SEA_AREA);
    ships_draw(&view);
    shots_draw(&view);
}

static void step(uint32_t actions, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        hold(actions, 1);
        view_update(&view, &seats[0]);
    }
}

static int differences(const struct picture *left, const struct picture *right, struct rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += left->at[y][x] != right->at[y][x];
    return count;
}

static int modulo(int value, int size)
{
    return (value % size + size) % size;
}

static bool is_storm_water(int colour)
{
    enum { CALM_LEVELS = 8 };
    return colour >= COLOUR_WATER && colour < COLOUR_WATER + WATER_LEVELS * WATER_PHASES &&
           (colour - COLOUR_WATER) % WATER_LEVELS >= CALM_LEVELS;
}

/* From the corners, the edges and anywhere between, every pixel is the strip's for its place on
 * the map, so the sea scrolls truly in every direction. Beyond the edge is the storm. */
TEST_EACH(the_sea_wraps_and_the_maps_edge_shows, 2)
{
    enum { STRIP_HEIGHT = 40 };
    start(2, _i ? 2 : MAP_SCALE);
    run_ok("pcxc \"$SOURCE/games/battle/assets/images.pcx\" -o images.raw");
    const struct picture *sheet = (const void *)read_file("images.raw").data;
    for (int i = 0; i < 24; i++) {
        int across =
            i < 9 ? i % 3 * (battle.map.right - 1) / 2 : (int)test_random(battle.map.right);
        int down =
            i < 9 ? i / 3 * (battle.map.bottom - 1) / 2 : (int)test_random(battle.map.bottom);
        view.corner = place_at(across - VIEW_CENTRE_X, down - VIEW_CENTRE_Y);
        const struct picture *picture = picture_by(draw_sea);
        int wrong = 0;
        for (int pixel = BAND_HEIGHT * SCREEN_WIDTH; pixel < BAR_TOP * SCREEN_WIDTH; pixel++) {
            int x = view.corner.x + pixel % SCREEN_WIDTH;
            int y = view.corner.y + pixel / SCREEN_WIDTH;
            int colour = picture->at[pixel / SCREEN_WIDTH][pixel % SCREEN_WIDTH];
            if (is_within(&battle.map, place_at(x, y)))
                wrong +=
                    colour != sheet->at[y % STRIP_HEIGHT]
                                       [modulo(x - y / STRIP_HEIGHT * SEA_STAGGER, SCREEN_WIDTH)];
            else if (x < -SURF_WIDTH || y < -SURF_WIDTH || x >= battle.map.right + SURF_WIDTH ||
                     y >= battle.map.bottom + SURF_WIDTH)
                wrong += !is_storm_water(colour);
        }
        ck_assert_int_eq(wrong, 0);
    }
}

static void put_enemy_at(int x, int y)
{
    ship_place(enemy, place_at(view.corner.x + x, view.corner.y + y), 45 * DEGREE);
}

TEST_EACH(a_ship_is_clipped_at_each_edge, 4)
{
    enum { WHOLE_X = 100, WHOLE_Y = 60, REACH = 24 };
    start(2, MAP_SCALE);
    own->condition = CONDITION_SUNK;
    put_enemy_at(WHOLE_X, WHOLE_Y);
    const struct picture *whole = picture_by(draw_fleet);
    ck_assert_int_ne(whole->at[WHOLE_Y][WHOLE_X], 0);
    for (int beyond = -REACH; beyond <= REACH; beyond += 3) {
        const struct place spots[] = {
            place_at(-beyond, WHOLE_Y), place_at(SCREEN_WIDTH + beyond, WHOLE_Y),
            place_at(WHOLE_X, BAND_HEIGHT - beyond), place_at(WHOLE_X, BAR_TOP + beyond)};
        static struct picture expected;
        memset(&expected, 0, sizeof expected);
        for (int y = -REACH; y <= REACH; y++)
            for (int x = -REACH; x <= REACH; x++)
                if (is_in_sight(place_at(spots[_i].x + x, spots[_i].y + y), 0))
                    expected.at[spots[_i].y + y][spots[_i].x + x] =
                        whole->at[WHOLE_Y + y][WHOLE_X + x];
        put_enemy_at(spots[_i].x, spots[_i].y);
        ck_assert(!memcmp(picture_by(draw_fleet), &expected, sizeof expected));
    }
}

TEST_EACH(the_radar_shows_each_ship_afloat_at_its_place_on_the_map, 2)
{
    start(SHIP_LIMIT, _i ? 2 : MAP_SCALE);
    int right = battle.map.right - 1;
    int bottom = battle.map.bottom - 1;
    ship_place(&battle.ships[1], place_at(0, 0), NORTH);
    ship_place(&battle.ships[2], place_at(right, bottom), NORTH);
    ship_place(&battle.ships[3], place_at(right, 0), NORTH);
    step(0, BAR_INTERVAL);
    const struct picture *picture = picture_by(draw_all);
    enum { RIGHT = RADAR_LEFT + RADAR_WIDTH - 1, BOTTOM = RADAR_TOP + RADAR_HEIGHT - 1 };
    ck_assert_int_eq(picture->at[(RADAR_TOP + BOTTOM) / 2][(RADAR_LEFT + RIGHT) / 2],
                     RADAR_OWN_COLOUR);
    ck_assert_int_eq(picture->at[RADAR_TOP][RADAR_LEFT], team_colour(1));
    ck_assert_int_eq(picture->at[BOTTOM][RIGHT], team_colour(2));
    ck_assert_int_eq(picture->at[RADAR_TOP][RIGHT], team_colour(3));
    wreck(enemy, COMPARTMENT_MAGAZINE);
    step(0, BAR_INTERVAL);
    ck_assert_int_ne(picture_by(draw_all)->at[RADAR_TOP][RADAR_LEFT], team_colour(1));
}

TEST(nothing_is_left_of_a_sunk_ship_or_a_spent_shot)
{
    const struct rect berth =
        rect_at(VIEW_CENTRE_X + APART / 4, BAND_HEIGHT, VIEW_CENTRE_X - APART / 4, SEA_HEIGHT);
    start(3, MAP_SCALE);
    ship_place(&battle.ships[2], place_at(0, own->place.y), NORTH);
    get_under_way(enemy, ORDER_SLOW);
    step(ACTION_GUNS | ACTION_TORPEDO, SECOND);
    ck_assert_int_gt(differences(picture_by(draw_all), picture_by(draw_sea), berth), 300);
    wreck(enemy, COMPARTMENT_MAGAZINE);
    step(0, SINKING_FRAMES);
    ck_assert_int_eq(enemy->condition, CONDITION_SUNK);
    step(0, flight_frames(WEAPON_TORPEDO, TORPEDO_RANGE) - SINKING_FRAMES);
    ck_assert_int_eq(differences(picture_by(draw_all), picture_by(draw_sea), berth), 0);
}

static void erase_around(struct place place, int reach)
{
    struct place spot = on_screen(&view, place);
    video_fill(rect_at(spot.x - reach, spot.y - reach, 2 * reach + 1, 2 * reach + 1), 0);
}

static void draw_phantoms(void)
{
    draw_fleet();
    EACH_SHIP(&battle, ship) {
        if (ship->condition != CONDITION_SUNK)
            erase_around(ship->place, HALF_LENGTH + 4);
    }
    LIST_POOL_EACH(&battle.shots, shot) {
        ck_assert_int_lt(shot->age, shot->life);
        erase_around(place_of(shot->at), 2 * HALF_LENGTH + 4);
    }
}

TEST(all_that_is_drawn_in_a_whole_match_is_a_ship_or_a_shot_that_is_still_there)
{
    static const struct picture blank;
    static struct picture picture;
    start(SHIP_LIMIT, 2);
    match_start(&battle, &(struct match_setup){3, SHIP_LIMIT, 0, SKILL_CAPTAIN, 2});
    while (!match_is_over(&battle)) {
        step(0, 1);
        if (!battle.event_count && battle.frame % SECOND)
            continue;
        video_compose(draw_phantoms);
        far_read(&picture, video_back_buffer(), 0, sizeof picture);
        ck_assert(!memcmp(&picture, &blank, sizeof blank));
    }
}

/* The console draws only what has changed, so each draw depends on those before it. */
TEST(the_picture_is_the_same_whichever_draws_are_skipped)
{
    const struct picture *pictures[2];
    start(SHIP_LIMIT, 2);
    for (int pass = 0; pass < 2; pass++) {
        match_start(&battle, &(struct match_setup){5, SHIP_LIMIT, 0, SKILL_ADMIRAL, 2});
        view_start(&view, &battle, 0);
        while (battle.frame < STORM_START + 10 * SECOND && !match_is_over(&battle)) {
            step(0, 1);
            if (pass && !test_random(8))
                video_compose(draw_all);
        }
        pictures[pass] = picture_by(draw_all);
    }
    ck_assert_int_eq(
        differences(pictures[0], pictures[1], rect_at(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT)), 0);
}

TEST(the_view_follows_the_victor_once_our_ship_has_sunk)
{
    start(SHIP_LIMIT, MAP_SCALE);
    ship_strike(&battle, own, COMPARTMENT_BOW, HULL_STRENGTH, 2);
    step(0, SINKING_FRAMES - 1);
    ck_assert_ptr_eq(view.watched, own);
    step(0, 1);
    ck_assert_ptr_eq(view.watched, &battle.ships[2]);
    seats[0].pressed = ACTION_NEXT_TARGET;
    view_update(&view, &seats[0]);
    view_update(&view, &seats[0]);
    ck_assert_ptr_eq(view.watched, enemy);
}

static int count_of(const struct picture *picture, struct rect area, int colour)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += picture->at[y][x] == colour;
    return count;
}

/* At the furthest that is in reach of the guns to the side, and most of that to north or south. */
TEST_EACH(the_camera_glides_until_it_shows_the_target_and_our_ship, 4)
{
    static const struct place offsets[] = {{150, 0}, {-260, 30}, {0, 110}, {-90, -110}};
    start(2, MAP_SCALE);
    ship_place(enemy, place_at(own->place.x + offsets[_i].x, own->place.y + offsets[_i].y), NORTH);
    for (int frame = 0; frame < 3 * SECOND; frame++) {
        struct place before = view.corner;
        step(0, 1);
        ck_assert(is_near(before, view.corner, 2));
    }
    ck_assert(is_in_sight(on_screen(&view, enemy->place), -HALF_BEAM));
    ck_assert(is_in_sight(on_screen(&view, own->place), -HALF_LENGTH));
}

TEST(an_enemy_out_of_sight_is_pointed_at_from_that_edge)
{
    const struct rect left = rect_at(0, BAND_HEIGHT, 20, SEA_HEIGHT);
    const struct rect right = rect_at(SCREEN_WIDTH - 20, BAND_HEIGHT, 20, SEA_HEIGHT);
    start(2, MAP_SCALE);
    ship_place(enemy, place_at(own->place.x - 600, own->place.y), NORTH);
    step(0, SECOND);
    const struct picture *picture = picture_by(draw_all);
    ck_assert_int_gt(count_of(picture, left, team_colour(TEAM_RED)), 20);
    ck_assert_int_eq(count_of(picture, right, team_colour(TEAM_RED)), 0);
}

TEST(a_hit_flashes_the_enemy_white_and_one_taken_edges_the_sea_with_red)
{
    const struct rect edge = rect_at(0, BAND_HEIGHT, 1, SEA_HEIGHT);
    start(2, MAP_SCALE);
    step(0, 3 * SECOND);
    while (!event_counts[EVENT_KIND_SHELL_HIT])
        step(ACTION_GUNS, 1);
    ck_assert_int_gt(count_of(picture_by(draw_fleet), SEA_AREA, COLOUR_WHITE), 250);
    ck_assert_int_eq(count_of(picture_by(draw_all), edge, COLOUR_RED), 0);
    seats[1].actions = ACTION_GUNS;
    while (own->hull == own->full_hull)
        step(0, 1);
    ck_assert_int_eq(count_of(picture_by(draw_all), edge, COLOUR_RED), SEA_HEIGHT);
}

static bool band_says(const char *words)
{
    return strstr(message_now()->subject, words) || strstr(message_now()->predicate, words);
}

TEST(an_enemys_torpedo_raises_the_alarm_and_our_own_does_not)
{
    start(2, MAP_SCALE);
    step(0, 3 * SECOND);
    step(ACTION_TORPEDO, SECOND / 2);
    ck_assert_int_ne(message_now()->tone, TONE_ALARM);
    seats[1].actions = seats[1].pressed = ACTION_TORPEDO;
    step(0, 2 * BAR_INTERVAL);
    ck_assert(message_now()->tone == TONE_ALARM && band_says("TORPEDO"));
}

TEST(a_hit_on_the_magazine_is_an_alarm_that_passes)
{
    start(2, MAP_SCALE);
    get_under_way(own, ORDER_SLOW);
    own->damage[COMPARTMENT_MAGAZINE] =
        (int16_t)(compartment_rules[COMPARTMENT_MAGAZINE].strength - 1);
    announce(&battle, EVENT_KIND_SHELL_HIT, own, COMPARTMENT_MAGAZINE, own->place);
    view_update(&view, &seats[0]);
    ck_assert(band_says("MAGAZINE"));
    step(0, MESSAGE_FRAMES + SECOND);
    ck_assert(!band_says("MAGAZINE"));
}

TEST(a_lock_that_cannot_turn_green_is_explained)
{
    start(2, MAP_SCALE);
    get_under_way(own, ORDER_HALF);
    lessons_notice(UINT32_MAX);
    wreck(own, COMPARTMENT_DIRECTOR);
    own->target = 1;
    ck_assert_ptr_null(lesson_due(&view));
    ck_assert_ptr_nonnull(strstr(advice_for(&view).subject, "spoils our lock"));
}

TEST(each_control_is_taught_until_it_is_used)
{
    static const uint32_t taught[] = {ACTION_GUNS, ACTION_SLOWER, ACTION_PORT, ACTION_TORPEDO};
    start(2, MAP_SCALE);
    get_under_way(own, ORDER_SLOW);
    get_under_way(enemy, ORDER_SLOW);
    step(0, MESSAGE_FRAMES);
    for (size_t i = 0; i < COUNT_OF(taught); i++) {
        step(0, 2 * SECOND);
        ck_assert(message_now()->tone == TONE_LESSON && (message_now()->actions & taught[i]));
        lessons_notice(taught[i]);
    }
    step(0, 2 * SECOND);
    ck_assert_int_eq(message_now()->tone, TONE_PLAIN);
}

/* Guidelines for photosensitive viewers allow three flashes in a second. */
TEST(a_storm_has_rain_and_lightning_that_flashes_seconds_apart)
{
    start(2, MAP_SCALE);
    ship_place(own, place_at(HALF_LENGTH, battle.map.bottom / 2), NORTH);
    int flashes = 0;
    for (int frame = 0, last = -60 * SECOND; frame < 60 * SECOND; frame++) {
        bool was_flashing = sky_is_flashing();
        step(0, 1);
        if (was_flashing || !sky_is_flashing())
            continue;
        ck_assert_int_ge(frame - last, 4 * SECOND);
        last = frame;
        flashes++;
    }
    ck_assert_int_ge(flashes, 6);
    ck_assert_int_gt(differences(picture_by(draw_all), picture_by(draw_sea),
                                 rect_at(200, BAND_HEIGHT, 90, SEA_HEIGHT)),
                     20);
}

TEST(sounds_fade_with_distance)
{
    ck_assert_int_eq(volume_at(0), VOLUME_FULL);
    ck_assert_int_eq(volume_at(HEARING_RANGE / 2), VOLUME_FULL / 4);
    ck_assert_int_eq(volume_at(HEARING_RANGE), 0);
    ck_assert_int_eq(volume_at(INT16_MAX), 0);
}
