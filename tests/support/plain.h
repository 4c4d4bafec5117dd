/* A plain map of open cells, with textbook A* and Dijkstra: the reference of the tests and the baseline of the
 * benchmarks. Speeds are stated as ratios to it, so it must not be tuned. */
#ifndef PLAIN_H
#define PLAIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct spot {
    int32_t x, y;
} spot;

typedef struct plain_map {
    int32_t width, height;
    bool *open; /* Inside a closed border. */

    struct plain_node *nodes;
    struct plain_entry *heap;
    int32_t heap_count;
    uint32_t search_number;
} plain_map;

/* Zeroed memory. It ends the program if there is none. */
void *must_allocate(size_t count, size_t size);

/* All closed. */
plain_map plain_create(int32_t width, int32_t height);
void plain_destroy(plain_map *map);

static inline int32_t plain_index(const plain_map *map, spot at)
{
    return (at.y + 1) * (map->width + 2) + at.x + 1;
}

static inline bool plain_is_open(const plain_map *map, spot at)
{
    return at.x >= 0 && at.y >= 0 && at.x < map->width && at.y < map->height && map->open[plain_index(map, at)];
}

static inline void plain_set(plain_map *map, spot at, bool open)
{
    map->open[plain_index(map, at)] = open;
}

/* The length in cells of a shortest path that cuts no corner, or INFINITY. */
double plain_path_length(plain_map *map, spot from, spot to);

/* Finds every cell's distance from one, for plain_distance(), which gives INFINITY where there is no way. */
void plain_flood(plain_map *map, spot from);
double plain_distance(const plain_map *map, spot to);

#endif
