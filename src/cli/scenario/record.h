/* Keeps the recording in step with the entities. */
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "scenario/scenario.h"

/* Brings the recording up to date with the touched entities, and with all units after a tick. */
void record_touched(cli_scenario *scenario);
void record_tick(cli_scenario *scenario);

/* Makes a new unit's trail begin with a jump from a point. */
void record_origin(cli_scenario *scenario, const cli_entity *entity, wc3loco_vec2 origin);

#endif
