/* The four medals of a mission, which count in the order of their flags. */
#include "presentation.h"

#include "dosbake/sprite.h"

_Static_assert(MEDAL_MASK == (1 << MEDAL_KINDS) - 1, "each medal has a picture");

const char *medal_name(int32_t medal)
{
    static const char *const names[MEDAL_KINDS] = {"Victory", "Survivor", "Swift", "Marksman"};
    return names[medal];
}

void medal_print_terms(struct pen *pen, int32_t medal, const struct map *map)
{
    if (1 << medal == MEDAL_SWIFT)
        text_format(pen, "Within %s", time_text(map->par));
    else if (1 << medal == MEDAL_MARKSMAN)
        text_format(pen, "%d%% hits", marksman_percents[map->goal]);
    else
        text_print(pen, 1 << medal == MEDAL_SURVIVOR ? "No losses" : "Any win");
}

void medal_draw(int32_t medal, uint8_t earned, int32_t x, int32_t y)
{
    sprite_draw(PAK_ART_MEDALS,
                (earned >> medal & 1 ? ART_MEDALS_MEDAL : ART_MEDALS_NO_MEDAL) + medal, x, y);
}

void medal_draw_badge(int32_t medal, uint8_t earned, int32_t x, int32_t y)
{
    sprite_draw(PAK_ART_MEDALS,
                (earned >> medal & 1 ? ART_MEDALS_BADGE : ART_MEDALS_NO_BADGE) + medal, x, y);
}

int32_t medals_held(const struct progress *progress, int32_t medal)
{
    int32_t count = 0;
    for (int32_t mission = 0; mission < MISSIONS_COUNT; mission++)
        count += progress->records[mission].medals >> medal & 1;
    return count;
}

int32_t medals_held_in_all(const struct progress *progress)
{
    int32_t count = 0;
    for (int32_t medal = 0; medal < MEDAL_KINDS; medal++)
        count += medals_held(progress, medal);
    return count;
}
