#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "scenario/scenario.h"

/* Opens the map that the root names, under its rules. */
bool set_up_run(cli_scenario *scenario);

#endif
