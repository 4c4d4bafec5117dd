#include "motion/places/march.h"

#include "base/sort.h"
#include "motion/places/aim.h"
#include "motion/places/march_berth.h"
#include "motion/places/march_files.h"
#include "motion/places/matching.h"
#include "motion/places/tuning.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "pathing/sweep.h"

/* Steering makes room for the large ones. Files that all had room for them would be very wide. */
static float mean_side(const motion_context *context, const slot_list *list)
{
    int32_t sum = 0;
    for (uint32_t i = 0; i < list->count; i++)
        sum += listed_unit(context, list, i)->fit->side;
    return (float)sum / (float)list->count;
}

static float file_pitch(float side, bool is_open)
{
    return is_open ? 2 * side + SORTING_GAP : 1.414f * side + FILE_GAP;
}

/* The largest member that is nearest to the middle, of those with a route. */
static const unit_record *leader_of(const motion_context *context, const roll *members, vec2 mean)
{
    const unit_record *leader = NULL;
    for (uint32_t i = 0; i < members->present->count; i++) {
        const unit_record *self = listed_unit(context, members->present, i);
        if (self->fit == members->model->fit && plan_of(context, self)->route.ending != ROUTE_PROVISIONAL &&
            plan_of(context, self)->ticket.wanted < REQUEST_ROUTE &&
            (!leader || vec_distance(self->position, mean) < vec_distance(leader->position, mean)))
            leader = self;
    }
    return leader;
}

static bool has_several_ranks(const motion_context *context, const roll *members)
{
    bool several = false;
    for (uint32_t i = 0; i < members->present->count; i++)
        several = several ||
                  listed_unit(context, members->present, i)->def.formation_rank != members->model->def.formation_rank;
    return several;
}

static void begin_march(const motion_context *context, const roll *members)
{
    party *own = members->own;
    const bool has_ranks = has_several_ranks(context, members);
    const vec2 mean = mean_position(context, members->present);
    const unit_record *leader = leader_of(context, members, mean);
    if (!leader || members->present->count < 2)
        return;
    own->may_march = false;
    if (!(own->bends || has_ranks || leader->task.order.match_speed) ||
        remaining_length(context, leader) < cells_long(own->notes.radius + 2 * BREAK_UP))
        return;
    const float root = sqrtf((float)members->present->count);
    own->files = min_i32((int32_t)(root * (has_ranks ? 0.8f : 1) + 0.999f), MOST_FILES);
    const float half_width = (float)(own->files - 1) * file_pitch(mean_side(context, members->present), false) / 2;
    /* The leader's route may lead to its own place, and the line must not lean that way. */
    wc3loco__lay_line(context, &own->line, leader, (line_ends){mean, cell_centre(context->map, own->anchor)},
                      (line_berth){half_width + 1, BERTH_SHARE});
    if (own->line.count == 0)
        return;
    march_line line;
    wc3loco__unpack_line(context->map, &own->line, &line);
    if (cell_equal(unpack_cell(own->line.points[own->line.count - 1]), own->anchor))
        own->heading = wc3loco__line_direction(&line, -BREAK_UP);
    const float reach = 1.5f * root * (float)(leader->fit->side + 1) + FILE_AIM;
    for (uint32_t i = 0; i < members->present->count; i++) {
        const unit_record *self = listed_unit(context, members->present, i);
        const vec2 at =
            wc3loco__project_on_line(&line, in_cells(self->position), line.along[0] - reach, line.along[0] + reach);
        const vec2 foot = in_world_units(wc3loco__line_point(&line, max_f32(at.x, line.along[0])));
        const space room = static_space(self->fit);
        /* A small one keeps to a gap that the large ones cannot use, unless it was told to stay with them. */
        const bool has_short_cut =
            !self->task.order.match_speed && self->fit != leader->fit &&
            plan_of(context, self)->route.ending != ROUTE_PROVISIONAL &&
            remaining_length(context, self) + cells_long(2 * reach) < remaining_length(context, leader);
        const bool joins = !has_short_cut && cells_between(self->position, foot) <= reach &&
                           wc3loco__line_is_clear(&room, self->position, foot);
        member_of(context, self)->march = (march_state){.active = joins,
                                                        .at = at,
                                                        .station = at,
                                                        .pace = 1,
                                                        .off_file_until = context->now,
                                                        .keeps_right_until = context->now};
    }
}

static bool should_fall_out(const motion_context *context, const column *all, const unit_record *self)
{
    const party *own = all->members->own;
    const party_member *state = member_of(context, self);
    const space room = static_space(self->fit);
    const float left = -state->march.at.x;
    return own->notes.cut_off || left < FILE_AIM || plan_of(context, self)->shut_out ||
           plan_of(context, self)->door.watched ||
           (left < own->notes.radius + BREAK_UP && state->has_place &&
            wc3loco__line_is_clear(&room, self->position, state->place));
}

