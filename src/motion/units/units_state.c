#include "motion/units/units_state.h"

#include "base/angles.h"
#include "motion/units/gait.h"
#include "motion/units/turns.h"
#include "motion/units/units.h"

static void code_gait(codec *io, wc3loco_gait *gait)
{
    code_size(io, &gait->speed);
    code_size(io, &gait->turn_rate);
    code_size(io, &gait->prop_window);
    code_length(io, &gait->min_speed);
    code_length(io, &gait->max_speed);
}

static void code_model(codec *io, wc3loco_model *model)
{
    code_size(io, &model->scale);
    code_length(io, &model->launch.x);
    code_length(io, &model->launch.y);
    code_length(io, &model->launch.z);
    code_length(io, &model->launch_swim_z);
    code_length(io, &model->impact_z);
    code_length(io, &model->impact_swim_z);
    code_size(io, &model->elevation_radius);
    code_size(io, &model->max_pitch);
    code_size(io, &model->max_roll);
    code_length(io, &model->selection_z);
}

/* Where the unit was first put no longer matters. */
static void code_unit_def(codec *io, wc3loco_unit_def *def)
{
    CODE_KIND(io, wc3loco_move_type, def->body.move_type, WC3LOCO_MOVE_AMPH);
    code_size(io, &def->body.collision_size);
    code_gait(io, &def->gait);
    code_length(io, &def->fly_height);
    code_length(io, &def->move_floor);
    code_i32(io, &def->owner, 0, WC3LOCO_MAX_OWNERS - 1);
    code_i32(io, &def->formation_rank, 0, INT32_MAX);
    code_bool(io, &def->repulsion.enabled);
    code_i32(io, &def->repulsion.strength, 0, REPULSION_STRENGTHS - 1);
    code_i32(io, &def->repulsion.group, 0, INT32_MAX);
    code_i32(io, &def->repulsion.priority, INT32_MIN, INT32_MAX);
    code_model(io, &def->model);
    code_u64(io, &def->user_data);
    if (is_reading(io))
        codec_require(io, wc3loco__valid_unit_def(def), "a unit's def is invalid");
}

void wc3loco__code_unit(codec *io, const motion_context *context, unit_record *self)
{
    code_unit_def(io, &self->def);
    code_point(io, &self->position);
    code_f32(io, &self->facing, 0, FULL_TURN);
    code_bool(io, &self->paused);
    code_bool(io, &self->pathing);
    code_bool(io, &self->ignores_units);
    if (io->version >= 2) {
        code_bool(io, &self->hidden);
        code_bool(io, &self->grounded);
        codec_require(io, !self->grounded || self->def.body.move_type == WC3LOCO_MOVE_FLY,
                      "a grounded unit is no flyer");
        wc3loco__code_turn(io, context, self);
    }
    if (!is_reading(io) || !codec_ok(io) ||
        !wc3loco__codec_try(io, wc3loco__prepare_passage(context, passage_of(self), &self->fit)))
        return;
    wc3loco__refresh_speed(context->rules, self);
    wc3loco__take_up_cells(context, self, STANCE_STANDING);
    context->units->journal.sightings[self->slot] = first_sighting(self->position, self->facing, WAS_VISIBLE);
}

void wc3loco__code_walk(codec *io, const motion_context *context, unit_record *self)
{
    code_direction(io, &self->heading);
    code_u32(io, &self->moved_at);
    if (!has_order(self))
        return;
    code_f32(io, &self->pace, 0, 1);
    code_point(io, &self->steering_point);
    code_f32(io, &self->next_speed, 0, self->speed);
    code_bool(io, &self->aligned);
    if (self->aligned)
        code_f32(io, &self->distance, 0, 8 * WC3LOCO_MAX_LENGTH);
    if (!is_mover(self))
        return;
    bool stalled = occupant_of(context, self)->stance == STANCE_STALLED;
    code_bool(io, &stalled);
    if (is_reading(io) && stalled)
        wc3loco__occupancy_move(context->occupancy, self->slot, cell_under(context, self), STANCE_STALLED);
}
