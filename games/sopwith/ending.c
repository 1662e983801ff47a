/* The flight home at dawn, under the campaign's medals. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    HEADLINE_Y = 8,
    STORY_Y = 29,
    SQUADRON_Y = 98,
    SQUADRON_SIZE = 5,
    SQUADRON_X = 196,
    RANK_BEHIND = 26,
    RANK_APART = 11,
    AIR_SPEED = 4,
    LOOP_PERIOD = 9 * SECOND,
    LOOP_RADIUS = 18,
    PLATE_TOP = 140,
    MEDAL_LEFT = 28,
    MEDAL_PITCH = 78,
    DEAF_MOVES = SECOND,
};

static void enter(void)
{
    struct pen pen = headline_pen(HEADLINE_Y);
    int32_t missing = MISSIONS_COUNT * MEDAL_KINDS - medals_held_in_all(&session.progress);
    landscape_load(LOOK_DAWN);
    text_print(&pen, "THE WAR IS OVER");
    pen = centred_pen(STORY_Y, COLOUR_WHITE);
    pen.shadow = COLOUR_INK;
    text_format(&pen, "The squadron flies home, with %d points.\n", campaign_score());
    pen.colour = COLOUR_GOLD;
    if (missing)
        text_format(&pen, "%d more medal%s can still be won.", missing, plural(missing));
    else
        text_print(&pen, "Every medal is yours. They will tell of it.");
    pen.colour = COLOUR_PALE;
    text_print(&pen, "\nPress Enter");
    fill(0, PLATE_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - PLATE_TOP, COLOUR_INK);
    fill(0, PLATE_TOP, SCREEN_WIDTH, 1, COLOUR_BRONZE);
    for (int32_t medal = 0; medal < MEDAL_KINDS; medal++) {
        int32_t held = medals_held(&session.progress, medal);
        int32_t x = MEDAL_LEFT + medal * MEDAL_PITCH;
        medal_draw(medal, held ? MEDAL_MASK : 0, x, PLATE_TOP + 4);
        pen = text_pen(x + 2 * HALF_SIZE, PLATE_TOP + MENU_PITCH, ALIGN_LEFT, COLOUR_GOLD);
        text_format(&pen, "%d of %d", held, MISSIONS_COUNT);
    }
    session.mission = 0;
    sounds_play(PAK_MUSIC_FINALE, true);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    if (scene_frames() > DEAF_MOVES && seats[0].pressed & (MENU_CHOOSE | ACTION_BACK))
        show_campaign();
}

static int32_t sine_of(int32_t heading, int32_t radius)
{
    return sines[wrap_heading(heading)] * radius / UNIT_SPEED;
}

/* The leader loops now and then, and the rest bob in their places. */
static void draw_plane(int32_t number, int32_t clock)
{
    int32_t rank = (number + 1) / 2;
    int32_t heading = number ? 0 : most(clock % LOOP_PERIOD - (LOOP_PERIOD - HEADINGS), 0);
    int32_t arrival = least(clock * AIR_SPEED - HALF_SIZE, SQUADRON_X);
    int32_t x = arrival - rank * RANK_BEHIND + sine_of(heading, LOOP_RADIUS);
    int32_t y = SQUADRON_Y + (number % 2 ? -rank : rank) * RANK_APART - LOOP_RADIUS +
                sine_of(heading + HEADING_UP, LOOP_RADIUS) + sine_of(clock / 2 + 5 * number, 2);
    sprite_draw(PAK_ART_PAINTED_THINGS, ART_THINGS_PLANE + heading, x, y);
}

static void draw(void)
{
    int32_t clock = (int32_t)(scene_frames() % (INT32_MAX / AIR_SPEED));
    video_clip(rect_of(0, FAR_TOP, SCREEN_WIDTH, PLATE_TOP - FAR_TOP));
    landscape_draw_ranges(LOOK_DAWN, clock * AIR_SPEED);
    video_unclip();
    for (int32_t number = 0; number < SQUADRON_SIZE; number++)
        draw_plane(number, clock);
}

const struct scene ending_scene = {enter, update, .draw = draw};
