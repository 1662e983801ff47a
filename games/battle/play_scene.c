#include "stage.h"

#include "dosbake/option.h"

static struct view view;

/* The option's values start from its default, which is the most. */
static uint8_t chosen_ships(void)
{
    uint8_t value = option_get(OPTION_SHIPS);
    return (uint8_t)(value ? LEAST_SHIPS + value - 1 : SHIP_LIMIT);
}

static void enter(void)
{
    bool is_networked = session.mode == MODE_NETWORK;
    struct match_setup setup = {session.seed, chosen_ships(), 1, chosen_skill(), MAP_SCALE};
    if (is_networked)
        setup = session.network_setup;
    song_choose(PAK_MUSIC_ACTION, true);
    if (session.mode == MODE_CAMPAIGN)
        career_set_out();
    else
        match_start(&session.battle, &setup);
    for (uint8_t number = 0; number < setup.ships; number++)
        captain_appoint(&session.autopilots[number], setup.seed, number,
                        is_networked ? chosen_skill() : SKILL_ADMIRAL);
    session.seed++;
    view_start(&view, &session.battle, session.seat);
}

static bool is_settled(void)
{
    return session.battle.ending || !is_afloat(view.own);
}

static void show_result(void)
{
    scene_leave_for(session.mode == MODE_CAMPAIGN ? &debriefing_scene : &result_scene);
}

void play_quit(void)
{
    if (is_settled())
        show_result();
    else
        scene_leave_for(session.mode == MODE_CAMPAIGN ? &campaign_scene : &title_scene);
}

static void update(const struct seat seats[SEAT_LIMIT])
{
    bool was_won = session.battle.mission.verdict == VERDICT_WON;
    match_step(&session.battle, seats);
    view_update(&view, &seats[session.seat]);
    if (!was_won && session.battle.mission.verdict == VERDICT_WON)
        career_record(&session.battle);
    if (session.mode == MODE_SOLO && is_settled())
        shell_keep_score(MODE_SOLO, view.own->score);
    if (match_is_over(&session.battle))
        show_result();
    else if (session.mode != MODE_NETWORK && (seats[0].pressed & ACTION_BACK))
        play_quit();
}

static void draw(void)
{
    view_draw(&view);
}

/* Once the player's part is over, Esc goes straight to the result. */
bool play_is_live(void)
{
    return scene_current() == &play_scene && !is_settled();
}

const struct scene play_scene = {enter, update, draw, FADE_FRAMES, .is_play = true};
