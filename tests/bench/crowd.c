#include "crowd.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "crowd_run.h"

enum { USUAL_UNITS = 4096, USUAL_SIDE = 512, USUAL_SECONDS = 180, MOST_SECONDS = 36000, TRIP_CELLS = 128 };

static const crowd_engine *const ALONE[] = {&solid_crowd, NULL};
static const crowd_engine *const WITH_GHOSTS[] = {&solid_crowd, &ghost_crowd, NULL};

typedef struct crowd_load {
    const wc3loco_terrain *map; /* Null for an open plane, which grows to keep the usual density. */
    const char *map_name;
    int32_t units, seconds;
    int32_t trip_cells; /* As in the scene. */
} crowd_load;

static crowd_load in_the_open(int32_t units)
{
    return (crowd_load){.units = units, .seconds = USUAL_SECONDS};
}

static crowd_load on_stage(const stage *on, int32_t units)
{
    return (crowd_load){.map = on->terrain, .map_name = on->name, .units = units, .seconds = USUAL_SECONDS};
}

/* Runs each engine of a list that ends with null. */
static void measure(crowd_load load, const crowd_engine *const *engines, crowd_result *results)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = (int32_t)lround(USUAL_SIDE * sqrt(fmax((double)load.units / USUAL_UNITS, 1)));
    wc3loco_terrain *plane = NULL;
    if (!load.map)
        MUST(wc3loco_create_terrain(&def, &plane));
    printf("  %d units on %s, for %d s in ticks of %g s\n", load.units, load.map ? load.map_name : "an open plane",
           load.seconds, (double)engines[0]->tick);
    crowd_scene scene;
    if (!make_crowd_scene(&scene, load.map ? load.map : plane, load.units, load.trip_cells))
        give_up(EXIT_BAD_INPUT, "The map has no room for %d units.", load.units);
    for (int32_t i = 0; engines[i]; i++)
        results[i] = run_crowd(engines[i], &scene, load.seconds);
    free_crowd_scene(&scene);
    wc3loco_destroy_terrain(plane);
}

/* The second result is that of the run without collision. */
static double share_of_arrivals(const crowd_result *results)
{
    return 100.0 * results[0].arrivals / fmax(results[1].arrivals, 1);
}

static void print_arrivals(const char *work, const char *target, const crowd_result *results)
{
    print_row(work, target, "%.1f%% of those without collision (%d of %d)", share_of_arrivals(results),
              results[0].arrivals, results[1].arrivals);
}

static void print_flips(const char *target, const crowd_result *result)
{
    print_row("  heading flips for each unit and minute", target, "%.1f", result->flips);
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

void open_crowd_rows(bench *run)
{
    (void)run;
#ifdef HAVE_DETOUR
    const crowd_engine *const engines[] = {&solid_crowd, &ghost_crowd, &detour_crowd, &light_detour_crowd, NULL};
#else
    const crowd_engine *const *engines = WITH_GHOSTS;
#endif
    crowd_result results[4] = {0};
    measure(in_the_open(USUAL_UNITS), engines, results);
    print_race("Tick of 4,096 moving units, open plane", "6 x Detour", &results[0], &results[2]);
    print_race("  beside DetourCrowd's light avoidance", "", &results[0], &results[3]);
    print_arrivals("  arrivals", "85%", results);
    print_flips("12", results);
}

void map_crowd_rows(bench *run)
{
    crowd_result results[2];
    measure(on_stage(run->crowded, USUAL_UNITS), WITH_GHOSTS, results);
    print_row("Tick of 4,096 moving units on a map", "F / 7", "F / %.1f (%.2f ms)", run->field / results->median_tick,
              results->median_tick * 1e3);
    print_row("  the worst tick", "F / 3", "F / %.1f (%.2f ms)", run->field / results->worst_tick,
              results->worst_tick * 1e3);
    print_arrivals("  arrivals", "75%", results);
    print_flips("25", results);
}

void game_crowd_rows(bench *run)
{
    const crowd_engine *const engines[] = {&game_crowd, &game_crowd_of_12, NULL};
    const char *const works[] = {"Worst tick of 1,000 under the game's mover", "  the same among 12 owners"};
    crowd_result results[2];
    measure(on_stage(run->crowded, 1000), engines, results);
    for (int32_t i = 0; i < 2; i++)
        print_row(works[i], "F / 2", "F / %.1f (%.2f ms; median %.2f ms, and %d arrivals)",
                  run->field / results[i].worst_tick, results[i].worst_tick * 1e3, results[i].median_tick * 1e3,
                  results[i].arrivals);
}

void every_map_crowd_rows(bench *run)
{
    for (const stage *on = run->stages; on < run->stages + run->stage_count; on++) {
        if (on == run->crowded)
            continue;
        crowd_result results[2];
        measure(on_stage(on, USUAL_UNITS / 2), WITH_GHOSTS, results);
        char work[MAX_PATH_TEXT];
        (void)snprintf(work, sizeof work, "Arrivals of 2,048 on %s", on->name);
        print_arrivals(work, "70%", results);
    }
}

void lasting_crowd_rows(bench *run)
{
    crowd_load load = on_stage(run->crowded, USUAL_UNITS);
    load.seconds = 600;
    crowd_result result;
    measure(load, ALONE, &result);
    print_row("Orders given up by 4,096 on a map in 10 minutes", "230", "%d, beside %d arrivals", result.given_up,
              result.arrivals);
    print_row("  the last minute's arrivals, below the best by", "5%", "%.1f%% (%d and %d)",
              100 - 100.0 * result.last_minute / fmax(result.best_minute, 1), result.last_minute, result.best_minute);
}

void huge_crowd_rows(bench *run)
{
    (void)run;
    crowd_result results[2];
    measure(in_the_open(10 * USUAL_UNITS), WITH_GHOSTS, results);
    print_arrivals("Arrivals of 40,960, open plane", "68%", results);
}

void scaled_crowd_rows(bench *run)
{
    (void)run;
    crowd_load load = {.units = USUAL_UNITS, .seconds = USUAL_SECONDS / 3, .trip_cells = TRIP_CELLS};
    crowd_result usual;
    crowd_result tenfold;
    measure(load, ALONE, &usual);
    load.units *= 10;
    measure(load, ALONE, &tenfold);
    print_row("Ten times the units and ground, trips of one length", "at most 13 x",
              "%.1f x the tick (%.2f ms), for %.1f x the arrivals", tenfold.median_tick / usual.median_tick,
              tenfold.median_tick * 1e3, tenfold.arrivals / fmax(usual.arrivals, 1));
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
    crowd_result result;
    measure((crowd_load){.map = map, .map_name = path, .units = units, .seconds = seconds}, ALONE, &result);
    wc3loco_destroy_terrain(map);
    printf("%.3f\n", result.median_tick * 1e6);
    return EXIT_SUCCESS;
}
