/* What a tick of a moving crowd costs. */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include "wc3loco/wc3loco.h"

/* `crowd UNITS [MAP|open] [SECONDS]`, given the words after `crowd`. Returns the exit status. */
int crowd_command(int count, char **arguments);

/* Prints the tick rows of the table. `field_seconds` is the baseline's mean field. False if a run failed. */
bool crowd_rows(const wc3loco_terrain *map, const char *map_name, double field_seconds);

#endif
