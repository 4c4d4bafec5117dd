#include "motion/routes/prices_paths.h"

#include "routing/heap.h"

/* In tiles from the goal: where the search takes over from the field, and how far it may stray. */
enum { NEAR = WARD_SIDE + 1, BOX_REACH = NEAR + 2, BOX_SIDE = 2 * BOX_REACH + 1, BOX_TILES = BOX_SIDE * BOX_SIDE };

enum { MOST_QUEUED = 256, DESCENT_WORK = 3, VISIT_WORK = 12 };

/* Half as much again as empty ground costs, which makes the search far shorter and its path little dearer. */
enum { GUESSED_COST = 3 * PLAIN_PRICE * TILE_SIDE / PRICE_PER_COST / 2 };

typedef struct box_search {
    cell_rect box;
    uint16_t costs[BOX_TILES]; /* To the goal, plus 1; 0 until it is reached. */
    uint8_t onward[BOX_TILES]; /* The octant that leads there. */
    bool closed[BOX_TILES];
} box_search;

static int32_t box_index(const box_search *search, cell at)
{
    return (at.y - search->box.min.y) * BOX_SIDE + at.x - search->box.min.x;
}

static int32_t guess_cost(cell from, cell to)
{
    const int32_t slanting = min_i32(abs_i32(from.x - to.x), abs_i32(from.y - to.y));
    return (ring_distance(from, to) - slanting) * GUESSED_COST + slanting * diagonal_cost(GUESSED_COST);
}

static bool search_back(box_search *search, const priced_ground *ground, cell start, cell goal, int32_t *work)
{
    uint64_t keys[MOST_QUEUED];
    heap queue = {keys, 0, MOST_QUEUED};
    search->costs[box_index(search, goal)] = 1;
    heap_push(&queue, (uint64_t)box_index(search, goal));
    while (queue.count > 0 && queue.count + 8 <= queue.capacity) {
        const int32_t index = (uint8_t)heap_pop(&queue);
        const cell at = {search->box.min.x + index % BOX_SIDE, search->box.min.y + index / BOX_SIDE};
        if (cell_equal(at, start))
            return true;
        if (search->closed[index])
            continue;
        search->closed[index] = true;
        *work += VISIT_WORK;
        const int32_t straight = straight_cost(ground, at);
        for (uint32_t links = tile_at(ground->graph, at)->links; links; links &= links - 1) {
            const int32_t octant = lowest_bit(links);
            const cell next = cell_beside(at, octant);
            const int32_t cost = search->costs[index] + (octant % 2 ? diagonal_cost(straight) : straight);
            const int32_t other = box_index(search, next);
            if (!rect_contains(search->box, next) || search->closed[other] || cost >= NO_WAY ||
                (search->costs[other] > 0 && search->costs[other] <= cost))
                continue;
            search->costs[other] = (uint16_t)cost;
            search->onward[other] = (uint8_t)(octant ^ 4);
            heap_push(&queue, (uint64_t)(cost + guess_cost(next, start)) << 8 | (uint64_t)other);
        }
    }
    return false;
}

bool wc3loco__find_tile_path(const price_fields *fields, const priced_ground *ground, int32_t ward, cell start,
                             cell goal, tile_path *path, int32_t *work)
{
    _Static_assert(BOX_TILES <= UINT8_MAX + 1, "a key holds a tile of the box in one byte");
    cell at = start;
    for (path->count = 0; ring_distance(at, goal) > NEAR; *work += DESCENT_WORK) {
        path->tiles[path->count++] = at;
        if (path->count == MOST_PATH_TILES || !wc3loco__descend_price_field(fields, ward, &at))
            return false;
    }
    box_search search = {.box = rect_grown(rect_of_cell(goal), BOX_REACH)};
    if (!search_back(&search, ground, at, goal, work))
        return false;
    for (; path->count < MOST_PATH_TILES; at = cell_beside(at, search.onward[box_index(&search, at)])) {
        path->tiles[path->count++] = at;
        if (cell_equal(at, goal))
            return true;
    }
    return false;
}
