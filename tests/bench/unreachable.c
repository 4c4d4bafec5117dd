/* Goals that cannot be reached: the closest point that can, and the path to it. */
#include "bench.h"

enum { PAIRS = 2000, MAX_POINTS = 1024 };

typedef struct unreachable_times {
    double closest, path;
} unreachable_times;

/* Starts lie on open ground, and goals anywhere that has no way from them: in woods, in water or on other islands. */
static void choose_pairs(const stage *on, wc3loco_path_def pairs[PAIRS])
{
    uint64_t seed = 1;
    for (int32_t i = 0; i < PAIRS;) {
        wc3loco_path_def *def = &pairs[i];
        *def = wc3loco_default_path_def();
        def->body = ONE_CELL;
        def->from = point_of(random_open_spot(&on->plain.map, &seed));
        const int32_t x = random_below(&seed, on->plain.map.width);
        def->to = point_of((spot){x, random_below(&seed, on->plain.map.height)});
        bool reachable = false;
        MUST(wc3loco_test_reachable(on->world, ONE_CELL, def->from, def->to, &reachable));
        i += !reachable;
    }
}

static unreachable_times time_stage(const stage *on)
{
    wc3loco_path_def pairs[PAIRS];
    wc3loco_vec2 closest[PAIRS];
    choose_pairs(on, pairs);
    const double start = cpu_seconds();
    for (int32_t i = 0; i < PAIRS; i++)
        MUST(wc3loco_find_closest_reachable(on->world, ONE_CELL, pairs[i].from, pairs[i].to, &closest[i]));
    const double middle = cpu_seconds();
    for (int32_t i = 0; i < PAIRS; i++) {
        wc3loco_vec2 points[MAX_POINTS];
        wc3loco_path path;
        MUST(wc3loco_find_path(on->world, &pairs[i], points, MAX_POINTS, &path));
        const wc3loco_vec2 end = points[path.count - 1];
        if (path.end != WC3LOCO_PATH_FELL_SHORT || end.x != closest[i].x || end.y != closest[i].y)
            give_up(EXIT_WRONG, "a path on %s does not end at the closest point", on->name);
    }
    return (unreachable_times){(middle - start) / PAIRS, (cpu_seconds() - middle) / PAIRS};
}

void unreachable_rows(bench *run)
{
    unreachable_times mean = {0};
    for (int32_t i = 0; i < run->stage_count; i++) {
        const unreachable_times times = time_stage(&run->stages[i]);
        mean.closest += times.closest / run->stage_count;
        mean.path += times.path / run->stage_count;
    }
    print_row("Unreachable goal, with the path to its closest point", "Q / 20",
              "Q / %.0f (%.1f us); the point alone Q / %.0f", run->query / mean.path, mean.path * 1e6,
              run->query / mean.closest);
}
