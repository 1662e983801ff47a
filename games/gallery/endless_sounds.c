#include "presentation.h"

#include "dosbake/music.h"
#include "dosbake/pak.h"

enum {
    SOUNDS_A_FRAME = 2,
    FRAMES_A_BOOM = 36,
    BOOMS = 3,
    FADE_MILLISECONDS = 800,
    /* These sounds start with a bang of their own. */
    BANGS = 1 << CUE_WRONGED | 1 << CUE_EXPLODED | 1 << CUE_HIT | 1 << CUE_SMASHED |
            1 << CUE_CLANGED | 1 << CUE_BOSS_HIT | 1 << CUE_STIRRED | 1 << CUE_MISSED,
};

/* 0 is no sound's id: those cues depend on the stage, or are silent. */
static const uint16_t sounds[CUE_COUNT] = {
    [CUE_HURT] = PAK_SOUNDS_SPLAT,        [CUE_WRONGED] = PAK_SOUNDS_SOB,
    [CUE_EXPLODED] = PAK_SOUNDS_BOOM,     [CUE_JAMMED] = PAK_SOUNDS_BOING,
    [CUE_BULLSEYE] = PAK_SOUNDS_BULLSEYE, [CUE_SMASHED] = PAK_SOUNDS_SMASH,
    [CUE_GIFTED] = PAK_SOUNDS_PRIZE,      [CUE_CLANGED] = PAK_SOUNDS_CLANG,
    [CUE_BOSS_HIT] = PAK_SOUNDS_THUD,     [CUE_MISSED] = PAK_SOUNDS_RICOCHET,
    [CUE_FIRED] = PAK_SOUNDS_SHOT,        [CUE_DRY] = PAK_SOUNDS_EMPTY,
    [CUE_LOADED] = PAK_SOUNDS_LOAD,       [CUE_CLOSED] = PAK_SOUNDS_SNAP,
    [CUE_WARNED] = PAK_SOUNDS_ALARM,      [CUE_THROWN] = PAK_SOUNDS_WHOOSH,
    [CUE_APPEARED] = PAK_SOUNDS_APPEAR,   [CUE_REVEALED] = PAK_SOUNDS_CHOOSE,
    [CUE_MULTIPLIED] = PAK_SOUNDS_CLIMB,  [CUE_RUN_BROKEN] = PAK_SOUNDS_DROOP,
    [CUE_CLEARED] = PAK_SOUNDS_READY,
};

void endless_sounds_load(void)
{
    const struct theme *theme = theme_in_use();
    for (int32_t number = 0; number < CUE_COUNT; number++)
        if (sounds[number])
            pak_load(sounds[number]);
    pak_load_all(theme->prop_sounds, PROPS_A_STAGE);
    PAK_LOAD_ALL(theme->laugh, PAK_MUSIC_BOSS);
}

static uint16_t sound_for(uint32_t number)
{
    const struct theme *theme = theme_in_use();
    if (number == CUE_HIT)
        return theme->cry;
    if (number == CUE_STIRRED)
        return theme->prop_sounds[endless->scenery.stirred];
    if (number == CUE_BOSS_ANGERED || (number == CUE_BANNER && is_boss_wave(endless)))
        return theme->laugh;
    return sounds[number];
}

static void follow_phase(void)
{
    uint32_t frames = endless->phase_frames;
    bool boss_falls = is_boss_wave(endless) && endless->phase == ENDLESS_PHASE_CLEARED;
    if (cued(endless, CUE_BANNER) && is_boss_wave(endless))
        music_play(PAK_MUSIC_BOSS, true);
    if ((boss_falls && !frames) || has_just_lost(endless))
        music_fade_out(FADE_MILLISECONDS);
    if (boss_falls && frames % FRAMES_A_BOOM == 0 && frames <= (BOOMS + 1) * FRAMES_A_BOOM)
        play(frames <= BOOMS * FRAMES_A_BOOM ? PAK_SOUNDS_BOOM : PAK_SOUNDS_READY);
    if (!endless->lives && frames == SECOND)
        play(is_boss_wave(endless) ? theme_in_use()->laugh : PAK_SOUNDS_DROOP);
}

/* The spec lists the cues by their importance. */
void endless_sounds_play(void)
{
    uint32_t cues = endless->cues;
    int32_t played = 0;
    if (cues & BANGS)
        cues &= ~(1U << CUE_FIRED);
    for (uint32_t number = 0; cues && played < SOUNDS_A_FRAME; number++, cues >>= 1) {
        uint16_t sound = cues & 1 ? sound_for(number) : 0;
        if (sound) {
            play(sound);
            played++;
        }
    }
    follow_phase();
}