/* Lists the marchers by rank, from the front. */
static void take_roll(const motion_context *context, column *all)
{
    const slot_list *present = all->members->present;
    for (uint32_t i = 0; i < present->count; i++) {
        unit_record *self = listed_unit(context, present, i);
        party_member *state = member_of(context, self);
        if (!state->march.active)
            continue;
        state->march.at = wc3loco__project_on_line(&all->line, in_cells(self->position), state->march.at.x - FILE_AIM,
                                                   state->march.at.x + 2 * FILE_AIM);
        if (should_fall_out(context, all, self))
            fall_out(context, self);
        else
            context->places->keys[all->count++] = depth_key(self->def.formation_rank, state->march.at.x, self->slot);
    }
    wc3loco__sort_keys(context->places->keys, all->count);
}

/* Whether a marcher is ahead of one of a rank before its own. They are listed by rank. */
static bool has_mixed_ranks(const motion_context *context, const column *all)
{
    float rearmost = INFINITY;
    for (uint32_t i = 1; i < all->count; i++) {
        const unit_record *before = marcher(context, i - 1);
        if (before->def.formation_rank == marcher(context, i)->def.formation_rank)
            continue;
        rearmost = min_f32(rearmost, march_of(context, before)->at.x);
        if (rearmost < march_of(context, marcher(context, i))->at.x)
            return true;
    }
    return false;
}

/* Rows of one rank each. Returns where the first row would be if the rows were centred on the marchers. */
static float lay_stations(const motion_context *context, column *all, int32_t files)
{
    pairing *pairs = context->places->pairings;
    const float pitch = file_pitch(all->side, all->opens_files);
    float back = 0;
    float sum = 0;
    for (uint32_t first = 0, end = 0; first < all->count; first = end) {
        const int32_t rank = marcher(context, first)->def.formation_rank;
        while (end < all->count && end - first < (uint32_t)files && marcher(context, end)->def.formation_rank == rank)
            end++;
        const float leftmost = (float)(end - first - 1) / 2;
        for (uint32_t i = first; i < end; i++) {
            const vec2 at = march_of(context, marcher(context, i))->at;
            pairs[i] = (pairing){at, rank, {{-back, (leftmost - (float)(i - first)) * pitch}, rank, NO_SLOT}};
            sum += at.x + back;
        }
        back += all->side + ROW_GAP;
    }
    return sum / (float)all->count;
}

static void assign_stations(const motion_context *context, column *all, int32_t files)
{
    pairing *pairs = context->places->pairings;
    const float head = lay_stations(context, all, files);
    /* A marcher starts from the station that it had, if that is still there. */
    for (uint32_t i = 0; i < all->count; i++) {
        const vec2 had = march_of(context, marcher(context, i))->station;
        pairs[i].from.x -= head;
        for (uint32_t j = i > 4 * MOST_FILES ? i - 4 * MOST_FILES : 0; j < all->count && j < i + 4 * MOST_FILES; j++) {
            if (pairs[j].seat.holder != NO_SLOT || pairs[j].seat.rank != pairs[i].rank ||
                !vec_equal(pairs[j].seat.at, had))
                continue;
            const struct seat own = {had, pairs[i].rank, i};
            pairs[j].seat = pairs[i].seat;
            pairs[i].seat = own;
            break;
        }
    }
    wc3loco__match(pairs, all->count, KEPT_STATION, WC3LOCO_MAX_LENGTH, context->now);
    for (uint32_t i = 0; i < all->count; i++)
        march_of(context, marcher(context, i))->station = pairs[i].seat.at;
}

static float lead_of(const motion_context *context, uint32_t index)
{
    const march_state *state = march_of(context, marcher(context, index));
    return state->at.x - state->station.x;
}

/* Those ahead of their stations slow down, and only the foremost by the most. If all but the last did, none could pass
 * another, and the last would crawl behind them. */
static void wish_paces(const motion_context *context, const column *all)
{
    float least = INFINITY;
    float most = -INFINITY;
    for (uint32_t i = 0; i < all->count; i++) {
        least = min_f32(least, lead_of(context, i));
        most = max_f32(most, lead_of(context, i));
    }
    const float span = max_f32(most - least - STATION_SLACK, SLOWING_OVER);
    for (uint32_t i = 0; i < all->count; i++) {
        const unit_record *self = marcher(context, i);
        const float ahead = clamp_f32((lead_of(context, i) - least - STATION_SLACK) / span, 0, 1);
        march_of(context, self)->is_sorting = all->is_sorting;
        march_of(context, self)->pace =
            self->task.order.match_speed || all->is_sorting ? 1 - (1 - SLOWEST_PACE) * ahead : 1;
    }
}

static void keep_to_files(const motion_context *context, column *all)
{
    for (uint32_t i = 0; i < all->count; i++)
        all->half_width = max_f32(all->half_width, fabsf(march_of(context, marcher(context, i))->station.y));
    for (uint32_t i = 0; i < all->count; i++) {
        unit_record *self = marcher(context, i);
        if (!has_come(context, march_of(context, self)->off_file_until))
            continue;
        file_route way;
        wc3loco__trace_file(context, all, self, &way);
        if (way.count == 0)
            continue;
        wc3loco__withdraw_request(context, self);
        wc3loco__shift_route(context, self, cell_centre(context->map, way.points[way.count - 1]), way.points,
                             way.count);
    }
}

