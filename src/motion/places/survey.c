#include "motion/places/survey.h"

#include "motion/places/formation.h"
#include "motion/places/tuning.h"
#include "motion/routes/walls.h"
#include "motion/units/targets.h"
#include "routing/steps.h"

int32_t wc3loco__widest_survey(const wc3loco_rules *rules, uint32_t count)
{
    const int32_t affordable = ((int32_t)sqrtf((float)rules->work_budget / (2 * SURVEY_WORK)) - 1) / 2;
    return min_i32(min_i32(affordable, MAX_LOCAL_HALF), 40 + 2 * (int32_t)count);
}

cell_rect wc3loco__survey_cells(const motion_context *context, const roll *members)
{
    const party *own = members->own;
    const task *given = &members->model->task;
    const int32_t spare =
        SURVEY_MARGIN + members->model->fit->side + 1 + (int32_t)crowd_radius(own, members->model->fit->side);
    const bool in_a_row = !is_to_point(given) && !own->falls_short;
    const int32_t wanted =
        in_a_row ? spare + SURVEY_MARGIN + (int32_t)own->count * members->model->fit->side / 2 : spare;
    const int32_t half = max_i32(min_i32(wanted, wc3loco__widest_survey(context->rules, own->count)), own->notes.half);
    const cell_rect square = rect_intersection(rect_grown(rect_of_cell(own->anchor), half), frame_cells(context->map));
    if (!in_a_row)
        return square;
    const wc3loco_rect bounds = wc3loco__target_bounds(context, given);
    const float reach = wc3loco__reach_of(context, given, members->collision_size) / WC3LOCO_CELL_SIZE;
    const cell_rect near = rect_grown((cell_rect){cell_of(context->map, bounds.min), cell_of(context->map, bounds.max)},
                                      (int32_t)reach + max_i32(spare / 2 + SURVEY_MARGIN / 2, own->notes.half));
    return rect_union(rect_intersection(square, near), rect_of_cell(own->anchor));
}

bool wc3loco__is_resting_fellow(const motion_context *context, const unit_record *self, const unit_record *other)
{
    const party_member *state = member_of(context, other);
    if (state->party == member_of(context, self)->party)
        return can_walk(other);
    if (is_to_point(&self->task))
        return state->rest.holds && vec_equal(state->rest.point, self->task.place);
    if (state->rest.holds && vec_equal(state->rest.point, wc3loco__target_bounds(context, &self->task).min))
        return true;
    return are_allies(context, self, other) &&
           wc3loco__depth_in_range(context, &self->task, other->def.body.collision_size, other->position) >= 0;
}

void wc3loco__count_walls(const motion_context *context, const roll *members, survey_notes *notes)
{
    const unit_record *model = members->model;
    occupant_scan scan = scan_bodies(context, model, wc3loco__survey_cells(context, members));
    notes->walls = notes->strangers = 0;
    notes->fellows = 0;
    for (const unit_record *other; (other = next_body(context, model, &scan));) {
        if (!is_wall_to(context, model, other))
            continue;
        const uint64_t hash = cell_hash(cell_under(context, other), 32);
        const uint64_t mixed = (hash + (uint64_t)other->fit->side) * (hash | 1);
        const bool is_fellow = wc3loco__is_resting_fellow(context, model, other);
        notes->walls += mixed;
        notes->strangers += is_fellow ? 0 : mixed;
        notes->fellows += is_fellow;
    }
}

/* Open cells beside one, up to `most`. */
static int32_t cells_beside(const fit_plane *fit, cell from, cell step, int32_t most)
{
    int32_t cells = 0;
    while (cells < most && fit_has(fit, cell_moved(from, step, cells + 1)))
        cells++;
    return cells;
}

/* The least shift along an axis that lets the most files stand between two walls. */
static cell shift_between_walls(const fit_plane *fit, cell from, cell step)
{
    const int32_t pitch = fit->side + 1;
    const int32_t most = FILES_IN_A_LANE * pitch;
    const int32_t ahead = cells_beside(fit, from, step, most);
    const int32_t behind = cells_beside(fit, from, (cell){-step.x, -step.y}, most);
    if (ahead == most || behind == most || ahead % pitch + behind % pitch < pitch)
        return from;
    return cell_moved(from, step, ahead % pitch > behind % pitch ? ahead % pitch - pitch : pitch - behind % pitch);
}

/* In a lane, a lattice through the goal itself may leave no room for its last file. */
static cell middle_of_places(const roll *members)
{
    const fit_plane *fit = members->model->fit;
    if (!is_to_point(&members->model->task) || members->own->count <= MAX_FORMATION)
        return members->own->anchor;
    return shift_between_walls(fit, shift_between_walls(fit, members->own->anchor, (cell){1, 0}), (cell){0, 1});
}

