/* The public calls about an open map's objects. */
#include "map/map.h"
#include "world/world.h"

static wc3loco_map_object absent(wc3loco_map_object object)
{
    object.obstacle = object.remains = (wc3loco_obstacle_id){0};
    object.deck = (wc3loco_deck_id){0};
    object.unit = (wc3loco_unit_id){0};
    object.gate = (wc3loco_gate_id){0};
    object.alive = false;
    return object;
}

/* What the world holds under an object's id. One that is gone stays where it was placed. */
typedef struct sighting {
    bool alive;
    vec2 position;
} sighting;

static sighting sight(const wc3loco_world *world, const wc3loco_map_object *object)
{
    const vec2 placed = {object->position.x, object->position.y};
    wc3loco_obstacle_state obstacle;
    wc3loco_deck_state deck;
    wc3loco_gate_def gate;
    wc3loco_unit_state unit;
    if (wc3loco_get_obstacle(world, object->obstacle, &obstacle) == WC3LOCO_OK)
        return (sighting){obstacle.enabled, obstacle.position};
    if (object->obstacle.generation == 0 && wc3loco_get_deck(world, object->deck, &deck) == WC3LOCO_OK)
        return (sighting){deck.enabled, {deck.position.x, deck.position.y}};
    if (wc3loco_get_gate(world, object->gate, &gate) == WC3LOCO_OK)
        return (sighting){gate.enabled, rect_middle(gate.area)};
    const bool has_no_part = object->kind == WC3LOCO_OBJECT_BUILDING && object->obstacle.generation == 0;
    return (sighting){has_no_part || wc3loco_get_unit(world, object->unit, &unit) == WC3LOCO_OK, placed};
}

/* A snapshot may come from a load that found fewer objects, and then the ids of the others may name the host's own
 * things. That is sure after release 0.1.0, and shows by the position after a load with less game data. */
static wc3loco_map_object describe(const wc3loco_map *map, size_t index)
{
    wc3loco_map_object object = map->objects[index];
    const sighting found = sight(map->world, &object);
    const bool has_late = map->world->has_late_map_objects;
    if ((index >= map->first_late && !has_late) ||
        vec_distance(found.position, (vec2){object.position.x, object.position.y}) > 1)
        return absent(object);
    if (object.obstacle.generation != 0 && !has_late)
        object.deck = (wc3loco_deck_id){0};
    object.alive = found.alive;
    return object;
}

wc3loco_status wc3loco_get_map_object(const wc3loco_map *map, size_t index, wc3loco_map_object *object)
{
    if (!map || !object)
        return WC3LOCO_INVALID_ARGUMENT;
    if (index >= map->object_count)
        return WC3LOCO_NOT_FOUND;
    *object = describe(map, index);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_find_map_object(const wc3loco_map *map, wc3loco_object_kind kind, int32_t editor_id,
                                       wc3loco_map_object *object)
{
    if (!map || !object || (uint32_t)kind > WC3LOCO_OBJECT_GATE)
        return WC3LOCO_INVALID_ARGUMENT;
    const uint32_t *index = wc3loco__lookup_find(&map->by_editor_id, object_key(kind, editor_id));
    return index ? wc3loco_get_map_object(map, *index, object) : WC3LOCO_NOT_FOUND;
}

/* The host may have removed any part, and then none must change. */
static wc3loco_status check_parts(const wc3loco_world *world, const wc3loco_map_object *object)
{
    wc3loco_obstacle_state obstacle;
    wc3loco_deck_state deck;
    if (object->obstacle.generation != 0)
        TRY(wc3loco_get_obstacle(world, object->obstacle, &obstacle));
    if (object->remains.generation != 0)
        TRY(wc3loco_get_obstacle(world, object->remains, &obstacle));
    if (object->deck.generation != 0)
        return wc3loco_get_deck(world, object->deck, &deck);
    return object->obstacle.generation != 0 ? WC3LOCO_OK : WC3LOCO_NOT_FOUND;
}

wc3loco_status wc3loco_set_destructable_alive(wc3loco_map *map, int32_t editor_id, bool alive)
{
    wc3loco_map_object found;
    TRY(wc3loco_find_map_object(map, WC3LOCO_OBJECT_DESTRUCTABLE, editor_id, &found));
    TRY(check_parts(map->world, &found));
    if (found.deck.generation != 0)
        TRY(wc3loco_set_deck_enabled(map->world, found.deck, alive));
    if (found.obstacle.generation != 0)
        TRY(wc3loco_set_obstacle_enabled(map->world, found.obstacle, alive));
    return found.remains.generation != 0 ? wc3loco_set_obstacle_enabled(map->world, found.remains, !alive) : WC3LOCO_OK;
}
