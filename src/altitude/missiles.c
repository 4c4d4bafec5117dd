/* Where missiles start, where they aim, and how they home. */
#include "altitude/model.h"
#include "base/angles.h"
#include "base/valid.h"

wc3loco_status wc3loco_get_launch_point(const wc3loco_pose *pose, wc3loco_vec3 *point)
{
    if (!wc3loco__valid_pose(pose) || !point)
        return WC3LOCO_INVALID_ARGUMENT;
    const wc3loco_model *model = &pose->model;
    const vec2 offset = vec_scale((vec2){model->launch.x, model->launch.y}, model->scale);
    const vec2 start = vec_add(pose->position, vec_rotate(offset, wc3loco__direction(pose->facing)));
    const float rise = pose->altitude.swimming ? model->launch_swim_z : model->launch.z;
    *point = (wc3loco_vec3){start.x, start.y, pose->altitude.z + rise * model->scale};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_aim_point(const wc3loco_pose *pose, wc3loco_vec3 *point)
{
    if (!wc3loco__valid_pose(pose) || !point)
        return WC3LOCO_INVALID_ARGUMENT;
    const float rise = pose->altitude.swimming ? pose->model.impact_swim_z : pose->model.impact_z;
    *point = (wc3loco_vec3){pose->position.x, pose->position.y, pose->altitude.z + rise};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_step_missile(wc3loco_missile *missile, wc3loco_vec3 aim, float distance)
{
    if (!missile || !valid_point3(missile->position) || !valid_length(missile->facing) || !valid_point3(aim) ||
        !valid_size(distance))
        return WC3LOCO_INVALID_ARGUMENT;
    const wc3loco_vec3 from = missile->position;
    const vec2 across = {aim.x - from.x, aim.y - from.y};
    const float rise = aim.z - from.z;
    const float range = sqrtf(vec_dot(across, across) + rise * rise);
    if (!vec_equal(across, (vec2){0, 0}))
        missile->facing = wc3loco__wrap_angle(wc3loco__angle_of(across));
    missile->hit = range < distance;
    if (range <= distance) {
        missile->position = aim;
        return WC3LOCO_OK;
    }
    const float share = distance / range;
    missile->position = (wc3loco_vec3){from.x + across.x * share, from.y + across.y * share, from.z + rise * share};
    return WC3LOCO_OK;
}

static float ground_distance(wc3loco_vec3 from, wc3loco_vec3 to)
{
    return vec_distance((vec2){from.x, from.y}, (vec2){to.x, to.y});
}

wc3loco_status wc3loco_get_missile_arc(const wc3loco_missile *missile, wc3loco_vec3 launch, wc3loco_vec3 aim, float arc,
                                       wc3loco_arc *result)
{
    if (!missile || !result || !valid_point3(missile->position) || !valid_point3(launch) || !valid_point3(aim) ||
        !valid_size(arc))
        return WC3LOCO_INVALID_ARGUMENT;
    const float flown = ground_distance(launch, missile->position);
    const float left = ground_distance(missile->position, aim);
    const float whole = flown + left;
    const vec2 way = {whole, aim.z - launch.z + 4 * arc * (left - flown)};
    *result = (wc3loco_arc){.z = missile->position.z + (whole > 0 ? 4 * arc * flown * left / whole : 0),
                            .pitch = wc3loco__angle_of(way)};
    return WC3LOCO_OK;
}
