#include "motion/places/groups.h"

#include "motion/routes/route.h"

#include "base/result.h"
#include "base/sort.h"
#include "pathing/sweep.h"
#include "placement/rings.h"

/* A place is a cell and a flag, under the key that the places are sorted by. */
enum { CELL_BITS = 12, CELL_MASK = (1 << CELL_BITS) - 1, TAKEN = 1 << 2 * CELL_BITS, KEY_SHIFT = 32 };
enum { NEAR_CELLS = 8 };

static uint64_t place_at(cell at, uint32_t key)
{
    return (uint64_t)key << KEY_SHIFT | (uint32_t)(at.y << CELL_BITS | at.x);
}

static cell cell_of_place(uint64_t place)
{
    return (cell){(int32_t)(place & CELL_MASK), (int32_t)(place >> CELL_BITS & CELL_MASK)};
}

/* Adds the points of one ring of the lattice that fit and can be seen from the centre. */
static void add_ring(group *made, fit_plane *fit, int32_t ring)
{
    const space room = static_space(fit);
    const cell centre = cell_of(&fit->map, made->centre);

    for (int32_t y = -ring; y <= ring; y++) {
        for (int32_t x = -ring; x <= ring; x += abs_i32(y) == ring ? 1 : 2 * ring) {
            const cell at = {centre.x + x * made->pitch, centre.y + y * made->pitch};
            if (wc3loco__line_is_clear(&room, made->centre, cell_centre(&fit->map, at)))
                made->places[made->place_count++] = place_at(at, (uint32_t)(x * x + y * y));
        }
    }
}

wc3loco_status wc3loco__group_init(group *made, const wc3loco_allocator *allocator, fit_plane *fit, vec2 point,
                                   uint32_t members)
{
    const space room = static_space(fit);
    *made = (group){.members = members,
                    .centre = wc3loco__nearest_place(&room, point, WC3LOCO_MAX_RINGS).position,
                    .pitch = fit->side + 1};
    /* A square holds a third more than the circle inside it. */
    const int32_t enough = (int32_t)(members + members / 3);
    size_t capacity = 0;
    for (int32_t ring = 0, before = -1; made->place_count > before && made->place_count <= enough; ring++) {
        before = made->place_count;
        TRY(RESERVE(allocator, made->places, capacity, (size_t)(made->place_count + 8 * ring + 1)));
        add_ring(made, fit, ring);
    }
    wc3loco__sort_keys(made->places, (size_t)made->place_count);
    made->place_count = min_i32(made->place_count, (int32_t)members);
    /* In a nook there are too few places, and those without one settle further out. */
    made->radius = sqrtf((float)members / 3) * (float)made->pitch * WC3LOCO_CELL_SIZE;
    if (made->place_count > 0) {
        const vec2 furthest = cell_centre(&fit->map, cell_of_place(made->places[made->place_count - 1]));
        made->radius = max_f32(made->radius, vec_distance(made->centre, furthest));
    }
    return WC3LOCO_OK;
}

void wc3loco__groups_free(groups *all, const wc3loco_allocator *allocator)
{
    for (size_t slot = 0; slot < all->capacity; slot++)
        wc3loco__release(allocator, all->items[slot].places);
    wc3loco__release(allocator, all->items);
    wc3loco__pool_free(&all->ids, allocator);
}

void wc3loco__leave_group(const motion_context *context, uint32_t slot)
{
    places *all = context->places;
    if (slot == NO_SLOT || --all->groups.items[slot].members > 0)
        return;
    wc3loco__release(context->allocator, all->groups.items[slot].places);
    all->groups.items[slot] = (group){0};
    wc3loco__pool_give_back(&all->groups.ids, slot);
}

static group *group_of(const motion_context *context, const unit_record *self)
{
    return self->task.group == NO_SLOT ? NULL : &context->places->groups.items[self->task.group];
}

static float depth_of(const frame *map, const group *own, uint64_t place)
{
    return vec_dot(vec_sub(cell_centre(map, cell_of_place(place)), own->centre), own->depth);
}

