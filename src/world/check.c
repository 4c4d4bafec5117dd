/* The self-check. A snapshot holds only what cannot be derived, and loading one checks every range and reference. So
 * the world is saved and loaded, and all that it keeps up step by step is compared with the copy's, made from scratch.
 */
#include "world/snapshot.h"

static bool planes_agree(const bitplane *kept, const bitplane *rebuilt)
{
    for (size_t i = 0; kept->words && i < plane_word_count(kept); i++)
        if (kept->words[i] != (rebuilt->words ? rebuilt->words[i] : 0))
            return false;
    return kept->words || !rebuilt->words;
}

static bool sets_agree(const slot_set *kept, const slot_set *rebuilt)
{
    for (uint32_t slot = 0;; slot++) {
        const uint32_t next = slot_set_next(kept, slot);
        if (next != slot_set_next(rebuilt, slot))
            return false;
        if (next == NO_SLOT)
            return true;
        slot = next;
    }
}

static bool pools_agree(const pool *kept, const pool *rebuilt)
{
    return kept->count == rebuilt->count && sets_agree(&kept->free_slots, &rebuilt->free_slots);
}

static bool patches_agree(const grid *kept, const grid *rebuilt)
{
    static const grid_patch UNTOUCHED = {0};
    for (int32_t i = 0; i < kept->patch_columns * kept->patch_rows; i++) {
        const grid_patch *a = kept->patches[i] ? kept->patches[i] : &UNTOUCHED;
        const grid_patch *b = rebuilt->patches[i] ? rebuilt->patches[i] : &UNTOUCHED;
        if (a != b && (a->stamps != b->stamps || memcmp(a->cells, b->cells, sizeof a->cells) != 0))
            return false;
    }
    return true;
}

/* For a sample of cells, the size of their region, and whether they connect with a cell that is far away. */
static bool regions_agree(const fit_plane *kept, const fit_plane *rebuilt)
{
    const frame *map = &kept->map;
    for (int32_t y = 0; y < map->height; y += 3) {
        for (int32_t x = y % 2; x < map->width; x += 3) {
            const cell at = {x, y};
            const cell opposite = {map->width - 1 - x, map->height - 1 - y};
            if (wc3loco__region_size(kept, at) != wc3loco__region_size(rebuilt, at) ||
                wc3loco__connected(kept, at, opposite) != wc3loco__connected(rebuilt, at, opposite))
                return false;
        }
    }
    return true;
}

static wc3loco_status report(wc3loco_error *error, const char *fault)
{
    return fault ? wc3loco__fail(error, WC3LOCO_DAMAGED, NO_FILE_PLACE, "%s", fault) : WC3LOCO_OK;
}

static wc3loco_status check_fit(const blocking_kind *kind, const fit_plane *kept, grid *copy, wc3loco_error *error)
{
    fit_plane *rebuilt = NULL;
    TRY(wc3loco__grid_fit(copy, kind->blocked_by, kind->sources, kept->side, &rebuilt));
    if (!planes_agree(&kept->rows, &rebuilt->rows) || !planes_agree(&kept->columns, &rebuilt->columns))
        return report(error, "a fit plane differs from the grid");
    /* Labels that wait for a step to bring them up to date prove nothing. */
    if (!kept->routes_units || !kept->labels.is_stale || kept->labels.stale_count > 0)
        return WC3LOCO_OK;
    TRY(wc3loco__prepare_regions(rebuilt, &copy->allocator));
    return report(error, regions_agree(kept, rebuilt) ? NULL : "region labels differ from their fit plane");
}

static wc3loco_status check_grid(const grid *kept, grid *copy, wc3loco_error *error)
{
    if (!patches_agree(kept, copy))
        return report(error, "the grid's counts differ from the obstacles and decks");
    for (const blocking_kind *kind = kept->kinds; kind < kept->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i])
                TRY(check_fit(kind, kind->fits[i], copy, error));
    return WC3LOCO_OK;
}

/* The units that the bins of a layer hold, or SIZE_MAX if one is in the wrong bin or badly linked. */
static size_t count_binned(const occupancy *bodies, layer_kind layer)
{
    const uint32_t *bins = bodies->layers[layer].bins;
    size_t count = 0;
    for (int32_t bin = 0; bins && bin < bodies->bin_columns * bodies->bin_rows; bin++) {
        for (uint32_t slot = bins[bin], previous = NO_SLOT; slot != NO_SLOT; count++) {
            const occupant *body = &bodies->occupants[slot];
            const int32_t column = clamp_i32(body->at.x, 0, bodies->map.width - 1) / BIN_SIDE;
            const int32_t row = clamp_i32(body->at.y, 0, bodies->map.height - 1) / BIN_SIDE;
            if (body->previous != previous || body->layer != layer || row * bodies->bin_columns + column != bin)
                return SIZE_MAX;
            previous = slot;
            slot = body->next;
        }
    }
    return count;
}

static const char *occupancy_fault(const occupancy *kept, const occupancy *rebuilt)
{
    for (layer_kind layer = LAYER_GROUND; layer < LAYER_COUNT; layer++) {
        const occupancy_layer *a = &kept->layers[layer];
        const occupancy_layer *b = &rebuilt->layers[layer];
        for (int32_t i = 0; i < STANCE_COUNT; i++)
            if (!planes_agree(&a->at_least[i], &b->at_least[i]))
                return "the covered cells differ from the units";
        if (!planes_agree(&a->shared, &b->shared) || a->shared_count != b->shared_count)
            return "the shared cells differ from the units";
        if (a->standing_count != b->standing_count)
            return "the count of standing units is wrong";
        if (count_binned(kept, layer) != count_binned(rebuilt, layer))
            return "a bin does not hold its units";
    }
    return NULL;
}

