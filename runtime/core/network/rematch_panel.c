/* The offer of a rematch, below the result of the last match. */
#include "core/base/fatal.h"
#include "core/base/format.h"
#include "core/network/network.h"
#include "core/shell/panel.h"
#include "dosbake/numbers.h"

enum { AGAIN_ROW, LEAVE_ROW, CHOICES, NEWS_ROW = CHOICES, ROWS };
enum { TOP = 124, TEXT_SIZE = 72 };

static struct rematch *vote;
static int32_t choice;

/* What is known of the others, in a line. */
static const char *news_of(const struct rematch *rematch)
{
    static const char *const deeds[ANSWER_COUNT] = {
        [ANSWER_NOT_ASKED] = "is deciding", [ANSWER_THINKING] = "is deciding",
        [ANSWER_YES] = "wants a rematch",   [ANSWER_NO] = "has left",
        [ANSWER_LATE] = "did not answer",   [ANSWER_GONE] = "has gone"};
    static char text[TEXT_SIZE];
    int32_t others = 0;
    int32_t willing = 0;
    int32_t out = 0;
    uint8_t answer = 0;
    for (int32_t seat = 0; seat < PACKET_SEATS; seat++) {
        if (!rematch_is_company(rematch, seat))
            continue;
        answer = rematch->answers[seat];
        others++;
        willing += answer == ANSWER_YES;
        out += answer_is_out(answer);
    }
    if (!others)
        return seldom("The computer is ready");
    if (others == 1)
        format_text(text, sizeof text, "Your rival %s", deeds[answer]);
    else if (out == others)
        return seldom("All the others have left");
    else
        format_text(text, sizeof text, seldom("Others: %d yes, %d no, %d deciding"), willing, out,
                    others - willing - out);
    return text;
}

const char *rematch_failure_text(const struct rematch *rematch)
{
    static char text[TEXT_SIZE];
    uint8_t own = rematch->answers[rematch->roster->seat];
    format_text(text, sizeof text, seldom("There is no rematch.\n%s."),
                own == ANSWER_LATE   ? seldom("You did not answer in time")
                : own == ANSWER_GONE ? seldom("The others lost touch with you")
                                     : news_of(rematch));
    return text;
}

static void take(const struct panel_input *input)
{
    choice = panel_move(input, choice, CHOICES);
    if (input->command == PANEL_BACK || (input->command == PANEL_CHOOSE && choice == LEAVE_ROW))
        network_give_up();
    else if (input->command == PANEL_CHOOSE)
        rematch_agree(vote);
}

static void describe(void)
{
    int32_t ticks_left = REMATCH_ANSWER_TICKS - (int32_t)ticks_since(vote->link, vote->asked);
    enum row_style style = choice == AGAIN_ROW ? ROW_CHOSEN : ROW_PLAIN;
    if (vote->state != REMATCH_ASKING)
        return;
    panel_title("REMATCH?");
    if (vote->answers[vote->roster->seat] == ANSWER_YES)
        panel_row(AGAIN_ROW, style, seldom("You are in. Waiting..."));
    else
        panel_row(AGAIN_ROW, style, "Play again (%d)",
                  most(ticks_left + TICKS_A_SECOND - 1, 0) / TICKS_A_SECOND);
    panel_row(LEAVE_ROW, choice == LEAVE_ROW ? ROW_CHOSEN : ROW_PLAIN, seldom("Back to the menu"));
    panel_row(NEWS_ROW, ROW_DIM, "%s", news_of(vote));
    panel_hint(seldom("Enter: choose   Esc: menu"));
}

static bool tick(void)
{
    network_vote_step();
    return true;
}

void rematch_panel_open(struct rematch *rematch)
{
    static const struct panel panel = {take, describe, tick, TOP};
    vote = rematch;
    choice = AGAIN_ROW;
    panel_open_as(&panel, ROWS, PANEL_UNASKED);
}
