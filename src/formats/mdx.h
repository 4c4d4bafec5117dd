/* MDX models: the triangles that a unit can stand on. */
#ifndef WC3LOCO_FORMATS_MDX_H
#define WC3LOCO_FORMATS_MDX_H

#include "wc3loco/base.h"

enum { MAX_MESH_TRIANGLES = 65536 };

typedef struct triangle {
    wc3loco_vec3 corners[3];
} triangle;

typedef struct mesh {
    triangle *triangles;
    size_t count, capacity;
} mesh;

/* The geosets that show, at full detail, while the model stands. Bones and material fades are not applied. The caller
 * releases surface->triangles, after a failure as well. */
wc3loco_status wc3loco__read_mdx(wc3loco_bytes bytes, const wc3loco_allocator *allocator, mesh *surface,
                                 wc3loco_error *error);

#endif
