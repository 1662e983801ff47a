#include "pcxc/compile/maps/traits.h"

#include "formats/map.h"
#include "pcxc/compile/maps/stamps.h"
#include "pcxc/read/tiled/properties.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum { FLAG_LIMIT = 32, VALUE_LENGTH_LIMIT = 24, UNMEASURED = UINT16_MAX };

static const char *const runtime_flags[] = {"solid", "one_way", "slope"};
static const char *const floor_names[] = {"floor_left", "floor_right"};

struct namer {
    struct maps *maps;
    struct identifiers flag_identifiers, tile_identifiers;
    struct map masks;      /* from a flag's name to its uint32_t, which is 0 if it has no bit */
    struct map tile_names; /* from a name to its uint32_t, as `traits` has it */
    bool has_warned;
};

/* NULL if the text names none of the runtime's flags. */
static const char *runtime_flag(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(runtime_flags); i++)
        if (names_are_alike(text, runtime_flags[i]))
            return runtime_flags[i];
    return NULL;
}

static bool is_switch(const struct property *property)
{
    return property_is_bool(property) ||
           (property->kind == PROPERTY_NUMBER && runtime_flag(property->name));
}

/* `where` is NULL for a flag that may go without a bit in silence. */
static uint32_t flag_mask(struct namer *namer, const char *text, const struct position *where)
{
    struct maps *maps = namer->maps;
    const char *name = identifier_for(maps->arena, &namer->flag_identifiers,
                                      runtime_flag(text) ? runtime_flag(text) : text);
    uint32_t *mask = map_find(&namer->masks, name);
    if (mask)
        return *mask;
    mask = ARENA_NEW(maps->arena, uint32_t, 1);
    map_add(maps->arena, &namer->masks, name, mask);
    if (maps->flag_names.count < FLAG_LIMIT) {
        *mask = 1U << maps->flag_names.count;
        *LIST_ADD(maps->arena, &maps->flag_names) = name;
    } else if (where && !namer->has_warned) {
        namer->has_warned = true;
        job_warning(maps->job, *where,
                    "tiles have room for %d flags, so there is none for '%s' or those after it; "
                    "list those that the game tests under 'flags', in a spec's 'all_maps'",
                    FLAG_LIMIT, text);
    }
    return *mask;
}

/* The flag of a property that is no bool, such as "damage 2"; NULL if it has none. */
static const char *value_flag(struct arena *arena, const struct property *property)
{
    if (strcasecmp(property->name, "name") == 0 ||
        strcasecmp(property->name, floor_names[0]) == 0 ||
        strcasecmp(property->name, floor_names[1]) == 0 || is_switch(property))
        return NULL;
    if (property->kind == PROPERTY_NUMBER)
        return arena_printf(arena, "%s_%s%.16g", property->name,
                            property->number < 0 ? "minus_" : "", fabs(property->number));
    return *property->text && strlen(property->text) <= VALUE_LENGTH_LIMIT
               ? arena_printf(arena, "%s_%s", property->name, property->text)
               : NULL;
}

/* A class's members count as its owner's. */
static uint32_t flags_of(struct namer *namer, const struct tiled_tile *tile,
                         property_list properties, bool of_values)
{
    const struct position *where = namer->maps->plan->flags.count ? NULL : &tile->where;
    uint32_t flags = 0;
    for (const struct property *property = properties.items;
         properties.count && property < properties.items + properties.count; property++) {
        const char *value = of_values ? value_flag(namer->maps->arena, property) : NULL;
        if (property->kind == PROPERTY_CLASS)
            flags |= flags_of(namer, tile, property->members, of_values);
        else if (value)
            flags |= flag_mask(namer, value, NULL);
        else if (!of_values && is_switch(property) && property_is_true(property))
            flags |= flag_mask(namer, property->name, where);
    }
    return flags;
}

