#include "crowd_run.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

enum { UNDER_WAY = -1 };
static const float SHARP_TURN = 0.2618f; /* 15 degrees. */

typedef struct walker_log {
    int32_t goals;
    int32_t ordered_at; /* The tick, or UNDER_WAY once it has moved. */
    wc3loco_vec2 position, goal;
    wc3loco_vec2 stride;  /* The last one that it took. */
    int32_t turned_at[2]; /* The ticks of its last sharp turns to the right and to the left; 0 if none. */
} walker_log;

typedef struct crowd_run {
    const crowd_engine *engine;
    const crowd_scene *scene;
    void *crowd;
    walker_log *logs;
    int32_t *idle;
    int32_t idle_count;
    int32_t flips, earlier_arrivals; /* The latter before this minute. */
    crowd_result result;
} crowd_run;

static void send_idle_units(crowd_run *run, int32_t tick)
{
    for (int32_t i = 0; i < run->idle_count; i++) {
        const int32_t unit = run->idle[i];
        walker_log *log = &run->logs[unit];
        log->goal = crowd_goal(run->scene, unit, log->goals++, log->goal);
        log->ordered_at = tick;
        run->engine->order(run->crowd, unit, log->goal);
    }
    run->idle_count = 0;
}

static int32_t ticks_in(const crowd_engine *engine, float seconds)
{
    return (int32_t)lroundf(seconds / engine->tick);
}

static bool flips(const crowd_engine *engine, walker_log *log, wc3loco_vec2 stride, int32_t tick)
{
    if (stride.x == 0 && stride.y == 0)
        return false;
    const wc3loco_vec2 last = log->stride;
    const float turn = atan2f(last.x * stride.y - last.y * stride.x, last.x * stride.x + last.y * stride.y);
    log->stride = stride;
    if (fabsf(turn) <= SHARP_TURN || (last.x == 0 && last.y == 0))
        return false;
    log->turned_at[turn > 0] = tick;
    return log->turned_at[turn < 0] > 0 && tick - log->turned_at[turn < 0] <= ticks_in(engine, 0.5f);
}

static void observe(crowd_run *run, int32_t unit, int32_t tick)
{
    walker_log *log = &run->logs[unit];
    crowd_result *result = &run->result;
    const wc3loco_vec2 before = log->position;
    const walker_state state = run->engine->read(run->crowd, unit, &log->position);
    if (log->ordered_at != UNDER_WAY) {
        const double wait = (tick - log->ordered_at) * (double)run->engine->tick;
        result->most_wait = fmax(result->most_wait, wait);
        if (before.x != log->position.x || before.y != log->position.y) {
            result->total_wait += wait;
            result->set_off++;
            log->ordered_at = UNDER_WAY;
        }
    }
    run->flips += flips(run->engine, log, (wc3loco_vec2){log->position.x - before.x, log->position.y - before.y}, tick);
    result->arrivals += state == WALKER_ARRIVED;
    result->given_up += state == WALKER_GAVE_UP;
    if (state != WALKER_BUSY)
        run->idle[run->idle_count++] = unit;
}

static void end_minute(crowd_run *run)
{
    crowd_result *result = &run->result;
    result->last_minute = result->arrivals - run->earlier_arrivals;
    if (result->last_minute > result->best_minute)
        result->best_minute = result->last_minute;
    run->earlier_arrivals = result->arrivals;
}

static void play(crowd_run *run, double *times, int32_t ticks)
{
    run->crowd = run->engine->create(run->scene);
    for (int32_t unit = 0; unit < run->scene->units; unit++) {
        run->logs[unit].position = run->logs[unit].goal = run->scene->starts[unit];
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
        if (tick % ticks_in(run->engine, 60) == 0)
            end_minute(run);
    }
    run->engine->destroy(run->crowd);
    run->result.flips = (double)run->flips * ticks_in(run->engine, 60) / ticks / run->scene->units;
    run->result.median_tick = sort_for_median(times, ticks);
    run->result.worst_tick = times[ticks - 1];
}

static void print_result(const char *name, const crowd_result *result)
{
    printf("    %-12s median %.3f ms, worst %.3f ms, first orders %.3f ms; %d arrivals, %d given up, %.1f flips; "
           "first step after %.2f s, at worst %.1f s\n",
           name, result->median_tick * 1e3, result->worst_tick * 1e3, result->first_orders * 1e3, result->arrivals,
           result->given_up, result->flips, result->total_wait / fmax(result->set_off, 1), result->most_wait);
    (void)fflush(stdout);
}

crowd_result run_crowd(const crowd_engine *engine, const crowd_scene *scene, int32_t seconds)
{
    const int32_t ticks = ticks_in(engine, (float)seconds);
    crowd_run run = {.engine = engine,
                     .scene = scene,
                     .logs = must_allocate((size_t)scene->units, sizeof *run.logs),
                     .idle = must_allocate((size_t)scene->units, sizeof *run.idle)};
    double *times = must_allocate((size_t)ticks, sizeof *times);
    play(&run, times, ticks);
    print_result(engine->name, &run.result);
    free(times);
    free(run.idle);
    free(run.logs);
    return run.result;
}
