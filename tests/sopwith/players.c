#include "players.h"

#include "dosbake/random.h"

#include <string.h>

enum { LONGEST_ATTEMPT = 15 * 60 * SECOND, TRIGGERS = ACTION_GUN | ACTION_BOMB, HISTORY = 16 };

const struct ability abilities[ABILITY_COUNT] = {
    [IDLE] = {"idle", -1, 0, 0},        [NOVICE] = {"novice", 6, 3, 12},
    [AVERAGE] = {"average", 4, 2, 8},   [GOOD] = {"good", 3, 1, 4},
    [AUTOPLAY] = {"autoplay", 0, 0, 0},
};

struct hands {
    struct autoplayer mind;
    uint32_t generator;
    uint32_t planned[HISTORY]; /* newest first */
    int32_t trigger_delay;
    struct seat seat;
};

static uint32_t planned_triggers(const struct hands *hands)
{
    uint32_t triggers = 0;
    for (int32_t i = 0; i < HISTORY; i++)
        triggers |= hands->planned[i] & TRIGGERS;
    return triggers;
}

static struct seat play(struct hands *hands, const struct ability *ability,
                        const struct world *world)
{
    if (ability->reaction < 0)
        return hands->seat;
    if (!planned_triggers(hands))
        hands->trigger_delay =
            ability->reaction + random_between(&hands->generator, -ability->aim, ability->aim);
    memmove(hands->planned + 1, hands->planned, sizeof hands->planned - sizeof *hands->planned);
    hands->planned[0] = autoplay(&hands->mind, world, 0);
    const uint32_t *due = &hands->planned[ability->reaction];
    uint32_t actions =
        (*due & ~(uint32_t)TRIGGERS) | (hands->planned[hands->trigger_delay] & TRIGGERS);
    bool ends_turn = due[1] & ELEVATOR && !(actions & (ELEVATOR | ACTION_HOME));
    if (ends_turn && random_between(&hands->generator, 0, 99) < ability->slips)
        actions |= due[1] & ELEVATOR;
    hands->seat = (struct seat){.actions = actions, .pressed = actions & ~hands->seat.actions};
    return hands->seat;
}

struct attempt fly_mission(const struct map *map, const struct ability *ability, uint32_t seed)
{
    static struct world world;
    struct attempt attempt = {0};
    struct hands hands = {.generator = random_seed(seed, RANDOM_PRESENTATION)};
    world_start_on(&world, seed, (struct setup){.mode = GAME_MODE_CAMPAIGN, .humans = 1}, map);
    autoplay_start(&hands.mind, seed, 0);
    while (world.phase == PHASE_PLAYING && world.clock < LONGEST_ATTEMPT) {
        world_step(&world, (struct seat[SEAT_LIMIT]){play(&hands, ability, &world)});
        attempt.moves_in_the_air += world.pilots[0].status == STATUS_FLYING;
    }
    attempt.tally = world.tally;
    return attempt;
}

static int32_t take_digit(int32_t *number, int32_t base)
{
    int32_t digit = *number % base;
    *number /= base;
    return digit;
}

/* Reactions from a sixth of a second to three seconds, and taps from 80 to 500 milliseconds. */
struct habits habits_of(int32_t number)
{
    static const int32_t reactions[] = {2, 3, 5, 8, 12, 20, 36};
    static const int32_t taps[] = {1, 2, 3, 6};
    static const int32_t holds[] = {0, 3, 8, 14, 36};
    static const int32_t pauses[] = {0, 2, 8};
    struct habits habits;
    habits.reaction = reactions[take_digit(&number, 7)];
    habits.tap = taps[take_digit(&number, 4)];
    habits.hold = holds[take_digit(&number, 5)];
    habits.pause = pauses[take_digit(&number, 3)];
    habits.follows_screen = take_digit(&number, 2);
    habits.keeps_throttle = take_digit(&number, 2);
    return habits;
}

/* For how many moves it presses the key now, or 0. */
static int32_t press_for(const struct pupil *pupil, struct advice advice)
{
    const struct habits *habits = &pupil->habits;
    bool says_hold = strstr(advice.text, "old ");
    int32_t length = says_hold ? habits->hold : habits->tap;
    if (!length)
        return 1;
    return (habits->pause ? pupil->obeyed % (length + habits->pause) : pupil->obeyed) ? 0 : length;
}

