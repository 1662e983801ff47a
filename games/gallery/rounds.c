#include "simulation.h"

#include "dosbake/random.h"

_Static_assert(ROUND_RULES_COUNT == ROUND_COUNT && LEVEL_RULES_COUNT == LEVEL_COUNT,
               "the tables need a row for each round and each level");
_Static_assert(ENDLESS_MEDAL_RULES_COUNT == MEDAL_RULES_COUNT, "each medal needs a rule");

static void set_phase(struct gallery *gallery, uint8_t phase)
{
    gallery->phase = phase;
    gallery->phase_frames = 0;
}

static void prepare_round(struct gallery *gallery, uint8_t phase)
{
    set_phase(gallery, phase);
    gallery->wait_frames = (uint16_t)random_between(&gallery->generator, LEAST_WAIT, MOST_WAIT);
    gallery->bullets = BULLETS_A_ROUND;
    gallery->time_left = 0;
    gallery->tally.outcomes[gallery->round] = OUTCOME_NONE;
    announce(gallery, EVENT_ROUND);
}

void start_level(struct gallery *gallery)
{
    if (gallery->tally.outcomes[gallery->round] != OUTCOME_NONE)
        gallery->round = (uint8_t)((gallery->round + 1) % ROUND_COUNT);
    prepare_round(gallery, PHASE_BANNER);
}

static void raise_target(struct gallery *gallery)
{
    int32_t rule = gallery->round;
    if (gallery->mode == GAME_MODE_PRACTICE)
        rule = level_of(gallery) * ROUNDS_A_LEVEL +
               random_between(&gallery->generator, 0, ROUNDS_A_LEVEL - 1);
    /* Two players have two aims, and must have the one target. */
    int32_t aim_x = in_versus(gallery) ? 0 : place_of(gallery->aim.at).x;
    target_place(&gallery->target, (uint8_t)rule, aim_x, &gallery->generator);
    gallery->rule = (uint8_t)rule;
    gallery->time_left = round_rules[rule].frames;
    set_phase(gallery, PHASE_GROWING);
    announce(gallery, EVENT_APPEARED);
}

bool target_is_up(const struct gallery *gallery)
{
    return gallery->phase >= PHASE_GROWING && gallery->phase <= PHASE_SHRINKING;
}

static void end_round(struct gallery *gallery)
{
    if (in_versus(gallery) && !versus_round_is_over(gallery))
        return;
    if (gallery->mode != GAME_MODE_PRACTICE && gallery->round == ROUND_COUNT - 1) {
        leave_for(gallery, in_versus(gallery) ? SCENE_VERDICT : SCENE_SCORE);
    } else if ((gallery->round + 1) % ROUNDS_A_LEVEL == 0) {
        leave_for(gallery, SCENE_RANGE);
    } else {
        gallery->round++;
        prepare_round(gallery, PHASE_WAITING);
    }
}

static void escape(struct gallery *gallery)
{
    if (!in_versus(gallery))
        gallery->tally.outcomes[gallery->round] = OUTCOME_ESCAPED;
    gallery->tally.escapes++;
    set_phase(gallery, PHASE_OVER);
    announce(gallery, EVENT_ESCAPED);
}

static void run_target(struct gallery *gallery)
{
    struct target *target = &gallery->target;
    bool changes_size = gallery->phase_frames % FRAMES_A_SIZE == 0;
    target_move(target, &gallery->generator);
    if (gallery->phase == PHASE_GROWING && changes_size && ++target->size == TARGET_SIZES)
        set_phase(gallery, PHASE_ROAMING);
    else if (gallery->phase == PHASE_ROAMING && (--gallery->time_left == 0 || !gallery->bullets))
        set_phase(gallery, PHASE_SHRINKING);
    else if (gallery->phase == PHASE_SHRINKING && changes_size && --target->size == 0)
        escape(gallery);
}

