/* The one test of which units are walls to a unit's plans. */
#ifndef WC3LOCO_MOTION_ROUTES_WALLS_H
#define WC3LOCO_MOTION_ROUTES_WALLS_H

#include "motion/routes/routes.h"

/* One that is not on its way anywhere, or an enemy that has been held on its cell for a while. */
static inline bool is_wall_to(const motion_context *context, const unit_record *self, const unit_record *other)
{
    const stance firmness = (stance)occupant_of(context, other)->stance;
    return firmness == STANCE_STANDING || (firmness == STANCE_STALLED && !are_allies(context, self, other) &&
                                           steps_since(context, other->moved_at) >= context->steps.half_second);
}

/* The bodies of the unit's layer that could be in its way on some cells. It may be among them itself. */
static inline occupant_scan scan_bodies(const motion_context *context, const unit_record *self, cell_rect centres)
{
    const layer_kind layer = space_among(context, self, STANCE_MOVING).layer;
    const int32_t side = self->fit->side;
    if (layer == LAYER_NONE)
        return (occupant_scan){0};
    return wc3loco__occupants_in(context->occupancy, layer,
                                 (cell_rect){body_cells(centres.min, side).min, body_cells(centres.max, side).max});
}

/* Null after the last. The order depends on history, so no result may depend on it. */
static inline unit_record *next_body(const motion_context *context, const unit_record *self, occupant_scan *scan)
{
    for (uint32_t slot; scan->units && (slot = wc3loco__next_occupant(scan)) != NO_SLOT;)
        if (slot != self->slot)
            return unit_in(context, slot);
    return NULL;
}

/* The cells where the unit's body would overlap another's. */
static inline cell_rect cells_barred_by(const motion_context *context, const unit_record *self,
                                        const unit_record *other)
{
    return centres_touching(occupant_cells(occupant_of(context, other)), self->fit->side);
}

/* Closes those cells. Of a body that the unit overlaps already, only the cells where it would overlap more. */
void wc3loco__close_body(const motion_context *context, const unit_record *self, const unit_record *other,
                         const local_grid *local);

/* Where a unit can walk among standing units. It is quicker than space_among() if there are none. */
space wc3loco__walled_space(const motion_context *context, const unit_record *self);

#define LONGEST_RUN 24.0f

/* Cells that a body can walk from a point along a unit vector, up to `most`, which is at most LONGEST_RUN. */
float wc3loco__free_run(const space *room, vec2 from, vec2 direction, float most);

/* The free runs from a point of a road to its left, and to its right. */
static inline vec2 room_across(const space *room, vec2 from, vec2 right)
{
    return (vec2){wc3loco__free_run(room, from, vec_scale(right, -1), LONGEST_RUN),
                  wc3loco__free_run(room, from, right, LONGEST_RUN)};
}

#endif
