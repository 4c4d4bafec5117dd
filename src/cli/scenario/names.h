/* The names by which steps know units, obstacles, decks, gates and sensors. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "scenario/scenario.h"

/* Names what the map placed. */
void name_placed_objects(cli_scenario *scenario);

/* After a snapshot is loaded, some of that may be absent. */
void renew_placed_ids(cli_scenario *scenario);
void free_names(cli_scenario *scenario);

bool check_new_name(const cli_scenario *scenario, const char *name);
bool is_unit(const cli_scenario *scenario, const cli_entity *entity);
bool is_in_world(const cli_scenario *scenario, const cli_entity *entity);
bool is_unmade(const cli_scenario *scenario, const char *name);

/* The entity of that name, made if there is none. */
cli_entity *name_entity(cli_scenario *scenario, const char *name);

/* `group` must outlive the scenario, or be null. */
void bind_unit(cli_scenario *scenario, cli_entity *entity, wc3loco_unit_id unit, const char *group);
const char *unit_name(const cli_scenario *scenario, wc3loco_unit_id unit);

/* Null if it has no name. */
const cli_entity *entity_of_unit(const cli_scenario *scenario, wc3loco_unit_id unit);

/* Makes the other ids of the touched entities lead to their names. */
void bind_touched(cli_scenario *scenario);

/* Each gives a new text. */
json_t *unit_name_json(const cli_scenario *scenario, wc3loco_unit_id unit);
json_t *obstacle_name_json(const cli_scenario *scenario, wc3loco_obstacle_id obstacle);
json_t *sensor_name_json(const cli_scenario *scenario, wc3loco_sensor_id sensor);

/* Each looks for an entity that is in the world. `key` is the key of the step that holds its name. */
cli_entity *find_entity(cli_scenario *scenario, const json_t *step, const char *key);
cli_entity *find_unit(cli_scenario *scenario, const json_t *step, const char *key);
cli_entity *find_named_unit(cli_scenario *scenario, const char *name);

typedef ARRAY(wc3loco_unit_id) cli_unit_ids;

/* The step's "units", with groups spelled out. The caller frees the items, also after a failure. */
bool find_units(cli_scenario *scenario, const json_t *step, cli_unit_ids *units);

#endif