/* A host that would string out along a narrow line gets on faster as a crowd, which uses every gap. */
static void break_up(const motion_context *context, const column *all)
{
    for (uint32_t i = 0; i < all->count; i++) {
        unit_record *self = marcher(context, i);
        fall_out(context, self);
        if (!is_final(plan_of(context, self)->route.ending) || plan_of(context, self)->route.fine_count > 0)
            wc3loco__request(context, self, REQUEST_ROUTE);
    }
    all->members->own->line.count = 0;
}

static void steer_column(const motion_context *context, column *all)
{
    float back = INFINITY;
    float front = -INFINITY;
    for (uint32_t i = 0; i < all->count; i++) {
        const march_state *state = march_of(context, marcher(context, i));
        all->keeps_right = all->keeps_right || !has_come(context, state->keeps_right_until);
        back = min_f32(back, state->at.x);
        front = max_f32(front, state->at.x);
    }
    all->is_sorting = has_mixed_ranks(context, all);
    /* A wide column would have a long way round a sharp bend. */
    all->opens_files =
        all->is_sorting && vec_dot(wc3loco__line_direction(&all->line, back),
                                   wc3loco__line_direction(&all->line, front + NARROWS_AHEAD)) > SHARP_BEND;
    const int32_t files = wc3loco__files_that_fit(all, back, front);
    if (all->count > (uint32_t)(files * MOST_ROWS) && files < all->members->own->files && !all->keeps_right) {
        break_up(context, all);
        return;
    }
    /* Once the first have left for their places, the rest keep the stations that they have. */
    if (all->members->own->notes.fellows == 0 && front < -(all->members->own->notes.radius + 2 * BREAK_UP))
        assign_stations(context, all, files);
    wish_paces(context, all);
    keep_to_files(context, all);
}

/* The nearest fellow that has set out just ahead of the unit, or null. */
static const unit_record *fellow_ahead(const motion_context *context, const unit_record *self)
{
    const vec2 way = vec_unit(vec_sub(next_waypoint(context, self), self->position));
    const unit_record *nearest = NULL;
    float least = (float)(2 * self->fit->side + 1);
    occupant_scan scan =
        scan_bodies(context, self, rect_grown(rect_of_cell(cell_under(context, self)), self->fit->side + 2));
    for (const unit_record *other; (other = next_body(context, self, &scan));) {
        const float distance = cells_between(self->position, other->position);
        if (member_of(context, other)->party == member_of(context, self)->party &&
            vec_dot(vec_unit(vec_sub(other->position, self->position)), way) > 0.5f &&
            (distance < least || (distance == least && nearest && other->slot < nearest->slot))) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

void wc3loco__take_other_file(const motion_context *context, unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    const party *own = party_of(context, self);
    const unit_record *ahead =
        own && own->count > 1 && self->task.group == 0 && way->count > 1 ? fellow_ahead(context, self) : NULL;
    member_of(context, self)->takes_outer_file = ahead && !member_of(context, ahead)->takes_outer_file;
    if (!member_of(context, self)->takes_outer_file)
        return;
    packed_line line;
    cell points[LINE_POINTS];
    wc3loco__lay_line(context, &line, self, (line_ends){self->position, way->end},
                      (line_berth){(float)self->fit->side + OUTER_FILE_GAP, OUTER_FILE_SHARE});
    for (int32_t i = 1; i < line.count; i++)
        points[i - 1] = unpack_cell(line.points[i]);
    if (line.count > 1 && cell_equal(points[line.count - 2], unpack_cell(way->points[way->count - 1])))
        wc3loco__splice_route(context, self, points, line.count - 1, way->count);
}

void wc3loco__heed_oncoming(const motion_context *context, const unit_record *self, bool is_between_walls)
{
    party *own = party_of(context, self);
    party_member *state = member_of(context, self);
    if (state->march.active)
        state->march.keeps_right_until = context->now + context->steps.patience;
    else if (is_between_walls && own && own->count >= LEAST_TO_FORM_UP && self->task.group != 0 &&
             is_to_point(&self->task) && !own->bends)
        own->bends = own->may_march = true;
}

void wc3loco__march(const motion_context *context, const roll *members)
{
    party *own = members->own;
    if (own->may_march)
        begin_march(context, members);
    if (own->line.count == 0)
        return;
    column all = {
        .members = members, .ground = static_space(members->model->fit), .side = mean_side(context, members->present)};
    wc3loco__unpack_line(context->map, &own->line, &all.line);
    take_roll(context, &all);
    if (all.count > 0) {
        steer_column(context, &all);
        return;
    }
    /* A long route is marched in parts. */
    own->may_march = !cell_equal(unpack_cell(own->line.points[own->line.count - 1]), own->anchor);
    own->line.count = 0;
}
