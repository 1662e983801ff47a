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
    if (afresh)
        pool_zero(&band, sizeof band);
    band.age++;
    band.frames_left -= band.frames_left > 0;
    news_update(view, afresh);
    if (view->battle->frame % BAR_INTERVAL == TURN)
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
