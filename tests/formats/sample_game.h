/* The game that the sample replay, settings and scores belong to. It only notes what it is told. */
#ifndef TESTS_SAMPLE_GAME_H
#define TESTS_SAMPLE_GAME_H

#include "dosbake/game.h"
#include "dosbake/network.h"

enum { FIRE = 1, LEFT = 2, UP = 4 };
enum { FIRE_INDEX, LEFT_INDEX, UP_INDEX };
enum { SPACE = 0x39, RETURN = 0x1C, LEFT_ARROW = 0xE04B, UP_ARROW = 0xE048 };
enum { MODE_EASY, MODE_HARD };
enum { OPTION_LEVEL, OPTION_HAND };

extern struct told {
    struct match match;
    uint8_t message[NETWORK_MESSAGE_LIMIT];
    uint8_t message_size;
    uint32_t menus;
    uint32_t restarts;
    uint32_t quits;
    uint8_t level_at_restart;
    bool had_table; /* at the restart */
} told;

enum { OWN_SIZE = 40 };
extern uint8_t own_rows[OWN_SIZE];

#endif
