/* A body as the grid sees it: a square of cells, what blocks it, and its layer. */
#ifndef WC3LOCO_PATHING_FOOTPRINT_H
#define WC3LOCO_PATHING_FOOTPRINT_H

#include "base/cells.h"
#include "wc3loco/rules.h"

enum { MAX_BODY_SIDE = 4 };

typedef enum layer_kind { LAYER_GROUND, LAYER_AIR, LAYER_COUNT, LAYER_NONE = LAYER_COUNT } layer_kind;

static inline int32_t body_side(float collision_size)
{
    return min_i32((int32_t)(collision_size / 16) + 1, MAX_BODY_SIDE);
}

static inline layer_kind body_layer(wc3loco_move_type type)
{
    if (type == WC3LOCO_MOVE_NONE)
        return LAYER_NONE;
    return type == WC3LOCO_MOVE_FLY ? LAYER_AIR : LAYER_GROUND;
}

/* The layer whose units are in the way of a type. */
static inline layer_kind blocking_layer(wc3loco_move_type type, const wc3loco_rules *rules)
{
    return type == WC3LOCO_MOVE_FLY && !rules->flyers_block_flyers ? LAYER_NONE : body_layer(type);
}

static inline cell_rect body_cells(cell at, int32_t side)
{
    return rect_centred(at, side, side);
}

/* The cells that a body covers from anywhere in `centres`. */
static inline cell_rect swept_cells(cell_rect centres, int32_t side)
{
    return (cell_rect){body_cells(centres.min, side).min, body_cells(centres.max, side).max};
}

/* The cells where a body would overlap `cells`. */
static inline cell_rect centres_touching(cell_rect cells, int32_t side)
{
    const int32_t before = (side - 1) / 2;
    const int32_t after = side / 2;
    return (cell_rect){{cells.min.x - before, cells.min.y - before}, {cells.max.x + after, cells.max.y + after}};
}

#endif
