#include "pathing/obstacles_state.h"

#include "base/result.h"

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
        .user_data = item->user_data,
        .break_cost = item->break_cost};
}

saved_slots wc3loco__read_slots(codec *io, const obstacles *all)
{
    size_t used = 0;
    wc3loco__code_count(io, &used, WC3LOCO_MAX_OBSTACLES, sizeof(uint32_t));
    return (saved_slots){wc3loco__codec_take(io, used * sizeof(uint32_t)), (uint32_t)used, all->ids.used, 0};
}

bool wc3loco__same_obstacle_def(const wc3loco_obstacle_def *a, const wc3loco_obstacle_def *b)
{
    const wc3loco_texture *x = &a->texture;
    const wc3loco_texture *y = &b->texture;
    return same_bits(a->position.x, b->position.x) && same_bits(a->position.y, b->position.y) &&
           a->enabled == b->enabled && same_bits(a->break_cost, b->break_cost) && a->user_data == b->user_data &&
           x->width == y->width && x->height == y->height && x->fill == y->fill && !x->cells == !y->cells &&
           (!x->cells || memcmp(x->cells, y->cells, (size_t)x->width * (size_t)x->height) == 0);
}

static wc3loco_status displace(obstacles *all, grid *live, obstacle_slot wanted, const wc3loco_obstacle_def *def)
{
    TRY(RESERVE(&live->allocator, all->displaced, all->displaced_capacity, all->displaced_count + 1));
    if (holds_obstacle(&wanted))
        TRY(wc3loco__obstacle_init(&wanted.item, live, def));
    const wc3loco_status status = wc3loco__obstacles_exchange(all, live, &wanted);
    if (status == WC3LOCO_OK)
        all->displaced[all->displaced_count++] = wanted;
    else
        wc3loco__stamp_free(&wanted.item.shape, &live->allocator);
    return status;
}

/* Decks share all the rest. */
static void code_obstacle(codec *io, wc3loco_obstacle_def *def)
{
    wc3loco__code_obstacle_def(io, def);
    if (io->version >= 2)
        code_size(io, &def->break_cost);
}

static void read_obstacles(codec *io, obstacles *all, grid *live)
{
    saved_slots saved = wc3loco__read_slots(io, all);
    for (obstacle_slot wanted; codec_ok(io) && next_saved_slot(&saved, &wanted);) {
        wc3loco_obstacle_def def = {0};
        bool is_there = has_generation(all, &wanted);
        if (holds_obstacle(&wanted)) {
            code_obstacle(io, &def);
            const wc3loco_obstacle_def present = is_there ? wc3loco__def_of_obstacle(&all->items[wanted.slot]) : def;
            is_there = is_there && wc3loco__same_obstacle_def(&def, &present);
        }
        if (!is_there && codec_ok(io))
            wc3loco__codec_try(io, displace(all, live, wanted, &def));
    }
}

void wc3loco__settle_obstacles(obstacles *all, grid *live, bool accepted)
{
    while (all->displaced_count > 0) {
        obstacle_slot *last = &all->displaced[--all->displaced_count];
        if (!accepted)
            (void)wc3loco__obstacles_exchange(all, live, last);
        wc3loco__stamp_free(&last->item.shape, &live->allocator);
    }
    wc3loco__release(&live->allocator, all->displaced);
    all->displaced = NULL;
    all->displaced_capacity = 0;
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
            code_obstacle(io, &def);
        }
    }
}
