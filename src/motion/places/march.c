#include "motion/places/march.h"

#include "base/sort.h"
#include "motion/places/aim.h"
#include "motion/places/march_line.h"
#include "motion/places/matching.h"
#include "motion/places/tuning.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "pathing/sweep.h"

enum { ROOMS_KEPT = 64, FUNNEL_STEPS = 6, MOST_TRIES = 16 };

typedef struct column {
    const roll *members;
    march_line line;
    space ground;
    uint32_t count;   /* Of marchers. Their slots are the low halves of places.keys. */
    bool is_sorting;  /* Its ranks are out of order. */
    bool keeps_right; /* It leaves half of the road to oncoming traffic. */
    float pitch;      /* From file to file. */
    float half_width;
    struct measured_room {
        int32_t index;
        vec2 room;
    } rooms[ROOMS_KEPT]; /* Of the line, every two cells. */
} column;

static unit_record *marcher(const motion_context *context, uint32_t index)
{
    return unit_in(context, (uint32_t)context->places->keys[index]);
}

static float file_pitch(const roll *members, bool is_sorting)
{
    const float side = (float)members->model->fit->side;
    return is_sorting ? 2 * side + SORTING_GAP : 1.414f * side + FILE_GAP;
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
    wc3loco__lay_line(
        context, &own->line, leader, mean,
        (line_berth){(float)(own->files - 1) * file_pitch(members, has_ranks) / 2 + (float)(leader->fit->side + 1),
                     0.5f});
    if (own->line.count == 0)
        return;
    /* The leader's route may lead to its own place, and the line must not lean that way. */
    const space ground = static_space(leader->fit);
    packed_cell *end = &own->line.points[own->line.count - 1];
    if (wc3loco__line_is_clear(&ground, cell_centre(context->map, unpack_cell(end[-1])),
                               cell_centre(context->map, own->anchor)))
        *end = pack_cell(own->anchor);
    march_line line;
    wc3loco__measure_line(context->map, &own->line, &line);
    if (cell_equal(unpack_cell(*end), own->anchor))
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

/* The room to the left of the line, and to its right. */
static vec2 room_at(const column *all, float along)
{
    const vec2 middle = in_world_units(wc3loco__line_point(&all->line, along));
    const vec2 right = vec_right(wc3loco__line_direction(&all->line, along));
    if (!fit_has(all->ground.fit, cell_of(&all->ground.fit->map, middle)))
        return (vec2){0, 0};
    const float on_left = wc3loco__free_run(&all->ground, middle, vec_scale(right, -1), LONGEST_RUN);
    const float on_right = wc3loco__free_run(&all->ground, middle, right, LONGEST_RUN);
    const float to_middle = (on_left - on_right - (float)all->ground.fit->side) / 2;
    return (vec2){all->keeps_right && on_left + on_right < 2 * LONGEST_RUN
                      ? max_f32(min_f32(to_middle, on_left), min_f32(1 - on_right, on_left))
                  : all->keeps_right ? 0
                                     : on_left,
                  on_right};
}

/* The same, narrowed towards what lies ahead, so that the files funnel in and never run up to the face of a wall. */
static vec2 funnelled_room(column *all, float along)
{
    const int32_t first = (int32_t)(-max_f32(along, all->line.along[0]) / 2) + 1;
    vec2 room = {LONGEST_RUN, LONGEST_RUN};
    for (int32_t index = first; index > max_i32(first - FUNNEL_STEPS, 0); index--) {
        struct measured_room *kept = &all->rooms[index % ROOMS_KEPT];
        if (kept->index != index)
            *kept = (struct measured_room){index, room_at(all, 1 - 2 * (float)index)};
        const float slack = FUNNEL_SLOPE * 2 * (float)(first - index);
        room = (vec2){min_f32(room.x, kept->room.x + slack), min_f32(room.y, kept->room.y + slack)};
    }
    return room;
}

static int32_t files_that_fit(const column *all, float back, float front)
{
    int32_t files = all->members->own->files;
    const float from = max_f32(back, all->line.along[0]);
    const float length = min_f32(front + NARROWS_AHEAD, 0) - from;
    const int32_t samples = clamp_i32((int32_t)(length / 2), 0, 64);
    for (int32_t i = 0; i < samples; i++) {
        const vec2 room = room_at(all, from + length * (float)i / (float)samples);
        files = min_i32(files, 1 + (int32_t)((room.x + room.y) / ((float)all->ground.fit->side + FILE_GAP)));
    }
    return files;
}

/* The last of the ranks before a marcher's own is not clearly ahead of it. */
static bool must_fall_back(const motion_context *context, const column *all, const float rearmost[FORMATION_RANKS],
                           const unit_record *self)
{
    for (int32_t rank = 0; rank < self->def.formation_rank; rank++)
        if (rearmost[rank] < member_of(context, self)->march.at.x + (float)all->ground.fit->side / 2)
            return true;
    return false;
}

/* Rows of one rank each. Returns where the first row would be if the rows were centred on the marchers. */
static float lay_stations(const motion_context *context, column *all, int32_t files)
{
    pairing *pairs = context->places->pairings;
    float back = 0;
    float sum = 0;
    for (uint32_t first = 0, end = 0; first < all->count; first = end) {
        const int32_t rank = marcher(context, first)->def.formation_rank;
        while (end < all->count && end - first < (uint32_t)files && marcher(context, end)->def.formation_rank == rank)
            end++;
        const int32_t in_row = (int32_t)(end - first);
        /* While ranks are sorted, short rows stay on the files, to leave the gaps between them open. */
        const int32_t skipped = (files - in_row) / 2;
        const float leftmost = all->is_sorting ? (float)(files - 1) / 2 - (float)skipped : (float)(in_row - 1) / 2;
        for (uint32_t i = first; i < end; i++) {
            const vec2 at = member_of(context, marcher(context, i))->march.at;
            pairs[i] = (pairing){at, rank, {{-back, (leftmost - (float)(i - first)) * all->pitch}, rank, NO_SLOT}};
            sum += at.x + back;
        }
        back += (float)all->ground.fit->side + ROW_GAP;
    }
    return sum / (float)all->count;
}

static void assign_stations(const motion_context *context, column *all, int32_t files)
{
    pairing *pairs = context->places->pairings;
    const float head = lay_stations(context, all, files);
    /* A marcher starts from the station that it had, if that is still there. */
    for (uint32_t i = 0; i < all->count; i++) {
        const vec2 had = member_of(context, marcher(context, i))->march.station;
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
        member_of(context, marcher(context, i))->march.station = pairs[i].seat.at;
}

/* A point of a file. The files shift away from a wall, and squeeze together between two. */
static vec2 file_point(column *all, float along, float left)
{
    const vec2 room = funnelled_room(all, along);
    const float half = min_f32(all->half_width, max_f32((room.x + room.y) / 2 - 0.5f, 0));
    const float shift =
        min_f32(max_f32(0, half + 0.5f - room.y), room.x - 0.5f - half) + left * half / max_f32(all->half_width, 0.1f);
    const vec2 right = vec_right(wc3loco__line_direction(&all->line, along));
    return in_world_units(vec_sub(wc3loco__line_point(&all->line, along), vec_scale(right, shift)));
}

/* The first point of the file that is far enough off, or else the last one in sight. */
static bool find_aim(const motion_context *context, column *all, const unit_record *self, vec2 from, float left,
                     float *along, vec2 *aim)
{
    const space room = wc3loco__walled_space(context, self);
    const float start = *along;
    bool found = false;
    for (int32_t i = 1; i <= MOST_TRIES && *along < 0; i++) {
        const float tried = min_f32(start + 2 * (float)i, 0);
        const vec2 point = cell_centre(context->map, cell_of(context->map, file_point(all, tried, left)));
        /* The inner file folds at a corner, and there runs backwards. */
        const vec2 onwards = wc3loco__line_direction(&all->line, tried);
        if (vec_dot(vec_sub(point, from), onwards) <= WC3LOCO_CELL_SIZE)
            continue;
        if (!wc3loco__line_is_clear(&room, from, point)) {
            if (found)
                break;
            continue;
        }
        *along = tried;
        *aim = point;
        found = true;
        if (tried >= start + FILE_AIM && cells_between(from, point) >= FILE_AIM - 1)
            break;
    }
    return found;
}

static void keep_to_file(const motion_context *context, column *all, unit_record *self, float left)
{
    const party *own = all->members->own;
    cell points[2 + LINE_POINTS];
    int32_t count = 0;
    float along = member_of(context, self)->march.at.x;
    vec2 aim = self->position;
    while (count < 2 && along < 0 && find_aim(context, all, self, aim, left, &along, &aim))
        points[count++] = cell_of(context->map, aim);
    if (count == 0)
        return;
    for (int32_t i = 0; i < own->line.count; i++)
        if (all->line.along[i] > along || i + 1 == own->line.count)
            points[count++] = unpack_cell(own->line.points[i]);
    wc3loco__withdraw_request(context, self);
    wc3loco__shift_route(context, self, cell_centre(context->map, points[count - 1]), points, count);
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
    float rearmost[FORMATION_RANKS];
    float back = INFINITY;
    float front = -INFINITY;
    for (int32_t rank = 0; rank < FORMATION_RANKS; rank++)
        rearmost[rank] = INFINITY;
    for (uint32_t i = 0; i < all->count; i++) {
        const float along = member_of(context, marcher(context, i))->march.at.x;
        rearmost[marcher(context, i)->def.formation_rank] = along;
        all->keeps_right =
            all->keeps_right || !has_come(context, member_of(context, marcher(context, i))->march.keeps_right_until);
        back = min_f32(back, along);
        front = max_f32(front, along);
        all->is_sorting = all->is_sorting || must_fall_back(context, all, rearmost, marcher(context, i));
    }
    all->pitch = file_pitch(all->members, all->is_sorting);
    const int32_t files = files_that_fit(all, back, front);
    if (all->count > (uint32_t)(files * MOST_ROWS) && files < all->members->own->files && !all->keeps_right) {
        break_up(context, all);
        return;
    }
    /* Once the first have left for their places, the rest keep the stations that they have. */
    if (all->members->own->notes.fellows == 0 && front < -(all->members->own->notes.radius + 2 * BREAK_UP))
        assign_stations(context, all, files);
    float last = INFINITY;
    for (uint32_t i = 0; i < all->count; i++) {
        const march_state *state = &member_of(context, marcher(context, i))->march;
        all->half_width = max_f32(all->half_width, fabsf(state->station.y));
        last = min_f32(last, state->at.x - state->station.x);
    }
    for (uint32_t i = 0; i < all->count; i++) {
        unit_record *self = marcher(context, i);
        const march_state *state = &member_of(context, self)->march;
        const float ahead = state->at.x - state->station.x - last - STATION_SLACK;
        self->pace =
            self->task.order.match_speed || all->is_sorting ? clamp_f32(1 - ahead / SLOWING_OVER, SLOWEST_PACE, 1) : 1;
        const float aside = must_fall_back(context, all, rearmost, self) ? all->pitch / 2 : 0;
        if (has_come(context, state->off_file_until))
            keep_to_file(context, all, self, state->station.y + (state->station.y > 0 ? -aside : aside));
    }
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
    wc3loco__lay_line(context, &line, self, self->position, (line_berth){(float)self->fit->side + 1, 0.9f});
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
    column all = {.members = members, .ground = static_space(members->model->fit)};
    wc3loco__measure_line(context->map, &own->line, &all.line);
    take_roll(context, &all);
    if (all.count > 0) {
        steer_column(context, &all);
        return;
    }
    /* A long route is marched in parts. */
    own->may_march = !cell_equal(unpack_cell(own->line.points[own->line.count - 1]), own->anchor);
    own->line.count = 0;
}
