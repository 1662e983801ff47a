#include "presentation.h"

#include "dosbake/random.h"
#include "dosbake/sprite.h"

enum {
    EFFECT_REACH = 36,
    SMOKE_LIMIT = EFFECT_LIMIT / 2, /* so that smoke leaves room for what tells the player more */
    SMOKE_INTERVAL = 16,
    SMOKING_PERCENT = 45, /* of a compartment's strength */
    FIRE_LIMIT = 2,       /* on one ship */
    FRAMES_A_FLICKER = 4,
    DEATH_THROES = SINKING_FRAMES / 2,
    DECK_HEIGHT = 2,
};

_Static_assert((int32_t)VESSEL_LIMIT <= SMOKE_INTERVAL, "each vessel has a turn");

enum effect_kind { FLASH, SPLASH, EXPLOSION, BLAST, SMOKE };

static const struct animation {
    uint16_t bank;
    uint8_t first;
    uint8_t count;
    uint8_t frames_each;
    uint8_t drifts; /* up and to the right, with the wind */
} animations[] = {
    [FLASH] = {PAK_ART_SMALL, ART_SMALL_FLASH, ART_SMALL_FLASH_COUNT, 3, true},
    [SPLASH] = {PAK_ART_BURST, ART_BURST_SPLASH, ART_BURST_SPLASH_COUNT, 3, false},
    [EXPLOSION] = {PAK_ART_BURST, ART_BURST_EXPLOSION, ART_BURST_EXPLOSION_COUNT, 2, false},
    [BLAST] = {PAK_ART_BLAST, 0, ART_BLAST_FRAMES, 4, false},
    [SMOKE] = {PAK_ART_SMALL, ART_SMALL_SMOKE, ART_SMALL_SMOKE_COUNT, 7, true},
};

static struct {
    uint32_t generator;
    uint32_t count;
    struct effect {
        const struct animation *animation;
        struct place place;
        int32_t age;
    } live[EFFECT_LIMIT];
    struct fires {
        uint8_t count;
        uint8_t compartments[FIRE_LIMIT];
    } fires[VESSEL_LIMIT];
} effects;

void effects_start(uint32_t seed)
{
    pool_zero(&effects, sizeof effects);
    effects.generator = random_seed(seed, RANDOM_PRESENTATION);
}

static uint32_t oldest(void)
{
    uint32_t found = 0;
    for (uint32_t slot = 1; slot < effects.count; slot++)
        if (effects.live[slot].age > effects.live[found].age)
            found = slot;
    return found;
}

/* With no room, it takes the place of the oldest. */
static void add(const struct view *view, enum effect_kind kind, struct place place)
{
    if (!is_in_sight(on_screen(view, place), EFFECT_REACH) ||
        (kind == SMOKE && effects.count >= SMOKE_LIMIT))
        return;
    uint32_t slot = effects.count < EFFECT_LIMIT ? effects.count++ : oldest();
    effects.live[slot] = (struct effect){&animations[kind], place, 0};
}

static void age_effects(void)
{
    struct effect *kept = effects.live;
    for (struct effect *effect = kept; effect != effects.live + effects.count; effect++)
        if (++effect->age < effect->animation->count * effect->animation->frames_each)
            *kept++ = *effect;
    effects.count = (uint32_t)(kept - effects.live);
}

static void show_event(const struct view *view, const struct event *event)
{
    switch (event->kind) {
    case EVENT_KIND_FIRED:
        add(view, FLASH, place_at(event->place.x, event->place.y - DECK_HEIGHT));
        break;
    case EVENT_KIND_SPLASHED:
    case EVENT_KIND_GROUNDED:
        add(view, SPLASH, event->place);
        break;
    case EVENT_KIND_HIT_LAND:
        add(view, event->detail == WEAPON_SHELL ? FLASH : BLAST, event->place);
        break;
    case EVENT_KIND_SHELL_HIT:
    case EVENT_KIND_RAMMED:
        add(view, EXPLOSION, event->place);
        break;
    case EVENT_KIND_BLEW_UP:
        add(view, BLAST, ship_point(&view->battle->ships[event->ship], HALF_LENGTH / 2, 0));
        add(view, BLAST, ship_point(&view->battle->ships[event->ship], -HALF_LENGTH / 2, 0));
        break;
    case EVENT_KIND_TORPEDO_HIT:
    case EVENT_KIND_FOUNDERED:
        add(view, BLAST, event->place);
        break;
    default:
        break;
    }
}

