#include "pathing/occupancy_state.h"

#include "base/agree.h"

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

const char *wc3loco__occupancy_fault(const occupancy *kept, const occupancy *rebuilt)
{
    for (layer_kind layer = LAYER_GROUND; layer <= LAYER_NONE; layer++) {
        const occupancy_layer *a = &kept->layers[layer];
        const occupancy_layer *b = &rebuilt->layers[layer];
        if (!planes_agree(&a->covered, &b->covered) || !planes_agree(&a->standing, &b->standing))
            return "the covered cells differ from the units";
        if (!planes_agree(&a->shared, &b->shared) || a->shared_count != b->shared_count)
            return "the shared cells differ from the units";
        if (a->standing_count != b->standing_count || a->body_count != b->body_count)
            return "the count of standing units is wrong";
        if (count_binned(kept, layer) != count_binned(rebuilt, layer))
            return "a bin does not hold its units";
    }
    return NULL;
}
