/* The speaker has one voice. In each move everything within earshot bids for it, and the most
 * urgent bid wins. The pitches are those of the original's timer divisors. */
#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/speaker.h"

/* From the least urgent. */
enum sound {
    SILENCE,
    ENGINE,
    THUNDER,
    STUTTER,
    FLAK,
    PLUNGE,
    GUN,
    WHISTLE,
    PHRASE,
    TICK,
    BANG,
    ALARM,
    LAMENT,
    VICTORY,
    THEME
};

enum {
    TIMER_HZ = 1193182,
    IDLE_HZ = 19,
    STUTTER_HZ = 32,
    ENGINE_HZ = 291, /* over the speed that is left below ENGINE_SPEED */
    ENGINE_SPEED = 13,
    ENGINE_KNEE = 9, /* above this speed the pitch rises evenly, and so never runs out */
    ENGINE_STEP_HZ = 8,
    GUN_HZ = 291,
    WHISTLE_DIVISOR = 768,
    PLUNGE_DIVISOR = 4608,
    DIVISOR_A_MOVE = 12,
    BANG_HZ = 160,
    BANG_MOVES = 2,
    FLAK_HZ = 520,
    THUNDER_HZ = 40,
    TICK_HZ = 1760,
    TICKING_SECONDS = 10,
    ALARM_MOVES = 10,
    PHRASE_COUNT = 4,
    PRIORITY = 0, /* the same for all, so that each winner replaces the last */
};

struct bid {
    enum sound sound;
    int32_t hz;       /* 0 for a tune */
    int32_t glide_hz; /* the change over two moves */
};

static const uint16_t phrases[PHRASE_COUNT] = {PAK_MUSIC_PHRASE_1, PAK_MUSIC_PHRASE_2,
                                               PAK_MUSIC_PHRASE_3, PAK_MUSIC_PHRASE_4};
static enum sound playing;
static uint8_t next_phrase;
static uint8_t plunge_moves;

/* What a mission had left in the last move. */
static struct {
    int32_t seconds;
    uint8_t buildings;
    uint8_t alarm_moves;
} watch;

void sounds_load(void)
{
    PAK_LOAD_ALL(PAK_MUSIC_THEME, PAK_MUSIC_VICTORY, PAK_MUSIC_LAMENT, PAK_MUSIC_BUGLE,
                 PAK_MUSIC_MEDAL, PAK_MUSIC_ALARM, PAK_MUSIC_FINALE);
    pak_load_all(phrases, PHRASE_COUNT);
}

void sounds_play_theme(void)
{
    if (playing != THEME)
        speaker_tune(PRIORITY, PAK_MUSIC_THEME, true);
    playing = THEME;
}

void sounds_play(uint16_t tune, bool loop)
{
    speaker_tune(PRIORITY, tune, loop);
    playing = SILENCE;
}

static struct bid glide(enum sound sound, int32_t divisor, int32_t change_a_move)
{
    int32_t hz = TIMER_HZ / divisor;
    return (struct bid){sound, hz, TIMER_HZ / (divisor + 2 * change_a_move) - hz};
}

static int32_t engine_hz(int32_t speed)
{
    return ENGINE_HZ / (ENGINE_SPEED - least(speed, ENGINE_KNEE)) +
           most(speed - ENGINE_KNEE, 0) * ENGINE_STEP_HZ;
}

static struct bid bid_of_plane(const struct world *world, const struct pilot *pilot, bool is_local)
{
    enum { STUTTER_PATTERN = 0x2D39, STUTTER_MOVES = 16 };
    if (pilot->status == STATUS_FALLING)
        return glide(PLUNGE, PLUNGE_DIVISOR - plunge_moves * DIVISOR_A_MOVE, -DIVISOR_A_MOVE);
    if (pilot->firing)
        return (struct bid){GUN, .hz = GUN_HZ};
    if (pilot->status != STATUS_FLYING)
        return (struct bid){is_local && pilot->status == STATUS_PARKED ? ENGINE : SILENCE,
                            .hz = IDLE_HZ};
    if (is_local && (pilot->flight.wounded || pilot->flight.stalled))
        return (struct bid){STUTTER, .hz = STUTTER_PATTERN >> world->clock % STUTTER_MOVES & 1
                                               ? STUTTER_HZ
                                               : IDLE_HZ};
    return (struct bid){ENGINE, .hz = engine_hz(pilot->flight.speed)};
}

