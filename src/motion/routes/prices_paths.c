#include "motion/routes/prices_paths.h"

#include "routing/heap.h"

/* In tiles from the goal: where the search takes over from the field. */
enum { NEAR = WARD_SIDE + 1 };

enum { NEAR_VISITS = 48, MOST_VISITS = 1024, DESCENT_WORK = 3, VISIT_WORK = 12 };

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

static uint64_t key_of(int32_t cost, cell at)
{
    return (uint64_t)cost << 32 | (uint32_t)at.y << 16 | (uint32_t)at.x;
}

/* Leaves each tile that it reached pointing to the goal. False if it did not come to the start. */
static bool search_back(price_fields *fields, cell start, cell goal, int32_t visits, int32_t *work)
{
    uint64_t keys[MOST_VISITS];
    heap queue = {keys, 0, MOST_VISITS};
    const uint32_t search = ++fields->searches;
    *visit_of(fields, goal) = (tile_visit){.search = search};
    heap_push(&queue, key_of(0, goal));
    while (queue.count > 0 && queue.count + 8 <= queue.capacity && visits > 0) {
        const uint32_t key = (uint32_t)heap_pop(&queue);
        const cell at = {(uint16_t)key, (int32_t)(key >> 16)};
        const int32_t index = window_index(fields, at);
        tile_visit *own = &fields->visits[index];
        if (cell_equal(at, start))
            return true;
        if (own->is_closed)
            continue;
        own->is_closed = true;
        visits--;
        *work += VISIT_WORK;
        UNROLLED
        for (int32_t octant = 0; octant < 8; octant++) {
            const int32_t beside = index + octant_step(octant).y * fields->stride + octant_step(octant).x;
            const int32_t cost = own->cost + fields->steps[beside][octant ^ 4];
            tile_visit *other = &fields->visits[beside];
            if (cost >= (other->search != search ? NO_WAY : other->is_closed ? 0 : other->cost))
                continue;
            *other = (tile_visit){search, (uint16_t)cost, (uint8_t)(octant ^ 4), false};
            heap_push(&queue, key_of(cost + guess_cost(cell_beside(at, octant), start), cell_beside(at, octant)));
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
