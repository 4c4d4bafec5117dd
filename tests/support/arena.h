/* A random world beside a plain record of what was put into it, for tests that compare the two. */
#ifndef ARENA_H
#define ARENA_H

#include "support/plain.h"
#include "support/scene.h"

/* Every footprint with every blocking flag. */
enum { ARENA_BODIES = 16, MAX_ARENA_STAMPS = 256 };

typedef struct arena_stamp {
    wc3loco_obstacle_id id;
    spot corner;
    int32_t width, height;
    wc3loco_cell_flags flags;
} arena_stamp;

typedef struct arena {
    uint64_t seed;
    wc3loco_world *world;
    wc3loco_body body;
    int32_t side;
    uint8_t *terrain;
    arena_stamp stamps[MAX_ARENA_STAMPS];
    int32_t stamp_count;
    plain_map fits; /* Where the body fits, worked out cell by cell from the above. */
} arena;

/* The number picks the body, the map's size up to `max_side`, and how it is cluttered. */
void arena_open(arena *scene, int32_t number, int32_t max_side);
void arena_close(arena *scene);

/* Adds and removes some obstacles. */
void arena_churn(arena *scene, int32_t changes);

/* Any cell, or one just off the map. */
spot arena_any_spot(arena *scene);

/* False if a few tries find no cell where the body fits. */
bool arena_open_spot(arena *scene, spot *at);

/* A point in a cell, off its centre. */
wc3loco_vec2 arena_point_in(arena *scene, spot at);

wc3loco_world *world_from_plain(const plain_map *map);

/* Requests a field, and finishes it if need be. */
wc3loco_field_id build_field(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal);

static inline wc3loco_vec2 spot_centre(spot at)
{
    return centre(at.x, at.y);
}

#endif
