#include "motion/routes/shared_fields.h"

#include "base/result.h"

/* About what it costs to read a route from a field and smooth it. */
enum { READING_WORK = 2000 };

shared_field *wc3loco__shared_field_to(const motion_context *context, const unit_record *self, cell goal)
{
    shared_field *fields = context->routes->planner.fields;
    for (shared_field *shared = fields; shared < fields + SHARED_FIELDS; shared++)
        if (shared->phase != FIELD_UNUSED && shared->fit == self->fit && cell_equal(shared->goal, goal))
            return shared;
    return NULL;
}

static bool is_spare(const motion_context *context, const shared_field *shared)
{
    return shared->phase == FIELD_UNUSED ||
           (shared->phase == FIELD_READY && steps_since(context, shared->used_at) >= context->steps.second);
}

void wc3loco__consider_field(const motion_context *context, const unit_record *self, cell goal, int32_t search_work,
                             uint32_t *fellows)
{
    *fellows -= *fellows > 0;
    /* A field costs about one unit of work for each cell that it covers. */
    if ((int64_t)*fellows * (search_work - READING_WORK) <= wc3loco__region_size(self->fit, goal))
        return;
    shared_field *fields = context->routes->planner.fields;
    for (shared_field *shared = fields; shared < fields + SHARED_FIELDS; shared++) {
        if (!is_spare(context, shared))
            continue;
        *shared = (shared_field){FIELD_WANTED, flags_that_block(self), self->fit, goal, 0, shared->distances};
        *fellows = 0;
        return;
    }
}

wc3loco_status wc3loco__shared_fields_reserve(const motion_context *context)
{
    shared_field *fields = context->routes->planner.fields;
    for (shared_field *shared = fields; shared < fields + SHARED_FIELDS; shared++) {
        if (shared->phase != FIELD_WANTED && shared->phase != FIELD_GROWING)
            continue;
        TRY(wc3loco__field_reserve(&shared->distances, context->allocator, context->map, context->rules->work_budget,
                                   shared->phase == FIELD_GROWING));
        TRY(wc3loco__field_reserve_gates(&shared->distances, context->allocator, context->gates));
    }
    return WC3LOCO_OK;
}

void wc3loco__begin_wanted_fields(const motion_context *context)
{
    shared_field *fields = context->routes->planner.fields;
    for (shared_field *shared = fields; shared < fields + SHARED_FIELDS; shared++) {
        if (shared->phase != FIELD_WANTED)
            continue;
        wc3loco__field_begin(&shared->distances, shared->goal);
        wc3loco__field_admit_gates(&shared->distances, shared->fit, context->gates);
        shared->phase = FIELD_GROWING;
        context->counters->fields++;
    }
}

bool wc3loco__grow_shared_fields(const motion_context *context, int32_t *work)
{
    bool all_finished = true;
    shared_field *fields = context->routes->planner.fields;
    for (shared_field *shared = fields; shared < fields + SHARED_FIELDS; shared++) {
        if (shared->phase == FIELD_GROWING && wc3loco__field_run(&shared->distances, shared->fit, work)) {
            shared->phase = FIELD_READY;
            shared->used_at = context->now;
        }
        all_finished = all_finished && (shared->phase == FIELD_UNUSED || shared->phase == FIELD_READY);
    }
    return all_finished;
}

void wc3loco__drop_shared_fields(planner *plans, wc3loco_cell_flags changed)
{
    for (shared_field *shared = plans->fields; shared < plans->fields + SHARED_FIELDS; shared++)
        if (shared->blocked_by & changed)
            shared->phase = FIELD_UNUSED;
}
