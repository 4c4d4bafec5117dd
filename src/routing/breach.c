#include "routing/breach.h"

#include "base/result.h"
#include "pathing/line.h"
#include "routing/reach.h"

/* What the stages of one call share. */
typedef struct siege {
    breach_query *query;
    const wc3loco_allocator *allocator;
    const breach_ground *ground;
    const gates *links;
    vec2 start;
    int32_t work_left;
} siege;

void wc3loco__breach_query_free(breach_query *query, const wc3loco_allocator *allocator)
{
    wc3loco__plot_search_free(&query->finder, allocator);
    wc3loco__path_query_free(&query->path, allocator);
    wc3loco__trial_free(&query->opening, allocator);
    wc3loco__release(allocator, query->broken.slots);
    slot_set_free(&query->listed, allocator);
}

static void forget_obstacles(breach_query *query)
{
    while (query->broken.count > 0)
        slot_set_put(&query->listed, query->broken.slots[--query->broken.count], false);
}

static void list_obstacles_at(const siege *call, cell at)
{
    const breach_ground *ground = call->ground;
    if (fit_has(ground->now, at))
        return;
    const cell_rect body = body_cells(at, ground->now->side);
    for (uint32_t slot = 0;
         (slot = wc3loco__obstacle_on(ground->all, &ground->now->map, body, ground->blocked_by, slot)) != NO_SLOT;
         slot++) {
        slot_list_add_if(&call->query->broken, slot, !slot_set_has(&call->query->listed, slot));
        slot_set_put(&call->query->listed, slot, true);
    }
}

/* Lists the obstacles on the search's own way, and returns its length. It turns the parents round. */
static float follow_plots(const siege *call)
{
    const plot_search *finder = &call->query->finder;
    plot *plots = finder->map.plots;
    uint32_t first = NO_SLOT;
    for (uint32_t index = finder->last; index != NO_SLOT;) {
        const uint32_t parent = plots[index].parent;
        plots[index].parent = first;
        first = index;
        index = parent;
    }
    double length = 0;
    for (uint32_t index = first; index != NO_SLOT; index = plots[index].parent) {
        const plot *next = plots[index].parent == NO_SLOT ? NULL : &plots[plots[index].parent];
        list_obstacles_at(call, plot_entry(&plots[index]));
        if (!next || !next->by_gate)
            length += walk_cost(plot_entry(&plots[index]), next ? plot_entry(next) : finder->end);
    }
    return (float)length;
}

static void list_obstacles_along(const siege *call, vec2 from, vec2 to)
{
    for (line_walk line = line_between(&call->ground->now->map, from, to); !line_is_done(&line);) {
        const cell last = line.at;
        line_advance(&line);
        list_obstacles_at(call, (cell){line.at.x, last.y});
        list_obstacles_at(call, (cell){last.x, line.at.y});
        list_obstacles_at(call, line.at);
    }
}

static void follow_path(const siege *call)
{
    const path_query *path = &call->query->path;
    for (size_t i = 0, jump = 0; i + 1 < path->point_count; i++) {
        if (jump < path->jump_count && path->jumps[jump].point == i) {
            list_obstacles_at(call, cell_of(&call->ground->now->map, path->points[i + 1]));
            jump++;
        } else {
            list_obstacles_along(call, path->points[i], path->points[i + 1]);
        }
    }
}

/* Those of some cells of a row where none of the near obstacles that stay is in the body's way. */
static uint32_t without_standing(const siege *call, cell first, uint32_t bits)
{
    const breach_ground *ground = call->ground;
    const slot_list *near = &call->query->finder.map.near;
    for (uint32_t i = 0; bits && i < near->count; i++)
        if (!slot_set_has(&call->query->listed, near->slots[i]))
            bits &= ~stamp_blocked_row(&ground->all->items[near->slots[i]].shape, ground->blocked_by, ground->now->side,
                                       first);
    return bits;
}

static wc3loco_status open_under(const siege *call, const stamp *shape)
{
    fit_plane *now = call->ground->now;
    const cell_rect centres = rect_intersection(centres_touching(shape->cells, now->side), frame_cells(&now->map));
    wc3loco__list_breakable(&call->query->finder.map, centres);
    for (cell at = centres.min; at.y <= centres.max.y; at.y++) {
        for (at.x = centres.min.x; at.x <= centres.max.x; at.x += STAMP_ROW_CELLS) {
            const uint32_t closed =
                stamp_blocked_row(shape, call->ground->blocked_by, now->side, at) &
                (uint32_t)(plane_read(&call->ground->lasting->rows, at.x, at.y) & ~plane_read(&now->rows, at.x, at.y));
            TRY(wc3loco__trial_flip(&call->query->opening, call->allocator, now, at,
                                    without_standing(call, at, closed)));
        }
    }
    return WC3LOCO_OK;
}

