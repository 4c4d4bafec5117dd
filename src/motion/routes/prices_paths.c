#include "motion/routes/prices_paths.h"

#include "routing/heap.h"

/* In tiles from the goal: where the search takes over from the field. */
enum { NEAR = WARD_SIDE + 1 };

enum { NEAR_VISITS = 48, MOST_VISITS = 1024, DESCENT_WORK = 3, VISIT_WORK = 12, INDEX_BITS = 16 };

/* Half as much again as empty ground costs, which makes the search far shorter and its path little dearer. */
enum { GUESSED_COST = 3 * PLAIN_PRICE * TILE_SIDE / PRICE_PER_COST / 2, DEAR_END = 6 * NEAR * GUESSED_COST };

static int32_t guess_cost(cell from, cell to)
{
    const int32_t slanting = min_i32(abs_i32(from.x - to.x), abs_i32(from.y - to.y));
    return (ring_distance(from, to) - slanting) * GUESSED_COST + slanting * diagonal_cost(GUESSED_COST);
}

static tile_visit *visit_of(const price_fields *fields, cell at)
{
    return &fields->visits[window_index(fields, at)];
}

/* Leaves each tile that it reached pointing to the goal. False if it did not come to the start. */
static bool search_back(price_fields *fields, cell start, cell goal, int32_t visits, int32_t *work)
{
    uint64_t keys[MOST_VISITS];
    heap queue = {keys, 0, MOST_VISITS};
    const uint32_t search = ++fields->searches;
    *visit_of(fields, goal) = (tile_visit){.search = search};
    heap_push(&queue, (uint64_t)window_index(fields, goal));
    while (queue.count > 0 && queue.count + 8 <= queue.capacity && visits > 0) {
        const int32_t index = (uint16_t)heap_pop(&queue);
        const cell at = window_tile_at(fields, index);
        tile_visit *own = &fields->visits[index];
        if (cell_equal(at, start))
            return true;
        if (own->is_closed)
            continue;
        own->is_closed = true;
        visits--;
        *work += VISIT_WORK;
        const window_tile steps = fields->tiles[index];
        for (uint32_t links = steps.links; links; links &= links - 1) {
            const int32_t octant = lowest_bit(links);
            const cell next = cell_beside(at, octant);
            const int32_t cost = own->cost + (octant % 2 ? steps.diagonal : steps.straight);
            tile_visit *other = visit_of(fields, next);
            if ((other->search == search && (other->is_closed || other->cost <= cost)) || cost >= NO_WAY ||
                !rect_contains(fields->window, next))
                continue;
            *other = (tile_visit){search, (uint16_t)cost, (uint8_t)(octant ^ 4), false};
            heap_push(&queue,
                      (uint64_t)(cost + guess_cost(next, start)) << INDEX_BITS | (uint64_t)window_index(fields, next));
        }
    }
    return false;
}

/* False if the field does not lead near the goal. Else *at is the first tile that the path lacks. */
static bool descend(const price_fields *fields, int32_t ward, cell *at, cell goal, tile_path *path, int32_t *work)
{
    for (; ring_distance(*at, goal) > NEAR; *work += DESCENT_WORK) {
        path->tiles[path->count++] = *at;
        if (path->count == MOST_PATH_TILES || !wc3loco__descend_price_field(fields, ward, at))
            return false;
    }
    return true;
}

bool wc3loco__find_tile_path(price_fields *fields, int32_t ward, cell start, cell goal, bool is_urgent, tile_path *path,
                             int32_t *work)
{
    cell at = start;
    path->count = 0;
    const bool is_near =
        descend(fields, ward, &at, goal, path, work) && search_back(fields, at, goal, NEAR_VISITS, work);
    /* A wall or a jam may lie between the beacon and the goal, and then the field has led the wrong way. */
    if (!is_near || (is_urgent && visit_of(fields, at)->cost > DEAR_END)) {
        at = start;
        path->count = 0;
        if (!is_urgent || !search_back(fields, start, goal, MOST_VISITS, work))
            return false;
    }
    for (; path->count < MOST_PATH_TILES; at = cell_beside(at, visit_of(fields, at)->onward)) {
        path->tiles[path->count++] = at;
        if (cell_equal(at, goal))
            return true;
    }
    return false;
}
