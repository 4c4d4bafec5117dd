#include "pathing/grid_coarse.h"

static uint8_t true_flags(const grid *live, cell block)
{
    const cell first = {2 * block.x, 2 * block.y};
    if (!frame_contains(&live->map, (cell){first.x + 1, first.y + 1}))
        return BLOCKING_FLAGS;
    const flag_row rows = row_flags(patch_row_at(live, first), FROM_BOTH) |
                          row_flags(patch_row_at(live, (cell){first.x, first.y + 1}), FROM_BOTH);
    const flag_row pair = rows >> first.x % PATCH_SIDE * CHAR_BIT;
    return (pair | pair >> CHAR_BIT) & BLOCKING_FLAGS;
}

static void rewrite(grid *live, cell_rect cells, bool cleared)
{
    if (!live->coarse)
        return;
    const cell_rect blocks = blocks_under(live->coarse, cells);
    for (int32_t y = blocks.min.y; y <= blocks.max.y; y++)
        for (int32_t x = blocks.min.x; x <= blocks.max.x; x++)
            wc3loco__coarse_put(live->coarse, (cell){x, y}, cleared ? 0 : true_flags(live, (cell){x, y}));
    wc3loco__coarse_sum_up(live->coarse, blocks);
}

wc3loco_status wc3loco__make_coarse_map(grid *live)
{
    live->coarse = wc3loco__coarse_create(&live->allocator, &live->map);
    rewrite(live, frame_cells(&live->map), false);
    return live->coarse ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__refresh_coarse_map(grid *live, cell_rect cells)
{
    rewrite(live, cells, false);
}

void wc3loco__clear_coarse_map(grid *live, cell_rect cells)
{
    rewrite(live, cells, true);
}

static void put_seen(grid *live, cell block, uint8_t seen)
{
    wc3loco__coarse_put(live->coarse, block, seen | (seen != true_flags(live, block) ? COARSE_STALE : 0));
}

void wc3loco__outdate_coarse_map(grid *live, cell at)
{
    if (live->coarse)
        put_seen(live, block_of(at), coarse_flags(live->coarse, 0, block_of(at)) & BLOCKING_FLAGS);
}

static void code_stale_block(codec *io, const coarse_map *map, cell *block, uint8_t *seen)
{
    code_cell(io, block, &(frame){.width = map->width, .height = map->height});
    code_u8(io, seen, BLOCKING_FLAGS);
}

/* The first from a block on, row by row. There must be one. */
static cell next_stale_block(const coarse_map *map, cell from)
{
    int32_t index = from.y * map->width + from.x;
    while (!(map->squares[index] & COARSE_STALE))
        index++;
    return (cell){index % map->width, index / map->width};
}

static void write_stale_blocks(codec *io, const coarse_map *map)
{
    cell block = {0, 0};
    for (size_t i = 0; i < map->stale_count; i++, block.x++) {
        block = next_stale_block(map, block);
        code_stale_block(io, map, &block, &(uint8_t){coarse_flags(map, 0, block) & BLOCKING_FLAGS});
    }
}

static void restore_block(grid *live, cell block, uint8_t seen)
{
    put_seen(live, block, seen);
    wc3loco__coarse_sum_up(live->coarse, rect_of_cell(block));
}

static void read_stale_blocks(codec *io, grid *live, size_t count)
{
    cell block = {0, 0};
    while (live->coarse->stale_count > 0) {
        block = next_stale_block(live->coarse, block);
        restore_block(live, block, true_flags(live, block));
    }
    for (size_t i = 0; i < count; i++) {
        uint8_t seen = 0;
        code_stale_block(io, live->coarse, &block, &seen);
        if (!codec_require(io, !(seen & ~BLOCKING_FLAGS), "a flag is unknown"))
            return;
        restore_block(live, block, seen);
    }
}

void wc3loco__code_coarse_map(codec *io, grid *live)
{
    if (!live->coarse && !wc3loco__codec_try(io, wc3loco__make_coarse_map(live)))
        return;
    size_t count = live->coarse->stale_count;
    wc3loco__code_count(io, &count, (size_t)live->map.width * (size_t)live->map.height, sizeof(cell));
    if (io->mode == CODEC_HASHING)
        code_u64(io, &live->coarse->stale_hash);
    else if (is_reading(io))
        read_stale_blocks(io, live, count);
    else
        write_stale_blocks(io, live->coarse);
}

void wc3loco__set_coarse_map_aside(grid *live)
{
    live->former_coarse = live->coarse;
    live->coarse = NULL;
}

wc3loco_status wc3loco__inherit_coarse_map(grid *live)
{
    if (!live->former_coarse)
        return WC3LOCO_OK;
    live->coarse = wc3loco__duplicate(&live->allocator, live->former_coarse, 1, live->former_coarse->size);
    return live->coarse ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__settle_coarse_map(grid *live, bool accepted)
{
    wc3loco__release(&live->allocator, accepted ? live->former_coarse : live->coarse);
    live->coarse = accepted ? live->coarse : live->former_coarse;
    live->former_coarse = NULL;
}

/* The marks of gates are left out: a step renews those before it searches. */
bool wc3loco__coarse_maps_agree(const coarse_map *kept, const coarse_map *rebuilt)
{
    for (int32_t level = 0; kept && level < COARSE_LEVELS; level++)
        for (int32_t y = 0; y < kept->height; y += 1 << level)
            for (int32_t x = 0; x < kept->width; x += 1 << level)
                if ((coarse_flags(kept, level, (cell){x, y}) ^ coarse_flags(rebuilt, level, (cell){x, y})) &
                    ~COARSE_GATE)
                    return false;
    return true;
}
