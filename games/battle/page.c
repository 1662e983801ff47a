#include "stage.h"

#include "dosbake/pak.h"
#include "dosbake/palette.h"
#include "dosbake/pattern.h"

enum { HEADLINE_BAND = 26, FOOTER_BAND = PANEL_TOP + PANEL_HEIGHT - FOOTER_TOP + 2 };

enum { WORD_LIMIT = 24, SPACE_WIDTH = 4 };

#define WHOLE_SCREEN ((struct rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

struct pen text_pen(int32_t x, int32_t y, enum text_align align, uint8_t colour)
{
    return pen_styled(PAK_ART_FONT, x, y, align, colour);
}

void page_load(void)
{
    palette_load(PAK_ART_PALETTE);
    PAK_LOAD_ALL(PAK_ART_SEA, PAK_ART_HEADLINE, PAK_ART_MARK);
}

/* From the pen's margin, breaking lines between words. */
void paragraph_print(struct pen *pen, const char *text, int32_t width)
{
    while (*text) {
        char word[WORD_LIMIT + 1];
        uint32_t length = 0;
        while (*text && *text != ' ' && length < WORD_LIMIT)
            word[length++] = *text++;
        word[length] = 0;
        if (pen->x + text_measure(pen->font, word) > pen->margin + width)
            text_print(pen, "\n");
        text_print(pen, word);
        pen->x += SPACE_WIDTH;
        text += *text == ' ';
    }
}

/* The font has only capitals. */
void headline_draw(const char *text)
{
    char capitals[WORD_LIMIT + 1] = {0};
    for (uint32_t i = 0; text[i] && i < WORD_LIMIT; i++)
        capitals[i] = (char)(text[i] >= 'a' ? text[i] - 'a' + 'A' : text[i]);
    struct pen pen =
        pen_styled(PAK_ART_HEADLINE, SCREEN_WIDTH / 2, HEADLINE_TOP, ALIGN_CENTRE, PEN_OWN_COLOURS);
    text_print(&pen, capitals);
}

void page_draw(const char *headline, const char *footer)
{
    sea_fill(WHOLE_SCREEN, place_at(0, 0));
    video_fill(rect_at(PANEL_LEFT + 2, PANEL_TOP + 2, PANEL_WIDTH + 1, PANEL_HEIGHT + 1),
               COLOUR_SHADE + 1);
    video_fill(rect_at(PANEL_LEFT - 1, PANEL_TOP - 1, PANEL_WIDTH + 2, PANEL_HEIGHT + 2),
               COLOUR_PALE);
    video_fill(rect_at(PANEL_LEFT, PANEL_TOP, PANEL_WIDTH + 1, PANEL_HEIGHT + 1), COLOUR_FRAME);
    video_fill(rect_at(PANEL_LEFT, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT), COLOUR_HIGHLIGHT);
    video_fill(rect_at(PANEL_LEFT, PANEL_TOP + HEADLINE_BAND, PANEL_WIDTH,
                       PANEL_HEIGHT - HEADLINE_BAND - FOOTER_BAND),
               COLOUR_PANEL);
    headline_draw(headline);
    struct pen pen = text_pen(SCREEN_WIDTH / 2, FOOTER_TOP + 1, ALIGN_CENTRE, COLOUR_PALE);
    text_print(&pen, footer);
}

void picture_draw(uint16_t bank)
{
    pattern_fill((struct pattern){bank, 0, 0}, WHOLE_SCREEN, 0, 0);
}
