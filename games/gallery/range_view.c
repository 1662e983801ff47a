#include "presentation.h"

#include "dosbake/numbers.h"
#include "dosbake/pak.h"
#include "dosbake/shell.h"
#include "dosbake/sprite.h"
#include "dosbake/video.h"

static void enter(void)
{
    range_enter();
    pak_load(PAK_SOUNDS_ESCAPE);
    counter_paint();
}

/* A cry and a ricochet each start with their own bang. */
static void play_sounds(void)
{
    static const struct {
        uint8_t event;
        uint16_t sound;
    } cues[] = {{EVENT_APPEARED, PAK_SOUNDS_APPEAR},
                {EVENT_DRY, PAK_SOUNDS_EMPTY},
                {EVENT_BULLSEYE, PAK_SOUNDS_BULLSEYE},
                {EVENT_ESCAPED, PAK_SOUNDS_ESCAPE}};
    if (happened(gallery, EVENT_FIRED))
        play(happened(gallery, EVENT_HIT)      ? theme_in_use()->cry
             : happened(gallery, EVENT_MISSED) ? PAK_SOUNDS_RICOCHET
                                               : PAK_SOUNDS_SHOT);
    if (happened(gallery, EVENT_BEATEN))
        play(theme_in_use()->cry);
    for (uint32_t i = 0; i < sizeof cues / sizeof cues[0]; i++)
        if (happened(gallery, cues[i].event))
            play(cues[i].sound);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    (void)seats;
    if (gallery->mode == GAME_MODE_ARCADE && gallery->tally.outcomes[ROUND_COUNT - 1])
        shell_keep_score(gallery->mode, gallery->tally.score);
    counter_update();
    play_sounds();
    if (happened(gallery, EVENT_FIRED))
        paint_hole();
}

static void draw_bursting(void)
{
    struct place at = place_of(gallery->target.at);
    sprite_draw(PAK_ART_BLAST, gallery->phase_frames * ART_BLAST_FRAMES / BURST_FRAMES, at.x, at.y);
    draw_burst(&gallery->target, gallery->phase_frames, BURST_FRAMES);
}

static void draw_shot(void)
{
    enum { POINTS_RISE = 30, FRAMES_A_PIXEL = 4, STAR_DROP = 26 };
    const struct shot *shot = &gallery->shot;
    struct place at = place_of(gallery->target.at);
    int32_t y = at.y - POINTS_RISE - shot->age / FRAMES_A_PIXEL;
    draw_puff();
    if (shot->missed || shot->age >= POINTS_FRAMES)
        return;
    if (shot->points) {
        struct pen pen = headline_pen(at.x, y);
        text_format(&pen, "%d", shot->points);
    }
    if (shot->bullseye)
        sprite_draw(PAK_ART_ICONS, ART_ICONS_STAR, at.x, y + STAR_DROP);
}

/* Whose round it was: a hit on this screen may yet have been the later one. */
static void draw_winner(void)
{
    enum { RISE = 38, MARGIN = 44 };
    uint8_t outcome = gallery->tally.outcomes[gallery->round];
    struct place at = place_of(gallery->target.at);
    int32_t x = clamp(at.x, MARGIN, SCREEN_WIDTH - MARGIN);
    struct pen pen = headline_pen(x, at.y - RISE);
    if (outcome == OUTCOME_HIT || outcome == OUTCOME_LOST)
        text_print(&pen, outcome == OUTCOME_HIT ? "YOU!" : "RIVAL");
}

static void draw_banner(void)
{
    struct pen pen = headline_pen(SCREEN_WIDTH / 2, BANNER_Y);
    if (gallery->mode != GAME_MODE_PRACTICE)
        text_format(&pen, "LEVEL %d", level_of(gallery) + 1);
    text_format(&pen, "\n%s", theme_in_use()->name);
}

static void draw(void)
{
    video_clip(range);
    if (gallery->phase == PHASE_BANNER)
        draw_banner();
    if (target_is_up(gallery))
        draw_target(&gallery->target, gallery->phase_frames);
    if (gallery->phase == PHASE_BURSTING)
        draw_bursting();
    draw_shot();
    if (in_versus(gallery))
        draw_winner();
    video_unclip();
    draw_sight();
}

const struct scene range_view = {enter, update, draw, .fade_frames = FADE_FRAMES, .is_play = true};
