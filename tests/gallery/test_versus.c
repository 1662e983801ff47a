/* Two galleries, with a delay between them. */
#include "support/test.h"

#include "gallery/simulation.h"

enum { NEVER = 0, MESSAGES = 64 };

/* Each shoots this many frames after a target appears, and this far from its centre. */
struct shooter {
    int frames;
    int distance;
    int leaves_at; /* a frame of the match, or NEVER */
};

static struct side {
    struct gallery gallery;
    struct versus_message inbox[MESSAGES];
    int due[MESSAGES];
    int posted;
    int taken;
    int beaten;
    bool over;
    bool is_offered; /* a rematch */
} sides[2];

static void step(struct side *side, struct shooter shooter, int frame)
{
    struct gallery *gallery = &side->gallery;
    struct place at = place_of(gallery->target.at);
    bool fires = target_is_up(gallery) && gallery->versus.clock + 1 == shooter.frames;
    uint32_t actions = frame == shooter.leaves_at ? ACTION_BACK : fires ? ACTION_CLICK : 0;
    if (side->taken < side->posted && side->due[side->taken] <= frame)
        versus_receive(gallery, &side->inbox[side->taken++], VERSUS_MESSAGE_LEN);
    gallery_step(gallery,
                 &(struct seat){actions, actions, (int16_t)(at.x + shooter.distance), at.y});
    side->beaten += happened(gallery, EVENT_BEATEN);
    side->is_offered |= happened(gallery, EVENT_MATCH_PLAYED);
    side->over |= side->is_offered || happened(gallery, EVENT_MATCH_OVER);
}

/* Returns the number of frames. */
static int play(struct shooter server, struct shooter client, int delay)
{
    int frame = 0;
    memset(sides, 0, sizeof sides);
    for (uint8_t seat = 0; seat < 2; seat++) {
        gallery_start(&sides[seat].gallery, seat, GAME_MODE_VERSUS);
        versus_start(&sides[seat].gallery, &(struct match){9, UINT32_MAX, 2, seat});
    }
    while (!sides[0].over || !sides[1].over) {
        frame++;
        for (int seat = 0; seat < 2; seat++) {
            const struct versus *versus = &sides[seat].gallery.versus;
            struct side *other = &sides[!seat];
            step(&sides[seat], seat ? client : server, frame);
            for (int i = 0; i < versus->outbox_count; i++) {
                other->due[other->posted] = frame + delay;
                other->inbox[other->posted++] = versus->outbox[i];
            }
        }
    }
    ck_assert_mem_eq(sides[0].gallery.versus.standing.hits, sides[1].gallery.versus.standing.hits,
                     2);
    return frame;
}

static void assert_hits(int server, int client)
{
    ck_assert_int_eq(sides[0].gallery.versus.standing.hits[0], server);
    ck_assert_int_eq(sides[0].gallery.versus.standing.hits[1], client);
}

TEST_EACH(a_hit_one_frame_sooner_wins_whatever_the_delay, 4)
{
    struct shooter quick = {.frames = 60, .distance = 9};
    struct shooter slow = {.frames = 61};
    play(quick, slow, _i * 25);
    assert_hits(ROUND_COUNT, 0);
    play(slow, quick, _i * 25);
    assert_hits(0, ROUND_COUNT);
    ck_assert_int_eq(sides[0].gallery.tally.outcomes[ROUND_COUNT - 1], OUTCOME_LOST);
    ck_assert_int_eq(sides[1].gallery.tally.outcomes[ROUND_COUNT - 1], OUTCOME_HIT);
}

TEST(of_hits_in_one_frame_the_truer_wins_and_equals_take_turns)
{
    play((struct shooter){.frames = 60, .distance = 4},
         (struct shooter){.frames = 60, .distance = -3}, 5);
    assert_hits(0, ROUND_COUNT);
    play((struct shooter){.frames = 60}, (struct shooter){.frames = 60}, 5);
    assert_hits(8, 7);
}

TEST(a_rivals_hit_bursts_the_target_and_a_match_takes_about_a_minute)
{
    int frames = play((struct shooter){.frames = 90}, (struct shooter){0}, 4);
    ck_assert(sides[1].beaten == ROUND_COUNT && !sides[0].beaten);
    ck_assert(frames > 45 * SECOND && frames < 75 * SECOND);
    ck_assert_mem_eq(&sides[0].gallery.versus.standing, &sides[1].gallery.versus.standing,
                     STANDING_LEN);
    ck_assert(sides[0].gallery.scene == SCENE_VERDICT && sides[1].gallery.scene == SCENE_VERDICT);
}

TEST(with_no_hits_it_is_a_draw)
{
    play((struct shooter){0}, (struct shooter){0}, 4);
    assert_hits(0, 0);
    ck_assert_int_eq(sides[1].gallery.versus.ending, ENDING_FINISHED);
    ck_assert(sides[0].is_offered && sides[1].is_offered);
}

TEST_EACH(either_may_leave_at_any_time, 40)
{
    struct shooter leaver = {.frames = 50, .leaves_at = 1 + _i / 2 * 127};
    struct shooter stayer = {.frames = 70};
    const struct gallery *stayed = &sides[!(_i % 2)].gallery;
    play(_i % 2 ? stayer : leaver, _i % 2 ? leaver : stayer, 10);
    ck_assert(stayed->scene == SCENE_VERDICT && stayed->versus.ending == ENDING_RIVAL_LEFT);
    ck_assert(!sides[0].is_offered && !sides[1].is_offered);
    ck_assert_int_eq(sides[_i % 2].gallery.scene, SCENE_TITLE);
}
