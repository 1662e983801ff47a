#include "simulation.h"

#include "dosbake/random.h"
#include "dosbake/video.h"

void jump_to(struct gallery *gallery, uint8_t scene)
{
    gallery->leaving = 0;
    gallery->scene = scene;
    gallery->scene_frames = 0;
    gallery->shot = (struct shot){.age = UINT16_MAX};
    announce(gallery, EVENT_ENTERED);
    if (scene == SCENE_RANGE)
        start_level(gallery);
    if (scene == SCENE_ENDLESS)
        endless_enter_stage(gallery);
}

void leave_for(struct gallery *gallery, uint8_t scene)
{
    gallery->next_scene = scene;
    gallery->leaving = LEAVE_FRAMES;
}

void new_game(struct gallery *gallery, uint8_t mode)
{
    gallery->mode = mode;
    gallery->round = 0;
    gallery->tally = (struct tally){0};
    gallery->versus = (struct versus){0};
    endless_start(gallery);
}

void gallery_start(struct gallery *gallery, uint32_t seed, int32_t mode)
{
    struct place centre = {SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2};
    *gallery = (struct gallery){.generator = random_seed(seed, RANDOM_SIMULATION),
                                .aim = {.at = {centre.x * SUBPIXELS, centre.y * SUBPIXELS},
                                        .pointer = centre,
                                        .speed = AIM_FIRST_SPEED}};
    if (mode != MODE_MENU)
        new_game(gallery, (uint8_t)mode);
    if (mode >= GAME_MODE_VERSUS)
        gallery->menu_item = (uint8_t)mode;
    jump_to(gallery, mode == MODE_MENU ? SCENE_TITLE : first_scene(gallery));
}

static void step_notice(struct gallery *gallery, const struct seat *seat)
{
    bool locked = gallery->scene != SCENE_HELP && gallery->scene_frames < SCORE_LOCK_FRAMES;
    aim_move(&gallery->aim, seat, 0);
    if (seat->pressed & (locked ? ACTION_BACK : ACTION_BACK | ACTION_FIRE | ACTION_CLICK)) {
        announce(gallery, EVENT_CHOSE);
        leave_for(gallery, SCENE_TITLE);
    }
}

static void step_scene(struct gallery *gallery, const struct seat *seat)
{
    if (gallery->leaving) {
        if (--gallery->leaving == 0)
            jump_to(gallery, gallery->next_scene);
        return;
    }
    gallery->scene_frames++;
    if (gallery->scene == SCENE_TITLE)
        menu_step(gallery, seat);
    else if (gallery->scene != SCENE_RANGE && gallery->scene != SCENE_ENDLESS)
        step_notice(gallery, seat);
    else if ((seat->pressed & ACTION_BACK) && in_versus(gallery))
        versus_leave(gallery);
    else if (seat->pressed & ACTION_BACK)
        leave_for(gallery, SCENE_TITLE);
    else if (gallery->scene == SCENE_ENDLESS)
        endless_step(gallery, seat);
    else
        play_round(gallery, seat);
}

void gallery_step(struct gallery *gallery, const struct seat *seat)
{
    gallery->events = 0;
    gallery->endless.cues = 0;
    gallery->versus.outbox_count = 0;
    step_scene(gallery, seat);
    if (in_versus(gallery) && (gallery->scene == SCENE_RANGE || gallery->scene == SCENE_VERDICT))
        versus_step(gallery);
}