static void run_phase(struct gallery *gallery)
{
    if (gallery->phase == PHASE_WAITING && in_versus(gallery) && !versus_round_has_begun(gallery))
        return;
    uint16_t frames = ++gallery->phase_frames;
    if (target_is_up(gallery))
        run_target(gallery);
    else if (gallery->phase == PHASE_BANNER && frames == BANNER_FRAMES)
        set_phase(gallery, PHASE_WAITING);
    else if (gallery->phase == PHASE_WAITING && frames == gallery->wait_frames)
        raise_target(gallery);
    else if (gallery->phase == PHASE_BURSTING && frames == BURST_FRAMES)
        set_phase(gallery, PHASE_OVER);
    else if (gallery->phase == PHASE_OVER && frames >= AFTER_ROUND_FRAMES)
        end_round(gallery);
}

static uint16_t points_for(const struct gallery *gallery, bool bullseye)
{
    int32_t points = level_rules[level_of(gallery)].points * (bullseye ? 2 : 1);
    int32_t bonus = SPEED_BONUS * gallery->time_left / round_rules[gallery->rule].frames;
    bool first_shot = gallery->bullets == BULLETS_A_ROUND - 1;
    return (uint16_t)(points + bonus / 10 * 10 + (first_shot ? FIRST_SHOT_BONUS : 0));
}

void burst_target(struct gallery *gallery)
{
    set_phase(gallery, PHASE_BURSTING);
}

static void score_hit(struct gallery *gallery, bool bullseye)
{
    struct tally *tally = &gallery->tally;
    gallery->shot.bullseye = bullseye;
    if (gallery->mode == GAME_MODE_ARCADE)
        gallery->shot.points = points_for(gallery, bullseye);
    tally->score += gallery->shot.points;
    tally->hits++;
    tally->bullseyes += bullseye;
    if (!in_versus(gallery))
        tally->outcomes[gallery->round] = OUTCOME_HIT;
    burst_target(gallery);
    announce(gallery, EVENT_HIT);
    if (bullseye)
        announce(gallery, EVENT_BULLSEYE);
}

/* A shot with no target up is free: it costs no bullet, and is no miss. */
static void fire(struct gallery *gallery)
{
    if (!gallery->bullets) {
        announce(gallery, EVENT_DRY);
        return;
    }
    gallery->shot = (struct shot){.at = place_of(gallery->aim.at), .missed = true};
    announce(gallery, EVENT_FIRED);
    if (!target_is_up(gallery))
        return;
    if (gallery->mode != GAME_MODE_PRACTICE)
        gallery->bullets--;
    enum shot_result result =
        target_test(&gallery->target, TARGET_RADIUS, BULLSEYE_RADIUS, gallery->shot.at);
    gallery->shot.missed = result == SHOT_WIDE;
    if (result != SHOT_WIDE) {
        score_hit(gallery, result == SHOT_IN_BULLSEYE);
    } else {
        gallery->tally.misses++;
        announce(gallery, EVENT_MISSED);
    }
}

/* The shot comes before the move, so it meets the target where the player saw it. */
void play_round(struct gallery *gallery, const struct seat *seat)
{
    aim_move(&gallery->aim, seat, ACTION_UP | ACTION_DOWN | ACTION_LEFT | ACTION_RIGHT);
    if (gallery->shot.age < UINT16_MAX)
        gallery->shot.age++;
    if ((seat->pressed & (ACTION_FIRE | ACTION_CLICK)) && gallery->phase != PHASE_BURSTING)
        fire(gallery);
    run_phase(gallery);
}

const struct medal_rule *medals_of(const struct gallery *gallery)
{
    return gallery->mode == GAME_MODE_ENDLESS ? endless_medal_rules : medal_rules;
}

int32_t medal_for(const struct gallery *gallery)
{
    const struct medal_rule *rules = medals_of(gallery);
    int32_t medal = MEDAL_RULES_COUNT - 1;
    while (gallery->tally.score < (int32_t)rules[medal].least_score ||
           gallery->tally.bullseyes < rules[medal].least_bullseyes)
        medal--;
    return medal;
}