static void read_floors(struct job *job, const struct tiled_tile *tile, struct size cell,
                        struct traits *traits)
{
    uint16_t floors[] = {UNMEASURED, UNMEASURED};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        const struct property *side = property_find(tile->properties, floor_names[i]);
        if (side && (side->kind != PROPERTY_NUMBER || side->number < 0 ||
                     side->number > cell.height || side->number != trunc(side->number)))
            job_error(job, tile->where, "tile %d: '%s' must be an int from 0 to %d", tile->id,
                      floor_names[i], cell.height);
        else if (side)
            floors[i] = (uint16_t)side->number;
        traits->flags |= side ? TILE_IS_SLOPE : 0;
    }
    if (!(traits->flags & TILE_IS_SLOPE))
        return;
    traits->flags &= ~(uint32_t)TILE_IS_SOLID;
    traits->floor_left = floors[0];
    traits->floor_right = floors[1];
}

static bool would_fit(const struct used_set *used, const struct tiled_tile *tile)
{
    struct size size = used->set->image.path ? used->set->tile_size
                       : tile->area.width    ? (struct size){tile->area.width, tile->area.height}
                                             : tile->image.size;
    return used->set->fits_grid ||
           (size.width <= used->cell.width && size.height <= used->cell.height);
}

/* Maps may each have a copy of a tile set, so the first tile of a name in every set has it. */
static uint32_t name_of(struct namer *namer, const struct used_set *used,
                        const struct tiled_tile *tile, struct map *named_here)
{
    struct maps *maps = namer->maps;
    const struct property *own = property_find(tile->properties, "name");
    const char *text = own && *own->text ? own->text : tile->class_name;
    const char *name = *text ? identifier_for(maps->arena, &namer->tile_identifiers, text) : NULL;
    if (!name || map_add(maps->arena, named_here, name, named_here))
        return 0;
    uint32_t *number = map_find(&namer->tile_names, name);
    if (!number) {
        struct stamp stamp = {
            {used->set, tile->id}, .tint = WHITE,
            .cell = used->cell,    .is_drawn = used->is_drawn && would_fit(used, tile),
            .where = tile->where,  .user = arena_printf(maps->arena, "the tile named '%s'", text)};
        *LIST_ADD(maps->arena, &maps->tile_names) =
            (struct named_tile){name, stamps_add(maps, stamp)};
        number = ARENA_NEW(maps->arena, uint32_t, 1);
        *number = (uint32_t)maps->tile_names.count;
        map_add(maps->arena, &namer->tile_names, name, number);
    }
    return *number;
}

/* An artist who drew collision shapes, and gave the set no ground, expects the shapes to count. */
static void note_unread_shapes(struct job *job, const struct tiled_set *set,
                               const struct traits *traits)
{
    const struct tiled_tile *shaped = NULL;
    for (size_t i = 0; i < set->tiles.count; i++) {
        if (traits[i].flags & (TILE_IS_SOLID | TILE_IS_ONE_WAY | TILE_IS_SLOPE))
            return;
        if (!shaped && set->tiles.items[i].has_shapes)
            shaped = &set->tiles.items[i];
    }
    if (shaped)
        job_note(job, shaped->where,
                 "tile %d has a collision shape, which pcxc does not read; to make a tile solid, "
                 "set its Class (or Type) to 'solid' in Tiled",
                 shaped->id);
}

/* Returns the traits of each tile that the set describes, but for the flags of values. */
static struct traits *read_set(struct namer *namer, struct used_set used)
{
    struct maps *maps = namer->maps;
    struct traits *traits = ARENA_NEW(maps->arena, struct traits, used.set->tiles.count);
    struct map named_here = {0};
    for (size_t i = 0; i < used.set->tiles.count; i++) {
        const struct tiled_tile *tile = &used.set->tiles.items[i];
        if (*tile->class_name)
            traits[i].flags =
                flag_mask(namer, tile->class_name, maps->plan->flags.count ? NULL : &tile->where);
        traits[i].flags |= flags_of(namer, tile, tile->properties, false);
        read_floors(maps->job, tile, used.cell, &traits[i]);
        traits[i].name = name_of(namer, &used, tile, &named_here);
    }
    note_unread_shapes(maps->job, used.set, traits);
    return traits;
}

/* A slope that is turned on its side or its head is solid, unless it is half of a square cell and
 * still rests on the floor. */
