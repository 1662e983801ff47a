#include "presentation.h"

#include "dosbake/sprite.h"

enum {
    HEALTH_Y = 9,
    FRAMES_A_BOB = 12,
    TEMPER_X = 32,
    TEMPER_Y = -24,
    FRAMES_A_BLAST = 18,
};

static void draw_pose(int32_t frame, int32_t x, int32_t y)
{
    uint16_t bank = theme_in_use()->boss;
    if (frame == ART_ADMIRAL_THROWING || frame == ART_ADMIRAL_HURT)
        sprite_draw(bank, ART_ADMIRAL_OPEN, x, y);
    sprite_draw(bank, frame, x, y);
}

/* He shakes, and blasts go off all over him. */
static void draw_fall(struct place at)
{
    static const struct place blasts[] = {{-22, -14}, {24, 6},  {-8, 12}, {14, -20},
                                          {-26, 8},   {20, -8}, {0, 0}};
    uint32_t frames = endless->phase_frames;
    uint32_t number = frames / FRAMES_A_BLAST;
    if (number >= sizeof blasts / sizeof blasts[0])
        return;
    if (frames < (sizeof blasts / sizeof blasts[0] - 1) * FRAMES_A_BLAST + FRAMES_A_BLAST / 3)
        draw_pose(ART_ADMIRAL_HURT, at.x + (frames & 2 ? 2 : -2), at.y);
    sprite_draw(PAK_ART_BLAST,
                (int32_t)(frames % FRAMES_A_BLAST * ART_BLAST_FRAMES / FRAMES_A_BLAST),
                at.x + blasts[number].x, at.y + blasts[number].y);
}

static int32_t boss_frame(void)
{
    uint8_t stance = boss_move(endless)->stance;
    if (endless->phase != ENDLESS_PHASE_FIGHT)
        return ART_ADMIRAL_OPEN;
    if (endless->boss.flinch)
        return ART_ADMIRAL_HURT;
    if (boss_is_guarded(endless))
        return ART_ADMIRAL_GUARDED;
    return stance == STANCE_THROWING && endless->made[0] < boss_move(endless)->group.count
               ? ART_ADMIRAL_THROWING
               : ART_ADMIRAL_OPEN;
}

void draw_boss(void)
{
    const struct boss *boss = &endless->boss;
    struct place at = place_of(boss->at);
    bool beat = gallery->scene_frames / FRAMES_A_BOB % 2;
    if (endless->phase == ENDLESS_PHASE_CLEARED) {
        draw_fall(at);
        return;
    }
    if (boss->arrival)
        sprite_draw(PAK_ART_SIGNALS,
                    ART_SIGNALS_TWINKLE +
                        (boss->arrival - 1) * ART_SIGNALS_TWINKLE_COUNT / ARRIVAL_FRAMES,
                    boss->left.x, boss->left.y);
    draw_pose(boss_frame(), at.x + (boss->flinch & 2), at.y + beat);
    if (boss->is_angry && beat)
        sprite_draw(PAK_ART_SIGNALS, ART_SIGNALS_TEMPER, at.x + TEMPER_X, at.y + TEMPER_Y);
    if (endless->phase == ENDLESS_PHASE_FIGHT)
        draw_bar(HEALTH_Y, boss->health, boss->full_health,
                 boss->flinch     ? COLOUR_WHITE
                 : boss->is_angry ? COLOUR_RED
                                  : COLOUR_GOLD);
}
