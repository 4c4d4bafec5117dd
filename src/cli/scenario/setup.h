#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "scenario/scenario.h"

/* Opens the map that the root names, under its rules. */
bool set_up_run(cli_scenario *scenario);

/* A path in the scenario is relative to the scenario's file. The scenario owns the result. */
const char *resolve_path(cli_scenario *scenario, const char *path);

#endif
