#include "scenario/record.h"

#include <stdlib.h>

#include "picture/scenery_layer.h"
#include "scenario/names.h"

static bool is_in_force(const cli_scenario *scenario, wc3loco_obstacle_id id, wc3loco_obstacle_state *obstacle)
{
    return wc3loco_get_obstacle(scenario->run.world, id, obstacle) == WC3LOCO_OK && obstacle->enabled;
}

static void record_obstacle(cli_scenario *scenario, cli_entity *entity)
{
    wc3loco_obstacle_state obstacle;
    cli_prop shape = {.bounds = empty_rect(), .colour = entity->destructable ? TREE : BUILDING};
    bool solid = false;
    if (is_in_force(scenario, entity->obstacle, &obstacle) || is_in_force(scenario, entity->remains, &obstacle))
        shape.bounds = blocked_part(&scenario->run, obstacle.bounds, &solid);
    record_prop(&scenario->recording, shape.bounds.min.x < shape.bounds.max.x ? &shape : NULL, &entity->obstacle_prop);
}

static void record_deck(cli_scenario *scenario, cli_entity *entity)
{
    wc3loco_deck_state deck = {0};
    const bool stands = wc3loco_get_deck(scenario->run.world, entity->deck, &deck) == WC3LOCO_OK && deck.enabled;
    const cli_prop shape = {.bounds = deck.bounds, .colour = deck.elevator ? ELEVATOR : DECK, .deck = true};
    record_prop(&scenario->recording, stands ? &shape : NULL, &entity->deck_prop);
}

static void record_zone(cli_scenario *scenario, cli_entity *entity)
{
    wc3loco_gate_def gate = {0};
    wc3loco_sensor_def sensor = {0};
    const bool is_gate = wc3loco_get_gate(scenario->run.world, entity->gate, &gate) == WC3LOCO_OK && gate.enabled;
    const bool is_sensor = wc3loco_get_sensor(scenario->run.world, entity->sensor, &sensor) == WC3LOCO_OK;
    const cli_prop shape = {.bounds = is_gate ? gate.area : grown(sensor.area.rect, sensor.area.radius),
                            .rounding = sensor.area.radius,
                            .colour = is_gate ? WAY_GATE : SENSOR,
                            .deck = true};
    record_prop(&scenario->recording, is_gate || is_sensor ? &shape : NULL, &entity->zone_prop);
}

static void record_track(cli_scenario *scenario, const cli_entity *entity, bool at_once)
{
    cli_recording *recording = &scenario->recording;
    record_unit(&scenario->run, entity->unit, recording->frame, at_once, &recording->tracks.items[entity->track - 1]);
}

void record_touched(cli_scenario *scenario)
{
    for (size_t i = 0; scenario->records && i < scenario->touched.count; i++) {
        cli_entity *entity = scenario->touched.items[i];
        record_obstacle(scenario, entity);
        record_deck(scenario, entity);
        record_zone(scenario, entity);
        if (entity->track)
            record_track(scenario, entity, true);
    }
    scenario->touched.count = 0;
}

/* A jump that a step of the scenario made is recorded already, and the unit has only walked on since. */
static bool has_jumped(const cli_scenario *scenario, const cli_entity *entity)
{
    const cli_track *track = &scenario->recording.tracks.items[entity->track - 1];
    wc3loco_unit_state unit = {0};
    wc3loco_get_unit(scenario->run.world, entity->unit, &unit);
    return distance(unit.position, track->samples.items[track->samples.count - 1].position) >
           unit.speed * world_info(&scenario->run).rules.tick + WC3LOCO_CELL_SIZE;
}

void record_tick(cli_scenario *scenario)
{
    scenario->recording.frame++;
    if (!scenario->records)
        return;
    size_t count = 0;
    wc3loco_get_changes(scenario->run.world, NULL, 0, &count);
    wc3loco_change *changes = allocate_zeroed(count, sizeof *changes);
    wc3loco_get_changes(scenario->run.world, changes, count, &count);
    for (size_t i = 0; i < count; i++) {
        const cli_entity *entity =
            changes[i].flags & WC3LOCO_CHANGE_JUMPED ? entity_of_unit(scenario, changes[i].unit) : NULL;
        if (entity && has_jumped(scenario, entity))
            record_track(scenario, entity, true);
    }
    free(changes);
    for (size_t i = 0; i < scenario->units.count; i++)
        record_track(scenario, scenario->units.items[i], false);
}

void record_origin(cli_scenario *scenario, const cli_entity *entity, wc3loco_vec2 origin)
{
    if (!scenario->records)
        return;
    record_track(scenario, entity, true);
    const cli_track *track = &scenario->recording.tracks.items[entity->track - 1];
    track->samples.items[track->samples.count - 1].position = origin;
}
