#include "support/plain.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DONE = -1 };

static const double DIAGONAL = 1.4142135623730951;

typedef struct plain_node {
    double distance;
    int32_t slot;           /* In the heap, or DONE. */
    uint32_t search_number; /* Of the search that last reached it. */
} plain_node;

typedef struct plain_entry {
    double estimate, distance;
    int32_t index;
} plain_entry;

void *must_allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        (void)fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

plain_map plain_create(int32_t width, int32_t height)
{
    const size_t cells = (size_t)(width + 2) * (size_t)(height + 2);
    return (plain_map){.width = width,
                       .height = height,
                       .open = must_allocate(cells, sizeof(bool)),
                       .nodes = must_allocate(cells, sizeof(plain_node)),
                       .heap = must_allocate(cells, sizeof(plain_entry))};
}

void plain_destroy(plain_map *map)
{
    free(map->open);
    free(map->nodes);
    free(map->heap);
    *map = (plain_map){0};
}

static bool precedes(const plain_entry *a, const plain_entry *b)
{
    return a->estimate != b->estimate ? a->estimate < b->estimate : a->distance > b->distance;
}

static void put(plain_map *map, int32_t slot, plain_entry entry)
{
    map->heap[slot] = entry;
    map->nodes[entry.index].slot = slot;
}

static int32_t take_first(plain_map *map)
{
    const int32_t first = map->heap[0].index;
    const plain_entry sinking = map->heap[--map->heap_count];
    int32_t slot = 0;
    while (2 * slot + 1 < map->heap_count) {
        int32_t child = 2 * slot + 1;
        if (child + 1 < map->heap_count && precedes(&map->heap[child + 1], &map->heap[child]))
            child++;
        if (!precedes(&map->heap[child], &sinking))
            break;
        put(map, slot, map->heap[child]);
        slot = child;
    }
    put(map, slot, sinking);
    map->nodes[first].slot = DONE;
    return first;
}

static double least_left(spot from, const spot *goal)
{
    if (!goal)
        return 0;
    const int32_t across = abs(goal->x - from.x);
    const int32_t along = abs(goal->y - from.y);
    return across > along ? across + (DIAGONAL - 1) * along : along + (DIAGONAL - 1) * across;
}

static inline void reach(plain_map *map, spot at, double distance, const spot *goal)
{
    const int32_t index = plain_index(map, at);
    plain_node *node = &map->nodes[index];
    if (node->search_number != map->search_number)
        *node = (plain_node){.slot = map->heap_count++, .search_number = map->search_number};
    else if (node->slot == DONE || node->distance <= distance)
        return;
    node->distance = distance;
    const plain_entry rising = {distance + least_left(at, goal), distance, index};
    int32_t slot = node->slot;
    for (; slot > 0 && precedes(&rising, &map->heap[(slot - 1) / 2]); slot = (slot - 1) / 2)
        put(map, slot, map->heap[(slot - 1) / 2]);
    put(map, slot, rising);
}

static void explore(plain_map *map, spot from, const spot *goal)
{
    static const spot STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const int32_t stride = map->width + 2;
    const int32_t last = goal ? plain_index(map, *goal) : -1;
    map->search_number++;
    map->heap_count = 0;
    reach(map, from, 0, goal);
    for (int32_t index; map->heap_count > 0 && (index = take_first(map)) != last;) {
        const spot at = {index % stride - 1, index / stride - 1};
        const bool *open = &map->open[index];
        const double distance = map->nodes[index].distance;
        for (int32_t i = 0; i < 8; i++) {
            const spot step = STEPS[i];
            if (open[step.y * stride + step.x] && open[step.x] && open[step.y * stride])
                reach(map, (spot){at.x + step.x, at.y + step.y}, distance + (i < 4 ? 1 : DIAGONAL), goal);
        }
    }
}

double plain_path_length(plain_map *map, spot from, spot to)
{
    explore(map, from, &to);
    return plain_distance(map, to);
}

void plain_flood(plain_map *map, spot from)
{
    explore(map, from, NULL);
}

double plain_distance(const plain_map *map, spot to)
{
    if (!plain_is_open(map, to))
        return INFINITY;
    const plain_node *node = &map->nodes[plain_index(map, to)];
    return node->search_number == map->search_number ? node->distance : INFINITY;
}