static void sort_by_depth(const frame *map, group *own, vec2 first_comer)
{
    own->depth = vec_equal(first_comer, own->centre) ? (vec2){1, 0} : vec_unit(vec_sub(own->centre, first_comer));
    for (int32_t i = 0; i < own->place_count; i++) {
        const float shallowness = WC3LOCO_MAX_LENGTH - depth_of(map, own, own->places[i]);
        own->places[i] = place_at(cell_of_place(own->places[i]), (uint32_t)shallowness);
    }
    wc3loco__sort_keys(own->places, (size_t)own->place_count);
}

/* The deepest free place, less half of its sideways distance from the unit; or -1. */
static int32_t best_place(const frame *map, group *own, vec2 from)
{
    while (own->first_free < own->place_count && (own->places[own->first_free] & TAKEN))
        own->first_free++;
    int32_t best = -1;
    float best_score = -INFINITY;
    for (int32_t i = own->first_free; i < own->place_count && depth_of(map, own, own->places[i]) > best_score; i++) {
        const vec2 offset = vec_sub(cell_centre(map, cell_of_place(own->places[i])), from);
        const float score = depth_of(map, own, own->places[i]) - fabsf(vec_cross(own->depth, offset)) / 2;
        if (!(own->places[i] & TAKEN) && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

bool wc3loco__take_place(const motion_context *context, unit_record *self)
{
    group *own = group_of(context, self);
    const space room = static_space(self->fit);
    if (!own || member_of(context, self)->group_place >= 0 ||
        vec_distance(self->position, own->centre) > own->radius + NEAR_CELLS * WC3LOCO_CELL_SIZE ||
        !wc3loco__line_is_clear(&room, self->position, own->centre))
        return false;
    if (vec_equal(own->depth, (vec2){0, 0}))
        sort_by_depth(context->map, own, self->position);
    member_of(context, self)->group_place = best_place(context->map, own, self->position);
    if (member_of(context, self)->group_place < 0)
        return false;
    own->places[member_of(context, self)->group_place] |= TAKEN;
    plan_of(context, self)->goal =
        cell_centre(context->map, cell_of_place(own->places[member_of(context, self)->group_place]));
    wc3loco__head_straight_for_goal(context, self);
    wc3loco__restart_progress(context, self);
    return true;
}

void wc3loco__give_up_place(const motion_context *context, unit_record *self, bool arrived)
{
    if (member_of(context, self)->group_place < 0)
        return;
    group *own = group_of(context, self);
    if (!arrived ||
        ring_distance(cell_under(context, self), cell_of_place(own->places[member_of(context, self)->group_place])) >=
            own->pitch - 1) {
        own->places[member_of(context, self)->group_place] &= ~(uint64_t)TAKEN;
        own->first_free = min_i32(own->first_free, member_of(context, self)->group_place);
    }
    member_of(context, self)->group_place = -1;
}

bool wc3loco__is_among_group(const motion_context *context, const unit_record *self)
{
    const group *own = group_of(context, self);
    const int32_t pitch = own ? own->pitch : MAX_BODY_SIDE + 1;
    const vec2 centre = own ? own->centre : self->task.order.point;
    const float radius = own ? own->radius : self->task.formation_radius;
    if (radius == 0 || vec_distance(self->position, centre) > radius + 2 * (float)pitch * WC3LOCO_CELL_SIZE)
        return false;
    const occupant *body = occupant_of(context, self);
    occupant_scan scan =
        wc3loco__occupants_in(context->occupancy, (layer_kind)body->layer, rect_grown(occupant_cells(body), pitch));
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;)
        if (!has_order(unit_in(context, slot)))
            return true;
    return false;
}

wc3loco_event_kind wc3loco__event_at_place(const motion_context *context, const unit_record *self)
{
    const task *own = &self->task;
    const bool displaced = !vec_equal(own->place, own->order.point);
    return displaced &&
                   !wc3loco__connected(self->fit, cell_under(context, self), cell_of(context->map, own->order.point))
               ? WC3LOCO_EVENT_FELL_SHORT
               : WC3LOCO_EVENT_ARRIVED;
}
