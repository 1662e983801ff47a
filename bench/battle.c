/* The balance of Battle in the Blue: seeded matches between the computer's captains, and the
 * campaign in the hands of scripted players. */
#include "battle/simulation.h"

#include "battle/pak.h"
#include "core/base/memory.h"
#include "core/draw/video.h"
#include "core/files/pak.h"
#include "dosbake/map.h"
#include "dosbake/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { MATCHES = 1000, ATTEMPTS = 200, FRAMES_A_MINUTE = 2184 };

/* A way to play the first seat, other than as the computer does. */
typedef uint32_t habit(uint32_t actions, const struct battle *battle);

struct series {
    const char *label;
    uint8_t ships;
    uint8_t first_skill;
    uint8_t skill;
    habit *habit;
};

struct tally {
    int32_t frames[MATCHES];
    int32_t wins[NOBODY + 1];
    int32_t events[EVENT_KIND_COUNT];
    int32_t shots;
    int32_t hits;
    int32_t seen;  /* frames with an enemy on the first seat's screen */
    int32_t lived; /* and with the first seat afloat */
};

/* Never steady, with the trigger held down. */
static uint32_t weave(uint32_t actions, const struct battle *battle)
{
    uint32_t helm = battle->frame / SECOND % 2 ? ACTION_PORT : ACTION_STARBOARD;
    return actions | ACTION_GUNS | (actions & (ACTION_PORT | ACTION_STARBOARD) ? 0 : helm);
}

static uint32_t circle(uint32_t actions, const struct battle *battle)
{
    const struct ship *ship = &battle->ships[0];
    bool is_engaged = is_near(ship->place, battle->ships[1].place, GUN_RANGE / 2);
    return is_engaged ? (actions & ~(uint32_t)ACTION_STARBOARD) | ACTION_PORT : actions;
}

static uint32_t sit_still(uint32_t actions, const struct battle *battle)
{
    bool is_calm = battle->frame < STORM_START;
    return is_calm ? ACTION_SLOWER | ACTION_GUNS | (actions & ACTION_TORPEDO) : actions;
}

static uint32_t charge(uint32_t actions, const struct battle *battle)
{
    const struct ship *ship = &battle->ships[0];
    int32_t turn =
        turn_between(ship->heading, bearing_between(ship->place, battle->ships[1].place));
    uint32_t helm = turn < 0 ? ACTION_PORT : ACTION_STARBOARD;
    return ACTION_FASTER | ACTION_GUNS | (actions & ACTION_TORPEDO) |
           (magnitude(turn) > 10 * DEGREE ? helm : 0);
}

static uint32_t wait_and_fire(uint32_t actions, const struct battle *battle)
{
    (void)actions;
    (void)battle;
    return ACTION_SLOWER | ACTION_GUNS;
}

static uint32_t sail_on_and_fire(uint32_t actions, const struct battle *battle)
{
    return wait_and_fire(actions, battle) & ACTION_GUNS;
}

static bool is_on_screen(const struct ship *own, struct place place)
{
    return magnitude(place.x - own->camera.x - VIEW_CENTRE_X) < VIEW_CENTRE_X &&
           magnitude(place.y - own->camera.y - VIEW_CENTRE_Y) < VIEW_HALF_HEIGHT;
}

static bool sees_an_enemy(const struct battle *battle)
{
    const struct ship *own = &battle->ships[0];
    EACH_SHIP(battle, ship) {
        if (is_enemy_of(own, ship) && is_on_screen(own, ship->place))
            return true;
    }
    return false;
}

static void play(const struct series *series, uint32_t seed, struct tally *tally)
{
    struct battle battle;
    struct captain first;
    struct seat seats[SEAT_LIMIT] = {0};
    match_start(&battle, &(struct match_setup){seed, series->ships, 1, series->skill, MAP_SCALE});
    captain_appoint(&first, seed, 0, series->first_skill);
    while (!battle.ending) {
        uint32_t actions = captain_command(&first, &battle, 0);
        seats[0].pressed = seats[0].actions =
            series->habit ? series->habit(actions, &battle) : actions;
        match_step(&battle, seats);
        EACH_EVENT(&battle, event)
            tally->events[event->kind]++;
        tally->lived += is_afloat(&battle.ships[0]);
        tally->seen += is_afloat(&battle.ships[0]) && sees_an_enemy(&battle);
    }
    tally->frames[seed] = battle.frame;
    tally->wins[battle.winner]++;
    EACH_SHIP(&battle, ship) {
        tally->shots += ship->shots;
        tally->hits += ship->hits;
    }
}

static int compare(const void *left, const void *right)
{
    return *(const int32_t *)left - *(const int32_t *)right;
}

