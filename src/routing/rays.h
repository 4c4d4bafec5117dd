/* The last straight scan that a search made each way along each row and column, and what it cost to walk there.
 *
 * Among scattered obstacles, diagonals from many nodes cross the same ground. One that comes to a cell which a ray has
 * passed at less cost is on no shortest route, so it can stop. The idea is akin to constrained jump point search (Zhao,
 * Harabor and Stuckey). */
#ifndef WC3LOCO_ROUTING_RAYS_H
#define WC3LOCO_ROUTING_RAYS_H

#include "routing/steps.h"

enum { RAYS_A_LINE = DIRECTIONS / 2 };

/* Its cells are counted along its direction, so westwards they are negative. A zeroed ray has none. */
typedef struct ray {
    int64_t base; /* The cost at its cell 0. */
    int32_t first, beyond;
} ray;

static inline size_t ray_count(const frame *map)
{
    return RAYS_A_LINE * (size_t)max_i32(map->width, map->height);
}

static inline ray *ray_through(ray *rays, cell at, int32_t direction)
{
    return &rays[(size_t)(octant_step(direction).x ? at.y : at.x) * RAYS_A_LINE + (size_t)direction / 2];
}

static inline int32_t along_ray(cell at, int32_t direction)
{
    return at.x * octant_step(direction).x + at.y * octant_step(direction).y;
}

/* `cost` is that of `from`, the first of its cells. */
static inline void cast_ray(ray *rays, cell from, int32_t direction, int32_t cells, int64_t cost)
{
    const int32_t first = along_ray(from, direction);
    *ray_through(rays, from, direction) = (ray){cost - (int64_t)first * STRAIGHT_COST, first, first + cells};
}

/* Below 0 if the ray passes the cell at less than this cost. It has no branch to mispredict. */
static inline int64_t ray_undercuts(ray *rays, cell at, int32_t direction, int64_t cost)
{
    const ray *known = ray_through(rays, at, direction);
    const int32_t along = along_ray(at, direction);
    return (known->base - (cost - (int64_t)along * STRAIGHT_COST)) &
           (~(along - known->first) & (along - known->beyond));
}

static inline bool is_undercut(ray *rays, cell at, int64_t cost)
{
    return (ray_undercuts(rays, at, 0, cost) | ray_undercuts(rays, at, 2, cost) | ray_undercuts(rays, at, 4, cost) |
            ray_undercuts(rays, at, 6, cost)) < 0;
}

#endif
