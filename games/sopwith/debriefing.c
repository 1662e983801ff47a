/* After a solo game: what the player did, what it earned, and where to go next. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    PLATE_TOP = 8,
    PLATE_WIDTH = 300,
    PLATE_HEIGHT = 184,
    HEADLINE_Y = PLATE_TOP + 6,
    OUTCOME_Y = HEADLINE_Y + 20,
    FIGURES_Y = OUTCOME_Y + 15,
    FIGURES_LEFT = 24,
    FIGURE_WIDTH = 126,
    FIGURE_PITCH = 146,
    HONOURS_Y = FIGURES_Y + 3 * MENU_PITCH + 8,
    MEDAL_PITCH = 72,
    MEDAL_HEIGHT = 54,
    MEDAL_MOVES = 7, /* between one and the next */
    CHOICES_Y = PLATE_TOP + PLATE_HEIGHT - 19,
    DEAF_MOVES = 6, /* while a player may still be hammering the gun */
};

enum choice { CHOICE_NEXT, CHOICE_AGAIN, CHOICE_LEAVE, CHOICE_COUNT };

static int32_t chosen;
static uint8_t pinned; /* the medals that have been shown so far */

static int32_t first_choice(void)
{
    return is_won(&session.world) && !players_own_map() ? CHOICE_NEXT : CHOICE_AGAIN;
}

static void paint_menu(void)
{
    bool is_campaign = is_mission(&session.world) && !players_own_map();
    const char *const labels[CHOICE_COUNT] = {session.mission + 1 < MISSIONS_COUNT ? "Next mission"
                                                                                   : "The ending",
                                              "Fly again", is_campaign ? "Missions" : "Menu"};
    int32_t first = first_choice();
    paint_choices(labels + first, CHOICE_COUNT - first, chosen - first, CHOICES_Y);
}

/* Prints the label, and returns the pen for its figure. */
static struct pen *label(struct pen *pen, int32_t place, const char *text)
{
    int32_t x = FIGURES_LEFT + place % 2 * FIGURE_PITCH;
    *pen = text_pen(x, FIGURES_Y + place / 2 * MENU_PITCH, ALIGN_LEFT, COLOUR_SILVER);
    text_print(pen, text);
    *pen = text_pen(x + FIGURE_WIDTH, pen->y, ALIGN_RIGHT, COLOUR_WHITE);
    return pen;
}

static void paint_figures(const struct world *world)
{
    const struct tally *tally = &world->tally;
    int32_t place = 0;
    struct pen pen;
    text_format(label(&pen, place++, "Buildings"), "%d", tally->buildings);
    text_print(label(&pen, place++, "Time"), time_text(seconds_of(tally->moves)));
    text_format(label(&pen, place++, "Planes downed"), "%d", tally->planes);
    text_format(label(&pen, place++, "Hits"), "%d/%d, %d%%", tally->hits, tally->attacks,
                tally->hits * 100 / most(tally->attacks, 1));
    text_format(label(&pen, place++, "Planes lost"), "%d", tally->planes_lost);
    text_format(label(&pen, place, "Score"), "%d", world->pilots[0].score);
}

static void paint_medal(int32_t medal)
{
    int32_t x = SCREEN_WIDTH / 2 + (2 * medal + 1 - MEDAL_KINDS) * MEDAL_PITCH / 2;
    struct pen pen = text_pen(x, HONOURS_Y + MEDAL_HEIGHT, ALIGN_CENTRE,
                              pinned >> medal & 1 ? COLOUR_GOLD : COLOUR_SILVER);
    medal_draw(medal, pinned, x, HONOURS_Y);
    text_format(&pen, "%s\n", medal_name(medal));
    pen.colour = pinned >> medal & 1 ? COLOUR_PALE : COLOUR_GREY;
    medal_print_terms(&pen, medal, map_of(&session.world));
}

static void paint_counsel(const struct world *world)
{
    static const char *const counsels[OUTCOME_COUNT] = {
        [OUTCOME_UNDECIDED] = "",
        [OUTCOME_WON] = "",
        [OUTCOME_NO_PLANES] = "A second hit downs a smoking plane, so fly home for repairs. Bomb "
                              "from well above: the debris is deadly too.",
        [OUTCOME_BASE_LOST] = "Watch the map in the corner, and meet each raider before it "
                              "reaches your buildings.",
        [OUTCOME_ESCAPED] = "The clock counts down until one gets through. Strike the leader "
                            "first, and use the gun when your bombs are gone.",
        [OUTCOME_TOO_LATE] = "Keep the throttle open, and use the gun as well as bombs, so that "
                             "you need to fly home less often.",
    };
    struct pen pen = text_pen(FIGURES_LEFT, HONOURS_Y + 2 * MENU_PITCH, ALIGN_LEFT, COLOUR_GOLD);
    text_print(&pen, "The flight sergeant says:\n");
    pen.colour = COLOUR_PALE;
    print_wrapped(&pen,
                  was_given_up(world) ? "A lost plane is not a lost mission. What you have "
                                        "destroyed stays down, and the next plane carries on."
                                      : counsels[world->tally.outcome],
                  SCREEN_WIDTH - FIGURES_LEFT);
}

