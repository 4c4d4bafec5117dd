#include "pathing/grid.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/result.h"

wc3loco_status wc3loco__grid_init(grid *live, const wc3loco_allocator *allocator, const wc3loco_terrain *terrain)
{
    *live = (grid){.allocator = *allocator,
                   .terrain = terrain,
                   .map = terrain->map,
                   .patch_columns = (terrain->map.width + PATCH_SIDE - 1) / PATCH_SIDE,
                   .patch_rows = (terrain->map.height + PATCH_SIDE - 1) / PATCH_SIDE};
    const size_t patches = (size_t)live->patch_columns * (size_t)live->patch_rows;
    TRY(slot_set_reserve(&live->overridden, allocator, patches));
    live->patches = wc3loco__allocate(allocator, patches, sizeof(grid_patch *));
    return live->patches ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__grid_free(grid *live)
{
    for (int32_t i = 0; live->patches && i < live->patch_columns * live->patch_rows; i++)
        wc3loco__release(&live->allocator, live->patches[i]);
    wc3loco__release(&live->allocator, live->patches);
    wc3loco__release(&live->allocator, live->displaced);
    slot_set_free(&live->overridden, &live->allocator);
    for (int32_t kind = 0; kind < BLOCKING_KINDS; kind++) {
        wc3loco__plane_free(&live->kinds[kind].open, &live->allocator);
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            wc3loco__fit_destroy(live->kinds[kind].fits[i], &live->allocator);
    }
}

static void note_flags(grid_change *change, wc3loco_cell_flags before, wc3loco_cell_flags after)
{
    change->closed |= after & (uint8_t)~before & BLOCKING_FLAGS;
    change->opened |= before & (uint8_t)~after & BLOCKING_FLAGS;
}

static void publish(grid *live, grid_change change)
{
    wc3loco__grid_refresh_planes(live, change.cells);
    if (!change.closed && !change.opened)
        return;
    if (live->change_count < MAX_GRID_CHANGES) {
        live->changes[live->change_count++] = change;
        return;
    }
    grid_change *last = &live->changes[MAX_GRID_CHANGES - 1];
    last->cells = rect_union(last->cells, change.cells);
    last->closed |= change.closed;
    last->opened |= change.opened;
}

static cell_rect patches_under(const grid *live, cell_rect cells)
{
    const cell_rect on_map = rect_intersection(cells, frame_cells(&live->map));
    if (rect_is_empty(on_map))
        return EMPTY_RECT;
    return (cell_rect){{on_map.min.x / PATCH_SIDE, on_map.min.y / PATCH_SIDE},
                       {on_map.max.x / PATCH_SIDE, on_map.max.y / PATCH_SIDE}};
}

static size_t patch_bytes(uint32_t digit_count)
{
    return sizeof(grid_patch) + (size_t)digit_count * PATCH_CELLS;
}

/* Makes the patch, with digits enough for `more` stamps. It never loses any. */
static wc3loco_status widen_patch(const grid *live, grid_patch **patch, uint32_t more)
{
    const grid_patch *old = *patch;
    if (old && (old->stamps + more) >> old->digit_count == 0)
        return WC3LOCO_OK;
    const uint32_t digit_count = old ? old->digit_count + 1 : 2 * more;
    grid_patch *wider = wc3loco__allocate(&live->allocator, 1, patch_bytes(digit_count));
    if (!wider)
        return WC3LOCO_OUT_OF_MEMORY;
    if (old)
        memcpy(wider, old, patch_bytes(old->digit_count));
    wider->digit_count = digit_count;
    wc3loco__release(&live->allocator, *patch);
    *patch = wider;
    return WC3LOCO_OK;
}

static void count_stamp(grid *live, cell_rect patches, int32_t step)
{
    for (int32_t y = patches.min.y; y <= patches.max.y; y++) {
        for (int32_t x = patches.min.x; x <= patches.max.x; x++) {
            grid_patch *patch = live->patches[y * live->patch_columns + x];
            live->overfull_patches -= patch->stamps > MAX_PATCH_STAMPS;
            patch->stamps += (uint32_t)step;
            live->overfull_patches += patch->stamps > MAX_PATCH_STAMPS;
        }
    }
}

wc3loco_status wc3loco__grid_reserve(grid *live, const stamp *shape)
{
    const cell_rect patches = patches_under(live, shape->cells);
    for (int32_t y = patches.min.y; y <= patches.max.y; y++)
        for (int32_t x = patches.min.x; x <= patches.max.x; x++)
            TRY(widen_patch(live, &live->patches[y * live->patch_columns + x], 1));
    count_stamp(live, patches, 1);
    return WC3LOCO_OK;
}

void wc3loco__grid_release(grid *live, const stamp *shape)
{
    count_stamp(live, patches_under(live, shape->cells), -1);
}

/* Counts all of the pixel's flags up or down at once. */
static void count_pixel(grid_patch *patch, uint32_t within, uint8_t pixel, bool up)
{
    for (uint32_t i = 0; pixel && i < patch->digit_count; i++) {
        const uint8_t digit = patch->digits[i][within];
        patch->digits[i][within] = digit ^ pixel;
        pixel &= up ? digit : (uint8_t)~digit;
    }
}

void wc3loco__grid_lay(grid *live, const stamp *shape, bool laid)
{
    grid_change change = {.cells = rect_intersection(shape->cells, frame_cells(&live->map))};
    if (rect_is_empty(change.cells))
        return;
    for (int32_t y = change.cells.min.y; y <= change.cells.max.y; y++) {
        for (int32_t x = change.cells.min.x; x <= change.cells.max.x; x++) {
            const cell at = {x, y};
            const wc3loco_cell_flags terrain = terrain_flags(live->terrain, at);
            const uint32_t place = grid_place(live, at);
            const uint32_t within = place % PATCH_CELLS;
            grid_patch *patch = live->patches[place / PATCH_CELLS];
            const wc3loco_cell_flags before = combine_flags(terrain, patch, within, FROM_BOTH);
            count_pixel(patch, within, stamp_pixel(shape, at), laid);
            note_flags(&change, before, combine_flags(terrain, patch, within, FROM_BOTH));
        }
    }
    publish(live, change);
}

static uint64_t hash_override(cell at, wc3loco_cell_flags toggled)
{
    const int32_t fields[] = {at.x, at.y, toggled};
    return toggled ? XXH64(fields, sizeof fields, 0) : 0;
}

wc3loco_status wc3loco__grid_toggle(grid *live, cell_override wanted)
{
    const cell at = grid_cell(live, wanted.place);
    grid_patch **patch = &live->patches[wanted.place / PATCH_CELLS];
    TRY(widen_patch(live, patch, 0));
    slot_set_put(&live->overridden, wanted.place / PATCH_CELLS, true);
    const wc3loco_cell_flags before = wc3loco__grid_flags(live, at, FROM_BOTH);
    wc3loco_cell_flags *toggled = &(*patch)->toggled[wanted.place % PATCH_CELLS];
    live->override_hash += hash_override(at, wanted.toggled) - hash_override(at, *toggled);
    *toggled = wanted.toggled;

    grid_change change = {.cells = rect_of_cell(at)};
    note_flags(&change, before, wc3loco__grid_flags(live, at, FROM_BOTH));
    publish(live, change);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__grid_override(grid *live, cell at, wc3loco_cell_flags flags, bool set)
{
    const wc3loco_cell_flags now = wc3loco__grid_flags(live, at, FROM_TERRAIN);
    const int32_t toggled = terrain_flags(live->terrain, at) ^ (set ? now | flags : now & ~flags);
    return wc3loco__grid_toggle(live, (cell_override){grid_place(live, at), (wc3loco_cell_flags)toggled});
}
