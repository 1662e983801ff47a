#include "pcxc/palette/keep.h"

/* A hardware sprite may be drawn with the indices that it stores, or on its registers. */
static int32_t entry_for(const struct source *source, int32_t index)
{
    struct entry_range usable = source->usable;
    return usable.first && index && index <= usable.end - usable.first ? usable.first - 1 + index
                                                                       : index;
}

static bool can_keep(const struct shared_palette *palette, const struct source *source,
                     int32_t index)
{
    int32_t entry = entry_for(source, index);
    if (entry < source->usable.first || entry >= source->usable.end || entry == source->clear)
        return false;
    if (palette->roles[entry] <= ENTRY_SUGGESTED)
        return !palette->is_fixed;
    return palette_entry_is(palette, entry, source->meanings[index]) ||
           palette_in_cycle_of(palette, source, entry);
}

/* Whether the indices that can't stay would find room beside those that can. */
static bool rest_would_fit(const struct shared_palette *palette, const struct source *source)
{
    int32_t needed = 0;
    for (int32_t i = 0; i < source->indices.count; i++) {
        int32_t index = (int32_t)source->indices.colours[i];
        needed += can_keep(palette, source, index)
                      ? palette_entry_is_open(palette, entry_for(source, index))
                      : palette_find(palette, source, source->meanings[index]) == NO_INDEX;
    }
    return needed <= palette_open_count(palette, source->usable);
}

static void keep(struct shared_palette *palette, struct source *source, int32_t index)
{
    int32_t entry = entry_for(source, index);
    if (palette->roles[entry] <= ENTRY_SUGGESTED) {
        palette->roles[entry] = ENTRY_SHARED;
        palette->keepers[entry] = source->path;
        palette->palette.entries[entry] = source->meanings[index];
    }
    source->meanings[index] = PIXEL_KEPT + (uint32_t)entry;
}

static void warn_of_move(struct job *job, const struct shared_palette *palette,
                         const struct source *source, int32_t index, struct point at)
{
    int32_t entry = entry_for(source, index);
    struct entry_range usable = source->usable;
    bool is_usable = entry >= usable.first && entry < usable.end;
    const char *keeper = is_usable ? palette->keepers[entry] : NULL;
    const char *reason =
        entry == source->clear ? "it is the transparent index"
        : !is_usable
            ? arena_printf(&job->arena, "its pixels can have only entries %d to %d", usable.first,
                           usable.end - 1)
            : arena_printf(&job->arena, "%s has #%06x there",
                           keeper ? arena_printf(&job->arena, "'%s'", keeper) : "the palette",
                           palette->palette.entries[entry]);
    job_warning(job, in_file(source->path),
                "pixel (%d, %d) cannot keep index %d (#%06x), since %s; pcxc looks for that colour "
                "at another index. If the indices don't matter, set 'remap' on %s picture",
                at.x, at.y, index, source->meanings[index], reason, keeper ? "either" : "this");
}

static void keep_indices(struct job *job, struct shared_palette *palette, struct source *source)
{
    bool artists = source->keeps_indices;
    bool keeps = artists && (!source_may_quantise(source) || palette->is_fixed ||
                             palette->plan->lock.text || rest_would_fit(palette, source));
    bool warns = artists && source_has_artists_palette(source) && !source_may_quantise(source);
    for (int32_t i = 0; i < source->indices.count; i++) {
        int32_t index = (int32_t)source->indices.colours[i];
        struct point at = source->indices.first_seen[i];
        bool possible = can_keep(palette, source, index);
        if (warns && !possible)
            warn_of_move(job, palette, source, index, at);
        warns &= possible;
        if (keeps && possible)
            keep(palette, source, index);
        else
            colour_set_add(&source->colours, source->meanings[index], at);
    }
}

/* A mask needs no colours, but should show when it is read back as indices 0 and 1. */
static void settle_mask(struct shared_palette *palette, struct source *source)
{
    source->colours = (struct colour_set){0};
    if (palette->roles[1] == ENTRY_FREE)
        palette->palette.entries[1] = WHITE;
}

void palette_keep_indices(struct job *job, struct shared_palette *palette, struct sources sources,
                          bool may_quantise)
{
    for (size_t i = 0; i < sources.count; i++) {
        struct source *source = &sources.items[i];
        if (source_may_quantise(source) != may_quantise)
            continue;
        if (encoding_is_mask(source->plan->encoding))
            settle_mask(palette, source);
        else
            keep_indices(job, palette, source);
    }
}
