/* The player's settings file: the keys that differ from the spec's, the volumes, the game's options
 * and the last address. Until `settings_load`, nothing is read or saved. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "core/input/keymap.h"

enum { SETTINGS_ADDRESS_SIZE = 64 };

/* Fills in the keymap, which `settings_save` saves from then on, and sets the volumes. */
void settings_load(struct keymap *keymap);

/* Before a change: reads the file again, since another copy of the game may have changed it.
 * Returns whether the settings are in use. */
bool settings_reload(void);
void settings_save(void);

/* Saves the volumes and the mutes, if they have changed since they were set or last kept. */
void settings_keep_audio(void);

/* The address that the player last joined, or "". */
const char *settings_address(void);
void settings_keep_address(const char *text);

#endif
