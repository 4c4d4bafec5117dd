#include "routing/path_query.h"

#include "base/memory.h"
#include "base/result.h"
#include "pathing/sweep.h"
#include "routing/allowance.h"
#include "routing/crowded_plane.h"
#include "routing/reach.h"
#include "routing/smooth.h"

/* Memory is reserved for this much work at a time, so that an unbounded search takes only what it uses. */
enum { SLICE_WORK = 16384 };

void wc3loco__path_query_free(path_query *query, const wc3loco_allocator *allocator)
{
    wc3loco__search_free(&query->finder, allocator);
    wc3loco__fit_destroy(query->crowded, allocator);
    wc3loco__release(allocator, query->waypoints);
    wc3loco__release(allocator, query->points);
    wc3loco__release(allocator, query->jumps);
    *query = (path_query){0};
}

static wc3loco_status begin(path_query *query, const wc3loco_allocator *allocator, fit_plane *fit, const gates *links,
                            const wc3loco_path_def *def)
{
    const space room = static_space(fit);
    vec2 start;
    vec2 end;
    TRY(wc3loco__find_destination(&room, def->from, &start));
    TRY(wc3loco__prepare_regions(fit, allocator));
    TRY(wc3loco__search_reserve(&query->finder, allocator, 0, false));
    TRY(RESERVE(allocator, query->finder.rays, query->finder.ray_capacity, ray_count(&fit->map)));
    if (links->enabled_count > 0)
        TRY(wc3loco__search_reserve_gates(&query->finder, allocator));
    query->falls_short = !wc3loco__reach_towards(fit, links, start, def->to, &end);
    query->start = start;
    query->end = end;
    query->saved_work = 0;
    const cell from = cell_of(&fit->map, start);
    const cell to = cell_of(&fit->map, end);
    wc3loco__search_begin(&query->finder, from, to);
    wc3loco__search_admit_gates(&query->finder, fit, links);
    query->is_straight = cell_equal(from, to) ||
                         (def->smooth && wc3loco__search_least_by_gates(&query->finder) >= octile_cost(from, to) &&
                          wc3loco__line_is_clear(&room, start, end));
    return WC3LOCO_OK;
}

static bool is_pending(const path_query *query)
{
    return !query->is_straight && query->finder.state == SEARCH_PENDING;
}

static wc3loco_status search_on(path_query *query, const wc3loco_allocator *allocator, const fit_plane *fit,
                                int32_t max_work, int32_t *spent)
{
    int32_t work = allowance(query->saved_work, max_work);
    for (bool more = true; more && is_pending(query);) {
        int32_t slice = min_i32(work, SLICE_WORK);
        TRY(wc3loco__search_reserve(&query->finder, allocator, slice, true));
        more = slice < work;
        work -= slice;
        wc3loco__search_run(&query->finder, fit, &slice);
        work += slice;
    }
    query->saved_work = is_pending(query) ? work : 0;
    *spent = is_pending(query) ? max_work : max_i32(max_work - work, 0);
    return WC3LOCO_OK;
}

static void add_point(path_query *query, vec2 point)
{
    if (query->point_count == 0 || !vec_equal(query->points[query->point_count - 1], point))
        query->points[query->point_count++] = point;
}

/* Adds the points from `from` to the centre of a leg's last cell. */
static wc3loco_status list_leg(path_query *query, const wc3loco_allocator *allocator, const space *room, bool smooth,
                               int32_t leg, gate_hop *hop)
{
    const vec2 from = leg == 0 ? query->start : hop->landing;
    const cell *corners = NULL;
    int32_t count = query->is_straight ? 0 : wc3loco__search_leg(&query->finder, leg, &corners, hop);
    const int32_t most = smooth ? 2 * count : count; /* Wrapping round obstacles can add turns. */
    TRY(RESERVE(allocator, query->points, query->point_capacity, query->point_count + (size_t)most + 2));
    if (smooth) {
        TRY(RESERVE(allocator, query->waypoints, query->waypoint_capacity, (size_t)most));
        bool complete;
        int32_t work = INT32_MAX;
        count = wc3loco__pull_straight(room, from, corners, count, query->waypoints, most, &complete, &work);
        corners = query->waypoints;
    }
    add_point(query, from);
    for (int32_t i = 0; i < count; i++)
        add_point(query, cell_centre(&room->fit->map, corners[i]));
    return WC3LOCO_OK;
}

static wc3loco_status list_points(path_query *query, const wc3loco_allocator *allocator, fit_plane *fit, bool smooth)
{
    const space room = static_space(fit);
    gate_hop hop = {0};
    size_t leg_start = 0;
    query->point_count = 0;
    for (query->jump_count = 0;; query->jump_count++) {
        TRY(list_leg(query, allocator, &room, smooth, (int32_t)query->jump_count, &hop));
        if (!is_hop(&hop))
            break;
        TRY(RESERVE(allocator, query->jumps, query->jump_capacity, query->jump_count + 1));
        query->jumps[query->jump_count] = (wc3loco_path_jump){.gate = hop.gate, .point = query->point_count - 1};
        leg_start = query->point_count;
    }
    if (is_pending(query))
        return WC3LOCO_OK;
    const size_t listed = query->point_count;
    if (smooth && listed > leg_start + 1 && !vec_equal(query->points[listed - 1], query->end) &&
        wc3loco__line_is_clear(&room, query->points[listed - 2], query->end))
        query->point_count--;
    add_point(query, query->end);
    return WC3LOCO_OK;
}

static float path_length(const path_query *query)
{
    double length = 0;
    for (size_t i = 0, jump = 0; i + 1 < query->point_count; i++) {
        if (jump < query->jump_count && query->jumps[jump].point == i)
            jump++;
        else
            length += (double)vec_distance(query->points[i], query->points[i + 1]);
    }
    return (float)length;
}

static wc3loco_path_end path_end(const path_query *query)
{
    if (is_pending(query))
        return WC3LOCO_PATH_OUT_OF_WORK;
    return query->falls_short ? WC3LOCO_PATH_FELL_SHORT : WC3LOCO_PATH_REACHED;
}

/* The body and the filter matter only through the plane that they pick. */
static bool asks_the_same(const path_query *query, const fit_plane *fit, const gates *links,
                          const wc3loco_path_def *def)
{
    return query->fit == fit && query->version == fit->version && query->gate_revision == links->revision &&
           vec_equal(query->def.from, def->from) && vec_equal(query->def.to, def->to) &&
           query->def.smooth == def->smooth;
}

wc3loco_status wc3loco__path_query_run(path_query *query, const wc3loco_allocator *allocator, const space *room,
                                       const gates *links, const wc3loco_path_def *def, bool resuming,
                                       wc3loco_path *path)
{
    fit_plane *fit = room->fit;
    if (room->layer != LAYER_NONE) {
        TRY(wc3loco__copy_space(room, allocator, &query->crowded));
        fit = query->crowded;
    }
    if (!resuming || !asks_the_same(query, fit, links, def))
        TRY(begin(query, allocator, fit, links, def));
    query->fit = NULL;
    int32_t spent = 0;
    TRY(search_on(query, allocator, fit, def->max_work, &spent));
    TRY(list_points(query, allocator, fit, def->smooth));

    query->def = *def;
    query->fit = fit;
    query->version = fit->version;
    query->gate_revision = links->revision;
    *path = (wc3loco_path){.end = path_end(query),
                           .count = query->point_count,
                           .length = path_length(query),
                           .work = spent,
                           .jump_count = query->jump_count};
    return WC3LOCO_OK;
}
