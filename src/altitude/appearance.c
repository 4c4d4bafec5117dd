/* What a renderer needs beyond z: tilt, the selection circle and the shadow. */
#include "altitude/ground_check.h"
#include "altitude/model.h"
#include "base/angles.h"

static const float COS_45 = 0.70710678f;

/* Times the elevation radius. A sample so far below the highest lies past a cliff or a deck's edge. */
static const float SHEER_DROP = 2.5f;

static float tile_mean(const wc3loco_terrain *terrain, int32_t column, int32_t row)
{
    float sum = 0;
    for (int32_t corner = 0; corner < 4; corner++)
        sum += wc3loco__ground_without_ramps(terrain, column + corner % 2, row + corner / 2);
    return sum / 4;
}

/* The game tilts units by the mean heights of tiles, which are smoother than the ground itself. */
static float smoothed_ground(const wc3loco_terrain *terrain, vec2 point)
{
    const vec2 offset = vec_sub(point, terrain->map.origin);
    const grid_span x = span_between_centres(offset.x, WC3LOCO_TILE_SIZE, terrain->columns - 1);
    const grid_span y = span_between_centres(offset.y, WC3LOCO_TILE_SIZE, terrain->rows - 1);
    const float means[] = {tile_mean(terrain, x.low, y.low), tile_mean(terrain, x.high, y.low),
                           tile_mean(terrain, x.low, y.high), tile_mean(terrain, x.high, y.high)};
    return bilinear(means, 2, (tile_point){0, x.fraction, y.fraction});
}

/* What a player sees there: a deck's profile where that lies above the support. */
static wc3loco_altitude visible_surface(const altitude *heights, wc3loco_body body, vec2 point)
{
    wc3loco_altitude under;
    check_surface(heights, body, point, 0, &under);
    if (under.visible_z > under.z)
        under.surface = WC3LOCO_SURFACE_DECK;
    return under;
}

/* `way` is a unit vector in the body's own frame: forward and left. */
static float tilt_sample(const altitude *heights, const wc3loco_pose *pose, vec2 way)
{
    const vec2 offset = vec_rotate(vec_scale(way, pose->model.elevation_radius), wc3loco__direction(pose->facing));
    const vec2 point = vec_add(pose->position, offset);
    const wc3loco_altitude under = visible_surface(heights, pose->body, point);
    return under.surface == WC3LOCO_SURFACE_GROUND ? smoothed_ground(heights->terrain, point) : under.visible_z;
}

static float slope_angle(float run, float rise, float limit)
{
    return clamp_f32(wc3loco__angle_of((vec2){run, rise}), -limit, limit);
}

static void add_tilt(const altitude *heights, const wc3loco_pose *pose, wc3loco_appearance *look)
{
    enum { BEHIND, LEFT, RIGHT, SAMPLES };
    const float radius = pose->model.elevation_radius;
    float z[SAMPLES] = {[BEHIND] = tilt_sample(heights, pose, (vec2){-1, 0}),
                        [LEFT] = tilt_sample(heights, pose, (vec2){COS_45, COS_45}),
                        [RIGHT] = tilt_sample(heights, pose, (vec2){COS_45, -COS_45})};
    const float highest = max_f32(z[BEHIND], max_f32(z[LEFT], z[RIGHT]));
    for (int32_t i = 0; i < SAMPLES; i++)
        if (highest - z[i] >= SHEER_DROP * radius)
            z[i] = highest;
    look->pitch = slope_angle((1 + COS_45) * radius, (z[LEFT] + z[RIGHT]) / 2 - z[BEHIND], pose->model.max_pitch);
    look->roll = slope_angle(2 * COS_45 * radius, z[LEFT] - z[RIGHT], pose->model.max_roll);
}

wc3loco_appearance wc3loco__appearance(const altitude *heights, const wc3loco_pose *pose)
{
    const wc3loco_altitude under = visible_surface(heights, pose->body, pose->position);
    wc3loco_appearance look = {.selection_z = pose->altitude.visible_z + pose->model.selection_z,
                               .shadow_z = under.visible_z,
                               .shadow_surface = under.surface};
    if (pose->model.elevation_radius > 0 && (pose->model.max_pitch > 0 || pose->model.max_roll > 0))
        add_tilt(heights, pose, &look);
    return look;
}
