/* What the runtime knows of the keyboard: a few codes, and every key's name. */
#ifndef CORE_KEY_NAMES_H
#define CORE_KEY_NAMES_H

#include "core/input/key_decoder.h"

enum {
    KEY_CODE_ESCAPE = 0x01,
    KEY_CODE_BACKSPACE = 0x0E,
    KEY_CODE_TAB = 0x0F,
    KEY_CODE_P = 0x19,
    KEY_CODE_ENTER = 0x1C,
    KEY_CODE_SPACE = 0x39,
    KEY_CODE_F9 = 0x43,
    KEY_CODE_F10 = 0x44,
    KEY_CODE_F11 = 0x57,
    KEY_CODE_F12 = 0x58,
    KEY_CODE_KEYPAD_ENTER = 0xE01C,
    KEY_CODE_HOME = 0xE047,
    KEY_CODE_UP = 0xE048,
    KEY_CODE_LEFT = 0xE04B,
    KEY_CODE_RIGHT = 0xE04D,
    KEY_CODE_END = 0xE04F,
    KEY_CODE_DOWN = 0xE050,
    KEY_CODE_DELETE = 0xE053,
};

/* Between a code and its place in a table of KEY_CODE_COUNT. */
static inline uint8_t key_index(uint16_t code)
{
    return (uint8_t)((code & 0x7F) | (code >> 8 & 0x80));
}

static inline uint16_t key_at_index(uint32_t index)
{
    return (uint16_t)((index & 0x7F) | (index & 0x80 ? KEY_CODE_PREFIX : 0));
}

static inline bool is_key_code(uint32_t code)
{
    return (code & 0x7F) && code == key_at_index(key_index((uint16_t)code));
}

/* As scanc spells it, or NULL for a code that no key of a 105-key keyboard has. */
const char *key_name(uint16_t code);

/* What the key types on a US layout, with letters in upper case; or 0. */
char key_character(uint16_t code);

/* The main key that types this, with or without Shift; or 0. */
uint16_t key_typing(char character);

#endif
