/* It sees only what a player sees, and late. Its hand takes time to arrive, and then is a little
 * off. So its results say how hard the waves are. */
#include "endless.h"

#include "dosbake/random.h"
#include "dosbake/video.h"

/* A quarry is one of these, or a figure's slot plus QUARRY_FIGURE. */
enum { QUARRY_NONE, QUARRY_BOSS, QUARRY_PROP, QUARRY_FIGURE };

enum {
    NEAR = 12,            /* pixels from where it means to be, at which a hand starts to settle */
    KEYS_NEAR = 7,        /* at which it lets a key go */
    PATIENCE_A_PIXEL = 6, /* a sixth of a frame more for each pixel of the way */
    URGENT = 2 * SECOND,  /* with no fuse shorter than this, there is time for prizes */
};

static bool boss_is_open(const struct endless *endless)
{
    return endless->phase == ENDLESS_PHASE_FIGHT && is_boss_wave(endless) &&
           !boss_is_guarded(endless);
}

static bool is_there(const struct endless *endless, uint8_t quarry)
{
    if (quarry >= QUARRY_FIGURE)
        return is_up(&endless->figures[quarry - QUARRY_FIGURE]);
    return quarry == QUARRY_BOSS ? boss_is_open(endless)
                                 : quarry == QUARRY_PROP && endless->scenery.hiding != NOBODY;
}

/* The smaller, the sooner it is shot. */
static int32_t rank(const struct figure *figure)
{
    if (role_of(figure) == ROLE_FOE)
        return figure->frames_left;
    return figure->kind == KIND_KEG ? URGENT / 2 : URGENT + figure->frames_left / 2;
}

static bool mistakes(struct marksman *marksman, const struct skill *skill, uint32_t *generator,
                     int32_t slot)
{
    bool is_first_look = !(marksman->judged >> slot & 1);
    marksman->judged |= (uint8_t)(1 << slot);
    return is_first_look && random_between(generator, 1, PERCENT) <= skill->lapses;
}

static uint8_t choose(struct marksman *marksman, const struct skill *skill, uint32_t *generator,
                      const struct endless *endless)
{
    uint8_t quarry = QUARRY_NONE;
    int32_t best = INT32_MAX;
    for (int32_t slot = 0; slot < FIGURE_SLOTS; slot++) {
        const struct figure *figure = &endless->figures[slot];
        bool is_dented = figure->armour < kind_rules[figure->kind].armour;
        if (!is_up(figure) || figure->doom || (figure->age < skill->reaction && !is_dented))
            continue;
        if (role_of(figure) == ROLE_FRIEND) {
            if (mistakes(marksman, skill, generator, slot))
                return (uint8_t)(QUARRY_FIGURE + slot);
            continue;
        }
        marksman->judged &= (uint8_t) ~(1 << slot);
        if (rank(figure) < best) {
            best = rank(figure);
            quarry = (uint8_t)(QUARRY_FIGURE + slot);
        }
    }
    if (skill->plans && best > 2 * URGENT && endless->phase == ENDLESS_PHASE_FIGHT &&
        is_there(endless, QUARRY_PROP))
        return QUARRY_PROP;
    return !quarry && boss_is_open(endless) ? QUARRY_BOSS : quarry;
}

static struct place place_of_quarry(const struct endless *endless, uint8_t quarry, int32_t lead)
{
    if (quarry == QUARRY_BOSS)
        return boss_heart(endless);
    if (quarry == QUARRY_PROP)
        return stage_of(endless)->props[endless->scenery.hiding].at;
    const struct target *target = &endless->figures[quarry - QUARRY_FIGURE].target;
    if (target->path == PATH_DART && target->turn_in <= DART_REST_FRAMES)
        lead = 0;
    return place_of((struct vector){target->at.x + target->velocity.x * lead,
                                    target->at.y + target->velocity.y * lead});
}

/* Small errors are likelier than large ones. */
static int16_t tremor(const struct skill *skill, uint32_t *generator)
{
    int32_t first = random_between(generator, 0, skill->unsteadiness);
    return (int16_t)(first - random_between(generator, 0, skill->unsteadiness));
}

static void pick_quarry(struct marksman *marksman, const struct skill *skill, uint32_t *generator,
                        const struct gallery *gallery)
{
    marksman->quarry = choose(marksman, skill, generator, &gallery->endless);
    if (!marksman->quarry)
        return;
    struct place from = place_of(gallery->aim.at);
    struct place to = place_of_quarry(&gallery->endless, marksman->quarry, 0);
    int32_t way = magnitude(to.x - from.x) + magnitude(to.y - from.y);
    marksman->patience =
        (uint8_t)(skill->settling + (skill->uses_keys ? 0 : least(way, 100) / PATIENCE_A_PIXEL));
    marksman->error.x = tremor(skill, generator);
    marksman->error.y = tremor(skill, generator);
}

static int16_t slide(int32_t from, int32_t to, const struct skill *skill, int32_t size)
{
    int32_t gap = to - from;
    return (int16_t)clamp(
        from + (gap + sign(gap) * (skill->sluggishness - 1)) / skill->sluggishness, 0, size - 1);
}

static uint32_t key_towards(int32_t gap, uint32_t back, uint32_t forth)
{
    return gap < -KEYS_NEAR ? back : gap > KEYS_NEAR ? forth : 0;
}

/* Returns whether the sight is near enough to settle. */
static bool move_hand(const struct skill *skill, struct place from, struct place to,
                      struct seat *seat)
{
    if (!skill->uses_keys) {
        seat->x = slide(from.x, to.x, skill, SCREEN_WIDTH);
        seat->y = slide(from.y, to.y, skill, COUNTER_TOP);
        return true;
    }
    if (magnitude(to.x - from.x) <= NEAR && magnitude(to.y - from.y) <= NEAR)
        return true;
    seat->actions = key_towards(to.x - from.x, ACTION_LEFT, ACTION_RIGHT) |
                    key_towards(to.y - from.y, ACTION_UP, ACTION_DOWN);
    return false;
}

void marksman_play(struct marksman *marksman, const struct skill *skill, uint32_t *generator,
                   const struct gallery *gallery, struct seat *seat)
{
    const struct endless *endless = &gallery->endless;
    const struct gun *gun = &endless->gun;
    uint32_t held = seat->actions;
    seat->actions = 0;
    if (!is_there(endless, marksman->quarry))
        pick_quarry(marksman, skill, generator, gallery);
    if (skill->plans && !gun->loading && gun->bullets < (marksman->quarry ? 1 : CHAMBERS))
        seat->actions = ACTION_RELOAD & ~held;
    if (!marksman->quarry)
        return;
    struct place to =
        place_of_quarry(endless, marksman->quarry, skill->plans ? skill->sluggishness - 1 : 0);
    /* A hand wavers less as it settles, so a hasty shot is a worse one. */
    int32_t waver = skill->settling + (skill->uses_keys ? 0 : marksman->patience);
    to.x = (int16_t)(to.x + marksman->error.x * waver / skill->settling);
    to.y = (int16_t)(to.y + marksman->error.y * waver / skill->settling);
    if (!move_hand(skill, place_of(gallery->aim.at), to, seat))
        return;
    if (marksman->patience)
        marksman->patience--;
    if (marksman->patience || (gun->loading && gun->bullets < CHAMBERS / 2))
        return;
    seat->actions = skill->uses_keys ? ACTION_FIRE : ACTION_CLICK;
    marksman->quarry = QUARRY_NONE;
}
