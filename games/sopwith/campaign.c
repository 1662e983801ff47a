/* The campaign's menu: a postcard for each mission, beside its medals. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    COLUMNS = 3,
    PAGE_SIZE = 3 * COLUMNS,
    CARDS_LEFT = 7,
    CARDS_TOP = 23,
    CARD_PITCH = 104,
    ROW_PITCH = 51,
    BADGE_PITCH = 12,
    BADGE_ROW = 18,
    BUTTONS_Y = 175,
    QUESTION_Y = 70,
    QUESTION_WIDTH = 250,
    QUESTION_HEIGHT = 52,
};

enum button { BUTTON_MENU, BUTTON_AFRESH, BUTTON_ENDING };
enum answer { ANSWER_KEEP, ANSWER_ERASE, ANSWER_COUNT };

static enum { ON_CARDS, ON_BUTTONS, ON_QUESTION } focus;
static int32_t choice; /* a button or an answer */

void show_campaign(void)
{
    show_scene(players_own_map() ? &title_scene : &campaign_scene);
}

static void paint_card(int32_t mission)
{
    int32_t x = CARDS_LEFT + mission % COLUMNS * CARD_PITCH;
    int32_t y = CARDS_TOP + mission % PAGE_SIZE / COLUMNS * ROW_PITCH;
    bool is_chosen = focus == ON_CARDS && mission == session.mission;
    bool is_open = mission <= campaign_last_open();
    int32_t rim = 1 + is_chosen;
    fill(x - rim, y - rim, CARD_WIDTH + 2 * rim, CARD_HEIGHT + 2 * rim,
         is_chosen ? COLOUR_GOLD : COLOUR_SLATE);
    sprite_draw(PAK_ART_POSTCARDS,
                is_open ? ART_POSTCARDS_LOOK + missions[mission].look : ART_POSTCARDS_LOCKED, x, y);
    struct pen pen = text_pen(x + CARD_WIDTH / 2, y + CARD_HEIGHT + 3, ALIGN_CENTRE,
                              is_open ? COLOUR_PALE : COLOUR_GREY);
    if (is_chosen)
        pen.colour = COLOUR_GOLD;
    text_print(&pen, missions[mission].name);
    for (int32_t medal = 0; is_open && medal < MEDAL_KINDS; medal++)
        medal_draw_badge(medal, session.progress.records[mission].medals,
                         x + CARD_WIDTH + HALF_SIZE + 1 + medal % 2 * BADGE_PITCH,
                         y + 1 + medal / 2 * BADGE_ROW);
}

static void paint_hint(void)
{
    static const char *const hints[] = {"Back to the title. Your progress is saved",
                                        "Erase every medal, and begin again",
                                        "See the flight home again"};
    const struct record *record = campaign_record();
    struct pen pen = centred_pen(FOOTER_Y, COLOUR_CYAN);
    if (focus == ON_BUTTONS)
        text_print(&pen, hints[choice]);
    else if (focus == ON_CARDS && record->medals)
        text_format(&pen, "Best: %d points, and %s.  Enter: briefing", record->score,
                    time_text(record->seconds));
    else if (focus == ON_CARDS)
        text_format(&pen, "%s  Enter: briefing",
                    session.mission + 1 < MISSIONS_COUNT ? "Win it to open the next."
                                                         : "The last mission.");
}

static void paint_question(void)
{
    struct pen pen = centred_pen(QUESTION_Y + 6, COLOUR_WHITE);
    fill_plate(LOOK_DAY, QUESTION_Y, QUESTION_WIDTH, QUESTION_HEIGHT);
    text_print(&pen, "Erase all your medals, and lock\nevery mission but the first?");
    paint_choices((const char *const[]){"Keep them", "Erase"}, ANSWER_COUNT, choice,
                  QUESTION_Y + QUESTION_HEIGHT - 2 * MENU_PITCH);
}

static int32_t button_count(void)
{
    return 1 + (missions_won(&session.progress) > 0) + campaign_is_won();
}

static void paint(void)
{
    int32_t first = session.mission - session.mission % PAGE_SIZE;
    struct pen pen = pen_at(PAK_ART_HEADLINE, CARDS_LEFT - 1, 2);
    fill(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, COLOUR_INK);
    text_print(&pen, "CAMPAIGN");
    pen = text_pen(SCREEN_WIDTH - CARDS_LEFT, 7, ALIGN_RIGHT, COLOUR_GOLD);
    text_format(&pen, "%d of %d medals", medals_held_in_all(&session.progress),
                MISSIONS_COUNT * MEDAL_KINDS);
    for (int32_t mission = first; mission < least(first + PAGE_SIZE, MISSIONS_COUNT); mission++)
        paint_card(mission);
    paint_choices((const char *const[]){"Menu", "Start afresh", "The ending"}, button_count(),
                  focus == ON_BUTTONS ? choice : -1, BUTTONS_Y);
    paint_hint();
    if (focus == ON_QUESTION)
        paint_question();
}

static void enter(void)
{
    pak_load(PAK_ART_POSTCARDS);
    focus = ON_CARDS;
    paint();
    sounds_play_theme();
}

static void move_on_cards(uint32_t pressed)
{
    int32_t last = campaign_last_open();
    int32_t stride = pressed & (MENU_UP | MENU_DOWN) ? COLUMNS : 1;
    int32_t wanted = session.mission + step_of(pressed) * stride;
    if (pressed & MENU_DOWN && wanted / COLUMNS > last / COLUMNS) {
        focus = ON_BUTTONS;
        choice = BUTTON_MENU;
    } else if (wanted >= 0) {
        session.mission = (uint8_t)least(wanted, last);
    }
}

static void answer(bool erases)
{
    if (erases)
        campaign_erase();
    focus = ON_CARDS;
}

/* Returns the scene to go to, if any. */
static const struct scene *choose(void)
{
    if (focus == ON_CARDS)
        return &briefing_scene;
    if (focus == ON_BUTTONS && choice != BUTTON_AFRESH)
        return choice == BUTTON_MENU ? &title_scene : &ending_scene;
    if (focus == ON_QUESTION) {
        answer(choice == ANSWER_ERASE);
    } else {
        focus = ON_QUESTION;
        choice = ANSWER_KEEP;
    }
    return NULL;
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    uint32_t pressed = seats[0].pressed;
    const struct scene *next = NULL;
    if (pressed & MENU_CHOOSE)
        next = choose();
    else if (pressed & ACTION_BACK && focus != ON_QUESTION)
        next = &title_scene;
    else if (pressed & ACTION_BACK || (pressed & MENU_UP && focus == ON_BUTTONS))
        focus = ON_CARDS;
    else if (focus == ON_CARDS)
        move_on_cards(pressed);
    else if (pressed & (MENU_LEFT | MENU_RIGHT))
        choice = clamp(choice + step_of(pressed), 0,
                       (focus == ON_QUESTION ? ANSWER_COUNT : button_count()) - 1);
    if (next)
        show_scene(next);
    else if (pressed)
        paint();
}

const struct scene campaign_scene = {.enter = enter, .update = update};