static struct bid bid_of(const struct world *world, const struct object *object,
                         const struct pilot *listener)
{
    const struct pilot *pilot = &world->pilots[object->seat];
    if (object->kind == KIND_PLANE)
        return bid_of_plane(world, pilot, pilot == listener);
    if (object->kind == KIND_BOMB && object->motion.dy <= 0)
        return glide(WHISTLE, WHISTLE_DIVISOR + object->age * DIVISOR_A_MOVE, DIVISOR_A_MOVE);
    if (object->kind == KIND_FLASH && object->age < BANG_MOVES)
        return (struct bid){BANG, BANG_HZ >> object->age, -(BANG_HZ >> object->age)};
    if (is_shell(object) && object->age <= 1)
        return (struct bid){FLAK, FLAK_HZ, -FLAK_HZ * 3 / 4};
    return (struct bid){.sound = object->kind == KIND_DEBRIS ? PHRASE : SILENCE};
}

/* A mission sounds an alarm when one of the player's buildings falls, and ticks out its last
 * seconds. Both are heard anywhere, as thunder is. */
static struct bid bid_of_world(const struct world *world)
{
    int32_t seconds = is_mission(world) ? orders_seconds_left(world) : INT32_MAX;
    bool ticks = seconds <= TICKING_SECONDS && seconds != watch.seconds;
    if (watch.alarm_moves)
        watch.alarm_moves--;
    if (world->clock && is_mission(world) && world->standing[TEAM_CYAN] < watch.buildings)
        watch.alarm_moves = ALARM_MOVES;
    watch.seconds = seconds;
    watch.buildings = world->standing[TEAM_CYAN];
    if (watch.alarm_moves)
        return (struct bid){.sound = ALARM};
    if (ticks)
        return (struct bid){TICK, .hz = TICK_HZ};
    if (weather_thunders(world))
        return (struct bid){THUNDER, THUNDER_HZ * (2 + (int32_t)(world->clock % 3)), -THUNDER_HZ};
    return (struct bid){.sound = SILENCE};
}

/* Of two alike, the higher pitch wins: the newest bomb, or the fastest engine. */
static struct bid best_bid(const struct world *world, const struct pilot *listener)
{
    enum {
        NOISY =
            1 << KIND_PLANE | 1 << KIND_BOMB | 1 << KIND_FLASH | 1 << KIND_DEBRIS | 1 << KIND_FLAK
    };
    struct bid best = bid_of_world(world);
    if (world->phase != PHASE_PLAYING) {
        bool won = is_versus(world) ? lead_of(world, listener->team) > 0 : is_won(world);
        return (struct bid){.sound = won ? VICTORY : LAMENT};
    }
    LIST_POOL_EACH(&world->objects, object) {
        if (!(NOISY >> object->kind & 1) ||
            magnitude(object->motion.x - listener->flight.motion.x) > EARSHOT * PIXEL)
            continue;
        struct bid bid = bid_of(world, object, listener);
        if (bid.sound > best.sound || (bid.sound == best.sound && bid.hz > best.hz))
            best = bid;
    }
    return best;
}

static void start_tune(enum sound sound)
{
    if (sound == PHRASE)
        speaker_tune(PRIORITY, phrases[next_phrase++ % PHRASE_COUNT], true);
    else if (sound == ALARM)
        speaker_tune(PRIORITY, PAK_MUSIC_ALARM, false);
    else
        speaker_tune(PRIORITY, sound == VICTORY ? PAK_MUSIC_VICTORY : PAK_MUSIC_LAMENT, false);
}

/* A tone outlasts its move, so that a late frame leaves no gap. The gun's and the clock's
 * are cut short. */
static void start_tone(struct bid bid)
{
    speaker_sweep(PRIORITY, (uint16_t)bid.hz, (uint16_t)(bid.hz + bid.glide_hz),
                  bid.sound == GUN || bid.sound == TICK ? TICKS_A_MOVE / 2 : 2 * TICKS_A_MOVE);
}

void sounds_update(const struct world *world, const struct pilot *pilot)
{
    struct bid bid = best_bid(world, pilot);
    plunge_moves = (uint8_t)(bid.sound == PLUNGE ? least(plunge_moves + 1, UINT8_MAX) : 0);
    if (bid.sound == SILENCE)
        speaker_stop();
    else if (bid.hz)
        start_tone(bid);
    else if (bid.sound != playing)
        start_tune(bid.sound);
    playing = bid.sound;
}
