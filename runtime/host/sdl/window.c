/* Shows video memory in a 4:3 window, as a VGA monitor would. */
#include "dosbake/game.h"
#include "dosbake/video.h"
#include "host/sdl/devices.h"
#include "platform/events.h"
#include "platform/screen.h"
#include "platform/system.h"

#include <string.h>

/* A mode 13h pixel is 5 wide to 6 high. */
enum { PIXEL_WIDTH = 5, PIXEL_HEIGHT = 6 };
enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 240, LARGEST_FIRST_SCALE = 5 };

static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static uint8_t palette[PALETTE_SIZE];

static void *expect(void *made)
{
    if (!made)
        fatal("cannot open a window: %s; --headless runs without one", SDL_GetError());
    return made;
}

/* With no display, SDL settles for a driver that shows nothing, and the game would never end. */
static void start_video(void)
{
    expect(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? &window : NULL);
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("there is no display");
        expect(NULL);
    }
}

/* Waiting for the display can't cost a frame if the display is the faster. */
static bool can_wait_for_display(const struct platform_setup *setup, int32_t refresh_rate)
{
    return !setup->fast && refresh_rate * setup->ticks_per_frame > PIT_HZ / TICK_DIVISOR + 1;
}

void window_start(const struct platform_setup *setup)
{
    SDL_DisplayMode desktop = {0};
    start_video();
    SDL_GetDesktopDisplayMode(0, &desktop);
    int32_t scale = SDL_min(desktop.w / SMALLEST_WIDTH, desktop.h * 19 / 20 / SMALLEST_HEIGHT);
    scale = SDL_clamp(scale, 1, LARGEST_FIRST_SCALE);
    window = expect(SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     SMALLEST_WIDTH * scale, SMALLEST_HEIGHT * scale,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    SDL_SetWindowMinimumSize(window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    renderer = expect(SDL_CreateRenderer(
        window, -1,
        can_wait_for_display(setup, desktop.refresh_rate) ? SDL_RENDERER_PRESENTVSYNC : 0));
    SDL_RenderSetLogicalSize(renderer, SCREEN_WIDTH * PIXEL_WIDTH, SCREEN_HEIGHT * PIXEL_HEIGHT);
    texture = expect(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, SCREEN_WIDTH, SCREEN_HEIGHT));
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    SDL_ShowCursor(SDL_DISABLE);
    platform_typing(false);
}

void window_stop(void)
{
    if (renderer)
        SDL_DestroyRenderer(renderer);
    if (window)
        SDL_DestroyWindow(window);
    renderer = NULL;
    window = NULL;
}

void window_toggle_full_screen(void)
{
    SDL_SetWindowFullscreen(window, SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN
                                        ? 0
                                        : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

SDL_Point window_pixel_at(int32_t x, int32_t y)
{
    return (SDL_Point){x / PIXEL_WIDTH, y / PIXEL_HEIGHT};
}

void platform_set_palette(const uint8_t dac[PALETTE_SIZE])
{
    memcpy(palette, dac, PALETTE_SIZE);
}

void platform_get_palette(uint8_t dac[PALETTE_SIZE])
{
    memcpy(dac, palette, PALETTE_SIZE);
}

void picture_take(struct picture *picture)
{
    platform_get_palette(picture->palette);
    far_read(picture->indices, platform_video_memory(), 0, sizeof picture->indices);
}

SDL_Renderer *window_renderer(void)
{
    return renderer;
}

void window_paint(const struct picture *picture)
{
    static uint32_t pixels[sizeof picture->indices];
    uint32_t colours[PALETTE_SIZE / 3] = {0};
    for (size_t i = 0; i < PALETTE_SIZE; i++)
        colours[i / 3] = colours[i / 3] << 8 | dac_to_8_bits(picture->palette[i]);
    for (size_t i = 0; i < sizeof picture->indices; i++)
        pixels[i] = colours[picture->indices[i]];
    SDL_UpdateTexture(texture, NULL, pixels, SCREEN_WIDTH * sizeof pixels[0]);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
}

void window_show(void)
{
    static struct picture picture;
    if (!renderer)
        return;
    picture_take(&picture);
    window_paint(&picture);
    SDL_RenderPresent(renderer);
}
