/* Every request first gets a quick try, with a slice of the budget. Those that need more join a second line, where one
 * search at a time goes on from step to step. So a hard request never holds up the easy ones. Nor do units in a jam
 * that want to try again: they have a third line, which waits for their owner's first. */
#include "motion/planner.h"

#include "base/result.h"
#include "motion/errands.h"
#include "motion/shared_fields.h"

static void join_line(const scene *world, unit_record *self, line_kind kind)
{
    planner *plans = &world->motion->planner;
    const uint32_t owner_bit = UINT32_C(1) << self->def.owner;
    unit_line *line = &plans->lines[kind][self->def.owner];
    self->request.line = kind;
    self->request.next = NO_SLOT;
    self->request.previous = plans->owners_in_line[kind] & owner_bit ? line->last : NO_SLOT;
    *(self->request.previous == NO_SLOT ? &line->first : &unit_in(world, line->last)->request.next) = self->slot;
    line->last = self->slot;
    plans->owners_in_line[kind] |= owner_bit;
}

static void leave_line(const scene *world, unit_record *self)
{
    planner *plans = &world->motion->planner;
    request *asked = &self->request;
    if (asked->line == LINE_SERVING) {
        plans->long_slot = NO_SLOT;
    } else if (asked->line != LINE_NONE) {
        unit_line *line = &plans->lines[asked->line][self->def.owner];
        *(asked->previous == NO_SLOT ? &line->first : &unit_in(world, asked->previous)->request.next) = asked->next;
        *(asked->next == NO_SLOT ? &line->last : &unit_in(world, asked->next)->request.previous) = asked->previous;
        if (line->first == NO_SLOT)
            plans->owners_in_line[asked->line] &= ~(UINT32_C(1) << self->def.owner);
    }
    asked->line = LINE_NONE;
}

void wc3loco__request(const scene *world, unit_record *self, need wanted)
{
    if (wanted > self->request.wanted)
        self->request.wanted = wanted;
    if (self->request.line != LINE_NONE)
        return;
    world->motion->planner.units_waiting++;
    join_line(world, self, wanted == NEED_ROUTE_ROUND_UNITS ? LINE_RETRY : LINE_QUICK);
}

void wc3loco__withdraw_request(const scene *world, unit_record *self)
{
    world->motion->planner.units_waiting -= self->request.line != LINE_NONE;
    leave_line(world, self);
    self->request.wanted = NEED_NOTHING;
}

void wc3loco__withdraw_long_search(const scene *world, unit_record *self)
{
    if (self->request.line == LINE_QUICK)
        self->request.wanted = NEED_ROUTE;
    else
        wc3loco__withdraw_request(world, self);
}

static int32_t slice_of(const wc3loco_rules *rules)
{
    return max_i32(rules->work_budget / 4, WC3LOCO_MIN_WORK_BUDGET / 2);
}

wc3loco_status wc3loco__planner_reserve(const scene *world)
{
    planner *plans = &world->motion->planner;
    const wc3loco_allocator *allocator = &world->motion->allocator;
    const int32_t budget = world->rules->work_budget;
    if (!plans->fine && world->rules->planner == WC3LOCO_PLANNER_RETAIL) {
        plans->fine = wc3loco__allocate(allocator, 1, sizeof *plans->fine);
        if (!plans->fine)
            return WC3LOCO_OUT_OF_MEMORY;
    }
    TRY(wc3loco__overlay_reserve(&plans->overlay, allocator));
    TRY(wc3loco__search_reserve(&plans->quick_search, allocator, slice_of(world->rules), false));
    TRY(wc3loco__search_reserve(&plans->long_search, allocator, budget, plans->long_slot != NO_SLOT));
    return wc3loco__shared_fields_reserve(world);
}

void wc3loco__planner_free(planner *plans, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, plans->fine);
    wc3loco__overlay_free(&plans->overlay, allocator);
    wc3loco__search_free(&plans->quick_search, allocator);
    wc3loco__search_free(&plans->long_search, allocator);
    for (int32_t i = 0; i < SHARED_FIELDS; i++)
        wc3loco__field_free(&plans->fields[i].distances, allocator);
}

