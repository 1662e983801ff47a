#include "pcxc/options.h"

#include "common/text.h"
#include "pcxc/plan/settings.h"
#include "pcxc/write/contact_sheet.h"

#include <string.h>

static const char *parse_number(const char *text, int32_t least, int32_t most, int32_t *value,
                                const char *expected)
{
    int64_t number;
    if (!text_to_integer_within(text, least, most, &number))
        return expected;
    *value = (int32_t)number;
    return NULL;
}

static const char *set_strip(struct grid *grid, const char *text)
{
    grid->kind = GRID_STRIP;
    return parse_number(text, 1, PICTURE_SIDE_LIMIT, &grid->count, "a number of frames");
}

/* Returns NULL, or the names that were expected. */
static const char *choose(struct settings *settings, const char *const *names, const char *text,
                          size_t *index)
{
    *index = 0;
    return text_find_choice(names, text, index) ? NULL : text_join_choices(settings->arena, names);
}

static const char *set_characters(struct font_plan *font, const char *text)
{
    font->characters = text;
    return parse_characters(text);
}

static const char *set_encoding(struct settings *settings, const char *text)
{
    size_t choice;
    const char *expected = choose(settings, encoding_choices, text, &choice);
    settings->asset.encoding = encoding_of_choice(choice);
    return expected;
}

static const char *set_markers(struct settings *settings, const char *text)
{
    size_t marking;
    const char *expected = choose(settings, marking_names, text, &marking);
    settings->asset.grid.kind = GRID_MARKERS;
    settings->asset.grid.marking = (enum marking)marking;
    return expected;
}

static const char *set_mask_layout(struct settings *settings, const char *text)
{
    size_t layout;
    const char *expected = choose(settings, mask_layout_names, text, &layout);
    settings->asset.mask_layout = (enum mask_layout)(layout + 1);
    return expected;
}

static const char *add_header_field(struct settings *settings, const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return "a field and what it holds, such as w=width";
    *LIST_ADD(settings->arena, &settings->asset.header.fields) = (struct header_field){
        .field.text = arena_text(settings->arena, text, (size_t)(equals - text)),
        .value.text = equals + 1};
    return NULL;
}

static const char *add_box(struct settings *settings, const char *text)
{
    LIST_ADD(settings->arena, &settings->asset.boxes)->text = text;
    return NULL;
}

static const char *set_cell_bits(struct settings *settings, const char *text)
{
    size_t choice;
    const char *expected = choose(settings, cell_bits_names, text, &choice);
    settings->maps.cell_size = choice + 1;
    return expected;
}

static const char *set_numbering(struct settings *settings, const char *text)
{
    size_t choice;
    const char *expected = choose(settings, numbering_names, text, &choice);
    settings->maps.numbering = (enum numbering)(choice + 1);
    return expected;
}

/* An option's name has dashes where its parser's has underscores. */
static void note_given(struct settings *settings, const char *name)
{
    static const char for_maps[] = " objects object_struct cell_bits numbering ";
    static const char for_both[] =
        " encoding planes mask mask_layout mask_inverted header header_struct header_field "
        "header_each_frame large transparent alpha palette lock colours depth remap quantise "
        "dither ";
    const char *word = arena_printf(settings->arena, " %s ", name);
    char *spelled = arena_copy(settings->arena, name);
    for (char *at = spelled; (at = strchr(at, '_'));)
        *at = '-';
    settings->first_given = settings->first_given ? settings->first_given : spelled;
    settings->options_given++;
    if (strstr(for_maps, word))
        settings->first_for_maps = settings->first_for_maps ? settings->first_for_maps : spelled;
    else if (!strstr(for_both, word) && !settings->first_for_pictures)
        settings->first_for_pictures = spelled;
}

