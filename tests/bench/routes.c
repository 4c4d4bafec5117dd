/* Optimal searches and full fields, beside the baseline and libtcod. */
#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "solvers.h"

/* A field is built for every 32nd trip. Our own runs are so short that they are averaged over several rounds. */
enum { FIELD_STRIDE = 32, SAMPLE_STRIDE = 8, OUR_ROUNDS = 10 };

typedef struct timing {
    double mean;
    size_t runs, wrong;
} timing;

static timing time_trips(const solver *by, stage *on, size_t stride, int32_t rounds)
{
    const course *plain = &on->plain;
    void *state = by->prepare(on);
    /* Untimed runs bring the memory in. */
    by->solve(state, &plain->trips[plain->trip_count / 2]);
    by->solve(state, &plain->trips[plain->trip_count - 1]);
    timing timed = {0};
    const double start = cpu_seconds();
    for (int32_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < plain->trip_count; i += stride, timed.runs++) {
            const double length = by->solve(state, &plain->trips[i]);
            const double expected = plain->trips[i].length;
            if (fabs(length - expected) <= LENGTH_TOLERANCE + by->tolerance * expected)
                continue;
            (void)fprintf(stderr, "row %zu: length %g, expected %g\n", i + 1, length, expected);
            timed.wrong++;
        }
    }
    timed.mean = (cpu_seconds() - start) / (double)timed.runs;
    if (by->release)
        by->release(state);
    return timed;
}

int route_command(bool fields, const char *map_path, const char *scenario_path)
{
    stage on = read_stage(map_path, map_path, scenario_path);
    const timing timed = fields ? time_trips(&our_field, &on, FIELD_STRIDE, 1) : time_trips(&our_search, &on, 1, 1);
    printf("%s: %zu runs, %zu wrong lengths\n%.2f\n", fields ? "field" : "astar", timed.runs, timed.wrong,
           timed.mean * 1e6);
    destroy_stage(&on);
    return timed.wrong == 0 ? 0 : EXIT_WRONG;
}

static double mean_time(const solver *by, stage *on, size_t stride, int32_t rounds)
{
    const timing timed = time_trips(by, on, stride, rounds);
    if (timed.wrong > 0)
        give_up(EXIT_WRONG, "%zu wrong lengths on %s", timed.wrong, on->name);
    return timed.mean;
}

void estimate_baseline(bench *run)
{
    for (stage *on = run->stages; on < run->stages + run->stage_count; on++) {
        run->query += mean_time(&baseline_search, on, SAMPLE_STRIDE, 1) / run->stage_count;
        run->field += mean_time(&baseline_field, on, (size_t)FIELD_STRIDE * SAMPLE_STRIDE, 1) / run->stage_count;
    }
}

/* Means over the maps. The programs take turns on each, so that all meet the same load on the machine. */
typedef struct race {
    double baseline, ours, tcod;
} race;

static void print_race(const char *work, const char *target, race times, const char *note)
{
    char peer[64] = "";
    if (times.tcod > 0)
        (void)snprintf(peer, sizeof peer, "; libtcod %.2f x", times.baseline / times.tcod);
    print_row(work, target, "%.1f x (%.1f us)%s%s", times.baseline / times.ours, times.ours * 1e6, peer, note);
}

void route_rows(bench *run)
{
    const int32_t maps = run->stage_count;
    race open = {0};
    race farms = {0};
    race fields = {0};
    for (int32_t i = 0; i < maps; i++) {
        stage *on = &run->stages[i];
        open.baseline += mean_time(&baseline_search, on, 1, 1) / maps;
        open.ours += mean_time(&our_search, on, 1, OUR_ROUNDS) / maps;
        fields.baseline += mean_time(&baseline_field, on, FIELD_STRIDE, 1) / maps;
        fields.ours += mean_time(&our_field, on, FIELD_STRIDE, OUR_ROUNDS) / maps;
#ifdef HAVE_TCOD
        open.tcod += mean_time(&tcod_search, on, SAMPLE_STRIDE, 1) / maps;
        fields.tcod += mean_time(&tcod_field, on, FIELD_STRIDE, 1) / maps;
#endif
        stage farmed = stage_with_farms(on, (uint64_t)i);
        farms.baseline += mean_time(&baseline_search, &farmed, 1, 1) / maps;
        farms.ours += mean_time(&our_search, &farmed, 1, OUR_ROUNDS) / maps;
        destroy_stage(&farmed);
    }
    run->query = open.baseline;
    run->field = fields.baseline;
    print_race("Optimal query", "120 x", open, run->shared ? "; warthog JPS2 109 x, measured apart" : "");
    print_race("The same with farms on 10% of the ground", "24 x", farms,
               run->shared ? "; warthog JPS2 20 x, measured apart" : "");
    print_race("Full flow field", "45 x with AVX2", fields, "");
}
