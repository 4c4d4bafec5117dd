/* How large crowds flow, and what their ticks cost. */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include "bench.h"

/* `crowd UNITS [MAP|open] [SECONDS]`, given the words after `crowd`. Returns the exit status. */
int crowd_command(int count, char **arguments);

void open_crowd_rows(bench *run);
void map_crowd_rows(bench *run);
void game_crowd_rows(bench *run);
void every_map_crowd_rows(bench *run);
void lasting_crowd_rows(bench *run);
void huge_crowd_rows(bench *run);
void scaled_crowd_rows(bench *run);

/* Armies of 24 to 200. */
void two_way_gate_rows(bench *run);
void match_rows(bench *run);
void attacker_rows(bench *run);

/* Legal loads that could stall a tick. */
void stack_rows(bench *run);
void long_lane_rows(bench *run);
void many_farm_rows(bench *run);
void flyer_heap_rows(bench *run);

#endif
