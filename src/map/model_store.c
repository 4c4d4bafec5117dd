#include "map/model_store.h"

#include <stdio.h>

#include "base/memory.h"
#include "map/art_name.h"
#include "map/report.h"

static bool name_model(const object_type *type, uint32_t variation, art_name *name)
{
    char ending[16] = ".mdx";
    if (wc3loco__type_number(type, FIELD_VARIATIONS, 1) > 1)
        (void)snprintf(ending, sizeof ending, "%u.mdx", (unsigned)variation);
    const char *file = wc3loco__type_texture_name(type, FIELD_MODEL);
    return file && wc3loco__name_art(file, ending, name);
}

static wc3loco_status read_model(const source_list *sources, const art_name *name, mesh *surface, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(sources, ANYWHERE, name->file, &file, error));
    if (!file.data)
        return WC3LOCO_OK;
    const wc3loco_status status = wc3loco__read_mdx(file_bytes(&file), &sources->allocator, surface, error);
    return wc3loco__finish_file(&sources->allocator, &file, status, error);
}

static wc3loco_status add_model(model_store *store, const source_list *sources, const art_name *name,
                                wc3loco_error *error)
{
    TRY(RESERVE(&sources->allocator, store->items, store->capacity, store->count + 1));
    TRY(wc3loco__lookup_set(&sources->allocator, &store->by_name, wc3loco__art_key(name), (uint32_t)store->count));
    stored_model *added = &store->items[store->count++];
    const wc3loco_status status = read_model(sources, name, &added->surface, error);
    added->is_damaged = is_file_fault(status);
    if (!added->is_damaged)
        return status;
    added->surface.count = 0;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__get_model(model_store *store, const source_list *sources, const object_type *type,
                                  uint32_t variation, stored_model *model, wc3loco_error *error)
{
    *model = (stored_model){0};
    art_name name;
    if (!name_model(type, variation, &name))
        return WC3LOCO_OK;
    const uint32_t *known = wc3loco__lookup_find(&store->by_name, wc3loco__art_key(&name));
    if (!known)
        TRY(add_model(store, sources, &name, error));
    *model = store->items[known ? *known : store->count - 1];
    return WC3LOCO_OK;
}

void wc3loco__release_models(model_store *store, const wc3loco_allocator *allocator)
{
    for (size_t i = 0; i < store->count; i++)
        wc3loco__release(allocator, store->items[i].surface.triangles);
    wc3loco__release(allocator, store->items);
    wc3loco__lookup_release(allocator, &store->by_name);
}