/* A star for each rank above the first. */
static void paint_rank(int32_t score)
{
    enum { STAR_PITCH = 14, NAME_DROP = 18, STARS_DROP = 40, NEXT_DROP = 60 };
    int32_t rank = 0;
    while (rank + 1 < RANKS_COUNT && score >= ranks[rank + 1].score)
        rank++;
    struct pen pen = centred_pen(HONOURS_Y + 6, COLOUR_SILVER);
    text_print(&pen, "You leave the service as");
    pen = headline_pen(HONOURS_Y + NAME_DROP);
    print_capitals(&pen, ranks[rank].name);
    for (int32_t star = 1; star < RANKS_COUNT; star++)
        medal_draw_badge(0, star <= rank,
                         SCREEN_WIDTH / 2 + (2 * star - RANKS_COUNT) * STAR_PITCH / 2,
                         HONOURS_Y + STARS_DROP);
    pen = centred_pen(HONOURS_Y + NEXT_DROP, COLOUR_GOLD);
    if (rank + 1 < RANKS_COUNT)
        text_format(&pen, "%s at %d points", ranks[rank + 1].name, ranks[rank + 1].score);
}

static void paint_verdict(const struct world *world)
{
    struct pen headline = headline_pen(HEADLINE_Y);
    struct pen pen = centred_pen(OUTCOME_Y, is_won(world) ? COLOUR_GOLD : COLOUR_RED);
    if (!is_mission(world)) {
        text_print(&headline, "DEBRIEFING");
        text_format(&pen, "%s in level %d of %s",
                    was_given_up(world) ? "You gave up" : "Your last plane fell", world->level + 1,
                    map_of(world)->name);
        return;
    }
    text_print(&headline, is_won(world) ? "MISSION COMPLETE" : "MISSION FAILED");
    if (is_won(world) && !players_own_map())
        text_format(&pen, "Mission %d of %d: %s", session.mission + 1, MISSIONS_COUNT,
                    map_of(world)->name);
    else
        text_print(&pen, outcome_text(world));
}

static void enter(void)
{
    const struct world *world = &session.world;
    if (map_of(world)->look != LOOK_CLASSIC) {
        landscape_load(map_of(world)->look);
        landscape_draw_ranges(map_of(world)->look, 0);
        fill(0, STRIP_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - STRIP_TOP,
             shade_of(map_of(world)->look, SHADE_SOIL));
    }
    fill_plate(map_of(world)->look, PLATE_TOP, PLATE_WIDTH, PLATE_HEIGHT);
    paint_verdict(world);
    paint_figures(world);
    pinned = 0;
    for (int32_t medal = 0; is_won(world) && medal < MEDAL_KINDS; medal++)
        paint_medal(medal);
    if (!is_mission(world))
        paint_rank(world->pilots[0].score);
    else if (!is_won(world))
        paint_counsel(world);
    chosen = first_choice();
    paint_menu();
}

static void pin_next_medal(void)
{
    for (int32_t medal = 0; medal < MEDAL_KINDS; medal++) {
        if ((session.world.tally.medals & ~pinned) >> medal & 1) {
            pinned |= (uint8_t)(1 << medal);
            paint_medal(medal);
            sounds_play(PAK_MUSIC_MEDAL, false);
            return;
        }
    }
}

static void choose(int32_t choice)
{
    submit_score();
    if (choice == CHOICE_AGAIN) {
        show_scene(&play_scene);
    } else if (choice == CHOICE_LEAVE) {
        leave_play();
    } else if (session.mission + 1 < MISSIONS_COUNT) {
        session.mission++;
        show_scene(&briefing_scene);
    } else {
        show_scene(&ending_scene);
    }
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    uint32_t pressed = scene_frames() > DEAF_MOVES ? seats[0].pressed : 0;
    if (scene_frames() % MEDAL_MOVES == 0)
        pin_next_medal();
    if (pressed & (MENU_CHOOSE | ACTION_BACK)) {
        choose(pressed & ACTION_BACK ? CHOICE_LEAVE : chosen);
    } else if (step_of(pressed)) {
        chosen = clamp(chosen + step_of(pressed), first_choice(), CHOICE_LEAVE);
        paint_menu();
    }
}

const struct scene debriefing_scene = {.enter = enter, .update = update};
