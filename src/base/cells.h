/* Cells, rectangles of cells, and the frame that ties them to world units. */
#ifndef WC3LOCO_BASE_CELLS_H
#define WC3LOCO_BASE_CELLS_H

#include "base/bits.h"
#include "base/vector.h"

typedef struct cell {
    int32_t x, y;
} cell;

/* Both ends are included. It is empty when a part of min exceeds that of max. */
typedef struct cell_rect {
    cell min, max;
} cell_rect;

#define EMPTY_RECT ((cell_rect){{0, 0}, {-1, -1}})

/* A map's place and size. */
typedef struct frame {
    vec2 origin;
    int32_t width, height;
} frame;

enum { CELLS_PER_TILE = 4, SUBCELL_BITS = 16, SUBCELLS = 1 << SUBCELL_BITS };

static inline bool cell_equal(cell a, cell b)
{
    return a.x == b.x && a.y == b.y;
}

/* Diagonals count as one step, so 8 diagonal cells beat 9 straight ones. Players aim jumps by this. */
static inline int32_t ring_distance(cell from, cell to)
{
    return max_i32(abs_i32(to.x - from.x), abs_i32(to.y - from.y));
}

/* The square of the straight distance. */
static inline int64_t squared_cells(cell a, cell b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

/* One cell in one of eight directions, counted anticlockwise from east. Any whole number names one. */
static inline cell octant_step(int32_t octant)
{
    static const cell STEPS[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return STEPS[(uint32_t)octant % 8];
}

static inline cell cell_beside(cell at, int32_t octant)
{
    return (cell){at.x + octant_step(octant).x, at.y + octant_step(octant).y};
}

static inline bool rect_is_empty(cell_rect rect)
{
    return rect.min.x > rect.max.x || rect.min.y > rect.max.y;
}

static inline int32_t rect_width(cell_rect rect)
{
    return rect.max.x - rect.min.x + 1;
}

static inline int32_t rect_height(cell_rect rect)
{
    return rect.max.y - rect.min.y + 1;
}

static inline int32_t rect_area(cell_rect rect)
{
    return rect_is_empty(rect) ? 0 : rect_width(rect) * rect_height(rect);
}

static inline bool rect_contains(cell_rect rect, cell at)
{
    return at.x >= rect.min.x && at.x <= rect.max.x && at.y >= rect.min.y && at.y <= rect.max.y;
}

static inline cell rect_nearest_cell(cell_rect rect, cell from)
{
    return (cell){clamp_i32(from.x, rect.min.x, rect.max.x), clamp_i32(from.y, rect.min.y, rect.max.y)};
}

static inline cell_rect rect_intersection(cell_rect a, cell_rect b)
{
    return (cell_rect){{max_i32(a.min.x, b.min.x), max_i32(a.min.y, b.min.y)},
                       {min_i32(a.max.x, b.max.x), min_i32(a.max.y, b.max.y)}};
}

static inline bool rects_overlap(cell_rect a, cell_rect b)
{
    return !rect_is_empty(rect_intersection(a, b));
}

static inline cell_rect rect_union(cell_rect a, cell_rect b)
{
    return (cell_rect){{min_i32(a.min.x, b.min.x), min_i32(a.min.y, b.min.y)},
                       {max_i32(a.max.x, b.max.x), max_i32(a.max.y, b.max.y)}};
}

static inline cell_rect rect_grown(cell_rect rect, int32_t by)
{
    return (cell_rect){{rect.min.x - by, rect.min.y - by}, {rect.max.x + by, rect.max.y + by}};
}

static inline cell_rect rect_transposed(cell_rect rect)
{
    return (cell_rect){{rect.min.y, rect.min.x}, {rect.max.y, rect.max.x}};
}

static inline cell_rect rect_of_cell(cell at)
{
    return (cell_rect){at, at};
}

/* The cells of something centred on a cell. Even sizes lean to the south-west. */
static inline cell_rect rect_centred(cell at, int32_t width, int32_t height)
{
    const cell min = {at.x - width / 2, at.y - height / 2};
    return (cell_rect){min, {min.x + width - 1, min.y + height - 1}};
}

static inline cell_rect frame_cells(const frame *map)
{
    return (cell_rect){{0, 0}, {map->width - 1, map->height - 1}};
}

static inline bool frame_contains(const frame *map, cell at)
{
    return (uint32_t)at.x < (uint32_t)map->width && (uint32_t)at.y < (uint32_t)map->height;
}

/* A coordinate in subcells from the origin, rounded down. Lines are walked in these, so that they are exact. */
static inline int64_t to_subcells(float coordinate, float origin)
{
    const double scaled = ((double)coordinate - (double)origin) * (SUBCELLS / (double)WC3LOCO_CELL_SIZE);
    const int64_t truncated = (int64_t)scaled;
    return __builtin_expect(scaled >= 0, 1) ? truncated : truncated - (scaled < (double)truncated);
}

/* A point on a border belongs to the cell east or north of it. */
static inline cell cell_of(const frame *map, vec2 point)
{
    return (cell){(int32_t)(to_subcells(point.x, map->origin.x) >> SUBCELL_BITS),
                  (int32_t)(to_subcells(point.y, map->origin.y) >> SUBCELL_BITS)};
}

static inline vec2 cell_corner(const frame *map, cell at)
{
    return (vec2){map->origin.x + (float)at.x * WC3LOCO_CELL_SIZE, map->origin.y + (float)at.y * WC3LOCO_CELL_SIZE};
}

static inline vec2 cell_centre(const frame *map, cell at)
{
    return vec_add(cell_corner(map, at), (vec2){WC3LOCO_CELL_SIZE / 2, WC3LOCO_CELL_SIZE / 2});
}

static inline wc3loco_rect rect_bounds(const frame *map, cell_rect rect)
{
    return (wc3loco_rect){cell_corner(map, rect.min), cell_corner(map, (cell){rect.max.x + 1, rect.max.y + 1})};
}

static inline wc3loco_rect frame_bounds(const frame *map)
{
    return rect_bounds(map, frame_cells(map));
}

#endif