static void turn_slope(struct stamp *stamp)
{
    struct traits *traits = &stamp->traits;
    bool is_diagonal = smaller(traits->floor_left, traits->floor_right) <= 1 &&
                       larger(traits->floor_left, traits->floor_right) == stamp->cell.height &&
                       stamp->cell.width == stamp->cell.height;
    bool rises = traits->floor_left < traits->floor_right;
    bool is_transposed = stamp->flips & GID_TRANSPOSED;
    bool hangs = is_transposed && !rises; /* a corner at the bottom left goes to the top right */
    if ((is_transposed && !is_diagonal) || hangs != !!(stamp->flips & GID_FLIPPED_Y)) {
        *traits = (struct traits){(traits->flags & ~(uint32_t)TILE_IS_SLOPE) | TILE_IS_SOLID,
                                  .name = traits->name};
    } else if (hangs != !!(stamp->flips & GID_FLIPPED_X)) {
        uint16_t left = traits->floor_left;
        traits->floor_left = traits->floor_right;
        traits->floor_right = left;
    }
}

static bool is_unmeasured(struct traits traits)
{
    return traits.floor_left == UNMEASURED || traits.floor_right == UNMEASURED;
}

static struct stamp unturned(const struct stamp *stamp)
{
    return (struct stamp){stamp->tile,      .tint = stamp->tint,   .cell = stamp->cell,
                          .is_drawn = true, .where = stamp->where, .user = stamp->user};
}

static void give_traits(struct maps *maps, struct traits *const *of_sets)
{
    for (size_t i = NO_STAMP + 1; i < maps->stamps.count; i++) {
        struct stamp stamp = maps->stamps.items[i];
        const struct tiled_tile *tile = tile_details(stamp.tile);
        if (!tile->where.file)
            continue;
        struct traits traits = of_sets[stamp.used_set][tile - stamp.tile.set->tiles.items];
        uint32_t upright = is_unmeasured(traits) ? stamps_add(maps, unturned(&stamp)) : NO_STAMP;
        maps->stamps.items[i].traits = traits;
        maps->stamps.items[i].upright = upright;
    }
}

void traits_read(struct maps *maps)
{
    struct namer namer = {.maps = maps};
    size_t count = maps->used_sets.count;
    struct traits **of_sets = ARENA_NEW(maps->arena, struct traits *, count);
    for (size_t i = 0; i < COUNT_OF(runtime_flags); i++)
        flag_mask(&namer, runtime_flags[i], NULL);
    for (size_t i = 0; i < maps->plan->flags.count; i++)
        flag_mask(&namer, maps->plan->flags.items[i].text, &maps->plan->flags.items[i].where);
    for (size_t i = 0; i < count; i++)
        of_sets[i] = read_set(&namer, maps->used_sets.items[i]);
    for (size_t i = 0; i < count; i++) {
        const struct tiled_set *set = maps->used_sets.items[i].set;
        for (size_t tile = 0; tile < set->tiles.count; tile++)
            of_sets[i][tile].flags |=
                flags_of(&namer, &set->tiles.items[tile], set->tiles.items[tile].properties, true);
    }
    give_traits(maps, of_sets);
}

/* From the cell's bottom to the highest pixel in one of its columns. */
static uint16_t measure_floor(const struct stamp *stamp, int32_t column)
{
    struct art art = stamp->animation.steps[0].art;
    int32_t x = column - stamp->area.x;
    for (int32_t y = larger(-stamp->area.y, 0); x >= 0 && x < art.width && y < art.height; y++)
        if (*art_at(art, x, y) != ART_CLEAR)
            return (uint16_t)larger(stamp->cell.height - stamp->area.y - y, 0);
    return 0;
}

void traits_measure(struct maps *maps)
{
    for (struct stamp *stamp = maps->stamps.items; stamp < maps->stamps.items + maps->stamps.count;
         stamp++) {
        const struct stamp *upright = &maps->stamps.items[stamp->upright];
        if (stamp->traits.floor_left == UNMEASURED)
            stamp->traits.floor_left = measure_floor(upright, 0);
        if (stamp->traits.floor_right == UNMEASURED)
            stamp->traits.floor_right = measure_floor(upright, stamp->cell.width - 1);
        if (stamp->traits.flags & TILE_IS_SLOPE)
            turn_slope(stamp);
    }
}
