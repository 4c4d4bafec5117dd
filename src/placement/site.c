#include "placement/site.h"

#include "base/valid.h"
#include "placement/ring_search.h"

#define SQUARE_SIZE (2 * WC3LOCO_CELL_SIZE)

/* The game cuts towards zero, then steps outwards until the inner edge of the texture lies on the 64-unit grid. That
 * grid follows the map's corner, which in the game is always a multiple of 64. */
static float snap_building(float coordinate, float origin, int32_t extent)
{
    const float zero = origin - floorf(origin / SQUARE_SIZE) * SQUARE_SIZE;
    const float outwards =
        floorf(fabsf(coordinate - zero) / SQUARE_SIZE) * SQUARE_SIZE + (float)(extent % 4) * (WC3LOCO_CELL_SIZE / 2);
    return coordinate < zero ? zero - outwards : zero + outwards;
}

static float snap_item(float coordinate, float origin, int32_t extent)
{
    const float cells = (float)(to_subcells(coordinate, origin) >> SUBCELL_BITS) + (float)(extent % 2) / 2;
    return origin + cells * WC3LOCO_CELL_SIZE;
}

static float snap(float coordinate, float origin, int32_t extent, bool item)
{
    const float snapped = item ? snap_item(coordinate, origin, extent) : snap_building(coordinate, origin, extent);
    /* With a fraction in the origin, a cell's border can round into the cell before it. */
    const bool fell_short = (to_subcells(snapped, origin) & (SUBCELLS - 1)) > SUBCELLS * 3 / 4;
    return fell_short ? snapped + 0.25f : snapped;
}

vec2 wc3loco__snap_site(const frame *map, const wc3loco_build_def *def, vec2 point)
{
    const wc3loco_obstacle_def *obstacle = &def->obstacle;
    const cell size = turned_size(&obstacle->texture, obstacle->quarter_turns);
    return (vec2){snap(point.x, map->origin.x, size.x, def->item), snap(point.y, map->origin.y, size.y, def->item)};
}

/* Widens some cells to whole 64-unit squares, unless they are an item's. */
static cell_rect spread(const wc3loco_build_def *def, cell_rect cells)
{
    const int32_t odd = def->item ? 0 : 1;
    return (cell_rect){{cells.min.x & ~odd, cells.min.y & ~odd}, {cells.max.x | odd, cells.max.y | odd}};
}

static wc3loco_refusal refusal_by_flags(const grid *live, const wc3loco_build_def *def, cell at)
{
    if (!frame_contains(&live->map, at))
        return WC3LOCO_REFUSAL_OFF_MAP;
    const wc3loco_cell_flags flags = wc3loco__grid_flags(live, at, FROM_BOTH);
    const wc3loco_cell_flags forbidden = flags & def->forbidden_by;
    if (forbidden)
        return forbidden & wc3loco__grid_flags(live, at, FROM_TERRAIN) ? WC3LOCO_REFUSAL_TERRAIN
                                                                       : WC3LOCO_REFUSAL_OBSTACLE;
    return (flags & def->required) == def->required ? WC3LOCO_REFUSAL_NONE : WC3LOCO_REFUSAL_REQUIRED;
}

site_fault wc3loco__find_site_fault(const grid *live, const occupancy *units, const wc3loco_build_def *def,
                                    const stamp *shape, uint32_t builder)
{
    const cell_rect site = spread(def, shape->cells);
    const bool crowded = wc3loco__first_occupant(units, LAYER_GROUND, site, builder) != NO_SLOT;
    for (int32_t y = site.min.y; y <= site.max.y; y++) {
        for (int32_t x = site.min.x; x <= site.max.x; x++) {
            const cell at = {x, y};
            if (!wc3loco__stamp_marks(shape, spread(def, rect_of_cell(at)), TEXTURE_FLAGS))
                continue;
            const wc3loco_refusal refusal = refusal_by_flags(live, def, at);
            if (refusal != WC3LOCO_REFUSAL_NONE)
                return (site_fault){refusal, at, NO_SLOT};
            const uint32_t blocker =
                crowded ? wc3loco__first_occupant(units, LAYER_GROUND, rect_of_cell(at), builder) : NO_SLOT;
            if (blocker != NO_SLOT)
                return (site_fault){WC3LOCO_REFUSAL_UNIT, at, blocker};
        }
    }
    return (site_fault){.blocker = NO_SLOT};
}

bool wc3loco__find_nearest_site(const grid *live, const space *anywhere, const wc3loco_build_def *def, stamp shape,
                                int32_t rings, vec2 *position)
{
    /* Snapping moves a site by less than this many cells, and a point lies within one of its own. */
    enum { SLACK = 3 };
    const vec2 wanted = def->obstacle.position;
    cell at = cell_of(&live->map, wanted);
    float least = INFINITY;
    ring_search search = wc3loco__rings_round(anywhere, rect_of_cell(at), rings);
    while (wc3loco__rings_next(&search, &at) && (float)(search.ring - SLACK) * WC3LOCO_CELL_SIZE < least) {
        const vec2 site = wc3loco__snap_site(&live->map, def, cell_centre(&live->map, at));
        const float distance = vec_distance(site, wanted);
        shape.cells = rect_centred(cell_of(&live->map, site), rect_width(shape.cells), rect_height(shape.cells));
        if (distance < least && valid_point(site) &&
            wc3loco__find_site_fault(live, anywhere->units, def, &shape, anywhere->ignored).refusal ==
                WC3LOCO_REFUSAL_NONE) {
            least = distance;
            *position = site;
        }
    }
    return least < INFINITY;
}
