/* A replay is either refused when it is opened, or plays with no fault and with every pointer on
 * the screen. */
#include "fuzz.h"

#include "core/loop/replay.h"
#include "core/network/netplay.h"
#include "dosbake/option.h"
#include "dosbake/video.h"
#include "support/runtime.h"

enum { PLAYED_FRAME_LIMIT = 500 };

static struct replay_facts facts;

static void open_replay(void)
{
    facts = replay_open("game.rep", &(struct start){.mode = MODE_MENU});
}

static void play(void)
{
    struct seat seats[SEAT_LIMIT] = {0};
    netplay_show_menu(); /* out of any match that the last input began */
    for (uint32_t frame = 0; frame < facts.frames && frame < PLAYED_FRAME_LIMIT; frame++) {
        replay_play(frame, seats);
        for (int32_t option = 0; game.options[option].name; option++)
            REQUIRE(option_text(option));
        for (const struct seat *seat = seats; seat < seats + SEAT_LIMIT; seat++)
            REQUIRE(seat->x >= 0 && seat->x < SCREEN_WIDTH && seat->y >= 0 &&
                    seat->y < SCREEN_HEIGHT);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    file_put("game.rep", (struct bytes){data, size});
    if (runtime_attempt(open_replay))
        REQUIRE(runtime_attempt(play));
    return 0;
}
