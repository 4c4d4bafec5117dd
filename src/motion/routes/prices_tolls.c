#include "motion/routes/prices_tolls.h"

#include "base/result.h"
#include "motion/routes/route.h"

/* What a walker of 2 by 2 cells adds to an open tile in a second. It adds as much at each mark along its route. */
static const float WALKER_TOLL = 0.03f * PLAIN_PRICE;
static const float STALLED_WEIGHT = 100;

enum { ROUTE_MARKS = 4, TILES_BETWEEN_MARKS = 4 };
enum { SPARE_ROOM = 8 }; /* Cells. It keeps one body from making a sliver of a tile as dear as a jam. */

wc3loco_status wc3loco__tolls_reserve(toll_map *traffic, const wc3loco_allocator *allocator, const frame *map)
{
    if (traffic->tolls)
        return WC3LOCO_OK;
    const int32_t count = tiles_across(map->width) * tiles_across(map->height);
    TRY(slot_set_reserve(&traffic->charged, allocator, (size_t)count));
    traffic->tolls = wc3loco__allocate(allocator, (size_t)count, sizeof *traffic->tolls);
    traffic->tile_count = count;
    return traffic->tolls ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__tolls_free(toll_map *traffic, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, traffic->tolls);
    slot_set_free(&traffic->charged, allocator);
}

static void set_toll(toll_map *traffic, uint32_t index, int32_t toll)
{
    traffic->charged_count += (toll > 0) - (traffic->tolls[index] > 0);
    traffic->tolls[index] = (uint16_t)toll;
    slot_set_put(&traffic->charged, index, toll > 0);
}

void wc3loco__code_tolls(codec *io, toll_map *traffic)
{
    int32_t count = traffic->charged_count;
    code_i32(io, &count, 1, traffic->tile_count);
    for (int32_t last = -1; count > 0 && codec_ok(io); count--) {
        int32_t index = is_reading(io) ? 0 : (int32_t)slot_set_next(&traffic->charged, (uint32_t)(last + 1));
        int32_t toll = traffic->tolls[index];
        code_i32(io, &index, last + 1, traffic->tile_count - 1);
        code_i32(io, &toll, 1, MOST_TOLL);
        if (is_reading(io) && codec_ok(io))
            set_toll(traffic, (uint32_t)index, toll);
        last = index;
    }
}

void wc3loco__fade_tolls(const motion_context *context, toll_map *traffic)
{
    const moment period = context->steps.second;
    for (uint32_t word = context->now % period; word * WORD_BITS < (uint32_t)traffic->tile_count; word += period) {
        for (uint64_t bits = traffic->charged.words[word]; bits; bits &= bits - 1) {
            const uint32_t index = word * WORD_BITS + (uint32_t)lowest_bit(bits);
            set_toll(traffic, index, traffic->tolls[index] * 3 / 4);
        }
    }
}

static void charge(toll_map *traffic, const tile_graph *graph, cell where, float toll)
{
    const cell at = tile_under(rect_nearest_cell(frame_cells(&graph->fit->map), where));
    const uint32_t index = (uint32_t)(at.y * graph->columns + at.x);
    const float crowding = (float)(TILE_CELLS + SPARE_ROOM) / (float)(tile_at(graph, at)->room + SPARE_ROOM);
    set_toll(traffic, index, min_i32(traffic->tolls[index] + (int32_t)(toll * crowding), MOST_TOLL));
}

void wc3loco__charge_for_mover(const motion_context *context, toll_map *traffic, const tile_graph *graph,
                               const unit_record *self)
{
    const float toll = WALKER_TOLL * (float)(self->fit->side * self->fit->side) / 4;
    const bool stalled = occupant_of(context, self)->stance == STANCE_STALLED;
    charge(traffic, graph, cell_under(context, self), stalled ? toll * STALLED_WEIGHT : toll);

    if (is_kept_out(context, self))
        return;

    /* The marks shift from unit to unit and from second to second, so that no tile is missed for long. */
    const float tile_length = TILE_SIDE * WC3LOCO_CELL_SIZE;
    const uint32_t shift = (self->slot + context->now / context->steps.second * 2) % TILES_BETWEEN_MARKS;
    const route *way = &plan_of(context, self)->route;
    float to_mark = ((float)shift + 0.5f) * tile_length;
    vec2 from = self->position;
    for (int32_t i = way->next, marks = 0; i < way->count && marks < ROUTE_MARKS; i++) {
        const vec2 leg = vec_sub(route_point(context->map, way, i), from);
        const float length = vec_length(leg);
        for (; to_mark < length && marks < ROUTE_MARKS; marks++) {
            charge(traffic, graph, cell_of(context->map, vec_add(from, vec_scale(leg, to_mark / length))), toll);
            to_mark += TILES_BETWEEN_MARKS * tile_length;
        }
        to_mark -= length;
        from = vec_add(from, leg);
    }
}
