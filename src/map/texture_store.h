/* A map's pathing textures by name. Each is read, or guessed, once. */
#ifndef WC3LOCO_MAP_TEXTURE_STORE_H
#define WC3LOCO_MAP_TEXTURE_STORE_H

#include "formats/lookup.h"
#include "map/sources.h"

typedef enum texture_origin {
    TEXTURE_NONE, /* The type has none. */
    TEXTURE_READ,
    TEXTURE_GUESSED,
    TEXTURE_MISSING /* No source has it, and its name tells nothing. */
} texture_origin;

typedef struct stored_texture {
    texture_origin origin;
    bool follows_hole; /* A guess that the saved cells can improve on. */
    int32_t width, height;
    wc3loco_cell_flags *cells;
} stored_texture;

typedef struct texture_store {
    stored_texture *items;
    size_t count, capacity;
    lookup by_name;
} texture_store;

static inline wc3loco_texture texture_view(const stored_texture *texture)
{
    return (wc3loco_texture){.width = texture->width, .height = texture->height, .cells = texture->cells};
}

/* A null name gives TEXTURE_NONE. The store keeps the cells. */
wc3loco_status wc3loco__get_texture(texture_store *store, const source_list *sources, const char *name,
                                    stored_texture *texture, wc3loco_error *error);
void wc3loco__release_textures(texture_store *store, const wc3loco_allocator *allocator);

#endif
