#include "core/loop/loop.h"
#include "host/sdl/devices.h"
#include "host/sdl/watched.h"

int main(int argc, char **argv)
{
    watched_start();
    runtime_start(argc, argv);
    for (struct step step; !(step = is_watched ? watched_step() : runtime_step()).is_last;) {
        if (step.drew)
            window_show();
        if (step.wait == WAIT_FOR_TICK)
            clock_sleep_until(step.until);
        else if (step.wait == WAIT_FOR_PACKET)
            SDL_Delay(1);
    }
    runtime_finish();
}
