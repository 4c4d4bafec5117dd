/* Makes a map's world, and adds the planned objects to it. */
#include "base/memory.h"
#include "map/bridges.h"
#include "map/plan.h"
#include "wc3loco/world.h"

static vec2 position_of(const planned_object *object)
{
    return (vec2){object->record.position.x, object->record.position.y};
}

static bool starts_alive(const planned_object *object)
{
    return object->kind != WC3LOCO_OBJECT_DESTRUCTABLE || object->record.life > 0;
}

static object_type type_of(const wc3loco_map *map, const planned_object *object)
{
    const type_family family = object->kind == WC3LOCO_OBJECT_DESTRUCTABLE ? FAMILY_DESTRUCTABLE : FAMILY_UNIT;
    return wc3loco__find_type(&map->types, family, object->record.type);
}

static cell_rect cells_under(const wc3loco_map *map, const planned_object *object, const stored_texture *texture)
{
    const bool sideways = wc3loco_quarter_turns(object->record.facing) % 2 == 1;
    return rect_centred(cell_of(&map->terrain->map, position_of(object)), sideways ? texture->height : texture->width,
                        sideways ? texture->width : texture->height);
}

static wc3loco_status add_obstacle(wc3loco_map *map, const planned_object *object, const stored_texture *texture,
                                   bool enabled, wc3loco_obstacle_id *id)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = position_of(object);
    def.texture = texture_view(texture);
    def.quarter_turns = wc3loco_quarter_turns(object->record.facing);
    def.enabled = enabled;
    def.user_data = map->object_count;
    if (!texture->follows_hole)
        return wc3loco_add_obstacle(map->world, &def, id);
    const cell_rect cells = cells_under(map, object, texture);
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

static wc3loco_status add_deck(wc3loco_map *map, const planned_object *object, const object_type *type,
                               wc3loco_deck_id *id)
{
    wc3loco_deck_def def = wc3loco_default_deck_def();
    def.position = object->record.position;
    def.texture = texture_view(&object->texture);
    def.quarter_turns = wc3loco_quarter_turns(object->record.facing);
    def.elevator = type->base == type_id_at("DTrx") || type->base == type_id_at("DTrf");
    def.occluder_height = wc3loco__type_length(type, FIELD_OCCLUDER_HEIGHT);
    def.enabled = starts_alive(object);
    def.user_data = map->object_count;
    float heights[PROFILE_HEIGHTS];
    if (!def.elevator)
        def.profile =
            wc3loco__estimate_profile(map->terrain, def.position, cells_under(map, object, &object->texture), heights);
    return wc3loco_add_deck(map->world, &def, id);
}

/* Whether it lives is kept in the world, so one without a texture still gets an obstacle, which blocks nothing. */
static wc3loco_status add_destructable(wc3loco_map *map, const planned_object *object, wc3loco_map_object *added)
{
    const object_type type = type_of(map, object);
    const stored_texture clear = {.width = 1, .height = 1};
    const stored_texture *texture = object->texture.cells ? &object->texture : &clear;
    if (object->texture.cells && wc3loco__type_length(&type, FIELD_WALKABLE) != 0)
        TRY(add_deck(map, object, &type, &added->deck));
    else
        TRY(add_obstacle(map, object, texture, starts_alive(object), &added->obstacle));
    if (object->death_texture.cells)
        TRY(add_obstacle(map, object, &object->death_texture, !starts_alive(object), &added->remains));
    return WC3LOCO_OK;
}

/* A unit that fits nowhere near stays where the map put it. */
static wc3loco_status add_unit(wc3loco_map *map, const planned_object *object, wc3loco_unit_id *id)
{
    const object_type type = type_of(map, object);
    wc3loco_unit_def def = wc3loco__type_unit_def(&type);
    def.position = position_of(object);
    def.facing = object->record.facing;
    def.owner = (int32_t)(object->record.owner % WC3LOCO_MAX_OWNERS);
    def.user_data = map->object_count;
    const wc3loco_status status = wc3loco_add_unit(map->world, &def, id);
    def.relocate = false;
    return status == WC3LOCO_NO_ROOM ? wc3loco_add_unit(map->world, &def, id) : status;
}

static wc3loco_status add_object(wc3loco_map *map, const planned_object *object)
{
    const placed_record *record = &object->record;
    wc3loco_map_object *added = &map->objects[map->object_count];
    *added = (wc3loco_map_object){
        .kind = object->kind, .editor_id = record->editor_id, .position = record->position, .facing = record->facing};
    added->owner = object->kind == WC3LOCO_OBJECT_DESTRUCTABLE ? -1 : (int32_t)record->owner;
    spell_type_id(record->type, added->type);
    if (object->kind == WC3LOCO_OBJECT_DESTRUCTABLE)
        TRY(add_destructable(map, object, added));
    else if (object->kind == WC3LOCO_OBJECT_UNIT)
        TRY(add_unit(map, object, &added->unit));
    else if (object->texture.cells)
        TRY(add_obstacle(map, object, &object->texture, true, &added->obstacle));
    const uint64_t key = object_key(object->kind, record->editor_id);
    if (!wc3loco__lookup_find(&map->by_editor_id, key))
        TRY(wc3loco__lookup_set(&map->allocator, &map->by_editor_id, key, (uint32_t)map->object_count));
    map->object_count++;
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
        const cell_rect cells = cells_under(map, object, &object->texture);
        landmarks[count++] = (wc3loco_landmark){.position = position_of(object),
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

static wc3loco_status carry_out(wc3loco_map *map, const wc3loco_rules *rules, const object_plan *plan)
{
    TRY(create_world(map, rules, plan));
    map->objects = wc3loco__allocate(&map->allocator, plan->count, sizeof *map->objects);
    if (!map->objects)
        return WC3LOCO_OUT_OF_MEMORY;
    for (size_t i = 0; i < plan->count; i++)
        TRY(add_object(map, &plan->items[i]));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__load_world(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error)
{
    object_plan plan = {0};
    wc3loco_status status = wc3loco__plan_objects(map, def, &plan, error);
    if (status == WC3LOCO_OK) {
        status = carry_out(map, &def->rules, &plan);
        if (status == WC3LOCO_LIMIT_EXCEEDED)
            (void)wc3loco__fail(error, status, whole_file(map->sources.items[0].path),
                                "it places more objects than a world, or one spot of it, can hold");
    }
    wc3loco__release(&map->allocator, plan.items);
    return status;
}
