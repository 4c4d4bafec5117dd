#include "map/plan.h"

#include "base/memory.h"

static wc3loco_status append(object_plan *plan, const planned_object *object, size_t *total)
{
    TRY(RESERVE(&plan->map->allocator, plan->items, plan->capacity, plan->count + 1));
    plan->items[plan->count++] = *object;
    plan->map->report.totals.from_script += object->from_script;
    (*total)++;
    return WC3LOCO_OK;
}

/* A missing death texture is guessed to block nothing. */
static wc3loco_status plan_with_textures(object_plan *plan, const object_type *type, planned_object *object,
                                         size_t *total)
{
    wc3loco_map *map = plan->map;
    const char *name = wc3loco__type_texture_name(type, FIELD_TEXTURE);
    const char *death_name = wc3loco__type_texture_name(type, FIELD_DEATH_TEXTURE);
    TRY(wc3loco__get_texture(&map->textures, &map->sources, name, &object->texture, plan->error));
    TRY(wc3loco__get_texture(&map->textures, &map->sources, death_name, &object->death_texture, plan->error));
    if (object->texture.origin == TEXTURE_MISSING) {
        wc3loco__count_shortfall(&map->report, MISSING_TEXTURE, name);
        return WC3LOCO_OK;
    }
    if (object->texture.origin == TEXTURE_GUESSED)
        wc3loco__count_shortfall(&map->report, GUESSED_TEXTURE, name);
    else if (object->death_texture.origin == TEXTURE_GUESSED || object->death_texture.origin == TEXTURE_MISSING)
        wc3loco__count_shortfall(&map->report, GUESSED_TEXTURE, death_name);
    return append(plan, object, total);
}

wc3loco_status wc3loco__plan_doodad(object_plan *plan, planned_object object)
{
    object.kind = WC3LOCO_OBJECT_DESTRUCTABLE;
    const object_type type = type_of(plan->map, &object);
    if (wc3loco__is_known_destructable(&type))
        return plan_with_textures(plan, &type, &object, &plan->map->report.totals.destructables);
    if (type.changes || object.record.life != SCENERY_LIFE)
        wc3loco__count_type(&plan->map->report, UNKNOWN_DESTRUCTABLE, type.id);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__plan_building(object_plan *plan, planned_object object)
{
    load_report *report = &plan->map->report;
    if (!plan->def->add_objects && !plan->def->add_units)
        return WC3LOCO_OK;
    object.kind = WC3LOCO_OBJECT_BUILDING;
    const object_type type = type_of(plan->map, &object);
    if (wc3loco__is_known_building(&type))
        return plan->def->add_objects ? plan_with_textures(plan, &type, &object, &report->totals.buildings)
                                      : WC3LOCO_OK;
    if (wc3loco__is_known_unit(&type) || type.id == type_id_at("sloc"))
        return WC3LOCO_OK;
    if (wc3loco__is_item(&plan->map->types, type.id))
        report->totals.items++;
    else
        wc3loco__count_type(report, UNKNOWN_UNIT, type.id);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__plan_unit(object_plan *plan, planned_object object)
{
    object.kind = WC3LOCO_OBJECT_UNIT;
    const object_type type = type_of(plan->map, &object);
    if (!plan->def->add_units || wc3loco__is_known_building(&type) || !wc3loco__is_known_unit(&type) ||
        wc3loco_parse_move_type(wc3loco__type_text(&type, FIELD_MOVE_TYPE)) == WC3LOCO_MOVE_NONE)
        return WC3LOCO_OK;
    return append(plan, &object, &plan->map->report.totals.units);
}

wc3loco_status wc3loco__plan_gate(object_plan *plan, planned_object object)
{
    load_report *report = &plan->map->report;
    object.kind = WC3LOCO_OBJECT_GATE;
    if (report->totals.gates < WC3LOCO_MAX_GATES)
        return append(plan, &object, &report->totals.gates);
    wc3loco__count_type(report, GATE_PAST_LIMIT, object.record.type);
    return WC3LOCO_OK;
}
