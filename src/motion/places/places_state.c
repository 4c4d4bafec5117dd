#include "motion/places/places_state.h"

/* A place's low half holds its cell and whether it is taken. The high half only served to sort it. */
static void code_lattice(codec *io, group *own, const wc3loco_allocator *allocator)
{
    size_t count = (size_t)own->place_count;
    size_t capacity = 0;
    wc3loco__code_count(io, &count, WC3LOCO_MAX_UNITS, sizeof(uint32_t));
    if (is_reading(io) && wc3loco__codec_try(io, RESERVE(allocator, own->places, capacity, count)))
        own->place_count = (int32_t)count;
    for (int32_t i = 0; i < own->place_count; i++)
        code_number(io, &own->places[i], sizeof(uint32_t));
}

void wc3loco__code_groups(codec *io, const motion_context *context)
{
    groups *all = &context->places->groups;
    const frame *map = context->map;
    wc3loco__code_pool(io, &all->ids, context->allocator, INT32_MAX);
    if (is_reading(io) &&
        !wc3loco__codec_try(io, RESERVE(context->allocator, all->items, all->capacity, all->ids.used)))
        return;
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
        group *own = &all->items[slot];
        code_point(io, &own->centre);
        code_size(io, &own->radius);
        code_i32(io, &own->pitch, 1, 4 * MAX_BODY_SIDE);
        code_direction(io, &own->depth);
        code_lattice(io, own, context->allocator);
        codec_require(io, own->place_count == 0 || frame_contains(map, cell_of(map, own->centre)),
                      "a group has places round a point off the map");
    }
}

static void code_settling(codec *io, settling *settled)
{
    code_bool(io, &settled->holds);
    if (!settled->holds)
        return;
    code_bool(io, &settled->fell_short);
    code_point(io, &settled->point);
}

void wc3loco__code_places(codec *io, const motion_context *context)
{
    groups *all = &context->places->groups;
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++) {
        if (has_order(unit_in(context, slot)))
            code_i32(io, &context->places->members[slot].sides_tried, 0, MAX_SIDES_TRIED);
        else
            code_settling(io, &context->places->members[slot].settled);
    }
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            code_u32(io, &all->items[slot].unrouted[i]);
}
