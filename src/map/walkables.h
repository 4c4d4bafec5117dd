/* The decks of walkable destructables. */
#ifndef WC3LOCO_MAP_WALKABLES_H
#define WC3LOCO_MAP_WALKABLES_H

#include "map/model_store.h"
#include "map/plan.h"

/* What the walkables of one load share. All zero to start. */
typedef struct deck_builder {
    model_store models;
    int64_t work_done;
    float *samples;
    size_t sample_capacity;
} deck_builder;

/* Adds the deck of the plan's object at `index`. Without a texture, it gets one only if its model has a surface. */
wc3loco_status wc3loco__add_walkable(deck_builder *builder, const object_plan *plan, size_t index,
                                     wc3loco_deck_id *deck);
void wc3loco__release_deck_builder(deck_builder *builder, const wc3loco_allocator *allocator);

#endif
