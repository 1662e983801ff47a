#include "presentation.h"

#include "dosbake/keys.h"

enum {
    NAME_Y = 36,
    TIP_Y = 60,
    TIP_HEIGHT = 13,
    TIP_MARGIN = 5,
    NOTICE_Y = 70,
    FALL_FRAMES = 2 * SECOND, /* a boss's blasts are over by then */
};

/* Measured once, since a slow PC has only just the time to draw it. */
static struct {
    const char *name;
    const char *tip;
    bool names_reload;
    int32_t name_left;
    struct rect plate;
} banner;

static int32_t width_of_number(int32_t number)
{
    int32_t width = 0;
    for (; number; number /= 10)
        width += text_measure(PAK_ART_FONT, "0");
    return width;
}

void notice_update(void)
{
    if (endless->phase != ENDLESS_PHASE_BANNER || endless->phase_frames)
        return;
    const struct wave *wave = is_boss_wave(endless) ? 0 : wave_of(endless);
    banner.name = wave ? wave->name : stage_of(endless)->boss.name;
    banner.tip = *tip_of(endless) ? tip_of(endless) : "Wave ";
    banner.names_reload = *tip_of(endless) && wave && wave->names_reload;
    banner.name_left = (SCREEN_WIDTH - text_measure(PAK_ART_HEADLINE, banner.name)) / 2;
    int32_t width = text_measure(PAK_ART_FONT, banner.tip) + 2 * TIP_MARGIN;
    if (!*tip_of(endless))
        width += width_of_number(endless->wave + 1);
    if (banner.names_reload)
        width += text_measure(PAK_ART_FONT, keys_of_action(ACTION_RELOAD));
    banner.plate =
        (struct rect){(int16_t)((SCREEN_WIDTH - width) / 2), TIP_Y, (int16_t)width, TIP_HEIGHT};
}

static void draw_banner(void)
{
    struct pen pen = pen_at(PAK_ART_HEADLINE, banner.name_left, NAME_Y);
    text_print(&pen, banner.name);
    video_fill(banner.plate, COLOUR_PLATE);
    pen = pen_at(PAK_ART_FONT, banner.plate.x + TIP_MARGIN, TIP_Y + PLATE_INSET);
    text_print(&pen, banner.tip);
    pen.colour = COLOUR_GOLD;
    if (!*tip_of(endless))
        text_format(&pen, "%d", endless->wave + 1);
    if (banner.names_reload)
        text_print(&pen, keys_of_action(ACTION_RELOAD));
}

bool notice_shows_bonus(void)
{
    return endless->phase == ENDLESS_PHASE_CLEARED && endless->bonus &&
           (!is_boss_wave(endless) || endless->phase_frames > FALL_FRAMES);
}

void notice_draw(void)
{
    if (endless->phase == ENDLESS_PHASE_FIGHT)
        return;
    struct pen pen = headline_pen(SCREEN_WIDTH / 2, NOTICE_Y);
    if (endless->phase == ENDLESS_PHASE_BANNER) {
        if (gallery->scene_frames > FADE_FRAMES)
            draw_banner();
    } else if (endless->phase == ENDLESS_PHASE_LOST) {
        text_print(&pen, "GAME OVER");
    } else if (notice_shows_bonus()) {
        text_format(&pen, "%s\n%u", endless->is_perfect ? "PERFECT!" : "KNOCKOUT!", endless->bonus);
    }
}
