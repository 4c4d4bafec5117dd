/* Two searches. The first finds the door: the best place if no unit were near. The second finds the best place among
 * the units, so that a crowd at the door does not spill over a cliff or a shore. */
#include "placement/exits.h"

#include "placement/pockets.h"

/* What can be wrong with a place. Each outweighs all those before it. */
enum { OTHER_LEVEL = 1, OTHER_REGION = 2, IN_POCKET = 4, NO_PLACE = 8 };

enum {
    ANY_LEVEL = -1,
    /* A pocket has under half the places of the roomiest region in range, which is counted no higher than this. */
    ROOMY = 2048
};

typedef struct exit_choice {
    cell at;
    int32_t faults, ring;
    int64_t distance; /* Squared, from the aim. */
} exit_choice;

typedef struct exit_search {
    const wc3loco_terrain *terrain;
    cell_rect core;
    int32_t rings;
    int32_t roomiest;
    int32_t level;
    bool has_aim;
    cell aim;
    const exit_choice *door; /* Null in the first search. */
} exit_search;

/* The cells that the rectangle overlaps; for one with no area, those that it lies in. */
static cell_rect cells_under(const frame *map, wc3loco_rect rect)
{
    const cell min = cell_of(map, rect.min);
    const cell max = cell_of(map, vec_sub(rect.max, (vec2){0.125f, 0.125f}));
    return (cell_rect){min, {max_i32(min.x, max.x), max_i32(min.y, max.y)}};
}

static int32_t roomiest_region(const space *room, const exit_search *search)
{
    int32_t most = 0;
    ring_search rings = wc3loco__rings_round(room, search->core, search->rings);
    for (cell at; most < ROOMY && wc3loco__rings_next(&rings, &at);)
        most = max_i32(most, wc3loco__region_size(room->fit, at));
    return min_i32(most, ROOMY);
}

/* Units gather round a door that faces the rally point. Otherwise they keep close to the building. */
static bool gathers(const exit_search *search)
{
    return search->door && search->has_aim;
}

/* `later` comes after `earlier` in ring order, which breaks ties. */
static bool beats(const exit_search *search, exit_choice later, exit_choice earlier)
{
    if (later.faults != earlier.faults)
        return later.faults < earlier.faults;
    return later.distance < earlier.distance && (gathers(search) || later.ring == earlier.ring);
}

/* All but the test for a pocket, which costs more. */
static exit_choice appraise(const space *room, const exit_search *search, cell at, int32_t ring)
{
    exit_choice choice = {.at = at, .ring = ring, .distance = search->has_aim ? squared_cells(at, search->aim) : 0};
    if (search->level != ANY_LEVEL && terrain_cliff_level(search->terrain, at) != search->level)
        choice.faults |= OTHER_LEVEL;
    if (search->door && !wc3loco__connected(room->fit, at, search->door->at))
        choice.faults |= OTHER_REGION;
    return choice;
}

/* Whether no place from this ring outwards can do better. */
static bool is_settled(const exit_search *search, exit_choice best, int32_t ring)
{
    if (best.faults)
        return false;
    if (!gathers(search))
        return ring > best.ring;
    const int64_t beyond = ring - search->door->ring;
    return beyond > 0 && beyond * beyond >= best.distance;
}

static exit_choice best_choice(const space *room, const exit_search *search)
{
    exit_choice best = {.faults = NO_PLACE};
    ring_search rings = wc3loco__rings_round(room, search->core, search->rings);
    for (cell at; wc3loco__rings_next(&rings, &at) && !is_settled(search, best, rings.ring);) {
        exit_choice choice = appraise(room, search, at, rings.ring);
        if (beats(search, choice, best) && 2 * wc3loco__places_in_reach(room, at) < search->roomiest)
            choice.faults |= IN_POCKET;
        if (beats(search, choice, best))
            best = choice;
    }
    return best;
}

/* Deep water lies a level below the shipyard on its shore, and a flyer minds no cliff. */
static bool keeps_to_level(wc3loco_move_type type)
{
    return type != WC3LOCO_MOVE_FLOAT && type != WC3LOCO_MOVE_FLY;
}

wc3loco_place wc3loco__find_exit(const space *room, const wc3loco_terrain *terrain, const wc3loco_exit_def *def,
                                 int32_t rings)
{
    const frame *map = &terrain->map;
    const vec2 middle = rect_middle(def->building);
    const space deserted = static_space(room->fit);
    exit_search search = {.terrain = terrain,
                          .core = centres_touching(cells_under(map, def->building), room->fit->side),
                          .rings = rings,
                          .level = keeps_to_level(def->body.move_type) ? cliff_level_at(terrain, middle) : ANY_LEVEL,
                          .has_aim = def->has_rally,
                          .aim = cell_of(map, def->has_rally ? def->rally : middle)};
    search.roomiest = roomiest_region(&deserted, &search);
    const exit_choice door = best_choice(&deserted, &search);

    search.door = &door;
    search.aim = door.at;
    const exit_choice best = best_choice(room, &search);
    if (best.faults == NO_PLACE)
        return no_place(middle);
    return (wc3loco_place){.found = true, .position = cell_centre(map, best.at), .ring = best.ring};
}
