#include "simulation.h"

static void take_station(struct battle *battle, const struct station *station)
{
    if (battle->ship_count == VESSEL_LIMIT)
        fatal("a scenario's map has more than %d vessels", VESSEL_LIMIT);
    uint8_t number = battle->ship_count++;
    struct ship *ship = &battle->ships[number];
    ship_commission(ship, station->kind, station->team,
                    station->duty == DUTY_MOORED ? ORDER_STOP : station->order);
    ship->hull = ship->full_hull = (int16_t)(ship->hull * station->hull / PERCENT);
    ship->gun_reload = (int16_t)(ship->gun_reload * station->loading / PERCENT);
    ship->shells = (int16_t)(rule_of(ship)->turrets ? scenario_of(battle)->shells : 0);
    ship->torpedoes = station->torpedoes;
    ship->is_objective = station->objective;
    ship->duty = station->duty;
    ship->station = (uint8_t)(station - chart.stations);
    if (number) {
        ship->turret_reload[TURRET_FORE] = ship->turret_reload[TURRET_AFT] = FIRST_SALVO;
        ship->tube_reload = FIRST_TORPEDO;
    }
    if (station->after)
        ship->condition = CONDITION_ABSENT;
    ship_place(ship, place_at(station->x, station->y), station->heading * FULL_TURN / 360);
    captain_appoint(&battle->captains[number], battle->generator, number, station->skill);
    battle->mission.total = (uint8_t)(battle->mission.total + station->objective);
}

static void lay_waypoint(struct mission *mission, const struct station *station)
{
    if (mission->waypoint_count == WAYPOINT_LIMIT)
        fatal("a scenario's map has more than %d waypoints", WAYPOINT_LIMIT);
    mission->haven = place_at(station->x, station->y);
    mission->waypoints[mission->waypoint_count++] = mission->haven;
}

void scenario_start(struct battle *battle, uint8_t index, uint32_t seed)
{
    const struct scenario *scenario = &scenarios[index];
    struct mission *mission = &battle->mission;
    match_clear(battle, seed, chart.bounds);
    battle->human_count = 1;
    battle->skill = SKILL_CAPTAIN;
    mission->is_on = true;
    mission->scenario = index;
    for (uint32_t i = 0; i < chart.station_count; i++) {
        if (chart.stations[i].kind == KIND_WAYPOINT)
            lay_waypoint(mission, &chart.stations[i]);
        else
            take_station(battle, &chart.stations[i]);
    }
    if (!mission->total)
        fatal("the map of %s has no objective", scenario->title);
    mission->needed = scenario->needed ? scenario->needed : mission->total;
    weather_start(battle);
    camera_follow(battle, &battle->ships[0], true);
}

static bool has_sea_room(const struct battle *battle, struct place place)
{
    if (!is_within(&battle->map, place) || chart_cell(place.x, place.y))
        return false;
    EACH_SHIP(battle, ship) {
        if (is_afloat(ship) && is_near(ship->place, place, 2 * HALF_LENGTH))
            return false;
    }
    return true;
}

/* Just outside the player's view, on the side that its station is on, so that it neither appears
 * from nowhere nor keeps the player waiting. Each frame tries one more bearing, further round. */
static bool find_entrance(struct battle *battle, struct ship *ship)
{
    enum { BEARINGS = 24 };
    const struct ship *player = &battle->ships[0];
    int32_t tries = battle->mission.entrances_tried++;
    if (tries >= BEARINGS)
        return true;
    struct place centre =
        place_at(player->camera.x + VIEW_CENTRE_X, player->camera.y + VIEW_CENTRE_Y);
    int32_t aside = (tries + 1) / 2 * (tries % 2 ? 1 : -1) * FULL_TURN / BEARINGS;
    struct place way = direction_of(bearing_between(centre, ship->place) + aside);
    int32_t reach =
        least((VIEW_CENTRE_X + ENTRANCE_MARGIN) * SINE_UNIT / most(magnitude(way.x), 1),
              (VIEW_CENTRE_Y + ENTRANCE_MARGIN) * SINE_UNIT / most(magnitude(way.y), 1));
    struct place entrance = step_along(centre, way, reach);
    if (!has_sea_room(battle, entrance))
        return false;
    ship_place(ship, entrance, bearing_between(entrance, player->place));
    return true;
}

static void join(struct battle *battle, struct ship *ship)
{
    if ((ship->duty == DUTY_HUNT || ship->duty == DUTY_RAID) && !find_entrance(battle, ship))
        return;
    battle->mission.entrances_tried = 0;
    ship->condition = CONDITION_AFLOAT;
    announce(battle, EVENT_KIND_JOINED, ship, 0, ship->place);
}