/* Defines the parser of an option that shapes the plan. `outcome` is NULL, or what was expected. */
#define PLAN_OPTION(name, outcome)                                                                 \
    static const char *option_##name(void *context, const char *text)                              \
    {                                                                                              \
        struct settings *settings = context;                                                       \
        (void)text;                                                                                \
        note_given(settings, #name);                                                               \
        return outcome;                                                                            \
    }
#define PLAN_SETTING(name, field, value) PLAN_OPTION(name, (settings->field = (value), NULL))
#define PLAN_NUMBER(name, field, least, most)                                                      \
    PLAN_OPTION(name, parse_number(text, least, most, &settings->field, #least " to " #most))

PLAN_OPTION(grid, parse_grid(text, &settings->asset.grid))
PLAN_OPTION(strip, set_strip(&settings->asset.grid, text))
PLAN_OPTION(margin, parse_gap(text, &settings->asset.grid.margin))
PLAN_OPTION(spacing, parse_gap(text, &settings->asset.grid.spacing))
PLAN_SETTING(aseprite, asset.aseprite.text, text)
PLAN_SETTING(font, as_font, true)
PLAN_SETTING(proportional, asset.font.proportional, true)
PLAN_NUMBER(first, asset.font.first, 0, 255)
PLAN_NUMBER(count, asset.font.count, 1, 256)
PLAN_OPTION(characters, set_characters(&settings->asset.font, text))
PLAN_SETTING(tiles, as_tiles, true)
PLAN_OPTION(hotspot, parse_hotspot(text, &settings->asset.hotspot))
PLAN_SETTING(trim, asset.trim, CHOICE_YES)
PLAN_SETTING(untrimmed, asset.trim, CHOICE_NO)
PLAN_OPTION(encoding, set_encoding(settings, text))
PLAN_NUMBER(planes, asset.planes, 1, 8)
PLAN_NUMBER(channel, asset.channel, 0, 7)
PLAN_OPTION(markers, set_markers(settings, text))
PLAN_SETTING(crop, asset.crop, CHOICE_YES)
PLAN_SETTING(hotspot_slice, asset.hotspot_slice.text, text)
PLAN_OPTION(box, add_box(settings, text))
PLAN_OPTION(mask_layout, set_mask_layout(settings, text))
PLAN_SETTING(mask_inverted, asset.mask_inverted, CHOICE_YES)
PLAN_SETTING(header, asset.header.layout.text, text)
PLAN_SETTING(header_struct, asset.header.name, text)
PLAN_OPTION(header_field, add_header_field(settings, text))
PLAN_SETTING(header_each_frame, asset.header.for_each_frame, true)
PLAN_SETTING(objects, maps.objects.layout.text, text)
PLAN_SETTING(object_struct, maps.objects.name, text)
PLAN_OPTION(cell_bits, set_cell_bits(settings, text))
PLAN_OPTION(numbering, set_numbering(settings, text))
PLAN_SETTING(mask, asset.mask, CHOICE_YES)
PLAN_SETTING(large, asset.large, CHOICE_YES)
PLAN_OPTION(transparent, parse_entry_choice(text, &settings->asset.transparent))
PLAN_NUMBER(alpha, asset.alpha_threshold, 1, 255)
PLAN_SETTING(palette, palette.fixed.text, text)
PLAN_SETTING(lock, palette.lock.text, text)
PLAN_NUMBER(colours, palette.size, 2, 256)
PLAN_NUMBER(depth, palette.depth, 1, 8)
PLAN_SETTING(remap, asset.remap, CHOICE_YES)
PLAN_SETTING(quantise, asset.quantise, CHOICE_YES)
PLAN_SETTING(dither, asset.dither, CHOICE_YES)

/* The choices of how to read leave a picture plain, so that it still converts as it is. */
static const char *option_layer(void *context, const char *text)
{
    struct settings *settings = context;
    *LIST_ADD(settings->arena, &settings->asset.reading.layers) = text;
    return NULL;
}

static const char *option_size(void *settings, const char *text)
{
    return parse_number(text, 1, FONT_SIZE_LIMIT,
                        &((struct settings *)settings)->asset.reading.font_size, "1 to 255");
}

static const char *option_header_palette(void *context, const char *text)
{
    struct settings *settings = context;
    size_t number;
    const char *expected = choose(settings, header_palette_names, text, &number);
    settings->asset.reading.header_palette = (enum header_palette)number;
    return expected;
}

static const char *option_registers(void *context, const char *text)
{
    struct settings *settings = context;
    size_t form;
    const char *expected = choose(settings, register_form_names, text, &form);
    settings->palette.register_forms |= 1U << form;
    return expected;
}

static const char *option_only(void *settings, const char *text)
{
    ((struct settings *)settings)->only = text;
    return NULL;
}

static const char *option_screen(void *settings, const char *text)
{
    return parse_size(text, &((struct settings *)settings)->screen);
}

// clang-format off
#define ROW(name, argument, help) {#name, argument, help, .parse = option_##name}
#define NAMED_ROW(text, name, argument, help) {text, argument, help, .parse = option_##name}
#define WORDS_ROW(text, name, argument, list, help) \
    {text, argument, help, .parse = option_##name, .words = (list)}
// clang-format on
const struct tool_option pcxc_options[] = {
    ROW(layer, "NAME", "show this layer or group, in place of the visible ones; it may repeat"),
    WORDS_ROW("pcx-palette", header_palette, "HOW", header_palette_names,
              "read the palette in a PCX's header as rgb, or as a cga code"),
    ROW(grid, "WxH",
        "cut sprites from a grid; or 'boxes' on a plain ground, or the file's 'slices'"),
    ROW(strip, "N", "cut N equal sprites, side by side"),
    ROW(margin, "N[xN]", "pixels before the first cell"),
    ROW(spacing, "N[xN]", "pixels between cells"),
    ROW(crop, NULL, "leave out art that the grid's last row or column misses"),
    WORDS_ROW("markers", markers, "WHAT", marking_names,
              "cut cells where the top row marks their starts, ends, widths or gaps"),
    ROW(aseprite, "JSON", "cut sprites as this file from Aseprite says"),
    ROW(font, NULL, "make the cells a font"),
    ROW(proportional, NULL, "give each character the width of its ink"),
    ROW(first, "CODE", "the character in a font's first cell (32)"),
    ROW(count, "N", "how many characters the font has"),
    ROW(characters, "TEXT", "the font's characters, in place of --first and --count"),
    ROW(size, "PIXELS", "the height at which to take a font file"),
    ROW(tiles, NULL, "make the cells a tile set and its map"),
    WORDS_ROW("hotspot", hotspot, "X,Y", anchor_names,
              "each frame's origin; or centre, bottom, top_left..."),
    NAMED_ROW("hotspot-slice", hotspot_slice, "NAME", "take each frame's origin from this slice"),
    ROW(box, "NAME", "give each frame this slice as a box; it may repeat"),
    ROW(trim, NULL, "drop each frame's clear border (the default for spans)"),
    ROW(untrimmed, NULL, "keep each frame's clear border"),
    WORDS_ROW("encoding", encoding, "NAME", encoding_choices,
              "linear, spans, mode_x, ega, cga, amiga[_interleaved|_sprite|_attached], atari_st, "
              "mask[_words]"),
    ROW(planes, "N", "how many bit planes, for the Amiga, the ST or the EGA"),
    ROW(channel, "N", "the Amiga sprite channel whose colour registers a hardware sprite uses"),
    ROW(mask, NULL, "add a 1-bit mask for each frame"),
    WORDS_ROW("mask-layout", mask_layout, "HOW", mask_layout_names,
              "'same' lays the mask out as the pixels are; 'bit' is the default"),
    NAMED_ROW("mask-inverted", mask_inverted, NULL,
              "set a mask's bits for clear pixels, not for solid ones"),
    ROW(header, "LAYOUT", "put this rsc layout's struct, filled in, before the raw pixels"),
    NAMED_ROW("header-struct", header_struct, "NAME",
              "the header's struct, if the layout has several"),
    NAMED_ROW("header-field", header_field, "FIELD=VALUE",
              "what a field holds, such as w=width; it may repeat"),
    NAMED_ROW("header-each-frame", header_each_frame, NULL, "put a header before each frame"),
    ROW(objects, "LAYOUT", "store a map's objects as rows of this rsc layout's struct"),
    NAMED_ROW("object-struct", object_struct, "NAME",
              "the objects' struct, if the layout has several"),
    WORDS_ROW("cell-bits", cell_bits, "N", cell_bits_names,
              "8 or 16 bits for a map's cell, in an engine of your own"),
    WORDS_ROW("numbering", numbering, "HOW", numbering_names,
              "number a map's tiles for your own engine: compact, or tiled"),
    ROW(large, NULL, "allow C arrays past 64 KB"),
    ROW(transparent, "WHAT", "an index, a colour such as ff00ff, or none"),
    ROW(alpha, "N", "the alpha threshold: pixels under it are clear (128)"),
    WORDS_ROW("palette", palette, "FILE", standard_palette_names,
              "use just this palette; or ega, cga0, cga1, cga0_dim, cga1_dim"),
    ROW(lock, "FILE", "keep this earlier palette's entries where they are"),
    ROW(colours, "N", "the palette's size"),
    ROW(depth, "BITS", "round quantised colours to this many bits a channel; see also --planes"),
    WORDS_ROW("registers", registers, "FORM", register_form_names,
              "add the palette as amiga, copper, st, ste or ega words; it may repeat"),
    ROW(remap, NULL, "match an indexed picture by colour, and don't keep its indices"),
    ROW(quantise, NULL, "approximate colours that don't fit"),
    ROW(dither, NULL, "quantise, with a pattern that mixes colours"),
    ROW(screen, "WxH", "refuse a screen of any other size"),
    ROW(only, "NAME", "write just this picture, map or table"),
    {"contact-sheet", "FILE", "write a labelled PNG of the frames, hotspots and palette",
     .write = write_contact_sheet},
    {0},
};
