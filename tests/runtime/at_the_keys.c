#include "at_the_keys.h"

#include "core/draw/video.h"
#include "core/loop/events.h"
#include "core/loop/seats.h"
#include "core/shell/panel.h"
#include "dosbake/pak.h"

void start(bool autoplay)
{
    stderr = fopen("warnings.txt", "w");
    write_text("font.sheet.yaml",
               arena_printf(&test_job->arena, "fonts: {font: {file: '%s', grid: 8x10, first: 32}}",
                            source_path("games/gallery/assets/font.pcx")));
    run_ok("pcxc font.sheet.yaml -o font.bin");
    const struct blob *blob = blob_read(test_job, "font.bin", read_file("font.bin"), "pcxc");
    for (size_t i = 0; i < blob->parts.count; i++)
        if (strcmp(blob->parts.items[i].name, "font") == 0)
            harness_part(blob->parts.items[i].kind, blob->parts.items[i].version,
                         blob->parts.items[i].data);
    harness_start();
    video_start(false);
    pak_load(0);
    SDL_Init(SDL_INIT_EVENTS);
    atexit(SDL_Quit);
    seats_start(&(struct options){.autoplay = autoplay});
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
