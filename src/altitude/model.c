#include "altitude/model.h"

#include "base/valid.h"

/* A z is a sum of valid lengths, such as a deck's own, its lift and a fly height, so it may exceed one. */
static const float MAX_Z = 16 * WC3LOCO_MAX_LENGTH;

wc3loco_model wc3loco_default_model(void)
{
    return (wc3loco_model){.scale = 1};
}

wc3loco_pose wc3loco_default_pose(void)
{
    return (wc3loco_pose){.body = {WC3LOCO_MOVE_FOOT, 16}, .model = wc3loco_default_model()};
}

bool wc3loco__valid_model(const wc3loco_model *model)
{
    return valid_size(model->scale) && valid_point3(model->launch) && valid_length(model->launch_swim_z) &&
           valid_length(model->impact_z) && valid_length(model->impact_swim_z) && valid_size(model->elevation_radius) &&
           valid_size(model->max_pitch) && valid_size(model->max_roll) && valid_length(model->selection_z);
}

bool wc3loco__valid_pose(const wc3loco_pose *pose)
{
    return pose && valid_body(pose->body) && valid_point(pose->position) && valid_length(pose->facing) &&
           fabsf(pose->altitude.z) <= MAX_Z && fabsf(pose->altitude.visible_z) <= MAX_Z &&
           wc3loco__valid_model(&pose->model);
}
