#include "stage.h"

#include "dosbake/sprite.h"

enum { LEFT = PANEL_LEFT + PANEL_MARGIN, RIGHT = PANEL_LEFT + PANEL_WIDTH - PANEL_MARGIN };
enum { STAR_MIDDLE = 3, TEXT_LEFT = LEFT + STAR_PITCH + 2 };

/* `x` and `y` are where text would be. */
static void draw_star(bool is_won, int32_t x, int32_t y)
{
    sprite_draw(PAK_ART_MARK, ART_MARK_STAR + is_won, x + STAR_PITCH / 2 - 1, y + STAR_MIDDLE);
}

void stars_draw(uint32_t stars, int32_t x, int32_t y)
{
    for (int32_t star = 0; star < STAR_COUNT; star++)
        draw_star(stars >> star & 1, x + star * STAR_PITCH, y);
}

const char *star_condition(const struct scenario *scenario, uint32_t star)
{
    static char text[24];
    if (star == STARS_VICTORY)
        return scenario->orders;
    if (star == STARS_HULL)
        text_compose(text, sizeof text, "Keep %d%% of your hull", scenario->par_hull);
    else if (scenario->par_seconds)
        text_compose(text, sizeof text, "Win within %d:%02d", scenario->par_seconds / MINUTE,
                     scenario->par_seconds % MINUTE);
    else
        return scenario->goal == GOAL_ESCORT ? "Lose no freighter" : "Let none get away";
    return text;
}

static void print_outcome(struct pen *pen, const struct battle *battle, uint32_t star)
{
    int32_t seconds = (battle->frame - battle->ending) / SECOND;
    const struct ship *own = &battle->ships[0];
    if (star == STARS_HULL)
        text_format(pen, "You kept %d%%", own->hull * PERCENT / own->full_hull);
    else if (star == STARS_FEAT && scenario_of(battle)->par_seconds)
        text_format(pen, "You took %d:%02d", seconds / MINUTE, seconds % MINUTE);
    else if (star == STARS_FEAT)
        text_format(pen, "%d of %d %s", battle->mission.done, battle->mission.total,
                    scenario_of(battle)->goal == GOAL_ESCORT ? "safe" : "sunk");
}

void rating_draw(uint32_t scenario, uint32_t stars, const struct battle *battle, int32_t top)
{
    for (uint32_t star = 1; star < 1U << STAR_COUNT; star <<= 1, top += STAR_PITCH) {
        struct pen pen = text_pen(TEXT_LEFT, top, ALIGN_LEFT,
                                  star == STARS_VICTORY && !battle ? COLOUR_AMBER : COLOUR_WHITE);
        draw_star(stars & star, LEFT, top);
        text_print(&pen, star_condition(&scenarios[scenario], star));
        pen = text_pen(RIGHT, top, ALIGN_RIGHT, stars & star ? COLOUR_GREEN : COLOUR_RED);
        if (battle && stars)
            print_outcome(&pen, battle, star);
    }
}
