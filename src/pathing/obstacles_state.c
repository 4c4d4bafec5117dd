#include "pathing/obstacles_state.h"

/* A reader's texture points into the snapshot. */
void wc3loco__code_obstacle_def(codec *io, wc3loco_obstacle_def *def)
{
    wc3loco_texture *texture = &def->texture;
    bool has_cells = texture->cells != NULL;
    code_vector(io, &def->position, WC3LOCO_MAX_LENGTH);
    code_bool(io, &def->enabled);
    code_u64(io, &def->user_data);
    code_i32(io, &texture->width, 1, WC3LOCO_MAX_TEXTURE_SIDE);
    code_i32(io, &texture->height, 1, WC3LOCO_MAX_TEXTURE_SIDE);
    code_bool(io, &has_cells);
    const size_t size = (size_t)texture->width * (size_t)texture->height;
    if (!has_cells)
        code_u8(io, &texture->fill, UINT8_MAX);
    else if (is_reading(io))
        texture->cells = wc3loco__codec_take(io, size);
    else
        wc3loco__codec_put(io, texture->cells, size);
}

/* The stamp is the turned texture, with more bits that adding it ignores and sets again. */
wc3loco_obstacle_def wc3loco__def_of_obstacle(const obstacle_record *item)
{
    const stamp *shape = &item->shape;
    return (wc3loco_obstacle_def){
        .position = item->position,
        .texture = {rect_width(shape->cells), rect_height(shape->cells), shape->pixels, shape->fill},
        .enabled = item->enabled,
        .user_data = item->user_data};
}

/* Ids are handed out from the lowest free slot. So a reader fills every slot in turn, the free ones with a stand-in
 * that it removes at the end. This gives the stand-in, and makes the next id that of `slot`. */
wc3loco_obstacle_def wc3loco__prepare_saved_slot(codec *io, const grid *live, pool *ids, const pool *saved,
                                                 uint32_t slot)
{
    if (wc3loco__codec_try(io, wc3loco__pool_reserve(ids, &live->allocator, 1, WC3LOCO_MAX_OBSTACLES)))
        ids->generations[slot] = saved->generations[slot] - (pool_in_use(saved, slot) ? 1 : 2);
    const float off_the_map = live->map.origin.x > 0 ? -WC3LOCO_MAX_LENGTH : WC3LOCO_MAX_LENGTH;
    return (wc3loco_obstacle_def){.position = {off_the_map, 0}, .texture = {.width = 1, .height = 1}};
}

static void read_obstacles(codec *io, obstacles *all, grid *live)
{
    pool saved = {0};
    wc3loco__code_pool(io, &saved, &live->allocator, WC3LOCO_MAX_OBSTACLES);
    for (uint32_t slot = 0; slot < saved.used && codec_ok(io); slot++) {
        wc3loco_obstacle_def def = wc3loco__prepare_saved_slot(io, live, &all->ids, &saved, slot);
        if (pool_in_use(&saved, slot))
            wc3loco__code_obstacle_def(io, &def);
        if (codec_ok(io))
            wc3loco__codec_try(io, wc3loco__obstacles_add(all, live, &def, &(wc3loco_obstacle_id){0}));
    }
    if (codec_ok(io))
        FOR_EACH_SLOT (slot, &saved.free_slots)
            wc3loco__obstacles_remove(all, live, slot);
    wc3loco__pool_free(&saved, &live->allocator);
}

void wc3loco__code_obstacles(codec *io, obstacles *all, grid *live)
{
    if (io->mode == CODEC_HASHING) {
        code_u64(io, &all->hash);
    } else if (is_reading(io)) {
        read_obstacles(io, all, live);
    } else {
        wc3loco__code_pool(io, &all->ids, &live->allocator, WC3LOCO_MAX_OBSTACLES);
        for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
            wc3loco_obstacle_def def = wc3loco__def_of_obstacle(&all->items[slot]);
            wc3loco__code_obstacle_def(io, &def);
        }
    }
}
