/* The plate at the top of the sky that tells a player what to do next. */
#include "presentation.h"

enum { PADDING = 4, CAP_HEIGHT = 11, KEY_SIZE = 24 };

static const char between_keys[] = " or ";

/* Copies the first name from a list such as "X, Right", and returns the rest of the list. */
static const char *take_key(const char *keys, char name[KEY_SIZE])
{
    int32_t length = 0;
    while (*keys && *keys != ',' && length < KEY_SIZE - 1)
        name[length++] = *keys++;
    name[length] = '\0';
    while (*keys == ',' || *keys == ' ')
        keys++;
    return keys;
}

static int32_t cap_width(const char *name)
{
    return text_measure(PAK_ART_FONT, name) + 2 * PADDING - 1;
}

static int32_t caps_width(const char *keys)
{
    int32_t width = 0;
    for (char name[KEY_SIZE]; *keys;) {
        keys = take_key(keys, name);
        width += cap_width(name) + (*keys ? text_measure(PAK_ART_FONT, between_keys) : 0);
    }
    return width;
}

/* Each key has a cap of its own, so that a list does not read as keys to press in turn. */
static void draw_caps(const char *keys, int32_t y, const struct tones *tones)
{
    int32_t x = (SCREEN_WIDTH - caps_width(keys)) / 2;
    for (char name[KEY_SIZE]; *keys;) {
        keys = take_key(keys, name);
        struct pen pen = text_pen(x + PADDING, y, ALIGN_LEFT, tones->plate);
        fill(x, y - 1, cap_width(name), CAP_HEIGHT, tones->good);
        text_print(&pen, name);
        pen = text_pen(x + cap_width(name), y, ALIGN_LEFT, COLOUR_WHITE);
        text_print(&pen, *keys ? between_keys : "");
        x = pen.x;
    }
}

void hint_draw(const char *text, uint32_t action)
{
    uint8_t look = map_of(&session.world)->look;
    const char *keys = action ? keys_of_action(action) : "";
    struct pen pen = centred_pen(ADVICE_Y + PADDING, COLOUR_WHITE);
    fill_plate(look, ADVICE_Y,
               most(text_measure(PAK_ART_FONT, text), caps_width(keys)) + 4 * PADDING,
               MENU_PITCH + 2 * PADDING - 2 + (*keys ? CAP_HEIGHT + 2 : 0));
    text_print(&pen, text);
    draw_caps(keys, pen.y + MENU_PITCH + 2, tones_of(look));
}

void hint_draw_advice(const struct world *world, const struct pilot *pilot)
{
    struct advice advice = advice_for(world, pilot);
    char count[sizeof "255 planes left"];
    if (world->phase == PHASE_PLAYING && pilot->status == STATUS_WRECKED && pilot->planes) {
        text_compose(count, sizeof count, "%d plane%s left", pilot->planes, plural(pilot->planes));
        hint_draw(count, 0);
    } else if (advice.text) {
        hint_draw(advice.text, advice.action);
    }
}
