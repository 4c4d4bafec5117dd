/* Saving and loading. A snapshot knows ids and no names, so the names go in a small JSON file beside it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/paths.h"
#include "scenario/steps.h"
#include "support/files.h"

enum { MAX_SNAPSHOT_BYTES = 1 << 30 };

/* The slot and generation of a unit, an obstacle, a deck, a gate and a sensor. Older files end after the deck. */
enum { ID_NUMBERS = 10 };

static bool save_names(cli_scenario *scenario, const char *snapshot)
{
    json_t *ids = json_object();
    for (size_t i = 0; i < scenario->entities.count; i++) {
        const cli_entity *entity = scenario->entities.items[i];
        if (!entity->placed)
            json_object_set_new(ids, entity->name,
                                json_pack("[IIIIIIIIII]", (json_int_t)entity->unit.slot,
                                          (json_int_t)entity->unit.generation, (json_int_t)entity->obstacle.slot,
                                          (json_int_t)entity->obstacle.generation, (json_int_t)entity->deck.slot,
                                          (json_int_t)entity->deck.generation, (json_int_t)entity->gate.slot,
                                          (json_int_t)entity->gate.generation, (json_int_t)entity->sensor.slot,
                                          (json_int_t)entity->sensor.generation));
    }
    json_t *names = json_pack("{so sO}", "ids", ids, "groups", scenario->groups);
    char *text = require_memory(json_dumps(names, JSON_COMPACT));
    const char *path = names_path(scenario, snapshot);
    const bool saved = write_file(path, text, strlen(text));
    free(text);
    json_decref(names);
    return saved;
}

static bool play_save(cli_scenario *scenario, const json_t *step)
{
    const char *path = resolve_path(scenario, text_field(step, "file"));
    size_t size = 0;
    wc3loco_save_snapshot(scenario->run.world, NULL, 0, &size);
    uint8_t *bytes = allocate_zeroed(size, 1);
    const bool saved = check_step(scenario, wc3loco_save_snapshot(scenario->run.world, bytes, size, &size), "save") &&
                       write_file(path, bytes, size) && save_names(scenario, path);
    free(bytes);
    return saved;
}

static void forget_ids(cli_entity *entity)
{
    entity->unit = (wc3loco_unit_id){0};
    entity->obstacle = (wc3loco_obstacle_id){0};
    entity->deck = (wc3loco_deck_id){0};
    entity->gate = (wc3loco_gate_id){0};
    entity->sensor = (wc3loco_sensor_id){0};
}

static void restore_entity(cli_scenario *scenario, const char *name, const json_t *numbers)
{
    uint32_t ids[ID_NUMBERS];
    for (size_t i = 0; i < ID_NUMBERS; i++)
        ids[i] = (uint32_t)json_integer_value(json_array_get(numbers, i));
    cli_entity *entity = name_entity(scenario, name);
    entity->obstacle = (wc3loco_obstacle_id){ids[2], ids[3]};
    entity->deck = (wc3loco_deck_id){ids[4], ids[5]};
    entity->gate = (wc3loco_gate_id){ids[6], ids[7]};
    entity->sensor = (wc3loco_sensor_id){ids[8], ids[9]};
    entity->unit = (wc3loco_unit_id){ids[0], ids[1]};
}

static bool restore_names(cli_scenario *scenario, FILE *file, const char *path)
{
    json_t *names = json_loadf(file, 0, NULL);
    json_t *ids = json_object_get(names, "ids");
    json_t *groups = json_object_get(names, "groups");
    const bool whole = json_is_object(ids) && json_is_object(groups);
    if (whole) {
        for (size_t i = 0; i < scenario->entities.count; i++)
            if (!scenario->entities.items[i]->placed)
                forget_ids(scenario->entities.items[i]);
        for (void *entry = json_object_iter(ids); entry; entry = json_object_iter_next(ids, entry))
            restore_entity(scenario, json_object_iter_key(entry), json_object_iter_value(entry));
        json_object_clear(scenario->groups);
        json_object_update(scenario->groups, groups);
    }
    json_decref(names);
    return whole || fail("%s: the list of names is damaged; delete it to load the snapshot without names", path);
}

/* An id that is stale now may be given out again later, so its entity must let go of it. */
static void settle_names(cli_scenario *scenario)
{
    json_object_clear(scenario->by_id);
    renew_placed_ids(scenario);
    for (size_t i = 0; i < scenario->entities.count; i++) {
        cli_entity *entity = scenario->entities.items[i];
        if (entity->unit.generation != 0)
            bind_unit(scenario, entity, entity->unit, NULL);
        if (!entity->placed && !is_in_world(scenario, entity))
            forget_ids(entity);
        APPEND(scenario->touched, entity);
    }
    for (wc3loco_unit_id unit = {0}; wc3loco_next_unit(scenario->run.world, &unit);)
        if (!unit_name(scenario, unit)) {
            char *name = format_text("unit#%" PRIu32, unit.slot);
            bind_unit(scenario, name_entity(scenario, name), unit, NULL);
            free(name);
        }
}

static bool load_names(cli_scenario *scenario, const char *snapshot)
{
    const char *path = names_path(scenario, snapshot);
    FILE *file = fopen(path, "rb");
    const bool loaded = !file || restore_names(scenario, file, path);
    if (file)
        (void)fclose(file);
    if (loaded)
        settle_names(scenario);
    return loaded;
}

static bool play_load(cli_scenario *scenario, const json_t *step)
{
    const char *path = resolve_path(scenario, text_field(step, "file"));
    cli_buffer bytes = {0};
    wc3loco_error error = {.offset = -1};
    bool loaded = read_file(path, MAX_SNAPSHOT_BYTES, &bytes);
    if (loaded) {
        error.status = wc3loco_load_snapshot(scenario->run.world, (wc3loco_bytes){bytes.items, bytes.count}, &error);
        loaded = error.status == WC3LOCO_OK || fail_reading(path, &error);
    }
    free(bytes.items);
    return loaded && load_names(scenario, path);
}

const cli_step_kind SNAPSHOT_STEPS[] = {
    {"save", play_save, {{"file", FIELD_TEXT, REQUIRED}}},
    {"load", play_load, {{"file", FIELD_TEXT, REQUIRED}}},
    {0},
};
