/* Changing scene, and the two scenes that show a match. */
#include "presentation.h"

#include "dosbake/network.h"

enum { REMATCH_PATIENCE = 5 * SECOND };

static uint8_t confirming; /* moves in which a second Esc leaves */
static uint8_t moves_over; /* since a network match ended */

void show_scene(const struct scene *scene)
{
    fill(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, COLOUR_BLACK);
    scene_enter(scene);
}

void show_menu(void)
{
    session.players = session.seat = 0;
    show_scene(&title_scene);
}

static const struct pilot *local_pilot(void)
{
    return &session.world.pilots[session.seat];
}

static void present(void)
{
    const struct world *world = &session.world;
    if (world->clock == 0)
        status_paint(world);
    if (is_mission(world))
        orders_update(world);
    minimap_update(world);
    status_update(world, local_pilot());
    sounds_update(world, local_pilot());
}

/* The world is at its start. */
static void begin_match(void)
{
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        autoplay_start(&session.autoplayers[seat], session.seed, (uint8_t)seat);
    session.seed++;
    confirming = moves_over = 0;
    landscape_load(map_of(&session.world)->look);
    present();
}

/* Whatever can be hit is drawn over the writing, so that no hint hides a danger. */
static void draw_match(void (*draw_hint)(void))
{
    const struct world *world = &session.world;
    sky_draw_scenery(world, local_pilot());
    banners_draw_start(world, local_pilot());
    draw_hint();
    if (!is_versus(world))
        banners_draw_end(world, local_pilot());
    sky_draw_objects(world, local_pilot());
    if (is_versus(world))
        banners_draw_end(world, local_pilot());
    minimap_draw(world, local_pilot());
}

static void note_scores(void)
{
    session.scorers = session.world.setup.humans;
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        session.scores[seat] = session.world.pilots[seat].score;
}

/* A mission's score goes to its record, and nothing that is won on a player's own map is kept. */
static bool has_high_scores(const struct world *world)
{
    return !is_versus(world) && !is_mission(world) && !players_own_map();
}

void submit_score(void)
{
    if (has_high_scores(&session.world))
        shell_submit_score(session.world.setup.mode, local_pilot()->score);
    else
        campaign_submit_score();
}

void leave_play(void)
{
    if (!is_mission(&session.world)) {
        show_menu();
        return;
    }
    if (is_won(&session.world) && !players_own_map())
        session.mission = (uint8_t)least(session.mission + 1, MISSIONS_COUNT - 1);
    show_campaign();
}

void restart_play(void)
{
    submit_score();
    show_scene(&play_scene);
}

void quit_play(void)
{
    submit_score();
    leave_play();
}

static void enter_play(void)
{
    prepare_world(session.players ? GAME_MODE_VERSUS : session.mode);
    begin_match();
    note_scores();
}

/* A person's Esc opens the pause menu. This is for a replay's. */
static bool wants_to_leave(const struct world *world, const struct seat *seat)
{
    if (confirming)
        confirming--;
    if (!(seat->pressed & ACTION_BACK))
        return false;
    bool is_sure = confirming || world->phase == PHASE_ENDING;
    confirming = CONFIRM_MOVES;
    return is_sure;
}

/* The runtime's offer ends in another match or the menu, but a replay may have neither. */
static void offer_rematch(void)
{
    if (!moves_over)
        network_offer_rematch();
    if (++moves_over == REMATCH_PATIENCE)
        show_menu();
}

static void advance_play(struct world *world, const struct seat seats[SEAT_LIMIT])
{
    world_step(world, seats);
    note_scores();
    present();
    /* A win is saved at once, and again with the bonus for the planes that are left. */
    if (is_mission(world) && (world->phase == PHASE_OVER || !world->phase_moves))
        campaign_note(world);
    if (world->phase >= PHASE_ENDING && has_high_scores(world))
        shell_keep_score(world->setup.mode, local_pilot()->score);
}

static void update_play(const struct seat seats[SEAT_LIMIT])
{
    struct world *world = &session.world;
    if (!is_versus(world) && wants_to_leave(world, &seats[0]))
        quit_play();
    else if (world->phase != PHASE_OVER)
        advance_play(world, seats);
    else if (is_versus(world))
        offer_rematch();
    else
        show_scene(&debriefing_scene);
}

static void draw_advice(void)
{
    if (confirming)
        hint_draw("Press again to leave", ACTION_BACK);
    else
        hint_draw_advice(&session.world, local_pilot());
}

static void draw_play(void)
{
    draw_match(draw_advice);
}

const struct scene play_scene = {enter_play, update_play, draw_play, .is_play = true};

static void enter_demo(void)
{
    world_start(&session.world, session.seed,
                (struct setup){.mode = GAME_MODE_COMPUTER,
                               .humans = 1,
                               .map = (uint8_t)(session.seed % ATLAS_COUNT)});
    begin_match();
}

static void update_demo(const struct seat seats[SEAT_LIMIT])
{
    struct world *world = &session.world;
    if (seats[0].pressed || scene_frames() == DEMO_MOVES || world->phase == PHASE_OVER) {
        show_menu();
        return;
    }
    uint32_t actions = autoplay(&session.autoplayers[0], world, 0);
    world_step(world, (struct seat[SEAT_LIMIT]){{.actions = actions, .pressed = actions}});
    present();
}

static void draw_invitation(void)
{
    if (scene_frames() / SECOND % 2 == 0)
        hint_draw("Demonstration: press Enter", 0);
}

static void draw_demo(void)
{
    draw_match(draw_invitation);
}

const struct scene demo_scene = {enter_demo, update_demo, .draw = draw_demo};
