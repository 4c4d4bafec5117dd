/* war3map.w3e: the heights, water and cliffs of a map. */
#ifndef WC3LOCO_FORMATS_W3E_H
#define WC3LOCO_FORMATS_W3E_H

#include "wc3loco/terrain.h"

#define W3E_NAME "war3map.w3e"

/* A checked header, and a view of the vertices behind it. */
typedef struct w3e_file {
    char tileset;
    int32_t columns, rows; /* Vertices. */
    wc3loco_vec2 origin;
    const uint8_t *vertices;
    size_t vertex_size;
} w3e_file;

typedef struct w3e_vertex {
    float ground;
    float water; /* Without the tileset's offset. */
    uint8_t cliff_level;
    uint8_t flags; /* wc3loco_vertex_flag values. */
} w3e_vertex;

wc3loco_status wc3loco__read_w3e(wc3loco_bytes bytes, w3e_file *w3e, wc3loco_error *error);

w3e_vertex wc3loco__w3e_vertex(const w3e_file *w3e, size_t index);

/* What the stock Water.slk adds to the water levels of a tileset, in world units. */
float wc3loco__stock_water_offset(char tileset);

#endif
