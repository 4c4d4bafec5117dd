#include "pathing/obstacles.h"

#include "base/hash.h"
#include "base/result.h"
#include "base/valid.h"

static uint64_t hash_obstacle(const obstacle_record *item, uint32_t slot)
{
    const cell_rect cells = item->shape.cells;
    const int32_t fields[] = {(int32_t)slot, rect_width(cells), rect_height(cells), item->shape.fill};
    uint64_t hash = XXH64(&item->position, sizeof item->position, XXH64(fields, sizeof fields, item->user_data));
    if (item->break_cost > 0)
        hash = XXH64(&item->break_cost, sizeof item->break_cost, hash);
    if (!item->shape.pixels)
        return hash;
    return XXH64(item->shape.pixels, (size_t)rect_area(cells), hash);
}

/* What a slot adds to the sum. A free slot counts too: its generation shapes the next id. */
static uint64_t hash_slot(const obstacles *all, uint32_t slot)
{
    const bool in_use = pool_in_use(&all->ids, slot);
    const uint32_t fields[] = {slot, all->ids.generations[slot], in_use && all->items[slot].enabled};
    return XXH64(fields, sizeof fields, in_use ? all->items[slot].hash : 0);
}

wc3loco_status wc3loco__obstacle_init(obstacle_record *item, const grid *live, const wc3loco_obstacle_def *def)
{
    if (!valid_size(def->break_cost))
        return WC3LOCO_INVALID_ARGUMENT;
    *item = (obstacle_record){
        .position = def->position, .enabled = def->enabled, .break_cost = def->break_cost, .user_data = def->user_data};
    const stamp_def shape = obstacle_stamp_def(def);
    return wc3loco__stamp_init(&item->shape, &live->allocator, &live->map, &shape);
}

wc3loco_status wc3loco__obstacles_admit(obstacles *all, grid *live, obstacle_slot *added)
{
    const pool *ids = &all->ids;
    if (ids->count == WC3LOCO_MAX_OBSTACLES)
        return WC3LOCO_LIMIT_EXCEEDED;
    TRY(wc3loco__grid_reserve(live, &added->item.shape));
    const bool is_overfull = live->overfull_patches > 0;
    wc3loco__grid_release(live, &added->item.shape);
    added->slot = pool_next_free(ids);
    added->exists = true;
    added->generation = added->slot < ids->used ? ids->generations[added->slot] + 1 : 1;
    return is_overfull ? WC3LOCO_LIMIT_EXCEEDED : WC3LOCO_OK;
}

wc3loco_status wc3loco__obstacles_exchange(obstacles *all, grid *live, obstacle_slot *other)
{
    const uint32_t slot = other->slot;
    TRY(wc3loco__pool_reserve_slots(&all->ids, &live->allocator, (size_t)slot + 1));
    if (holds_obstacle(other)) {
        TRY(RESERVE(&live->allocator, all->items, all->capacity, (size_t)slot + 1));
        TRY(wc3loco__index_reserve(&all->index, &live->allocator, &live->map, other->item.shape.cells,
                                   (size_t)slot + 1));
        TRY(wc3loco__grid_reserve(live, &other->item.shape));
        other->item.shape.breakable = other->item.break_cost > 0;
        other->item.solid = wc3loco__stamp_solid_part(&other->item.shape);
        other->item.hash = hash_obstacle(&other->item, slot);
        if (other->item.enabled)
            wc3loco__grid_lay(live, &other->item.shape, true);
    }
    obstacle_slot former = {.slot = slot, .exists = slot < all->ids.used, .generation = all->ids.generations[slot]};
    if (holds_obstacle(&former)) {
        former.item = all->items[slot];
        if (former.item.enabled)
            wc3loco__grid_lay(live, &former.item.shape, false);
        wc3loco__grid_release(live, &former.item.shape);
        wc3loco__index_leave(&all->index, &live->map, slot);
    }
    if (holds_obstacle(other))
        wc3loco__index_enter(&all->index, &live->map, slot, other->item.shape.cells);
    all->hash -= former.exists ? hash_slot(all, slot) : 0;
    if (other->exists)
        wc3loco__pool_put(&all->ids, slot, other->generation);
    else
        wc3loco__pool_drop_last(&all->ids);
    if (slot < all->capacity)
        all->items[slot] = other->item;
    all->hash += other->exists ? hash_slot(all, slot) : 0;
    *other = former;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__obstacles_add(obstacles *all, grid *live, const wc3loco_obstacle_def *def,
                                      wc3loco_obstacle_id *id)
{
    obstacle_slot added = {0};
    TRY(wc3loco__obstacle_init(&added.item, live, def));
    wc3loco_status status = wc3loco__obstacles_admit(all, live, &added);
    if (status == WC3LOCO_OK)
        status = wc3loco__obstacles_exchange(all, live, &added);
    if (status == WC3LOCO_OK)
        *id = (wc3loco_obstacle_id){added.slot, all->ids.generations[added.slot]};
    wc3loco__stamp_free(&added.item.shape, &live->allocator);
    return status;
}

void wc3loco__obstacles_enable(obstacles *all, grid *live, uint32_t slot, bool enabled)
{
    obstacle_record *item = &all->items[slot];
    if (item->enabled == enabled)
        return;
    all->hash -= hash_slot(all, slot);
    item->enabled = enabled;
    all->hash += hash_slot(all, slot);
    wc3loco__grid_lay(live, &item->shape, enabled);
}

static void rehash(obstacles *all, uint32_t slot)
{
    all->hash -= hash_slot(all, slot);
    all->items[slot].hash = hash_obstacle(&all->items[slot], slot);
    all->hash += hash_slot(all, slot);
}

void wc3loco__obstacles_set_user_data(obstacles *all, uint32_t slot, uint64_t user_data)
{
    all->items[slot].user_data = user_data;
    rehash(all, slot);
}

void wc3loco__obstacles_set_break_cost(obstacles *all, grid *live, uint32_t slot, float cost)
{
    obstacle_record *item = &all->items[slot];
    item->break_cost = cost;
    rehash(all, slot);
    if (item->shape.breakable == (cost > 0))
        return;
    item->shape.breakable = cost > 0;
    if (item->enabled)
        wc3loco__grid_recount_breakable(live, &item->shape);
}

uint32_t wc3loco__obstacle_on(const obstacles *all, const frame *map, cell_rect cells, wc3loco_cell_flags flags,
                              uint32_t from)
{
    uint32_t lowest = NO_SLOT;
    rect_scan scan = wc3loco__rects_in(&all->index, map, cells);
    for (uint32_t slot; (slot = wc3loco__next_rect(&scan)) != NO_SLOT;)
        if (slot >= from && slot < lowest && all->items[slot].enabled &&
            wc3loco__stamp_marks(&all->items[slot].shape, cells, flags))
            lowest = slot;
    return lowest;
}

void wc3loco__obstacles_remove(obstacles *all, grid *live, uint32_t slot)
{
    obstacle_slot removed = vacated_slot(all, slot);
    (void)wc3loco__obstacles_exchange(all, live, &removed);
    wc3loco__stamp_free(&removed.item.shape, &live->allocator);
}

void wc3loco__obstacles_free(obstacles *all, const wc3loco_allocator *allocator)
{
    for (size_t slot = 0; slot < all->capacity; slot++)
        wc3loco__stamp_free(&all->items[slot].shape, allocator);
    wc3loco__release(allocator, all->items);
    wc3loco__index_free(&all->index, allocator);
    wc3loco__pool_free(&all->ids, allocator);
}
