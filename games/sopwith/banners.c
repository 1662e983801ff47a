/* The start and the end of a level, and a network match's result. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    PLATE_WIDTH = 236,
    PLATE_HEIGHT = 38,
    HEADLINE_DROP = 5,
    DETAIL_DROP = 25,
    RESULT_Y = 18,
    SEAT_PITCH = 14,
    SEAT_LEFT = 66,
    SEAT_INDENT = 16,
};

static void print_goal(struct pen *pen, const struct world *world)
{
    int32_t planes = planes_to_down(world);
    if (!planes)
        text_format(pen, "Destroy %d marked target%s", world->targets, plural(world->targets));
    else if (!world->targets)
        text_format(pen, "Down %d enemy plane%s", planes, plural(planes));
    else
        text_format(pen, "Destroy %d target%s, down %d plane%s", world->targets,
                    plural(world->targets), planes, plural(planes));
}

static void draw_start(const struct world *world, const struct pilot *pilot)
{
    const struct map *map = map_of(world);
    struct pen headline = headline_pen(BANNER_Y + HEADLINE_DROP);
    struct pen pen = centred_pen(BANNER_Y + DETAIL_DROP, COLOUR_WHITE);
    fill_plate(map->look, BANNER_Y, PLATE_WIDTH, PLATE_HEIGHT);
    if (is_mission(world)) {
        print_capitals(&headline, map->name);
        print_goal(&pen, world);
    } else if (is_versus(world)) {
        text_print(&headline, pilot->team == TEAM_CYAN ? "YOU FLY CYAN" : "YOU FLY MAGENTA");
        text_format(&pen, "%s, level %d%s", map->name, world->level + 1,
                    world->setup.missiles ? ", with missiles" : "");
    } else {
        text_format(&headline, "LEVEL %d", world->level + 1);
        text_format(&pen, "%s: %d target%s", map->name, world->targets, plural(world->targets));
    }
}

const char *outcome_text(const struct world *world)
{
    static const char *const texts[OUTCOME_COUNT] = {
        [OUTCOME_UNDECIDED] = "",
        [OUTCOME_WON] = "Your orders are carried out",
        [OUTCOME_NO_PLANES] = "You have no planes left",
        [OUTCOME_BASE_LOST] = "Too much of your base has fallen",
        [OUTCOME_ESCAPED] = "A target got through",
        [OUTCOME_TOO_LATE] = "Time ran out",
    };
    if (was_given_up(world))
        return "You gave up";
    if (is_mission(world))
        return texts[world->tally.outcome];
    return is_won(world) ? "Every target is down" : texts[OUTCOME_NO_PLANES];
}

static void draw_end(const struct world *world)
{
    struct pen pen = headline_pen(BANNER_Y + HEADLINE_DROP);
    const char *loss = is_mission(world) ? "MISSION FAILED" : "THE END";
    fill_plate(map_of(world)->look, BANNER_Y, PLATE_WIDTH, PLATE_HEIGHT);
    text_print(&pen, is_won(world) ? "VICTORY!" : loss);
    pen = centred_pen(BANNER_Y + DETAIL_DROP, COLOUR_WHITE);
    text_print(&pen, outcome_text(world));
}

/* A seat is named by its side, since the computer may have flown it for all or part of a match. */
static void draw_seat(const struct world *world, int32_t seat, const struct pilot *local)
{
    const struct pilot *pilot = &world->pilots[seat];
    const char *side = pilot->team == local->team ? "Your ally" : "Your rival";
    bool is_local = pilot == local;
    int32_t row = pilot->team * (SEAT_COUNT / TEAM_COUNT) + seat / TEAM_COUNT;
    struct pen pen =
        text_pen(SEAT_LEFT + SEAT_INDENT, RESULT_Y + PLATE_HEIGHT + row * SEAT_PITCH + 2,
                 ALIGN_LEFT, is_local ? COLOUR_WHITE : colour_of(pilot->team));
    sprite_draw(things_of(world), ART_THINGS_PLANE + seat * LIVERY_FRAMES, SEAT_LEFT, pen.y + 3);
    if (!pilot->human) {
        text_print(&pen, "Computer wingman");
        return;
    }
    text_print(&pen, is_local ? "You" : side);
    pen = text_pen(SCREEN_WIDTH - SEAT_LEFT + HALF_SIZE, pen.y, ALIGN_RIGHT, (uint8_t)pen.colour);
    text_format(&pen, "%d", pilot->score);
}

/* It stays above the runtime's offer of a rematch. */
static void draw_result(const struct world *world, const struct pilot *pilot)
{
    int32_t lead = lead_of(world, pilot->team);
    const char *verdict = lead > 0 ? "YOUR SIDE WINS" : "YOUR SIDE LOSES";
    struct pen pen = headline_pen(RESULT_Y + HEADLINE_DROP);
    fill_plate(map_of(world)->look, RESULT_Y, PLATE_WIDTH,
               PLATE_HEIGHT + SEAT_COUNT * SEAT_PITCH + 2);
    text_print(&pen, lead ? verdict : "A DRAW");
    pen = centred_pen(RESULT_Y + DETAIL_DROP, COLOUR_WHITE);
    text_format(&pen, "%d points to %d", team_score(world, pilot->team),
                team_score(world, !pilot->team));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_seat(world, seat, pilot);
}

void banners_draw_start(const struct world *world, const struct pilot *pilot)
{
    if (world->phase == PHASE_PLAYING && world->clock < LEVEL_BANNER_MOVES)
        draw_start(world, pilot);
}

void banners_draw_end(const struct world *world, const struct pilot *pilot)
{
    if (world->phase != PHASE_PLAYING && is_versus(world))
        draw_result(world, pilot);
    else if (world->phase != PHASE_PLAYING)
        draw_end(world);
}
