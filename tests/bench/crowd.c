#include "crowd.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "crowd_scene.h"

enum { USUAL_UNITS = 4096, USUAL_SIDE = 512, USUAL_SECONDS = 180, MOST_SECONDS = 36000, UNDER_WAY = -1 };

/* A tick's time is that of the step and of the new orders that follow it. Times are seconds. */
typedef struct crowd_result {
    double first_orders, median_tick, worst_tick;
    int32_t arrivals, given_up;
    int32_t set_off;              /* Orders that led to a step. */
    double total_wait, most_wait; /* In game time, from an order to the unit's first step. */
} crowd_result;

typedef struct walker_log {
    int32_t goals;
    int32_t ordered_at; /* The tick, or UNDER_WAY once it has moved. */
    wc3loco_vec2 position;
} walker_log;

typedef struct crowd_run {
    const crowd_engine *engine;
    const crowd_scene *scene;
    void *crowd;
    walker_log *logs;
    int32_t *idle;
    int32_t idle_count;
    crowd_result result;
} crowd_run;

static void send_idle_units(crowd_run *run, int32_t tick)
{
    for (int32_t i = 0; i < run->idle_count; i++) {
        const int32_t unit = run->idle[i];
        run->engine->order(run->crowd, unit, crowd_goal(run->scene, unit, run->logs[unit].goals++));
        run->logs[unit].ordered_at = tick;
    }
    run->idle_count = 0;
}

static void observe(crowd_run *run, int32_t unit, int32_t tick)
{
    walker_log *log = &run->logs[unit];
    crowd_result *result = &run->result;
    const wc3loco_vec2 before = log->position;
    const walker_state state = run->engine->read(run->crowd, unit, &log->position);
    if (log->ordered_at != UNDER_WAY) {
        const double wait = (tick - log->ordered_at) * (double)CROWD_TICK;
        result->most_wait = fmax(result->most_wait, wait);
        if (before.x != log->position.x || before.y != log->position.y) {
            result->total_wait += wait;
            result->set_off++;
            log->ordered_at = UNDER_WAY;
        }
    }
    result->arrivals += state == WALKER_ARRIVED;
    result->given_up += state == WALKER_GAVE_UP;
    if (state != WALKER_BUSY)
        run->idle[run->idle_count++] = unit;
}

static int compare_times(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static void play(crowd_run *run, double *times, int32_t ticks)
{
    run->crowd = run->engine->create(run->scene);
    for (int32_t unit = 0; unit < run->scene->units; unit++) {
        run->logs[unit].position = run->scene->starts[unit];
        run->idle[run->idle_count++] = unit;
    }
    const double start = cpu_seconds();
    send_idle_units(run, 0);
    run->result.first_orders = cpu_seconds() - start;

    for (int32_t tick = 1; tick <= ticks; tick++) {
        const double before_step = cpu_seconds();
        run->engine->step(run->crowd);
        const double stepping = cpu_seconds() - before_step;
        for (int32_t unit = 0; unit < run->scene->units; unit++)
            observe(run, unit, tick);
        const double before_orders = cpu_seconds();
        send_idle_units(run, tick);
        times[tick - 1] = stepping + cpu_seconds() - before_orders;
    }
    run->engine->destroy(run->crowd);
    qsort(times, (size_t)ticks, sizeof *times, compare_times);
    run->result.median_tick = times[ticks / 2];
    run->result.worst_tick = times[ticks - 1];
}

static void print_result(const char *name, const crowd_result *result)
{
    printf("    %-12s median %.3f ms, worst %.3f ms, first orders %.3f ms; %d arrivals, %d given up; "
           "first step after %.2f s, at worst %.1f s\n",
           name, result->median_tick * 1e3, result->worst_tick * 1e3, result->first_orders * 1e3, result->arrivals,
           result->given_up, result->total_wait / fmax(result->set_off, 1), result->most_wait);
    (void)fflush(stdout);
}

static bool measure(const crowd_engine *engine, const crowd_scene *scene, int32_t seconds, crowd_result *result)
{
    const int32_t ticks = (int32_t)lroundf((float)seconds / CROWD_TICK);
    crowd_run run = {.engine = engine,
                     .scene = scene,
                     .logs = calloc((size_t)scene->units, sizeof *run.logs),
                     .idle = calloc((size_t)scene->units, sizeof *run.idle)};
    double *times = calloc((size_t)ticks, sizeof *times);
    const bool ready = run.logs && run.idle && times;
    if (ready) {
        play(&run, times, ticks);
        print_result(engine->name, &run.result);
    }
    *result = run.result;
    free(times);
    free(run.idle);
    free(run.logs);
    return ready;
}

/* Runs each engine of a list that ends with null. Without a map, the plane grows to keep the usual density. */
static bool measure_all(const crowd_engine *const *engines, const wc3loco_terrain *map, const char *map_name,
                        int32_t units, int32_t seconds, crowd_result *results)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = (int32_t)lround(USUAL_SIDE * sqrt(fmax((double)units / USUAL_UNITS, 1)));
    wc3loco_terrain *plane = NULL;
    if (!map && wc3loco_create_terrain(&def, &plane) != WC3LOCO_OK)
        return false;
    printf("  %d units on %s, for %d s in ticks of %.1f s\n", units, map ? map_name : "an open plane", seconds,
           (double)CROWD_TICK);
    crowd_scene scene;
    bool good = make_crowd_scene(&scene, map ? map : plane, units);
    if (!good)
        (void)fprintf(stderr, "The map has no room for %d units.\n", units);
    for (int32_t i = 0; good && engines[i]; i++)
        good = measure(engines[i], &scene, seconds, &results[i]);
    free_crowd_scene(&scene);
    wc3loco_destroy_terrain(plane);
    return good;
}