static void report(const struct series *series)
{
    struct tally tally = {0};
    int32_t usual = 0;
    for (uint32_t seed = 0; seed < MATCHES; seed++) {
        play(series, seed, &tally);
        usual +=
            tally.frames[seed] >= 2 * FRAMES_A_MINUTE && tally.frames[seed] <= 6 * FRAMES_A_MINUTE;
    }
    qsort(tally.frames, MATCHES, sizeof tally.frames[0], compare);
    int32_t median = tally.frames[MATCHES / 2];
    int32_t lost = tally.events[EVENT_KIND_BLEW_UP] + tally.events[EVENT_KIND_FOUNDERED];
    printf("%-34s %6.1f %7.1f %6d%% %4d%% %4d%% %7d%% %8.1f %5.1f  ", series->label,
           (double)median / FRAMES_A_MINUTE, (double)tally.frames[MATCHES - 1] / FRAMES_A_MINUTE,
           usual * PERCENT / MATCHES, tally.hits * PERCENT / tally.shots,
           tally.seen / (tally.lived / PERCENT), tally.events[EVENT_KIND_BLEW_UP] * PERCENT / lost,
           (double)tally.events[EVENT_KIND_TORPEDO_HIT] / MATCHES,
           (double)tally.events[EVENT_KIND_RAMMED] / MATCHES);
    for (uint32_t seat = 0; seat < series->ships; seat++)
        printf(" %.1f%%", tally.wins[seat] * (double)PERCENT / MATCHES);
    printf("\n");
}

static void report_open_sea(void)
{
    static const struct series all[] = {
        {"four cadets", 4, SKILL_CADET, SKILL_CADET, NULL},
        {"four captains", 4, SKILL_CAPTAIN, SKILL_CAPTAIN, NULL},
        {"four admirals", 4, SKILL_ADMIRAL, SKILL_ADMIRAL, NULL},
        {"three captains", 3, SKILL_CAPTAIN, SKILL_CAPTAIN, NULL},
        {"two captains", 2, SKILL_CAPTAIN, SKILL_CAPTAIN, NULL},
        {"admiral against cadet", 2, SKILL_ADMIRAL, SKILL_CADET, NULL},
        {"admiral against captain", 2, SKILL_ADMIRAL, SKILL_CAPTAIN, NULL},
        {"captain against cadet", 2, SKILL_CAPTAIN, SKILL_CADET, NULL},
        {"weaving, against captain", 2, SKILL_CAPTAIN, SKILL_CAPTAIN, weave},
        {"circling, against captain", 2, SKILL_CAPTAIN, SKILL_CAPTAIN, circle},
        {"sitting still, against captain", 2, SKILL_CAPTAIN, SKILL_CAPTAIN, sit_still},
        {"charging, against captain", 2, SKILL_CAPTAIN, SKILL_CAPTAIN, charge},
        {"holding Space, against cadet", 2, SKILL_CADET, SKILL_CADET, sail_on_and_fire},
        {"waiting, against cadet", 2, SKILL_CADET, SKILL_CADET, wait_and_fire},
        {"waiting, against three cadets", 4, SKILL_CADET, SKILL_CADET, wait_and_fire},
        {"waiting, against three admirals", 4, SKILL_CADET, SKILL_ADMIRAL, wait_and_fire},
    };
    printf("%d matches each; times in minutes\n%-34s median longest 2 to 6  hits  seen blown up "
           "torpedo  "
           "rams   wins by seat\n",
           MATCHES, "");
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
        report(&all[i]);
}

/* A scripted player decides as a captain of some skill does, but from the battle as it was
 * `reaction` frames ago, and only that often. It fires by clicking, up to `aim` pixels off. */
struct player {
    const char *label;
    uint8_t skill;
    int32_t reaction; /* 0 for one who only holds `held` */
    int32_t aim;
    uint32_t held;
};

struct hands {
    struct captain captain;
    struct battle seen;
    uint32_t generator;
};

static void click(const struct player *player, struct hands *hands, struct seat *seat)
{
    const struct ship *own = &hands->seen.ships[0];
    struct place target = hands->seen.ships[own->target].place;
    int32_t x = target.x - own->camera.x;
    int32_t y = target.y - own->camera.y;
    /* The keys serve for a target that is off the screen. */
    if (!is_on_screen(own, target))
        return;
    seat->x = (int16_t)(x + random_between(&hands->generator, -player->aim, player->aim));
    seat->y = (int16_t)(y + random_between(&hands->generator, -player->aim, player->aim));
    if (seat->actions & ACTION_GUNS)
        seat->actions ^= ACTION_GUNS | ACTION_AIMED_GUNS;
    if (seat->actions & ACTION_TORPEDO)
        seat->actions ^= ACTION_TORPEDO | ACTION_AIMED_TORPEDO;
}

