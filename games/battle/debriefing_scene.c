/* How a scenario went, and what would earn more. */
#include "stage.h"

enum {
    LEFT = PANEL_LEFT + PANEL_MARGIN,
    WIDTH = PANEL_WIDTH - 2 * PANEL_MARGIN,
    PICTURE_TOP = 38,
    PICTURE_WIDTH = 58,
    PICTURE_HEIGHT = 36,
    SUMMARY_LEFT = LEFT + PICTURE_WIDTH + 8,
    RATING_TOP = 85,
    TIP_TOP = 131,
    BUTTON_WIDTH = 96,
};
enum { ONWARD, AGAIN, LIST, ITEM_COUNT };

static const char *const tips[VERDICT_COUNT] = {
    [VERDICT_SUNK] =
        "Keep moving, and take on one enemy at a time. Fire when the brackets are green, "
        "and turn while the guns load.",
    [VERDICT_CONVOY_LOST] =
        "Keep between the freighters and the enemy, and target whichever ship is "
        "firing on them.",
    [VERDICT_CONVOY_ESCAPED] =
        "Go for the marked ships first, at full speed, and head off the leader. "
        "They hold their course, so torpedoes hit them.",
    [VERDICT_TOO_LATE] = "Sail at full speed between fights. The arrows and the radar lead to what "
                         "is left to do.",
};

static struct menu menu;

static bool has_won(void)
{
    return session.battle.mission.verdict == VERDICT_WON;
}

static bool is_last(void)
{
    return session.scenario == SCENARIOS_COUNT - 1;
}

/* After a defeat, there is no way onward. */
static int32_t meaning_of(int32_t item)
{
    return item + ITEM_COUNT - menu.count;
}

static void enter(void)
{
    int32_t count = has_won() ? ITEM_COUNT : ITEM_COUNT - 1;
    song_choose(has_won() ? PAK_MUSIC_VICTORY : PAK_MUSIC_DEFEAT, false);
    page_load();
    vessel_load(session.battle.ships[0].kind, TEAM_BLUE);
    menu = (struct menu){
        rect_at((SCREEN_WIDTH - count * BUTTON_WIDTH) / 2, FOOTER_TOP, BUTTON_WIDTH, 11),
        (uint8_t)count, .is_row = true};
}

static void choose(int32_t meaning)
{
    if (meaning != ONWARD) {
        scene_leave_for(meaning == AGAIN ? &play_scene : &campaign_scene);
    } else if (is_last()) {
        scene_leave_for(&ending_scene);
    } else {
        session.scenario++;
        scene_leave_for(&briefing_scene);
    }
}

/* At first it ignores the triggers, which the player may still be pressing. */
static void update(const struct seat seats[SEAT_LIMIT])
{
    struct seat seat = seats[0];
    if (scene_frames() <= RESULT_LOCK_FRAMES)
        seat.pressed = 0;
    sea_roll(scene_frames());
    if (menu_update(&menu, &seat)) {
        choose(meaning_of(menu.item));
    } else if (seat.pressed & ACTION_BACK) {
        click();
        choose(LIST);
    }
}

static const char *tip_for(const struct mission *mission)
{
    if (mission->verdict != VERDICT_WON)
        return tips[mission->verdict];
    if (!(mission->stars & STARS_HULL))
        return "For another star, take fewer hits: keep your speed up, turn just after each salvo, "
               "and turn along a torpedo's track.";
    if (mission->stars & STARS_FEAT)
        return "Every star is yours. The Admiralty could ask no more.";
    if (scenarios[mission->scenario].par_seconds)
        return "For another star, be quicker: close the range, turn your side so that every gun "
               "bears, and use your torpedoes.";
    return tips[scenarios[mission->scenario].goal == GOAL_ESCORT ? VERDICT_CONVOY_LOST
                                                                 : VERDICT_CONVOY_ESCAPED];
}

static void draw_summary(const struct ship *own)
{
    struct place middle = place_at(LEFT + PICTURE_WIDTH / 2, PICTURE_TOP + PICTURE_HEIGHT / 2 + 2);
    sea_fill(rect_at(LEFT, PICTURE_TOP, PICTURE_WIDTH, PICTURE_HEIGHT), place_at(0, 0));
    if (own->hull)
        vessel_draw(own->kind, TEAM_BLUE, QUARTER_TURN, middle);
    else
        wreck_draw(own->kind, SINKING_FRAMES / 2, QUARTER_TURN, middle);
    struct pen pen = text_pen(SUMMARY_LEFT, PICTURE_TOP + 3, ALIGN_LEFT, COLOUR_AMBER);
    text_format(&pen, "%s\n",
                has_won() ? scenarios[session.scenario].title
                          : verdict_texts[session.battle.mission.verdict]);
    pen.colour = COLOUR_WHITE;
    text_format(&pen, "%d of %d shots hit, %d sunk\n", own->hits, own->shots, own->sinkings);
    text_format(&pen, "Score %d", own->score);
    pen.colour = COLOUR_GREEN;
    if (has_won() && session.is_best)
        text_print(&pen, "   Your best");
}

static void draw(void)
{
    const struct battle *battle = &session.battle;
    const char *labels[ITEM_COUNT] = {is_last() ? "Sail home" : "Next", "Try again", "Scenarios"};
    page_draw(has_won() ? "VICTORY" : "DEFEAT", "");
    draw_summary(&battle->ships[0]);
    rating_draw(session.scenario, battle->mission.stars, battle, RATING_TOP);
    struct pen pen = text_pen(LEFT, TIP_TOP, ALIGN_LEFT, COLOUR_PALE);
    paragraph_print(&pen, tip_for(&battle->mission), WIDTH);
    for (int32_t item = 0; item < menu.count; item++) {
        pen = menu_item_pen(&menu, item);
        text_print(&pen, labels[meaning_of(item)]);
    }
    menu_draw_pointer();
}

const struct scene debriefing_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
