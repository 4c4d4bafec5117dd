#include "motion/handover.h"

#include "motion/orders.h"
#include "motion/route.h"
#include "pathing/sweep.h"
#include "routing/smooth.h"

static vec2 start_point(const scene *world, const unit_record *self, const errand *trip)
{
    return cell_equal(trip->start, cell_under(world, self)) ? self->position : cell_centre(world->map, trip->start);
}

bool wc3loco__sees(const unit_record *self, vec2 from, vec2 to, int32_t *work)
{
    const space room = static_space(self->fit);
    spend(work, ring_distance(cell_of(&self->fit->map, from), cell_of(&self->fit->map, to)));
    return wc3loco__line_is_clear(&room, from, to);
}

/* points[0] is kept free for the errand's start, in case the unit is not there. */
static void hand_over(const scene *world, unit_record *self, const errand *trip, cell *points, int32_t count,
                      bool complete, int32_t *work)
{
    const bool goes_by_start = !cell_equal(trip->start, cell_under(world, self)) &&
                               !wc3loco__sees(self, self->position, cell_centre(world->map, points[1]), work);
    points[0] = trip->start;
    wc3loco__adopt_route(world, self, trip, goes_by_start ? points : points + 1, count + goes_by_start, complete);
    self->request.served_at = world->motion->now;
    self->waiting = false;
    wc3loco__refresh_stance(world, self);
    world->motion->counters.routes++;
}

void wc3loco__hand_over_corners(const scene *world, unit_record *self, const errand *trip, const cell *corners,
                                int32_t corner_count, bool complete, int32_t *work)
{
    const space room = static_space(self->fit);
    const vec2 from = start_point(world, self, trip);
    cell points[ROUTE_POINTS] = {trip->start, trip->goal};
    bool whole = true;
    int32_t count = 1;
    if (corner_count > 1)
        count = wc3loco__pull_straight(&room, from, corners, corner_count, points + 1, ROUTE_POINTS - 2, &whole, work);
    /* The last leg was tested to its cell's centre. If the exact end is out of sight, go by that centre. */
    if (complete && whole &&
        !wc3loco__sees(self, count > 1 ? cell_centre(world->map, points[count - 1]) : from, trip->end, work))
        points[++count] = trip->goal;
    hand_over(world, self, trip, points, count, complete && whole, work);
}

bool wc3loco__hand_over_straight(const scene *world, unit_record *self, const errand *trip, int32_t *work)
{
    if (!wc3loco__sees(self, start_point(world, self, trip), trip->end, work))
        return false;
    cell points[] = {trip->start, trip->goal};
    hand_over(world, self, trip, points, 1, true, work);
    return true;
}
