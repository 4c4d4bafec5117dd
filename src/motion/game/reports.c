#include "motion/game/reports.h"

#include "motion/game/body.h"
#include "motion/game/searches.h"
#include "motion/units/targets.h"

static bool is_on_last_leg(const convoy *group)
{
    return group->course.planned && group->course.left == 0;
}

vec2 wc3loco__game_report_goal(const motion_context *context, const unit_record *self)
{
    const traveller *own = traveller_of(context, self);
    if (!own->travels)
        return wc3loco__goal_of(context, self, &self->task);
    const convoy *group = convoy_of(context, self);
    return wc3loco__in_world_units(context->map, is_on_last_leg(group) ? own->on.place : group->goal);
}

wc3loco_activity_kind wc3loco__game_report_activity(const motion_context *context, const unit_record *self,
                                                    uint32_t *blocker)
{
    const journey *on = &traveller_of(context, self)->on;
    const convoy *group = convoy_of(context, self);
    switch (on->delay) {
    case DELAY_NONE:
        break;
    case DELAY_TURN:
        return WC3LOCO_ACTIVITY_TURNING;
    case DELAY_SEARCH:
        return WC3LOCO_ACTIVITY_AWAITING_ROUTE;
    case DELAY_UNIT:
        *blocker = on->blocker;
        return WC3LOCO_ACTIVITY_HELD_UP;
    case DELAY_SHUT_OUT:
        return WC3LOCO_ACTIVITY_SHUT_OUT;
    case DELAY_THERE:
        if (group->lasting && is_on_last_leg(group))
            return WC3LOCO_ACTIVITY_IN_RANGE;
        return group->count > 1 ? WC3LOCO_ACTIVITY_HELD_UP : WC3LOCO_ACTIVITY_AWAITING_ROUTE;
    }
    return WC3LOCO_ACTIVITY_WALKING;
}

typedef struct point_list {
    const frame *map;
    vec2 *points;
    size_t count;
} point_list;

static void add_point(point_list *list, vec2 in_cells)
{
    const vec2 point = wc3loco__in_world_units(list->map, in_cells);
    if (list->count < WC3LOCO_MAX_ROUTE_POINTS &&
        (list->count == 0 || !vec_equal(point, list->points[list->count - 1])))
        list->points[list->count++] = point;
}

/* The waypoint, each bend after it, and the end. */
static void add_footpath(point_list *list, const footpath *path)
{
    cell at = path->waypoint;
    for (int32_t left = path->left; left > 0; left--) {
        if (left == path->left || path->steps[left] != path->steps[left - 1])
            add_point(list, cell_middle(at));
        at = cell_beside(at, path->steps[left - 1]);
    }
    add_point(list, path->end);
}

/* From that many stops ahead. False if the walk goes no further that is known: it ends short, or at a gate. */
static bool add_course(point_list *list, const course *way, int32_t ahead, vec2 last)
{
    for (; ahead < way->left; ahead++) {
        add_point(list, course_point(way, ahead, last));
        if (way->stops[way->left - 1 - ahead].gate != NO_GATE)
            return false;
    }
    if (!way->is_cut)
        add_point(list, way->is_short ? way->end : last);
    return !way->is_cut && !way->is_short;
}

size_t wc3loco__game_report_route(const motion_context *context, const unit_record *self,
                                  vec2 points[WC3LOCO_MAX_ROUTE_POINTS])
{
    const traveller *own = traveller_of(context, self);
    const course *shared = &convoy_of(context, self)->course;
    point_list list = {context->map, points, 0};
    if (own->on.arrived && is_on_last_leg(convoy_of(context, self)))
        return 0;
    if (own->path.planned)
        add_footpath(&list, &own->path);
    const bool ends_with_footpath = own->path.planned && own->course.left == 0;
    bool goes_on = !ends_with_footpath || !own->path.partial;
    if (own->course.planned && !ends_with_footpath)
        goes_on = add_course(&list, &own->course, 0, own->on.destination);
    else if (!own->course.planned && shared->planned)
        add_point(&list, own->on.place);
    if (goes_on && shared->left > 0 && !shared->uses_gate)
        (void)add_course(&list, shared, 1, convoy_of(context, self)->goal);
    return list.count;
}