/* The second result is that of the run without collision. */
static void print_arrivals(const char *target, const crowd_result *results)
{
    print_row("  arrivals, of those without collision", target, "%.0f%% (%d of %d)",
              100.0 * results[0].arrivals / fmax(results[1].arrivals, 1), results[0].arrivals, results[1].arrivals);
}

/* A jammed crowd can be very cheap, so a tick's time never stands without the arrivals. */
static void print_race(const char *work, const char *target, const crowd_result *ours, const crowd_result *peer)
{
    if (peer->median_tick > 0)
        print_row(work, target, "%.1f x (%.2f ms and %d arrivals, to %.2f ms and %d)",
                  peer->median_tick / ours->median_tick, ours->median_tick * 1e3, ours->arrivals,
                  peer->median_tick * 1e3, peer->arrivals);
    else
        print_row(work, target, "%.2f ms and %d arrivals; built without DetourCrowd", ours->median_tick * 1e3,
                  ours->arrivals);
}

bool crowd_rows(const wc3loco_terrain *map, const char *map_name, double field_seconds)
{
    const crowd_engine *const alone[] = {&solid_crowd, NULL};
    const crowd_engine *const both[] = {&solid_crowd, &ghost_crowd, NULL};
#ifdef HAVE_DETOUR
    const crowd_engine *const with_peer[] = {&solid_crowd, &ghost_crowd, &detour_crowd, &light_detour_crowd, NULL};
#else
    const crowd_engine *const *with_peer = both;
#endif
    crowd_result open[4] = {0}, mapped[2], large;
    if (!measure_all(with_peer, NULL, NULL, USUAL_UNITS, USUAL_SECONDS, open) ||
        !measure_all(both, map, map_name, USUAL_UNITS, USUAL_SECONDS, mapped) ||
        !measure_all(alone, NULL, NULL, 10 * USUAL_UNITS, USUAL_SECONDS, &large))
        return false;

    print_race("Tick of 4,096 moving units, open plane", "12 x Detour", &open[0], &open[2]);
    print_race("  beside DetourCrowd's light avoidance", "", &open[0], &open[3]);
    print_arrivals("55%", open);
    print_row("Tick of 4,096 moving units on a map", "F / 6", "F / %.1f (%.2f ms)",
              field_seconds / mapped[0].median_tick, mapped[0].median_tick * 1e3);
    print_row("  the worst tick", "F / 2", "F / %.1f (%.2f ms)", field_seconds / mapped[0].worst_tick,
              mapped[0].worst_tick * 1e3);
    print_arrivals("35%", mapped);
    print_row("Tick of 40,960 at the same density", "at most 15 x", "%.1f x (%.2f ms and %d arrivals)",
              large.median_tick / open[0].median_tick, large.median_tick * 1e3, large.arrivals);
    return true;
}

/* 0 unless the text is a whole number from 1 to `most`. */
static int32_t parse_count(const char *text, int32_t most)
{
    char *end = NULL;
    const int64_t count = strtoll(text, &end, 10);
    return *end == '\0' && count >= 1 && count <= most ? (int32_t)count : 0;
}

int crowd_command(int count, char **arguments)
{
    const int32_t units = count >= 1 ? parse_count(arguments[0], WC3LOCO_MAX_UNITS) : 0;
    const int32_t seconds = count >= 3 ? parse_count(arguments[2], MOST_SECONDS) : USUAL_SECONDS;
    if (count > 3 || units == 0 || seconds == 0) {
        (void)fprintf(stderr,
                      "usage: wc3loco_bench crowd UNITS [MAP|open] [SECONDS]\n"
                      "UNITS is from 1 to %d, and SECONDS from 1 to %d.\n",
                      WC3LOCO_MAX_UNITS, MOST_SECONDS);
        return EXIT_BAD_INPUT;
    }
    const char *path = count >= 2 && strcmp(arguments[1], "open") != 0 ? arguments[1] : NULL;
    wc3loco_terrain *map = path ? read_terrain(path) : NULL;
    const crowd_engine *const alone[] = {&solid_crowd, NULL};
    crowd_result result;
    const bool good = measure_all(alone, map, path, units, seconds, &result);
    wc3loco_destroy_terrain(map);
    if (good)
        printf("%.3f\n", result.median_tick * 1e6);
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
