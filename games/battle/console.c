/* What never changes of the stats bar. It is drawn from look.layout.yaml, since a picture of it
 * would take 12 KB. */
#include "presentation.h"

#include "dosbake/dots.h"
#include "dosbake/pattern.h"
#include "dosbake/text.h"

enum { DIVIDER_LEFT = 265, DIVIDER_TOP = 172, DIVIDER_HEIGHT = 25 };
enum { DARK = COLOUR_CONSOLE + 2, LIT = COLOUR_CONSOLE + 10 };

/* One dot is enough to count its whole window as drawn on, even if it falls outside. */
void clip_and_claim(struct rect area)
{
    static const struct dot nowhere = {-1, -1, 0};
    video_clip(area);
    dots_draw(&nowhere, 1, area, 0, 0);
}

void frame_draw(struct rect area, int32_t thickness, uint8_t colour)
{
    int32_t side = area.height - 2 * thickness;
    video_fill(rect_at(area.x, area.y, area.width, thickness), colour);
    video_fill(rect_at(area.x, area.y + thickness + side, area.width, thickness), colour);
    video_fill(rect_at(area.x, area.y + thickness, thickness, side), colour);
    video_fill(rect_at(area.x + area.width - thickness, area.y + thickness, thickness, side),
               colour);
}

/* A dark window, with a lit lower lip. */
static void draw_well(int32_t x, int32_t y, int32_t width, int32_t height)
{
    video_fill(rect_at(x + 1, y + 1, width, height), LIT);
    video_fill(rect_at(x - 1, y - 1, width, height), DARK);
    video_fill(rect_at(x, y, width, height), COLOUR_WELL);
}

void console_draw(void)
{
    struct rect bar = rect_at(0, BAR_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - BAR_TOP);
    video_clip(bar);
    pattern_fill((struct pattern){PAK_ART_BAR, ART_BAR_PLATE, 0}, bar, 0, BAR_TOP);
    for (const struct box *well = wells; well != wells + WELLS_COUNT; well++)
        draw_well(well->x, well->y, well->width, well->height);
    for (const struct readout *readout = readouts; readout != readouts + READOUTS_COUNT;
         readout++) {
        draw_well(readout->x - 1, readout->y, DIGIT_WIDTH * READOUT_DIGITS + 1, DIGIT_HEIGHT);
        struct pen pen = pen_styled(PAK_ART_SMALL_FONT, readout->label_x, readout->y + 1,
                                    ALIGN_LEFT, COLOUR_PALE);
        text_print(&pen, readout->label);
    }
    video_fill(rect_at(DIVIDER_LEFT, DIVIDER_TOP, 1, DIVIDER_HEIGHT), DARK);
    video_fill(rect_at(DIVIDER_LEFT + 1, DIVIDER_TOP, 1, DIVIDER_HEIGHT), COLOUR_DIM);
    video_unclip();
}
