#include "placement/rings.h"

#include "placement/ring_window.h"

static bool meets(const place_terms *terms, const wc3loco_terrain *terrain, cell at)
{
    for (int32_t i = 0; i < terms->promised_count; i++)
        if (rect_contains(terms->promised[i], at))
            return false;
    return terrain_cliff_level(terrain, at) == terms->level;
}

wc3loco_place wc3loco__first_place(const space *room, const wc3loco_terrain *terrain, vec2 point, int32_t rings,
                                   const place_terms *terms)
{
    cell at = cell_of(&terrain->map, point);
    if (space_has(room, at) && meets(terms, terrain, at))
        return (wc3loco_place){.found = true, .position = point};
    ring_search search = wc3loco__rings_with_room(room, terrain, terms->level, at, rings);
    while (wc3loco__rings_next(&search, &at))
        if (meets(terms, terrain, at))
            return (wc3loco_place){.found = true, .position = cell_centre(&terrain->map, at), .ring = search.ring};
    return no_place(point);
}

wc3loco_place wc3loco__relocate(const space *room, const wc3loco_terrain *terrain, vec2 point, int32_t rings)
{
    return wc3loco__first_place(room, terrain, point, rings, &(place_terms){.level = cliff_level_at(terrain, point)});
}

wc3loco_place wc3loco__nearest_place(const space *room, vec2 point, int32_t rings)
{
    const frame *map = &room->fit->map;
    cell at = cell_of(map, point);
    if (space_has(room, at))
        return (wc3loco_place){.found = true, .position = point};
    wc3loco_place best = no_place(point);
    double least = (double)INFINITY; /* From far off the map, floats cannot tell neighbours apart. */
    ring_search search = wc3loco__rings_with_room(room, NULL, 0, at, rings);
    while (wc3loco__rings_next(&search, &at)) {
        search.last_ring = search.ring;
        const vec2 centre = cell_centre(map, at);
        const double east = (double)centre.x - (double)point.x;
        const double north = (double)centre.y - (double)point.y;
        const double squared = east * east + north * north;
        const bool comes_first =
            centre.y < best.position.y || (centre.y == best.position.y && centre.x < best.position.x);
        if (squared < least || (squared == least && comes_first)) {
            least = squared;
            best = (wc3loco_place){.found = true, .position = centre, .ring = search.ring};
        }
    }
    return best;
}