static void flood_from_goal(const motion_context *context, const roll *members, const local_grid *local)
{
    const task *given = &members->model->task;
    local_flood spread = wc3loco__flood_begin(&context->routes->scratch, local);
    wc3loco__flood_seed(&spread, middle_of_places(members), FLOOD_START);
    for (int32_t y = local->cells.min.y; !is_to_point(given) && !members->own->falls_short && y <= local->cells.max.y;
         y++) {
        for (int32_t x = local->cells.min.x; x <= local->cells.max.x; x++) {
            const cell at = {x, y};
            if (local_value(local, at) == CLOSED_CELL)
                continue;
            const float depth =
                wc3loco__depth_in_range(context, given, members->collision_size, cell_centre(context->map, at));
            if (depth >= 0)
                wc3loco__flood_seed(&spread, at, FLOOD_START);
            /* No cell nearer than the range's edge can be in it. */
            x += max_i32((int32_t)(-depth / WC3LOCO_CELL_SIZE) - 2 * MAX_BODY_SIDE, 0);
        }
    }
    wc3loco__flood_all(&spread);
}

/* Row by row, from the south-west. */
static cell next_on_rim(cell_rect cells, cell at)
{
    if (at.x == cells.max.x)
        return (cell){cells.min.x, at.y + 1};
    return (cell){at.y == cells.min.y || at.y == cells.max.y ? at.x + 1 : cells.max.x, at.y};
}

static bool leads_outside(const motion_context *context, cell on_rim)
{
    return rect_contains(rect_grown(frame_cells(context->map), -1), on_rim);
}

/* Seeds the rim wherever the members could come in. */
static void let_in_from_outside(const motion_context *context, const roll *members, const survey *seen,
                                local_flood *spread)
{
    const unit_record *model = members->model;
    const cell_rect cells = seen->to_goal.cells;
    for (cell at = cells.min; at.y <= cells.max.y; at = next_on_rim(cells, at))
        if (local_value(&seen->from_members, at) == UNREACHED && is_reached(local_value(&seen->to_goal, at)) &&
            leads_outside(context, at) && wc3loco__connected(model->fit, members->own->anchor, at))
            wc3loco__flood_seed(spread, at, FROM_OUTSIDE);
}

static void flood_from_members(const motion_context *context, const roll *members, survey *seen)
{
    const local_grid *local = &seen->from_members;
    local_flood spread = wc3loco__flood_begin(&context->routes->scratch, local);
    bool goes_outside = false;
    for (uint32_t i = 0; i < members->present->count; i++) {
        const unit_record *self = listed_unit(context, members->present, i);
        const cell at = cell_under(context, self);
        const bool is_inside = rect_contains(local->cells, at) && local_value(&seen->to_goal, at) != UNREACHED;
        if (is_inside)
            wc3loco__flood_seed(&spread, at, FLOOD_START);
        seen->any_inside = seen->any_inside || is_inside;
        goes_outside = goes_outside || !is_inside;
    }
    wc3loco__flood_all(&spread);
    for (cell at = local->cells.min; at.y <= local->cells.max.y; at = next_on_rim(local->cells, at))
        goes_outside = goes_outside || (is_reached(local_value(local, at)) && leads_outside(context, at));
    if (goes_outside && !(members->own->sealed && seen->any_inside)) {
        let_in_from_outside(context, members, seen, &spread);
        wc3loco__flood_level(&spread);
    }
}

survey wc3loco__survey(const motion_context *context, const roll *members)
{
    const unit_record *model = members->model;
    survey seen = {.to_goal = wc3loco__local_grid(&context->routes->scratch, 0, model->fit,
                                                  wc3loco__survey_cells(context, members)),
                   .mean = mean_position(context, members->present)};
    seen.from_members = wc3loco__local_copy(&context->routes->scratch, &seen.to_goal);
    occupant_scan scan = scan_bodies(context, model, seen.to_goal.cells);
    for (const unit_record *other; (other = next_body(context, model, &scan));)
        if (is_wall_to(context, model, other))
            wc3loco__local_close(&seen.from_members, cells_barred_by(context, model, other));
    flood_from_goal(context, members, &seen.to_goal);
    flood_from_members(context, members, &seen);
    return seen;
}

float wc3loco__walk_from_members(const motion_context *context, const survey *seen, cell at)
{
    const uint16_t value = local_value(&seen->from_members, at);
    if (value < FROM_OUTSIDE)
        return cells_flooded(value);
    return cells_between(seen->mean, cell_centre(context->map, at)) +
           (seen->any_inside ? (float)rect_width(seen->to_goal.cells) : 0);
}
