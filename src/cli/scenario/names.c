#include "scenario/names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAME_BYTES = 100 };

typedef struct id_key {
    char text[32];
} id_key;

static id_key key_of(const char *kind, uint32_t slot, uint32_t generation)
{
    id_key key;
    (void)snprintf(key.text, sizeof key.text, "%s#%" PRIu32 ":%" PRIu32, kind, slot, generation);
    return key;
}

static void bind_id(cli_scenario *scenario, const char *kind, uint32_t slot, uint32_t generation, const char *name)
{
    if (generation != 0)
        json_object_set_new(scenario->by_id, key_of(kind, slot, generation).text, json_string(name));
}

/* What a snapshot brought without a name is called after its kind and slot. */
static json_t *name_json(const cli_scenario *scenario, const char *kind, uint32_t slot, uint32_t generation)
{
    json_t *name = json_object_get(scenario->by_id, key_of(kind, slot, generation).text);
    return name ? json_incref(name) : json_sprintf("%s#%" PRIu32, kind, slot);
}

static cli_entity *look_up(const cli_scenario *scenario, const char *name)
{
    const json_t *index = json_object_get(scenario->by_name, name);
    return index ? scenario->entities.items[json_integer_value(index)] : NULL;
}

bool is_unit(const cli_scenario *scenario, const cli_entity *entity)
{
    wc3loco_unit_state unit;
    return entity && wc3loco_get_unit(scenario->run.world, entity->unit, &unit) == WC3LOCO_OK;
}

bool is_in_world(const cli_scenario *scenario, const cli_entity *entity)
{
    wc3loco_obstacle_state obstacle;
    wc3loco_deck_state deck;
    wc3loco_gate_def gate;
    wc3loco_sensor_def sensor;
    return entity && (is_unit(scenario, entity) ||
                      wc3loco_get_obstacle(scenario->run.world, entity->remains, &obstacle) == WC3LOCO_OK ||
                      wc3loco_get_obstacle(scenario->run.world, entity->obstacle, &obstacle) == WC3LOCO_OK ||
                      wc3loco_get_deck(scenario->run.world, entity->deck, &deck) == WC3LOCO_OK ||
                      wc3loco_get_gate(scenario->run.world, entity->gate, &gate) == WC3LOCO_OK ||
                      wc3loco_get_sensor(scenario->run.world, entity->sensor, &sensor) == WC3LOCO_OK);
}

bool is_unmade(const cli_scenario *scenario, const char *name)
{
    const cli_entity *entity = look_up(scenario, name);
    return entity && entity->unmade && !is_in_world(scenario, entity);
}

bool check_new_name(const cli_scenario *scenario, const char *name)
{
    char *printable = format_text("%.*s", MAX_NAME_BYTES, name);
    const bool plain = strcmp(printable, name) == 0;
    free(printable);
    if (!plain)
        return fail_at(&scenario->place, "a name has at most %d bytes, and no control characters", MAX_NAME_BYTES);
    if (is_in_world(scenario, look_up(scenario, name)) || has_field(scenario->groups, name))
        return fail_at(&scenario->place, "the name \"%s\" is taken; choose another", name);
    return true;
}

cli_entity *name_entity(cli_scenario *scenario, const char *name)
{
    cli_entity *entity = look_up(scenario, name);
    if (!entity) {
        entity = allocate_zeroed(1, sizeof *entity);
        entity->name = format_text("%s", name);
        json_object_set_new(scenario->by_name, name, json_integer((json_int_t)scenario->entities.count));
        APPEND(scenario->entities, entity);
    }
    entity->unmade = false;
    APPEND(scenario->touched, entity);
    return entity;
}

static cli_colour choose_colour(cli_scenario *scenario, const cli_entity *entity, const char *group)
{
    const cli_recording *recording = &scenario->recording;
    if (entity->placed)
        return INK;
    if (group && recording->tracks.count > 0 && recording->tracks.items[recording->tracks.count - 1].group == group)
        return recording->tracks.items[recording->tracks.count - 1].colour;
    return series_colour(scenario->colours_used++);
}

void bind_unit(cli_scenario *scenario, cli_entity *entity, wc3loco_unit_id unit, const char *group)
{
    entity->unit = unit;
    bind_id(scenario, "unit", unit.slot, unit.generation, entity->name);
    /* A unit that a snapshot had removed needs a name for its last event, and has nothing to draw. */
    if (entity->track || !is_unit(scenario, entity))
        return;
    const cli_track track = {.name = entity->name,
                             .group = group,
                             .scripted = !entity->placed,
                             .colour = choose_colour(scenario, entity, group)};
    APPEND(scenario->recording.tracks, track);
    APPEND(scenario->units, entity);
    entity->track = scenario->recording.tracks.count;
}

const char *unit_name(const cli_scenario *scenario, wc3loco_unit_id unit)
{
    return text_field(scenario->by_id, key_of("unit", unit.slot, unit.generation).text);
}

const cli_entity *entity_of_unit(const cli_scenario *scenario, wc3loco_unit_id unit)
{
    const char *name = unit_name(scenario, unit);
    return name ? look_up(scenario, name) : NULL;
}

