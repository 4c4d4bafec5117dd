/* Makes a map's world, and adds the planned objects to it. */
#include "base/memory.h"
#include "base/valid.h"
#include "map/bridges.h"
#include "map/plan_records.h"
#include "map/stages.h"
#include "map/walkables.h"
#include "world/world.h"

static wc3loco_status add_obstacle(const object_plan *plan, size_t index, const stored_texture *texture, bool enabled,
                                   wc3loco_obstacle_id *id)
{
    wc3loco_map *map = plan->map;
    const placed_record *record = &plan->items[index].record;
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = position_of(record);
    def.texture = texture_view(texture);
    def.quarter_turns = wc3loco_quarter_turns(record->facing);
    def.enabled = enabled;
    def.user_data = index;
    if (!texture->follows_hole)
        return wc3loco_add_obstacle(map->world, &def, id);
    const cell_rect cells = cells_under(map, record, texture);
    wc3loco_cell_flags *traced = wc3loco__allocate(&map->allocator, (size_t)texture->width, (size_t)texture->height);
    if (!traced)
        return WC3LOCO_OUT_OF_MEMORY;
    wc3loco__trace_hole(map->terrain, cells, traced);
    def.texture = (wc3loco_texture){.width = rect_width(cells), .height = rect_height(cells), .cells = traced};
    def.quarter_turns = 0;
    const wc3loco_status status = wc3loco_add_obstacle(map->world, &def, id);
    wc3loco__release(&map->allocator, traced);
    return status;
}

static bool is_walkable(const wc3loco_map *map, const planned_object *object)
{
    const object_type type = type_of(map, object);
    return wc3loco__type_length(&type, FIELD_WALKABLE) != 0;
}

/* Whether it lives is kept in the world, so one without a texture still gets an obstacle, which blocks nothing. */
static wc3loco_status add_destructable(deck_builder *builder, const object_plan *plan, size_t index)
{
    const planned_object *object = &plan->items[index];
    wc3loco_map_object *added = &plan->map->objects[index];
    const stored_texture clear = {.width = 1, .height = 1};
    const stored_texture *texture = object->texture.cells ? &object->texture : &clear;
    if (object->texture.cells && is_walkable(plan->map, object))
        TRY(wc3loco__add_walkable(builder, plan, index, &added->deck));
    else
        TRY(add_obstacle(plan, index, texture, starts_alive(object), &added->obstacle));
    if (object->death_texture.cells)
        TRY(add_obstacle(plan, index, &object->death_texture, !starts_alive(object), &added->remains));
    return WC3LOCO_OK;
}

/* A unit that fits nowhere near stays where the map put it. */
static wc3loco_status add_unit(const object_plan *plan, size_t index, wc3loco_unit_id *id)
{
    const planned_object *object = &plan->items[index];
    const object_type type = type_of(plan->map, object);
    wc3loco_unit_def def = wc3loco__type_unit_def(&type);
    def.position = position_of(&object->record);
    def.facing = object->record.facing;
    def.owner = (int32_t)(object->record.owner % WC3LOCO_MAX_OWNERS);
    def.user_data = index;
    const wc3loco_status status = wc3loco_add_unit(plan->map->world, &def, id);
    def.relocate = false;
    return status == WC3LOCO_NO_ROOM ? wc3loco_add_unit(plan->map->world, &def, id) : status;
}

static wc3loco_status add_gate(const object_plan *plan, size_t index, wc3loco_gate_id *id)
{
    const planned_object *object = &plan->items[index];
    const vec2 middle = position_of(&object->record);
    wc3loco_gate_def def = wc3loco_default_gate_def();
    def.area.min = nearest_valid_point(vec_add(middle, def.area.min));
    def.area.max = nearest_valid_point(vec_add(middle, def.area.max));
    def.destination = object->destination;
    def.enabled = object->gate_is_active;
    def.user_data = index;
    return wc3loco_add_gate(plan->map->world, &def, id);
}

static wc3loco_status list_object(wc3loco_map *map, const planned_object *object)
{
    const placed_record *record = &object->record;
    wc3loco_map_object *listed = &map->objects[map->object_count];
    *listed = (wc3loco_map_object){.kind = object->kind,
                                   .editor_id = record->editor_id,
                                   .owner = object->kind == WC3LOCO_OBJECT_DESTRUCTABLE ? -1 : (int32_t)record->owner,
                                   .position = record->position,
                                   .facing = record->facing,
                                   .from_script = object->from_script};
    spell_type_id(record->type, listed->type);
    const uint64_t key = object_key(object->kind, record->editor_id);
    if (!wc3loco__lookup_find(&map->by_editor_id, key))
        TRY(wc3loco__lookup_set(&map->allocator, &map->by_editor_id, key, (uint32_t)map->object_count));
    map->object_count++;
    return WC3LOCO_OK;
}

