#include "world/sensors.h"

#include "base/area.h"

static wc3loco_status reserve(sensors *all, const wc3loco_allocator *allocator, const frame *map, wc3loco_area area,
                              size_t slots)
{
    TRY(RESERVE(allocator, all->items, all->capacity, slots));
    return wc3loco__index_reserve(&all->index, allocator, map, cells_round(map, area), slots);
}

static void put(sensors *all, const frame *map, uint32_t slot, sensor_record item)
{
    all->items[slot] = item;
    wc3loco__index_enter(&all->index, map, slot, cells_round(map, item.def.area));
}

wc3loco_status wc3loco__sensors_add(sensors *all, const wc3loco_allocator *allocator, const frame *map,
                                    sensor_record item, wc3loco_sensor_id *id)
{
    TRY(wc3loco__pool_reserve(&all->ids, allocator, 1, WC3LOCO_MAX_SENSORS));
    TRY(reserve(all, allocator, map, item.def.area, pool_slots_needed(&all->ids, 1)));
    const uint32_t slot = wc3loco__pool_take(&all->ids);
    put(all, map, slot, item);
    *id = (wc3loco_sensor_id){slot, all->ids.generations[slot]};
    return WC3LOCO_OK;
}

void wc3loco__sensors_remove(sensors *all, const frame *map, uint32_t slot)
{
    wc3loco__index_leave(&all->index, map, slot);
    wc3loco__pool_give_back(&all->ids, slot);
}

void wc3loco__sensors_free(sensors *all, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, all->items);
    wc3loco__index_free(&all->index, allocator);
    wc3loco__pool_free(&all->ids, allocator);
}

void wc3loco__code_sensors(codec *io, sensors *all, const wc3loco_allocator *allocator, const frame *map)
{
    wc3loco__code_pool(io, &all->ids, allocator, WC3LOCO_MAX_SENSORS);
    for (uint32_t slot = 0; codec_ok(io) && seek_in_use(&all->ids, &slot); slot++) {
        sensor_record item = is_reading(io) ? (sensor_record){0} : all->items[slot];
        code_vector(io, &item.def.area.rect.min, WC3LOCO_MAX_LENGTH);
        code_vector(io, &item.def.area.rect.max, WC3LOCO_MAX_LENGTH);
        code_size(io, &item.def.area.radius);
        code_u64(io, &item.def.user_data);
        code_u64(io, &item.added_at);
        if (is_reading(io) && codec_require(io, valid_area(item.def.area), "an area is inside out") &&
            wc3loco__codec_try(io, reserve(all, allocator, map, item.def.area, all->ids.used)))
            put(all, map, slot, item);
    }
}

static void find_near(const sensors *all, const frame *map, vec2 from, vec2 to, slot_sorter *near)
{
    const wc3loco_rect box = rect_of_corners(from, to);
    rect_scan scan = wc3loco__rects_in(&all->index, map, (cell_rect){cell_of(map, box.min), cell_of(map, box.max)});
    for (uint32_t slot; (slot = wc3loco__next_rect(&scan)) != NO_SLOT;)
        sorter_add_if(near, slot, true);
}

/* One unit as one sensor sees it. `entered` says whether it is inside so far. */
typedef struct watch {
    wc3loco_area area;
    wc3loco_crossing last;
    crossing_list *list;
} watch;

static void report(watch *eye, bool inside)
{
    if (eye->last.entered == inside)
        return;
    eye->last.entered = inside;
    if (eye->list->count++ < eye->list->capacity)
        eye->list->items[eye->list->count - 1] = eye->last;
}

static void follow_leg(watch *eye, vec2 from, vec2 to, bool is_swept)
{
    const bool ends_inside = area_holds(eye->area, to);
    if (is_swept && !eye->last.entered && !ends_inside && !vec_equal(from, to))
        report(eye, wc3loco__line_cuts_area(eye->area, from, to));
    report(eye, ends_inside);
}

static void follow_trail(watch *eye, const journal_entry *entry, bool is_new)
{
    const vec2 *trail = entry->trail;
    const wc3loco_change_flags flags = entry->change.flags;
    const bool was_seen = (flags & WAS_VISIBLE) && !is_new;
    eye->last.entered = was_seen && area_holds(eye->area, trail[TRAIL_BEFORE]);
    if (!(flags & IS_VISIBLE)) {
        report(eye, false);
        return;
    }
    follow_leg(eye, trail[TRAIL_BEFORE], trail[TRAIL_SET_OUT], was_seen && !(flags & PUT_BY_HOST));
    follow_leg(eye, trail[TRAIL_SET_OUT], trail[TRAIL_STOPPED], true);
    follow_leg(eye, trail[TRAIL_STOPPED], trail[TRAIL_AFTER], false);
}

void wc3loco__list_crossings(const sensors *all, const frame *map, const journal_entry *entry, uint64_t steps,
                             slot_sorter *near, crossing_list *list)
{
    const vec2 *trail = entry->trail;
    const wc3loco_change_flags flags = entry->change.flags;
    find_near(all, map, trail[TRAIL_SET_OUT], trail[TRAIL_STOPPED], near);
    if (!vec_equal(trail[TRAIL_BEFORE], trail[TRAIL_SET_OUT]))
        find_near(all, map, trail[TRAIL_BEFORE], trail[flags & PUT_BY_HOST ? TRAIL_BEFORE : TRAIL_SET_OUT], near);
    if (flags & JUMPED_IN_STEP)
        find_near(all, map, trail[TRAIL_AFTER], trail[TRAIL_AFTER], near);
    TAKE_EACH_SLOT (slot, near) {
        const sensor_record *item = &all->items[slot];
        watch eye = {.area = item->def.area,
                     .last = {.sensor = {slot, all->ids.generations[slot]},
                              .unit = entry->change.unit,
                              .sensor_user_data = item->def.user_data,
                              .unit_user_data = entry->change.user_data},
                     .list = list};
        if (item->added_at < steps)
            follow_trail(&eye, entry, item->added_at + 1 == steps);
    }
}
