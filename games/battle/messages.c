#include "presentation.h"

#include "dosbake/keys.h"
#include "dosbake/sound.h"
#include "dosbake/text.h"

enum {
    TURN = BAR_INTERVAL - 1,
    TEXT_LEFT = 4,
    LINE_LIMIT = 72,
    LETTERS_A_FRAME = 6,     /* a whole line at once would take an eighth of a frame's time */
    SETTLED_FRAMES = SECOND, /* before milder news, or advice, may replace a message */
    NAGGING_FRAMES = 10 * SECOND,
};

const char *const team_names[TEAM_COUNT] = {"Blue", "Red", "Green", "Gold"};

const char *const compartment_names[COMPARTMENT_COUNT] = {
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
    [REFUSAL_NO_BEARING] = "No gun bears: turn your side to the target",
    [REFUSAL_NO_SHELLS] = "No shells left: ram!",
    [REFUSAL_NO_TORPEDOES] = "No torpedoes left",
    [REFUSAL_TUBES_WRECKED] = "The torpedo tubes are wrecked",
};

static const struct style {
    uint8_t paper;
    uint8_t ink;
} styles[] = {
    [TONE_PLAIN] = {COLOUR_PANEL, COLOUR_PALE},
    [TONE_LESSON] = {COLOUR_AMBER, COLOUR_INK},
    [TONE_NEWS] = {COLOUR_HIGHLIGHT, COLOUR_WHITE},
    [TONE_GOOD] = {COLOUR_PHOSPHOR + 5, COLOUR_WHITE},
    [TONE_ALARM] = {COLOUR_FIRE + 4, COLOUR_WHITE},
};

static struct {
    struct message message;
    uint32_t serial; /* counts the changes */
    bool has_peril;
    int32_t age;
    int32_t frames_left; /* of news; advice fills the gaps */
    int32_t next_nag;    /* the frame from which a hit on the convoy is news again */
} band;

static struct {
    uint32_t serial;
    uint32_t length;
    uint32_t letters; /* that are on the screen */
    struct pen pen;
    char line[LINE_LIMIT + 1];
} shown;

const struct message *message_now(void)
{
    return &band.message;
}

static void change_to(struct message message)
{
    const struct message *old = &band.message;
    if (message.subject == old->subject && message.predicate == old->predicate &&
        message.tone == old->tone)
        return;
    if (message.tone >= TONE_GOOD)
        sound_play(message.tone == TONE_GOOD ? PAK_SOUNDS_CHIME : PAK_SOUNDS_WARNING, VOLUME_FULL);
    band.message = message;
    band.serial++;
    band.age = 0;
}

void message_post(enum tone tone, const char *subject, const char *predicate)
{
    bool is_fresh = band.frames_left && band.age < SETTLED_FRAMES;
    if ((tone < band.message.tone && is_fresh) || (tone < TONE_GOOD && band.has_peril))
        return;
    change_to((struct message){(uint8_t)tone, subject, predicate, 0});
    band.frames_left = MESSAGE_FRAMES;
}

static const char *name_of(const struct battle *battle, const struct ship *ship)
{
    return battle->mission.is_on ? vessel_names[ship->kind] : team_names[ship->team];
}

static void report_own(const struct event *event)
{
    if (event->kind == EVENT_KIND_REFUSED)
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
        if (is_ours && ship->is_objective && battle->frame >= band.next_nag) {
            band.next_nag = battle->frame + NAGGING_FRAMES;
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
        report_own(event);
    else
        report_other(view, event);
}

static void advise(const struct view *view)
{
    struct message peril = peril_of(view);
    band.has_peril = peril.subject != 0;
    if (band.has_peril && (band.message.tone < TONE_GOOD || band.age >= SETTLED_FRAMES / 2)) {
        change_to(peril);
        band.frames_left = SETTLED_FRAMES / 2;
    } else if (view->battle->ending || (!band.frames_left && band.age >= SETTLED_FRAMES)) {
        change_to(advice_for(view));
    }
}

void messages_update(const struct view *view, bool afresh)
{
    const struct battle *battle = view->battle;
    if (afresh) {
        pool_zero(&band, sizeof band);
        if (battle->mission.is_on)
            message_post(TONE_NEWS, "Orders: ", scenario_of(battle)->orders);
        else
            message_post(TONE_NEWS, team_names[view->own->team],
                         " is your ship. The last afloat wins");
    }
    band.age++;
    band.frames_left -= band.frames_left > 0;
    EACH_EVENT(battle, event) {
        if (!battle->ending)
            report(view, event);
    }
    if (battle->frame % BAR_INTERVAL == TURN)
        advise(view);
}

static void append(const char *text, char stop)
{
    while (*text && *text != stop && shown.length < LINE_LIMIT)
        shown.line[shown.length++] = *text++;
}

/* Each action is named by the first of its keys. */
static void start_line(void)
{
    const struct style *style = &styles[band.message.tone];
    shown.serial = band.serial;
    shown.length = shown.letters = 0;
    append(band.message.subject, 0);
    for (uint32_t actions = band.message.actions; actions; actions &= actions - 1) {
        append(keys_of_action(actions & -actions), ',');
        append(actions & (actions - 1) ? " or " : "", 0);
    }
    append(band.message.predicate, 0);
    video_fill(rect_at(0, 0, SCREEN_WIDTH, BAND_HEIGHT), style->paper);
    shown.pen = pen_styled(PAK_ART_FONT, TEXT_LEFT, 1, ALIGN_LEFT, style->ink);
}

void messages_draw(bool afresh)
{
    if (afresh || shown.serial != band.serial)
        start_line();
    uint32_t due = (uint32_t)least((band.age + 1) * LETTERS_A_FRAME, (int32_t)shown.length);
    if (due == shown.letters)
        return;
    char next = shown.line[due];
    shown.line[due] = 0;
    text_print(&shown.pen, shown.line + shown.letters);
    shown.line[due] = next;
    shown.letters = due;
}
