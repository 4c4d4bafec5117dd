#include "motion/game/searches.h"

#include "base/angles.h"
#include "motion/units/fine_space.h"
#include "pathing/grid_coarse.h"

enum { MEMBER_COARSE_POPS = 400, PLACE_POPS = 30, PLACE_LENGTH = 20 };

static bool is_wide(const unit_record *self)
{
    return self->def.body.collision_size >= WC3LOCO_CELL_SIZE;
}

/* Walkers' coarse routes also keep off what flyers cannot cross. */
static wc3loco_cell_flags coarse_blockers(const unit_record *self)
{
    const wc3loco_cell_flags flags = flags_that_block(self);
    return flags == WC3LOCO_UNWALKABLE ? WC3LOCO_UNWALKABLE | WC3LOCO_UNFLYABLE : flags;
}

coarse_query wc3loco__coarse_query(const motion_context *context, const unit_record *self, vec2 start, vec2 goal,
                                   int32_t budget)
{
    return (coarse_query){.map = context->grid->coarse,
                          .gates = context->gates,
                          .cells = context->map,
                          .blocked_by = coarse_blockers(self),
                          .wide = is_wide(self),
                          .budget = budget,
                          .start = start,
                          .goal = goal};
}

/* One cell more to the north and east than the body covers. */
static cell_rect ground_under(const motion_context *context, const unit_record *self)
{
    if (!self)
        return EMPTY_RECT;
    const cell_rect cells = occupant_cells(occupant_of(context, self));
    return (cell_rect){cells.min, {cells.max.x + 1, cells.max.y + 1}};
}

/* For the length of the search, the ground under both units is clear. Either may be null. */
static coarse_route search_from_under(const motion_context *context, const coarse_query *query, const unit_record *self,
                                      const unit_record *target)
{
    wc3loco__clear_coarse_map(context->grid, ground_under(context, self));
    wc3loco__clear_coarse_map(context->grid, ground_under(context, target));
    const coarse_route route = wc3loco__coarse_search(&context->game->scratch->coarse, query);
    wc3loco__refresh_coarse_map(context->grid, ground_under(context, self));
    wc3loco__refresh_coarse_map(context->grid, ground_under(context, target));
    return route;
}

/* Ours: a mixed group keeps to ground that all of its members but the flyers can cross. */
static coarse_query convoy_query(const motion_context *context, const convoy *group, vec2 start)
{
    coarse_query query =
        wc3loco__coarse_query(context, convoy_unit(context, group, 0), start, group->goal, MOST_COARSE_POPS);
    wc3loco_cell_flags on_ground = 0;
    for (int32_t i = 0; i < group->count; i++) {
        const unit_record *self = convoy_unit(context, group, i);
        query.wide |= is_wide(self);
        on_ground |= self->def.body.move_type == WC3LOCO_MOVE_FLY ? 0 : coarse_blockers(self);
    }
    query.blocked_by = on_ground ? on_ground : query.blocked_by;
    return query;
}

bool wc3loco__plan_convoy(const motion_context *context, convoy *group, vec2 start)
{
    game_mover *game = context->game;
    const unit_record *first = convoy_unit(context, group, 0);
    const search_request request = {game->convoy_tickets, (uint32_t)(group - game->convoys), first->def.owner,
                                    first->task.target == TARGET_POINT ? GROUP_TO_POINT : GROUP_TO_TARGET,
                                    &group->stamp};
    if (!wc3loco__may_search(context, &game->pools, &request))
        return false;
    const coarse_query query = convoy_query(context, group, start);
    const coarse_route route = search_from_under(context, &query, NULL, target_of(context, first));
    wc3loco__charge_search(context, &game->pools, &request, route.pops);
    wc3loco__plot_course(&group->course, &route, false);
    return true;
}

bool wc3loco__plan_course(const motion_context *context, unit_record *self, vec2 start)
{
    game_mover *game = context->game;
    traveller *own = traveller_of(context, self);
    const search_request request = {game->traveller_tickets, self->slot, self->def.owner, MEMBER_COARSE,
                                    &own->on.coarse_stamp};
    if (!wc3loco__may_search(context, &game->pools, &request))
        return false;
    const coarse_query query = wc3loco__coarse_query(context, self, start, own->on.destination, MEMBER_COARSE_POPS);
    const coarse_route route = search_from_under(context, &query, self, target_of(context, self));
    wc3loco__charge_search(context, &game->pools, &request, route.pops);
    wc3loco__plot_course(&own->course, &route, true);
    self->rerouted = true;
    return true;
}

bool wc3loco__correct_place(const motion_context *context, const unit_record *self, vec2 point, vec2 *place)
{
    const coarse_query query = wc3loco__coarse_query(context, self, point, *place, PLACE_POPS);
    const coarse_route route = wc3loco__coarse_search(&context->game->scratch->coarse, &query);
    if (route.reached && route.length <= PLACE_LENGTH)
        return false;
    *place = route.reached ? point : route.points[route.count - 1].at;
    return true;
}

