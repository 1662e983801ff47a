#include "stage.h"

#include "dosbake/keys.h"
#include "dosbake/pak.h"
#include "dosbake/sprite.h"

enum {
    LEFT = PANEL_LEFT + PANEL_MARGIN,
    WIDTH = PANEL_WIDTH - 2 * PANEL_MARGIN,
    TOP = 37,
    KEYS_LEFT = LEFT + 24,
    PICTURE_TOP = TOP + 2,
    PICTURE_HEIGHT = 32,
    DIAGRAM_WIDTH = 4 * HALF_LENGTH,
};

static int32_t page;

static void print_row(struct pen *pen, const char *label, const char *text)
{
    pen->colour = COLOUR_AMBER;
    text_format(pen, "%s\t", label);
    pen->colour = COLOUR_WHITE;
    text_format(pen, "%s\n", text);
}

/* Each text is in a column, `indent` from its label. */
static void print_tips(const struct tip *tip, int32_t top, int32_t indent, int32_t gap)
{
    for (; tip->label; tip++) {
        struct pen pen = text_pen(LEFT, top, ALIGN_LEFT, COLOUR_AMBER);
        text_print(&pen, tip->label);
        pen = text_pen(LEFT + indent, top, ALIGN_LEFT, COLOUR_WHITE);
        paragraph_print(&pen, tip->text, WIDTH - indent);
        top = pen.y + text_line_height(pen.font) + gap;
    }
}

static void draw_panel(void)
{
    print_tips(panel_tips, TOP + 4, 58, 6);
}

/* The four targets share a row. */
static void draw_keys(void)
{
    static const int16_t columns[] = {140, 0};
    struct pen pen = text_pen(KEYS_LEFT, TOP + 4, ALIGN_LEFT, COLOUR_WHITE);
    pen.tab_stops = columns;
    for (int32_t i = 0; i < ACTIONS_COUNT; i++) {
        uint32_t mask = action_masks[i];
        if (mask < ACTION_TARGET_1 || mask > ACTION_TARGET_4) {
            print_row(&pen, action_labels[i], keys_of_action(action_masks[i]));
            continue;
        }
        pen.colour = COLOUR_AMBER;
        text_print(&pen, mask == ACTION_TARGET_1 ? "Target ship 1 to 4\t" : "");
        pen.colour = COLOUR_WHITE;
        text_format(&pen, "%s%s", keys_of_action(action_masks[i]),
                    mask == ACTION_TARGET_4 ? "\n" : ", ");
    }
    print_row(&pen, "Pause", keys_of_pause());
    print_row(&pen, "Mute sound, music", keys_of_mute());
}

static void draw_ship(void)
{
    int32_t left = (SCREEN_WIDTH - DIAGRAM_WIDTH) / 2;
    for (int32_t compartment = 0; compartment < COMPARTMENT_COUNT; compartment++)
        sprite_fill(PAK_ART_DIAGRAM, compartment, left, PICTURE_TOP + 2,
                    compartment == COMPARTMENT_MAGAZINE ? COLOUR_RED : damage_colours[0]);
    for (uint32_t number = 0; number < SHIP_LIMIT; number++) {
        enum { PITCH = 48, FIRST = 42, MIDDLE = 12 };
        int32_t x = FIRST + (int32_t)(number % 2) * PITCH;
        vessel_draw(
            KIND_BATTLESHIP, number, QUARTER_TURN,
            place_at(number < 2 ? x : x + SCREEN_WIDTH - 2 * FIRST - PITCH, PICTURE_TOP + MIDDLE));
    }
    print_tips(damage_tips, PICTURE_TOP + PICTURE_HEIGHT, 64, 2);
}

static void draw_tactics(void)
{
    print_tips(tactics_tips, TOP, 58, 0);
    struct pen pen = pen_styled(PAK_ART_SMALL_FONT, SCREEN_WIDTH / 2,
                                FOOTER_TOP - 4 * SMALL_HEIGHT + 2, ALIGN_CENTRE, COLOUR_DIM);
    text_print(&pen, "AFTER THE GAME BY DAVE KAINER, CHARLIE PIKSCHER,");
    pen.y += SMALL_HEIGHT + 2;
    text_print(&pen, "RYAN SAWATZKY AND CHARLES CHANDLER II");
}

static void draw_marks(void)
{
    enum { PITCH = 17, PICTURE_MIDDLE = LEFT + 10, TEXT_LEFT = LEFT + 28 };
    static const struct {
        uint8_t mark;
        const char *meaning;
    } rows[] = {
        {ART_MARK_OWN, "Your ship. Each ship's bar is its hull."},
        {ART_MARK_BRACKET, "Your target. Green means a good lock."},
        {ART_MARK_ARROW_2 + 2, "A ship out of sight, in its own colour"},
        {ART_MARK_DANGER, "A torpedo that is coming for you"},
        {ART_MARK_PREY, "Your orders are to sink this one"},
        {ART_MARK_WARD, "Your orders are to guard this one"},
        {ART_MARK_BUOY + 1, "A ring of buoys is a haven"},
    };
    int32_t y = TOP + 4;
    for (uint32_t i = 0; i < sizeof rows / sizeof rows[0]; i++, y += PITCH) {
        struct pen pen = text_pen(TEXT_LEFT, y, ALIGN_LEFT, COLOUR_WHITE);
        int32_t reach = rows[i].mark == ART_MARK_BRACKET ? PITCH / 2 - 1 : 0;
        for (int32_t corner = 0; corner < (reach ? ART_MARK_BRACKET_COUNT : 1); corner++)
            sprite_draw(PAK_ART_MARK, rows[i].mark + corner,
                        PICTURE_MIDDLE + (corner & 1 ? reach : -reach),
                        y + 4 + (corner & 2 ? reach : -reach));
        text_print(&pen, rows[i].meaning);
    }
    struct pen pen = text_pen(LEFT, y + 2, ALIGN_LEFT, COLOUR_PALE);
    text_print(&pen, "Pale water is a shoal, which slows big ships.");
}

static const struct {
    const char *headline;
    const char *footer;
    void (*draw)(void);
} pages[] = {
    {"CONTROLS", "1 of 5: Enter for more", draw_keys},
    {"THE SCREEN", "2 of 5: Enter for more", draw_marks},
    {"THE PANEL", "3 of 5: Enter for more", draw_panel},
    {"DAMAGE", "4 of 5: Enter for more", draw_ship},
    {"TACTICS", "5 of 5: Enter for the menu", draw_tactics},
};

static void enter(void)
{
    song_choose(PAK_MUSIC_THEME, true);
    page = 0;
    page_load();
    pak_load(PAK_ART_DIAGRAM);
    for (uint32_t team = 0; team < TEAM_COUNT; team++)
        vessel_load(KIND_BATTLESHIP, team);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    uint32_t pressed = seats[0].pressed;
    int32_t next =
        page + !!(pressed & (ACTION_ACCEPT | ACTION_STARBOARD)) - !!(pressed & ACTION_PORT);
    sea_roll(scene_frames());
    if (next == page && !(pressed & ACTION_BACK))
        return;
    click();
    if (next == page || (uint32_t)next >= sizeof pages / sizeof pages[0]) {
        scene_leave_for(&title_scene);
    } else {
        page = next;
        scene_redraw();
    }
}

static void draw(void)
{
    page_draw(pages[page].headline, pages[page].footer);
    pages[page].draw();
}

const struct scene help_scene = {enter, update, draw, FADE_FRAMES, .is_still = true};