/* How the vessels stand. */
struct muster {
    int32_t afloat;
    int32_t enemies_left; /* with those yet to join */
    int32_t enemies_gone;
    int32_t objectives_sunk;
    int32_t objectives_safe;
};

static struct muster muster_of(const struct battle *battle)
{
    struct muster muster = {0};
    EACH_SHIP(battle, ship) {
        bool is_gone = ship->condition > CONDITION_AFLOAT;
        muster.afloat += is_afloat(ship);
        if (ship->team != battle->ships[0].team)
            ++*(is_gone ? &muster.enemies_gone : &muster.enemies_left);
        if (ship->is_objective && is_gone)
            ++*(ship->condition == CONDITION_SAFE ? &muster.objectives_safe
                                                  : &muster.objectives_sunk);
    }
    return muster;
}

static void reinforce(struct battle *battle, const struct muster *muster)
{
    if (muster->afloat >= AFLOAT_LIMIT)
        return;
    EACH_SHIP(battle, ship) {
        if (ship->condition != CONDITION_ABSENT)
            continue;
        const struct station *station = station_of(ship);
        if (muster->enemies_gone >= station->after ||
            (station->due && battle->frame >= station->due * SECOND)) {
            join(battle, ship);
            return;
        }
    }
}

static bool is_in_haven(const struct battle *battle, const struct ship *ship)
{
    return square_between(ship->place, battle->mission.haven) <= HAVEN_RADIUS * HAVEN_RADIUS;
}

static void harbour_voyagers(struct battle *battle)
{
    EACH_SHIP(battle, ship) {
        if (ship->duty != DUTY_VOYAGE || !is_afloat(ship) || !is_in_haven(battle, ship))
            continue;
        ship->condition = CONDITION_SAFE;
        ship->target = NOBODY;
        announce(battle, EVENT_KIND_REACHED_HAVEN, ship, 0, ship->place);
    }
}

static uint8_t judge_strike(struct battle *battle)
{
    struct ship *player = &battle->ships[0];
    if (!battle->mission.is_homeward)
        announce(battle, EVENT_KIND_HOMEWARD, player, 0, battle->mission.haven);
    battle->mission.is_homeward = true;
    return is_in_haven(battle, player) ? VERDICT_WON : VERDICT_UNDECIDED;
}

static uint8_t judge_goal(struct battle *battle, const struct muster *muster)
{
    struct mission *mission = &battle->mission;
    uint8_t goal = scenario_of(battle)->goal;
    int32_t at_sea = mission->total - muster->objectives_sunk - muster->objectives_safe;
    mission->done = (uint8_t)muster->objectives_sunk;
    /* A convoy with nobody left to fear is as good as home. */
    if (goal == GOAL_ESCORT) {
        mission->done = (uint8_t)(muster->objectives_safe + (muster->enemies_left ? 0 : at_sea));
        at_sea = muster->enemies_left ? at_sea : 0;
    }
    if (mission->done + at_sea < mission->needed)
        return goal == GOAL_ESCORT ? VERDICT_CONVOY_LOST : VERDICT_CONVOY_ESCAPED;
    if (at_sea)
        return VERDICT_UNDECIDED;
    return goal == GOAL_STRIKE ? judge_strike(battle) : VERDICT_WON;
}

static uint8_t rate(const struct battle *battle)
{
    const struct scenario *scenario = scenario_of(battle);
    const struct ship *player = &battle->ships[0];
    bool is_sound = player->hull * PERCENT >= player->full_hull * scenario->par_hull;
    bool is_feat = scenario->par_seconds ? battle->frame <= scenario->par_seconds * SECOND
                                         : battle->mission.done == battle->mission.total;
    return (uint8_t)(STARS_VICTORY | (is_sound ? STARS_HULL : 0) | (is_feat ? STARS_FEAT : 0));
}

void mission_step(struct battle *battle)
{
    struct mission *mission = &battle->mission;
    struct ship *player = &battle->ships[0];
    harbour_voyagers(battle);
    struct muster muster = muster_of(battle);
    mission->verdict = judge_goal(battle, &muster);
    if (!is_afloat(player))
        mission->verdict = VERDICT_SUNK;
    else if (!mission->verdict && battle->frame >= scenario_of(battle)->seconds * SECOND)
        mission->verdict = VERDICT_TOO_LATE;
    if (mission->verdict == VERDICT_WON)
        mission->stars = rate(battle);
    if (mission->verdict)
        match_decide(battle, mission->verdict == VERDICT_WON ? player : 0);
    else
        reinforce(battle, &muster);
}
