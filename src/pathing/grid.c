#include "pathing/grid.h"

#include "base/area.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/result.h"
#include "pathing/grid_coarse.h"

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
    wc3loco__release(&live->allocator, live->coarse);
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

static grid_change *change_that_grows_least(grid *live, cell_rect added)
{
    grid_change *chosen = live->changes;
    int32_t least = INT32_MAX;
    for (grid_change *listed = live->changes; listed < live->changes + live->change_count; listed++) {
        const int32_t growth = rect_area(rect_union(listed->cells, added)) - rect_area(listed->cells);
        chosen = growth < least ? listed : chosen;
        least = min_i32(growth, least);
    }
    return chosen;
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
    merge_change(change_that_grows_least(live, change.cells), change);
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

static wc3loco_status widen_patches(grid *live, cell_rect patches, uint32_t more)
{
    for (int32_t y = patches.min.y; y <= patches.max.y; y++)
        for (int32_t x = patches.min.x; x <= patches.max.x; x++)
            TRY(widen_patch(live, &live->patches[y * live->patch_columns + x], more));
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
    TRY(widen_patches(live, patches, 1));
    count_stamp(live, patches, 1);
    return WC3LOCO_OK;
}

void wc3loco__grid_release(grid *live, const stamp *shape)
{
    count_stamp(live, patches_under(live, shape->cells), -1);
}

/* Counts all of the pixels' flags up or down at once. */
static void count_pixels(patch_row cells, flag_row pixels, bool up)
{
    for (uint32_t i = 0; pixels && i < cells.patch->digit_count; i++) {
        const flag_row digit = cells.patch->digits[i][cells.row];
        cells.patch->digits[i][cells.row] = digit ^ pixels;
        pixels &= up ? digit : ~digit;
    }
}

/* `count` pixels from a cell on, where they lie in its patch's row. */
static flag_row counted_pixels(const stamp *shape, bool breakable, cell first, int32_t count)
{
    flag_row pixels = shape->pixels ? 0 : shape->fill * EACH_BYTE & low_bits(count * CHAR_BIT);
    for (int32_t i = 0; shape->pixels && i < count; i++)
        pixels |= (flag_row)stamp_pixel(shape, (cell){first.x + i, first.y}) << i * CHAR_BIT;
    if (breakable)
        pixels = (pixels & WC3LOCO_UNBUILDABLE * EACH_BYTE) | where_bit(pixels, WC3LOCO_UNWALKABLE, BREAKABLE_WALL) |
                 where_bit(pixels, WC3LOCO_UNFLYABLE, BREAKABLE_ROOF);
    return pixels << first.x % PATCH_SIDE * CHAR_BIT;
}

static wc3loco_cell_flags blocking_flags_in(flag_row flags)
{
    for (int32_t half = WORD_BITS / 2; half >= CHAR_BIT; half /= 2)
        flags |= flags >> half;
    return flags & BLOCKING_FLAGS;
}

static grid_change count_pixels_of(grid *live, const stamp *shape, bool breakable, bool up)
{
    const cell_rect cells = rect_intersection(shape->cells, frame_cells(&live->map));
    flag_row closed = 0;
    flag_row opened = 0;
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x, count = 0; x <= cells.max.x; x += count) {
            count = min_i32(PATCH_SIDE - x % PATCH_SIDE, cells.max.x - x + 1);
            const patch_row row = patch_row_at(live, (cell){x, y});
            const flag_row before = row_flags(row, FROM_BOTH);
            count_pixels(row, counted_pixels(shape, breakable, (cell){x, y}, count), up);
            const flag_row after = row_flags(row, FROM_BOTH);
            closed |= after & ~before;
            opened |= before & ~after;
        }
    }
    return (grid_change){cells, blocking_flags_in(closed), blocking_flags_in(opened)};
}

