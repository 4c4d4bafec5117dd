#include "motion/routes/local_grid.h"

#include "base/memory.h"
#include "base/result.h"
#include "pathing/line.h"

enum { SPARE_VALUES = 4, LONGEST_PATH = 256 };

wc3loco_status wc3loco__local_reserve(local_scratch *scratch, const wc3loco_allocator *allocator, int32_t half)
{
    const size_t side = 2 * (size_t)half + 3;
    for (int32_t i = 0; i < 2; i++)
        TRY(RESERVE(allocator, scratch->values[i], scratch->value_capacity[i], side * side + SPARE_VALUES));
    /* A cell joins each queue once at most, and the first once more as a seed. */
    return RESERVE(allocator, scratch->keys, scratch->key_capacity, 2 * side * side);
}

void wc3loco__local_free(local_scratch *scratch, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, scratch->values[0]);
    wc3loco__release(allocator, scratch->values[1]);
    wc3loco__release(allocator, scratch->keys);
}

static size_t value_count(const local_grid *local)
{
    return (size_t)local->stride * (size_t)(rect_height(local->cells) + 2);
}

local_grid wc3loco__local_grid(const local_scratch *scratch, int32_t which, const fit_plane *fit, cell_rect cells)
{
    cells = rect_intersection(cells, frame_cells(&fit->map));
    const int32_t width = rect_width(cells);
    const local_grid local = {cells, width + 2, scratch->values[which]};
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        uint16_t *row = local.values + local_index(&local, (cell){cells.min.x, y});
        uint64_t bits = 0;
        /* The product puts each of four bits into a value of its own. */
        for (int32_t x = 0; x < width; x += 4, bits >>= 4) {
            bits = x % WORD_BITS == 0 ? plane_read(&fit->rows, cells.min.x + x, y) : bits;
            const uint64_t four =
                ((bits & 15) * UINT64_C(0x0000200040008001) & UINT64_C(0x0001000100010001)) * UNREACHED;
            memcpy(row + x, &four, sizeof four);
        }
        row[-1] = row[width] = CLOSED_CELL;
    }
    const size_t row_bytes = (size_t)local.stride * sizeof *local.values;
    memset(local.values, CLOSED_CELL, row_bytes);
    memset(local.values + value_count(&local) - local.stride, CLOSED_CELL, row_bytes);
    return local;
}

local_grid wc3loco__local_copy(const local_scratch *scratch, const local_grid *original)
{
    const local_grid copy = {original->cells, original->stride,
                             scratch->values[original->values == scratch->values[0]]};
    memcpy(copy.values, original->values, value_count(original) * sizeof *copy.values);
    return copy;
}

void wc3loco__local_close(const local_grid *local, cell_rect cells)
{
    cells = rect_intersection(cells, local->cells);
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        for (int32_t x = cells.min.x; x <= cells.max.x; x++)
            local->values[local_index(local, (cell){x, y})] = CLOSED_CELL;
}

void wc3loco__local_toll(const local_grid *local, cell_rect cells)
{
    cells = rect_intersection(cells, local->cells);
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x; x <= cells.max.x; x++) {
            uint16_t *value = &local->values[local_index(local, (cell){x, y})];
            *value |= *value != CLOSED_CELL;
        }
    }
}

local_flood wc3loco__flood_begin(const local_scratch *scratch, const local_grid *local)
{
    local_flood spread = {.grid = *local};
    for (size_t kind = 0; kind < STEP_KINDS; kind++)
        spread.first[kind] = spread.end[kind] = (uint32_t *)scratch->keys + (kind + (kind > 0)) * value_count(local);
    return spread;
}

static inline void reach(local_flood *spread, int32_t kind, int32_t index, int32_t value)
{
    spread->grid.values[index] = (uint16_t)value;
    *spread->end[kind]++ = (uint32_t)value << 16 | (uint32_t)index;
}

void wc3loco__flood_seed(local_flood *spread, cell at, int32_t value)
{
    const int32_t index = local_index(&spread->grid, at);
    if (!is_reached(spread->grid.values[index]))
        reach(spread, 0, index, value);
}

static inline void relax(local_flood *spread, int32_t kind, int32_t index, int32_t from)
{
    const int32_t old = spread->grid.values[index];
    const int32_t value = from + (kind == 0 ? STRAIGHT_STEP : DIAGONAL_STEP);
    if (value >= old)
        return;
    if (!(old & 1))
        reach(spread, kind, index, value);
    else if (from + TOLLED_STEP + 1 < old)
        reach(spread, 2, index, from + TOLLED_STEP + 1);
}

static inline uint32_t head_of(const local_flood *spread, int32_t kind)
{
    return spread->first[kind] < spread->end[kind] ? *spread->first[kind] : UINT32_MAX;
}

