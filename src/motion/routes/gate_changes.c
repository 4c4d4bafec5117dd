#include "motion/routes/gate_changes.h"

#include "motion/routes/requests.h"
#include "motion/routes/route.h"

/* Any way through gates walks to one of them, and away from one. It is never wrongly false. */
static bool may_offer_short_cut(const motion_context *context, const unit_record *self)
{
    const gates *links = context->gates;
    float to_gate = INFINITY;
    float from_gate = INFINITY;
    for (uint32_t slot = 0; slot < links->ids.used; slot++) {
        const wc3loco_gate_def *gate = &links->items[slot].def;
        if (!gate->enabled)
            continue;
        to_gate = min_f32(to_gate, vec_distance(self->position, rect_nearest_point(gate->area, self->position)));
        from_gate = min_f32(from_gate, vec_distance(gate->destination, plan_of(context, self)->goal));
    }
    return to_gate + from_gate < remaining_length(context, self) + WC3LOCO_GATE_RINGS * WC3LOCO_CELL_SIZE;
}

void wc3loco__heed_gate_changes(const motion_context *context)
{
    planner *plans = &context->routes->planner;
    if (plans->gates_seen == context->gates->revision)
        return;
    plans->gates_seen = context->gates->revision;
    for (int32_t i = 0; i < SHARED_FIELDS; i++)
        plans->fields[i].phase = FIELD_UNUSED;
    FOR_EACH_SLOT (slot, &context->units->busy) {
        unit_record *self = unit_in(context, slot);
        const route_ending ending = plan_of(context, self)->route.ending;
        if (self->phase == PHASE_TURNING)
            continue;
        if (ending == ROUTE_AT_GATE || (!is_waiting(self) && may_offer_short_cut(context, self)))
            wc3loco__request(context, self, REQUEST_ROUTE);
        else if (ending == ROUTE_FALLS_SHORT)
            wc3loco__request(context, self, REQUEST_RECHECK);
    }
}