/* With no work left, *path is left as it is. */
static wc3loco_status find_walk(siege *call, vec2 to, wc3loco_path *path)
{
    if (call->work_left < 1)
        return WC3LOCO_OK;
    const space room = static_space(call->ground->now);
    const wc3loco_path_def def = {.from = call->start, .to = to, .smooth = true, .max_work = call->work_left};
    TRY(wc3loco__path_query_run(&call->query->path, call->allocator, &room, call->links, &def, false, path));
    call->work_left -= path->work;
    return WC3LOCO_OK;
}

static wc3loco_status find_walk_through(siege *call, vec2 to, wc3loco_path *path)
{
    const slot_list *broken = &call->query->broken;
    for (uint32_t i = 0; i < broken->count; i++)
        TRY(open_under(call, &call->ground->all->items[broken->slots[i]].shape));
    return find_walk(call, to, path);
}

static void add_up(const siege *call, float length, wc3loco_breach *breach)
{
    const slot_list *broken = &call->query->broken;
    double cost = (double)length;
    for (uint32_t i = 0; i < broken->count; i++)
        cost += (double)call->ground->all->items[broken->slots[i]].break_cost;
    breach->count = broken->count;
    breach->length = length;
    breach->cost = (float)cost;
}

static wc3loco_status refine(siege *call, wc3loco_breach *breach)
{
    wc3loco_path path = {.end = WC3LOCO_PATH_OUT_OF_WORK};
    const wc3loco_status status = find_walk_through(call, breach->destination, &path);
    wc3loco__trial_undo(&call->query->opening, call->ground->now);
    if (status == WC3LOCO_OK && path.end == WC3LOCO_PATH_REACHED) {
        forget_obstacles(call->query);
        follow_path(call);
        add_up(call, path.length, breach);
    }
    return status;
}

/* The search's lengths are rough, and it lands behind a gate as if all were broken. Neither may cost a plain walk. */
static wc3loco_status prefer_walking(siege *call, vec2 to, wc3loco_breach *breach)
{
    const frame *map = &call->ground->now->map;
    const bool reached = breach->end == WC3LOCO_PATH_REACHED;
    const vec2 end = reached ? breach->destination : to;
    if ((reached && breach->count == 0) ||
        !wc3loco__can_reach(call->ground->now, call->links, cell_of(map, call->start), cell_of(map, end)))
        return WC3LOCO_OK;
    wc3loco_path path = {.end = WC3LOCO_PATH_OUT_OF_WORK};
    TRY(find_walk(call, end, &path));
    if (path.end == WC3LOCO_PATH_REACHED && (!reached || path.length <= breach->cost)) {
        forget_obstacles(call->query);
        *breach = (wc3loco_breach){.end = WC3LOCO_PATH_REACHED, .destination = end};
        add_up(call, path.length, breach);
    }
    return WC3LOCO_OK;
}

static wc3loco_status draft(siege *call, const wc3loco_breach_def *def, wc3loco_breach *breach)
{
    const frame *map = &call->ground->now->map;
    const cell start = cell_of(map, call->start);
    const cell closest = wc3loco__closest_through_gates(call->ground->lasting, call->links, start, def->to);
    const breach_goal wanted = {def->to, def->range};
    const bool can_reach = is_at_goal(map, wanted, closest);
    plot_search *finder = &call->query->finder;
    TRY(wc3loco__search_plots(finder, call->allocator, call->ground, call->links, start,
                              can_reach ? wanted : (breach_goal){cell_centre(map, closest), 0}, call->work_left));
    call->work_left -= finder->work;
    const wc3loco_path_end end = can_reach ? WC3LOCO_PATH_REACHED : WC3LOCO_PATH_FELL_SHORT;
    *breach = (wc3loco_breach){.end = finder->arrived ? end : WC3LOCO_PATH_OUT_OF_WORK,
                               .destination = cell_centre(map, finder->end)};
    if (cell_equal(finder->end, cell_of(map, def->to)))
        breach->destination = def->to;
    add_up(call, follow_plots(call), breach);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__find_breach(breach_query *query, const wc3loco_allocator *allocator,
                                    const breach_ground *ground, const gates *links, const wc3loco_breach_def *def,
                                    wc3loco_breach *breach)
{
    siege call = {query, allocator, ground, links, .work_left = def->max_work};
    const space room = static_space(ground->now);
    forget_obstacles(query);
    TRY(slot_list_reserve(&query->broken, allocator, (size_t)ground->all->ids.count + 1));
    TRY(slot_set_reserve(&query->listed, allocator, ground->all->ids.used));
    TRY(wc3loco__find_destination(&room, def->from, &call.start));
    TRY(wc3loco__prepare_regions(ground->lasting, allocator));
    TRY(draft(&call, def, breach));
    if (call.work_left > 0) {
        TRY(refine(&call, breach));
        TRY(wc3loco__prepare_regions(ground->now, allocator));
        TRY(prefer_walking(&call, def->to, breach));
    }
    breach->work = def->max_work - call.work_left;
    return WC3LOCO_OK;
}
