/* The movers as others see them, sorted by tile. It is made afresh in each step, since a look then reads a few short
 * runs of memory, and not a record here and there for each neighbour. */
#ifndef WC3LOCO_MOTION_STEERING_GLIMPSES_H
#define WC3LOCO_MOTION_STEERING_GLIMPSES_H

#include "base/lanes.h"
#include "motion/steering/steering.h"

wc3loco_status wc3loco__glimpses_reserve(glimpse_table *table, const wc3loco_allocator *allocator, size_t slots);
void wc3loco__glimpses_free(glimpse_table *table, const wc3loco_allocator *allocator);

/* Call it when all have moved. */
void wc3loco__take_glimpses(const motion_context *context);

/* After that. Units that act in this order find their ground and their neighbours in the cache. */
void wc3loco__sort_by_place(glimpse_table *table, slot_list *list);

/* What a unit sees at one look. */
typedef struct sighting {
    glimpse own;
    int32_t count;
    const glimpse *others[MOST_NEIGHBOURS + 4]; /* They are read in fours, so `own` fills up the last. */
} sighting;

/* One field of four others, from `first` on. */
#define OF_FOUR(seen, first, field)                                                                                    \
    ((f32x4){(seen)->others[first]->field, (seen)->others[(first) + 1]->field, (seen)->others[(first) + 2]->field,     \
             (seen)->others[(first) + 3]->field})

static inline void end_sighting(sighting *seen, int32_t count)
{
    seen->count = count;
    for (int32_t i = 0; i < 4; i++)
        seen->others[count + i] = &seen->own;
}

/* Lists the other movers of the unit's layer that are within SIGHT of a point ahead. False in a throng too dense to
 * look into. */
bool wc3loco__look_round(const motion_context *context, const unit_record *self, vec2 way, sighting *seen);

/* In cells, of a body whose position is given in world units. */
static inline vec2 body_middle(vec2 position, int32_t side)
{
    const float lean = side % 2 ? 0 : 0.5f;
    return vec_sub(vec_scale(position, 1 / WC3LOCO_CELL_SIZE), (vec2){lean, lean});
}

static inline glimpse glimpse_of(const motion_context *context, const unit_record *self)
{
    const occupant *body = occupant_of(context, self);
    const pilot *state = pilot_of(context, self);
    return (glimpse){.at = body_middle(vec_sub(self->position, context->map->origin), body->side),
                     .heading = self->heading,
                     .way = state->way,
                     .speed = body->stance == STANCE_STALLED ? 0 : self->next_speed,
                     .full_speed = self->speed,
                     .half_side = (float)body->side / 2,
                     .queue_limit = state->queue_limit,
                     .slot = self->slot};
}

static inline bool is_glimpsed(const glimpse_table *table, uint32_t slot)
{
    return table->indices[slot] < table->count && table->sorted[table->indices[slot]].slot == slot;
}

/* Those who look later in this step see what the unit has chosen. */
static inline void show_choice(const motion_context *context, const unit_record *self)
{
    const glimpse_table *table = &context->steering->glimpses;
    if (is_glimpsed(table, self->slot))
        table->sorted[table->indices[self->slot]] = glimpse_of(context, self);
}

#endif
