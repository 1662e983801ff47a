#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/palette.h"
#include "dosbake/sound.h"
#include "dosbake/video.h"

static const struct scene *const views[SCENE_COUNT] = {
    [SCENE_TITLE] = &title_view,     [SCENE_HELP] = &help_view,
    [SCENE_RANGE] = &range_view,     [SCENE_SCORE] = &score_view,
    [SCENE_WAITING] = &waiting_view, [SCENE_VERDICT] = &verdict_view,
    [SCENE_ENDLESS] = &endless_view,
};

struct pen text_pen(int32_t x, int32_t y, enum text_align align, uint8_t colour)
{
    return pen_styled(PAK_ART_FONT, x, y, align, colour);
}

struct pen headline_pen(int32_t x, int32_t y)
{
    return pen_styled(PAK_ART_HEADLINE, x, y, ALIGN_CENTRE, PEN_OWN_COLOURS);
}

void paint_booth(const char *headline)
{
    backdrop_load(PAK_ART_BOOTH);
    struct pen pen = headline_pen(SCREEN_WIDTH / 2, PANEL_HEADLINE_Y);
    text_print(&pen, headline);
}

void paint_footer(const char *text)
{
    struct pen pen = text_pen(SCREEN_WIDTH / 2, FOOTER_Y, ALIGN_CENTRE, COLOUR_DIM);
    text_print(&pen, text);
}

void play(uint16_t sound)
{
    sound_play(sound, VOLUME_FULL);
}

void stage_enter(void)
{
    scene_enter(views[gallery->scene]);
}

void stage_start(void)
{
    palette_load(PAK_ART_PALETTE);
    PAK_LOAD_ALL(PAK_ART_FONT, PAK_ART_HEADLINE, PAK_ART_ICONS, PAK_SOUNDS_CHOOSE);
    stage_enter();
}

void stage_update(const struct seat seats[SEAT_LIMIT])
{
    if (happened(gallery, EVENT_ENTERED))
        stage_enter();
    else
        scene_update(seats);
    if (happened(gallery, EVENT_CHOSE))
        play(PAK_SOUNDS_CHOOSE);
    /* A frame late, so that a panel which opens as the player goes on has a whole picture. */
    if (gallery->leaving == LEAVE_FRAMES - 1)
        dissolve_start(LEAVE_FRAMES - 1);
}