static uint32_t owners_waiting(const planner *plans, line_kind kind)
{
    return plans->owners_in_line[kind] | (kind == LINE_QUICK ? plans->owners_in_line[LINE_RETRY] : 0);
}

/* The waiting owner who has had the least work in this step. Ties go round, from the one after the last served. */
static unit_record *next_in_line(const scene *world, line_kind kind, const int32_t spent[WC3LOCO_MAX_OWNERS])
{
    planner *plans = &world->motion->planner;
    int32_t chosen = -1;
    for (int32_t i = 1; i <= WC3LOCO_MAX_OWNERS; i++) {
        const int32_t owner = (plans->last_owner[kind] + i) % WC3LOCO_MAX_OWNERS;
        if ((owners_waiting(plans, kind) >> owner & 1) && (chosen < 0 || spent[owner] < spent[chosen]))
            chosen = owner;
    }
    plans->last_owner[kind] = chosen;
    return unit_in(world, plans->lines[plans->owners_in_line[kind] >> chosen & 1 ? kind : LINE_RETRY][chosen].first);
}

/* The request is withdrawn first, since serving it may end the order or ask for more. */
static need take_request(const scene *world, unit_record *self)
{
    const need wanted = self->request.wanted;
    wc3loco__withdraw_request(world, self);
    return wanted;
}

static void keep_waiting(const scene *world, unit_record *self, line_kind kind)
{
    wc3loco__request(world, self, NEED_ROUTE);
    leave_line(world, self);
    if (kind == LINE_SERVING) {
        self->request.line = kind;
        world->motion->planner.long_slot = self->slot;
    } else {
        join_line(world, self, kind);
    }
}

static void serve_quick_line(const scene *world, int32_t spent[WC3LOCO_MAX_OWNERS], int32_t *work, int32_t kept_back)
{
    const int32_t slice = slice_of(world->rules);
    while (owners_waiting(&world->motion->planner, LINE_QUICK) && *work - kept_back >= slice) {
        unit_record *self = next_in_line(world, LINE_QUICK, spent);
        int32_t left = slice;
        if (!wc3loco__try_quickly(world, self, take_request(world, self), &left))
            keep_waiting(world, self, LINE_LONG);
        spent[self->def.owner] += slice - left;
        *work -= slice - left;
    }
}

static void serve_long_line(const scene *world, int32_t spent[WC3LOCO_MAX_OWNERS], int32_t *work)
{
    planner *plans = &world->motion->planner;
    while ((plans->long_slot != NO_SLOT || plans->owners_in_line[LINE_LONG]) && *work >= ERRAND_WORK) {
        const bool begun = plans->long_slot != NO_SLOT;
        unit_record *self = begun ? unit_in(world, plans->long_slot) : next_in_line(world, LINE_LONG, spent);
        const int32_t before = *work;
        take_request(world, self);
        if (!(begun ? wc3loco__resume_long_search(world, self, work) : wc3loco__begin_long_search(world, self, work)))
            keep_waiting(world, self, LINE_SERVING);
        spent[self->def.owner] += before - *work;
    }
}

void wc3loco__planner_run(const scene *world)
{
    planner *plans = &world->motion->planner;
    int32_t spent[WC3LOCO_MAX_OWNERS] = {0};
    int32_t work = world->rules->work_budget;
    const bool long_work = plans->long_slot != NO_SLOT || plans->owners_in_line[LINE_LONG];
    wc3loco__begin_wanted_fields(world);
    serve_quick_line(world, spent, &work, long_work ? work / 2 : 0);
    if (wc3loco__grow_shared_fields(world, &work))
        serve_long_line(world, spent, &work);
    serve_quick_line(world, spent, &work, 0);
    world->motion->counters.work = world->rules->work_budget - work;
}
