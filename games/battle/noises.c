#include "presentation.h"

#include "dosbake/pak.h"
#include "dosbake/sound.h"

enum { FAINTEST = 3 }; /* a quieter sound is not worth a voice */

enum audience { NO_ONE, IN_EARSHOT, ON_BOARD, EVERYONE };

static const struct noise {
    uint16_t sound;
    uint8_t audience;
} noises[EVENT_KIND_COUNT] = {
    [EVENT_KIND_ORDERED] = {PAK_SOUNDS_BELL, ON_BOARD},
    [EVENT_KIND_TARGETED] = {PAK_SOUNDS_PING, ON_BOARD},
    [EVENT_KIND_FIRED] = {PAK_SOUNDS_GUN, IN_EARSHOT},
    [EVENT_KIND_LAUNCHED] = {PAK_SOUNDS_LAUNCH, IN_EARSHOT},
    [EVENT_KIND_REFUSED] = {PAK_SOUNDS_REFUSAL, ON_BOARD},
    [EVENT_KIND_SPLASHED] = {PAK_SOUNDS_SPLASH, IN_EARSHOT},
    [EVENT_KIND_SHELL_HIT] = {PAK_SOUNDS_HIT, IN_EARSHOT},
    [EVENT_KIND_TORPEDO_HIT] = {PAK_SOUNDS_BLAST, IN_EARSHOT},
    [EVENT_KIND_RAMMED] = {PAK_SOUNDS_CRUNCH, IN_EARSHOT},
    [EVENT_KIND_BLEW_UP] = {PAK_SOUNDS_BLAST, IN_EARSHOT},
    [EVENT_KIND_FOUNDERED] = {PAK_SOUNDS_BLAST, IN_EARSHOT},
    [EVENT_KIND_STORM] = {PAK_SOUNDS_ALARM, EVERYONE},
    [EVENT_KIND_GROUNDED] = {PAK_SOUNDS_CRUNCH, ON_BOARD},
    [EVENT_KIND_HIT_LAND] = {PAK_SOUNDS_SPLASH, IN_EARSHOT},
    [EVENT_KIND_JOINED] = {PAK_SOUNDS_PING, EVERYONE},
    [EVENT_KIND_WALLOWING] = {PAK_SOUNDS_REFUSAL, ON_BOARD},
    [EVENT_KIND_ALARM] = {PAK_SOUNDS_ALARM, EVERYONE},
};

/* The band's own sounds are those of its alarms and its good news. Memory is short, so the klaxon
 * is loaded only where it can sound. */
void noises_load(const struct battle *battle)
{
    bool has_klaxon = !battle->mission.is_on || weather_of(battle) == WEATHER_NIGHT;
    PAK_LOAD_ALL(PAK_SOUNDS_CHIME, PAK_SOUNDS_WARNING);
    for (const struct noise *noise = noises; noise != noises + EVENT_KIND_COUNT; noise++)
        if (noise->audience != NO_ONE && (has_klaxon || noise->sound != PAK_SOUNDS_ALARM))
            pak_load(noise->sound);
}

/* By the square of the nearness, which the ear takes for an even fade. */
uint8_t volume_at(int32_t distance)
{
    int32_t nearness = clamp(HEARING_RANGE - distance, 0, HEARING_RANGE);
    return (uint8_t)(VOLUME_FULL * nearness * nearness / (HEARING_RANGE * HEARING_RANGE));
}

static uint8_t volume_of(const struct view *view, const struct event *event)
{
    switch (noises[event->kind].audience) {
    case IN_EARSHOT:
        return volume_at(distance_between(view->watched->place, event->place));
    case ON_BOARD:
        return event->ship == number_of(view->battle, view->own) ? VOLUME_FULL : 0;
    case EVERYONE:
        return VOLUME_FULL;
    default:
        return 0;
    }
}

/* Each kind of event is heard once a frame, at its loudest: copies in step would only clip. */
void noises_update(const struct view *view)
{
    if (!view->battle->event_count)
        return;
    uint8_t loudest[EVENT_KIND_COUNT] = {0};
    EACH_EVENT(view->battle, event) {
        uint8_t volume = volume_of(view, event);
        if (volume > loudest[event->kind])
            loudest[event->kind] = volume;
    }
    EACH_EVENT(view->battle, event) {
        if (loudest[event->kind] >= FAINTEST)
            sound_play(noises[event->kind].sound, loudest[event->kind]);
        loudest[event->kind] = 0;
    }
}
