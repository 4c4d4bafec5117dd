/* What has happened since the last report, and how things stand. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "scenario/scenario.h"

/* Keeps the events and crossings of the step just taken. */
bool collect_news(cli_scenario *scenario);

/* `label` may be null. With `routes`, each unit has its route. */
bool print_report(cli_scenario *scenario, const char *label, bool routes);

#endif