__attribute__((always_inline)) static inline int32_t settle_next(local_flood *spread)
{
    const uint16_t *values = spread->grid.values;
    uint32_t entry = 0;
    do {
        int32_t kind = head_of(spread, 1) < head_of(spread, 0);
        kind = head_of(spread, 2) < head_of(spread, kind) ? 2 : kind;
        entry = head_of(spread, kind);
        if (entry == UINT32_MAX)
            return -1;
        spread->first[kind]++;
    } while (values[entry & UINT16_MAX] != entry >> 16);

    const int32_t index = (int32_t)(entry & UINT16_MAX);
    const int32_t from = (int32_t)(entry >> 16) & ~1;
    for (int32_t side = -1; side <= 1; side += 2) {
        const int32_t across = index + side * spread->grid.stride;
        relax(spread, 0, index + side, from);
        relax(spread, 0, across, from);
        if (values[across] == CLOSED_CELL)
            continue;
        if (values[index - 1] != CLOSED_CELL)
            relax(spread, 1, across - 1, from);
        if (values[index + 1] != CLOSED_CELL)
            relax(spread, 1, across + 1, from);
    }
    return index;
}

int32_t wc3loco__flood_next(local_flood *spread)
{
    return settle_next(spread);
}

void wc3loco__flood_all(local_flood *spread)
{
    local_flood copy = *spread; /* It can stay in registers. */
    while (settle_next(&copy) >= 0)
        continue;
    *spread = copy;
}

void wc3loco__flood_level(local_flood *spread)
{
    const int32_t sides[] = {-1, 1, -spread->grid.stride, spread->grid.stride};
    while (spread->first[0] < spread->end[0]) {
        const uint32_t entry = *spread->first[0]++;
        for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
            const int32_t index = (int32_t)(entry & UINT16_MAX) + sides[i];
            if (spread->grid.values[index] >= UNREACHED)
                reach(spread, 0, index, (int32_t)(entry >> 16));
        }
    }
}

static bool is_plain(const local_grid *local, cell at)
{
    const uint16_t value = local_value(local, at);
    return value != CLOSED_CELL && !(value & 1);
}

bool wc3loco__local_sees(const local_grid *local, const frame *map, vec2 from, vec2 to)
{
    line_walk line = line_between(map, from, to);
    /* A unit that is still turning leaves its line a little, and would clip a corner that the line only grazes. */
    const int64_t grazing = (line.across + line.up) * (SUBCELLS / 50);
    while (!line_is_done(&line)) {
        const cell last = line.at;
        if (last.x != line.end.x && last.y != line.end.y && line.lead <= grazing && line.lead >= -grazing &&
            !(is_plain(local, (cell){last.x + line.step.x, last.y}) &&
              is_plain(local, (cell){last.x, last.y + line.step.y})))
            return false;
        line_advance(&line);
        if (!is_plain(local, line.at))
            return false;
    }
    return true;
}

/* The neighbour that the flood came from. Of several, the nearest to `towards`. */
static cell step_back(const local_grid *local, cell at, cell towards)
{
    cell best = at;
    int32_t least = INT32_MAX;
    for (int32_t octant = 0; octant < 8; octant++) {
        const cell next = {at.x + octant_step(octant).x, at.y + octant_step(octant).y};
        const uint16_t value = local_value(local, next);
        if (value == CLOSED_CELL || value >= local_value(local, at) ||
            local_value(local, (cell){next.x, at.y}) == CLOSED_CELL ||
            local_value(local, (cell){at.x, next.y}) == CLOSED_CELL)
            continue;
        const int32_t off = min_i32(
            (next.x - towards.x) * (next.x - towards.x) + (next.y - towards.y) * (next.y - towards.y), INT16_MAX / 2);
        const int32_t cost = ((value & ~1) + (octant & 1 ? DIAGONAL_STEP : STRAIGHT_STEP)) * (INT16_MAX / 2 + 1) + off;
        if (cost < least) {
            least = cost;
            best = next;
        }
    }
    return best;
}

int32_t wc3loco__local_path(const local_grid *local, const frame *map, vec2 from, cell to, vec2 *points,
                            int32_t capacity)
{
    /* The cells come last first. Of a longer path, those nearest the start are kept. */
    cell cells[LONGEST_PATH];
    const cell start = cell_of(map, from);
    int32_t length = 0;
    for (cell at = to, last = start; !cell_equal(at, start) && !cell_equal(at, last);
         last = at, at = step_back(local, at, start))
        cells[length++ % LONGEST_PATH] = at;

    int32_t count = 0;
    const int32_t final = max_i32(length - LONGEST_PATH, 0);
    for (int32_t i = length - 1; i >= final && count < capacity; i--) {
        int32_t seen = i;
        for (int32_t further = i - 1; further >= max_i32(seen - 4, final); further--)
            if (wc3loco__local_sees(local, map, from, cell_centre(map, cells[further % LONGEST_PATH])))
                seen = further;
        i = seen;
        from = points[count++] = cell_centre(map, cells[i % LONGEST_PATH]);
    }
    return count;
}
