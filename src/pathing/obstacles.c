#include "pathing/obstacles.h"

#include "base/hash.h"
#include "base/result.h"

static uint64_t hash_obstacle(const obstacle_record *item, uint32_t slot)
{
    const cell_rect cells = item->shape.cells;
    const int32_t fields[] = {(int32_t)slot, rect_width(cells), rect_height(cells), item->shape.fill};
    const uint64_t hash = XXH64(&item->position, sizeof item->position, XXH64(fields, sizeof fields, item->user_data));
    if (!item->shape.pixels)
        return hash;
    return XXH64(item->shape.pixels, (size_t)rect_width(cells) * (size_t)rect_height(cells), hash);
}

/* What a slot adds to the sum. A free slot counts too: its generation shapes the next id. */
static uint64_t hash_slot(const obstacles *all, uint32_t slot)
{
    const bool in_use = pool_in_use(&all->ids, slot);
    const uint32_t fields[] = {slot, all->ids.generations[slot], in_use && all->items[slot].enabled};
    return XXH64(fields, sizeof fields, in_use ? all->items[slot].hash : 0);
}

static wc3loco_status reserve(obstacles *all, grid *live, const stamp *shape)
{
    TRY(wc3loco__pool_reserve(&all->ids, &live->allocator, 1, WC3LOCO_MAX_OBSTACLES));
    TRY(RESERVE(&live->allocator, all->items, all->capacity, pool_slots_needed(&all->ids, 1)));
    return wc3loco__grid_reserve(live, shape);
}

wc3loco_status wc3loco__obstacles_add(obstacles *all, grid *live, const wc3loco_obstacle_def *def,
                                      wc3loco_obstacle_id *id)
{
    obstacle_record item = {.position = def->position, .enabled = def->enabled, .user_data = def->user_data};
    const stamp_def shape = obstacle_stamp_def(def);
    TRY(wc3loco__stamp_init(&item.shape, &live->allocator, &live->map, &shape));
    return wc3loco__obstacles_adopt(all, live, item, id);
}

wc3loco_status wc3loco__obstacles_adopt(obstacles *all, grid *live, obstacle_record item, wc3loco_obstacle_id *id)
{
    const wc3loco_status status = reserve(all, live, &item.shape);
    if (status != WC3LOCO_OK) {
        wc3loco__stamp_free(&item.shape, &live->allocator);
        return status;
    }
    if (all->ids.count < all->ids.used)
        all->hash -= hash_slot(all, slot_set_next(&all->ids.free_slots, 0));
    const uint32_t slot = wc3loco__pool_take(&all->ids);
    item.hash = hash_obstacle(&item, slot);
    all->items[slot] = item;
    all->hash += hash_slot(all, slot);
    if (item.enabled)
        wc3loco__grid_lay(live, &item.shape, true);
    *id = (wc3loco_obstacle_id){slot, all->ids.generations[slot]};
    return WC3LOCO_OK;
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

void wc3loco__obstacles_set_user_data(obstacles *all, uint32_t slot, uint64_t user_data)
{
    obstacle_record *item = &all->items[slot];
    all->hash -= hash_slot(all, slot);
    item->user_data = user_data;
    item->hash = hash_obstacle(item, slot);
    all->hash += hash_slot(all, slot);
}

void wc3loco__obstacles_remove(obstacles *all, grid *live, uint32_t slot)
{
    wc3loco__obstacles_enable(all, live, slot, false);
    wc3loco__grid_release(live, &all->items[slot].shape);
    wc3loco__stamp_free(&all->items[slot].shape, &live->allocator);
    all->hash -= hash_slot(all, slot);
    wc3loco__pool_give_back(&all->ids, slot);
    all->hash += hash_slot(all, slot);
}

void wc3loco__obstacles_free(obstacles *all, const wc3loco_allocator *allocator)
{
    for (size_t slot = 0; slot < all->capacity; slot++)
        wc3loco__stamp_free(&all->items[slot].shape, allocator);
    wc3loco__release(allocator, all->items);
    wc3loco__pool_free(&all->ids, allocator);
}
