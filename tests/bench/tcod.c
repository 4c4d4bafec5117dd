/* libtcod as a peer, with a cost function that forbids corner cutting. */
#include "solvers.h"

#ifdef HAVE_TCOD
#include <libtcod/path.h>
#include <math.h>

static const float DIAGONAL = 1.41421356f;

static float step_cost(int from_x, int from_y, int to_x, int to_y, void *map)
{
    const plain_map *plain = map;
    return plain->open[plain_index(plain, (spot){to_x, to_y})] &&
           plain->open[plain_index(plain, (spot){from_x, to_y})] &&
           plain->open[plain_index(plain, (spot){to_x, from_y})];
}

static void *new_search(stage *on)
{
    plain_map *map = &on->plain.map;
    return TCOD_path_new_using_function(map->width, map->height, step_cost, map, DIAGONAL);
}

static double search(void *path, const trip *row)
{
    if (!TCOD_path_compute(path, row->from.x, row->from.y, row->to.x, row->to.y))
        return INFINITY;
    double length = 0;
    spot last = row->from;
    for (int i = 0; i < TCOD_path_size(path); i++) {
        spot at;
        TCOD_path_get(path, i, &at.x, &at.y);
        length += at.x != last.x && at.y != last.y ? DIAGONAL : 1;
        last = at;
    }
    return length;
}

static void delete_search(void *path)
{
    TCOD_path_delete(path);
}

static void *new_field(stage *on)
{
    plain_map *map = &on->plain.map;
    return TCOD_dijkstra_new_using_function(map->width, map->height, step_cost, map, DIAGONAL);
}

static double flood(void *field, const trip *row)
{
    TCOD_dijkstra_compute(field, row->to.x, row->to.y);
    return TCOD_dijkstra_get_distance(field, row->from.x, row->from.y);
}

static void delete_field(void *field)
{
    TCOD_dijkstra_delete(field);
}

/* Its fields round the cost of a diagonal to 1.41. */
const solver tcod_search = {search, new_search, delete_search, .tolerance = 0.0001};
const solver tcod_field = {flood, new_field, delete_field, .tolerance = 0.005};
#endif
