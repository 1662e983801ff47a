#include "presentation.h"

#include "dosbake/music.h"
#include "dosbake/pak.h"
#include "dosbake/sprite.h"

_Static_assert(ART_DUCK_GROW_COUNT == TARGET_SIZES - 1, "each size but the full has a picture");

static const struct theme themes[LEVEL_COUNT] = {
    {"DUCK POND",
     PAK_ART_POND,
     PAK_ART_DUCK,
     PAK_ART_DUCK_LEFT,
     PAK_SOUNDS_QUACK,
     PAK_MUSIC_POND,
     PAK_ART_POND_CAST,
     PAK_ART_POND_STIRS,
     PAK_ART_POND_SPLAT,
     PAK_ART_ADMIRAL,
     PAK_SOUNDS_ADMIRAL,
     {PAK_SOUNDS_BOING, PAK_SOUNDS_CLANG, PAK_SOUNDS_MOO, PAK_SOUNDS_THUD, PAK_SOUNDS_BOING,
      PAK_SOUNDS_THUD, PAK_SOUNDS_BOING}},
    {"BANDIT CANYON",
     PAK_ART_CANYON,
     PAK_ART_BANDIT,
     0,
     PAK_SOUNDS_YELP,
     PAK_MUSIC_CANYON,
     PAK_ART_CANYON_CAST,
     PAK_ART_CANYON_STIRS,
     PAK_ART_CANYON_SPLAT,
     PAK_ART_BART,
     PAK_SOUNDS_BART,
     {PAK_SOUNDS_YELP, PAK_SOUNDS_THUD, PAK_SOUNDS_CLANG, PAK_SOUNDS_BOING, PAK_SOUNDS_MOO,
      PAK_SOUNDS_BOOM, PAK_SOUNDS_SMASH}},
    {"SAUCER MOON",
     PAK_ART_MOON,
     PAK_ART_SAUCER,
     0,
     PAK_SOUNDS_ZAP,
     PAK_MUSIC_MOON,
     PAK_ART_MOON_CAST,
     PAK_ART_MOON_STIRS,
     PAK_ART_MOON_SPLAT,
     PAK_ART_QUEEN,
     PAK_SOUNDS_QUEEN,
     {PAK_SOUNDS_THUD, PAK_SOUNDS_MOO, PAK_SOUNDS_CLANG, PAK_SOUNDS_BOOM, PAK_SOUNDS_BOING,
      PAK_SOUNDS_ZAP, PAK_SOUNDS_MOO}},
};

const struct rect range = {0, 0, SCREEN_WIDTH, COUNTER_TOP};

static const struct theme *theme;

const struct theme *theme_in_use(void)
{
    return theme;
}

void range_enter(void)
{
    theme = &themes[level_of(gallery)];
    backdrop_load(theme->screen);
    PAK_LOAD_ALL(theme->target, theme->cry, theme->song, PAK_ART_BLAST, PAK_SOUNDS_SHOT,
                 PAK_SOUNDS_RICOCHET, PAK_SOUNDS_EMPTY, PAK_SOUNDS_APPEAR, PAK_SOUNDS_BULLSEYE,
                 PAK_SOUNDS_READY);
    if (theme->idle_left)
        pak_load(theme->idle_left);
    play(PAK_SOUNDS_READY);
    music_play(theme->song, true);
}

static bool faces_left(const struct target *target)
{
    return theme->idle_left && target->velocity.x < 0;
}

/* Flipping is slow, so it is only for frames that are small or brief. */
static void draw_facing(const struct target *target, int32_t frame)
{
    struct place at = place_of(target->at);
    if (faces_left(target))
        sprite_draw_flipped(theme->target, frame, at.x + 1, at.y, SPRITE_FLIP_X);
    else
        sprite_draw(theme->target, frame, at.x, at.y);
}

void draw_target(const struct target *target, uint32_t age)
{
    static const uint8_t flaps[] = {0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 3}; /* 3 is a blink */
    struct place at = place_of(target->at);
    int32_t flap = flaps[age / FRAMES_A_FLAP % sizeof flaps];
    if (target->size < TARGET_SIZES)
        draw_facing(target, ART_DUCK_GROW + target->size - 1);
    else if (faces_left(target))
        sprite_draw(theme->idle_left, flap, at.x, at.y);
    else
        sprite_draw(theme->target, ART_DUCK_IDLE + flap, at.x, at.y);
}

/* After the first frame it is in pieces, which face no way. */
void draw_burst(const struct target *target, int32_t age, int32_t frames)
{
    struct place at = place_of(target->at);
    int32_t step = age * ART_DUCK_BURST_COUNT / frames;
    if (step)
        sprite_draw(theme->target, ART_DUCK_BURST + step, at.x, at.y);
    else
        draw_facing(target, ART_DUCK_BURST);
}

void paint_hole(void)
{
    const struct shot *shot = &gallery->shot;
    if (!shot->missed)
        return;
    video_clip(range);
    sprite_draw(PAK_ART_ICONS, ART_ICONS_HOLE, shot->at.x, shot->at.y);
    video_unclip();
}

void draw_puff(void)
{
    const struct shot *shot = &gallery->shot;
    if (shot->missed && shot->age < ART_ICONS_PUFF_COUNT * FRAMES_A_PUFF)
        sprite_draw(PAK_ART_ICONS, ART_ICONS_PUFF + shot->age / FRAMES_A_PUFF, shot->at.x,
                    shot->at.y);
}

void draw_sight(void)
{
    struct place aim = place_of(gallery->aim.at);
    sprite_draw(PAK_ART_ICONS,
                gallery->shot.age < RECOIL_FRAMES ? ART_ICONS_RECOIL : ART_ICONS_CROSSHAIR, aim.x,
                aim.y);
}
