/* Two pages: the keys, from the key spec and the player's own bindings; then the rules. */
#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    HEADLINE_Y = 4,
    BODY_Y = 26,
    KEYS_LEFT = 56,
    KEYS_INDENT = 104,
    KEYS_PITCH = 11,
    PRIZES_Y = 36,
    PRIZE_PITCH = 29,
    PRIZE_LABEL_DROP = 11,
    LEGEND_Y = 66,
    LEGEND_LEFT = 14,
    LEGEND_PITCH = 76,
    LEGEND_COLUMNS = 4,
    LEGEND_ROW = 13,
    RULES_Y = 98,
    RULES_LEFT = 8,
    UNLISTED = ACTION_FOLLOW_SCREEN | ACTION_CHOOSE | ACTION_STICK_FORWARD | ACTION_STICK_BACK,
    ENEMY_BUILDING = ART_THINGS_BUILDING + BUILDING_KIND_COUNT,
};

static bool on_last_page;

static void print_row(struct pen *pen, const char *label, const char *keys)
{
    pen->x = KEYS_LEFT;
    pen->colour = COLOUR_CYAN;
    text_print(pen, label);
    pen->x = KEYS_LEFT + KEYS_INDENT;
    pen->colour = COLOUR_WHITE;
    text_print(pen, keys);
    pen->y += KEYS_PITCH;
}

static void paint_keys(void)
{
    struct pen pen = text_pen(KEYS_LEFT, BODY_Y, ALIGN_LEFT, COLOUR_WHITE);
    for (int32_t i = 0; i < ACTIONS_COUNT; i++)
        if (!(action_masks[i] & UNLISTED))
            print_row(&pen, action_labels[i], keys_of_action(action_masks[i]));
    print_row(&pen, "Pause", keys_of_pause());
    print_row(&pen, "Sound", keys_of_mute());
}

static void paint_prize(int32_t place, int32_t frame, int32_t points)
{
    int32_t x = place * PRIZE_PITCH + PRIZE_PITCH / 2;
    struct pen pen = text_pen(x, PRIZES_Y + PRIZE_LABEL_DROP, ALIGN_CENTRE,
                              points < 0 ? COLOUR_MAGENTA : COLOUR_WHITE);
    sprite_draw(PAK_ART_THINGS, frame, x, PRIZES_Y);
    text_format(&pen, "%d", points);
}

static void paint_legend(void)
{
    static const char *const names[ART_THINGS_GAUGE_COUNT + 1] = {
        "Planes", "Throttle", "Fuel", "Bombs", "Bullets", "Missiles", "Flares", "Targets"};
    _Static_assert(ART_THINGS_TARGET == ART_THINGS_GAUGE + ART_THINGS_GAUGE_COUNT, "it is next");
    for (int32_t i = 0; i <= ART_THINGS_GAUGE_COUNT; i++) {
        int32_t x = LEGEND_LEFT + i % LEGEND_COLUMNS * LEGEND_PITCH;
        int32_t y = LEGEND_Y + i / LEGEND_COLUMNS * LEGEND_ROW;
        struct pen pen = text_pen(x + HALF_SIZE, y, ALIGN_LEFT, COLOUR_WHITE);
        sprite_draw(PAK_ART_THINGS, ART_THINGS_GAUGE + i, x, y + HALF_SIZE / 2);
        text_print(&pen, names[i]);
    }
}

static void paint_rules(void)
{
    int32_t place = 0;
    for (; place < BUILDING_KIND_COUNT; place++)
        paint_prize(place, ENEMY_BUILDING + place, building_points[place]);
    paint_prize(place++, ART_THINGS_PLANE + LIVERY_FRAMES, PLANE_POINTS);
    paint_prize(place++, ART_THINGS_FLOCK, -BIRD_POINTS);
    paint_prize(place, ART_THINGS_OX, -OX_POINTS);
    paint_legend();
    struct pen pen = text_pen(RULES_LEFT, RULES_Y, ALIGN_LEFT, COLOUR_CYAN);
    text_print(&pen, "Destroy every magenta building. Spare your own.\n"
                     "Hold Throttle up, and the plane takes off.\n"
                     "To turn back, fly half a loop and roll over.\n"
                     "Too slow or too high, you stall: dive to recover.\n"
                     "Bombs keep your speed, so drop them early.\n"
                     "Flying debris is deadly. So is an empty tank.\n"
                     "Only Fly home can land, and it repairs and\n"
                     "rearms the plane. Steering takes back control.");
}

static void paint_page(void)
{
    struct pen pen = headline_pen(HEADLINE_Y);
    fill(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, COLOUR_BLACK);
    text_print(&pen, on_last_page ? "YOUR ORDERS" : "HOW TO FLY");
    if (on_last_page)
        paint_rules();
    else
        paint_keys();
    pen = centred_pen(FOOTER_Y, COLOUR_MAGENTA);
    text_format(&pen, "Enter: %s", on_last_page ? "menu" : "more");
}

void help_for_pause(void)
{
    const struct world *world = &session.world;
    if (is_mission(world) && *map_of(world)->briefing) {
        shell_help_page("YOUR ORDERS");
        shell_help_text("%s", map_of(world)->briefing);
        shell_help_text("Gold arrows mark the targets, and the top line counts them.");
    }
    shell_help_page("KEYS");
    for (int32_t i = 0; i < ACTIONS_COUNT; i++)
        if (!(action_masks[i] & (UNLISTED | ACTION_BACK)))
            shell_help_text("%s\t%s", action_labels[i], keys_of_action(action_masks[i]));
    shell_help_page("FLYING");
    shell_help_text("To turn back, fly half a loop and roll over. Too slow or too high, you stall: "
                    "dive to recover.");
    shell_help_text("Bombs keep your speed, so drop them early. Debris is deadly, and so is an "
                    "empty tank. Only a bomb or a missile sinks a ship.");
    shell_help_text("Only Fly home can land. It repairs and rearms the plane.");
    shell_help_text(
        "Upside down, Up dives. In Controls, up and down can follow the screen instead.");
}

static void enter(void)
{
    pak_load(PAK_ART_THINGS);
    on_last_page = false;
    paint_page();
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    uint32_t pressed = seats[0].pressed;
    if (pressed & ACTION_BACK || (pressed & MENU_CHOOSE && on_last_page)) {
        show_scene(&title_scene);
    } else if (pressed) {
        on_last_page = !on_last_page;
        paint_page();
    }
}

const struct scene help_scene = {.enter = enter, .update = update};
