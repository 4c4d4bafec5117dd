#include "pathing/grid.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/result.h"

static const uint8_t COUNTED[COUNTED_FLAGS] = {WC3LOCO_UNWALKABLE, WC3LOCO_UNFLYABLE, WC3LOCO_UNBUILDABLE,
                                               WC3LOCO_UNSWIMMABLE, STAMP_OPENS};

wc3loco_status wc3loco__grid_init(grid *live, const wc3loco_allocator *allocator, const wc3loco_terrain *terrain)
{
    *live = (grid){.allocator = *allocator,
                   .terrain = terrain,
                   .map = terrain->map,
                   .patch_columns = (terrain->map.width + PATCH_SIDE - 1) / PATCH_SIDE,
                   .patch_rows = (terrain->map.height + PATCH_SIDE - 1) / PATCH_SIDE};
    live->patches =
        wc3loco__allocate(allocator, (size_t)live->patch_columns * (size_t)live->patch_rows, sizeof(grid_patch *));
    return live->patches ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__grid_free(grid *live)
{
    for (int32_t i = 0; live->patches && i < live->patch_columns * live->patch_rows; i++)
        wc3loco__release(&live->allocator, live->patches[i]);
    wc3loco__release(&live->allocator, live->patches);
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

static wc3loco_status make_patches(grid *live, cell_rect patches, uint16_t new_stamps)
{
    for (int32_t y = patches.min.y; y <= patches.max.y; y++) {
        for (int32_t x = patches.min.x; x <= patches.max.x; x++) {
            grid_patch **patch = &live->patches[y * live->patch_columns + x];
            if (!*patch)
                *patch = wc3loco__allocate(&live->allocator, 1, sizeof **patch);
            if (!*patch)
                return WC3LOCO_OUT_OF_MEMORY;
            if ((*patch)->stamps > UINT16_MAX - new_stamps)
                return WC3LOCO_LIMIT_EXCEEDED;
        }
    }
    return WC3LOCO_OK;
}

static void count_stamp(grid *live, cell_rect patches, int32_t step)
{
    for (int32_t y = patches.min.y; y <= patches.max.y; y++) {
        for (int32_t x = patches.min.x; x <= patches.max.x; x++) {
            grid_patch *patch = live->patches[y * live->patch_columns + x];
            patch->stamps = (uint16_t)(patch->stamps + step);
        }
    }
}

wc3loco_status wc3loco__grid_reserve(grid *live, const stamp *shape)
{
    const cell_rect patches = patches_under(live, shape->cells);
    TRY(make_patches(live, patches, 1));
    count_stamp(live, patches, 1);
    return WC3LOCO_OK;
}

void wc3loco__grid_release(grid *live, const stamp *shape)
{
    count_stamp(live, patches_under(live, shape->cells), -1);
}

static void count_pixel(live_cell *state, uint8_t pixel, int32_t step)
{
    state->stamped = 0;
    for (int32_t i = 0; i < COUNTED_FLAGS; i++) {
        state->counts[i] = (uint16_t)(state->counts[i] + (pixel & COUNTED[i] ? step : 0));
        state->stamped |= state->counts[i] ? COUNTED[i] : 0;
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
            live_cell *state = live_cell_at(live, at);
            const wc3loco_cell_flags before = combine_flags(terrain, state, FROM_BOTH);
            count_pixel(state, stamp_pixel(shape, at), laid ? 1 : -1);
            note_flags(&change, before, combine_flags(terrain, state, FROM_BOTH));
        }
    }
    publish(live, change);
}

static uint64_t hash_override(cell at, wc3loco_cell_flags toggled)
{
    const int32_t fields[] = {at.x, at.y, toggled};
    return toggled ? XXH64(fields, sizeof fields, 0) : 0;
}

wc3loco_status wc3loco__grid_override(grid *live, cell at, wc3loco_cell_flags flags, bool set)
{
    grid_change change = {.cells = rect_of_cell(at)};
    TRY(make_patches(live, patches_under(live, change.cells), 0));
    const wc3loco_cell_flags terrain = terrain_flags(live->terrain, at);
    live_cell *state = live_cell_at(live, at);
    const wc3loco_cell_flags before = combine_flags(terrain, state, FROM_BOTH);
    const wc3loco_cell_flags overridden = terrain ^ state->toggled;

    live->override_hash -= hash_override(at, state->toggled);
    state->toggled = (wc3loco_cell_flags)(terrain ^ (set ? overridden | flags : overridden & ~flags));
    live->override_hash += hash_override(at, state->toggled);

    note_flags(&change, before, combine_flags(terrain, state, FROM_BOTH));
    publish(live, change);
    return WC3LOCO_OK;
}
