#include "motion/game/way_gates.h"

#include "motion/game/body.h"
#include "motion/game/searches.h"
#include "placement/ring_search.h"

/* A landing must be this near the exit by a coarse search, so that it is not behind a wall. */
enum { LANDING_POPS = 24, LANDING_LENGTH = 32 };

/* Its slot may since have gone to a gate somewhere else. A wide body's stop lies one block beyond its node. */
static bool is_still_on(const motion_context *context, course_stop entrance)
{
    return entrance.gate != NO_GATE && pool_in_use(&context->gates->ids, entrance.gate) &&
           context->gates->items[entrance.gate].def.enabled &&
           rect_contains(rect_grown(context->grid->coarse->entrances[entrance.gate], 1),
                         block_of((cell){entrance.x, entrance.y}));
}

static bool find_landing(const motion_context *context, const unit_record *self, vec2 exit, vec2 *landing)
{
    const space room = space_among(context, self, STANCE_MOVING);
    cell at = cell_holding(exit);
    *landing = exit;
    if (space_has(&room, at))
        return true;
    ring_search rings = wc3loco__rings_round(&room, rect_of_cell(at), WC3LOCO_GATE_RINGS);
    while (wc3loco__rings_next(&rings, &at)) {
        *landing = cell_middle(at);
        const coarse_query query = wc3loco__coarse_query(context, self, exit, *landing, LANDING_POPS);
        const coarse_route route = wc3loco__coarse_search(&context->game->scratch->coarse, &query);
        if (route.reached && route.length <= LANDING_LENGTH)
            return true;
    }
    return false;
}

gate_passage wc3loco__take_gate(const motion_context *context, unit_record *self)
{
    const course *way = &traveller_of(context, self)->course;
    if (!is_still_on(context, way->stops[way->left - 1]))
        return GATE_NONE;
    vec2 landing;
    if (!find_landing(context, self, course_point(way, 1, way->end), &landing))
        return GATE_NO_ROOM;
    wc3loco__jump_to(context, self, landing);
    return GATE_PASSED;
}