static wc3loco_status add_fixtures(deck_builder *builder, const object_plan *plan)
{
    for (size_t i = 0; i < plan->count; i++) {
        const planned_object *object = &plan->items[i];
        wc3loco_map_object *added = &plan->map->objects[i];
        TRY(list_object(plan->map, object));
        if (object->kind == WC3LOCO_OBJECT_DESTRUCTABLE)
            TRY(add_destructable(builder, plan, i));
        else if (object->kind == WC3LOCO_OBJECT_GATE)
            TRY(add_gate(plan, i, &added->gate));
        else if (object->texture.cells)
            TRY(add_obstacle(plan, i, &object->texture, true, &added->obstacle));
    }
    return WC3LOCO_OK;
}

/* Units come last, to be placed round what blocks. So do the decks that have only a model, which release 0.1.0 lacked:
 * the others keep their ids. */
static wc3loco_status add_the_rest(deck_builder *builder, const object_plan *plan)
{
    wc3loco_map *map = plan->map;
    bool has_late = map->first_late < plan->count;
    for (size_t i = 0; i < plan->count; i++) {
        const planned_object *object = &plan->items[i];
        if (object->kind == WC3LOCO_OBJECT_UNIT) {
            TRY(add_unit(plan, i, &map->objects[i].unit));
        } else if (object->kind == WC3LOCO_OBJECT_DESTRUCTABLE && !object->texture.cells && is_walkable(map, object)) {
            TRY(wc3loco__add_walkable(builder, plan, i, &map->objects[i].deck));
            has_late = has_late || map->objects[i].deck.generation != 0;
        }
    }
    map->world->has_late_map_objects = has_late;
    return WC3LOCO_OK;
}

static size_t list_landmarks(const wc3loco_map *map, const object_plan *plan, wc3loco_landmark *landmarks)
{
    size_t count = 0;
    for (size_t i = 0; i < plan->count; i++) {
        const planned_object *object = &plan->items[i];
        if (object->kind != WC3LOCO_OBJECT_DESTRUCTABLE || !starts_alive(object) || !object->texture.cells)
            continue;
        const object_type type = type_of(map, object);
        const cell_rect cells = cells_under(map, &object->record, &object->texture);
        landmarks[count++] = (wc3loco_landmark){.position = position_of(&object->record),
                                                .width = rect_width(cells),
                                                .height = rect_height(cells),
                                                .clearance = wc3loco__type_length(&type, FIELD_CLEARANCE)};
    }
    return count;
}

static wc3loco_status create_world(wc3loco_map *map, const wc3loco_rules *rules, const object_plan *plan)
{
    wc3loco_landmark *landmarks = wc3loco__allocate(&map->allocator, plan->count, sizeof *landmarks);
    if (!landmarks)
        return WC3LOCO_OUT_OF_MEMORY;
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = map->terrain;
    def.rules = *rules;
    const speed_limits *limits = &map->types.limits;
    if (limits->given[MIN_UNIT_SPEED])
        def.rules.min_speed = limits->values[MIN_UNIT_SPEED];
    if (limits->given[MAX_UNIT_SPEED])
        def.rules.max_speed = limits->values[MAX_UNIT_SPEED];
    def.landmarks = landmarks;
    def.landmark_count = list_landmarks(map, plan, landmarks);
    def.allocator = map->allocator;
    const wc3loco_status status = wc3loco_create_world(&def, &map->world);
    wc3loco__release(&map->allocator, landmarks);
    return status;
}

static wc3loco_status carry_out(deck_builder *builder, const object_plan *plan)
{
    wc3loco_map *map = plan->map;
    TRY(create_world(map, &plan->def->rules, plan));
    map->objects = wc3loco__allocate(&map->allocator, plan->count, sizeof *map->objects);
    if (!map->objects)
        return WC3LOCO_OUT_OF_MEMORY;
    TRY(add_fixtures(builder, plan));
    return add_the_rest(builder, plan);
}

wc3loco_status wc3loco__load_world(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error)
{
    object_plan plan = {.map = map, .def = def, .error = error};
    deck_builder builder = {0};
    wc3loco_status status = wc3loco__plan_records(&plan);
    if (status == WC3LOCO_OK) {
        status = carry_out(&builder, &plan);
        if (status == WC3LOCO_LIMIT_EXCEEDED)
            (void)wc3loco__fail(error, status, whole_file(map->sources.items[0].path),
                                "it places more objects than a world, or one spot of it, can hold");
    }
    wc3loco__release_deck_builder(&builder, &map->allocator);
    wc3loco__release(&map->allocator, plan.items);
    return status;
}
