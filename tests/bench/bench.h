/* What the topics of the table share. Times are seconds. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "clock.h"
#include "maps.h"
#include "support/random.h"

enum { EXIT_WRONG = 1, EXIT_BAD_INPUT = 2, MAX_PATH_TEXT = 4096 };

typedef struct bench {
    const char *shared; /* Null if the maps are generated. */
    stage stages[MOVING_AI_MAPS];
    int32_t stage_count;
    stage *crowded;      /* The stage of the rows that need only one. */
    double query, field; /* Q and F: the baseline's mean search and mean field. */
} bench;

/* Each topic prints its rows. It ends the program if an answer is wrong. */
void route_rows(bench *run);
void large_map_rows(bench *run);
void unreachable_rows(bench *run);
void farm_rows(bench *run);
void ground_rows(bench *run);
void relocation_rows(bench *run);
void rollback_rows(bench *run);
void question_rows(bench *run);
void memory_rows(bench *run);

/* Sets Q and F from a sample of the trips. route_rows() sets them from all. */
void estimate_baseline(bench *run);

/* `astar MAP SCEN` and `field MAP SCEN`. Returns the exit status. */
int route_command(bool fields, const char *map_path, const char *scenario_path);

__attribute__((format(printf, 2, 3))) _Noreturn void give_up(int status, const char *format, ...);

/* Gives up unless the call succeeds. */
#define MUST(call) must_succeed(call, #call)
void must_succeed(wc3loco_status status, const char *call);

void print_heading(void);
__attribute__((format(printf, 3, 4))) void print_row(const char *work, const char *target, const char *format, ...);

/* Sorts the values, and returns the middle one. */
double sort_for_median(double *values, int32_t count);

/* A point in one of the map's cells, where a body fits. */
wc3loco_vec2 random_place(wc3loco_world *world, wc3loco_body body, uint64_t *seed);

#endif
