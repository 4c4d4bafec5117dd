#include "world/unit_search.h"

#include "base/area.h"

static bool passes(const wc3loco_world *world, uint32_t slot, wc3loco_area area, const wc3loco_unit_filter *filter)
{
    const unit_record *self = &world->motion.units.items[slot];
    const wc3loco_body body = self->def.body;
    area.radius += filter->by_body ? body.collision_size : 0;
    if (filter->only_misfits &&
        (body.move_type == WC3LOCO_MOVE_NONE || fit_has(self->fit, world->occupancy.occupants[slot].at)))
        return false;
    return area_holds(area, self->position) & (filter->owners >> self->def.owner & 1) & !self->hidden &
           (body.move_type == WC3LOCO_MOVE_FLY && !self->grounded ? filter->air : filter->ground) &
           ((slot != filter->ignore.slot) | (world->motion.units.ids.generations[slot] != filter->ignore.generation));
}

static void collect_from_layer(wc3loco_world *world, layer_kind layer, cell_rect bins, wc3loco_area area,
                               const wc3loco_unit_filter *filter)
{
    const occupancy *bodies = &world->occupancy;
    for (int32_t y = bins.min.y; y <= bins.max.y; y++) {
        const uint32_t *row = bodies->layers[layer].bins + (ptrdiff_t)y * bodies->bin_columns;
        for (int32_t x = bins.min.x; x <= bins.max.x; x++)
            for (uint32_t slot = row[x]; slot != NO_SLOT; slot = bodies->occupants[slot].next)
                sorter_add_if(&world->found, slot, passes(world, slot, area, filter));
    }
}

void wc3loco__collect_units(wc3loco_world *world, wc3loco_area area, const wc3loco_unit_filter *filter)
{
    /* A unit takes about as long to test as this many empty bins do. */
    enum { BINS_A_UNIT = 4 };
    const occupancy *bodies = &world->occupancy;
    const pool *ids = &world->motion.units.ids;
    const wc3loco_area reach = {area.rect, area.radius + (filter->by_body ? world->motion.units.widest : 0)};
    const cell_rect cells = cells_round(&bodies->map, reach);
    const cell_rect bins = {bin_of(bodies, cells.min), bin_of(bodies, cells.max)};
    if ((uint32_t)(rect_width(bins) * rect_height(bins)) / BINS_A_UNIT > ids->used) {
        for (uint32_t slot = 0; seek_in_use(ids, &slot); slot++)
            sorter_add_if(&world->found, slot, passes(world, slot, area, filter));
        return;
    }
    const bool wanted[] = {[LAYER_GROUND] = filter->ground, [LAYER_AIR] = filter->air, [LAYER_NONE] = true};
    for (layer_kind layer = LAYER_GROUND; layer <= LAYER_NONE; layer++)
        if (wanted[layer] && bodies->layers[layer].body_count > 0)
            collect_from_layer(world, layer, bins, area, filter);
}

uint32_t wc3loco__nearest_unit(wc3loco_world *world, wc3loco_area area, const wc3loco_unit_filter *filter)
{
    const float limit = area.radius;
    uint32_t nearest = NO_SLOT;
    float least = INFINITY;
    area.radius = BIN_SIDE * WC3LOCO_CELL_SIZE / 2;
    do {
        area.radius = min_f32(2 * area.radius, limit);
        wc3loco__collect_units(world, area, filter);
        TAKE_EACH_SLOT (slot, &world->found) {
            const unit_record *self = &world->motion.units.items[slot];
            const float distance = sqrtf(squared_gap(area.rect, (wc3loco_rect){self->position, self->position})) -
                                   (filter->by_body ? self->def.body.collision_size : 0);
            if (distance < least) {
                least = distance;
                nearest = slot;
            }
        }
    } while (nearest == NO_SLOT && area.radius < limit);
    return nearest;
}
