/* A host's path, from two points to the list of its corners. */
#ifndef WC3LOCO_ROUTING_PATH_QUERY_H
#define WC3LOCO_ROUTING_PATH_QUERY_H

#include "pathing/space.h"
#include "routing/search.h"
#include "wc3loco/routing.h"

/* A zeroed struct has been asked nothing. */
typedef struct path_query {
    wc3loco_path_def def;

    const fit_plane *fit; /* What the search ran on, and at which version. Null if it must start afresh. */
    uint64_t version, gate_revision;
    vec2 start, end;
    bool falls_short;
    bool is_straight; /* The line from the start to the end is the path, and there is no search. */
    int32_t saved_work;
    search finder;
    fit_plane *crowded; /* Where searches go round units. */

    cell *waypoints;
    vec2 *points;
    wc3loco_path_jump *jumps;
    size_t point_count, jump_count, waypoint_capacity, point_capacity, jump_capacity;
} path_query;

void wc3loco__path_query_free(path_query *query, const wc3loco_allocator *allocator);

/* Searches by a valid def and leaves the path in `points` and `jumps`. When resuming, it goes on with the last search
 * if that asked the same. */
wc3loco_status wc3loco__path_query_run(path_query *query, const wc3loco_allocator *allocator, const space *room,
                                       const gates *links, const wc3loco_path_def *def, bool resuming,
                                       wc3loco_path *path);

#endif
