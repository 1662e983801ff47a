#include "endless.h"

enum { WHOLE_WAY = 256 };

const struct move *boss_move(const struct endless *endless)
{
    return &stage_of(endless)->boss.patterns[endless->boss.is_angry][endless->boss.move];
}

bool boss_has_had_enough(const struct endless *endless)
{
    return endless->boss.wounds * BOSS_SHARES >= endless->boss.full_health;
}

bool boss_is_guarded(const struct endless *endless)
{
    return boss_move(endless)->stance == STANCE_GUARDED || boss_has_had_enough(endless);
}

struct place boss_heart(const struct endless *endless)
{
    struct place at = place_of(endless->boss.at);
    struct place heart = stage_of(endless)->boss.heart;
    return (struct place){(int16_t)(at.x + heart.x), (int16_t)(at.y + heart.y)};
}

static struct vector destination(const struct endless *endless)
{
    struct place to = mirrored(endless, boss_move(endless)->to);
    return (struct vector){to.x * SUBPIXELS, to.y * SUBPIXELS};
}

static void start_move(struct endless *endless, uint8_t move)
{
    struct boss *boss = &endless->boss;
    boss->move = move;
    boss->wounds = 0;
    if (boss_move(endless)->leaps) {
        boss->left = place_of(boss->at);
        boss->at = destination(endless);
        boss->arrival = ARRIVAL_FRAMES;
        cue(endless, CUE_REVEALED);
    }
    boss->from = boss->at;
    groups_start(endless);
}

void boss_start(struct endless *endless)
{
    const struct boss_rule *rule = &stage_of(endless)->boss;
    uint8_t health = (uint8_t)least(rule->health + lap_of(endless) * rule->health_a_lap, UINT8_MAX);
    endless->boss = (struct boss){.at = {BOSS_FIRST_X * SUBPIXELS, BOSS_FIRST_Y * SUBPIXELS},
                                  .health = health,
                                  .full_health = health};
    endless->boss.from = endless->boss.at;
}

/* He starts and stops gently. */
static void travel(struct endless *endless, const struct move *move)
{
    struct boss *boss = &endless->boss;
    int32_t time = clamp(endless->clock / move->frames * WHOLE_WAY / PERCENT, 0, WHOLE_WAY);
    int32_t way = time * time * (3 * WHOLE_WAY - 2 * time) / (WHOLE_WAY * WHOLE_WAY);
    struct vector to = destination(endless);
    boss->at.x = boss->from.x + (to.x - boss->from.x) * way / WHOLE_WAY;
    boss->at.y = boss->from.y + (to.y - boss->from.y) * way / WHOLE_WAY;
}

static void next_move(struct endless *endless)
{
    struct boss *boss = &endless->boss;
    if (!boss->is_angry && 2 * boss->health <= boss->full_health) {
        boss->is_angry = true;
        cue(endless, CUE_BOSS_ANGERED);
        start_move(endless, 0);
    } else if (boss->move + 1 < MOVES_A_PATTERN && boss_move(endless)[1].frames) {
        start_move(endless, boss->move + 1);
    } else {
        endless->pace = (uint16_t)least(endless->pace + PACE_A_PATTERN, TOP_PACE);
        start_move(endless, 0);
    }
}

void boss_step(struct gallery *gallery)
{
    struct endless *endless = &gallery->endless;
    const struct move *move = boss_move(endless);
    endless->boss.flinch = (uint8_t)most(endless->boss.flinch - 1, 0);
    endless->boss.arrival = (uint8_t)most(endless->boss.arrival - 1, 0);
    bool have_come = groups_step(gallery, &move->group, 1);
    travel(endless, move);
    if (have_come && endless->clock >= move->frames * PERCENT &&
        !(move->waits && figures_up(endless, ROLE_FOE)))
        next_move(endless);
}

/* A shot that his guard stops costs only the bullet, as does one at where he has just been. */
bool boss_take_shot(struct gallery *gallery, struct place shot)
{
    struct endless *endless = &gallery->endless;
    const struct boss_rule *rule = &stage_of(endless)->boss;
    struct boss *boss = &endless->boss;
    if (!in_circle(place_of(boss->at), rule->radius, TARGET_SIZES, shot))
        return boss->arrival && in_circle(boss->left, rule->radius, TARGET_SIZES, shot);
    if (boss_is_guarded(endless)) {
        cue(endless, CUE_CLANGED);
        return true;
    }
    bool bullseye = in_circle(boss_heart(endless), rule->bullseye, TARGET_SIZES, shot);
    int32_t damage = least(bullseye ? BOSS_BULLSEYE_DAMAGE : 1, boss->health);
    boss->health = (uint8_t)(boss->health - damage);
    boss->wounds = (uint8_t)(boss->wounds + damage);
    boss->flinch = FLINCH_FRAMES;
    gallery->shot.bullseye = bullseye;
    gallery->shot.points = pay(gallery, damage * BOSS_HIT_POINTS);
    extend_run(endless, 1 + bullseye);
    cue(endless, CUE_BOSS_HIT);
    return true;
}
