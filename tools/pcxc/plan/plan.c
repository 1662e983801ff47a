#include "pcxc/plan/plan.h"

#include "common/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { ANCHORS_A_ROW = 3 };

struct palette_plan palette_plan_new(void)
{
    return (struct palette_plan){.transparent = NO_INDEX};
}

struct asset_plan asset_plan_new(enum asset_kind kind)
{
    return (struct asset_plan){
        .kind = kind,
        .encoding = is_drawn_over(kind) ? PIXEL_ENCODING_SPANS : PIXEL_ENCODING_LINEAR,
        .channel = NOT_GIVEN,
        .alpha_threshold = NOT_GIVEN,
        .font = {.first = NOT_GIVEN, .spacing = NOT_GIVEN, .space = NOT_GIVEN},
    };
}

int32_t font_plan_first(const struct font_plan *font)
{
    return font->first == NOT_GIVEN ? ' ' : font->first;
}

struct read_choices asset_plan_choices(struct arena *arena, const struct asset_plan *asset)
{
    const struct font_plan *font = &asset->font;
    struct read_choices choices = asset->reading;
    if (!font->characters && !font->count && font->first == NOT_GIVEN)
        return choices;
    bool *wanted = ARENA_NEW(arena, bool, CHARACTER_LIMIT);
    int32_t first = font_plan_first(font);
    for (int32_t i = 0; i < CHARACTER_LIMIT; i++)
        wanted[i] = font->characters ? i == ' ' || (i && strchr(font->characters, i))
                                     : i >= first && (!font->count || i < first + font->count);
    choices.characters = wanted;
    return choices;
}

const char *const header_palette_names[] = {"auto", "rgb", "cga", NULL};

const char *const marking_names[] = {"starts", "ends", "widths", "gaps", NULL};
const char *const mask_layout_names[] = {"bit", "same", NULL};

const char *const cell_bits_names[] = {"8", "16", NULL};
const char *const numbering_names[] = {"compact", "tiled", NULL};

bool asset_plan_has_masks(const struct asset_plan *asset)
{
    return chosen(asset->mask, asset->mask_layout || (asset->mask_inverted == CHOICE_YES &&
                                                      !encoding_is_mask(asset->encoding)));
}

const char *asset_plan_fault(struct arena *arena, const struct asset_plan *asset)
{
    const char *name = encoding_name(asset->encoding);
    const char *planes =
        asset->planes ? encoding_check_planes(asset->encoding, asset->planes) : NULL;
    bool is_hardware = encoding_is_hardware_sprite(asset->encoding);
    if (planes)
        return arena_printf(
            arena,
            "the encoding %s has %s; 'planes' is for amiga, amiga_interleaved, atari_st and ega",
            name, planes);
    if (asset->channel != NOT_GIVEN && !is_hardware)
        return "'channel' is for the encodings amiga_sprite and amiga_attached";
    if (is_hardware && (!is_drawn_over(asset->kind) || asset_plan_has_masks(asset)))
        return arena_printf(arena, "%s is for sprites and fonts, and has no masks", name);
    if (asset->mask_layout == MASK_LAYOUT_SAME && asset->encoding == PIXEL_ENCODING_SPANS)
        return "spans leave clear pixels out, so a mask cannot have the same layout; choose "
               "another encoding";
    return NULL;
}

const char *parse_characters(const char *text)
{
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at > INT8_MAX)
            return "only ASCII (for a code page, use 'first')";
        if (strchr(text, *at) != at)
            return "each character once";
    }
    return *text ? NULL : "the characters in the order of their cells";
}

/* Decimal only, since in "0x8" the x is a separator. Returns the end, or NULL. */
static const char *scan_coordinate(const char *text, int32_t least, int32_t *value)
{
    text += strspn(text, " ");
    bool negative = *text == '-';
    const char *digits = text + negative;
    int32_t number = 0;
    for (text = digits; isdigit((unsigned char)*text) && number <= PICTURE_SIDE_LIMIT; text++)
        number = number * 10 + (*text - '0');
    *value = negative ? -number : number;
    return text > digits && number <= PICTURE_SIDE_LIMIT && *value >= least
               ? text + strspn(text, " ")
               : NULL;
}

/* One number stands for both. */
static bool parse_pair(const char *text, int32_t least, int32_t *first, int32_t *second)
{
    static const char times[] = "\xC3\x97";
    text = scan_coordinate(text, least, first);
    *second = *first;
    if (text && strncmp(text, times, strlen(times)) == 0)
        text = scan_coordinate(text + strlen(times), least, second);
    else if (text && *text && strchr("xX,", *text))
        text = scan_coordinate(text + 1, least, second);
    return text && !*text;
}

const char *parse_size(const char *text, struct size *size)
{
    return parse_pair(text, 1, &size->width, &size->height)
               ? NULL
               : "a width and a height from 1 to 32767, such as 16x24";
}

const char *parse_grid(const char *text, struct grid *grid)
{
    grid->kind = strcmp(text, "boxes") == 0    ? GRID_BOXES
                 : strcmp(text, "slices") == 0 ? GRID_SLICES
                                               : GRID_CELLS;
    return grid->kind == GRID_CELLS ? parse_size(text, &grid->cell) : NULL;
}

const char *parse_gap(const char *text, struct point *gap)
{
    return parse_pair(text, 0, &gap->x, &gap->y) ? NULL
                                                 : "pixels from 0 to 32767, such as 1 or 2x1";
}

const char *parse_entry_choice(const char *text, struct entry_choice *entry)
{
    int64_t index;
    if (strcasecmp(text, "none") == 0)
        *entry = (struct entry_choice){NO_ENTRY, 0};
    else if (colour_parse(text, &entry->value))
        entry->kind = BY_COLOUR;
    else if (text_to_integer_within(text, 0, PALETTE_LIMIT - 1, &index))
        *entry = (struct entry_choice){BY_INDEX, (uint32_t)index};
    else
        return "an index from 0 to 255, a colour such as '#ff00ff', or none";
    return NULL;
}

const char *const anchor_names[] = {"top_left",     "top",   "top_right",   "left",
                                    "centre",       "right", "bottom_left", "bottom",
                                    "bottom_right", NULL};

const char *parse_hotspot(const char *text, struct hotspot *hotspot)
{
    const char *name = strcmp(text, "center") == 0 ? "centre" : text;
    for (int32_t i = 0; anchor_names[i]; i++) {
        if (strcmp(name, anchor_names[i]) == 0) {
            *hotspot = (struct hotspot){HOTSPOT_ANCHOR, {i % ANCHORS_A_ROW, i / ANCHORS_A_ROW}};
            return NULL;
        }
    }
    hotspot->kind = HOTSPOT_PIXEL;
    return parse_pair(text, -PICTURE_SIDE_LIMIT, &hotspot->at.x, &hotspot->at.y)
               ? NULL
               : "an x and a y, or a place such as centre, bottom or top_left";
}
