#include "dosbake/text.h"

#include "core/base/format.h"
#include "core/draw/sprite.h"
#include "core/draw/video.h"

_Static_assert((int32_t)PEN_OWN_COLOURS == OWN_COLOURS, "a pen's colour goes to bank_draw");

struct pen pen_styled(uint16_t font, int32_t x, int32_t y, enum text_align align, int32_t colour)
{
    return (struct pen){.font = font,
                        .x = (int16_t)x,
                        .y = (int16_t)y,
                        .margin = (int16_t)x,
                        .colour = (int16_t)colour,
                        .shadow = PEN_NO_SHADOW,
                        .align = align};
}

struct pen pen_at(uint16_t font, int32_t x, int32_t y)
{
    return pen_styled(font, x, y, ALIGN_LEFT, PEN_OWN_COLOURS);
}

static void read_glyph(const struct bank *font, char character, struct sprite_frame *glyph)
{
    uint32_t index = (uint32_t)(uint8_t)character - font->header.first_character;
    if (index >= font->header.frame_count)
        index = (uint32_t)'?' - font->header.first_character;
    if (index < font->header.frame_count)
        bank_read_frame(font, index, glyph);
    else
        *glyph = (struct sprite_frame){0};
}

static bool ends_run(char character)
{
    return !character || character == '\n' || character == '\t';
}

static int32_t measure_run(const struct bank *font, const char *text)
{
    int32_t width = 0;
    for (struct sprite_frame glyph; !ends_run(*text); text++) {
        read_glyph(font, *text, &glyph);
        width += glyph.advance;
    }
    return width;
}

/* Returns where the next character would go. */
static int32_t draw_run(const struct bank *font, const char *text, int32_t x, int32_t y,
                        int32_t colour)
{
    struct area covered = {SCREEN_WIDTH, SCREEN_HEIGHT, 0, 0};
    for (struct sprite_frame glyph; !ends_run(*text); text++) {
        read_glyph(font, *text, &glyph);
        bank_draw(font, &glyph, x, y, colour, &covered);
        x += glyph.advance;
    }
    if (covered.right)
        video_note(&covered);
    return x;
}

static void print_run(struct pen *pen, const struct bank *font, const char *text)
{
    int32_t x = pen->x;
    if (pen->align != ALIGN_LEFT)
        x -= measure_run(font, text) / (pen->align == ALIGN_CENTRE ? 2 : 1);
    if (pen->shadow != PEN_NO_SHADOW)
        draw_run(font, text, x + 1, pen->y + 1, pen->shadow);
    x = draw_run(font, text, x, pen->y, pen->colour);
    if (pen->align == ALIGN_LEFT)
        pen->x = (int16_t)x;
}

static void tab(struct pen *pen, const struct bank *font)
{
    const int16_t *stop = pen->tab_stops;
    while (stop && *stop && pen->margin + *stop <= pen->x)
        stop++;
    pen->x = (int16_t)(stop && *stop ? pen->margin + *stop : pen->x + measure_run(font, " "));
}

void text_print(struct pen *pen, const char *text)
{
    struct bank font;
    bank_open(&font, pen->font, FONT_PART_KIND);
    for (; *text; text++) {
        print_run(pen, &font, text);
        while (!ends_run(*text))
            text++;
        if (!*text)
            break;
        if (*text == '\t') {
            tab(pen, &font);
        } else {
            pen->x = pen->margin;
            pen->y = (int16_t)(pen->y + font.header.line_height);
        }
    }
}

void text_compose(char *to, uint16_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list(to, size, format, arguments);
    va_end(arguments);
}

void text_format(struct pen *pen, const char *format, ...)
{
    char text[TEXT_LIMIT + 1];
    va_list arguments;
    va_start(arguments, format);
    format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    text_print(pen, text);
}

int32_t text_measure(uint16_t font, const char *text)
{
    struct bank bank;
    bank_open(&bank, font, FONT_PART_KIND);
    return measure_run(&bank, text);
}

int32_t text_line_height(uint16_t font)
{
    struct bank bank;
    bank_open(&bank, font, FONT_PART_KIND);
    return bank.header.line_height;
}
