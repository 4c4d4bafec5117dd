#include "motion/routes/prices_tolls.h"

#include "base/result.h"
#include "motion/routes/route.h"

/* What a walker of 2 by 2 cells adds to a whole tile in a second. It adds as much at each mark along its route. */
static const float WALKER_TOLL = 0.09f * PLAIN_PRICE;
static const float STALLED_WEIGHT = 28;
static const float OPEN_WEIGHT = 0.5f;        /* Far from walls there is room to swerve. */
static const float MARKS_TO_THE_RIGHT = 2.5f; /* Cells. Oncoming routes shun the marks, so lanes form on the right. */

/* The share of a toll that those who go the same way are spared. */
static const float WALKER_FLOW = 0.9f;
static const float STANDING_FLOW = 0.36f;

enum { ROUTE_MARKS = 3, TILES_BETWEEN_MARKS = 4 };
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

static void set_toll(toll_map *traffic, uint32_t index, toll value)
{
    traffic->charged_count += (value.mean > 0) - (traffic->tolls[index].mean > 0);
    traffic->tolls[index] = value.mean > 0 ? value : (toll){0};
    slot_set_put(&traffic->charged, index, value.mean > 0);
}

void wc3loco__code_tolls(codec *io, toll_map *traffic)
{
    int32_t count = traffic->charged_count;
    code_i32(io, &count, 1, traffic->tile_count);
    for (int32_t last = -1; count > 0 && codec_ok(io); count--) {
        int32_t index = is_reading(io) ? 0 : (int32_t)slot_set_next(&traffic->charged, (uint32_t)(last + 1));
        int32_t mean = traffic->tolls[index].mean;
        int32_t flow_x = traffic->tolls[index].flow_x;
        int32_t flow_y = traffic->tolls[index].flow_y;
        code_i32(io, &index, last + 1, traffic->tile_count - 1);
        code_i32(io, &mean, 1, MOST_TOLL);
        code_i32(io, &flow_x, -mean, mean);
        code_i32(io, &flow_y, -mean, mean);
        if (is_reading(io) && codec_ok(io))
            set_toll(traffic, (uint32_t)index, (toll){(int16_t)mean, (int16_t)flow_x, (int16_t)flow_y});
        last = index;
    }
}

static int16_t faded(int16_t amount)
{
    return (int16_t)(amount * 7 / 10);
}

void wc3loco__fade_tolls(const motion_context *context, toll_map *traffic)
{
    const moment period = context->steps.second;
    for (uint32_t word = context->now % period; word * WORD_BITS < (uint32_t)traffic->tile_count; word += period) {
        for (uint64_t bits = traffic->charged.words[word]; bits; bits &= bits - 1) {
            const uint32_t index = word * WORD_BITS + (uint32_t)lowest_bit(bits);
            const toll old = traffic->tolls[index];
            set_toll(traffic, index, (toll){faded(old.mean), faded(old.flow_x), faded(old.flow_y)});
        }
    }
}

static void charge(toll_map *traffic, const tile_graph *graph, cell where, float amount, vec2 flow_share)
{
    const cell at = tile_under(rect_nearest_cell(frame_cells(&graph->fit->map), where));
    const uint32_t index = (uint32_t)(at.y * graph->columns + at.x);
    const tile *ground = tile_at(graph, at);
    const float crowding =
        ground->open ? OPEN_WEIGHT : (float)(TILE_CELLS + SPARE_ROOM) / (float)(ground->room + SPARE_ROOM);
    const toll old = traffic->tolls[index];
    const int32_t added = min_i32((int32_t)(amount * crowding), MOST_TOLL - old.mean);
    const vec2 flow = vec_scale(flow_share, (float)added);
    set_toll(traffic, index,
             (toll){(int16_t)(old.mean + added), (int16_t)(old.flow_x + (int32_t)flow.x),
                    (int16_t)(old.flow_y + (int32_t)flow.y)});
}

void wc3loco__charge_for_mover(const motion_context *context, toll_map *traffic, const tile_graph *graph,
                               const unit_record *self)
{
    const float amount = WALKER_TOLL * (float)(self->fit->side * self->fit->side) / 4;
    const bool stalled = occupant_of(context, self)->stance == STANCE_STALLED;
    const vec2 ahead = vec_unit(vec_sub(next_waypoint(context, self), self->position));
    charge(traffic, graph, cell_under(context, self), stalled ? amount * STALLED_WEIGHT : amount,
           vec_scale(ahead, stalled || is_queueing(context, self) ? STANDING_FLOW : WALKER_FLOW));

    if (is_queueing(context, self))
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
        const vec2 direction = vec_unit(leg);
        const vec2 beside = vec_add(from, vec_scale(vec_right(direction), cells_long(MARKS_TO_THE_RIGHT)));
        for (; to_mark < length && marks < ROUTE_MARKS; marks++) {
            charge(traffic, graph, cell_of(context->map, vec_add(beside, vec_scale(direction, to_mark))), amount,
                   vec_scale(direction, WALKER_FLOW));
            to_mark += TILES_BETWEEN_MARKS * tile_length;
        }
        to_mark -= length;
        from = vec_add(from, leg);
    }
}
