#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "scenario/scenario.h"

bool read_rules(cli_scenario *scenario, wc3loco_map_def *def);

#endif
