/* The fleet at anchor, once the last scenario is won. */
#include "stage.h"

#include "dosbake/pak.h"
#include "dosbake/palette.h"

enum { TOP = 128, HEIGHT = 66, MOST_STARS = STAR_COUNT * SCENARIOS_COUNT };

static void enter(void)
{
    song_choose(PAK_MUSIC_THEME, true);
    palette_load(PAK_WAITING_PALETTE);
    PAK_LOAD_ALL(PAK_WAITING_PICTURE, PAK_ART_HEADLINE);
    if (session.is_best)
        shell_keep_score(MODE_CAMPAIGN, career_score());
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    if (scene_frames() <= RESULT_LOCK_FRAMES || !(seats[0].pressed & (ACTION_ACCEPT | ACTION_BACK)))
        return;
    click();
    if (session.is_best)
        shell_submit_score(MODE_CAMPAIGN, career_score());
    scene_leave_for(&title_scene);
}

static const char *rank_for(int32_t stars)
{
    if (stars == MOST_STARS)
        return "Admiral of the Fleet";
    return 4 * stars >= 3 * MOST_STARS ? "Admiral"
           : 2 * stars >= MOST_STARS   ? "Rear Admiral"
                                       : "Commodore";
}

static void draw(void)
{
    picture_draw(PAK_WAITING_PICTURE);
    headline_draw("THE SEA IS OURS");
    video_fill(rect_at(PANEL_LEFT, TOP, PANEL_WIDTH, HEIGHT), COLOUR_PANEL);
    frame_draw(rect_at(PANEL_LEFT, TOP, PANEL_WIDTH, HEIGHT), 1, COLOUR_FRAME);
    struct pen pen = text_pen(SCREEN_WIDTH / 2, TOP + 6, ALIGN_CENTRE, COLOUR_WHITE);
    text_print(&pen,
               "The enemy's fleet is broken, and the convoys\nsail in peace. You come home as\n");
    pen.colour = COLOUR_AMBER;
    pen.y += 2;
    text_format(&pen, "%s\n", rank_for(career_stars()));
    pen.colour = COLOUR_WHITE;
    pen.y += 2;
    text_format(&pen, "with %d of %d stars, and %d points.\n", career_stars(), MOST_STARS,
                career_score());
    pen.colour = COLOUR_DIM;
    text_print(&pen, career_stars() == MOST_STARS ? "Enter for the menu"
                                                  : "More stars earn a higher rank. Press Enter");
}

const struct scene ending_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
