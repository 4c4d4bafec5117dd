#include "motion/steering/lanes.h"

#include "base/angles.h"
#include "base/result.h"
#include "motion/places/places.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/tuning.h"

wc3loco_status wc3loco__headings_reserve(headings *seen, const wc3loco_allocator *allocator, const frame *map)
{
    if (seen->marks)
        return WC3LOCO_OK;
    seen->columns = (map->width + LANE_TILE - 1) / LANE_TILE;
    seen->tiles = seen->columns * ((map->height + LANE_TILE - 1) / LANE_TILE);
    TRY(slot_set_reserve(&seen->marked, allocator, (size_t)seen->tiles));
    seen->marks = wc3loco__allocate(allocator, (size_t)seen->tiles, sizeof *seen->marks);
    return seen->marks ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__headings_free(headings *seen, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, seen->marks);
    slot_set_free(&seen->marked, allocator);
}

void wc3loco__age_headings(const motion_context *context)
{
    headings *seen = &context->steering->headings;
    if (context->now % context->steps.second != 0)
        return;
    FOR_EACH_SLOT (tile, &seen->marked) {
        tile_marks *marks = &seen->marks[tile];
        uint64_t any = 0;
        memcpy(&any, marks->now, sizeof any);
        memcpy(marks->before, marks->now, sizeof marks->now);
        memset(marks->now, 0, sizeof marks->now);
        slot_set_put(&seen->marked, tile, any != 0);
    }
}

static uint32_t tile_of(const headings *seen, cell at)
{
    return (uint32_t)(at.y / LANE_TILE * seen->columns + at.x / LANE_TILE);
}

static uint8_t tag_of(const motion_context *context, const unit_record *self)
{
    return (uint8_t)(1 + member_of(context, self)->party % (SEVERAL_PARTIES - 1));
}

/* A unit's own marks are no oncoming traffic, and nor are those of its fellows beyond a bend. */
static bool has_oncoming(const tile_marks *marks, int32_t octant, uint8_t tag)
{
    /* The opposite heading, and the one on each side of it. */
    for (int32_t turn = 3; turn <= 5; turn++) {
        const uint8_t now = marks->now[(octant + turn) % 8];
        const uint8_t before = marks->before[(octant + turn) % 8];
        if ((now != 0 && now != tag) || (before != 0 && before != tag))
            return true;
    }
    return false;
}

bool wc3loco__has_oncoming_at(const motion_context *context, const unit_record *self, cell at, vec2 direction)
{
    const headings *seen = &context->steering->headings;
    return has_oncoming(&seen->marks[tile_of(seen, at)], octant_of(direction), tag_of(context, self));
}

static bool meets_oncoming(const motion_context *context, const unit_record *self, vec2 direction)
{
    headings *seen = &context->steering->headings;
    const uint8_t tag = tag_of(context, self);
    const cell at = cell_under(context, self);
    const int32_t octant = octant_of(direction);
    uint8_t *mark = &seen->marks[tile_of(seen, at)].now[octant];
    *mark = *mark == 0 || *mark == tag ? tag : SEVERAL_PARTIES;
    slot_set_put(&seen->marked, tile_of(seen, at), true);

    for (int32_t cells = 0; cells <= ONCOMING_AHEAD; cells += LANE_TILE) {
        const cell ahead = {at.x + (int32_t)(direction.x * (float)cells), at.y + (int32_t)(direction.y * (float)cells)};
        if (frame_contains(context->map, ahead) && has_oncoming(&seen->marks[tile_of(seen, ahead)], octant, tag))
            return true;
    }
    return false;
}

static vec2 point_ahead(const motion_context *context, const unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    vec2 from = self->position;
    float left = cells_long(LANE_AHEAD);
    for (int32_t i = way->next; i < way->count; i++) {
        const vec2 to = route_point(context->map, way, i);
        const float length = vec_distance(from, to);
        if (length > left)
            return vec_add(from, vec_scale(vec_sub(to, from), left / length));
        left -= length;
        from = to;
    }
    return from;
}

bool wc3loco__find_lane(const motion_context *context, unit_record *self)
{
    lane *own = &pilot_of(context, self)->lane;
    own->active = false;
    own->queue_limit = NO_QUEUE_LIMIT;
    if (space_among(context, self, STANCE_MOVING).layer != LAYER_GROUND ||
        !frame_contains(context->map, cell_under(context, self)) ||
        remaining_length(context, self) < cells_long(2 * LANE_AHEAD))
        return false;
    /* The way to a near waypoint can point anywhere, and would look like oncoming traffic. */
    const vec2 ahead = point_ahead(context, self);
    const vec2 direction = vec_unit(vec_sub(ahead, self->position));
    if (!meets_oncoming(context, self, direction))
        return false;
    own->queue_limit = LONGEST_QUEUE;
    if (!fit_has(self->fit, cell_of(context->map, ahead)))
        return true;
    const space room = wc3loco__walled_space(context, self);
    const vec2 right = vec_right(direction);
    const float on_left = wc3loco__free_run(&room, ahead, vec_scale(right, -1), LANE_WALLS);
    if (on_left == LANE_WALLS)
        return true;
    const float on_right = wc3loco__free_run(&room, ahead, right, LANE_WALLS);
    const float shift = min_f32((on_right - on_left + (float)self->fit->side) / 2, on_right);
    const float further_files = (on_left + on_right) / (float)self->fit->side;
    own->queue_limit = min_f32(SHORTEST_QUEUE + QUEUE_A_FILE * further_files, LONGEST_QUEUE);
    own->edge = vec_add(ahead, vec_scale(right, cells_long(shift)));
    own->direction = direction;
    /* Keeping right is no use where two cannot pass, nor where it leads up to a wall. */
    own->active = further_files >= 1 && wc3loco__free_run(&room, own->edge, direction, LANE_CLEAR) == LANE_CLEAR;
    return true;
}

vec2 wc3loco__bend_into_lane(const motion_context *context, const unit_record *self, vec2 way)
{
    const lane *own = &pilot_of(context, self)->lane;
    if (!own->active)
        return way;
    const float over = vec_cross(own->direction, vec_sub(self->position, own->edge)) / WC3LOCO_CELL_SIZE + LANE_MARGIN;
    return over <= 0 ? way : vec_unit(vec_add(way, vec_scale(vec_right(own->direction), min_f32(over * LANE_PULL, 1))));
}
