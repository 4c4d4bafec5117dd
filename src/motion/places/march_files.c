#include "motion/places/march_files.h"

#include "motion/places/tuning.h"
#include "motion/routes/walls.h"
#include "pathing/sweep.h"

enum { FUNNEL_STEPS = 6, MOST_TRIES = 16 };

/* The room to the left of the line, and to its right. */
static vec2 room_at(const column *all, float along)
{
    const vec2 middle = in_world_units(wc3loco__line_point(&all->line, along));
    const vec2 right = vec_right(wc3loco__line_direction(&all->line, along));
    if (!fit_has(all->ground.fit, cell_of(&all->ground.fit->map, middle)))
        return (vec2){0, 0};
    const vec2 room = room_across(&all->ground, middle, right);
    const float on_left = room.x;
    const float on_right = room.y;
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

int32_t wc3loco__files_that_fit(const column *all, float back, float front)
{
    int32_t files = all->members->own->files;
    const float from = max_f32(back, all->line.along[0]);
    const float length = min_f32(front + NARROWS_AHEAD, 0) - from;
    const int32_t samples = clamp_i32((int32_t)(length / 2), 0, 64);
    for (int32_t i = 0; i < samples; i++) {
        const vec2 room = room_at(all, from + length * (float)i / (float)samples);
        files = min_i32(files, 1 + (int32_t)((room.x + room.y) / (all->side + FILE_GAP)));
    }
    return files;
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

void wc3loco__trace_file(const motion_context *context, column *all, const unit_record *self, file_route *way)
{
    const packed_line *line = &all->members->own->line;
    const march_state *state = march_of(context, self);
    float along = state->at.x;
    vec2 aim = self->position;
    way->count = 0;
    while (way->count < 2 && along < 0 && find_aim(context, all, self, aim, state->station.y, &along, &aim))
        way->points[way->count++] = cell_of(context->map, aim);
    for (int32_t i = 0; way->count > 0 && i < line->count; i++)
        if (all->line.along[i] > along || i + 1 == line->count)
            way->points[way->count++] = unpack_cell(line->points[i]);
}
