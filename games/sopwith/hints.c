/* The plate at the top of the sky that tells a player what to do next. */
#include "presentation.h"

/* The keys are on a cap of their own, under the words. */
void hint_draw(const char *text, uint32_t action)
{
    enum { PADDING = 4, CAP_HEIGHT = 11 };
    uint8_t look = map_of(&session.world)->look;
    const char *keys = action ? keys_of_action(action) : "";
    int32_t cap_width = text_measure(PAK_ART_FONT, keys) + 2 * PADDING - 1;
    struct pen pen = centred_pen(ADVICE_Y + PADDING, COLOUR_WHITE);
    fill_plate(look, ADVICE_Y, most(text_measure(PAK_ART_FONT, text), cap_width) + 4 * PADDING,
               MENU_PITCH + 2 * PADDING - 2 + (*keys ? CAP_HEIGHT + 2 : 0));
    text_print(&pen, text);
    if (!*keys)
        return;
    pen = centred_pen(pen.y + MENU_PITCH + 2, tones_of(look)->plate);
    fill((SCREEN_WIDTH - cap_width) / 2, pen.y - 1, cap_width, CAP_HEIGHT, tones_of(look)->good);
    text_print(&pen, keys);
}
