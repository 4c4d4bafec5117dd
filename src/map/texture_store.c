#include "map/texture_store.h"

#include "base/memory.h"
#include "map/art_name.h"
#include "map/guesses.h"

static wc3loco_status allocate_cells(const wc3loco_allocator *allocator, int32_t width, int32_t height,
                                     stored_texture *texture)
{
    texture->width = width;
    texture->height = height;
    texture->cells = wc3loco__allocate(allocator, (size_t)width, (size_t)height);
    return texture->cells ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

static wc3loco_status decode(const wc3loco_allocator *allocator, wc3loco_bytes tga, stored_texture *texture,
                             wc3loco_error *error)
{
    wc3loco_texture view = {0};
    const wc3loco_status status = wc3loco_read_texture(tga, NULL, 0, &view, error);
    if (status != WC3LOCO_BUFFER_TOO_SMALL)
        return status;
    texture->origin = TEXTURE_READ;
    TRY(allocate_cells(allocator, view.width, view.height, texture));
    return wc3loco_read_texture(tga, texture->cells, (size_t)view.width * (size_t)view.height, &view, error);
}

static wc3loco_status read_or_guess(const source_list *sources, const art_name *name, stored_texture *texture,
                                    wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(sources, ANYWHERE, name->file, &file, error));
    if (file.data)
        return wc3loco__finish_file(&sources->allocator, &file,
                                    decode(&sources->allocator, file_bytes(&file), texture, error), error);
    texture_guess guess;
    if (!wc3loco__guess_texture((span){name->file + name->stem_start, name->stem_end - name->stem_start}, &guess))
        return WC3LOCO_OK;
    texture->origin = TEXTURE_GUESSED;
    texture->follows_hole = guess.shape == SHAPE_HOLE;
    TRY(allocate_cells(&sources->allocator, guess.width, guess.height, texture));
    wc3loco__draw_guess(&guess, texture->cells);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__get_texture(texture_store *store, const source_list *sources, const char *name,
                                    stored_texture *texture, wc3loco_error *error)
{
    *texture = (stored_texture){.origin = name ? TEXTURE_MISSING : TEXTURE_NONE};
    art_name parts;
    if (!name || !wc3loco__name_art(name, ".tga", &parts))
        return WC3LOCO_OK;
    const uint64_t key = wc3loco__art_key(&parts);
    const uint32_t *known = wc3loco__lookup_find(&store->by_name, key);
    if (known) {
        *texture = store->items[*known];
        return WC3LOCO_OK;
    }
    TRY(RESERVE(&sources->allocator, store->items, store->capacity, store->count + 1));
    wc3loco_status status = read_or_guess(sources, &parts, texture, error);
    if (status == WC3LOCO_OK)
        status = wc3loco__lookup_set(&sources->allocator, &store->by_name, key, (uint32_t)store->count);
    if (status == WC3LOCO_OK)
        store->items[store->count++] = *texture;
    else
        wc3loco__release(&sources->allocator, texture->cells);
    return status;
}

void wc3loco__release_textures(texture_store *store, const wc3loco_allocator *allocator)
{
    for (size_t i = 0; i < store->count; i++)
        wc3loco__release(allocator, store->items[i].cells);
    wc3loco__release(allocator, store->items);
    wc3loco__lookup_release(allocator, &store->by_name);
}
