/* A random world of shaped obstacles, decks and gates, beside a plain record of it. Its origin is (0, 0). */
#ifndef ESTATE_H
#define ESTATE_H

#include "support/plain.h"
#include "support/scene.h"

enum { MAX_HOLDINGS = 128, MAX_HOLDING_SIDE = 40, MAX_ESTATE_GATES = 3 };

/* One obstacle. */
typedef struct holding {
    wc3loco_obstacle_id id;
    spot corner;
    int32_t width, height;
    wc3loco_cell_flags cells[MAX_HOLDING_SIDE * MAX_HOLDING_SIDE];
    bool enabled;
    float break_cost;
} holding;

typedef struct estate {
    uint64_t seed;
    wc3loco_world *world;
    wc3loco_body body;
    int32_t width, height;
    holding holdings[MAX_HOLDINGS];
    int32_t holding_count;
} estate;

/* The number picks the body, the size and the layout. Some obstacles have come and gone, or changed their cost. The
 * caller frees it. */
estate *estate_open(int32_t number, int32_t gates);

/* Fills a def from the plain record, and does not add it. */
wc3loco_obstacle_def estate_draw_obstacle(estate *land, holding *drawn);

/* On the map or just off it, and often on a cell's border. */
wc3loco_vec2 estate_point(estate *land);

/* 0 outside it. */
static inline wc3loco_cell_flags holding_flags(const holding *held, spot at)
{
    const spot inside = {at.x - held->corner.x, at.y - held->corner.y};
    const bool is_in = inside.x >= 0 && inside.y >= 0 && inside.x < held->width && inside.y < held->height;
    return is_in ? held->cells[inside.y * held->width + inside.x] : 0;
}

/* Whether it is in the way of the estate's body at a cell. */
bool holding_blocks(const estate *land, const holding *held, spot at);

#endif
