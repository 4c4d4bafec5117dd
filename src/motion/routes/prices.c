#include "motion/routes/prices.h"

#include "base/result.h"
#include "motion/routes/prices_routes.h"
#include "motion/routes/route.h"
#include "routing/heap.h"

/* Districts take turns. In its turn a district's fields are swept, and the routes that lead there are priced. */
static const float ROUND_SECONDS = 5;
static const float TURN_SECONDS = 0.125f;

static const float SHORTEST_PRICED = 3 * TILE_SIDE * WC3LOCO_CELL_SIZE;

enum {
    WINDOW_MARGIN = WINDOW_REACH - PRICING_REACH,
    WINDOW_TILE_WORK = 5,
    MOST_PLANES = BLOCKING_KINDS * MAX_BODY_SIDE
};
_Static_assert((DISTRICT_WIDTH + 2 * WINDOW_REACH) * (DISTRICT_HEIGHT + 2 * WINDOW_REACH) * WINDOW_TILE_WORK <
                   WC3LOCO_MIN_WORK_BUDGET,
               "any window fits in any budget");

/* A unit's key sorts it by district, then by kind of body, then by slot. Units of one batch differ only in the last. */
enum { SLOT_BITS = 32, BODY_BITS = 12 };

struct prices {
    toll_map traffic;
    uint8_t *turns; /* By slot: the turn that it had at its last charge, from 1; 0 if it was no traffic. */
    size_t turn_capacity;
    uint32_t turn;
    uint64_t next_key; /* Where the budget cut the turn short; else 0. */

    /* Caches and scratch. */
    bool is_crowded; /* As this step began. */
    tile_graph graphs[MOST_PLANES];
    int32_t graph_count;
    price_fields fields;
    heap due;
};

static bool is_crowded(const motion_context *context)
{
    const unit_table *units = context->units;
    if (units->ids.count < FEWEST_PRICED_MOVERS)
        return false;
    int32_t busy = 0;
    for (size_t i = 0; i < units->busy.capacity && busy < FEWEST_PRICED_MOVERS; i++)
        busy += count_bits(units->busy.words[i]);
    return busy >= FEWEST_PRICED_MOVERS;
}

/* The number of graphs if the plane has none. */
static int32_t graph_index(const prices *all, const fit_plane *fit)
{
    int32_t index = 0;
    while (index < all->graph_count && all->graphs[index].fit != fit)
        index++;
    return index;
}

static const tile_graph *graph_of(const prices *all, const unit_record *walker)
{
    return &all->graphs[graph_index(all, walker->fit)];
}

static wc3loco_status reserve_graph(prices *all, const wc3loco_allocator *allocator, fit_plane *fit)
{
    if (!fit || !fit->routes_units || graph_index(all, fit) < all->graph_count)
        return WC3LOCO_OK;
    tile *tiles = wc3loco__allocate(allocator, (size_t)all->traffic.tile_count, sizeof *tiles);
    if (!tiles)
        return WC3LOCO_OUT_OF_MEMORY;
    all->graphs[all->graph_count++] =
        (tile_graph){fit, tiles_across(fit->map.width), tiles_across(fit->map.height), tiles};
    return WC3LOCO_OK;
}

static wc3loco_status reserve_state(const motion_context *context)
{
    prices **all = &context->routes->prices;
    if (!*all)
        *all = wc3loco__allocate(context->allocator, 1, sizeof **all);
    if (!*all)
        return WC3LOCO_OUT_OF_MEMORY;
    TRY(RESERVE(context->allocator, (*all)->turns, (*all)->turn_capacity, context->units->ids.used));
    return wc3loco__tolls_reserve(&(*all)->traffic, context->allocator, context->map);
}

