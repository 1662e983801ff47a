/* This machine's player: a person at the devices, a replay, or the computer. */
#ifndef CORE_PLAYER_H
#define CORE_PLAYER_H

#include "core/input/controls.h"

enum player_kind { PLAYER_PERSON, PLAYER_REPLAY, PLAYER_COMPUTER };

extern struct player {
    enum player_kind kind;
    struct controls controls; /* fed by the devices, or by a replay's device lines */
    uint32_t option_actions;  /* those that belong to the game's options */
    uint32_t options_hold;    /* and those of them that are on */
    bool has_devices;         /* a person has, and so has a replay from its first device line */
    bool in_menu;             /* as `input_set_menu`, even under a replay */
} local_player;

/* With the key spec's keys, and nothing held. */
void player_start(enum player_kind kind);

/* Sets the actions and the pointer of the player's seat, which has this number. */
void player_take(uint8_t number, struct seat *seat);

/* The same from `game.autoplay`, for any seat. */
void autoplay_take(uint8_t number, struct seat *seat);

/* Whether a person has pressed any of these since `player_take`. Each press is told once. */
bool player_take_tap(uint32_t actions);

#endif
