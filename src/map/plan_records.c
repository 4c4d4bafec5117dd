#include "map/plan_records.h"

#include "base/memory.h"
#include "map/plan_script.h"

/* Leaves the items null if the file is missing. */
static wc3loco_status load_records(const object_plan *plan, placement_file kind, placed_records *records)
{
    const wc3loco_map *map = plan->map;
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, IN_MAP, kind == DOODAD_FILE ? "war3map.doo" : "war3mapUnits.doo", &file,
                           plan->error));
    if (!file.data)
        return WC3LOCO_OK;
    const wc3loco_status status =
        wc3loco__read_placements(file_bytes(&file), kind, &map->allocator, records, plan->error);
    return wc3loco__finish_file(&map->allocator, &file, status, plan->error);
}

static size_t count_starts(const placed_records *units)
{
    size_t count = 0;
    for (size_t i = 0; i < units->count; i++)
        count += units->items[i].type == type_id_at("sloc");
    return count;
}

static wc3loco_status take_placed_starts(wc3loco_map *map, const placed_records *units)
{
    w3i_file *info = &map->info;
    info->starts = wc3loco__allocate(&map->allocator, count_starts(units), sizeof *info->starts);
    if (!info->starts)
        return WC3LOCO_OUT_OF_MEMORY;
    for (size_t i = 0; i < units->count; i++) {
        const placed_record *record = &units->items[i];
        if (record->type == type_id_at("sloc"))
            info->starts[info->start_count++] = (wc3loco_start_location){(int32_t)record->owner, position_of(record)};
    }
    return WC3LOCO_OK;
}

static bool is_random(const placed_record *record)
{
    return record->type == type_id_at("uDNR") || record->type == type_id_at("bDNR");
}

static wc3loco_status plan_random(object_plan *plan, planned_object object)
{
    if (!wc3loco__likeliest_type(&plan->map->info, &object.record.random, &object.record.type)) {
        wc3loco__count_type(&plan->map->report, UNNAMED_RANDOM, object.record.type);
        return WC3LOCO_OK;
    }
    if (object.record.type == 0)
        return WC3LOCO_OK;
    TRY(wc3loco__plan_building(plan, object));
    return wc3loco__plan_unit(plan, object);
}

static bool is_gate(const wc3loco_map *map, const placed_record *record)
{
    if (record->gate_region != 0)
        return record->gate_region > 0;
    return wc3loco__find_type(&map->types, FAMILY_UNIT, record->type).base == type_id_at("nwgt");
}

/* `regions` starts empty, and holds their indices by id. The first with an id wins. */
static wc3loco_status plan_gates(object_plan *plan, const placed_records *units, lookup *regions)
{
    wc3loco_map *map = plan->map;
    for (size_t i = map->regions.count; i-- > 0;)
        TRY(wc3loco__lookup_set(&map->allocator, regions, (uint32_t)map->regions.items[i].id, (uint32_t)i));
    for (size_t i = 0; i < units->count; i++) {
        const placed_record *record = &units->items[i];
        if (!is_gate(map, record))
            continue;
        const uint32_t *region = wc3loco__lookup_find(regions, (uint32_t)record->gate_region);
        if (region)
            TRY(wc3loco__plan_gate(plan,
                                   (planned_object){.record = *record,
                                                    .gate_is_active = true,
                                                    .destination = rect_middle(map->regions.items[*region].area)}));
        else
            wc3loco__count_type(&map->report, GATE_WITHOUT_REGION, record->type);
    }
    return WC3LOCO_OK;
}

/* Snapshots of release 0.1.0 name these by id, so they keep their order, and nothing may come between them. */
static wc3loco_status plan_early(object_plan *plan, const placed_records *doodads, const placed_records *units)
{
    for (size_t i = 0; i < doodads->count; i++)
        TRY(wc3loco__plan_doodad(plan, (planned_object){.record = doodads->items[i]}));
    for (size_t i = 0; i < units->count; i++)
        if (!is_random(&units->items[i]))
            TRY(wc3loco__plan_building(plan, (planned_object){.record = units->items[i]}));
    for (size_t i = 0; i < units->count; i++)
        if (!is_random(&units->items[i]))
            TRY(wc3loco__plan_unit(plan, (planned_object){.record = units->items[i]}));
    return WC3LOCO_OK;
}

static wc3loco_status plan_late(object_plan *plan, const placed_records *doodads, const placed_records *units)
{
    const wc3loco_map_def *def = plan->def;
    if (count_starts(units) == units->count)
        return wc3loco__plan_script(plan, doodads, units->items != NULL);
    for (size_t i = 0; (def->add_objects || def->add_units) && i < units->count; i++)
        if (is_random(&units->items[i]))
            TRY(plan_random(plan, (planned_object){.record = units->items[i]}));
    lookup regions = {0};
    const wc3loco_status status = def->add_gates ? plan_gates(plan, units, &regions) : WC3LOCO_OK;
    wc3loco__lookup_release(&plan->map->allocator, &regions);
    return status;
}

static wc3loco_status load_and_plan(object_plan *plan, placed_records *doodads, placed_records *units)
{
    wc3loco_map *map = plan->map;
    const bool adds_any = plan->def->add_objects || plan->def->add_units || plan->def->add_gates;
    const bool lacks_info = map->info.version == 0;
    if (plan->def->add_objects)
        TRY(load_records(plan, DOODAD_FILE, doodads));
    if (adds_any || lacks_info)
        TRY(wc3loco__excuse(&map->report, load_records(plan, UNIT_FILE, units), plan->error,
                            "Its units and buildings are left out, unless the map's script creates them."));
    if (lacks_info)
        TRY(take_placed_starts(map, units));
    if (!adds_any)
        return WC3LOCO_OK;
    map->report.totals.doodad_records = doodads->count;
    map->report.totals.unit_records = units->count;
    TRY(plan_early(plan, doodads, units));
    map->first_late = plan->count;
    return plan_late(plan, doodads, units);
}

wc3loco_status wc3loco__plan_records(object_plan *plan)
{
    placed_records doodads = {0};
    placed_records units = {0};
    const wc3loco_status status = load_and_plan(plan, &doodads, &units);
    wc3loco__release(&plan->map->allocator, doodads.items);
    wc3loco__release(&plan->map->allocator, units.items);
    return status;
}
