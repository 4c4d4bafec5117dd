/* The public calls about an open map's types. */
#include "base/memory.h"
#include "base/sort.h"
#include "map/map.h"

/* Sorts by family, and then by the id's letters. */
static uint64_t sort_key(type_family family, type_id id)
{
    return (uint64_t)family << 32 | __builtin_bswap32(id);
}

/* Counts the ids of all the tables, and fills `keys` unless that is null. */
static size_t gather_ids(const map_types *types, uint64_t *keys)
{
    size_t count = 0;
    for (size_t i = 0; i < TABLE_COUNT + FAMILY_COUNT; i++) {
        const type_table *table = i < TABLE_COUNT ? types->stock[i] : &types->changes[i - TABLE_COUNT];
        const type_family family = i < TABLE_COUNT ? table_family((table_kind)i) : (type_family)(i - TABLE_COUNT);
        for (size_t row = 0; keys && row < table->id_count; row++)
            keys[count + row] = sort_key(family, table->ids[row]);
        count += table->id_count;
    }
    return count;
}

static bool describe_type(const map_types *types, uint64_t key, wc3loco_map_type *facts)
{
    const object_type type = wc3loco__find_type(types, (type_family)(key >> 32), __builtin_bswap32((uint32_t)key));
    spell_type_id(type.id, facts->id);
    spell_type_id(type.base, facts->base);
    if (type.family != FAMILY_UNIT) {
        facts->kind = WC3LOCO_OBJECT_DESTRUCTABLE;
        return type.family == FAMILY_DESTRUCTABLE && wc3loco__is_known_destructable(&type);
    }
    facts->kind = wc3loco__is_known_building(&type) ? WC3LOCO_OBJECT_BUILDING : WC3LOCO_OBJECT_UNIT;
    return facts->kind == WC3LOCO_OBJECT_BUILDING || wc3loco__is_known_unit(&type);
}

wc3loco_status wc3loco_list_map_types(const wc3loco_map *map, wc3loco_map_type *types, size_t capacity, size_t *count)
{
    if (!map || !count || (!types && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    uint64_t *keys = wc3loco__allocate(&map->allocator, gather_ids(&map->types, NULL), sizeof *keys);
    if (!keys)
        return WC3LOCO_OUT_OF_MEMORY;
    const size_t key_count = gather_ids(&map->types, keys);
    wc3loco__sort_keys(keys, key_count);
    *count = 0;
    for (size_t i = 0; i < key_count; i++)
        if ((i + 1 == key_count || keys[i] != keys[i + 1]) &&
            describe_type(&map->types, keys[i], &(wc3loco_map_type){0}))
            keys[(*count)++] = keys[i];
    for (size_t i = 0; *count <= capacity && i < *count; i++)
        (void)describe_type(&map->types, keys[i], &types[i]);
    wc3loco__release(&map->allocator, keys);
    return *count <= capacity ? WC3LOCO_OK : WC3LOCO_BUFFER_TOO_SMALL;
}

static bool is_type_id(const char *text)
{
    return strnlen(text, TYPE_ID_LENGTH + 1) == TYPE_ID_LENGTH;
}

wc3loco_status wc3loco_get_type_unit_def(const wc3loco_map *map, const char *type, wc3loco_unit_def *def)
{
    if (!map || !type || !def)
        return WC3LOCO_INVALID_ARGUMENT;
    if (!is_type_id(type))
        return WC3LOCO_NOT_FOUND;
    const object_type found = wc3loco__find_type(&map->types, FAMILY_UNIT, type_id_at(type));
    if (!wc3loco__is_known_unit(&found))
        return WC3LOCO_NOT_FOUND;
    *def = wc3loco__type_unit_def(&found);
    return WC3LOCO_OK;
}

static const char *texture_name_of(const wc3loco_map *map, const char *type)
{
    if (!is_type_id(type))
        return NULL;
    const object_type unit = wc3loco__find_type(&map->types, FAMILY_UNIT, type_id_at(type));
    const object_type destructable = wc3loco__find_type(&map->types, FAMILY_DESTRUCTABLE, type_id_at(type));
    const char *name = wc3loco__type_texture_name(&unit, FIELD_TEXTURE);
    return name ? name : wc3loco__type_texture_name(&destructable, FIELD_TEXTURE);
}

wc3loco_status wc3loco_get_map_texture(wc3loco_map *map, const char *name, wc3loco_texture *texture,
                                       wc3loco_error *error)
{
    if (!map || !name || !texture)
        return wc3loco__conclude(WC3LOCO_INVALID_ARGUMENT, NULL, error);
    stored_texture found;
    wc3loco_error cause = {0};
    TRY(wc3loco__conclude(wc3loco__get_texture(&map->textures, &map->sources, name, &found, &cause), &cause, error));
    if (!found.cells) {
        const excerpt shown = wc3loco__excerpt(span_of(name));
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(shown.text),
                             "neither the map nor the game data has this texture");
    }
    *texture = texture_view(&found);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_type_texture(wc3loco_map *map, const char *type, wc3loco_texture *texture,
                                        wc3loco_error *error)
{
    if (!map || !type || !texture)
        return wc3loco__conclude(WC3LOCO_INVALID_ARGUMENT, NULL, error);
    const char *name = texture_name_of(map, type);
    if (!name) {
        const excerpt shown = wc3loco__excerpt(span_of(type));
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, NO_FILE_PLACE,
                             "the type \"%s\" is unknown, or has no pathing texture", shown.text);
    }
    return wc3loco_get_map_texture(map, name, texture, error);
}

wc3loco_status wc3loco_get_type_build_def(wc3loco_map *map, const char *type, wc3loco_build_def *def,
                                          wc3loco_error *error)
{
    if (!def)
        return wc3loco__conclude(WC3LOCO_INVALID_ARGUMENT, NULL, error);
    wc3loco_texture texture = {0};
    TRY(wc3loco_get_type_texture(map, type, &texture, error));
    const object_type found = wc3loco__find_type(&map->types, FAMILY_UNIT, type_id_at(type));
    *def = wc3loco__type_build_def(&found);
    def->obstacle.texture = texture;
    return WC3LOCO_OK;
}
