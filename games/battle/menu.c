#include "stage.h"

#include "dosbake/sprite.h"

enum { TEXT_INSET = 5, LETTER_HEIGHT = 7 };

static struct place pointer;
static bool has_mouse; /* it has moved, so the pointer is worth drawing */

static struct rect place_of_item(const struct menu *menu, int32_t item)
{
    struct rect first = menu->first;
    return rect_at(first.x + (menu->is_row ? item * first.width : 0),
                   first.y + (menu->is_row ? 0 : item * first.height), first.width, first.height);
}

static void highlight(struct menu *menu, int32_t item)
{
    if (item == menu->item)
        return;
    menu->item = item;
    click();
    scene_redraw();
}

/* Returns whether the pointer is on an item, which a move or a click then highlights. */
static bool point(struct menu *menu, const struct seat *seat)
{
    bool has_moved = scene_frames() > 1 && (seat->x != pointer.x || seat->y != pointer.y);
    pointer = place_at(seat->x, seat->y);
    has_mouse |= has_moved;
    if (has_moved || (has_mouse && scene_frames() == 1))
        scene_redraw();
    for (int32_t item = 0; item < menu->count; item++) {
        struct rect area = place_of_item(menu, item);
        if ((uint32_t)(seat->x - area.x) >= (uint32_t)area.width ||
            (uint32_t)(seat->y - area.y) >= (uint32_t)area.height)
            continue;
        if (has_moved || (seat->pressed & ACTION_AIMED_GUNS))
            highlight(menu, item);
        return true;
    }
    return false;
}

bool menu_update(struct menu *menu, const struct seat *seat)
{
    uint32_t pressed = seat->pressed;
    if (!point(menu, seat))
        pressed &= ~(uint32_t)ACTION_AIMED_GUNS;
    if (pressed & (menu->is_row ? ACTION_PORT : ACTION_FASTER))
        highlight(menu, (menu->item + menu->count - 1) % menu->count);
    if (pressed & (menu->is_row ? ACTION_STARBOARD : ACTION_SLOWER))
        highlight(menu, (menu->item + 1) % menu->count);
    if (pressed & ACTION_ACCEPT)
        click();
    return pressed & ACTION_ACCEPT;
}

/* A row is on a page's footer, which has the colour of a column's highlight. */
struct pen menu_item_pen(const struct menu *menu, int32_t item)
{
    struct rect area = place_of_item(menu, item);
    bool is_chosen = item == menu->item;
    int32_t top = area.y + (area.height - LETTER_HEIGHT) / 2;
    if (is_chosen)
        video_fill(area, menu->is_row ? COLOUR_AMBER : COLOUR_HIGHLIGHT);
    if (menu->is_row)
        return text_pen(area.x + area.width / 2, top, ALIGN_CENTRE,
                        is_chosen ? COLOUR_INK : COLOUR_PALE);
    return text_pen(area.x + TEXT_INSET, top, ALIGN_LEFT, is_chosen ? COLOUR_AMBER : COLOUR_PALE);
}

void menu_draw_pointer(void)
{
    if (has_mouse)
        sprite_draw(PAK_ART_POINTER, ART_POINTER_ARROW, pointer.x, pointer.y);
}
