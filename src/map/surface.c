#include "map/surface.h"

#include "base/angles.h"
#include "base/valid.h"

static const double RAY_START = 2560;
static const double EDGE_SLACK = 1e-6; /* Of a triangle's size, so that no ray slips between two. */

placed_mesh wc3loco__place_mesh(const mesh *model, const placed_record *record)
{
    return (placed_mesh){.model = model,
                         .position = record->position,
                         .scale = valid_point3(record->scale) ? record->scale : (wc3loco_vec3){0},
                         .heading = wc3loco__direction(record->facing)};
}

static triangle placed_triangle(const placed_mesh *placed, size_t index)
{
    triangle face = placed->model->triangles[index];
    for (wc3loco_vec3 *corner = face.corners; corner < face.corners + 3; corner++) {
        const vec2 turned =
            vec_rotate((vec2){corner->x * placed->scale.x, corner->y * placed->scale.y}, placed->heading);
        *corner = (wc3loco_vec3){placed->position.x + turned.x, placed->position.y + turned.y,
                                 placed->position.z + corner->z * placed->scale.z};
    }
    return face;
}

static wc3loco_rect grown_by(wc3loco_rect bounds, const triangle *face)
{
    for (const wc3loco_vec3 *corner = face->corners; corner < face->corners + 3; corner++)
        bounds = (wc3loco_rect){{min_f32(bounds.min.x, corner->x), min_f32(bounds.min.y, corner->y)},
                                {max_f32(bounds.max.x, corner->x), max_f32(bounds.max.y, corner->y)}};
    return bounds;
}

static const wc3loco_rect NO_BOUNDS = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

wc3loco_rect wc3loco__mesh_bounds(const placed_mesh *placed)
{
    wc3loco_rect bounds = NO_BOUNDS;
    for (size_t i = 0; i < placed->model->count; i++) {
        const triangle face = placed_triangle(placed, i);
        bounds = grown_by(bounds, &face);
    }
    return bounds;
}

/* Twice the signed area between a point and an edge. */
static double area_to(const wc3loco_vec3 *from, const wc3loco_vec3 *to, vec2 point)
{
    return ((double)from->x - (double)point.x) * ((double)to->y - (double)point.y) -
           ((double)from->y - (double)point.y) * ((double)to->x - (double)point.x);
}

/* A hit counts from either side. */
static float ray_height(const triangle *face, double area, vec2 point)
{
    double height = 0;
    for (size_t i = 0; i < 3; i++) {
        const double weight = area_to(&face->corners[(i + 1) % 3], &face->corners[(i + 2) % 3], point) / area;
        if (weight < -EDGE_SLACK)
            return NO_SURFACE;
        height += weight * (double)face->corners[i].z;
    }
    return height <= RAY_START ? (float)height : NO_SURFACE;
}

/* The sample at or before a point, on both axes. */
static cell sample_before(vec2 point, vec2 origin, vec2 spacing, const height_grid *grid)
{
    return (cell){(int32_t)clamp_f32((point.x - origin.x) / spacing.x, 0, (float)(grid->columns - 1)),
                  (int32_t)clamp_f32((point.y - origin.y) / spacing.y, 0, (float)(grid->rows - 1))};
}

bool wc3loco__cast_rays(const placed_mesh *placed, wc3loco_rect area, const height_grid *hits, int64_t *work)
{
    const vec2 size = vec_sub(area.max, area.min);
    const vec2 spacing = {size.x / (float)(hits->columns - 1), size.y / (float)(hits->rows - 1)};
    for (size_t i = 0; i < height_count(hits); i++)
        hits->heights[i] = NO_SURFACE;
    for (size_t i = 0; i < placed->model->count; i++) {
        const triangle face = placed_triangle(placed, i);
        const double face_area =
            area_to(&face.corners[1], &face.corners[2], (vec2){face.corners[0].x, face.corners[0].y});
        if (face_area == 0)
            continue;
        const wc3loco_rect bounds = grown_by(NO_BOUNDS, &face);
        const cell_rect near = {sample_before(bounds.min, area.min, spacing, hits),
                                sample_before(bounds.max, area.min, spacing, hits)};
        *work -= rect_area(near);
        if (*work < 0)
            return false;
        for (int32_t row = near.min.y; row <= near.max.y; row++) {
            for (int32_t column = near.min.x; column <= near.max.x; column++) {
                const vec2 point = {area.min.x + (float)column * spacing.x, area.min.y + (float)row * spacing.y};
                float *hit = &hits->heights[row * hits->columns + column];
                *hit = max_f32(*hit, ray_height(&face, face_area, point));
            }
        }
    }
    return true;
}

static float highest_round(const height_grid *hits, cell at)
{
    const cell_rect all = {{0, 0}, {hits->columns - 1, hits->rows - 1}};
    const cell_rect round = rect_intersection(rect_grown(rect_of_cell(at), 1), all);
    float highest = NO_SURFACE;
    for (int32_t y = round.min.y; y <= round.max.y; y++)
        for (int32_t x = round.min.x; x <= round.max.x; x++)
            highest = max_f32(highest, hits->heights[y * hits->columns + x]);
    return highest;
}

bool wc3loco__spread_hits(const height_grid *hits, float *heights)
{
    bool any = false;
    for (int32_t i = 0; i < hits->columns * hits->rows; i++) {
        const bool is_hit = hits->heights[i] > NO_SURFACE;
        heights[i] = is_hit ? hits->heights[i] : highest_round(hits, (cell){i % hits->columns, i / hits->columns});
        any = any || is_hit;
    }
    return any;
}
