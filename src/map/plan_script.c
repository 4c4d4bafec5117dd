#include "map/plan_script.h"

#include "base/angles.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/valid.h"
#include "formats/script.h"
#include "placement/site.h"

enum { EDITOR_WITH_24_PLAYERS = 6060 };

typedef struct script_planner {
    object_plan *plan;
    const char *name; /* Of the script; null if the map has none. */
    script_objects found;
    const placed_records *doodads;
    lookup doodad_spots; /* Their indices, under spot_key(). */
} script_planner;

/* With both languages, the map's info chooses. */
static wc3loco_status read_script(script_planner *job)
{
    static const char NAMES[][20] = {"war3map.j", "scripts\\war3map.j", "war3map.lua", "scripts\\war3map.lua"};
    enum { NAME_COUNT = sizeof NAMES / sizeof *NAMES, FIRST_LUA = 2 };
    const wc3loco_map *map = job->plan->map;
    for (size_t i = 0; i < NAME_COUNT; i++) {
        const size_t index = (i + (map->info.has_lua ? FIRST_LUA : 0)) % NAME_COUNT;
        loaded_file file;
        TRY(wc3loco__load_file(&map->sources, IN_MAP, NAMES[index], &file, job->plan->error));
        if (!file.data)
            continue;
        job->name = NAMES[index];
        const bool lua = index >= FIRST_LUA;
        const bool has_24 = lua || map->info.editor_version >= EDITOR_WITH_24_PLAYERS;
        const script_file script = {file_bytes(&file), lua, has_24 ? 24 : 12};
        const wc3loco_status status = wc3loco__read_script(&script, &map->allocator, &job->found);
        return wc3loco__finish_file(&map->allocator, &file, status, job->plan->error);
    }
    return WC3LOCO_OK;
}

/* A type in one square of 1 by 1 world units, or in the one `aside` from it. */
static uint64_t spot_key(const placed_record *record, cell aside)
{
    const int32_t square[] = {(int32_t)floorf(record->position.x) + aside.x,
                              (int32_t)floorf(record->position.y) + aside.y};
    return XXH64(square, sizeof square, record->type);
}

static wc3loco_status index_doodads(script_planner *job)
{
    for (size_t i = 0; i < job->doodads->count; i++)
        TRY(wc3loco__lookup_set(&job->plan->map->allocator, &job->doodad_spots,
                                spot_key(&job->doodads->items[i], (cell){0, 0}), (uint32_t)i));
    return WC3LOCO_OK;
}

static bool has_record(const script_planner *job, const placed_record *record)
{
    for (int32_t i = 0; i < 9; i++) {
        const uint32_t *index =
            wc3loco__lookup_find(&job->doodad_spots, spot_key(record, (cell){i % 3 - 1, i / 3 - 1}));
        if (index && vec_distance(position_of(&job->doodads->items[*index]), position_of(record)) <= 1)
            return true;
    }
    return false;
}

/* Does what the game does to the script's values, and the editor to a record's before it saves them. */
static wc3loco_status put_in_place(object_plan *plan, const script_object *written, placed_record *record)
{
    wc3loco_map *map = plan->map;
    const object_type type =
        wc3loco__find_type(&map->types, written->is_destructable ? FAMILY_DESTRUCTABLE : FAMILY_UNIT, record->type);
    if (wc3loco__type_number(&type, FIELD_FIXED_FACING, -1) >= 0)
        record->facing = wc3loco__type_length(&type, FIELD_FIXED_FACING) * (PI / 180);
    stored_texture texture = {0};
    if (written->is_destructable || wc3loco__is_known_building(&type))
        TRY(wc3loco__get_texture(&map->textures, &map->sources, wc3loco__type_texture_name(&type, FIELD_TEXTURE),
                                 &texture, plan->error));
    if (texture.cells) {
        const wc3loco_build_def site = {
            .obstacle = {.texture = texture_view(&texture), .quarter_turns = wc3loco_quarter_turns(record->facing)}};
        const vec2 snapped = nearest_valid_point(wc3loco__snap_site(&map->terrain->map, &site, position_of(record)));
        record->position.x = snapped.x;
        record->position.y = snapped.y;
    }
    const wc3loco_terrain *terrain = map->terrain;
    if (!written->has_z)
        record->position.z = bilinear(terrain->ground, terrain->columns, terrain_locate(terrain, position_of(record)));
    return WC3LOCO_OK;
}

static wc3loco_status plan_object(script_planner *job, size_t index)
{
    object_plan *plan = job->plan;
    const script_object *written = &job->found.items[index];
    if (written->is_destructable && !plan->def->add_objects)
        return WC3LOCO_OK;
    planned_object object = {.from_script = true,
                             .gate_is_active = written->gate_is_active,
                             .destination = written->destination,
                             .record = written->record};
    object.record.editor_id = -1 - (int32_t)index;
    TRY(put_in_place(plan, written, &object.record));
    if (written->is_destructable) {
        if (job->doodad_spots.count == 0)
            TRY(index_doodads(job));
        const bool is_planned = has_record(job, &written->record) || has_record(job, &object.record);
        return is_planned ? WC3LOCO_OK : wc3loco__plan_doodad(plan, object);
    }
    TRY(wc3loco__plan_building(plan, object));
    TRY(wc3loco__plan_unit(plan, object));
    return written->is_gate && plan->def->add_gates ? wc3loco__plan_gate(plan, object) : WC3LOCO_OK;
}

static void note_findings(const script_planner *job, bool has_unit_file)
{
    load_report *report = &job->plan->map->report;
    const script_limit limit = job->found.limit;
    if (!job->found.has_main)
        wc3loco__note(report, "%s has no function `main`, so what it creates is left out.", job->name);
    else if (report->totals.from_script > 0 || !has_unit_file)
        wc3loco__note(report,
                      "Objects taken from the script, %s, for lack of placed units: %u. What it creates in triggers, "
                      "branches and loops is up to the host.",
                      job->name, (unsigned)report->totals.from_script);
    if (limit == TOO_DEEP)
        wc3loco__note(report, "%s calls functions deeper than the limit of %d. What those create is left out.",
                      job->name, MAX_SCRIPT_DEPTH);
    else if (limit == TOO_MUCH_WORK)
        wc3loco__note(report, "%s walks more than the limit of %d MiB of its text. What it creates later is left out.",
                      job->name, MAX_SCRIPT_WORK >> 20);
    else if (limit == TOO_MANY_OBJECTS)
        wc3loco__note(report, "%s creates more than the limit of %d objects. The rest are left out.", job->name,
                      MAX_SCRIPT_OBJECTS);
}

static wc3loco_status read_and_plan(script_planner *job, bool has_unit_file)
{
    TRY(wc3loco__excuse(&job->plan->map->report, read_script(job), job->plan->error, "What it creates is left out."));
    for (size_t i = 0; i < job->found.count; i++)
        TRY(plan_object(job, i));
    if (job->name)
        note_findings(job, has_unit_file);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__plan_script(object_plan *plan, const placed_records *doodads, bool has_unit_file)
{
    script_planner job = {.plan = plan, .doodads = doodads};
    const wc3loco_status status = read_and_plan(&job, has_unit_file);
    wc3loco__release(&plan->map->allocator, job.found.items);
    wc3loco__lookup_release(&plan->map->allocator, &job.doodad_spots);
    return status;
}
