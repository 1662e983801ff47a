#include "stage.h"

#include "dosbake/music.h"
#include "dosbake/option.h"
#include "dosbake/pak.h"
#include "dosbake/sound.h"

static struct far_mark song_memory;
static int32_t playing = -1;

void stage_start(void)
{
    PAK_LOAD_ALL(PAK_ART_FONT, PAK_ART_SMALL_FONT, PAK_ART_POINTER, PAK_SOUNDS_CLICK);
    song_memory = far_mark();
}

void song_choose(uint16_t song, bool loop)
{
    if (song == playing)
        return;
    playing = song;
    far_release(song_memory);
    pak_load(song);
    music_play(song, loop);
    scene_keep_memory();
}

/* The option's values start from its default, which is a captain. */
uint8_t chosen_skill(void)
{
    return (uint8_t)((SKILL_CAPTAIN + option_get(OPTION_ENEMY)) % SKILL_COUNT);
}

void click(void)
{
    sound_play(PAK_SOUNDS_CLICK, VOLUME_FULL);
}
