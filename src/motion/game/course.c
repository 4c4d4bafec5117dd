#include "motion/game/course.h"

#include "base/game_arithmetic.h"
#include "routing/fine_sight.h"

static const float LOOK_AHEAD = 20;

static void add_stop(course *way, vec2 point, uint8_t gate)
{
    const cell at = cell_holding(point);
    way->stops[way->left++] = (course_stop){(int16_t)at.x, (int16_t)at.y, gate};
}

static void reverse_stops(course *way)
{
    for (course_stop *low = way->stops, *high = low + way->left; high - low > 1; low++) {
        const course_stop swapped = *--high;
        *high = *low;
        *low = swapped;
    }
}

void wc3loco__plot_course(course *way, const coarse_route *route, bool stops_at_gates)
{
    const coarse_point *last = &route->points[route->count - 1];
    drop_course(way);
    way->planned = true;
    way->is_short = !route->reached;
    way->end = last->at;
    float covered = 0;
    for (const coarse_point *to = route->points + 1; to <= last && !way->is_cut; to++) {
        const bool jumps = to->gate != NO_GATE;
        way->uses_gate |= jumps;
        covered = jumps ? 0 : wc3loco__game_add(covered, game_length(game_between(to[-1].at, to->at)));
        if (jumps && stops_at_gates)
            add_stop(way, to[-1].at, to->gate);
        /* A walk that ends at an entrance has its stop with the jump. */
        const bool ends_walk = covered >= LOOK_AHEAD && to < last && !(stops_at_gates && to[1].gate != NO_GATE);
        if (ends_walk || (jumps && stops_at_gates && to < last)) {
            add_stop(way, to->at, NO_GATE);
            covered = 0;
        }
        way->is_cut = to < last && way->left > COURSE_STOPS - 2;
    }
    reverse_stops(way);
}
