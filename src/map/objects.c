/* The public calls about an open map's objects and types. */
#include "map/map.h"

static wc3loco_map_object describe(const wc3loco_map *map, const wc3loco_map_object *object)
{
    wc3loco_map_object facts = *object;
    wc3loco_obstacle_state obstacle;
    wc3loco_deck_state deck;
    wc3loco_unit_state unit;
    if (facts.obstacle.generation != 0)
        facts.alive = wc3loco_get_obstacle(map->world, facts.obstacle, &obstacle) == WC3LOCO_OK && obstacle.enabled;
    else if (facts.deck.generation != 0)
        facts.alive = wc3loco_get_deck(map->world, facts.deck, &deck) == WC3LOCO_OK && deck.enabled;
    else
        facts.alive = facts.unit.generation == 0 || wc3loco_get_unit(map->world, facts.unit, &unit) == WC3LOCO_OK;
    return facts;
}

wc3loco_status wc3loco_get_map_object(const wc3loco_map *map, size_t index, wc3loco_map_object *object)
{
    if (!map || !object)
        return WC3LOCO_INVALID_ARGUMENT;
    if (index >= map->object_count)
        return WC3LOCO_NOT_FOUND;
    *object = describe(map, &map->objects[index]);
    return WC3LOCO_OK;
}

static const wc3loco_map_object *find_object(const wc3loco_map *map, wc3loco_object_kind kind, int32_t editor_id)
{
    const uint32_t *index = wc3loco__lookup_find(&map->by_editor_id, object_key(kind, editor_id));
    return index ? &map->objects[*index] : NULL;
}

wc3loco_status wc3loco_find_map_object(const wc3loco_map *map, wc3loco_object_kind kind, int32_t editor_id,
                                       wc3loco_map_object *object)
{
    if (!map || !object || (uint32_t)kind > WC3LOCO_OBJECT_UNIT)
        return WC3LOCO_INVALID_ARGUMENT;
    const wc3loco_map_object *found = find_object(map, kind, editor_id);
    if (!found)
        return WC3LOCO_NOT_FOUND;
    *object = describe(map, found);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_destructable_alive(wc3loco_map *map, int32_t editor_id, bool alive)
{
    if (!map)
        return WC3LOCO_INVALID_ARGUMENT;
    const wc3loco_map_object *found = find_object(map, WC3LOCO_OBJECT_DESTRUCTABLE, editor_id);
    if (!found)
        return WC3LOCO_NOT_FOUND;
    /* The host may have removed either part, and then neither must change. */
    const bool has_remains = found->remains.generation != 0;
    wc3loco_obstacle_state remains;
    if (has_remains)
        TRY(wc3loco_get_obstacle(map->world, found->remains, &remains));
    TRY(found->deck.generation != 0 ? wc3loco_set_deck_enabled(map->world, found->deck, alive)
                                    : wc3loco_set_obstacle_enabled(map->world, found->obstacle, alive));
    return has_remains ? wc3loco_set_obstacle_enabled(map->world, found->remains, !alive) : WC3LOCO_OK;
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
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(NULL),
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
