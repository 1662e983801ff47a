/* The game's screens, and the way from one to the next. */
#ifndef BATTLE_STAGE_H
#define BATTLE_STAGE_H

#include "presentation.h"

#include "dosbake/scene.h"
#include "dosbake/shell.h"
#include "dosbake/text.h"

enum { MODE_SOLO, MODE_NETWORK, MODE_CAMPAIGN };
enum { OPTION_SHIPS, OPTION_ENEMY };

/* What lasts from one screen to the next. Only `battle` is shared with other machines. */
struct session {
    struct battle battle;
    uint32_t seed; /* of the next match against the computer */
    struct match_setup network_setup;
    uint8_t seat;     /* the local player's */
    uint8_t mode;     /* of the match that is, or was */
    uint8_t scenario; /* in the campaign */
    struct progress progress;
    bool is_best; /* the last scenario's score beat the saved one */
    struct captain autopilots[SEAT_LIMIT];
};
extern struct session session;

extern const struct scene title_scene;
extern const struct scene help_scene;
extern const struct scene waiting_scene;
extern const struct scene play_scene;
extern const struct scene result_scene;
extern const struct scene campaign_scene;
extern const struct scene briefing_scene;
extern const struct scene debriefing_scene;
extern const struct scene ending_scene;

/* play_scene.c: whether the player is still in a match, and giving it up. */
bool play_is_live(void);
void play_quit(void);

/* tips.c: the words that "How to play" and the pause menu's help share. A null label ends each
 * list. */
struct tip {
    const char *label;
    const char *text;
};
extern const struct tip panel_tips[], damage_tips[], tactics_tips[];

/* pause.c */
extern const struct pause_menu pause_menu;

/* career.c: the campaign's saved progress. A scenario is open once the one before it is won. */
void career_load(void);
void career_erase(void);
void career_record(const struct battle *battle); /* a victory */
bool career_is_open(uint32_t scenario);
uint8_t career_next(void); /* the first that is not won; or else that lacks a star; or else 0 */
int32_t career_stars(void);
int32_t career_score(void);

/* Opens the map of `session.scenario`, and sets its battle out. */
void career_set_out(void);

/* menu.c: items in a column or a row, for keys and the mouse. */
struct menu {
    struct rect first; /* the first item's place; the rest follow it, with no gap */
    uint8_t count;
    bool is_row;
    int32_t item; /* that is highlighted */
};
bool menu_update(struct menu *menu, const struct seat *seat); /* true if the item is chosen */

/* Draws any highlight, and returns a pen for the item's label. */
struct pen menu_item_pen(const struct menu *menu, int32_t item);
void menu_draw_pointer(void);

/* rating.c: a scenario's stars, and what earns each. After a `battle`, it says how that went too.
 */
enum { STAR_PITCH = 13 };
void stars_draw(uint32_t stars, int32_t x, int32_t y);
const char *star_condition(const struct scenario *scenario,
                           uint32_t star); /* until the next call */
void rating_draw(uint32_t scenario, uint32_t stars, const struct battle *battle, int32_t top);

/* stage.c: what all the scenes hear. */
void stage_start(void);

/* The first thing in a scene. A song that the scene before had too plays on. */
void song_choose(uint16_t song, bool loop);
void click(void);
uint8_t chosen_skill(void); /* the computer's, by the option */

/* page.c: a page of text on the open sea. */
enum { ACTION_ACCEPT = ACTION_GUNS | ACTION_TORPEDO | ACTION_AIMED_GUNS };
struct pen text_pen(int32_t x, int32_t y, enum text_align align, uint8_t colour);
void page_load(void);
void page_draw(const char *headline, const char *footer);
void paragraph_print(struct pen *pen, const char *text, int32_t width);
void headline_draw(const char *text);
void picture_draw(uint16_t bank);

#endif