void wc3loco__grid_recount_breakable(grid *live, const stamp *shape)
{
    (void)count_pixels_of(live, shape, !shape->breakable, false);
    const cell_rect cells = count_pixels_of(live, shape, shape->breakable, true).cells;
    if (!rect_is_empty(cells))
        wc3loco__grid_refresh_planes(live, cells);
}

void wc3loco__grid_lay(grid *live, const stamp *shape, bool laid)
{
    const grid_change change = count_pixels_of(live, shape, shape->breakable, laid);
    if (rect_is_empty(change.cells))
        return;
    wc3loco__refresh_coarse_map(live, change.cells);
    publish(live, change);
}

static uint64_t hash_override(cell at, wc3loco_cell_flags toggled)
{
    const int32_t fields[] = {at.x, at.y, toggled};
    return toggled ? XXH64(fields, sizeof fields, 0) : 0;
}

/* The cell's patch must have been made. */
static void toggle(grid *live, cell_override wanted, grid_change *change)
{
    const cell at = grid_cell(live, wanted.place);
    slot_set_put(&live->overridden, wanted.place / PATCH_CELLS, true);
    const wc3loco_cell_flags before = wc3loco__grid_flags(live, at, FROM_BOTH);
    wc3loco_cell_flags *toggled =
        (wc3loco_cell_flags *)live->patches[wanted.place / PATCH_CELLS]->toggled + wanted.place % PATCH_CELLS;
    live->override_hash += hash_override(at, wanted.toggled) - hash_override(at, *toggled);
    *toggled = wanted.toggled;
    note_flags(change, before, wc3loco__grid_flags(live, at, FROM_BOTH));
    wc3loco__outdate_coarse_map(live, at);
}

wc3loco_status wc3loco__grid_toggle(grid *live, cell_override wanted)
{
    TRY(widen_patch(live, &live->patches[wanted.place / PATCH_CELLS], 0));
    grid_change change = {.cells = rect_of_cell(grid_cell(live, wanted.place))};
    toggle(live, wanted, &change);
    publish(live, change);
    return WC3LOCO_OK;
}

static cell_override override_of(const grid *live, cell at, wc3loco_cell_flags flags, bool set)
{
    const wc3loco_cell_flags now = wc3loco__grid_flags(live, at, FROM_TERRAIN);
    const int32_t toggled = terrain_flags(live->terrain, at) ^ (set ? now | flags : now & ~flags);
    return (cell_override){grid_place(live, at), (wc3loco_cell_flags)toggled};
}

wc3loco_status wc3loco__grid_override(grid *live, cell at, wc3loco_cell_flags flags, bool set)
{
    return wc3loco__grid_toggle(live, override_of(live, at, flags, set));
}

/* An edge on a cell's border takes in nothing beyond it. An area with no width has the cells of its points. */
static bool spans_meet(float low, float high, float cell_low, float cell_high)
{
    return low < cell_high && (high > cell_low || low >= cell_low);
}

static bool reaches_into(wc3loco_area area, wc3loco_rect square)
{
    const wc3loco_rect rect = area.rect;
    return squared_gap(rect, square) < area.radius * area.radius ||
           (spans_meet(rect.min.x, rect.max.x, square.min.x, square.max.x) &&
            spans_meet(rect.min.y, rect.max.y, square.min.y, square.max.y));
}

wc3loco_status wc3loco__grid_override_area(grid *live, wc3loco_area area, wc3loco_cell_flags flags, bool set)
{
    grid_change change = {.cells = rect_intersection(cells_round(&live->map, area), frame_cells(&live->map))};
    if (rect_is_empty(change.cells))
        return WC3LOCO_OK;
    TRY(widen_patches(live, patches_under(live, change.cells), 0));
    for (cell at = change.cells.min; at.y <= change.cells.max.y; at.y++)
        for (at.x = change.cells.min.x; at.x <= change.cells.max.x; at.x++)
            if (reaches_into(area, rect_bounds(&live->map, rect_of_cell(at))))
                toggle(live, override_of(live, at, flags, set), &change);
    publish(live, change);
    return WC3LOCO_OK;
}
