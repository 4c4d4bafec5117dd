/* The models of a map's walkables, by name. Each is read once, and kept only while the map loads. */
#ifndef WC3LOCO_MAP_MODEL_STORE_H
#define WC3LOCO_MAP_MODEL_STORE_H

#include "formats/mdx.h"
#include "map/types.h"

typedef struct stored_model {
    mesh surface;    /* Without triangles if the model is missing or cannot be read. */
    bool is_damaged; /* Or too large. */
} stored_model;

typedef struct model_store {
    stored_model *items;
    size_t count, capacity;
    lookup by_name;
} model_store;

/* The store keeps the triangles. */
wc3loco_status wc3loco__get_model(model_store *store, const source_list *sources, const object_type *type,
                                  uint32_t variation, stored_model *model, wc3loco_error *error);
void wc3loco__release_models(model_store *store, const wc3loco_allocator *allocator);

#endif
