/* Plays the crowd scene on an engine, and measures how it flows and what it costs. */
#ifndef BENCH_CROWD_RUN_H
#define BENCH_CROWD_RUN_H

#include "crowd_scene.h"

/* A tick's time is that of the step and of the new orders that follow it. Times are seconds. */
typedef struct crowd_result {
    double first_orders, median_tick, worst_tick;
    int32_t arrivals, given_up;
    int32_t best_minute, last_minute; /* Arrivals in a whole minute. */
    int32_t set_off;                  /* Orders that led to a step. */
    double total_wait, most_wait;     /* In game time, from an order to the unit's first step. */
    double flips; /* For each unit and minute: turns of over 15 degrees within 0.5 s of an opposite one. */
} crowd_result;

/* Prints a line of figures too. */
crowd_result run_crowd(const crowd_engine *engine, const crowd_scene *scene, int32_t seconds);

#endif