wc3loco_status wc3loco__prices_reserve(const motion_context *context)
{
    if (context->units->ids.count < FEWEST_PRICED_MOVERS)
        return WC3LOCO_OK;
    TRY(reserve_state(context));
    prices *all = context->routes->prices;
    for (const blocking_kind *kind = context->grid->kinds; kind < context->grid->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            TRY(reserve_graph(all, context->allocator, kind->fits[i]));
    TRY(RESERVE(context->allocator, all->due.keys, all->due.capacity, context->units->ids.count));
    return wc3loco__price_fields_reserve(&all->fields, context->allocator, context->map);
}

void wc3loco__prices_destroy(prices *all, const wc3loco_allocator *allocator)
{
    if (!all)
        return;
    for (int32_t i = 0; i < all->graph_count; i++)
        wc3loco__release(allocator, all->graphs[i].tiles);
    wc3loco__release(allocator, all->due.keys);
    wc3loco__release(allocator, all->turns);
    wc3loco__price_fields_free(&all->fields, allocator);
    wc3loco__tolls_free(&all->traffic, allocator);
    wc3loco__release(allocator, all);
}

void wc3loco__patch_prices(const motion_context *context, cell_rect changed)
{
    const prices *all = context->routes->prices;
    for (int32_t i = 0; all && i < all->graph_count; i++)
        wc3loco__forget_tiles(&all->graphs[i], changed);
}

/* Prices that were never made are coded as those that have faded away. */
void wc3loco__code_prices(codec *io, const motion_context *context)
{
    prices *all = context->routes->prices;
    bool charged = all && all->traffic.charged_count > 0;
    code_bool(io, &charged);
    if (!charged || (is_reading(io) && !wc3loco__codec_try(io, reserve_state(context))))
        return;
    all = context->routes->prices;
    code_u32(io, &all->turn);
    code_u64(io, &all->next_key);
    wc3loco__code_tolls(io, &all->traffic);
    for (uint32_t slot = 0; slot < context->units->ids.used; slot++)
        code_u8(io, slot < all->turn_capacity ? &all->turns[slot] : &(uint8_t){0}, UINT8_MAX);
}

static bool is_traffic(const motion_context *context, const unit_record *self)
{
    return is_mover(self) && space_among(context, self, STANCE_MOVING).layer == LAYER_GROUND;
}

bool wc3loco__find_priced_ground(const motion_context *context, const unit_record *self, priced_ground *ground)
{
    const prices *all = context->routes->prices;
    if (!all || !all->is_crowded || !is_traffic(context, self))
        return false;
    *ground = (priced_ground){graph_of(all, self), &all->traffic};
    return true;
}

static moment steps_a_turn(const motion_context *context)
{
    return steps_in(TURN_SECONDS, context->rules->tick);
}

static uint32_t turns_a_round(const motion_context *context)
{
    return steps_in(ROUND_SECONDS, context->rules->tick) / steps_a_turn(context);
}

static int32_t districts_across(const motion_context *context)
{
    return (tiles_across(context->map->width) + DISTRICT_WIDTH - 1) / DISTRICT_WIDTH;
}

/* The one that the priced part of its route leads to. */
static uint32_t district_ahead(const motion_context *context, const unit_record *self)
{
    const cell end = tile_under(cell_on_map(context->map, wc3loco__stretch_ahead(context, self).end));
    return (uint32_t)(end.y / DISTRICT_HEIGHT * districts_across(context) + end.x / DISTRICT_WIDTH);
}

__attribute__((always_inline)) static inline void prefetch(const motion_context *context, uint32_t slot)
{
    if (slot >= context->units->ids.used)
        return;
    __builtin_prefetch(&unit_in(context, slot)->phase);
    __builtin_prefetch(&context->routes->plans[slot].route);
    __builtin_prefetch(&context->routes->plans[slot].route.points[4]);
}

static void charge_for_movers(const motion_context *context, prices *all)
{
    const moment period = context->steps.second;
    const uint32_t turns = turns_a_round(context);
    for (uint32_t slot = context->now % period; slot < context->units->ids.used; slot += period) {
        const unit_record *self = unit_in(context, slot);
        prefetch(context, slot + 2 * period);
        all->turns[slot] = 0;
        if (!slot_set_has(&context->units->busy, slot) || !is_traffic(context, self))
            continue;
        wc3loco__charge_for_mover(context, &all->traffic, graph_of(all, self), self);
        all->turns[slot] = (uint8_t)(district_ahead(context, self) % turns + 1);
    }
}

/* The members of a group order stay together, and a unit that has other business with its route sees to that first. */
static bool may_be_repriced(const motion_context *context, const unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    return self->task.group == 0 && is_final(own->route.ending) && own->ticket.wanted == REQUEST_NOTHING &&
           own->detour.kind != DETOUR_YIELD && !own->door.watched && fit_has(self->fit, cell_under(context, self)) &&
           fit_has(self->fit, cell_of(context->map, own->route.end)) &&
           remaining_length(context, self) >= SHORTEST_PRICED;
}

static cell_rect district_of_key(const motion_context *context, uint64_t key)
{
    const int32_t number = (int32_t)(key >> (SLOT_BITS + BODY_BITS));
    const int32_t across = districts_across(context);
    return district_round((cell){number % across * DISTRICT_WIDTH, number / across * DISTRICT_HEIGHT});
}

static int32_t count_movers(const motion_context *context, const prices *all)
{
    int32_t movers = 0;
    for (uint32_t slot = 0; slot < context->units->ids.used && movers < FEWEST_PRICED_MOVERS; slot++)
        movers += all->turns[slot] > 0;
    return movers;
}

/* Leaves their keys sorted, last first. */
static void list_due_units(const motion_context *context, prices *all)
{
    const uint32_t turns = turns_a_round(context);
    const uint8_t *const end = all->turns + context->units->ids.used;
    for (const uint8_t *at = all->turns; (at = memchr(at, (uint8_t)(all->turn + 1), (size_t)(end - at))); at++) {
        const uint32_t slot = (uint32_t)(at - all->turns);
        const unit_record *self = unit_in(context, slot);
        if (!slot_set_has(&context->units->busy, slot) || !is_traffic(context, self) || !may_be_repriced(context, self))
            continue;
        const uint64_t district = district_ahead(context, self);
        const uint64_t body = (uint64_t)(flags_that_block(self) * MAX_BODY_SIDE + self->fit->side - 1);
        const uint64_t key = (district << BODY_BITS | body) << SLOT_BITS | slot;
        if (district % turns == all->turn && key >= all->next_key)
            heap_push(&all->due, key);
    }
    const size_t count = all->due.count;
    while (all->due.count > 0) {
        const uint64_t least = heap_pop(&all->due);
        all->due.keys[all->due.count] = least;
    }
    all->due.count = count;
}

static unit_record *unit_of_key(const motion_context *context, uint64_t key)
{
    return unit_in(context, (uint32_t)key);
}

/* Takes the last batch off the list. False if the work runs out first. */
static bool reprice_batch(const motion_context *context, prices *all, int32_t *work)
{
    heap *due = &all->due;
    const uint64_t first = due->keys[due->count - 1];
    const priced_ground ground = {graph_of(all, unit_of_key(context, first)), &all->traffic};
    const cell_rect district = district_of_key(context, first);
    cell_rect swept = district;
    size_t others = due->count;
    for (; others > 0 && due->keys[others - 1] >> SLOT_BITS == first >> SLOT_BITS; others--)
        swept = rect_union(swept,
                           rect_of_cell(tile_under(cell_under(context, unit_of_key(context, due->keys[others - 1])))));
    swept = rect_intersection(rect_grown(swept, WINDOW_MARGIN),
                              rect_intersection(rect_grown(district, WINDOW_REACH), all_tiles(ground.graph)));
    const int32_t sweeping = rect_width(swept) * rect_height(swept) * WINDOW_TILE_WORK;
    if (*work <= sweeping)
        return false;
    *work -= sweeping;
    wc3loco__sweep_price_fields(&all->fields, &ground, district, swept);
    for (; due->count > others && *work > 0; due->count--)
        spend(work,
              wc3loco__reprice_route(context, unit_of_key(context, due->keys[due->count - 1]), &ground, &all->fields));
    return due->count == others;
}

static void take_turn(const motion_context *context, prices *all, int32_t *work)
{
    all->due.count = 0;
    if (count_movers(context, all) >= FEWEST_PRICED_MOVERS)
        list_due_units(context, all);
    while (all->due.count > 0 && reprice_batch(context, all, work))
        continue;
    all->next_key = all->due.count > 0 ? all->due.keys[all->due.count - 1] : 0;
    if (all->due.count == 0)
        all->turn = (all->turn + 1) % turns_a_round(context);
}

/* With the last toll the rest goes too, so that a snapshot need hold nothing. */
static void fade(const motion_context *context, prices *all)
{
    wc3loco__fade_tolls(context, &all->traffic);
    if (all->traffic.charged_count > 0)
        return;
    all->next_key = all->turn = 0;
    for (size_t slot = 0; slot < all->turn_capacity; slot++)
        all->turns[slot] = 0;
}

void wc3loco__measure_traffic(const motion_context *context)
{
    prices *all = context->routes->prices;
    if (!all)
        return;
    if (all->traffic.charged_count > 0)
        fade(context, all);
    all->is_crowded = is_crowded(context);
    if (all->is_crowded)
        charge_for_movers(context, all);
}

void wc3loco__reprice_routes(const motion_context *context, int32_t *work)
{
    prices *all = context->routes->prices;
    if (all && all->is_crowded && all->traffic.charged_count > 0 &&
        (all->next_key > 0 || context->now % steps_a_turn(context) == 0))
        take_turn(context, all, work);
}
