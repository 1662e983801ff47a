#include "presentation.h"

enum { NAGGING_FRAMES = 10 * SECOND };

const char *const team_names[TEAM_COUNT] = {"Blue", "Red", "Green", "Gold"};

static const char *const compartment_names[COMPARTMENT_COUNT] = {
    [COMPARTMENT_FORE_TURRET] = "fore guns",
    [COMPARTMENT_DIRECTOR] = "director",
    [COMPARTMENT_PORT_ENGINE] = "port engine",
    [COMPARTMENT_AFT_TURRET] = "aft guns",
    [COMPARTMENT_PORT_STEERING] = "port steering",
    [COMPARTMENT_BOW] = "bow",
    [COMPARTMENT_TUBES] = "torpedo tubes",
    [COMPARTMENT_MAGAZINE] = "magazine",
    [COMPARTMENT_STARBOARD_ENGINE] = "starboard engine",
    [COMPARTMENT_STARBOARD_STEERING] = "starboard steering",
};

static const char *const vessel_names[KIND_WAYPOINT] = {"A battleship", "A destroyer",
                                                        "A freighter", "A battery", "The flagship"};

static const char *const refusals[REFUSAL_COUNT] = {
    [REFUSAL_OUT_OF_RANGE] = "Out of range: steer closer",
    [REFUSAL_NO_BEARING] = "Turn side on, so that the guns can fire",
    [REFUSAL_NO_SHELLS] = "No shells left: ram!",
    [REFUSAL_NO_TORPEDOES] = "No torpedoes left",
    [REFUSAL_TUBES_WRECKED] = "The torpedo tubes are wrecked",
};

static int32_t next_nag; /* the frame from which a hit on the convoy is news again */

static const char *name_of(const struct battle *battle, const struct ship *ship)
{
    return battle->mission.is_on ? vessel_names[ship->kind] : team_names[ship->team];
}

static bool endangers_magazine(const struct ship *ship, const struct event *event)
{
    return (event->kind == EVENT_KIND_SHELL_HIT || event->kind == EVENT_KIND_TORPEDO_HIT) &&
           event->detail == COMPARTMENT_MAGAZINE &&
           share_lost(ship, COMPARTMENT_MAGAZINE, PERCENT) >= PERCENT / 2;
}

static void report_own(const struct ship *own, const struct event *event)
{
    if (endangers_magazine(own, event))
        message_post(TONE_ALARM, "MAGAZINE hit! Keep the enemy on your left", "");
    else if (event->kind == EVENT_KIND_REFUSED)
        message_post(TONE_NEWS, refusals[event->detail], "");
    else if (event->kind == EVENT_KIND_WRECKED)
        message_post(TONE_ALARM, "FIRE! We have lost the ", compartment_names[event->detail]);
    else if (event->kind == EVENT_KIND_TORPEDO_HIT)
        message_post(TONE_ALARM, "Hit by a torpedo!", "");
    else if (event->kind == EVENT_KIND_RAMMED)
        message_post(TONE_ALARM, "We have been rammed!", "");
}

static void report_other(const struct view *view, const struct event *event)
{
    const struct battle *battle = view->battle;
    const struct ship *ship = &battle->ships[event->ship];
    const char *name = name_of(battle, ship);
    bool is_ours = ship->team == view->own->team;
    bool is_our_work =
        !is_ours && (battle->mission.is_on || ship->attacker == number_of(battle, view->own));
    enum tone loss = is_ours ? TONE_ALARM : is_our_work ? TONE_GOOD : TONE_NEWS;
    switch (event->kind) {
    case EVENT_KIND_BLEW_UP:
    case EVENT_KIND_FOUNDERED:
        if (ship->kind == KIND_BATTERY)
            message_post(loss, name, is_ours ? " of ours is silenced!" : " is silenced");
        else if (event->kind == EVENT_KIND_BLEW_UP)
            message_post(loss, name, is_ours ? " of ours has blown up!" : " has blown up!");
        else
            message_post(loss, name, is_ours ? " of ours is sinking!" : " is sinking");
        break;
    case EVENT_KIND_WRECKED:
        if (event->ship == view->own->target)
            message_post(TONE_NEWS, "The target has lost her ", compartment_names[event->detail]);
        break;
    case EVENT_KIND_JOINED:
        message_post(TONE_NEWS, name, is_ours ? " has come to our aid" : " has joined the enemy");
        break;
    case EVENT_KIND_REACHED_HAVEN:
        message_post(is_ours ? TONE_GOOD : TONE_ALARM, name,
                     is_ours ? " is safe in the haven" : " has got away!");
        break;
    case EVENT_KIND_SHELL_HIT:
    case EVENT_KIND_TORPEDO_HIT:
        if (is_ours && ship->is_objective && battle->frame >= next_nag) {
            next_nag = battle->frame + NAGGING_FRAMES;
            message_post(TONE_ALARM, "The convoy is under fire! Go to its aid", "");
        }
        break;
    default:
        break;
    }
}

static void report(const struct view *view, const struct event *event)
{
    if (event->kind == EVENT_KIND_STORM)
        message_post(TONE_NEWS, "The storm is closing in: keep to calm water", "");
    else if (event->kind == EVENT_KIND_ALARM)
        message_post(TONE_ALARM, "We have been seen!", "");
    else if (event->kind == EVENT_KIND_HOMEWARD)
        message_post(TONE_GOOD, "Well done! Now follow the green arrow home", "");
    else if (event->ship == number_of(view->battle, view->own))
        report_own(view->own, event);
    else
        report_other(view, event);
}

void news_update(const struct view *view, bool afresh)
{
    const struct battle *battle = view->battle;
    if (afresh) {
        next_nag = 0;
        if (battle->mission.is_on)
            message_post(TONE_NEWS, "Orders: ", scenario_of(battle)->orders);
        else
            message_post(TONE_NEWS, team_names[view->own->team],
                         " is your ship. The last afloat wins");
    }
    EACH_EVENT(battle, event) {
        if (!battle->ending)
            report(view, event);
    }
}