/* Standing units block, but for those of its group that have yet to move off. `passed` has room for all of them, and
 * for one more. */
static fine_space space_for(const motion_context *context, const unit_record *self, uint32_t *passed)
{
    const convoy *group = convoy_of(context, self);
    int32_t count = 0;
    for (int32_t i = 0; i < group->count; i++) {
        const journey *on = &listed_traveller(context, group, i)->on;
        if (on->unseen && !on->held)
            passed[count++] = group->members[i];
    }
    fine_space among = fine_space_among(context, self, STANCE_STANDING);
    among.passed = passed;
    among.passed_count = count;
    return among;
}

/* Empty unless it chases a unit that can be in its way. */
static cell_rect target_cells(const motion_context *context, const unit_record *self)
{
    const unit_record *target = target_of(context, self);
    const layer_kind layer = space_among(context, self, STANCE_MOVING).layer;
    if (!target || layer == LAYER_NONE || occupant_of(context, target)->layer != layer)
        return EMPTY_RECT;
    return occupant_cells(occupant_of(context, target));
}

/* From far off the map nothing can be reached, and so it is from just off it. */
static cell start_cell(const motion_context *context, vec2 start)
{
    return rect_nearest_cell(rect_grown(frame_cells(context->map), 2 * MAX_BODY_SIDE), cell_holding(start));
}

static void keep_footpath(footpath *path, const fine_route *route, vec2 start, vec2 goal)
{
    const cell *last = &route->cells[route->count - 1];
    path->planned = true;
    path->partial = !route->reached;
    path->end = route->count > 1 ? cell_middle(*last) : start;
    path->end = route->reached ? goal : path->end;
    /* If the search met nothing, it heads straight for the end. */
    path->left = route->met_block ? max_i32(route->count - 2, 0) : 0;
    path->waypoint = last[-path->left];
    for (int32_t i = 0; i < path->left; i++)
        path->steps[i] =
            (uint8_t)octant_of((vec2){(float)(last[-i].x - last[-i - 1].x), (float)(last[-i].y - last[-i - 1].y)});
}

bool wc3loco__plan_footpath(const motion_context *context, unit_record *self, vec2 start)
{
    game_mover *game = context->game;
    traveller *own = traveller_of(context, self);
    const search_request request = {game->traveller_tickets, self->slot, self->def.owner, MEMBER_FINE,
                                    &own->on.fine_stamp};
    if (!wc3loco__may_search(context, &game->pools, &request))
        return false;
    uint32_t passed[MAX_FORMATION + 1];
    fine_space among = space_for(context, self, passed);
    /* Ours: where touching the target is not enough, it is a unit like any other. */
    const cell_rect target = self->task.order.exact_range ? EMPTY_RECT : target_cells(context, self);
    if (!rect_is_empty(target))
        passed[among.passed_count++] = self->task.order.unit.slot;
    const vec2 goal = course_point(&own->course, 0, own->on.destination);
    const fine_route route =
        wc3loco__fine_search(&game->scratch->fine, &among, start_cell(context, start), cell_holding(goal), target);
    wc3loco__charge_search(context, &game->pools, &request, route.pops);
    keep_footpath(&own->path, &route, start, goal);
    self->rerouted = true;
    return true;
}

static cell next_cell(const footpath *path)
{
    return cell_beside(path->waypoint, path->steps[path->left - 1]);
}

void wc3loco__pass_waypoint(const motion_context *context, const unit_record *self, vec2 position)
{
    footpath *path = &traveller_of(context, self)->path;
    uint32_t passed[MAX_FORMATION + 1];
    const fine_space among = space_for(context, self, passed);
    do {
        path->waypoint = next_cell(path);
        path->left--;
    } while (path->left > 0 &&
             wc3loco__in_fine_sight(&among, position, path->left > 1 ? cell_middle(next_cell(path)) : path->end));
}

bool wc3loco__touches_target(const motion_context *context, const unit_record *self, vec2 position)
{
    return ring_touches(cell_holding(position), self->fit->side, target_cells(context, self));
}

/* Ours: the game has only one way to fail. */
bool wc3loco__is_shut_out_by_units(const motion_context *context, const unit_record *self)
{
    const traveller *own = traveller_of(context, self);
    fine_space bare = fine_space_among(context, self, STANCE_STANDING);
    bare.room = static_space(self->fit);
    const cell_rect target = target_cells(context, self);
    const fine_route route = wc3loco__fine_search(
        &context->game->scratch->fine, &bare, start_cell(context, own->position), cell_holding(own->on.place), target);
    const bool ends_on_target = ring_touches(route.cells[route.count - 1], self->fit->side, target);
    return route.reached || (ends_on_target && route.count > 1);
}
