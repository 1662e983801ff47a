/* Pens, plates and rows of choices, for every screen. */
#include "presentation.h"

enum { MINUTE = 60 }; /* in seconds */
enum { WORD_SIZE = 28, NAME_SIZE = 24, CHOICE_PADDING = 5, CHOICE_GAP = 6, CHOICE_HEIGHT = 13 };

const struct tones *tones_of(uint8_t look)
{
    static const struct tones classic = {COLOUR_BLACK, COLOUR_CYAN, COLOUR_WHITE, COLOUR_MAGENTA};
    static const struct tones painted = {COLOUR_INK, COLOUR_BRONZE, COLOUR_GOLD, COLOUR_RED};
    return look == LOOK_CLASSIC ? &classic : &painted;
}

struct pen text_pen(int32_t x, int32_t y, enum text_align align, uint8_t colour)
{
    return pen_styled(PAK_ART_FONT, x, y, align, colour);
}

struct pen centred_pen(int32_t y, uint8_t colour)
{
    return text_pen(SCREEN_WIDTH / 2, y, ALIGN_CENTRE, colour);
}

struct pen headline_pen(int32_t y)
{
    return pen_styled(PAK_ART_HEADLINE, SCREEN_WIDTH / 2, y, ALIGN_CENTRE, PEN_OWN_COLOURS);
}

void print_capitals(struct pen *pen, const char *name)
{
    char capitals[NAME_SIZE] = "";
    for (int32_t i = 0; i < NAME_SIZE - 1 && name[i]; i++)
        capitals[i] = (char)(name[i] >= 'a' && name[i] <= 'z' ? name[i] - 'a' + 'A' : name[i]);
    text_print(pen, capitals);
}

const char *time_text(int32_t seconds)
{
    static char text[sizeof "35791394:07"];
    text_compose(text, sizeof text, "%d:%02d", seconds / MINUTE, seconds % MINUTE);
    return text;
}

void print_wrapped(struct pen *pen, const char *text, int32_t right)
{
    while (*text) {
        char word[WORD_SIZE] = "";
        for (int32_t length = 0; length < WORD_SIZE - 1 && (uint8_t)*text > ' '; length++)
            word[length] = *text++;
        if (pen->x + text_measure(pen->font, word) > right)
            text_print(pen, "\n");
        text_print(pen, word);
        if (*text && (uint8_t)*text <= ' ') {
            text_print(pen, " ");
            text++;
        }
    }
}

void fill(int32_t x, int32_t y, int32_t width, int32_t height, uint8_t colour)
{
    video_fill(rect_of(x, y, width, height), colour);
}

void fill_plate(uint8_t look, int32_t y, int32_t width, int32_t height)
{
    int32_t x = (SCREEN_WIDTH - width) / 2;
    fill(x + 1, y, width - 2, height, tones_of(look)->edge);
    fill(x, y + 1, width, height - 2, tones_of(look)->edge);
    fill(x + 1, y + 1, width - 2, height - 2, tones_of(look)->plate);
}

static int32_t choice_width(const char *label)
{
    return text_measure(PAK_ART_FONT, label) + 2 * CHOICE_PADDING - 1;
}

void paint_choices(const char *const *labels, int32_t count, int32_t chosen, int32_t y)
{
    int32_t width = -CHOICE_GAP;
    for (int32_t i = 0; i < count; i++)
        width += choice_width(labels[i]) + CHOICE_GAP;
    for (int32_t i = 0, x = (SCREEN_WIDTH - width) / 2; i < count; i++) {
        struct pen pen =
            text_pen(x + CHOICE_PADDING, y + 2, ALIGN_LEFT, i == chosen ? COLOUR_INK : COLOUR_PALE);
        fill(x, y, choice_width(labels[i]), CHOICE_HEIGHT,
             i == chosen ? COLOUR_GOLD : COLOUR_SLATE);
        text_print(&pen, labels[i]);
        x += choice_width(labels[i]) + CHOICE_GAP;
    }
}

int32_t step_of(uint32_t pressed)
{
    return !!(pressed & (MENU_RIGHT | MENU_DOWN)) - !!(pressed & (MENU_LEFT | MENU_UP));
}