struct seat obey(struct pupil *pupil, struct advice shown)
{
    enum { MEMORY = sizeof pupil->seen / sizeof *pupil->seen };
    pupil->seen[pupil->moves % MEMORY] = shown;
    struct advice advice = pupil->seen[(pupil->moves + MEMORY - pupil->habits.reaction) % MEMORY];
    pupil->obeyed = advice.text == pupil->text ? pupil->obeyed + 1 : 0;
    pupil->text = advice.text;
    uint32_t actions = pupil->kept;
    for (int32_t bit = 0; bit < 16; bit++) {
        if (advice.action >> bit & 1)
            pupil->held_until[bit] =
                most(pupil->held_until[bit], pupil->moves + press_for(pupil, advice));
        actions |= (uint32_t)(pupil->held_until[bit] > pupil->moves) << bit;
    }
    if (pupil->habits.keeps_throttle)
        pupil->kept = actions & ACTION_THROTTLE_UP;
    pupil->moves++;
    pupil->seat = (struct seat){.actions = actions, .pressed = actions & ~pupil->seat.actions};
    pupil->seat.actions |= pupil->habits.follows_screen ? ACTION_FOLLOW_SCREEN : 0;
    return pupil->seat;
}

/* Stops the flak, the birds and the computer's planes. The ground, cables, buildings, and the
 * plane's own bombs and their debris, are as deadly as ever. */
static void call_a_truce(struct world *world, uint8_t seat)
{
    world->pilots[seat].mercy = SECOND;
    for (int32_t other = world->setup.humans; other < world->pilot_count; other++)
        if (world->pilots[other].status != STATUS_GONE) {
            world->pilots[other].status = STATUS_GONE;
            object_remove(world, LIST_POOL_AT(&world->objects, world->pilots[other].plane));
        }
}

uint8_t start_for_advice(struct world *world, uint8_t map, int32_t start, uint32_t seed)
{
    static const uint8_t solo[] = {GAME_MODE_NOVICE, GAME_MODE_EXPERT, GAME_MODE_COMPUTER,
                                   GAME_MODE_CAMPAIGN};
    int32_t seat = start - (int32_t)sizeof solo;
    uint32_t generator = random_seed(seed, RANDOM_PRESENTATION);
    world_start(world, seed,
                (struct setup){.mode = seat < 0 ? solo[start] : GAME_MODE_VERSUS,
                               .humans = (uint8_t)(seat < 0 ? 1 : most(seat + 1, 2)),
                               .map = map,
                               .level = (uint8_t)random_between(&generator, 0, FASTEST_LEVEL)});
    return (uint8_t)most(seat, 0);
}

struct lesson_flight fly_by_advice(struct world *world, uint8_t seat, struct habits habits,
                                   int32_t moves)
{
    enum { CLIMB_MOVES = 4 * SECOND, START_MOVES = 12 * SECOND };
    const struct pilot *pilot = &world->pilots[seat];
    struct pupil pupil = {.habits = habits};
    struct lesson_flight flight = {0};
    bool is_up = pilot->status == STATUS_FLYING;
    for (; flight.moves < moves && !flight.mishap && world->phase == PHASE_PLAYING;
         flight.moves++) {
        struct seat seats[SEAT_LIMIT] = {0};
        struct advice advice = advice_for(world, pilot);
        flight.keys_advised |= advice.action;
        seats[seat] = obey(&pupil, advice);
        if (is_up)
            call_a_truce(world, seat);
        world_step(world, seats);
        const struct motion *plane = &pilot->flight.motion;
        is_up |= pilot->status == STATUS_FLYING && pilot->status_moves >= CLIMB_MOVES &&
                 y_of(plane) > ground_at(world, x_of(plane)) + 4 * HALF_SIZE;
        if (pilot->status > STATUS_FLYING)
            flight.mishap = "lost the plane";
        else if (!is_up && flight.moves >= START_MOVES)
            flight.mishap = "never got up";
    }
    return flight;
}
