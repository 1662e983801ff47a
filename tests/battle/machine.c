/* Apart from the tests, since the runtime's `struct event` is not the game's. */
#include "machine.h"

#include "support/test.h"

#include "core/base/memory.h"
#include "core/draw/video.h"
#include "core/files/pak.h"
#include "core/input/player.h"
#include "core/saves/saves.h"

void machine_start(void)
{
    pak_open(build_path("bin/BATTLE.PAK"), game.pak);
    far_start();
    video_start(false);
    player_start(PLAYER_COMPUTER);
    saves_start(false, true);
}
