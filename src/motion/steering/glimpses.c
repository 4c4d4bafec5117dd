#include "motion/steering/glimpses.h"

#include "base/result.h"
#include "motion/steering/tuning.h"

/* The tiles wrap round a square table with about as many entries as there are movers, so that it costs by them and not
 * by the map. Its least side is more than one look spans. */
enum { TILE_BITS = 3, LEAST_SIDE_BITS = 2, MOST_SCANNED = 384 };

static int32_t side_bits_for(size_t movers)
{
    int32_t bits = LEAST_SIDE_BITS;
    while ((size_t)1 << 2 * bits < movers)
        bits++;
    return bits;
}

static size_t bucket_count(int32_t side_bits)
{
    return (size_t)LAYER_COUNT << 2 * side_bits;
}

wc3loco_status wc3loco__glimpses_reserve(glimpse_table *table, const wc3loco_allocator *allocator, size_t slots)
{
    TRY(RESERVE(allocator, table->sorted, table->sorted_capacity, slots));
    TRY(RESERVE(allocator, table->indices, table->index_capacity, slots));
    TRY(slot_set_reserve(&table->picked, allocator, slots));
    return RESERVE(allocator, table->starts, table->start_capacity, bucket_count(side_bits_for(slots)) + 2);
}

void wc3loco__glimpses_free(glimpse_table *table, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, table->sorted);
    wc3loco__release(allocator, table->indices);
    wc3loco__release(allocator, table->starts);
    slot_set_free(&table->picked, allocator);
}

static uint32_t tile_at(int32_t coordinate)
{
    return (uint32_t)coordinate >> TILE_BITS;
}

static uint32_t bucket_of(const glimpse_table *table, uint32_t layer, uint32_t column, uint32_t row)
{
    const uint32_t mask = (UINT32_C(1) << table->side_bits) - 1;
    return (layer << table->side_bits | (row & mask)) << table->side_bits | (column & mask);
}

void wc3loco__take_glimpses(const motion_context *context)
{
    glimpse_table *table = &context->steering->glimpses;
    if (context->counters->units_stepped == 0)
        return;
    table->side_bits = side_bits_for((size_t)context->counters->units_stepped);
    const size_t buckets = bucket_count(table->side_bits);
    /* Counts lie two entries on, and the sorting moves each start back into its place. */
    uint32_t *const starts = memset(table->starts, 0, (buckets + 2) * sizeof *table->starts);
    FOR_EACH_SLOT (slot, &context->units->busy) {
        const occupant *body = &context->occupancy->occupants[slot];
        const bool is_seen = body->layer != LAYER_NONE && body->stance != STANCE_STANDING;
        table->indices[slot] =
            is_seen ? bucket_of(table, body->layer, tile_at(body->at.x), tile_at(body->at.y)) : NO_SLOT;
        if (is_seen)
            starts[table->indices[slot] + 2]++;
    }
    table->count = 0;
    for (size_t i = 2; i < buckets + 2; i++)
        starts[i] = table->count += starts[i];
    FOR_EACH_SLOT (slot, &context->units->busy) {
        prefetch_unit(context->units, slot + PREFETCH_AHEAD);
        if (table->indices[slot] == NO_SLOT)
            continue;
        table->indices[slot] = starts[table->indices[slot] + 1]++;
        table->sorted[table->indices[slot]] = glimpse_of(context, unit_in(context, slot));
    }
}

void wc3loco__sort_by_place(glimpse_table *table, slot_list *list)
{
    const uint32_t count = list->count;
    list->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t slot = list->slots[i];
        if (is_glimpsed(table, slot))
            slot_set_put(&table->picked, table->indices[slot], true);
        else
            list->slots[list->count++] = slot;
    }
    for (uint32_t index = 0; list->count < count; index++) {
        index = slot_set_next(&table->picked, index);
        slot_set_put(&table->picked, index, false);
        list->slots[list->count++] = table->sorted[index].slot;
    }
}

bool wc3loco__look_round(const motion_context *context, const unit_record *self, vec2 way, sighting *seen)
{
    seen->own = glimpse_of(context, self);
    const vec2 focus = vec_add(seen->own.at, vec_scale(way, SIGHT_AHEAD));
    const glimpse_table *table = &context->steering->glimpses;
    const uint32_t layer = occupant_of(context, self)->layer;
    const cell_rect cells = rect_grown(rect_of_cell((cell){(int32_t)focus.x, (int32_t)focus.y}), (int32_t)SIGHT);
    const uint32_t west = tile_at(max_i32(cells.min.x, 0));
    const uint32_t east = tile_at(max_i32(cells.max.x, 0));
    int32_t count = 0;
    uint32_t scanned = 0;
    for (uint32_t row = tile_at(max_i32(cells.min.y, 0)); row <= tile_at(max_i32(cells.max.y, 0)); row++) {
        /* A row is one run, or two if it wraps. */
        for (uint32_t first = west, last = 0; first <= east; first = last + 1) {
            last = first | ((UINT32_C(1) << table->side_bits) - 1);
            last = last < east ? last : east;
            const glimpse *other = table->sorted + table->starts[bucket_of(table, layer, first, row)];
            const glimpse *const end = table->sorted + table->starts[bucket_of(table, layer, last, row) + 1];
            scanned += (uint32_t)(end - other);
            if (scanned > MOST_SCANNED)
                return false;
            for (; other < end && count < MOST_NEIGHBOURS; other++) {
                const vec2 off = vec_sub(other->at, focus);
                seen->others[count] = other;
                count += (vec_dot(off, off) < SIGHT * SIGHT) & (other->slot != self->slot);
            }
        }
    }
    end_sighting(seen, count);
    return count < MOST_NEIGHBOURS;
}