static int32_t kind_of(const grid *live, const fit_plane *fit)
{
    int32_t kind = 0;
    while (kind < BLOCKING_KINDS && live->kinds[kind].fits[fit->side - 1] != fit)
        kind++;
    return kind;
}

static const char *unit_fault(const wc3loco_world *world, const wc3loco_world *copy, uint32_t slot)
{
    const unit_record *self = &world->motion.units[slot];
    const unit_record *twin = &copy->motion.units[slot];
    const occupant *body = &world->occupancy.occupants[slot];
    const occupant *rebuilt = &copy->occupancy.occupants[slot];
    if (!cell_equal(body->at, rebuilt->at) || body->side != rebuilt->side || self->fit->side != body->side ||
        body->layer != rebuilt->layer)
        return "a unit's cells differ from its body and position";
    if (self->slot != slot || self->speed != twin->speed || self->turn_speed != twin->turn_speed)
        return "a unit's speed differs from its gait";
    if (kind_of(&world->grid, self->fit) != kind_of(&copy->grid, twin->fit) ||
        (self->has_order && !self->fit->routes_units))
        return "a unit has the wrong fit plane";
    if (self->has_order
            ? self->watches_range != twin->watches_range
            : self->pace > 0 || self->queue_count > 0 || self->request.line != LINE_NONE || self->group_place >= 0)
        return "a unit's state differs from its orders";
    return NULL;
}

static const char *motion_fault(const wc3loco_world *world, const wc3loco_world *copy)
{
    const motion *kept = &world->motion;
    const motion *rebuilt = &copy->motion;
    if (kept->now != rebuilt->now || kept->units_with_orders != rebuilt->units_with_orders ||
        kept->open_orders != rebuilt->open_orders || kept->planner.units_waiting != rebuilt->planner.units_waiting)
        return "a count of steps, orders or waiting units is wrong";
    if (kept->pending.count + kept->open_orders > kept->pending.capacity)
        return "an open order has no room for its event";
    if (!sets_agree(&kept->busy, &rebuilt->busy) || !sets_agree(&kept->listed, &rebuilt->listed) ||
        !sets_agree(&kept->drifting, &rebuilt->drifting) ||
        !sets_agree(&world->altitude.changing, &copy->altitude.changing))
        return "a set of units is wrong";
    for (uint32_t slot = 0; seek_in_use(&kept->groups.ids, &slot); slot++)
        if (kept->groups.items[slot].members != rebuilt->groups.items[slot].members)
            return "a group's count of members is wrong";
    for (uint32_t slot = 0; seek_in_use(&kept->ids, &slot); slot++) {
        const char *fault = unit_fault(world, copy, slot);
        if (fault)
            return fault;
    }
    return occupancy_fault(&world->occupancy, &copy->occupancy);
}

static wc3loco_status compare(const wc3loco_world *world, wc3loco_world *copy, wc3loco_error *error)
{
    uint64_t kept = 0;
    uint64_t rebuilt = 0;
    TRY(wc3loco_get_hash(world, &kept));
    TRY(wc3loco_get_hash(copy, &rebuilt));
    if (kept != rebuilt)
        return report(error, "a running hash differs from what it sums");
    if (!pools_agree(&world->motion.ids, &copy->motion.ids) ||
        !pools_agree(&world->motion.groups.ids, &copy->motion.groups.ids) ||
        !pools_agree(&world->obstacles.ids, &copy->obstacles.ids) ||
        !pools_agree(&world->altitude.decks.stamps.ids, &copy->altitude.decks.stamps.ids))
        return report(error, "a pool's free slots differ from its generations");
    TRY(check_grid(&world->grid, &copy->grid, error));
    return report(error, motion_fault(world, copy));
}

static wc3loco_status copy_world(const wc3loco_world *world, wc3loco_world **copy, wc3loco_error *error)
{
    size_t size = 0;
    (void)wc3loco_save_snapshot(world, NULL, 0, &size);
    uint8_t *bytes = wc3loco__allocate(&world->allocator, size, 1);
    if (!bytes)
        return WC3LOCO_OUT_OF_MEMORY;
    (void)wc3loco_save_snapshot(world, bytes, size, &size);
    const wc3loco_status status = wc3loco__read_snapshot(world, (wc3loco_bytes){bytes, size}, copy, error);
    wc3loco__release(&world->allocator, bytes);
    return status;
}

wc3loco_status wc3loco_check_world(const wc3loco_world *world, wc3loco_error *error)
{
    if (!world)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "the world is null");
    wc3loco_world *copy = NULL;
    wc3loco_status status = copy_world(world, &copy, error);
    if (status == WC3LOCO_OK)
        status = compare(world, copy, error);
    wc3loco_destroy_world(copy);
    if (status == WC3LOCO_OUT_OF_MEMORY)
        return wc3loco__fail(error, status, NO_FILE_PLACE, "there is no memory for a copy of the world");
    return status;
}