void bind_touched(cli_scenario *scenario)
{
    for (size_t i = 0; i < scenario->touched.count; i++) {
        const cli_entity *entity = scenario->touched.items[i];
        bind_id(scenario, "obstacle", entity->obstacle.slot, entity->obstacle.generation, entity->name);
        bind_id(scenario, "obstacle", entity->remains.slot, entity->remains.generation, entity->name);
        bind_id(scenario, "sensor", entity->sensor.slot, entity->sensor.generation, entity->name);
    }
}

json_t *unit_name_json(const cli_scenario *scenario, wc3loco_unit_id unit)
{
    return name_json(scenario, "unit", unit.slot, unit.generation);
}

json_t *obstacle_name_json(const cli_scenario *scenario, wc3loco_obstacle_id obstacle)
{
    return name_json(scenario, "obstacle", obstacle.slot, obstacle.generation);
}

json_t *sensor_name_json(const cli_scenario *scenario, wc3loco_sensor_id sensor)
{
    return name_json(scenario, "sensor", sensor.slot, sensor.generation);
}

static void take_ids(cli_entity *entity, const wc3loco_map_object *object)
{
    entity->unit = object->unit;
    entity->obstacle = object->obstacle;
    entity->remains = object->remains;
    entity->deck = object->deck;
    entity->gate = object->gate;
}

/* They were named first, in the map's order. */
void renew_placed_ids(cli_scenario *scenario)
{
    wc3loco_map_object object;
    for (size_t i = 0; wc3loco_get_map_object(scenario->run.map, i, &object) == WC3LOCO_OK; i++)
        take_ids(scenario->entities.items[i], &object);
}

void name_placed_objects(cli_scenario *scenario)
{
    wc3loco_map_object object;
    for (size_t i = 0; wc3loco_get_map_object(scenario->run.map, i, &object) == WC3LOCO_OK; i++) {
        char *name = object_name(&object);
        char *unique = look_up(scenario, name) ? format_text("%s/%zu", name, i) : NULL;
        cli_entity *entity = name_entity(scenario, unique ? unique : name);
        free(unique);
        free(name);
        entity->placed = true;
        entity->destructable = object.kind == WC3LOCO_OBJECT_DESTRUCTABLE;
        take_ids(entity, &object);
        if (object.unit.generation != 0)
            bind_unit(scenario, entity, object.unit, NULL);
    }
}

void free_names(cli_scenario *scenario)
{
    for (size_t i = 0; i < scenario->entities.count; i++) {
        free(scenario->entities.items[i]->name);
        free(scenario->entities.items[i]);
    }
    free((void *)scenario->entities.items);
    free((void *)scenario->units.items);
    free((void *)scenario->touched.items);
    json_decref(scenario->by_name);
    json_decref(scenario->by_id);
    json_decref(scenario->groups);
}

static cli_entity *find_named(cli_scenario *scenario, const char *name, bool unit)
{
    cli_entity *entity = look_up(scenario, name);
    if (has_field(scenario->groups, name))
        fail_at(&scenario->place, "\"%s\" is a group; name one member, such as \"%s1\"", name, name);
    else if (!entity)
        fail_at(&scenario->place, "nothing is named \"%s\"; check the spelling, and that an earlier step adds it",
                name);
    else if (is_unmade(scenario, name))
        fail_at(&scenario->place, "\"%s\" was never made; an earlier warning says why", name);
    else if (!is_in_world(scenario, entity))
        fail_at(&scenario->place, "\"%s\" is no longer in the world", name);
    else if (unit && !is_unit(scenario, entity))
        fail_at(&scenario->place, "\"%s\" is not a unit", name);
    else
        return name_entity(scenario, name);
    return NULL;
}

cli_entity *find_entity(cli_scenario *scenario, const json_t *step, const char *key)
{
    return find_named(scenario, text_field(step, key), false);
}

cli_entity *find_unit(cli_scenario *scenario, const json_t *step, const char *key)
{
    return find_named(scenario, text_field(step, key), true);
}

cli_entity *find_named_unit(cli_scenario *scenario, const char *name)
{
    return find_named(scenario, name, true);
}

static bool add_member(cli_scenario *scenario, const char *name, json_t *listed, cli_unit_ids *units)
{
    const cli_entity *entity = find_named(scenario, name, true);
    if (!entity)
        return false;
    if (has_field(listed, name))
        return fail_at(&scenario->place, "\"%s\" is listed twice", name);
    json_object_set_new(listed, name, json_true());
    APPEND(*units, entity->unit);
    return true;
}

bool find_units(cli_scenario *scenario, const json_t *step, cli_unit_ids *units)
{
    const json_t *names = json_object_get(step, "units");
    json_t *listed = json_object();
    bool found = true;
    for (size_t i = 0; found && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        const json_t *group = json_object_get(scenario->groups, name);
        found = group || add_member(scenario, name, listed, units);
        for (size_t n = 0; found && n < json_array_size(group); n++) {
            const char *member = json_string_value(json_array_get(group, n));
            if (member && is_unit(scenario, look_up(scenario, member)))
                found = add_member(scenario, member, listed, units);
        }
    }
    json_decref(listed);
    return found;
}