static struct place deck_over(const struct ship *ship, uint32_t compartment)
{
    struct place place = compartment_place(ship, compartment);
    int32_t size = rule_of(ship)->half_length;
    return place_at(ship->place.x + (place.x - ship->place.x) * size / HALF_LENGTH,
                    ship->place.y + (place.y - ship->place.y) * size / HALF_LENGTH - DECK_HEIGHT);
}

/* A puff from one of the badly hurt compartments, or from anywhere once the hull is half gone.
 * A wrecked compartment burns, and so does any vessel that is nearly sunk. */
static void survey_damage(const struct view *view, const struct ship *ship, struct fires *fires)
{
    uint8_t smoking[COMPARTMENT_COUNT];
    int32_t count = 0;
    fires->count = 0;
    for (uint8_t compartment = 0; compartment < COMPARTMENT_COUNT; compartment++) {
        if (is_wrecked(ship, compartment) && fires->count < FIRE_LIMIT)
            fires->compartments[fires->count++] = compartment;
        if (ship->hull < ship->full_hull / 2 ||
            (ship->damage[compartment] && share_lost(ship, compartment, PERCENT) > SMOKING_PERCENT))
            smoking[count++] = compartment;
    }
    if (!fires->count && ship->hull < ship->full_hull / 3)
        fires->compartments[fires->count++] = COMPARTMENT_PORT_ENGINE;
    if (count)
        add(view, SMOKE,
            deck_over(ship, smoking[random_between(&effects.generator, 0, count - 1)]));
}

static void show_damage(const struct view *view, const struct ship *ship)
{
    uint32_t number = number_of(view->battle, ship);
    if ((!is_afloat(ship) && ship->condition != CONDITION_SINKING) ||
        ship->sinking > DEATH_THROES + SECOND ||
        !is_in_sight(on_screen(view, ship->place), EFFECT_REACH)) {
        effects.fires[number].count = 0;
        return;
    }
    survey_damage(view, ship, &effects.fires[number]);
    if (ship->sinking && ship->sinking < DEATH_THROES)
        add(view, EXPLOSION,
            deck_over(ship,
                      (uint32_t)random_between(&effects.generator, 0, COMPARTMENT_COUNT - 1)));
}

void effects_update(const struct view *view)
{
    const struct battle *battle = view->battle;
    age_effects();
    EACH_EVENT(battle, event)
        show_event(view, event);
    /* The ships take turns. */
    uint32_t turn = battle->frame % SMOKE_INTERVAL;
    if (turn < battle->ship_count)
        show_damage(view, &battle->ships[turn]);
}

static void draw_fires(const struct view *view)
{
    const struct fires *fires = effects.fires;
    uint32_t flicker = view->battle->frame / FRAMES_A_FLICKER;
    EACH_SHIP(view->battle, ship) {
        for (uint32_t i = 0; i < fires->count && is_afloat(ship); i++) {
            struct place spot = on_screen(view, deck_over(ship, fires->compartments[i]));
            if (is_in_sight(spot, EFFECT_REACH))
                sprite_draw(PAK_ART_SMALL,
                            (int32_t)(ART_SMALL_FLAME + (flicker + i) % ART_SMALL_FLAME_COUNT),
                            spot.x, spot.y);
        }
        fires++;
    }
}

void effects_draw(const struct view *view)
{
    draw_fires(view);
    for (const struct effect *effect = effects.live; effect != effects.live + effects.count;
         effect++) {
        const struct animation *animation = effect->animation;
        struct place spot = on_screen(view, effect->place);
        int32_t drift = animation->drifts ? effect->age : 0;
        sprite_draw(animation->bank, animation->first + effect->age / animation->frames_each,
                    spot.x + drift / 8, spot.y - drift / 4);
    }
}
