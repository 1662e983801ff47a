/* SDL's events, as a PC's devices would report them. */
#include "platform/events.h"
#include "core/input/key_decoder.h"
#include "host/sdl/devices.h"
#include "host/sdl/key_codes.h"

static struct event mouse = {.kind = EVENT_MOUSE};

static bool on_key(const SDL_KeyboardEvent *key, struct event *event)
{
    SDL_Scancode place = key->keysym.scancode;
    bool down = key->state == SDL_PRESSED;
    if (key->repeat)
        return false;
    if (down && (key->keysym.mod & KMOD_ALT) &&
        (place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER)) {
        window_toggle_full_screen();
        return false;
    }
    *event = (struct event){.kind = EVENT_KEY, .key = key_code_from_sdl(place), .down = down};
    if (event->key == KEY_CODE_PAUSE && down && (key->keysym.mod & KMOD_CTRL))
        event->key = KEY_CODE_CTRL_BREAK;
    return event->key != 0;
}

static struct event on_motion(int32_t x, int32_t y)
{
    SDL_Point pixel = window_pixel_at(x, y);
    mouse.x = (int16_t)pixel.x;
    mouse.y = (int16_t)pixel.y;
    return mouse;
}

static struct event on_button(const SDL_MouseButtonEvent *button)
{
    static const uint8_t bits[] = {
        [SDL_BUTTON_LEFT] = 1, [SDL_BUTTON_RIGHT] = 2, [SDL_BUTTON_MIDDLE] = 4};
    uint8_t bit = button->button < sizeof bits ? bits[button->button] : 0;
    mouse.buttons =
        (uint8_t)(button->state == SDL_PRESSED ? mouse.buttons | bit : mouse.buttons & ~bit);
    return on_motion(button->x, button->y);
}

static bool translate(const SDL_Event *from, struct event *event)
{
    switch (from->type) {
    case SDL_QUIT: /* a closed window, SIGINT or SIGTERM */
        *event = (struct event){.kind = EVENT_QUIT};
        return true;
    case SDL_WINDOWEVENT:
        *event = (struct event){.kind = EVENT_UNFOCUSED};
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return on_key(&from->key, event);
    case SDL_TEXTINPUT:
        *event = (struct event){EVENT_CHARACTER, .key = (uint8_t)from->text.text[0]};
        return event->key < 0x80;
    case SDL_MOUSEMOTION:
        *event = on_motion(from->motion.x, from->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = on_button(&from->button);
        return true;
    default:
        return false;
    }
}

void window_poll(void (*receive)(const struct event *event))
{
    SDL_Event from;
    struct event event;
    while (SDL_PollEvent(&from)) {
        if (translate(&from, &event))
            receive(&event);
        controllers_take(&from, receive);
    }
}

/* Off at other times, so that an input method never takes the keys. */
void platform_typing(bool on)
{
    if (on)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}
