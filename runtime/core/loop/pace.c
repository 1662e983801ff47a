#include "core/loop/pace.h"

void pace_restart(struct pace *pace, uint32_t now)
{
    pace->due = now;
}

bool pace_frame(struct pace *pace, uint32_t now)
{
    pace->due += pace->ticks_per_frame;
    int32_t behind = (int32_t)(now - pace->due);
    if (behind >= PACE_GRACE && now - pace->last_draw < PACE_PATIENCE)
        return false;
    if (behind > PACE_PATIENCE)
        pace_restart(pace, now);
    pace->last_draw = now;
    return true;
}
