/* The public calls on sensors. */
#include "base/area.h"
#include "world/unit_search.h"
#include "world/units.h"

wc3loco_sensor_def wc3loco_default_sensor_def(void)
{
    return (wc3loco_sensor_def){0};
}

wc3loco_status wc3loco_add_sensor(wc3loco_world *world, const wc3loco_sensor_def *def, wc3loco_sensor_id *sensor)
{
    if (!world || !def || !sensor || !valid_area(def->area))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(sorter_reserve(&world->found, &world->allocator, world->motion.units.ids.used));
    TRY(wc3loco__sensors_add(&world->sensors, &world->allocator, &world->grid.map, (sensor_record){*def, world->tick},
                             sensor));
    const wc3loco_unit_filter all = wc3loco_default_unit_filter();
    wc3loco__collect_units(world, def->area, &all);
    TAKE_EACH_SLOT (slot, &world->found)
        note_change(world, slot, SENSOR_ADDED);
    return WC3LOCO_OK;
}

static wc3loco_status check_sensor(const wc3loco_world *world, wc3loco_sensor_id id)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return pool_has(&world->sensors.ids, id.slot, id.generation) ? WC3LOCO_OK : WC3LOCO_STALE_ID;
}

wc3loco_status wc3loco_remove_sensor(wc3loco_world *world, wc3loco_sensor_id sensor)
{
    TRY(check_sensor(world, sensor));
    wc3loco__sensors_remove(&world->sensors, &world->grid.map, sensor.slot);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_sensor(const wc3loco_world *world, wc3loco_sensor_id sensor, wc3loco_sensor_def *def)
{
    if (!def)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_sensor(world, sensor));
    *def = world->sensors.items[sensor.slot].def;
    return WC3LOCO_OK;
}

bool wc3loco_next_sensor(const wc3loco_world *world, wc3loco_sensor_id *sensor)
{
    return world && sensor && wc3loco__pool_next(&world->sensors.ids, &sensor->slot, &sensor->generation);
}

wc3loco_status wc3loco_get_crossings(wc3loco_world *world, wc3loco_crossing *crossings, size_t capacity, size_t *count)
{
    if (!world || !count || (!crossings && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(sorter_reserve(&world->found, &world->allocator, world->sensors.ids.used));
    const journal *log = &world->motion.units.journal;
    crossing_list list = {crossings, capacity, 0};
    for (size_t i = 0; world->sensors.ids.count > 0 && i < log->entry_count; i++)
        wc3loco__list_crossings(&world->sensors, &world->grid.map, &log->entries[i], world->tick, &world->found, &list);
    return report_count(list.count, capacity, count);
}
