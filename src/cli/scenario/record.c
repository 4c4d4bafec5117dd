#include "scenario/record.h"

#include "picture/scenery_layer.h"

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
        if (entity->track)
            record_track(scenario, entity, true);
    }
    scenario->touched.count = 0;
}

void record_tick(cli_scenario *scenario)
{
    scenario->recording.frame++;
    for (size_t i = 0; scenario->records && i < scenario->units.count; i++)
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
