#include "watch/screen.h"

#include "host/sdl/devices.h"

#include <SDL_test_font.h>
#include <stdio.h>
#include <string.h>

/* In the font's pixels, each of which is a whole number of the window's. */
enum { LEAST_WIDTH = 480, MARGIN = 6, LINE_HEIGHT = FONT_CHARACTER_SIZE + 3, MOST_ROWS = 12 };
enum { MESSAGE_SIZE = 1024 };

static struct picture picture;
static char shown_message[MESSAGE_SIZE];
static bool is_stale;

static int notice_window_event(void *context, SDL_Event *event)
{
    (void)context;
    is_stale |= event->type == SDL_WINDOWEVENT;
    return 0;
}

void screen_open(const char *title, uint8_t ticks_per_frame)
{
    if (window_renderer())
        return;
    window_start(&(struct platform_setup){.title = title, .ticks_per_frame = ticks_per_frame});
    controllers_start();
    SDL_AddEventWatch(notice_window_event, NULL);
    is_stale = true;
}

void screen_set_picture(const struct picture *fresh)
{
    picture = *fresh;
    is_stale = true;
}

/* How much of the text goes on one row: up to a line break, or to the last space that fits. */
static int row_length(const char *text, int columns)
{
    int length = (int)strcspn(text, "\n");
    if (length <= columns)
        return length;
    const char *space = memrchr(text, ' ', (size_t)columns + 1);
    return space && space != text ? (int)(space - text) : columns;
}

static void draw_rows(SDL_Renderer *renderer, const char *text, int width)
{
    int columns = (width - 2 * MARGIN) / FONT_CHARACTER_SIZE;
    for (int row = 0; *text && row < MOST_ROWS; row++) {
        int length = row_length(text, columns);
        int y = MARGIN + row * LINE_HEIGHT;
        int top = row ? y : 0;
        SDL_SetRenderDrawColor(renderer, 0x90, 0x10, 0x18, SDL_ALPHA_OPAQUE);
        SDL_RenderFillRect(renderer, &(SDL_Rect){0, top, width, y - top + LINE_HEIGHT + 2});
        SDL_SetRenderDrawColor(renderer, 0xFF, 0xFF, 0xFF, SDL_ALPHA_OPAQUE);
        for (int i = 0; i < length; i++)
            SDLTest_DrawCharacter(renderer, MARGIN + i * FONT_CHARACTER_SIZE, y,
                                  text[i] >= ' ' && text[i] <= '~' ? (Uint32)text[i] : '?');
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
}

/* In SDL's own font, since the game may have none, or may not be running. */
static void draw_message(SDL_Renderer *renderer)
{
    int logical_width, logical_height, width;
    SDL_RenderGetLogicalSize(renderer, &logical_width, &logical_height);
    SDL_RenderSetLogicalSize(renderer, 0, 0);
    SDL_GetRendererOutputSize(renderer, &width, NULL);
    int scale = SDL_max(width / LEAST_WIDTH, 1);
    SDL_RenderSetScale(renderer, (float)scale, (float)scale);
    draw_rows(renderer, shown_message, (width + scale - 1) / scale);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderSetLogicalSize(renderer, logical_width, logical_height);
}

void screen_refresh(const char *title, const char *message)
{
    SDL_Renderer *renderer = window_renderer();
    if (!renderer)
        return;
    SDL_Window *window = SDL_RenderGetWindow(renderer);
    if (strcmp(SDL_GetWindowTitle(window), title) != 0)
        SDL_SetWindowTitle(window, title);
    if (!is_stale && strncmp(message, shown_message, MESSAGE_SIZE - 1) == 0)
        return;
    is_stale = false;
    snprintf(shown_message, sizeof shown_message, "%s", message);
    window_paint(&picture);
    if (*message)
        draw_message(renderer);
    SDL_RenderPresent(renderer);
}

void screen_close(void)
{
    SDLTest_CleanupTextDrawing();
    window_stop();
}
