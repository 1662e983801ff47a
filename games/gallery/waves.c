#include "endless.h"

#include "dosbake/random.h"
#include "dosbake/video.h"

enum { TRIES_FOR_ROOM = 4 };

void groups_start(struct endless *endless)
{
    endless->clock = 0;
    __builtin_memset(endless->made, 0, sizeof endless->made);
}

struct place mirrored(const struct endless *endless, struct place at)
{
    return (struct place){(int16_t)(endless->is_mirrored ? SCREEN_WIDTH - at.x : at.x), at.y};
}

static bool has_room(const struct endless *endless, struct place at)
{
    for (const struct figure *other = endless->figures; other < endless->figures + FIGURE_SLOTS;
         other++)
        if (other->state && magnitude(other->target.at.x / SUBPIXELS - at.x) < ELBOW_ROOM &&
            magnitude(other->target.at.y / SUBPIXELS - at.y) < ELBOW_ROOM)
            return false;
    return true;
}

static struct place find_room(struct gallery *gallery)
{
    struct place at;
    int32_t tries = 0;
    do {
        at.x = (int16_t)random_between(&gallery->generator, RANGE_LEFT, RANGE_RIGHT);
        at.y = (int16_t)random_between(&gallery->generator, RANGE_TOP, RANGE_BOTTOM);
    } while (++tries < TRIES_FOR_ROOM && !has_room(&gallery->endless, at));
    return at;
}

static struct place starting_place(struct gallery *gallery, const struct group *group,
                                   int32_t number)
{
    const struct endless *endless = &gallery->endless;
    if (group->origin == ORIGIN_ANYWHERE)
        return find_room(gallery);
    if (group->origin == ORIGIN_RING)
        return ring_places[number * RING_PLACES_COUNT / group->volley];
    struct place from = {0, 0};
    if (group->origin == ORIGIN_BOSS)
        from = mirrored(endless, place_of(endless->boss.at));
    return mirrored(endless,
                    (struct place){(int16_t)(from.x + group->place.x + number * group->step.x),
                                   (int16_t)(from.y + group->place.y + number * group->step.y)});
}

static bool bring_on(struct gallery *gallery, const struct group *group, int32_t number)
{
    struct endless *endless = &gallery->endless;
    if (figures_up(endless, ROLE_FRIEND) >= MOST_STANDING)
        return false;
    struct place at = starting_place(gallery, group, number);
    int32_t speed = group->speed * (PERCENT + endless->pace) / (2 * PERCENT);
    struct figure *figure = figure_add(gallery, group->kind, at, group->path, speed);
    if (!figure)
        return false;
    figure->is_free = is_boss_wave(endless);
    cue(endless, group->kind == KIND_MISSILE ? CUE_THROWN : CUE_APPEARED);
    return true;
}

static int32_t due_frame(const struct group *group, int32_t number)
{
    return group->start + number / group->volley * group->gap +
           number % group->volley * VOLLEY_FRAMES;
}

/* One target a frame at most. While one waits for room, the clock waits too, so the gaps hold. */
bool groups_step(struct gallery *gallery, const struct group *groups, int32_t count)
{
    struct endless *endless = &gallery->endless;
    int32_t lap = lap_of(endless);
    bool have_come = true;
    if (endless->hurt_age < MERCY_FRAMES)
        return false;
    for (int32_t i = 0; i < count; i++) {
        const struct group *group = &groups[i];
        int32_t made = endless->made[i];
        if (made == group->count || group->lap > lap)
            continue;
        if (endless->clock >= due_frame(group, made) * PERCENT) {
            if (bring_on(gallery, group, made % group->volley))
                endless->made[i]++;
            return false;
        }
        have_come = false;
    }
    int32_t pace = endless->slow_frames ? endless->pace / 2 : endless->pace;
    if (is_boss_wave(endless))
        pace *= boss_has_had_enough(endless) ? BOSS_HURRY : 1;
    else if (!figures_up(endless, ROLE_TRINKET))
        pace *= HURRY;
    endless->clock += pace;
    return have_come;
}
