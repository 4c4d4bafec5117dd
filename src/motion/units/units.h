/* Adding and removing units, and putting their bodies on the map. */
#ifndef WC3LOCO_MOTION_UNITS_UNITS_H
#define WC3LOCO_MOTION_UNITS_UNITS_H

#include "motion/units/unit.h"

/* All that decides where a unit can go. */
typedef struct passage {
    wc3loco_body body;
    bool pathing, ignores_units, hidden, grounded;
} passage;

static inline passage passage_of(const unit_record *self)
{
    return (passage){self->def.body, self->pathing, self->ignores_units, self->hidden, self->grounded};
}

/* The layer whose cells it covers. */
static inline layer_kind covered_layer(passage shape)
{
    if (shape.ignores_units || shape.hidden)
        return LAYER_NONE;
    return shape.grounded ? LAYER_GROUND : body_layer(shape.body.move_type);
}

bool wc3loco__valid_gait(wc3loco_gait gait);
bool wc3loco__valid_unit_def(const wc3loco_unit_def *def);

/* After this, `count` units of this body can be added without failing. */
wc3loco_status wc3loco__units_reserve(const motion_context *context, wc3loco_body body, uint32_t count);
void wc3loco__units_free(unit_table *all, const wc3loco_allocator *allocator);
unit_record *wc3loco__units_add(const motion_context *context, const wc3loco_unit_def *def);
void wc3loco__units_remove(const motion_context *context, unit_record *self);

/* The fit plane for a passage, and room in its layer. */
wc3loco_status wc3loco__prepare_passage(const motion_context *context, passage shape, fit_plane **fit);
void wc3loco__set_passage(const motion_context *context, unit_record *self, passage shape, fit_plane *fit);

/* Puts the body there, unchecked. */
void wc3loco__set_position(const motion_context *context, unit_record *self, vec2 position);

/* Enters a unit that covers no cells yet. */
void wc3loco__take_up_cells(const motion_context *context, const unit_record *self, stance firmness);

#endif
