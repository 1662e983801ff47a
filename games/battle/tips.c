#include "stage.h"

const struct tip panel_tips[] = {
    {"Deck", "Your compartments. Damage turns them yellow, and then red."},
    {"Radar", "You are the white dot."},
    {"Head", "Your course, in degrees."},
    {"Bars", "Green when a weapon is loaded."},
    {"Range", "To the target. A battleship's guns reach 150."},
    {"Lock", "How true your aim at the target is."},
    {"Foe", "What is left of the target's hull."},
    {0},
};
_Static_assert(GUN_RANGE == 150, "as the tip says");

const struct tip damage_tips[] = {
    {"Guns", "Load slowly, then fall silent."},
    {"Director", "Limits the lock on a target."},
    {"Engines", "Each hit costs speed."},
    {"Steering", "Each hit widens your turn."},
    {"Bow", "Floods above slow speed."},
    {"Tubes", "Load slowly, then jam."},
    {"Magazine", "Blows the ship up."},
    {"Repairs", "At slow speed the crew mends these, but never the hull."},
    {0},
};

const struct tip tactics_tips[] = {
    {"Lock", "Steer straight: the brackets turn green and your shells fall tighter."},
    {"Timing", "Turn just after you fire, and be steady when the guns are loaded."},
    {"Side on", "Both turrets fire to the side, and only one ahead or astern."},
    {"Sides", "Shots hit the near side, and your magazine is on the right."},
    {"Tubes", "Torpedoes run straight. Fire close, at a ship that is steady."},
    {"Speed", "A slow ship is an easy mark."},
    {"Storm", "It closes in. Watch the radar."},
    {0},
};
