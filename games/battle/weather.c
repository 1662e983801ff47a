#include "simulation.h"

_Static_assert(STORM_START + STORM_CLOSING + HULL_STRENGTH * STORM_INTERVAL + ENDING_FRAMES <
                   UINT16_MAX,
               "the storm ends every match before its frame count wraps");

static void close_storm(struct battle *battle)
{
    int32_t elapsed = battle->frame - STORM_START;
    if (elapsed < 0 || elapsed > STORM_CLOSING)
        return;
    if (elapsed == 0)
        announce(battle, EVENT_KIND_STORM, 0, 0, place_at(0, 0));
    battle->calm.left = (int16_t)(battle->map.right / 2 * elapsed / STORM_CLOSING);
    battle->calm.top = (int16_t)(battle->map.bottom / 2 * elapsed / STORM_CLOSING);
    battle->calm.right = (int16_t)(battle->map.right - battle->calm.left);
    battle->calm.bottom = (int16_t)(battle->map.bottom - battle->calm.top);
}

/* The eye goes round the waypoints, and narrows. */
static void move_eye(struct battle *battle)
{
    struct mission *mission = &battle->mission;
    struct place eye = place_of(mission->eye);
    struct place next = mission->waypoints[mission->eye_leg];
    struct place way = direction_of(bearing_between(eye, next));
    if (is_near(eye, next, 1) && ++mission->eye_leg >= mission->waypoint_count)
        mission->eye_leg = 0;
    mission->eye.x += way.x * EYE_SPEED / SINE_UNIT;
    mission->eye.y += way.y * EYE_SPEED / SINE_UNIT;
    int32_t across = most(EYE_FIRST_REACH - battle->frame / EYE_NARROWING, EYE_LAST_REACH);
    int32_t down = across * EYE_HEIGHT_PERCENT / PERCENT;
    battle->calm = (struct waters){(int16_t)(eye.x - across), (int16_t)(eye.y - down),
                                   (int16_t)(eye.x + across), (int16_t)(eye.y + down)};
}

int32_t sight_range(const struct battle *battle, const struct ship *ship)
{
    if (weather_of(battle) != WEATHER_NIGHT)
        return INT16_MAX;
    if (ship->turret_reload[TURRET_FORE] && ship->has_fired)
        return NIGHT_FLASH_SIGHT;
    return NIGHT_SIGHT + ship->speed * NIGHT_WAKE_SIGHT / order_rules[ORDER_FULL].speed;
}

/* Whatever one enemy sees, they all know. They go on looking for a while after losing sight. */
static void keep_watch(struct battle *battle)
{
    struct mission *mission = &battle->mission;
    const struct ship *player = &battle->ships[0];
    int32_t range = sight_range(battle, player);
    if (mission->alarm_frames)
        mission->alarm_frames--;
    EACH_SHIP(battle, ship) {
        if (!is_enemy_of(player, ship) || !rule_of(ship)->turrets ||
            square_between(ship->place, player->place) > range * range)
            continue;
        if (!mission->alarm_frames)
            announce(battle, EVENT_KIND_ALARM, ship, 0, ship->place);
        mission->alarm_frames = ALARM_FRAMES;
        break;
    }
    mission->is_alarmed = mission->alarm_frames != 0;
}

void weather_start(struct battle *battle)
{
    if (weather_of(battle) != WEATHER_STORM)
        return;
    battle->mission.eye = battle->ships[0].at;
    move_eye(battle);
}

void weather_step(struct battle *battle)
{
    if (!battle->mission.is_on)
        close_storm(battle);
    else if (weather_of(battle) == WEATHER_STORM)
        move_eye(battle);
    else if (weather_of(battle) == WEATHER_NIGHT)
        keep_watch(battle);
}
