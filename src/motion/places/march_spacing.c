#include "motion/places/march_spacing.h"

#include "motion/places/tuning.h"
#include "motion/routes/walls.h"
#include "motion/units/neighbour.h"
#include "pathing/sweep.h"

enum { LISTED_EACH_WAY = 32 };
enum { PACES = 8 }; /* Six, and two more to fill the vectors. */

/* Cells to the right. */
static const float SHIFTS[] = {0, 1, -1, 2, -2, 3, -3, 4.5f, -4.5f, 7, -7};

typedef struct fellows {
    int32_t count;
    neighbour each[2 * LISTED_EACH_WAY];
} fellows;

static vec2 velocity_of(const unit_record *self, vec2 heading, float pace)
{
    return vec_scale(heading, pace * self->speed / WC3LOCO_CELL_SIZE);
}

static void list_fellows(const motion_context *context, const column *all, uint32_t index, fellows *near)
{
    const unit_record *self = marcher(context, index);
    const layer_kind layer = space_among(context, self, STANCE_MOVING).layer;
    const vec2 middle = body_middle(self->position, self->fit->side);
    near->count = 0;
    for (uint32_t i = index > LISTED_EACH_WAY ? index - LISTED_EACH_WAY : 0;
         layer != LAYER_NONE && i < all->count && i <= index + LISTED_EACH_WAY; i++) {
        const unit_record *other = marcher(context, i);
        const vec2 at = vec_sub(body_middle(other->position, other->fit->side), middle);
        const float apart = max_f32(fabsf(at.x), fabsf(at.y));
        const float touching = (float)(self->fit->side + other->fit->side) / 2;
        if (i == index || apart > touching + FELLOW_SIGHT || occupant_of(context, other)->layer != layer)
            continue;
        /* Bodies take whole cells, so two can be nearer than their squares allow. They then come no nearer. */
        const vec2 heading = vec_unit(vec_sub(other->steering_point, other->position));
        near->each[near->count++] =
            (neighbour){at, velocity_of(other, heading, other->pace), min_f32(touching, apart - 0.05f)};
    }
}

typedef struct choice {
    float cost, pace;
} choice;

/* The best pace on one heading. Each fellow that the unit would touch costs up to 1: the sooner, the more. */
static choice choose_pace(const unit_record *self, const fellows *near, vec2 heading)
{
    const vec2 full = velocity_of(self, heading, 1);
    const float paces[PACES] = {self->pace, 0.2f, 0.4f, 0.6f, 0.8f, 1, 1, 1};
    float costs[PACES];
    for (int32_t i = 0; i < PACES; i++)
        costs[i] = PACE_COST * fabsf(paces[i] - self->pace);
    for (const neighbour *other = near->each; other < near->each + near->count; other++) {
        float times[PACES];
#pragma GCC unroll 1 /* Unrolled, it would not become vectors. */
        for (int32_t i = 0; i < PACES; i++)
            times[i] = time_to_touch(other, full.x * paces[i], full.y * paces[i]);
#pragma GCC unroll 1
        for (int32_t i = 0; i < PACES; i++)
            costs[i] += max_f32(FORESIGHT - times[i], 0) / FORESIGHT;
    }
    choice best = {costs[0], paces[0]};
    for (int32_t i = 1; i < PACES; i++)
        best = costs[i] < best.cost ? (choice){costs[i], paces[i]} : best;
    return best;
}

static bool can_go_by(const motion_context *context, const unit_record *self, vec2 point, const file_route *way)
{
    const space room = wc3loco__walled_space(context, self);
    return wc3loco__line_is_clear(&room, self->position, point) &&
           wc3loco__line_is_clear(&room, point, cell_centre(context->map, way->points[1]));
}

void wc3loco__keep_spacing(const motion_context *context, const column *all, uint32_t index, file_route *way)
{
    unit_record *self = marcher(context, index);
    fellows near;
    list_fellows(context, all, index, &near);
    const vec2 aim = cell_centre(context->map, way->points[0]);
    const vec2 straight = vec_unit(vec_sub(aim, self->position));
    choice best = {INFINITY, self->pace};
    for (size_t i = 0; i < sizeof SHIFTS / sizeof *SHIFTS; i++) {
        const cell at = cell_of(context->map, vec_add(aim, vec_scale(vec_right(straight), cells_long(SHIFTS[i]))));
        const vec2 point = cell_centre(context->map, at);
        const vec2 heading = vec_unit(vec_sub(point, self->position));
        const float turning =
            OFF_FILE_COST * (1 - vec_dot(heading, straight)) + TURN_COST * (1 - vec_dot(heading, self->heading));
        if (turning >= best.cost)
            continue;
        choice tried = choose_pace(self, &near, heading);
        tried.cost += turning;
        if (tried.cost < best.cost && (i == 0 || can_go_by(context, self, point, way))) {
            best = tried;
            way->points[0] = at;
        }
    }
    self->pace = best.pace;
}
