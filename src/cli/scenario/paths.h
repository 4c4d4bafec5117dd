/* The files that a scenario reads and writes. */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include "scenario/scenario.h"

/* A path in the scenario is relative to the scenario's file. The scenario owns the result. */
const char *resolve_path(cli_scenario *scenario, const char *path);

/* Of the file of names that goes with a snapshot. The scenario owns the result. */
const char *names_path(cli_scenario *scenario, const char *snapshot);

/* That all of its outputs can be written, and none over an input. Its steps must have passed their check. */
bool check_scenario_files(cli_scenario *scenario);

#endif