static struct seat react(const struct player *player, struct hands *hands,
                         const struct battle *battle)
{
    struct seat seat = {.actions = player->held};
    if (player->reaction && battle->frame % player->reaction == 0) {
        if (battle->frame)
            seat.actions = captain_think(&hands->captain, &hands->seen, &hands->seen.ships[0]);
        if (seat.actions & (ACTION_GUNS | ACTION_TORPEDO))
            click(player, hands, &seat);
        /* A captain counts its wait for a better lock in thoughts, which come more slowly here. */
        if (hands->captain.waited)
            hands->captain.waited =
                (int16_t)(hands->captain.waited + player->reaction / THOUGHT_INTERVAL - 1);
        hands->seen = *battle;
    }
    seat.actions |= captain_steer(&hands->captain, &battle->ships[0]);
    seat.pressed = seat.actions;
    return seat;
}

struct record {
    int32_t verdicts[VERDICT_COUNT];
    int32_t frames;
    int32_t seen;
    int32_t won_frames;
    int32_t fought_frames; /* of victories, with an enemy in gun range */
    int32_t hull;          /* per cent, in victories */
    int32_t three_stars;
};

static bool is_engaged(const struct battle *battle)
{
    EACH_SHIP(battle, ship) {
        if (is_enemy_of(&battle->ships[0], ship) && is_in_gun_range(&battle->ships[0], ship->place))
            return true;
    }
    return false;
}

static void attempt(const struct player *player, uint8_t scenario, uint32_t seed,
                    struct record *record)
{
    struct battle battle;
    struct hands hands = {.generator = random_seed(seed, RANDOM_PRESENTATION)};
    int32_t fought = 0;
    scenario_start(&battle, scenario, seed);
    captain_appoint(&hands.captain, seed, 0, player->skill);
    while (!battle.ending) {
        match_step(&battle, (struct seat[SEAT_LIMIT]){react(player, &hands, &battle)});
        record->seen += sees_an_enemy(&battle);
        fought += is_engaged(&battle);
    }
    record->verdicts[battle.mission.verdict]++;
    record->frames += battle.frame;
    if (battle.mission.verdict != VERDICT_WON)
        return;
    record->won_frames += battle.frame;
    record->fought_frames += fought;
    record->hull += battle.ships[0].hull * PERCENT / battle.ships[0].full_hull;
    record->three_stars += battle.mission.stars == STARS_MASK;
}

static void open_chart(uint32_t scenario)
{
    struct far_mark mark = far_mark();
    map_open(chart_part(scenario));
    chart_read();
    far_release(mark);
}

static void report_player(const struct player *player)
{
    double minutes = 0;
    double fighting = 0;
    printf("\n%s\n", player->label);
    for (uint8_t scenario = 0; scenario < SCENARIOS_COUNT; scenario++) {
        struct record record = {0};
        open_chart(scenario);
        for (uint32_t seed = 0; seed < ATTEMPTS; seed++)
            attempt(player, scenario, seed, &record);
        int32_t wins = record.verdicts[VERDICT_WON];
        int32_t sunk = record.verdicts[VERDICT_SUNK];
        double each = 1.0 / most(wins, 1);
        minutes += each * record.won_frames / FRAMES_A_MINUTE;
        fighting += each * record.fought_frames / FRAMES_A_MINUTE;
        printf("  %-20s %4d %5d %6d %8.1f %4.0f%% %7d %4d%%\n", scenarios[scenario].title, wins,
               sunk, ATTEMPTS - wins - sunk, each * record.won_frames / FRAMES_A_MINUTE,
               each * record.hull, record.three_stars, record.seen / (record.frames / PERCENT));
    }
    if (minutes > 0)
        printf(
            "  one victory in each takes %.1f minutes, %.1f of them with an enemy in gun range\n",
            minutes, fighting);
}

static void report_campaign(void)
{
    static const struct player all[] = {
        {"touches nothing", 0, 0, 0, 0},
        {"holds Space", 0, 0, 0, ACTION_GUNS},
        {"stops and holds Space", 0, 0, 0, ACTION_SLOWER | ACTION_GUNS},
        {"novice: a cadet who reacts in 0.6 s and clicks within 20 pixels", SKILL_CADET, 22, 20, 0},
        {"fair: a captain, 0.4 s, 12 pixels", SKILL_CAPTAIN, 14, 12, 0},
        {"good: an admiral, 0.25 s, 5 pixels", SKILL_ADMIRAL, 9, 5, 0},
    };
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/bin/BATTLE.PAK", getenv("BENCH_BUILD"));
    pak_open(path, (struct pak_identity)GAME_PAK);
    far_start();
    video_start(false);
    printf("\nThe campaign, %d attempts each; minutes and hull are the means of the victories\n"
           "%-22s  won  sunk failed  minutes  hull 3 stars  seen\n",
           ATTEMPTS, "");
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
        report_player(&all[i]);
}

int main(void)
{
    report_open_sea();
    report_campaign();
    return 0;
}
