#include "map/plan.h"

#include "base/memory.h"

typedef struct planner {
    wc3loco_map *map;
    const wc3loco_map_def *def;
    object_plan *plan;
    wc3loco_error *error;
} planner;

static void count_unknown(planner *job, shortfall kind, type_id type)
{
    char letters[TYPE_ID_LENGTH + 1];
    spell_type_id(type, letters);
    wc3loco__count_shortfall(&job->map->report, kind, (span){letters, TYPE_ID_LENGTH});
}

/* A name can be as long as its file, and a note shows only the start. */
static void count_texture(planner *job, shortfall kind, const char *name)
{
    wc3loco__count_shortfall(&job->map->report, kind, (span){name, strnlen(name, MAX_NAME)});
}

static wc3loco_status append(planner *job, const planned_object *object, size_t *total)
{
    object_plan *plan = job->plan;
    TRY(RESERVE(&job->map->allocator, plan->items, plan->capacity, plan->count + 1));
    plan->items[plan->count++] = *object;
    (*total)++;
    return WC3LOCO_OK;
}

/* A missing death texture is guessed to block nothing. */
static wc3loco_status plan_with_textures(planner *job, const object_type *type, planned_object object, size_t *total)
{
    wc3loco_map *map = job->map;
    const char *name = wc3loco__type_texture_name(type, FIELD_TEXTURE);
    const char *death_name = wc3loco__type_texture_name(type, FIELD_DEATH_TEXTURE);
    TRY(wc3loco__get_texture(&map->textures, &map->sources, name, &object.texture, job->error));
    TRY(wc3loco__get_texture(&map->textures, &map->sources, death_name, &object.death_texture, job->error));
    if (object.texture.origin == TEXTURE_MISSING) {
        count_texture(job, MISSING_TEXTURE, name);
        return WC3LOCO_OK;
    }
    if (object.texture.origin == TEXTURE_GUESSED)
        count_texture(job, GUESSED_TEXTURE, name);
    else if (object.death_texture.origin == TEXTURE_GUESSED || object.death_texture.origin == TEXTURE_MISSING)
        count_texture(job, GUESSED_TEXTURE, death_name);
    return append(job, &object, total);
}

/* Scenery is in the saved cells already. */
static wc3loco_status plan_doodad(planner *job, const placed_record *record)
{
    const object_type type = wc3loco__find_type(&job->map->types, FAMILY_DESTRUCTABLE, record->type);
    if (wc3loco__is_known_destructable(&type))
        return plan_with_textures(job, &type, (planned_object){.kind = WC3LOCO_OBJECT_DESTRUCTABLE, .record = *record},
                                  &job->map->report.totals.destructables);
    if (type.changes || record->life != SCENERY_LIFE)
        count_unknown(job, UNKNOWN_DESTRUCTABLE, record->type);
    return WC3LOCO_OK;
}

static wc3loco_status plan_building(planner *job, const placed_record *record)
{
    const object_type type = wc3loco__find_type(&job->map->types, FAMILY_UNIT, record->type);
    const bool is_building = wc3loco__is_known_building(&type);
    if (is_building && job->def->add_objects)
        return plan_with_textures(job, &type, (planned_object){.kind = WC3LOCO_OBJECT_BUILDING, .record = *record},
                                  &job->map->report.totals.buildings);
    if (!is_building && !wc3loco__is_known_unit(&type) && record->type != type_id_at("sloc"))
        count_unknown(job, UNKNOWN_UNIT, record->type);
    return WC3LOCO_OK;
}

static wc3loco_status plan_unit(planner *job, const placed_record *record)
{
    const object_type type = wc3loco__find_type(&job->map->types, FAMILY_UNIT, record->type);
    if (wc3loco__is_known_building(&type) || !wc3loco__is_known_unit(&type) ||
        wc3loco_parse_move_type(wc3loco__type_text(&type, FIELD_MOVE_TYPE)) == WC3LOCO_MOVE_NONE)
        return WC3LOCO_OK;
    return append(job, &(planned_object){.kind = WC3LOCO_OBJECT_UNIT, .record = *record},
                  &job->map->report.totals.units);
}

static wc3loco_status plan_records(planner *job, placement_file kind, const placed_records *records)
{
    for (size_t i = 0; i < records->count; i++)
        TRY(kind == DOODAD_FILE ? plan_doodad(job, &records->items[i]) : plan_building(job, &records->items[i]));
    for (size_t i = 0; kind == UNIT_FILE && job->def->add_units && i < records->count; i++)
        TRY(plan_unit(job, &records->items[i]));
    return WC3LOCO_OK;
}

static wc3loco_status plan_file(planner *job, placement_file kind, const char *name, size_t *record_count)
{
    const wc3loco_map *map = job->map;
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, MAP_ALONE, name, &file, job->error));
    if (!file.data)
        return WC3LOCO_OK;
    placed_records records = {0};
    wc3loco_status status = wc3loco__read_placements(file_bytes(&file), kind, &map->allocator, &records, job->error);
    TRY(wc3loco__finish_file(&map->allocator, &file, status, job->error));
    *record_count = records.count;
    status = plan_records(job, kind, &records);
    wc3loco__release(&map->allocator, records.items);
    return status;
}

wc3loco_status wc3loco__plan_objects(wc3loco_map *map, const wc3loco_map_def *def, object_plan *plan,
                                     wc3loco_error *error)
{
    planner job = {map, def, plan, error};
    if (def->add_objects)
        TRY(plan_file(&job, DOODAD_FILE, "war3map.doo", &map->report.totals.doodad_records));
    if (def->add_objects || def->add_units)
        TRY(plan_file(&job, UNIT_FILE, "war3mapUnits.doo", &map->report.totals.unit_records));
    return WC3LOCO_OK;
}
