/* Optimal searches and full fields, beside the baseline and libtcod. */
#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "solvers.h"

/* A field is built for every 32nd trip. Both sides of a ratio are the mean of one pass over the same trips. */
enum { FIELD_STRIDE = 32, SAMPLE_STRIDE = 8 };

/* A straight line is at most 8% shorter than the steps of the grid along it. */
static const double LEAST_SMOOTHED = 0.92;

typedef struct timing {
    double mean;
    size_t runs, wrong;
} timing;

static timing time_trips(const solver *by, stage *on, size_t stride)
{
    const course *plain = &on->plain;
    void *state = by->prepare(on);
    /* Untimed runs bring the memory in. */
    by->solve(state, &plain->trips[plain->trip_count / 2]);
    by->solve(state, &plain->trips[plain->trip_count - 1]);
    timing timed = {0};
    const double start = cpu_seconds();
    for (size_t i = 0; i < plain->trip_count; i += stride, timed.runs++) {
        const double length = by->solve(state, &plain->trips[i]);
        const double expected = plain->trips[i].length;
        const double slack = LENGTH_TOLERANCE + by->tolerance * expected;
        if (length <= expected + slack && length >= (by->smooths ? LEAST_SMOOTHED : 1) * expected - slack)
            continue;
        (void)fprintf(stderr, "row %zu: length %g, expected %g\n", i + 1, length, expected);
        timed.wrong++;
    }
    timed.mean = (cpu_seconds() - start) / (double)timed.runs;
    if (by->release)
        by->release(state);
    return timed;
}

int route_command(bool fields, const char *map_path, const char *scenario_path)
{
    stage on = read_stage(map_path, map_path, scenario_path);
    const timing timed = fields ? time_trips(&our_field, &on, FIELD_STRIDE) : time_trips(&our_search, &on, 1);
    printf("%s: %zu runs, %zu wrong lengths\n%.2f\n", fields ? "field" : "astar", timed.runs, timed.wrong,
           timed.mean * 1e6);
    destroy_stage(&on);
    return timed.wrong == 0 ? 0 : EXIT_WRONG;
}

static double mean_time(const solver *by, stage *on, size_t stride)
{
    const timing timed = time_trips(by, on, stride);
    if (timed.wrong > 0)
        give_up(EXIT_WRONG, "%zu wrong lengths on %s", timed.wrong, on->name);
    return timed.mean;
}

void estimate_baseline(bench *run)
{
    for (stage *on = run->stages; on < run->stages + run->stage_count; on++) {
        run->query += mean_time(&baseline_search, on, SAMPLE_STRIDE) / run->stage_count;
        run->field += mean_time(&baseline_field, on, (size_t)FIELD_STRIDE * SAMPLE_STRIDE) / run->stage_count;
    }
}

/* Means over the maps. The programs take turns on each, so that all meet the same load on the machine. */
typedef struct race {
    double baseline, rival;
} race;

static void run_heat(race *times, const solver *baseline, const solver *rival, stage *on, size_t stride, int32_t maps)
{
    times->baseline += mean_time(baseline, on, stride) / maps;
    times->rival += mean_time(rival, on, stride) / maps;
}

static void print_race(const char *work, const char *target, race times)
{
    if (times.rival > 0)
        print_row(work, target, "%.*f x (%.1f us)", times.baseline < 10 * times.rival ? 2 : 1,
                  times.baseline / times.rival, times.rival * 1e6);
}

/* The default body, smoothed, and then one cell on the grid, as peers have it. */
typedef struct query_races {
    race usual, bare;
} query_races;

static void run_queries(query_races *times, stage *on, int32_t maps)
{
    stage wide = stage_for_default_body(on);
    run_heat(&times->usual, &baseline_search, &our_default_search, &wide, 1, maps);
    course_destroy(&wide.plain);
    run_heat(&times->bare, &baseline_search, &our_search, on, 1, maps);
}

void route_rows(bench *run)
{
    const int32_t maps = run->stage_count;
    query_races open = {0};
    query_races farms = {0};
    race fields = {0};
    race peer_queries = {0};
    race peer_fields = {0};
    for (int32_t i = 0; i < maps; i++) {
        stage *on = &run->stages[i];
        run_queries(&open, on, maps);
        run_heat(&fields, &baseline_field, &our_field, on, FIELD_STRIDE, maps);
#ifdef HAVE_TCOD
        run_heat(&peer_queries, &baseline_search, &tcod_search, on, SAMPLE_STRIDE, maps);
        run_heat(&peer_fields, &baseline_field, &tcod_field, on, (size_t)FIELD_STRIDE * 4, maps);
#endif
        stage farmed = stage_with_farms(on, (uint64_t)i);
        run_queries(&farms, &farmed, maps);
        destroy_stage(&farmed);
    }
    run->query = open.bare.baseline;
    run->field = fields.baseline;
    print_race("Default query: a body of 2 x 2 cells, smoothed", "", open.usual);
    print_race("The same with farms on 10% of the ground", "", farms.usual);
    print_race("Optimal query: one cell, not smoothed", "180 x", open.bare);
    print_race("  libtcod", "", peer_queries);
    print_race("The same with farms on 10% of the ground", "32 x", farms.bare);
    print_race("Full flow field", "45 x; SSE2 28 x", fields);
    print_race("  libtcod", "", peer_fields);
}
