#include "world/unit_search.h"

#include "base/area.h"

/* A question, in the form that is quickest to put to each unit. */
typedef struct sieve {
    const unit_record *units;
    const occupant *bodies;
    wc3loco_area area;
    float body_share;   /* Of a unit's collision size that widens the area: 0 or 1. */
    uint32_t owners[2]; /* Of those that are not in the air, and of those that are. */
    uint32_t ignored;
    bool only_misfits;
} sieve;

static inline bool passes(const sieve *mesh, uint32_t slot)
{
    const unit_record *self = &mesh->units[slot];
    const wc3loco_body body = self->def.body;
    if (mesh->only_misfits && (body.move_type == WC3LOCO_MOVE_NONE || fit_has(self->fit, mesh->bodies[slot].at)))
        return false;
    const bool is_in_air = (body.move_type == WC3LOCO_MOVE_FLY) & !self->grounded;
    const vec2 gap = vec_sub(rect_nearest_point(mesh->area.rect, self->position), self->position);
    const float reach = mesh->area.radius + mesh->body_share * body.collision_size;
    return (vec_dot(gap, gap) <= reach * reach) & (mesh->owners[is_in_air] >> self->def.owner & 1) & !self->hidden &
           (slot != mesh->ignored);
}

static void collect_from_layer(wc3loco_world *world, layer_kind layer, cell_rect bins, sieve mesh)
{
    slot_sorter found = world->found;
    for (int32_t y = bins.min.y; y <= bins.max.y; y++) {
        const uint32_t *row = world->occupancy.layers[layer].bins + (ptrdiff_t)y * world->occupancy.bin_columns;
        for (int32_t x = bins.min.x; x <= bins.max.x; x++)
            for (uint32_t slot = row[x]; slot != NO_SLOT; slot = mesh.bodies[slot].next)
                sorter_add_if(&found, slot, passes(&mesh, slot));
    }
}

void wc3loco__collect_units(wc3loco_world *world, wc3loco_area area, const wc3loco_unit_filter *filter)
{
    /* A unit takes about as long to test as this many empty bins do. */
    enum { BINS_A_UNIT = 4 };
    const occupancy *bodies = &world->occupancy;
    const pool *ids = &world->motion.units.ids;
    const sieve mesh = {.units = world->motion.units.items,
                        .bodies = bodies->occupants,
                        .area = area,
                        .body_share = filter->by_body ? 1 : 0,
                        .owners = {filter->ground ? filter->owners : 0, filter->air ? filter->owners : 0},
                        .ignored = filter->ignore.generation != 0 ? filter->ignore.slot : NO_SLOT,
                        .only_misfits = filter->only_misfits};
    const wc3loco_area reach = {area.rect, area.radius + (filter->by_body ? world->motion.units.widest : 0)};
    const cell_rect cells = cells_round(&bodies->map, reach);
    const cell_rect bins = {bin_of(bodies, cells.min), bin_of(bodies, cells.max)};
    if ((uint32_t)(rect_width(bins) * rect_height(bins)) / BINS_A_UNIT > ids->used) {
        for (uint32_t slot = 0; seek_in_use(ids, &slot); slot++)
            sorter_add_if(&world->found, slot, passes(&mesh, slot));
        return;
    }
    const bool wanted[] = {[LAYER_GROUND] = filter->ground, [LAYER_AIR] = filter->air, [LAYER_NONE] = true};
    for (layer_kind layer = LAYER_GROUND; layer <= LAYER_NONE; layer++)
        if (wanted[layer] && bodies->layers[layer].body_count > 0)
            collect_from_layer(world, layer, bins, mesh);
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
