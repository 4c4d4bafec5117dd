#include "pathing/grid_state.h"

#include "base/agree.h"
#include "pathing/grid_coarse.h"
#include "pathing/regions.h"

/* The first place from `from` on that has an override, or NO_SLOT. */
static uint32_t next_override(const grid *live, uint32_t from)
{
    for (uint32_t patch = from / PATCH_CELLS; (patch = slot_set_next(&live->overridden, patch)) != NO_SLOT; patch++)
        for (uint32_t place = patch == from / PATCH_CELLS ? from : patch * PATCH_CELLS; place / PATCH_CELLS == patch;
             place++)
            if (toggled_at(live, place))
                return place;
    return NO_SLOT;
}

/* Each cell is led by the flags that are inverted there, and a 0 ends the list. That has the place NO_SLOT. */
static void code_override(codec *io, const grid *live, cell_override *item)
{
    code_u8(io, &item->toggled, ALL_FLAGS);
    if (!item->toggled || !codec_require(io, !(item->toggled & ~ALL_FLAGS), "a flag is unknown")) {
        item->place = NO_SLOT;
        return;
    }
    cell at = grid_cell(live, item->place);
    code_cell(io, &at, &live->map);
    item->place = grid_place(live, at);
}

static void write_overrides(codec *io, const grid *live)
{
    for (uint32_t place = 0; (place = next_override(live, place)) != NO_SLOT; place++)
        code_override(io, live, &(cell_override){place, toggled_at(live, place)});
    code_override(io, live, &(cell_override){0});
}

static wc3loco_status displace(grid *live, cell_override wanted)
{
    const cell_override former = {wanted.place, toggled_at(live, wanted.place)};
    if (former.toggled == wanted.toggled)
        return WC3LOCO_OK;
    TRY(RESERVE(&live->allocator, live->displaced, live->displaced_capacity, live->displaced_count + 1));
    TRY(wc3loco__grid_toggle(live, wanted));
    live->displaced[live->displaced_count++] = former;
    return WC3LOCO_OK;
}

/* Walks the saved overrides and the present ones side by side. */
static void read_overrides(codec *io, grid *live)
{
    uint32_t present = next_override(live, 0);
    for (uint32_t from = 0; codec_ok(io);) {
        cell_override saved = {0};
        code_override(io, live, &saved);
        codec_require(io, saved.place >= from, "the cells are out of order");
        for (; codec_ok(io) && present != NO_SLOT && present <= saved.place; present = next_override(live, present + 1))
            if (present < saved.place)
                wc3loco__codec_try(io, displace(live, (cell_override){present, 0}));
        if (!codec_ok(io) || saved.place == NO_SLOT)
            return;
        wc3loco__codec_try(io, displace(live, saved));
        from = saved.place + 1;
    }
}

void wc3loco__settle_overrides(grid *live, bool accepted)
{
    while (!accepted && live->displaced_count > 0)
        (void)wc3loco__grid_toggle(live, live->displaced[--live->displaced_count]);
    wc3loco__release(&live->allocator, live->displaced);
    live->displaced = NULL;
    live->displaced_count = live->displaced_capacity = 0;
}

void wc3loco__code_overrides(codec *io, grid *live)
{
    if (io->mode == CODEC_HASHING)
        code_u64(io, &live->override_hash);
    else if (is_reading(io))
        read_overrides(io, live);
    else
        write_overrides(io, live);
}

static bool patch_agrees(const grid_patch *a, const grid_patch *b)
{
    static const flag_row ZEROS[PATCH_SIDE] = {0};
    bool agrees = a->stamps == b->stamps && memcmp(a->toggled, b->toggled, PATCH_CELLS) == 0;
    for (uint32_t i = 0; i < a->digit_count || i < b->digit_count; i++)
        agrees = agrees && memcmp(i < a->digit_count ? a->digits[i] : ZEROS, i < b->digit_count ? b->digits[i] : ZEROS,
                                  PATCH_CELLS) == 0;
    return agrees;
}

static bool patches_agree(const grid *kept, const grid *rebuilt)
{
    static const grid_patch UNTOUCHED = {0};
    for (int32_t i = 0; i < kept->patch_columns * kept->patch_rows; i++) {
        const grid_patch *a = kept->patches[i] ? kept->patches[i] : &UNTOUCHED;
        const grid_patch *b = rebuilt->patches[i] ? rebuilt->patches[i] : &UNTOUCHED;
        if (a != b && !patch_agrees(a, b))
            return false;
    }
    return true;
}

/* For a sample of cells, the size of their region, and whether they connect with a cell that is far away. */
static bool regions_agree(const fit_plane *kept, const fit_plane *rebuilt)
{
    const frame *map = &kept->map;
    for (int32_t y = 0; y < map->height; y += 3) {
        for (int32_t x = y % 2; x < map->width; x += 3) {
            const cell at = {x, y};
            const cell opposite = {map->width - 1 - x, map->height - 1 - y};
            if (wc3loco__region_size(kept, at) != wc3loco__region_size(rebuilt, at) ||
                wc3loco__connected(kept, at, opposite) != wc3loco__connected(rebuilt, at, opposite))
                return false;
        }
    }
    return true;
}

static wc3loco_status check_fit(const blocking_kind *kind, const fit_plane *kept, grid *copy, wc3loco_error *error)
{
    fit_plane *rebuilt = NULL;
    TRY(wc3loco__grid_fit(copy, kind->blocked_by, kind->sources, kept->side, &rebuilt));
    if (!planes_agree(&kept->rows, &rebuilt->rows) || !planes_agree(&kept->columns, &rebuilt->columns))
        return report_fault(error, "a fit plane differs from the grid");
    /* Labels that wait for a step to bring them up to date prove nothing. */
    if (!kept->routes_units || !kept->labels.is_stale || kept->labels.stale_count > 0)
        return WC3LOCO_OK;
    TRY(wc3loco__prepare_regions(rebuilt, &copy->allocator));
    return report_fault(error, regions_agree(kept, rebuilt) ? NULL : "region labels differ from their fit plane");
}

wc3loco_status wc3loco__check_grid(const grid *kept, grid *copy, wc3loco_error *error)
{
    if (!patches_agree(kept, copy))
        return report_fault(error, "the grid's counts differ from the obstacles and decks");
    if (!wc3loco__coarse_maps_agree(kept->coarse, copy->coarse))
        return report_fault(error, "the coarse map differs from the grid");
    for (const blocking_kind *kind = kept->kinds; kind < kept->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i])
                TRY(check_fit(kind, kind->fits[i], copy, error));
    return WC3LOCO_OK;
}
