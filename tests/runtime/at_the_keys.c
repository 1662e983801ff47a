#include "at_the_keys.h"

#include "core/draw/video.h"
#include "core/loop/events.h"
#include "core/loop/seats.h"
#include "core/shell/panel.h"
#include "dosbake/pak.h"
#include "host/sdl/devices.h"

void add_font(void)
{
    write_text("font.sheet.yaml",
               arena_printf(&test_job->arena, "fonts: {font: {file: '%s', grid: 8x10, first: 32}}",
                            source_path("games/gallery/assets/font.pcx")));
    run_ok("pcxc font.sheet.yaml -o font.bin");
    const struct blob *blob = blob_read(test_job, "font.bin", read_file("font.bin"), "pcxc");
    for (size_t i = 0; i < blob->parts.count; i++)
        if (strcmp(blob->parts.items[i].name, "font") == 0)
            harness_part(blob->parts.items[i].kind, blob->parts.items[i].version,
                         blob->parts.items[i].data);
}

void start_with_parts(bool autoplay)
{
    stderr = fopen("warnings.txt", "w");
    harness_start();
    video_start(false);
    pak_load(0);
    SDL_Init(SDL_INIT_EVENTS);
    atexit(SDL_Quit);
    seats_start(&(struct options){.autoplay = autoplay});
}

void start(bool autoplay)
{
    add_font();
    start_with_parts(autoplay);
}

void send_event(SDL_Event event)
{
    SDL_PushEvent(&event);
    ck_assert(events_poll());
    if (panel_is_open())
        panel_step();
}

void hold(SDL_Scancode key, bool down)
{
    send_event((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .state = down ? SDL_PRESSED : SDL_RELEASED,
                                   .keysym.scancode = key}});
}

void tap(SDL_Scancode key)
{
    hold(key, true);
    hold(key, false);
}

void type(const char *text)
{
    for (; *text; text++)
        send_event((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}});
}

void move_mouse(int x, int y)
{
    send_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x * 5, .y = y * 6}});
}

void click(int x, int y)
{
    for (int state = SDL_PRESSED; state >= SDL_RELEASED; state--)
        send_event((SDL_Event){.button = {.type = state ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = state,
                                          .x = x * 5,
                                          .y = y * 6}});
}

void press_button(SDL_GameControllerButton button)
{
    static SDL_Joystick *joystick;
    if (!joystick) {
        controllers_start();
        joystick =
            SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15, 0));
        send_event((SDL_Event){.type = SDL_USEREVENT});
    }
    for (int state = SDL_PRESSED; state >= SDL_RELEASED; state--) {
        SDL_JoystickSetVirtualButton(joystick, button, (Uint8)state);
        send_event((SDL_Event){.type = SDL_USEREVENT});
    }
}

uint32_t actions_of(SDL_Scancode key)
{
    seats_for_frame(0);
    tap(key);
    return seats_for_frame(0)->actions;
}

const char *warnings(void)
{
    fflush(stderr);
    return read_text("warnings.txt");
}
