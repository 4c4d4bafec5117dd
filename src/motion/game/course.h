/* A coarse route, boiled down to the points at which looking ahead along it stops. */
#ifndef WC3LOCO_MOTION_GAME_COURSE_H
#define WC3LOCO_MOTION_GAME_COURSE_H

#include "motion/game/coarse_search.h"

/* Stops are 20 cells or more apart. A route with more of them is planned again where they run out. */
enum { COURSE_STOPS = 128 };

typedef struct course_stop {
    int16_t x, y; /* A cell. */
    uint8_t gate; /* Unless it is NO_GATE, this is its entrance and the point after is its exit. */
} course_stop;

typedef struct course {
    bool planned;
    bool is_short, uses_gate;
    bool is_cut;  /* Its stops run out before its end. */
    int32_t left; /* Stops before the last point. The next is stops[left - 1]. */
    vec2 end;     /* Where the route really ends. Those who follow it take its last point to be their goal. */
    course_stop stops[COURSE_STOPS];
} course;

/* A member stops at a gate's entrance. A group skips to the exit, and starts to count there. */
void wc3loco__plot_course(course *way, const coarse_route *route, bool stops_at_gates);

static inline vec2 cell_middle(cell at)
{
    return (vec2){(float)at.x + 0.5f, (float)at.y + 0.5f};
}

/* The point that many after the next one; `last` if there are no more stops. */
static inline vec2 course_point(const course *way, int32_t ahead, vec2 last)
{
    const int32_t index = way->left - 1 - ahead;
    return index < 0 ? last : cell_middle((cell){way->stops[index].x, way->stops[index].y});
}

/* Leaves the next stop behind, and with an entrance its exit. */
static inline void pass_stop(course *way)
{
    way->left = max_i32(way->left - (way->stops[way->left - 1].gate == NO_GATE ? 1 : 2), 0);
    way->planned = way->left > 0 || !way->is_cut;
}

static inline void drop_course(course *way)
{
    way->planned = way->is_short = way->uses_gate = way->is_cut = false;
    way->left = 0;
}

#endif
